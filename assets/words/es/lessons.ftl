
## Moving

lesson-moving = Moverse
lesson-moving-about = Paso a paso hasta el otro lado
moving-1 = Juegas con Azul. Si llegas antes que nadie al otro lado del tablero, ganas. Arrastra tu ficha una casilla hacia arriba.
moving-1-tip = Las fichas se mueven una casilla: arriba, abajo, a la izquierda o a la derecha. También puedes usar las flechas y luego Intro.
moving-1-done = Eso es un turno: un paso. Después de cada turno tuyo, le toca a Rojo.
moving-2 = Hay muros en tu camino, y no se pueden escalar. ¿Por qué lado es más corto? Da el primer paso.
moving-2-tip = Cuenta las casillas hasta cada punta de los muros.
moving-2-done = La punta izquierda queda más cerca. Mira siempre las dos puntas de un muro antes de echar a andar.
moving-3 = ¡Vaya, un callejón sin salida! Busca cómo salir y da el primer paso.
moving-3-tip = Hay tres lados cerrados. Puedes ir hacia atrás.
moving-3-done = A veces, la forma más rápida de avanzar empieza con un paso atrás.
moving-4 = ¡Tu primera carrera! Rojo necesita 5 pasos y tú también, pero empiezas tú. No pierdas ninguno y llega a la fila de arriba.
moving-4-tip = Ve hacia la punta derecha del muro largo, y luego sube recto.
moving-4-done = Has ganado tu primera carrera. ¡Cada paso cuenta!

## Jumping

lesson-jumping = Saltar
lesson-jumping-about = Dos casillas por el precio de una
jumping-1 = Tienes a Rojo justo delante. ¡Sáltalo!
jumping-1-tip = Arrastra tu ficha a la casilla que hay detrás de Rojo.
jumping-1-done = Con un salto das 2 pasos en un turno. Rojo se queda donde está: aquí no se captura a nadie.
jumping-2 = Esta vez hay un muro detrás de Rojo. En ese caso puedes caer a su lado. Elige el lado mejor.
jumping-2-tip = Por un lado de Rojo puedes subir recto. Por el otro, el muro te sigue estorbando.
jumping-2-done = Has doblado la esquina y esquivado el muro, todo de un salto.
jumping-3 = Tú necesitas 5 pasos, y Rojo, solo 4. Pero tiene que pasar junto a ti. ¡Gana la carrera!
jumping-3-tip = Avanza hacia Rojo. Cuando lo tengas al lado, salta.
jumping-3-done = Un salto le ha dado la vuelta a la carrera. Abre bien los ojos cuando las fichas se acerquen.

## Walls

lesson-walls = Los muros
lesson-walls-about = Alarga el camino del rival
walls-1 = En vez de moverte, puedes poner un muro. Rojo va hacia abajo. Arrastra tu muro a una ranura de su camino.
walls-1-tip = Atraviésalo en la columna de Rojo, más abajo que él. Con el teclado, W toma un muro, R lo gira e Intro lo pone.
walls-1-done = Ahora Rojo tiene que dar un rodeo. Un muro se queda toda la partida, y también te frena a ti.
walls-2 = Un muro solo se rodea enseguida, pero varios unidos no. Pon uno que le cueste a Rojo al menos 2 pasos.
walls-2-tip = Rojo quiere pasar por la punta izquierda. Alarga esa punta.
walls-2-done = Los muros son más fuertes cuando se unen a otros muros o al borde del tablero.
walls-3 = ¿Podrías encerrar a Rojo para siempre? Anda, intenta ponerle la tapa a su caja.
walls-3-tip = La caja está abierta por arriba, a dos casillas del fondo.
walls-3-done = El juego rechaza ese muro. Todos deben tener siempre un camino a su meta. Puedes alargarlo, pero nunca cerrarlo.
walls-4 = Rojo necesita 3 pasos, y tú, 4, así que no basta con correr. Tienes un muro. Úsalo bien y gana.
walls-4-tip = Rojo quiere colarse por la punta derecha de su muro. Alarga ese camino.
walls-4-done = Un muro gasta tu turno, así que uno bueno le cuesta a Rojo más de un paso.

