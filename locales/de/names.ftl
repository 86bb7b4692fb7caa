name-leftovers = The Leftovers
name-castaway = Castaway
name-easy = Leicht
name-standard = Normal
name-hard = Schwer
name-driftwood-cay = Treibholzinsel
name-bramble-rings = Dornenringe
name-hourglass-isle = Sanduhrinsel
name-grass = Gras
name-beach = Strand
name-brush = Gestrüpp
name-water = Wasser
name-slot = { $letter }-Rahmen
name-spleen = Milz
name-pit = Grube
name-burrow = Bau
name-spikes = Stacheln
name-blank = LEER
name-storyteller = Erzähler
name-right-ally = rechter Kumpan
name-left-ally = linker Kumpan
name-host = Der Host
defeat-ailment =
    { $slug ->
        [hunger] Hunger
        [thirst] Durst
       *[other] { $card }
    }
defeat-monster = Das Monster
defeat-tokens = Zu viele Chips
sizes-map = { $spaces } Felder ({ $pink } rosa, { $black } schwarz), Par { $par }
sizes-island =
    { $brush ->
        [one] { $brush } Feld
       *[other] { $brush } Felder
    } Gestrüpp und { $water } mit Wasser
sizes-deck =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
