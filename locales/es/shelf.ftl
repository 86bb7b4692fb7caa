shelf-title = Tus partidas
shelf-empty = Cada partida se guarda mientras juegas, y te espera aquí.
shelf-not-read = Ahora no se puede leer el almacenamiento del navegador, así que no se muestra lo que guarda. No se ha borrado nada.
shelf-import = Importar partida
shelf-import-failed = No se puede importar { $file }: { $why }.
shelf-here-already = Esa partida ya estaba aquí.
shelf-more =
    { $count ->
        [one] Ver más (queda { $count })
       *[other] Ver más (quedan { $count })
    }
shelf-room = Sala { $code }
shelf-unreadable = Una partida que no se puede abrir
    .about = Se ha conservado. Ábrela para ver por qué.
shelf-kind =
    { $kind ->
        [map] Un mapa
        [island] Una isla
       *[deck] Un mazo
    }
shelf-return = Volver
    .label = Volver a { $title }
shelf-resume = Seguir
    .label = Seguir con { $title }
shelf-reread = Releer
    .label = Releer { $title }
shelf-review = Repasar
    .label = Repasar { $title }
shelf-open = Abrir
    .label = Abrir para ver por qué
shelf-export = Exportar { $title }
shelf-export-unreadable = Exportarla
shelf-export-failed = No se puede exportar esa partida: { $why }.
shelf-delete = Borrar { $title }
shelf-forget = Olvidar { $title }
shelf-deleted = { $title } ya no está en el estante.
shelf-forgotten = { $title } ya no está en el estante. Tu asiento, y el papel de anfitrión si es tuyo, esperan { $days } días en la Papelera y luego se pierden para siempre.
shelf-lobby = Sin empezar
shelf-writing = { $filled } de { $spaces } casillas
shelf-escaped =
    { $sentences ->
        [one] Fuera en { $sentences } frase (par { $par })
       *[other] Fuera en { $sentences } frases (par { $par })
    }
shelf-perished = Derrota en la casilla { $filled } de { $spaces }
shelf-stranded =
    { $letters ->
        [0] Ronda { $round }
        [one] Ronda { $round }, { $letters } letra colocada
       *[other] Ronda { $round }, { $letters } letras colocadas
    }
shelf-rescued =
    { $rounds ->
        [one] Rescate en { $rounds } ronda
       *[other] Rescate en { $rounds } rondas
    }
shelf-lost = Derrota en la ronda { $round }
shelf-moved = Llevada a la sala { $code }
shelf-version = Versión { $nth } de { $count }
shelf-unsent = Hay algo pendiente de envío
shelf-unsaved = Sin guardar: el almacenamiento del navegador está bloqueado o lleno
shelf-just-now = ahora mismo
shelf-minutes-ago =
    { $count ->
        [one] hace { $count } minuto
       *[other] hace { $count } minutos
    }
shelf-hours-ago =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
shelf-days-ago =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
shelf-recently-deleted = Papelera
shelf-days-left =
    { $count ->
        [one] Queda { $count } día
       *[other] Quedan { $count } días
    }
shelf-put-back = Recuperar { $title }
    .short = Recuperar
shelf-erase = Eliminar { $title } ahora
    .title = ¿Eliminar para siempre?
    .question = Después no podrás recuperar { $title }.
    .question-room = Después no podrás recuperar tu asiento en { $title }, ni el papel de anfitrión si es tuyo.
    .go-ahead = Eliminar
shelf-back-up = Copia de seguridad
shelf-back-up-about = Una copia de seguridad guarda tus partidas, récords, creaciones y asientos en salas. Quien tenga el archivo podrá jugar allí como si fuera tú.
shelf-restore = Restaurar
shelf-restore-failed = No se puede restaurar { $file }: { $why }.
shelf-backed-up = Copia hecha. El archivo contiene tus asientos, así que no lo compartas.
shelf-backed-up-unread = Esta copia no está completa: ahora no se puede leer el almacenamiento del navegador. Conserva las anteriores y haz otra más tarde.
shelf-not-backed-up = No se hizo ninguna copia: ahora no se puede leer el almacenamiento del navegador.
shelf-backed-up-in-part =
    { $count ->
        [one] No se pudo leer { $count } partida, que no está en la copia. El archivo contiene tus asientos, así que no lo compartas.
       *[other] No se pudieron leer { $count } partidas, que no están en la copia. El archivo contiene tus asientos, así que no lo compartas.
    }
shelf-restored-nothing = Todo lo de esa copia ya está aquí.
shelf-restored =
    Se restauraron { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $creations ->
        [one] { $creations } creación
       *[other] { $creations } creaciones
    } y { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }. { $skipped ->
        [0] No se sobrescribió nada.
        [one] Quedó fuera { $skipped } elemento: está dañado o tienes otro asiento en esa sala.
       *[other] Quedaron fuera { $skipped } elementos: están dañados o tienes otros asientos en esas salas.
    }
shelf-not-kept = Sin guardar: { $things }. El almacenamiento del navegador está bloqueado o lleno; conserva el archivo y restáuralo de nuevo.
shelf-count-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
shelf-count-creations =
    { $count ->
        [one] { $count } creación
       *[other] { $count } creaciones
    }
shelf-count-seats =
    { $count ->
        [one] { $count } asiento
       *[other] { $count } asientos
    }
shelf-count-records =
    { $count ->
        [one] { $count } récord
       *[other] { $count } récords
    }

wiping = Safari puede borrar tus partidas si pasas una semana sin entrar.
wiping-install = Haz una copia. Para conservarlas siempre, añade Stragglers a la pantalla de inicio o al Dock desde el menú Compartir y restaura allí la copia.
wiping-last-backup = Última copia: { $when }.
wiping-no-backup = Todavía no tienen copia de seguridad.