## Entering and leaving

lesson-edges = Entrar y salir
lesson-edges-about = Las reglas Edge, las de las partidas nuevas
edges-1 = Hasta ahora has jugado al Clásico. En Edge, tu ficha empieza fuera y entra por cualquier casilla de la fila de abajo. Entra por donde la subida esté libre.
edges-1-tip = Sigue cada columna hacia arriba. Solo hay una sin ningún muro atravesado.
edges-1-done = Tú eliges la columna, así que mira los muros antes de entrar.
edges-2 = En Edge, la fila de arriba no es la meta: tienes que salir del tablero. ¡Hazlo ya, antes que Rojo!
edges-2-tip = Arrastra tu ficha hacia arriba, más allá del borde. O escribe out y pulsa Intro.
edges-2-done = Entrar gasta un turno, y salir, otro. Recuérdalo al contar.
edges-3 = En Edge puedes saltar a cualquier lado libre de una ficha, haya muro o no. Hasta puedes saltar fuera del tablero. ¡Gana en una jugada!
edges-3-tip = Salta recto por encima de Rojo y del borde.
edges-3-done = Una ficha en tu última fila es un trampolín. Así que cuidado al entrar delante de alguien.
edges-4 = Ahora, todo junto: entra, cruza el tablero y sal antes que Rojo.
edges-4-tip = Hay una columna libre de abajo arriba. Entra por ahí.
edges-4-done = Ya conoces los dos reglamentos. Las demás lecciones usan Edge, y sus ideas también sirven en el Clásico.

## Counting the race

lesson-race = Contar los pasos
lesson-race-about = Para saber quién va delante
race-1 = Quien juega bien cuenta antes de mover. ¿Cuántos pasos necesitas para ganar? Cuenta también el de salir del tablero.
race-1-tip = Rodea la punta izquierda del muro largo, señalando cada casilla mientras cuentas.
race-1-done = Necesitas 6 pasos. Ese número es tu distancia.
race-2 = Ahora cuenta los de Rojo, que sale por abajo. ¿Cuántos pasos necesita?
race-2-tip = Rojo rodea la punta derecha de su muro. No olvides el paso de salir del tablero.
race-2-done = Rojo necesita 4 pasos, y tú, 6, así que va delante. Si solo corres, pierdes.
race-3 = Cuenta los dos caminos. Te toca a ti, y nadie tiene muros. ¿Quién gana la carrera?
race-3-tip = Si las cuentas son iguales, piensa en quién da el primer paso.
race-3-done = Son 5 pasos para cada uno, y el empate lo gana quien tiene el turno. ¿Vas delante? Corre. ¿Detrás? Necesitas un muro.
race-4 = Cuenta primero. ¿Basta con correr, o necesitas tu muro? Luego, gana.
race-4-tip = Tú necesitas 5 pasos, y Rojo, 4. Cierra el hueco al que se dirige.
race-4-done = Cuenta antes de cada jugada y siempre sabrás si toca correr o construir.

## Strong walls

lesson-strong = Muros fuertes
lesson-strong-about = Estorba al rival sin estorbarte tú
strong-1 = Los mejores muros hacen retroceder a una ficha. Busca uno que le cueste 4 pasos a Rojo. Sostén un muro sobre una ranura para ver qué haría.
strong-1-tip = Pon el muro en vertical sobre el largo, a la derecha de Rojo.
strong-1-done = Rojo tiene que volver a subir para pasar. Un muro vertical suele doler más que uno horizontal.
strong-2 = Cuidado: Rojo busca el mismo hueco que tú. Haz que pierda 3 pasos sin alargar tu propio camino.
strong-2-tip = Deja el hueco abierto para ti. Solo aparta a Rojo de él.
strong-2-done = Antes de poner un muro, cuenta lo que le cuesta a Rojo, y luego lo que te cuesta a ti.
strong-3 = Tú necesitas 7 pasos, y Rojo, 5. Solo un muro gana. Encuéntralo, y luego corre.
strong-3-tip = Cerrar el hueco te perjudica más que a Rojo. Pon un muro vertical entre Rojo y el hueco.
strong-3-done = Un solo muro bien puesto ha valido toda la partida.

