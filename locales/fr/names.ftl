name-leftovers = The Leftovers
name-castaway = Castaway
name-easy = Facile
name-standard = Normal
name-hard = Difficile
name-driftwood-cay = Îlot du Bois flotté
name-bramble-rings = Anneaux de Ronces
name-hourglass-isle = Île du Sablier
name-grass = herbe
name-beach = plage
name-brush = fourré
name-water = eau
name-slot = emplacement { $letter }
name-spleen = rate
name-pit = fosse
name-burrow = terrier
name-spikes = piques
name-blank = BLANC
name-storyteller = Narrateur
name-right-ally = Allié de droite
name-left-ally = Allié de gauche
name-host = L’hôte
defeat-ailment =
    { $slug ->
        [hunger] faim
        [thirst] soif
       *[other] { $card }
    }
defeat-monster = Le Monstre
defeat-tokens = Trop de jetons
sizes-map = { $spaces } cases ({ $pink } en rose, { $black } en noir), par { $par }
sizes-island =
    { $brush ->
        [one] { $brush } case de fourrés et { $water } d’eau
       *[other] { $brush } cases de fourrés et { $water } d’eau
    }
sizes-deck =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
