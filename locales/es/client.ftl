server-silent = El servidor no responde. Revisa tu conexión.
seat-not-kept = Este navegador no puede guardar tu asiento: su almacenamiento está bloqueado o lleno. Si cierras esta página, alguien de la partida tendrá que devolvértelo.
chat-unsent = Pendiente de envío
move-still-waiting = Tu última jugada sigue en camino. Espera a que aparezca.
move-replaced = Se hará esta jugada en su lugar, salvo que la primera haya llegado.
move-first-went-through = Tu primera jugada sí había llegado, así que esta no se hizo.
move-expired = Algo que no habías enviado era de una partida anterior, así que se descartó.
move-refused-in-room = La sala { $code } no aceptó lo que enviaste. { $why }
moves-dropped =
    { $count ->
        [one] { $why } Tu siguiente jugada dependía de esa, así que tampoco se hizo.
       *[other] { $why } Tus siguientes { $count } jugadas dependían de esa, así que tampoco se hicieron.
    }
game-not-here = Esta partida no está guardada en este navegador. Las partidas de un dispositivo se quedan en él; expórtalas para llevarlas a otro.
game-storage-blocked = El almacenamiento del navegador está bloqueado y no se puede abrir ninguna partida. Permite que este sitio guarde datos y recarga.
game-unreadable = No se puede abrir esta partida: { $why }. Se ha conservado y puedes exportarla desde el inicio.
game-not-open = No se puede abrir esta partida.
game-parted = Esta partida siguió en otra pestaña. Lo que jugaste aquí queda en el estante como una partida aparte.
creation-untitled =
    { $kind ->
        [map] Mapa sin título
        [island] Isla sin título
       *[deck] Mazo sin título
    }
file-unreadable-game = partida ilegible
file-backup = copia de stragglers { $date }
file-over-kilobytes = supera el límite de { $limit } KB
file-over-megabytes = supera el límite de { $limit } MB
file-unreadable = el navegador no puede leer el archivo
storage-unreadable = ahora no se puede leer el almacenamiento del navegador
creation-deleted = se eliminó; recupéralo desde «{ shelf-recently-deleted }», en la página de inicio
packed-old-browser = este navegador es demasiado antiguo para estos enlaces; usa un archivo
packed-broken = está cortado o dañado; pide el enlace entero o el archivo
backup-not-one = no es una copia de seguridad hecha por Stragglers
backup-is-a-game = es una sola partida, así que usa «Importar partida»
import-is-a-backup = es una copia de seguridad, así que usa «{ shelf-restore }»
backup-cut-short = el archivo está cortado: falta el final
backup-garbled = hay datos ilegibles en la línea { $line }, columna { $column }
backup-newer = se hizo con un Stragglers más reciente, así que actualiza la app
