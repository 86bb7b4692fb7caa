## What things are called

name-leftovers = The Leftovers
name-castaway = Castaway
name-easy = Easy
name-standard = Standard
name-hard = Hard
name-driftwood-cay = Driftwood Cay
name-bramble-rings = Bramble Rings
name-hourglass-isle = Hourglass Isle
name-grass = grass
name-beach = beach
name-brush = brush
name-water = water
name-slot = { $letter } slot
name-spleen = spleen
name-pit = pit
name-burrow = burrow
name-spikes = spikes
name-blank = BLANK
name-storyteller = Storyteller
name-right-ally = right Ally
name-left-ally = left Ally
name-host = The host
defeat-ailment =
    { $slug ->
        [hunger] hunger
        [thirst] thirst
       *[other] { $card }
    }
defeat-monster = The Monster
defeat-tokens = Too many tokens
sizes-map = { $spaces } spaces ({ $pink } pink, { $black } black), par { $par }
sizes-island =
    { $brush ->
        [one] { $brush } square of brush and { $water } of water
       *[other] { $brush } squares of brush and { $water } of water
    }
sizes-deck =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
