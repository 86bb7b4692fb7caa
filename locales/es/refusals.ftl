refusal-too-late = Otra jugada llegó justo antes que la tuya, así que la tuya no se hizo. Mira de nuevo.
refusal-other-game = Esa jugada es del otro juego.
refusal-not-joined = Primero únete a la sala.
refusal-already-joined = Ya estás en esta sala.
refusal-locked = Esta sala está cerrada. Pide al anfitrión que la abra.
refusal-not-your-seat = Ese asiento no es tuyo.
refusal-only-watching = Estás mirando. Pídeselo a alguien que juegue.
refusal-host-only = Eso solo puede hacerlo el anfitrión.
refusal-chat-off = El anfitrión desactivó el chat.
refusal-needs-consent = Te expulsaron de esta sala, así que alguien que juegue debe darte asiento.
refusal-already-seated = { $name } ya tiene asiento.
refusal-nothing-to-put-back = Ese asiento ya no se puede recuperar.
refusal-bad-room-name = El nombre de una sala es una línea de { $most } caracteres como máximo.
refusal-too-many-starts = Hay demasiadas casillas iniciales: el límite es { $most }.
refusal-host-stays = No se puede expulsar al anfitrión.
refusal-no-such-seat = Ese asiento no existe.
refusal-no-such-member = Esa persona no está en la sala.
refusal-no-seat-left = Los seis asientos están ocupados.
refusal-too-few-seats = Hacen falta tres asientos, o dos con «Dos jugadores». Añade a alguien o a un bot.
refusal-not-started = La partida aún no ha empezado.
refusal-already-started = La partida ya empezó.
refusal-not-over = La partida aún no ha terminado.
refusal-no-survivors = Solo los lacayos que escaparon pueden pasar a otro mapa.
refusal-nothing-said = Primero escribe un mensaje.
refusal-still-here = { $name } sigue aquí, así que nadie más puede ceder su asiento.
refusal-name-taken = Aquí ya hay alguien que se llama { $name }. Elige otro nombre.
refusal-seat-gone = Ya no hay ningún asiento llamado { $name }, así que no se cambió ningún nombre.
refusal-room-full = En esta sala hay { $most } personas, que es el límite.
refusal-chat-too-long =
    { $length ->
        [one] Ese mensaje tiene { $length } carácter, y el límite es { $most }.
       *[other] Ese mensaje tiene { $length } caracteres, y el límite es { $most }.
    }
refusal-leftovers-no-such-seat = Ese asiento no existe en esta mesa.
refusal-leftovers-game-over = Esta partida terminó.
refusal-leftovers-not-rolling = Ya no se tiran más dados para esta frase.
refusal-leftovers-not-writing = No es momento de escribir.
refusal-leftovers-roll-size = Tira uno, dos o tres dados.
refusal-leftovers-three-dice-only = En esta partida siempre se tiran tres dados.
refusal-leftovers-nothing-rolled = Primero tira al menos un dado.
refusal-leftovers-no-words = Escribe al menos una palabra, o pasa.
refusal-leftovers-pink-only-opens = Las palabras rosas solo son gratis cuando empiezas una frase.
refusal-leftovers-pink-not-owned = Solo puedes gastar tus propias palabras rosas.
refusal-leftovers-nothing-to-take-back = Solo puedes retirar tu parte hasta que se escriba la siguiente.
refusal-leftovers-empty-gift = Da al menos una ficha.
refusal-leftovers-gift-to-self = Dale las fichas a otra persona.
refusal-leftovers-no-rescue-needed = Ahora mismo no hay que salvar a nadie.
refusal-leftovers-name-blank = Un nombre necesita una letra o una cifra visible.
refusal-leftovers-name-over-accented = Ese nombre tiene demasiados acentos en una letra.
refusal-leftovers-name-too-many-words = Un nombre puede tener { $most } palabras como máximo.
refusal-leftovers-break-past-end = Hay una separación más allá del final del texto. Las separaciones se cuentan en puntos de código.
refusal-leftovers-waiting-for = Le toca a { $name }.
refusal-leftovers-pool-short =
    { $left ->
        [one] Solo queda un dado en la reserva.
       *[other] Solo quedan { $left } dados en la reserva.
    }
refusal-leftovers-text-too-long = Tu parte no puede pasar de { $most } caracteres.
refusal-leftovers-too-many-words =
    { $extra ->
        [one] Hay { $extra } palabra más de las que puedes pagar.
       *[other] Hay { $extra } palabras más de las que puedes pagar.
    }
refusal-leftovers-too-few-tokens =
    { $held ->
        [0] No tienes fichas que dar.
        [one] Solo tienes { $held } ficha.
       *[other] Solo tienes { $held } fichas.
    }
refusal-leftovers-no-room =
    { $room ->
        [0] { $name } no puede recibir más: con un regalo nadie puede pasar de nueve.
       *[other] { $name } solo puede recibir { $room }: con un regalo nadie puede pasar de nueve.
    }