## Saving walls

lesson-saving = Guardar los muros
lesson-saving-about = El mismo muro, en mejor momento
saving-1 = Los muros no vuelven, así que no gastes uno sin necesidad. Tú necesitas 4 pasos, y Rojo, 6. Guarda tu muro y avanza.
saving-1-tip = Vas delante, así que basta con dar un paso al frente.
saving-1-done = Un muro en tu reserva aún puede ir a cualquier sitio. Uno en el tablero, no.
saving-2 = Rojo se ha metido en un pasillo, y podrías cerrarle el final. Pero vas muy por detrás. ¿Es el momento? Haz una jugada ganadora.
saving-2-tip = Cuanto más se meta Rojo, más tendrá que desandar. Da un paso y espera.
saving-2-done = ¡Paciencia! Cerrarlo ahora solo le costaría 4 pasos a Rojo, y son pocos. Deja que siga.
saving-3 = Rojo ha bajado hasta el final y está a punto de salir. ¡Ahora!
saving-3-tip = Cierra el pasillo por abajo, justo debajo de Rojo.
saving-3-done = Ese mismo muro le cuesta ahora 10 pasos a Rojo. La espera lo ha hecho fuerte.
saving-4 = Ahora, sin ayuda. Corre mientras puedas, pon tu muro en el momento justo y gana.
saving-4-tip = Avanza hasta que Rojo esté al fondo del pasillo. Ciérralo antes de que salga.
saving-4-done = Quien aún tiene un muro al final manda en la partida.

## A wall behind you

lesson-behind = Un muro a tu espalda
lesson-behind-about = Que nadie te haga volver atrás
behind-1 = Esta vez has entrado tú en un pasillo. Estabas a 3 pasos de ganar, y Rojo te cerró la puerta. ¿Cuántos pasos necesitas ahora?
behind-1-tip = Vuelve a bajar, rodea el pasillo por abajo y sube otra vez hasta arriba.
behind-1-done = ¡De 3 pasos a 11! Volvamos atrás en el tiempo para evitarlo.
behind-2 = Rojo va a poner el muro marcado. Pero ningún muro puede encerrar a un jugador. Pon el tuyo de modo que la puerta de delante sea tu única salida.
behind-2-tip = Cierra el pasillo detrás de tu propia ficha.
behind-2-done = Ahora el muro de Rojo te encerraría, así que no se permite. ¡Y tú no pensabas volver atrás!
behind-3 = Ya casi llegas, pero Rojo también tiene un muro. Primero ponte a salvo, y luego gana.
behind-3-tip = Rojo podría cerrar el pasillo por arriba. Ciérralo antes a tu espalda.
behind-3-done = Tu muro te ha protegido y ha mandado a Rojo por el camino largo. Los mejores muros hacen dos cosas a la vez.

## Keeping one route

lesson-route = Un solo camino
lesson-route-about = Cierra tu propio camino largo
route-1 = Tienes un camino corto a la derecha y uno largo a la izquierda. El muro marcado de Rojo cerraría el corto. ¡Cierra antes el largo!
route-1-tip = El camino largo sube por el carril estrecho del borde izquierdo. Tapa su entrada.
route-1-done = Ahora solo tienes un camino, y nadie puede cerrarlo. Un único camino corto es más seguro que dos caminos.
route-2 = Mira qué se siente desde el otro lado. Rojo ha cerrado su camino largo. Intenta cerrar el hueco al que se dirige.
route-2-tip = El hueco está en la punta derecha del muro largo, más abajo que Rojo.
route-2-done = ¡Rechazado! Si tu rival tiene dos caminos, cierra el corto antes de que cierre el largo.
route-3 = Vas delante, pero Rojo tiene un muro y tú tienes dos caminos. Encuentra el largo, ocúpate de él y gana.
route-3-tip = El camino largo sube por el carril del borde derecho. Cierra ese carril por abajo.
route-3-done = Ese muro estaba lejos de tu ficha, y aun así ganó la partida. Mira todo el tablero.

