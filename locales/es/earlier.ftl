unwritten-use = Usarlo ahora
unwritten-copy = Copiar
    .done = Tus palabras están copiadas.
unwritten-part = No se llegó a escribir. Habías tecleado: «{ $text }»
unwritten-chat = No se envió: «{ $text }»
unwritten-send = Enviarlo ahora

earlier = Partidas anteriores
earlier-none = Esta sala no tiene partidas anteriores que mostrar.
earlier-retry = Reintentar
earlier-open = Abrir { $title }
earlier-ended-early = Terminada antes de tiempo
earlier-ended = Terminó mientras no estabas: { $place }
earlier-ended-unseen = Una partida terminó mientras no estabas: { $place }.
earlier-not-kept = No se pudo guardar la partida: el almacenamiento del navegador está bloqueado o lleno.
