name-leftovers = The Leftovers
name-castaway = Castaway
name-easy = Fácil
name-standard = Normal
name-hard = Difícil
name-driftwood-cay = Cayo de los Maderos
name-bramble-rings = Anillos de Zarzas
name-hourglass-isle = Isla Reloj de Arena
name-grass = hierba
name-beach = playa
name-brush = maleza
name-water = agua
name-slot = hueco de la { $letter }
name-spleen = bazo
name-pit = foso
name-burrow = madriguera
name-spikes = pinchos
name-blank = BLANCO
name-storyteller = Narrador
name-right-ally = Aliado derecho
name-left-ally = Aliado izquierdo
name-host = El anfitrión
defeat-ailment =
    { $slug ->
        [hunger] hambre
        [thirst] sed
       *[other] { $card }
    }
defeat-monster = El Monstruo
defeat-tokens = Demasiadas fichas
sizes-map = { $spaces } casillas ({ $pink } en rosa, { $black } en negro), par { $par }
sizes-island =
    { $brush ->
        [one] { $brush } casilla de maleza y { $water } de agua
       *[other] { $brush } casillas de maleza y { $water } de agua
    }
sizes-deck =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
