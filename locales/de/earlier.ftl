unwritten-use = Jetzt nutzen
unwritten-copy = Kopieren
    .done = Deine Wörter sind kopiert.
unwritten-part = Nicht geschrieben. Du hattest getippt: „{ $text }“
unwritten-chat = Nicht gesendet: „{ $text }“
unwritten-send = Jetzt senden

earlier = Frühere Spiele
earlier-none = Dieser Raum hat kein früheres Spiel zu zeigen.
earlier-retry = Erneut versuchen
earlier-open = Öffnen: { $title }
earlier-ended-early = Vorzeitig beendet
earlier-ended = Ohne dich zu Ende gegangen: { $place }
earlier-ended-unseen = Ein Spiel ging zu Ende, während du weg warst: { $place }.
earlier-not-kept = Das Spiel ließ sich nicht speichern: Der Browserspeicher ist gesperrt oder voll.
