workshop-title = El taller
workshop-about = Crea un lugar donde perderte, o copia los tableros que ya tienes. Se queda en este dispositivo hasta que lo compartas.
workshop-start =
    { $kind ->
        [map] Cava una mazmorra
        [island] Pinta una isla
       *[deck] Arma un mazo
    }
workshop-start-about =
    { $kind ->
        [map] Para The Leftovers. Escribe un recorrido y siémbralo de palabras.
        [island] Para Castaway. Pinta matorrales, lagunas y playas.
       *[deck] Para Castaway. Decide qué hay tirado por ahí, y qué muerde.
    }
workshop-new =
    { $kind ->
        [map] Nuevo mapa
        [island] Nueva isla
       *[deck] Nuevo mazo
    }
workshop-copy-of = O cambia una copia de
workshop-creations = Tus creaciones
workshop-tile-unsaved = Sin guardar: ábrela y descárgala
workshop-tile-faulty = Tiene un error que corregir
workshop-delete = Borrar { $name }
workshop-deleted = Se borró { $name }.
workshop-open-file = Abrir un archivo
workshop-file-refused = No se puede abrir { $name }: { $why }.
workshop-file-is-a-game = es una partida guardada; impórtala en la página de inicio
workshop-link-opened = { $name } ya está en tu taller.
workshop-link-refused = No se puede abrir ese enlace: { $why }.
workshop-link-not-here = nombra algo que no está en este dispositivo; pide el enlace que da Compartir
workshop-blank-name =
    { $kind ->
        [map] Mi Mazmorra
        [island] Mi Isla
       *[deck] Mi Mazo
    }
workshop-copy-name = { $name } (copia)
workshop-first-chamber = La Entrada
workshop-added-chamber = Aún Más Hondo
workshop-back = Volver al taller
workshop-edit =
    { $kind ->
        [map] Edita tu mapa
        [island] Edita tu isla
       *[deck] Edita tu mazo
    }
workshop-as-text =
    { $kind ->
        [map] El mapa como texto
        [island] La isla como texto
       *[deck] El mazo como texto
    }
workshop-name = Nombre
workshop-nothing-to-undo = No hay nada que deshacer.
workshop-redo = Rehacer
workshop-nothing-to-redo = No hay nada que rehacer.
workshop-unsaved = El almacenamiento de este navegador está lleno o bloqueado, así que tu trabajo se perderá al cerrar la página.
workshop-play = Jugar
workshop-show-mistake = Ver dónde
workshop-skipped = Filas y columnas omitidas
workshop-mend-first = Primero corrige esto: { $mistake }.
workshop-map-text = El recorrido
    .key = Un número equivale a esa cantidad de casillas vacías. Una palabra se imprime en negro, y con *asterisco, en rosa. Un [Título] abre una cámara.
workshop-map-drawn = La mazmorra dibujada
workshop-monster-line = Algo de la línea { $line } me cayó mal.
workshop-monster-overall = Aquí todavía no puedo acechar.
workshop-theme = Tema
workshop-add-pink = Palabra rosa
workshop-add-black = Palabra negra
workshop-add-chamber = Cámara
workshop-island-text = Escríbela o pégala
    .key = Veinte filas de veinte: . hierba, : playa, X maleza, ~ agua, y H, E, L y P para los huecos.
workshop-canvas = La isla
    .keys = Las flechas mueven, Espacio pinta, Mayús con una flecha hace las dos cosas, y del 1 al 8 eliges la pintura.
workshop-under-brush = { $square } es { $terrain }. Arrastra para pintar { $paint }.
workshop-at-square = casilla { $square }: { $mistake }
workshop-paint = Pintura
workshop-wide-brush = Pincel ancho
workshop-sideways = De lado
workshop-deck-text = Escríbelo o pégalo
    .key = Una cantidad y una carta por línea, como 2 Machete, 2 hands. También sirven las filas de una hoja de cálculo.
workshop-deck-events = Eventos
workshop-deck-items = Objetos
workshop-deck-letters = Letras
workshop-deck-cards =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
workshop-deck-fewer = Menos { $card }
workshop-deck-more = Más { $card }
workshop-deck-hands = Cambiar las manos de { $card }, ahora { $hands }
workshop-deck-has-none = El mazo no tiene ninguna carta de { $card }.
workshop-out-of-ideas = ¿Sin ideas?
workshop-surprise = Sorpréndeme
    .islands = Atolón del Albatros / Peñón del Percebe / Cayo Coco Loco / Isla Caracola / Islote del Naufragio / Roca del Alcatraz / Isla de la Lapa / Cayo Manglar / Isla Pelícano / Islote del Erizo / Atolón Tortuga / Isla de la Chancla
workshop-surprised = ¡Sorpresa! { $name } sigue en tu taller.
workshop-seed = Semilla
    .placeholder = un número
    .refused = Una semilla es un número entero, como 42.
