failure-bad-upload = Das Spiel kann nicht in einen Raum umziehen: { $why }.
failure-storage = Der Server kann gerade nicht speichern: { $error }. Nichts bisher Gespieltes geht verloren.
failure-bad-token = Ein Token besteht aus 32 bis 128 zufälligen Zeichen.
failure-bad-id = Eine Befehls-ID besteht aus 1 bis { $most } druckbaren Zeichen.
failure-already-seated = Dieses Gerät hat hier schon einen Platz. Öffne den Link auf einem anderen.
failure-link-used = Dieser Platz-Link ist schon benutzt oder abgelaufen. Erstelle einen neuen, oder lass dir den Platz von der Runde geben.
failure-move-failed = Der Server konnte die Aktion nicht ausführen. Das Spiel ist unverändert.
failure-no-room =
    Den Raum { $code } gibt es nicht. Prüfe den Code oder bitte um einen neuen Link: Räume werden nach { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } ohne Zug gelöscht.
failure-unreadable = Dieser Raum lässt sich nicht öffnen: { $why }. Er wurde nicht verändert.
failure-limit-requests = Das Serverlimit von { $limit } Anfragen pro Minute und Adresse ist erreicht.
failure-limit-rooms = Das Serverlimit von { $limit } Räumen ist erreicht.
failure-limit-new-rooms = Das Serverlimit von { $limit } neuen Räumen pro Minute und Adresse ist erreicht.
failure-limit-guesses = Das Serverlimit von { $limit } falschen Raumcodes pro Minute und Adresse ist erreicht.
failure-limit-commands = Das Serverlimit von { $limit } Befehlen pro Raum ist erreicht.
failure-limit-watchers = Das Serverlimit von { $limit } Verbindungen pro Raum ist erreicht.
failure-limit-sockets = Das Serverlimit von { $limit } Sockets ist erreicht.
failure-limit-own-sockets = Das Serverlimit von { $limit } Sockets pro Adresse ist erreicht.
failure-limit-stored =
    Das Serverlimit von { $limit } MB { $what ->
        [uploads] an hochgeladenen Spielen
        [chat] Chat
       *[play] Spieldaten
    } pro Tag und Adresse ist erreicht.
failure-limit-open-rooms = Das Serverlimit von { $limit } MB für offene Räume pro Adresse ist erreicht.
failure-limit-own-connections = Das Serverlimit von { $limit } Verbindungen pro Raum und Person ist erreicht.
failure-limit-room-size = Das Serverlimit von { $limit } KB pro Spiel ist erreicht.
failure-removed = Du wurdest entfernt. Der Raum ist abgeschlossen; zurück kommst du nur, wenn der Host ihn aufschließt.
failure-malformed = Die Anfrage ist nicht lesbar: { $why }
failure-cut-short = Die Anfrage wurde abgeschnitten.
failure-slow = Die Anfrage war über { $seconds } Sekunden unterwegs.
failure-too-large = Die Anfrage überschreitet das Limit von { $limit } KB.
failure-origin = Der Origin des Sockets ist nicht diese Seite. Ein Proxy muss den Host-Header weitergeben.
failure-not-a-socket = Diese Adresse erwartet einen WebSocket: { $why }
failure-watch-first = Die erste Nachricht nennt den Raum, der beobachtet werden soll.
failure-message-too-large = Eine Nachricht hat höchstens { $limit } KB.
failure-message-malformed = Die Nachricht ist nicht lesbar: { $why }
failure-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung.
failure-outdated = Es gibt eine neue Version von Stragglers. Lade neu, um weiterzuspielen.
failure-limit-connections = Das Serverlimit von { $limit } Verbindungen pro Adresse ist erreicht.
failure-limit-receiving =
    Das Serverlimit von { $limit } MB an { $whose ->
        [address] eingehenden Anfragen pro Adresse
       *[server] eingehenden Anfragen
    } ist erreicht.
failure-limit-sending =
    Das Serverlimit von { $limit } MB an { $whose ->
        [address] ungelesenen Antworten pro Adresse
       *[server] ungelesenen Antworten
    } ist erreicht.
store-full = Der Datenträger ist voll
store-failing = Der Datenträger ist nicht beschreibbar und vielleicht voll
store-locked = Ein anderes Programm sperrt die Datenbank
store-read-only = Die Datenbankdatei oder ihr Ordner ist schreibgeschützt
store-closed = Die Datenbank wurde geschlossen
store-silent = Die Datenbank antwortet nicht
store-refused = PostgreSQL meldet: { $message }
store-unreachable = Die Datenbank ist nicht erreichbar ({ $why })
