timer = Zeitlimit
    .about = Für jede Entscheidung. Läuft es ab, werden getippte Wörter geschrieben, wenn sie passen. Sonst entscheidet ein Bot, zieht aber nie eine Karte, die töten könnte.
timer-off = Aus
timer-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
timer-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
timer-left =
    Noch { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
timer-resting = Eine Weile hat niemand gespielt, also steht die Uhr. Mit einer Aktion oder Nachricht läuft sie weiter.
timer-moved-for-you = Die Zeit war um, also hat ein Bot das für dich erledigt.
timer-wrote-for-you = Die Zeit ist abgelaufen, also wurde geschrieben, was du getippt hattest.
log-timer-set =
    { $name } hat das Zeitlimit auf { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    } gesetzt.
log-timer-off = { $name } hat das Zeitlimit ausgeschaltet.
log-timed-out = Für { $seat } war die Zeit um, also hat ein Bot das erledigt.
log-timed-out-typing = Für { $seat } ist die Zeit abgelaufen, also wurden die Wörter so geschrieben, wie sie dastanden.
refusal-bad-timer = Ein Zeitlimit liegt zwischen { $least } und { $most } Sekunden.
away-turn = Du bist dran
away-turn-with = Du bist dran, mit { $names }
away-trade = { $name } bietet dir einen Tausch an
away-nudge = { $name } stupst dich an: Du bist dran
away-waiting = Warten auf { $name }
away-lobby = Noch nicht begonnen
away-lobby-with = Noch nicht begonnen, mit { $names }
away-over = Beendet
away-over-with = Beendet, mit { $names }
away-game-in-room = { $game }, im Raum „{ $room }“
returning = Willkommen zurück
returning-room = Ein Raum mit { $names }
returning-carry-on = Weiter: { $place }
returning-on-device = { $game }, auf diesem Gerät
returning-unread =
    { $count ->
        [one] { $count } ungelesene Nachricht
       *[other] { $count } ungelesene Nachrichten
    }
returning-unread-many = Über { $count } ungelesene Nachrichten
returning-unreachable = Der Server ist nicht erreichbar, daher gibt es nichts Neues aus deinen Räumen.
nudge = { $name } anstupsen
    .short = Anstupsen
nudge-not-looking = { $name } schaut gerade nicht aufs Spiel.
nudge-sent = { $name } bekommt eine Mitteilung.
nudge-looking = { $name } schaut gerade aufs Spiel.
nudge-unsubscribed = { $name } bekommt keine Mitteilungen. Schreib am besten selbst.
failure-nobody-to-nudge = Anstupsen darf nur, wer mitspielt, und nur die Person, die dran ist.
failure-limit-nudges = Dieselbe Person lässt sich nur alle { $minutes } Minuten anstupsen.
notify-off = Wenn du dran bist, ein Tausch wartet oder dich jemand anstupst.
notify-asking = Wird eingerichtet…
notify-pushing = An, auch wenn Stragglers geschlossen ist.
notify-tab-only-server = An, aber nur solange der Tab des Spiels offen ist: Dieser Server sendet keine Push-Mitteilungen.
notify-tab-only-browser = An, aber nur solange der Tab des Spiels offen ist: Dieser Browser hat keinen nutzbaren Push-Dienst.
notify-tab-only-failed = An, aber nur solange der Tab des Spiels offen ist. { $why }
notify-denied = In den Browsereinstellungen für diese Seite gesperrt. Erlaube sie erst dort.
notify-insecure = Hier nicht möglich: Browser erlauben sie nur über HTTPS.
notify-install = Installiere auf iPhone oder iPad erst die App: „Teilen“, dann „Zum Home-Bildschirm“. Hol danach deinen Platz über „{ menu-people }“ hinein.
notify-unsupported = Dieser Browser kennt keine Mitteilungen.
failure-push-off = Dieser Server sendet keine Push-Mitteilungen.
failure-push-service = Dieser Server sendet nur über HTTPS an die Push-Dienste auf seiner Liste, und der dieses Browsers gehört nicht dazu.
failure-push-keys = Die Schlüssel des Push-Abos sind nicht lesbar.
failure-push-language = Diese Sprache hat der Server nicht.
failure-too-many-rooms = Eine Anfrage darf höchstens { $most } Räume nennen.
failure-seat-moved = Dein Platz ist auf ein anderes Gerät umgezogen.
failure-no-such-game = In diesem Raum gibt es kein solches beendetes Spiel.