## Taking the groove

lesson-groove = Ocupar la ranura
lesson-groove-about = Deja sin sitio su mejor muro
groove-1 = A Rojo le encantaría poner el muro marcado. Pero los muros no pueden cruzarse. Quítale el sitio con uno tuyo.
groove-1-tip = Pon un muro vertical por el centro del marcado.
groove-1-done = El muro de Rojo ya no cabe, y tú puedes pasar recto junto al tuyo.
groove-2 = Aquí no hay sitio para cruzar el muro marcado. Pero los muros tampoco pueden solaparse. Impídelo sin cerrarte el paso.
groove-2-tip = Pon tu muro en la misma ranura, una casilla más a la izquierda.
groove-2-done = La mitad del sitio está ocupada, y con eso basta.
groove-3 = Esta vez no hay nada marcado. ¿Qué muro de Rojo te haría más daño? Impídelo y gana.
groove-3-tip = Rojo quiere cerrar el hueco de arriba a la izquierda. Pon un muro vertical en mitad de ese hueco.
groove-3-done = Antes de cada jugada, pregúntate: si yo fuera mi rival, ¿dónde pondría un muro?

## Using their token

lesson-token = La ficha rival
lesson-token-about = Aprovecha los saltos y no regales ninguno
token-1 = ¡Rojo también puede saltarte! Da un paso por un camino lo más corto posible, sin regalarle un salto.
token-1-tip = Tarde o temprano tendrás que rodear la punta izquierda del muro de arriba. Da ahora ese paso de lado.
token-1-done = Quien se pone junto a la otra ficha regala el salto. Guardar pasos de lado te permite esperar.
token-2 = Vas un paso por detrás, así que necesitas un salto. Tiende una trampa: ponte donde el próximo paso de Rojo lo deje a tu lado.
token-2-tip = Rojo baja en línea recta. Ponte al lado de la casilla a la que quiere ir.
token-2-done = Si Rojo sigue, lo saltas doblando la esquina. Si se aparta, pierde tiempo.
token-3 = Tú necesitas 6 pasos, Rojo necesita 5 y no quedan muros. Deja que su ficha te lleve a la victoria.
token-3-tip = Sube un paso, espera a que Rojo se ponga a tu lado y salta a la casilla que tiene encima.
token-3-done = La otra ficha es más que un obstáculo. Puede servirte de puente.

## Playing with four

lesson-four = Cuatro jugadores
lesson-four-about = Vigila a todos y frena al primero
four-1 = Con cuatro jugadores, Rojo va a la derecha, Verde hacia abajo y Amarillo a la izquierda. Te toca. Si todos se limitan a correr, ¿quién gana?
four-1-tip = Cuenta los pasos de cada ficha hasta el borde de su color.
four-1-done = Rojo solo necesita 3 pasos. Gasta tus muros en quien va primero: frenar a otro solo le ayuda.
four-2 = Con tantos rivales, los muros escasean. Busca uno que frene a dos a la vez.
four-2-tip = Rojo y Amarillo corren por la misma fila. Pon un muro entre los dos.
four-2-done = ¡Dos por el precio de uno! Aun así, cada muro gasta un turno mientras tres rivales siguen corriendo.
four-3 = Necesitas 3 pasos, pero alguien es más rápido. Averigua quién, frénalo lo suficiente y gana.
four-3-tip = Amarillo solo necesita 2 pasos. Apoya tu muro en el borde para que cueste rodearlo.
four-3-done = Has vencido a tres a la vez y terminado la última lección. ¡Ahora, a los problemas o a una partida de verdad!
