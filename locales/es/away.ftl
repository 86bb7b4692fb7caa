timer = Reloj de turno
    .about = Para cada decisión. Si se agota, se escribe lo tecleado si cabe. Si no, un bot toma esa decisión por ti, y nunca roba una carta que pueda matar.
timer-off = Sin reloj
timer-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
timer-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
timer-left =
    { $count ->
        [one] Queda { $count } segundo
       *[other] Quedan { $count } segundos
    }
timer-resting = Hace rato que nadie juega, así que el reloj se detuvo. Una jugada o un mensaje lo pone en marcha.
timer-moved-for-you = Se acabó el tiempo y un bot hizo esa jugada por ti.
timer-wrote-for-you = Se acabó el tiempo, así que se ha escrito lo que habías tecleado.
log-timer-set =
    { $count ->
        [one] { $name } puso el reloj de turno en { $count } segundo.
       *[other] { $name } puso el reloj de turno en { $count } segundos.
    }
log-timer-off = { $name } quitó el reloj de turno.
log-timed-out = A { $seat } se le acabó el tiempo y un bot hizo esa jugada.
log-timed-out-typing = A { $seat } se le acabó el tiempo, así que sus palabras se escribieron tal como estaban.
refusal-bad-timer = El reloj de turno va de { $least } a { $most } segundos.
away-turn = Te toca
away-turn-with = Te toca, con { $names }
away-trade = { $name } te ofrece un intercambio
away-nudge = { $name } te avisa: te toca
away-waiting = Esperando a { $name }
away-lobby = Sin empezar
away-lobby-with = Sin empezar, con { $names }
away-over = Terminada
away-over-with = Terminada, con { $names }
away-game-in-room = { $game }, en { $room }
returning = Hola de nuevo
returning-room = Una sala con { $names }
returning-carry-on = Seguir: { $place }
returning-on-device = { $game }, en este dispositivo
returning-unread =
    { $count ->
        [one] { $count } mensaje sin leer
       *[other] { $count } mensajes sin leer
    }
returning-unread-many = Más de { $count } mensajes sin leer
returning-unreachable = No hay conexión con el servidor, así que no hay noticias de tus salas.
nudge = Avisar a { $name }
    .short = Avisar
nudge-not-looking = { $name } no está mirando la partida.
nudge-sent = Se está enviando una notificación a { $name }.
nudge-looking = { $name } ya está mirando la partida.
nudge-unsubscribed = { $name } no recibe notificaciones. Prueba a escribirle tú.
failure-nobody-to-nudge = Solo puede avisar quien juega, y solo a la persona a la que le toca.
failure-limit-nudges = Solo se puede avisar a alguien una vez cada { $minutes } minutos.
notify-off = Cuando te toca, te espera un intercambio o alguien te avisa.
notify-asking = Activando…
notify-pushing = Activadas, incluso con Stragglers cerrado.
notify-tab-only-server = Activadas, pero solo con la pestaña de la partida abierta: este servidor no envía notificaciones push.
notify-tab-only-browser = Activadas, pero solo con la pestaña de la partida abierta: este navegador no tiene un servicio push que se pueda usar.
notify-tab-only-failed = Activadas, pero solo con la pestaña de la partida abierta. { $why }
notify-denied = Bloqueadas para este sitio en los ajustes del navegador. Permítelas allí primero.
notify-insecure = Aquí no es posible: los navegadores solo las permiten con HTTPS.
notify-install = En un iPhone o iPad, instala antes la app: Compartir y luego Agregar a inicio. Después lleva allí tu asiento desde «{ menu-people }».
notify-unsupported = Este navegador no tiene notificaciones.
failure-push-off = Este servidor no envía notificaciones push.
failure-push-service = Este servidor solo envía por HTTPS a los servicios push de su lista, y el de este navegador no está en ella.
failure-push-keys = No se pueden leer las claves de la suscripción.
failure-push-language = Este servidor no tiene ese idioma.
failure-too-many-rooms = Una llamada puede nombrar { $most } salas como máximo.
failure-seat-moved = Tu asiento se ha trasladado a otro dispositivo.
failure-no-such-game = Esta sala no tiene esa partida terminada.
