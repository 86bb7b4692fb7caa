rules-of-leftovers =
    <p class="lead">Los héroes han muerto y sus lacayos quieren volver a casa. Entre todos escriben una historia a lo largo del mapa de una mazmorra, a palabra por casilla. Si llegan a la salida, se salvan todos. Si antes alguien junta diez fichas, el Monstruo incluido, no se salva nadie.</p>
    <p>El juego es de Daniel Solis. Los mapas son nuestros, con sus títulos. Donde sus reglas callan decidimos nosotros, y <em class="house">nuestras reglas caseras se ven así.</em></p>
    <h2>Asientos</h2>
    <ol>
    <li><em class="house">Hay de tres a seis asientos. Una persona o un dispositivo puede ocupar varios. En nuestra variante para dos, la otra persona continúa cada frase y tú también la terminas, como tu propio Aliado izquierdo.</em></li>
    <li>Cada asiento tiene un personaje con nombre. <em class="house">Un nombre tiene hasta tres palabras, y no hay dos iguales. Es gratis entero y ocupa una casilla por palabra, igual que «El Monstruo».</em></li>
    <li>Empieza la persona más joven y se juega en el sentido del reloj. <em class="house">Ponla en el primer asiento.</em></li>
    <li>En tu turno eres el Narrador. El asiento anterior al tuyo es tu Aliado derecho. El siguiente es tu Aliado izquierdo, y juega después de ti.</li>
    </ol>
    <h2>Los dados</h2>
    <ol start="5">
    <li>En un dado salen con igual probabilidad BLANCO, Y o PERO. Tira uno, dos o tres a la vez, tantas veces como te atrevas, y luego para.</li>
    <li>Tú te quedas cada BLANCO. Cada Y va a tu Aliado derecho, y cada PERO, al izquierdo.</li>
    <li>Si un Aliado recibe un cuarto dado, es una pifia. <em class="house">Esa tirada cuenta entera, y ya no hay más.</em></li>
    <li><em class="house">Tiras al menos un dado. Hay quince, y cuando se acaban ya no se tira.</em></li>
    </ol>
    <h2>Escribir</h2>
    <ol start="9">
    <li>Tres personas escriben una frase. Tú la empiezas con tu personaje avanzando de puntillas, tu Aliado derecho añade detalles y tu Aliado izquierdo la remata con un percance o un chiste. Tras una pifia, la frase trata del Monstruo. Cada palabra ocupa una casilla.</li>
    <li>Cada dado que tienes paga una palabra. Algunas son gratis: para el Narrador, el nombre del personaje («El Monstruo» tras una pifia), una palabra por cada ficha que tenga y sus palabras rosas; para el Aliado derecho, «y»; para el izquierdo, «pero»; y para cualquiera, sus palabras negras.</li>
    <li><em class="house">El nombre, «El Monstruo», «y» y «pero» son gratis una vez, en cualquier lugar de tu parte. En inglés, «Pudd’s» cuenta como «Pudd». Una historia en otro idioma tiene las tres palabras de ese idioma, en sus formas habituales, y los dados las muestran.</em></li>
    <li><em class="house">Tus palabras gastan tus BLANCOS antes que tus fichas.</em></li>
    <li>Las fichas no se gastan. Dan sus palabras cada vez que empiezas una frase, y nunca cuando eres Aliado.</li>
    <li><em class="house">Las palabras que no uses se pierden. Puedes pasar.</em></li>
    <li><em class="house">Una palabra es lo que contaría como tal quien lee ese idioma, por larga que sea. Los espacios, las rayas, los puntos suspensivos y las comas separan palabras; las palabras con guion, las contracciones y los números cuentan como una. El chino, el japonés y el tailandés se separan mientras escribes, y puedes corregirlo en «Separar palabras». La puntuación es gratis. Las mayúsculas y el tipo de apóstrofo nunca importan.</em></li>
    <li><em class="house">Si la frase sigue después de tu punto, el punto desaparece. La gramática, y no pelear nunca con el Monstruo, son cuestión de honor.</em></li>
    </ol>
    <h2>Palabras impresas</h2>
    <ol start="17">
    <li>Algunas casillas ya traen una palabra: un objeto, en rosa, o una parte del decorado, en negro. Métela en la frase y será tuya. Si no, se tacha y la historia la salta.</li>
    <li><em class="house">Consigues una palabra impresa escribiéndola cuando su casilla es la siguiente. No cuesta nada ni da ficha, así que puedes hacerlo aunque no te queden palabras. Cualquier otra palabra la tacha y prueba en la casilla siguiente, que también puede estar impresa. Si paras justo antes de una, queda para quien escriba después.</em></li>
    <li><em class="house">Quien consigue una palabra puede usarla a partir de la frase siguiente. Las palabras no se regalan.</em></li>
    <li>Una palabra rosa es gratis una vez, cuando empiezas una frase. <em class="house">Tú eliges cuándo gastarla.</em></li>
    <li>Una palabra negra es gratis una vez en cada frase, en cualquier papel, hasta que salgas de este mapa. <em class="house">Se aplica sola.</em></li>
    </ol>
    <h2>Fichas</h2>
    <ol start="22">
    <li>Al terminar la frase, ganas una ficha por cada palabra pagada con un BLANCO. Las palabras gratis no dan fichas.</li>
    <li>Tras una pifia, las gana el Monstruo. <em class="house">Sus fichas no dan palabras a nadie.</em></li>
    <li>Puedes dar fichas a otra persona en cualquier momento. Si una le llega antes de escribir su comienzo, da su palabra enseguida.</li>
    <li><em class="house">Con un regalo nadie puede pasar de nueve, y el Monstruo ni da ni recibe.</em></li>
    </ol>
    <h2>El final</h2>
    <ol start="26">
    <li>La partida termina si el Narrador o el Monstruo acaba un turno con diez fichas <em class="house">o más. Al Narrador se le propone antes el reparto que salvaría al grupo.</em></li>
    <li>Si para entonces la historia no ha llegado a la salida, perecen todos, y la próxima vez lo intentan otros personajes. <em class="house">Cada asiento pasa a un heredero: Glup, y luego Glup-II.</em></li>
    <li>Si llega a la salida, sobreviven todos, y la última frase sigue hasta donde den sus dados. <em class="house">Cualquiera puede llenar la última casilla, incluso en una frase del Monstruo. Después ya no se ganan fichas.</em></li>
    <li>Quienes sobreviven pueden pasar a otro mapa con las palabras rosas que no gastaron. Las negras se quedan atrás. <em class="house">Las fichas también.</em></li>
    <li><em class="house">La puntuación es el número de frases comparado con el par del mapa. En la partida estricta, que es opcional, siempre se tiran tres dados y cada BLANCO da su ficha, se use o no.</em></li>
    </ol>
    <h2>Si te arrepientes</h2>
    <p><em class="house">El Narrador y el Aliado derecho pueden retirar su parte hasta que se escriba la siguiente. Los regalos se mantienen. La parte del Aliado izquierdo es definitiva.</em></p>
