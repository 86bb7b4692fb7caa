stage-last-line = La última frase
stage-bust = ¡Pifia!
    .why = { $name } tiró de más. Esta frase es del Monstruo.
stage-monster-grows = El Monstruo crece
    .detail =
        { $left ->
            [one] { $left } ficha más y se los come a todos.
           *[other] { $left } fichas más y se los come a todos.
        }
stage-monster-full = El Monstruo ya es enorme
    .detail = Y sigue con hambre.
stage-draft = Prepara tu parte
stage-draft-words-left =
    { $words ->
        [one] Borrador: queda { $words } palabra
       *[other] Borrador: quedan { $words } palabras
    }
stage-not-yet = Aún no
    .why = { $name } sigue escribiendo. Tu borrador estará aquí cuando te toque.
stage-draft-private = Nadie lo verá hasta que te toque.
stage-reading = La lectura de la historia
    .title = Érase una vez…
    .line = Frase { $line } de { $lines }
stage-read-back = Releerla
stage-skip = Saltar
    .everyone = Saltar para todos
stage-aloud = Leer en voz alta
    .tv = En voz alta en la TV
stage-no-voice = Este dispositivo no tiene voz para el idioma de la historia. ¡Léanla por turnos!
stage-voice-refused = El navegador no quiso hablar. Pulsa «Leer en voz alta» en esta pantalla para reintentarlo.
prefer-read-aloud = Leer la historia en voz alta
    .about = Al final, si este dispositivo tiene voz para su idioma.