refusal-leftovers-name-too-long = Un nombre puede tener { $most } caracteres como máximo.
warning-monster = Esto le da al Monstruo su décima ficha. Perecerán todos si esta frase no llega a la salida.
warning-tokens = Esto da más fichas de las que el grupo puede repartirse. Perecerán todos si esta frase no llega a la salida.
refusal-castaway-game-over = La partida terminó.
refusal-castaway-no-such-seat = En ese asiento no hay nadie.
refusal-castaway-not-your-turn = No es tu turno.
refusal-castaway-awaiting-shunt = Primero debe elegir casilla quien tiene que desplazarse.
refusal-castaway-awaiting-fire = Primero hay que colocar el ¡Incendio!
refusal-castaway-awaiting-hands = La partida espera a que alguien del equipo libere sus manos.
refusal-castaway-hands-too-full = Llevas demasiado. Primero descarta, usa o pasa algo.
refusal-castaway-roll-first = Primero tira los dados. Luego puedes quedarte donde estás.
refusal-castaway-already-rolled = Ya tiraste en este turno.
refusal-castaway-in-pit = No puedes moverte mientras estés en el hoyo.
refusal-castaway-move-over = Ya no puedes moverte en este turno.
refusal-castaway-occupied = Ahí ya hay alguien.
refusal-castaway-needs-machete = Necesitas un Machete para entrar en la maleza.
refusal-castaway-needs-float = Necesitas un Flotador o el Tronco hueco para entrar en el agua.
refusal-castaway-burning = Nadie puede meterse en las llamas.
refusal-castaway-out-of-reach = No llegas ahí con los pasos que te quedan.
refusal-castaway-nothing-to-fetch = La Cuerda solo saca fichas de las llamas que tengas al lado.
refusal-castaway-not-a-letter = En los huecos solo van la H, la E, la L y la P.
refusal-castaway-not-wood = La señal se arma con Ramas o con el Tronco hueco.
refusal-castaway-too-far-to-place = Debes estar en el lugar donde va la carta, o al lado.
refusal-castaway-off-the-board = La carta debe quedar entera dentro del tablero.
refusal-castaway-covers-slot = Los huecos de las letras deben quedar libres.
refusal-castaway-covers-signal = El ¡Incendio! no puede cubrir la señal.
refusal-castaway-not-open-land = La señal necesita seis casillas sin maleza, agua ni fuego.
refusal-castaway-nothing-to-burn = El ¡Incendio! debe cubrir algo de tierra firme.
refusal-castaway-cuts-land = Eso partiría en dos el terreno abierto.
refusal-castaway-takes-last-room = Eso no dejaría espacio para una señal.
refusal-castaway-signal-already-laid = Ya hay una señal.
refusal-castaway-no-signal = Pon Ramas o el Tronco hueco antes de encender la señal.
refusal-castaway-already-lit = La señal ya está encendida.
refusal-castaway-too-far-to-light = Debes estar sobre la señal o a su lado para encenderla.
refusal-castaway-no-fire = Necesitas un Fuego para encender la señal.
refusal-castaway-no-fire-to-place = No tienes ningún ¡Incendio! que colocar.
refusal-castaway-not-shunted = No tienes que desplazarte.
refusal-castaway-not-closest = Elige una de las casillas libres más cercanas.
refusal-castaway-tokens-in-reach = La marea solo cambia cuando nadie puede llegar a una ficha.
refusal-castaway-nothing-to-undo = No se puede deshacer más allá de una tirada, una carta robada o la acción de otra persona.
refusal-castaway-not-your-trade = Ese intercambio no lo decides tú.
refusal-castaway-empty-trade = Elige al menos un objeto para intercambiar.
refusal-castaway-not-beside = Solo puedes intercambiar con quien esté a tu lado.
refusal-castaway-would-not-fit = Alguien acabaría con demasiada carga.
refusal-castaway-no-such-offer = Esa oferta ya no está en pie.
refusal-castaway-already-offered = Ya hiciste esa oferta.
refusal-castaway-not-a-cure = Solo curan la Comida, el Agua y el Chicle.
refusal-castaway-needs-cooking = Antes hay que cocinarlo.
refusal-castaway-nothing-to-cure = No tienes nada que eso cure, y no se puede comer por adelantado.
refusal-castaway-already-chewed = Ya masticaste el Chicle. Pásalo.
refusal-castaway-not-raw = Solo se cocinan la Comida cruda y el Agua turbia.
refusal-castaway-nothing-to-cook-on = Para cocinar, lleva un Fuego o ponte junto a la señal encendida.
refusal-castaway-not-held = No tienes ninguna carta de { $card } que usar.
refusal-castaway-they-lack = No tiene ninguna carta de { $card } que intercambiar.
