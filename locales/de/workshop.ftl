workshop-title = Die Werkstatt
workshop-about = Bau etwas zum Verlaufen, oder tippe deine eigenen Spielpläne ab. Alles bleibt auf diesem Gerät, bis du es teilst.
workshop-start =
    { $kind ->
        [map] Verlies graben
        [island] Insel malen
       *[deck] Karten stapeln
    }
workshop-start-about =
    { $kind ->
        [map] Für The Leftovers. Tippe eine Strecke und streu Wörter darauf.
        [island] Für Castaway. Pinsle Dickicht, Lagunen und Strände.
       *[deck] Für Castaway. Bestimme, was herumliegt und was beißt.
    }
workshop-new =
    { $kind ->
        [map] Neuer Plan
        [island] Neue Insel
       *[deck] Neuer Stapel
    }
workshop-copy-of = Oder ändere eine Kopie von
workshop-creations = Deine Werke
workshop-tile-unsaved = Nicht gespeichert: öffnen und herunterladen
workshop-tile-faulty = Hat noch einen Fehler
workshop-delete = { $name } löschen
workshop-deleted = { $name } ist gelöscht.
workshop-open-file = Datei öffnen
workshop-file-refused = { $name } lässt sich nicht öffnen: { $why }.
workshop-file-is-a-game = Das ist ein Spielstand; importiere ihn auf der Startseite
workshop-link-opened = { $name } ist jetzt in deiner Werkstatt.
workshop-link-refused = Der Link lässt sich nicht öffnen: { $why }.
workshop-link-not-here = Er verweist auf etwas, das nicht auf diesem Gerät ist; bitte um den Link aus „Teilen“
workshop-blank-name =
    { $kind ->
        [map] Mein Verlies
        [island] Meine Insel
       *[deck] Mein Stapel
    }
workshop-copy-name = { $name } (Kopie)
workshop-first-chamber = Der Eingang
workshop-added-chamber = Noch tiefer
workshop-back = Zurück zur Werkstatt
workshop-edit =
    { $kind ->
        [map] Plan
        [island] Insel
       *[deck] Stapel
    } bearbeiten
workshop-as-text =
    { $kind ->
        [map] Der Plan
        [island] Die Insel
       *[deck] Der Stapel
    } als Text
workshop-name = Name
workshop-nothing-to-undo = Es gibt nichts rückgängig zu machen.
workshop-redo = Wiederholen
workshop-nothing-to-redo = Es gibt nichts zu wiederholen.
workshop-unsaved = Der Browserspeicher ist voll oder gesperrt. Deine Arbeit geht verloren, wenn du die Seite schließt.
workshop-play = Spielen
workshop-show-mistake = Zeigen
workshop-skipped = Übersprungene Zeilen und Spalten
workshop-mend-first = Korrigiere erst das: { $mistake }.
workshop-map-text = Die Strecke
    .key = Eine Zahl steht für so viele leere Felder. Ein Wort wird schwarz gedruckt, eines mit *Stern rosa. Ein [Titel] beginnt eine Kammer.
workshop-map-drawn = Das gezeichnete Verlies
workshop-monster-line = Etwas in Zeile { $line } liegt mir schwer im Magen.
workshop-monster-overall = Hier kann ich noch nicht lauern.
workshop-theme = Thema
workshop-add-pink = Rosa Wort
workshop-add-black = Schwarzes Wort
workshop-add-chamber = Kammer
workshop-island-text = Tippen oder einfügen
    .key = Zwanzig Reihen zu zwanzig: . Gras, : Strand, X Gestrüpp, ~ Wasser und H, E, L und P für die Rahmen.
workshop-canvas = Die Insel
    .keys = Die Pfeile bewegen, die Leertaste malt, Umschalt mit Pfeil tut beides, und 1 bis 8 wählen die Farbe.
workshop-under-brush = { $square } ist { $terrain }. Ziehen malt { $paint }.
workshop-at-square = Feld { $square }: { $mistake }
workshop-paint = Farbe
workshop-wide-brush = Breiter Pinsel
workshop-sideways = Quer
workshop-deck-text = Tippen oder einfügen
    .key = Pro Zeile eine Anzahl und eine Karte, etwa 2 Machete, 2 hands. Zeilen aus einer Tabelle gehen auch.
workshop-deck-events = Ereignisse
workshop-deck-items = Gegenstände
workshop-deck-letters = Buchstaben
workshop-deck-cards =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
workshop-deck-fewer = Weniger: { $card }
workshop-deck-more = Mehr: { $card }
workshop-deck-hands = Hände für „{ $card }“ ändern, jetzt { $hands }
workshop-deck-has-none = Im Stapel ist keine Karte „{ $card }“.
workshop-out-of-ideas = Keine Idee?
workshop-surprise = Überrasch mich
    .islands = Albatros-Atoll / Seepockenfels / Kokos-Eiland / Muschelinsel / Treibgutholm / Tölpelfelsen / Napfschneckeninsel / Mangroven-Eiland / Pelikaninsel / Seeigelholm / Schildkröten-Atoll / Badelatscheninsel