workshop-trial = Pruébalo con los bots
workshop-trial-start = ¿Es muy difícil?
workshop-trial-with-island = Probarlo en otra isla u otra dificultad
workshop-trial-with-deck = Probarla con otro mazo u otra dificultad
workshop-trial-about =
    { $games ->
        [one] Cuatro bots lo jugarán una vez y te contarán cómo les fue.
       *[other] Cuatro bots lo jugarán { $games } veces y te contarán cómo les fue.
    }
workshop-trial-playing = Los bots están jugando…
workshop-trial-progress = Partida { $game } de { $games }
workshop-trial-stroll = Un paseo: { $rate } % de victorias
workshop-trial-friendly = Amable: { $rate } % de victorias
workshop-trial-fair = Pelea justa: { $rate } % de victorias
workshop-trial-hard = Cuesta arriba: { $rate } % de victorias
workshop-trial-brutal = Brutal: { $rate } % de victorias
workshop-trial-won =
    { $kind ->
        [map] Unos bots relajados ganaron { $won } de { $games } partidas, así que su tasa real probablemente está entre el { $low } y el { $high } %.
       *[other] En Normal, los bots ganaron { $won } de { $games } partidas, así que su tasa real probablemente está entre el { $low } y el { $high } %.
    }
workshop-trial-lost = Derrotas por: { $losses }.
workshop-trial-loss = { $cause } ({ $count })
workshop-trial-unfinished = No pudieron terminar { $unfinished }.
workshop-par-median =
    { $par ->
        [one] La mitad de sus victorias llevó { $par } frase o menos.
       *[other] La mitad de sus victorias llevó { $par } frases o menos.
    }
workshop-par-set = Fijar el par en { $par }
workshop-par-already = El par ya es { $par }.
workshop-share = Compartir
workshop-share-title =
    { $kind ->
        [map] Compartir este mapa
        [island] Compartir esta isla
       *[deck] Compartir este mazo
    }
workshop-share-file = O guárdalo como archivo de texto, que se abre en cualquier taller.
workshop-download = Descargar el archivo
workshop-link = Enlace para compartir
workshop-link-making = Creando el enlace…
workshop-link-about =
    { $kind ->
        [map] El mapa entero va dentro de este enlace. Si cambias algo, necesitarás otro.
        [island] La isla entera va dentro de este enlace. Si cambias algo, necesitarás otro.
       *[deck] El mazo entero va dentro de este enlace. Si cambias algo, necesitarás otro.
    }
workshop-link-long = Este enlace es tan largo que algunas apps lo cortarán. El archivo es más seguro.
workshop-link-none = No hay enlace: { $why }.
workshop-print = Imprimir
workshop-print-map = The Leftovers · { $sizes } · una palabra por losa
workshop-print-island = Castaway: { $name }
workshop-print-assembly = Recorta las cuatro hojas siguientes y únelas para formar un tablero de tamaño real, en el que una carta cubre 2 por 3 casillas. También necesitas un peón por persona, dos dados de seis caras, uno de veinte y estas fichas.
workshop-print-north-west = { $name }, noroeste
workshop-print-north-east = { $name }, noreste
workshop-print-south-west = { $name }, suroeste
workshop-print-south-east = { $name }, sureste
workshop-print-cards = { $name }, hoja { $number }

## Converting a sheet or a list

import-paste = Pegar una hoja o una lista
import-title = Prepáralo para jugar
import-source = Tu hoja o lista
    .placeholder = Pega celdas de una hoja de cálculo, o escribe una lista de palabras, una por línea.
import-nothing-yet = Pega o escribe algo para empezar.
import-answer-first = Responde antes a cada pregunta.
import-accept = Usar esto
import-needed = esto aún no está en el formato simple; conviértelo para jugar
import-convert = Convertir
import-kind = Leerlo como
    .name =
        { $kind ->
            [map] Un mapa
            [island] Una isla
           *[deck] Un mazo
        }
import-columns = La hoja tal como se ha leído
    .about = Cada menú dice cómo se ha entendido su columna. Cambia los que estén mal.
import-line = Línea
import-column = Significado de la columna { $number }, { $label }
import-more-rows = Filas que se leen pero no se muestran aquí: { $rows }
import-more-skipped = Otras que se omitieron: { $rows }
import-outcome = El resultado
import-ask-column = ¿Qué hay en la columna { $number }, «{ $label }»?
import-ask-ink = ¿Qué tinta es «{ $typed }»?
    .black = Negra
    .pink = Rosa
import-ask-first-row = ¿Qué es «{ $text }»?
    .words = Palabras impresas
    .heading = Un encabezado
import-length = Longitud en casillas
import-length-about = Entradas que se reparten por el recorrido: { $entries }. Puede tener de { $least } a { $most } casillas.
import-titled = La primera línea es un título
    .about = Da nombre al mapa y no se imprime en el recorrido.