rules-of-castaway =
    <p class="lead">Han naufragado en una isla, y de ella se van todos o no se va nadie. Recórranla en busca de cartas, escriban HELP en la playa y enciendan una señal de humo, en el menor número de rondas posible. Si alguien muere de hambre o de sed, pierden todos.</p>
    <p>El juego es de Tailsteak, del cómic Leftover Soup. Sus reglas no traen tablero ni lista de cartas, así que las islas, las cartas y las ilustraciones son nuestras. Donde sus reglas callan decidimos nosotros, y <em class="house">nuestras reglas caseras se ven así.</em></p>
    <h2>Preparación</h2>
    <ol>
    <li>De tres a seis jugadores empiezan en la playa, en la parte baja de un tablero de 20 por 20 casillas. Puede empezar cualquiera, y se juega en el sentido del reloj. <em class="house">Sugerimos casillas iniciales, que puedes cambiar. Con dos jugadores, cada cual lleva a dos náufragos.</em></li>
    <li>Se reparten catorce fichas tirando dos dados de veinte caras para cada una: uno da la columna y el otro, la fila. Solo se repite la tirada si en la casilla hay un jugador o una ficha, así que también caen en la maleza, el agua y el fuego.</li>
    <li><em class="house">Todas las manos y los descartes están a la vista. Solo son secretos el orden del mazo y las próximas tiradas.</em></li>
    </ol>
    <h2>Moverse</h2>
    <ol start="4">
    <li>Tira dos dados y da como mucho esos pasos, o ninguno. Una diagonal es un paso, y permite colarse entre dos casillas de maleza. Las casillas en diagonal cuentan como vecinas para intercambiar y colocar, <em class="house">y para todo lo demás.</em></li>
    <li>Puedes pasar por la casilla de alguien del equipo, pero no quedarte en ella. Puedes detenerte a intercambiar, <em class="house">o a hacer cualquier otra cosa,</em> y seguir caminando.</li>
    <li>Para la maleza hace falta un Machete, y para el agua, un Flotador. Nadie entra en el ¡Incendio! ni en una señal encendida. Puedes pisar las letras. <em class="house">También la leña apagada. El Tronco hueco te mantiene a flote mientras lo lleves, y las herramientas nunca se desgastan.</em></li>
    <li>Pisar una ficha termina tu movimiento. Roba una carta y tira los dados para darle otra casilla a esa ficha. <em class="house">Tu turno sigue, así que aún puedes intercambiar, cocinar, colocar, encender y beber. El camino rodea las fichas que no elegiste.</em></li>
    <li>Si pierdes el objeto que te permite estar donde estás, te desplazas al instante a la casilla más cercana en la que puedas entrar. <em class="house">Es la que esté a menos pasos, diagonales incluidas, y no tenga jugador ni ficha. Si hay empate, eliges tú.</em></li>
    </ol>
    <h2>Objetos</h2>
    <ol start="9">
    <li>Tienes dos manos, y cada Mochila añade tres. Una letra ocupa dos. De los objetos que no ocupan manos puedes llevar cuantos quieras.</li>
    <li><em class="house">Si al robar o al perder una Mochila llevas demasiado, la partida espera mientras descartas, usas o pasas objetos hasta que quepa el resto.</em></li>
    <li>Quienes están al lado pueden pasarse objetos, incluso a medio camino. Los eventos nunca se pasan. <em class="house">También puedes intercambiar fuera de tu turno, salvo que se esté resolviendo una carta robada. Un intercambio se valora en conjunto, así que pueden hacerlo dos personas con las manos llenas. Un regalo que cabe se da al instante, pero para tomar algo hace falta el permiso de quien lo tiene.</em></li>
    <li>Puedes descartar cualquier objeto, y nadie puede recogerlo. Cuando el mazo se acaba, se barajan los descartes para formar otro. <em class="house">Las cartas cocinadas vuelven crudas. Si los dos montones están vacíos, no se roba nada.</em></li>
    <li>Hay Comida cruda y Agua turbia. Para cocinarlas, lleva un Fuego o ponte junto a la señal encendida; el ¡Incendio! no sirve. Siguen cocinadas si las pasas. Un Fuego de un uso cocina una carta, <em class="house">o enciende la señal.</em></li>
    <li><em class="house">En cualquier momento, la Comida lista cura una de tus cartas de ¡Hambre! y el Agua lista, una de ¡Sed! No se puede comer ni beber por adelantado.</em></li>
    <li>Una Cuerda saca una ficha del ¡Incendio! o de la señal encendida. <em class="house">Hazlo en tu turno, junto a esa carta, en lugar de pisar una ficha. Conservas la Cuerda.</em></li>
    <li>Usa la Bebida energética al acabar tu turno para jugar otro enseguida. Puede ser el turno que te quita la ¡Fiebre! <em class="house">Después la bebida se descarta.</em></li>
    <li>El Chicle masticado se puede seguir pasando. <em class="house">Cada cual puede masticarlo una vez por partida para curar una carta de ¡Hambre!</em></li>
    </ol>
    <h2>Colocar cartas</h2>
    <ol start="18">
    <li>Una carta en el tablero cubre dos casillas por tres. Para colocarla debes estar en una de ellas o al lado, <em class="house">y en tu turno.</em></li>
    <li><em class="house">Las letras van en cuatro huecos marcados en la playa, en cualquier orden, y ahí se quedan.</em></li>
    <li>La señal se arma con Ramas o con el Tronco hueco: primero pon la leña y luego enciéndela. <em class="house">Solo hay una señal a la vez. Va en cualquier sentido sobre seis casillas abiertas, fuera de los huecos y del incendio, y no puede partir en dos el terreno abierto. Enciéndela con un Fuego desde encima o desde al lado. Quien esté encima se desplaza.</em></li>
    </ol>
    <h2>Eventos</h2>
    <p>Una carta cuyo nombre termina en «!» hace efecto al robarla, incluso en el agua, salvo lo que dice la regla 26. <em class="house">Se descarta cuando termina su efecto. Otra ¡Fiebre! cuesta otro turno, y una segunda ¡Mordedura! o un segundo ¡Ataque animal! termina a la vez que la primera carta. Los turnos perdidos y los extra cuentan para salir de un ¡Hoyo!</em></p>
    <ol start="21">
    <li><b>¡Hambre!</b> y <b>¡Sed!</b> se quedan contigo. Dos iguales te matan; una de cada, no. <em class="house">Cuando llega la segunda, se usa por ti un remedio que lleves, cocinándolo antes si puedes. Ya es tarde para que te ayude quien esté al lado.</em></li>
    <li><b>¡Ataque animal!</b> te quita todos los objetos, incluso los que no ocupan manos, salvo que el Perro llegue a tu lado a tiempo. <em class="house">Ocurre cuando fuera a empezar tu próximo turno normal. También lo detiene alguien del equipo que esté a tu lado en cualquier momento anterior.</em></li>
    <li><b>¡Perro!</b> <em class="house">Solo va por terreno abierto y no estorba a nadie. Aparece en la casilla abierta más cercana a quien lo encontró, y vuelve a su lado tras cada turno de esa persona. Si se avecina un ataque, en cambio, corre tras cada turno un dado de pasos hacia la primera víctima.</em></li>
    <li><b>¡Fiebre!</b> te cuesta un turno. <em class="house">Aún puedes intercambiar y comer.</em></li>
    <li><b>¡Tormenta!</b> apaga la señal, pero no el ¡Incendio! <em class="house">La leña se queda.</em></li>
    <li><b>¡Incendio!</b> va al tablero, salvo que estés en el agua sin ninguna casilla seca al lado. <em class="house">Colócalo sobre tu casilla o a tu lado. Sus casillas secas arden el resto de la partida, y quien esté en ellas se desplaza. No puede cubrir los huecos ni la señal, partir en dos el terreno abierto ni ocupar el último espacio para una señal. Si no cabe en ningún lugar, se descarta.</em></li>
    <li><b>¡Mordedura!</b> <em class="house">Tiras un solo dado para moverte, hasta que alguien del equipo acabe un turno a tu lado.</em></li>
    <li><b>¡Hoyo!</b> <em class="house">No puedes moverte en tus dos próximos turnos. Una Cuerda en tus manos, o en las de quien esté a tu lado, te libera al instante.</em></li>
    </ol>
    <h2>El final</h2>
    <ol start="29">
    <li>Se gana cuando las cuatro letras están en la playa y la señal está encendida, <em class="house">en ese mismo instante, sin importar el orden.</em> Con una sola muerte pierden todos.</li>
    <li><em class="house">No hay límite de tiempo. La puntuación es el número de rondas jugadas: cuantas menos, mejor.</em></li>
    <li><em class="house">Las fichas van a parar a la maleza y al agua, y a veces nadie puede llegar a ninguna. Entonces puedes cambiar la marea: se vuelve a tirar por las catorce y se suma una ronda a la puntuación.</em></li>
    </ol>
    <h2>Fácil, Difícil y la partida corta</h2>
    <p>En Fácil se quitan una carta de ¡Hambre!, dos de ¡Sed!, la ¡Mordedura!, el ¡Hoyo!, el ¡Incendio! y las dos de ¡Ataque animal! En Difícil se quitan dos cartas de Agua y una de cada una de estas: Ramas, Comida, Fuego, Machete, Flotador, Mochila y Cuerda. <em class="house">Esa Comida y esa Agua son de las que ya están listas, y ese Fuego es de un uso.</em></p>
    <p><em class="house">En una partida corta, las cuatro letras se barajan entre las primeras 36 cartas.</em></p>
    <h2>Las cartas</h2>
