server-silent = Der Server antwortet nicht. Prüfe deine Verbindung.
seat-not-kept = Dieser Browser kann sich deinen Platz nicht merken: Sein Speicher ist gesperrt oder voll. Schließt du die Seite, muss dir jemand den Platz zurückgeben.
chat-unsent = Wartet aufs Senden
move-still-waiting = Deine letzte Aktion ist noch unterwegs. Warte, bis sie erscheint.
move-replaced = Diese Aktion gilt stattdessen, falls deine erste nicht schon angekommen ist.
move-first-went-through = Deine erste Aktion war angekommen, also wurde diese nicht ausgeführt.
move-expired = Etwas Ungesendetes gehörte zu einem früheren Spiel und wurde weggelassen.
move-refused-in-room = Raum { $code } hat nicht angenommen, was du gesendet hast. { $why }
moves-dropped =
    { $why } { $count ->
        [one] Deine nächste Aktion hing davon ab und entfällt auch.
       *[other] Deine nächsten { $count } Aktionen hingen davon ab und entfallen auch.
    }
game-not-here = Dieses Spiel ist nicht in diesem Browser gespeichert. Spiele auf einem Gerät bleiben dort; zum Umziehen musst du sie exportieren.
game-storage-blocked = Der Browserspeicher ist gesperrt, daher lässt sich kein Spielstand öffnen. Erlaube dieser Seite, Daten zu speichern, und lade neu.
game-unreadable = Dieses Spiel lässt sich nicht öffnen: { $why }. Es bleibt erhalten und kann auf der Startseite exportiert werden.
game-not-open = Dieses Spiel lässt sich nicht öffnen.
game-parted = Dieses Spiel ging in einem anderen Tab weiter. Was du hier gespielt hast, steht als eigenes Spiel im Regal.
creation-untitled =
    { $kind ->
        [map] Plan ohne Namen
        [island] Insel ohne Namen
       *[deck] Stapel ohne Namen
    }
file-unreadable-game = unlesbares Spiel
file-backup = stragglers Sicherung { $date }
file-over-kilobytes = Das Limit von { $limit } KB ist überschritten
file-over-megabytes = Das Limit von { $limit } MB ist überschritten
file-unreadable = Der Browser kann die Datei nicht lesen
storage-unreadable = Der Browserspeicher ist gerade nicht lesbar
creation-deleted = Das Werk wurde gelöscht; hol es auf der Startseite aus „{ shelf-recently-deleted }“ zurück
packed-old-browser = Dieser Browser ist zu alt für solche Links; nimm stattdessen eine Datei
packed-broken = Der Link ist abgeschnitten oder beschädigt; bitte um den ganzen Link oder die Datei
backup-not-one = Das ist keine Sicherung von Stragglers
backup-is-a-game = Das ist ein einzelnes Spiel, nimm also „Spiel importieren“
import-is-a-backup = Das ist eine Sicherung, nimm also „{ shelf-restore }“
backup-cut-short = Die Datei ist abgeschnitten, das Ende fehlt
backup-garbled = Die Datei ist in Zeile { $line }, Spalte { $column } unleserlich
backup-newer = Die Datei stammt aus einem neueren Stragglers, also aktualisiere die App
