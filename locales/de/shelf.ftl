shelf-title = Deine Spiele
shelf-empty = Jedes Spiel wird beim Spielen gespeichert und wartet hier auf dich.
shelf-not-read = Der Browserspeicher ist gerade nicht lesbar, daher fehlt hier, was dort liegt. Es wurde nichts gelöscht.
shelf-import = Spiel importieren
shelf-import-failed = { $file } lässt sich nicht importieren: { $why }.
shelf-here-already = Dieses Spiel war schon hier.
shelf-more = Mehr zeigen (noch { $count })
shelf-room = Raum { $code }
shelf-unreadable = Ein Spiel, das sich nicht öffnen lässt
    .about = Es bleibt erhalten. Öffne es, um den Grund zu sehen.
shelf-kind =
    { $kind ->
        [map] Ein Plan
        [island] Eine Insel
       *[deck] Ein Stapel
    }
shelf-return = Zurück
    .label = Zurück zu { $title }
shelf-resume = Weiter
    .label = Weiter mit { $title }
shelf-reread = Lesen
    .label = Lesen: { $title }
shelf-review = Ansehen
    .label = Ansehen: { $title }
shelf-open = Öffnen
    .label = Öffnen, um den Grund zu sehen
shelf-export = { $title } exportieren
shelf-export-unreadable = Exportieren
shelf-export-failed = Das Spiel lässt sich nicht exportieren: { $why }.
shelf-delete = { $title } löschen
shelf-forget = { $title } vergessen
shelf-deleted = { $title } steht nicht mehr im Regal.
shelf-forgotten = { $title } steht nicht mehr im Regal. Dein Platz und, falls du sie hast, die Host-Rolle warten { $days } Tage unter „Zuletzt gelöscht“ und sind dann endgültig weg.
shelf-lobby = Nicht begonnen
shelf-writing = { $filled } von { $spaces } Feldern
shelf-escaped =
    Entkommen in { $sentences ->
        [one] { $sentences } Satz
       *[other] { $sentences } Sätzen
    } (Par { $par })
shelf-perished = Umgekommen nach { $filled } von { $spaces } Feldern
shelf-stranded =
    { $letters ->
        [0] Runde { $round }
        [one] Runde { $round }, { $letters } Buchstabe gelegt
       *[other] Runde { $round }, { $letters } Buchstaben gelegt
    }
shelf-rescued =
    Gerettet nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
shelf-lost = Verloren in Runde { $round }
shelf-moved = Umgezogen in Raum { $code }
shelf-version = Fassung { $nth } von { $count }
shelf-unsent = Etwas wartet aufs Senden
shelf-unsaved = Nicht gespeichert: Der Browserspeicher ist gesperrt oder voll
shelf-just-now = gerade eben
shelf-minutes-ago =
    vor { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
shelf-hours-ago =
    vor { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
shelf-days-ago =
    vor { $count ->
        [one] { $count } Tag
       *[other] { $count } Tagen
    }
shelf-recently-deleted = Zuletzt gelöscht
shelf-days-left =
    noch { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
shelf-put-back = Zurückholen: { $title }
    .short = Zurückholen
shelf-erase = { $title } endgültig löschen
    .title = Endgültig löschen?
    .question = { $title } lässt sich danach nicht zurückholen.
    .question-room = Dein Platz in { $title } und, falls du sie hast, die Host-Rolle lassen sich danach nicht zurückholen.
    .go-ahead = Löschen
shelf-back-up = Alles sichern
shelf-back-up-about = Eine Sicherung enthält deine Spiele, deine Rekorde, deine Werke und deine Plätze in Räumen. Wer die Datei hat, kann dort als du spielen.
shelf-restore = Einspielen
shelf-restore-failed = { $file } lässt sich nicht einspielen: { $why }.
shelf-backed-up = Gesichert. Die Datei enthält deine Plätze, also behalte sie für dich.
shelf-backed-up-unread = Diese Sicherung ist unvollständig: Der Browserspeicher ist gerade nicht lesbar. Behalte ältere und sichere später noch einmal.
shelf-not-backed-up = Es wurde nichts gesichert: Der Browserspeicher ist gerade nicht lesbar.
shelf-backed-up-in-part =
    { $count ->
        [one] { $count } Spiel war nicht lesbar und fehlt
       *[other] { $count } Spiele waren nicht lesbar und fehlen
    } in der Sicherung. Die Datei enthält deine Plätze, also behalte sie für dich.
shelf-restored-nothing = Alles aus dieser Sicherung ist schon da.
shelf-restored =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }, { $creations ->
        [one] { $creations } Werk
       *[other] { $creations } Werke
    } und { $seats ->
        [one] { $seats } Platz
       *[other] { $seats } Plätze
    } eingespielt. { $skipped ->
        [0] Nichts wurde überschrieben.
        [one] { $skipped } Eintrag wurde ausgelassen: Er ist beschädigt, oder du hast in dem Raum einen anderen Platz.
       *[other] { $skipped } Einträge wurden ausgelassen: Sie sind beschädigt, oder du hast in den Räumen andere Plätze.
    }
shelf-not-kept = Nicht gespeichert: { $things }. Der Browserspeicher ist gesperrt oder voll; behalte die Datei und spiele sie noch einmal ein.
shelf-count-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
shelf-count-creations =
    { $count ->
        [one] { $count } Werk
       *[other] { $count } Werke
    }
shelf-count-seats =
    { $count ->
        [one] { $count } Platz
       *[other] { $count } Plätze
    }
shelf-count-records =
    { $count ->
        [one] { $count } Rekord
       *[other] { $count } Rekorde
    }

wiping = Safari kann deine Spiele löschen, wenn du eine Woche wegbleibst.
wiping-install = Sichere sie. Auf Dauer: Füge Stragglers über das Teilen-Menü zum Home-Bildschirm oder Dock hinzu und spiele die Sicherung dort ein.
wiping-last-backup = Letzte Sicherung: { $when }.
wiping-no-backup = Sie wurden noch nicht gesichert.