workshop-surprised = Überraschung! { $name } ist weiter in deiner Werkstatt.
workshop-seed = Startwert
    .placeholder = eine Zahl
    .refused = Ein Startwert ist eine ganze Zahl, etwa 42.
workshop-trial = An den Bots testen
workshop-trial-start = Wie schwer ist es?
workshop-trial-with-island = Auf anderer Insel oder mit anderer Schwierigkeit testen
workshop-trial-with-deck = Mit anderem Stapel oder anderer Schwierigkeit testen
workshop-trial-about =
    Vier Bots spielen es { $games ->
        [one] einmal
       *[other] { $games }-mal
    } und berichten, wie es lief.
workshop-trial-playing = Die Bots spielen…
workshop-trial-progress = Spiel { $game } von { $games }
workshop-trial-stroll = Ein Spaziergang: { $rate } % gewonnen
workshop-trial-friendly = Freundlich: { $rate } % gewonnen
workshop-trial-fair = Ein fairer Kampf: { $rate } % gewonnen
workshop-trial-hard = Harte Kost: { $rate } % gewonnen
workshop-trial-brutal = Brutal: { $rate } % gewonnen
workshop-trial-won =
    { $kind ->
        [map] Gelegenheitsbots
       *[other] Bots auf Normal
    } haben { $won } von { $games } Spielen gewonnen, ihre wahre Quote liegt also wohl bei { $low } bis { $high } %.
workshop-trial-lost = Verloren durch: { $losses }.
workshop-trial-loss = { $cause } ({ $count })
workshop-trial-unfinished = { $unfinished } konnten sie nicht beenden.
workshop-par-median =
    Die Hälfte ihrer Siege brauchte höchstens { $par ->
        [one] { $par } Satz
       *[other] { $par } Sätze
    }.
workshop-par-set = Par auf { $par } setzen
workshop-par-already = Par ist schon { $par }.
workshop-share = Teilen
workshop-share-title =
    { $kind ->
        [map] Diesen Plan
        [island] Diese Insel
       *[deck] Diesen Stapel
    } teilen
workshop-share-file = Oder speichere eine Textdatei, die jede Werkstatt öffnen kann.
workshop-download = Datei herunterladen
workshop-link = Link zum Teilen
workshop-link-making = Link wird erstellt…
workshop-link-about =
    { $kind ->
        [map] Der ganze Plan
        [island] Die ganze Insel
       *[deck] Der ganze Stapel
    } steckt in diesem Link. Spätere Änderungen brauchen einen neuen.
workshop-link-long = Dieser Link ist so lang, dass manche Apps ihn abschneiden. Die Datei ist sicherer.
workshop-link-none = Es gibt keinen Link: { $why }.
workshop-print = Drucken
workshop-print-map = The Leftovers · { $sizes } · ein Wort pro Stein
workshop-print-island = Castaway: { $name }
workshop-print-assembly = Schneide die nächsten vier Blätter aus und füge sie zu einem Brett in voller Größe zusammen, auf dem eine Karte 2 mal 3 Felder bedeckt. Ihr braucht außerdem je eine Figur, zwei sechsseitige Würfel, einen zwanzigseitigen und diese Chips.
workshop-print-north-west = { $name }, Nordwesten
workshop-print-north-east = { $name }, Nordosten
workshop-print-south-west = { $name }, Südwesten
workshop-print-south-east = { $name }, Südosten
workshop-print-cards = { $name }, Blatt { $number }

## Converting a sheet or a list

import-paste = Tabelle oder Liste einfügen
import-title = Spielbereit machen
import-source = Deine Tabelle oder Liste
    .placeholder = Füge Zellen aus einer Tabelle ein, oder tippe eine Wortliste mit einem Eintrag pro Zeile.
import-nothing-yet = Füge etwas ein oder tippe los.
import-answer-first = Beantworte zuerst jede Frage.
import-accept = Übernehmen
import-needed = Das ist noch nicht im einfachen Format; wandle es um, um es zu spielen
import-convert = Umwandeln
import-kind = Lesen als
    .name =
        { $kind ->
            [map] Plan
            [island] Insel
           *[deck] Stapel
        }
import-columns = Die Tabelle, wie sie gelesen wurde
    .about = Jedes Menü zeigt, wofür seine Spalte gehalten wurde. Ändere, was nicht stimmt.
import-line = Zeile
import-column = Bedeutung von Spalte { $number }, { $label }
import-more-rows = Gelesene Zeilen, die hier nicht gezeigt werden: { $rows }
import-more-skipped = Außerdem übersprungen: { $rows }
import-outcome = Das Ergebnis
import-ask-column = Was steht in Spalte { $number }, „{ $label }“?
import-ask-ink = Welche Tinte ist „{ $typed }“?
    .black = Schwarz
    .pink = Rosa
import-ask-first-row = Was ist „{ $text }“?
    .words = Gedruckte Wörter
    .heading = Eine Überschrift
import-length = Länge in Feldern
import-length-about = Einträge, die auf die Strecke verteilt werden: { $entries }. Sie kann { $least } bis { $most } Felder haben.
import-titled = Die erste Zeile ist ein Titel
    .about = Sie dient als Name und wird nicht auf die Strecke gedruckt.
