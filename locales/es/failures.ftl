failure-bad-upload = Esa partida no se puede llevar a una sala: { $why }.
failure-storage = El servidor no puede guardar ahora: { $error }. No se pierde nada de lo jugado.
failure-bad-token = Un token tiene de 32 a 128 caracteres aleatorios.
failure-bad-id = El id de un comando tiene de 1 a { $most } caracteres imprimibles.
failure-already-seated = Este dispositivo ya tiene asiento aquí. Abre el enlace en otro.
failure-link-used = Ese enlace de asiento ya se usó o caducó. Crea otro o pide a la mesa que te ceda el asiento.
failure-move-failed = El servidor no pudo hacer esa jugada. La partida sigue igual.
failure-no-room = La sala { $code } no existe. Revisa el código o pide otro enlace: las salas se borran tras { $days } días sin jugadas.
failure-unreadable = No se puede abrir esta sala: { $why }. Se dejó tal como estaba.
failure-limit-requests = Este servidor llegó a su límite de { $limit } solicitudes por minuto desde una dirección.
failure-limit-rooms = Este servidor llegó a su límite de { $limit } salas.
failure-limit-new-rooms = Este servidor llegó a su límite de { $limit } salas nuevas por minuto desde una dirección.
failure-limit-guesses = Este servidor llegó a su límite de { $limit } códigos de sala erróneos por minuto desde una dirección.
failure-limit-commands = Este servidor llegó a su límite de { $limit } comandos en una sala.
failure-limit-watchers = Este servidor llegó a su límite de { $limit } conexiones a una sala.
failure-limit-sockets = Este servidor llegó a su límite de { $limit } sockets.
failure-limit-own-sockets = Este servidor llegó a su límite de { $limit } sockets desde una dirección.
failure-limit-stored =
    { $what ->
        [uploads] Este servidor llegó a su límite de { $limit } MB de partidas subidas al día desde una dirección.
        [chat] Este servidor llegó a su límite de { $limit } MB de chat al día desde una dirección.
       *[play] Este servidor llegó a su límite de { $limit } MB de juego al día desde una dirección.
    }
failure-limit-open-rooms = Este servidor llegó a su límite de { $limit } MB de salas abiertas desde una dirección.
failure-limit-own-connections = Este servidor llegó a su límite de { $limit } conexiones por persona a una sala.
failure-limit-room-size = Este servidor llegó a su límite de { $limit } KB por partida.
failure-removed = Te expulsaron. La sala está cerrada, así que no podrás volver hasta que el anfitrión la abra.
failure-malformed = No se puede leer la solicitud: { $why }
failure-cut-short = La solicitud llegó cortada.
failure-slow = La solicitud tardó más de { $seconds } segundos en llegar.
failure-too-large = La solicitud supera el límite de { $limit } KB.
failure-origin = El Origin del socket no es este sitio. Un proxy debe reenviar el encabezado Host.
failure-not-a-socket = Esta dirección requiere un WebSocket: { $why }
failure-watch-first = El primer mensaje indica qué sala se quiere ver.
failure-message-too-large = Un mensaje ocupa como máximo { $limit } KB.
failure-message-malformed = No se puede leer el mensaje: { $why }
failure-unreachable = No se puede conectar con el servidor. Revisa tu conexión.
failure-outdated = Hay una versión nueva de Stragglers. Recarga para seguir.
failure-limit-connections = Este servidor llegó a su límite de { $limit } conexiones por dirección.
failure-limit-receiving =
    { $whose ->
        [address] Este servidor llegó a su límite de { $limit } MB de solicitudes en recepción por dirección.
       *[server] Este servidor llegó a su límite de { $limit } MB de solicitudes en recepción.
    }
failure-limit-sending =
    { $whose ->
        [address] Este servidor llegó a su límite de { $limit } MB de respuestas sin leer por dirección.
       *[server] Este servidor llegó a su límite de { $limit } MB de respuestas sin leer.
    }
store-full = el disco está lleno
store-failing = no se puede escribir en el disco, que quizá esté lleno
store-locked = otro programa tiene bloqueada la base de datos
store-read-only = no se puede escribir en el archivo de la base de datos o en su carpeta
store-closed = la base de datos se cerró
store-silent = la base de datos no responde
store-refused = PostgreSQL dice: { $message }
store-unreachable = no se puede conectar con la base de datos ({ $why })
