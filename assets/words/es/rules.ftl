### Seats, settings, results, and what the rules refuse.

blue = Azul
red = Rojo
green = Verde
yellow = Amarillo
edge = Edge
classic = Clásico
settings =
    { $rules } { $size }x{ $size }, { $players } jugadores, { $walls ->
        [one] { $walls } muro cada uno
       *[other] { $walls } muros cada uno
    }
settings-with-clock = { $settings }, { $seconds } s por turno

## Results, as headings and as sentences

won-title = { $name } ha ganado la partida
won = { $name } ha ganado la partida.
won-by-resignation = Rendición de { $names }.
won-on-time = Se agotó el tiempo de { $names } tres turnos seguidos.
won-as-last = Los demás se rindieron o agotaron su tiempo.
result-and-reason = { $result } { $reason }
repetition-title = Tablas: tres veces la misma posición
repetition = Tablas: se dio tres veces la misma posición.
turn-limit-title = Tablas: la partida llegó a 4000 turnos
turn-limit = Tablas: la partida llegó a 4000 turnos.

## Illegal moves

illegal-game-over = La partida ha terminado.
illegal-not-playing = { $seat } no está en la partida.
illegal-off-the-board = La casilla { $space } no está en este tablero.
illegal-already-there = La ficha ya está en { $space }.
illegal-occupied = En { $space } está la ficha de { $seat }.
illegal-wall-in-the-way = El muro { $wall } cierra el paso.
illegal-out-of-reach = La casilla { $space } queda lejos: una ficha avanza una casilla al norte, sur, este u oeste, o salta una ficha vecina.
illegal-must-jump-straight = El salto recto a { $space } está libre, así que la ficha no puede saltar de lado.
illegal-must-enter-at-home =
    La ficha entra por su borde inicial, al { $edge ->
        [north] norte
        [east] este
        [west] oeste
       *[south] sur
    }.
illegal-dead-end = Los muros aíslan { $space } de la meta, así que la ficha no puede entrar por ahí.
illegal-not-at-goal =
    La ficha solo sale por su borde de meta, al { $edge ->
        [north] norte
        [east] este
        [west] oeste
       *[south] sur
    }, con un paso o un salto.
illegal-no-leaving = En el Clásico la ficha no sale del tablero: se gana al llegar a la última fila.
illegal-no-walls-left = A { $seat } no le quedan muros.
illegal-wall-off-the-board = El muro { $wall } se saldría del tablero: un muro abarca dos casillas, en una ranura interior.
illegal-overlaps = Se solaparía con el muro { $wall }.
illegal-crosses = Se cruzaría con el muro { $wall }.
illegal-seals-off = Dejaría a { $seat } sin camino a la meta.
illegal-must-move = En esta partida solo se puede pasar cuando no hay otra jugada válida.
wall-overlaps = No puede ir un muro en { $wall }: se solaparía con el muro { $other }.
wall-crosses = No puede ir un muro en { $wall }: se cruzaría con el muro { $other }.
wall-seals-off = No puede ir un muro en { $wall }: dejaría a { $seat } sin camino a la meta.
not-a-move = «{ $word }» no es una jugada: escribe una casilla (e2), un muro (e3h o e3v), out o pass.
move-out-of-range = «{ $word }» queda fuera del tablero.

## Settings that are refused. The words that a record may hold stay in English.

bad-size = «{ $found }» no es un tamaño de tablero de 6 a 12.
bad-players = «{ $found }» no es un número de jugadores de 2 a 4.
bad-walls = «{ $found }» no es un número de muros de 0 a 144.
bad-clock = «{ $found }» no es un límite por turno: off, o de 5 a 600 segundos.
bad-repetition = «{ $found }» no es un ajuste de repetición: on u off.
bad-rule-set = «{ $found }» no es un reglamento: edge o classic.
bad-passing = «{ $found }» no es una regla para pasar: free o stuck.
bad-colour = «{ $found }» no es un color: blue, red, green o yellow.
bad-value = «{ $found }» no puede ir aquí.
bad-first = { $seat } no puede empezar: una partida para { $players } no tiene el puesto de { $seat }.
unknown-setting = No hay ningún ajuste llamado «{ $word }».

## Positions that are refused

position-parts = Una posición tiene cinco partes separadas por / (muros horizontales, muros verticales, fichas, muros restantes, jugador en turno), no { $parts }.
position-bad-wall-place = «{ $found }» no es el lugar de un muro, como d4.
position-bad-space = «{ $found }» no es una casilla de este tablero.
position-waiting-in-classic = «{ $found }» no es una casilla: en el Clásico todas las fichas están en el tablero.
position-bad-mover = «{ $found }» no es el número de ningún jugador.
position-token-count =
    { $found ->
        [one] La posición indica { $found } ficha para { $players } jugadores.
       *[other] La posición indica { $found } fichas para { $players } jugadores.
    }
position-inventory-count =
    { $found ->
        [one] La posición indica { $found } reserva de muros para { $players } jugadores.
       *[other] La posición indica { $found } reservas de muros para { $players } jugadores.
    }
position-bad-wall = El muro { $wall } no puede estar ahí. { $reason }
position-shared-space = Hay dos fichas en { $space }.
position-no-route = { $seat } no tiene camino a la meta.
position-already-won = { $seat } ya ha ganado en esta posición.
position-mover-resigned = Le toca a { $seat }, pero se ha rendido.
