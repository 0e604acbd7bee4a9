### The board during a game, and what it asks.

## Buttons

pass = Pasar
undo = Deshacer
redo = Rehacer
hint = Pista
resign = Rendirse
end-game = Salir
what-now = ¿Y ahora?
result = Resultado
main-menu = Menú principal

## The players' panels

panel-winner = Victoria
panel-resigned = Se rindió
panel-away = Ausente
panel-to-move = Juega

## The move list

moves = Jugadas
timed-out = sin tiempo
log-started = Empezó la partida
log-resigned = { $seat } se rindió
log-undone =
    { $turns ->
        [one] { $turns } turno deshecho
       *[other] { $turns } turnos deshechos
    }
log-seated = { $seat } es ahora { $name }
log-resumed = Se reanudó la partida

## The help box

your-turn = Te toca
name-to-move = Juega { $name }
waiting-for = Esperando a { $name }.
drag-token = Arrastra tu ficha a una casilla vecina.
drag-token-or-wall = Arrastra tu ficha a una casilla vecina, o un muro de tu reserva a una ranura.
drag-in = Arrastra tu ficha a cualquier casilla de tu borde inicial.
drag-in-or-wall = Arrastra tu ficha a una casilla de tu borde inicial, o un muro de tu reserva a una ranura.
drag-out = Saca tu ficha del tablero por el borde de meta para ganar.
stuck-place-wall = Tu ficha no puede moverse. Pon un muro.
stuck-pass = Tu ficha no puede moverse. Elige Pasar.
time-short = Se acaba el tiempo.
hint-thinking = Pensando…
hint-found = El Estratega jugaría { $mv }, que { $effect }.
move-made = Jugada hecha
move-made-help = Va de camino.
undo-awaited = Esperando a que los demás acepten.
typing-move = Tu jugada: { $typed }
typing-help = Intro la juega y Esc la descarta. Escribe e2, e3h, e3v, out o pass.
placing-wall = Poniendo un muro
placing-wall-help = Ponlo en una ranura. El clic derecho, la rueda o R lo giran.
steps-with-wall = Pasos hasta la meta con este muro: { $counts }.
steps-kept = { $seat } { $steps }
steps-changed = { $seat } { $steps } → { $then }
game-over = Fin de la partida
play-stopped = Juego detenido
play-stopped-help = La partida seguirá cuando vuelvan todos.
not-allowed = No se puede
wall-on-the-rim = Un muro va entre las casillas, no junto al marco.
token-off-the-side = La ficha no puede salir del tablero por este lado.
not-your-piece = Eso es de { $owner }, y le toca a { $turn }.
not-your-turn = No es tu turno: juega { $seat }.
not-your-turn-but = No es tu turno: juega { $name }.

keys = Teclas
key-arrows = Flechas
key-enter = Intro
key-control-z = Ctrl+Z
key-steers = Guiar ficha o muro
key-switches = Ficha o muro
key-turns = Girar el muro
key-plays = Jugar
key-types = O escribir la jugada

## Resigning and undoing

resign-question = ¿Rendirse en esta partida?
resign-detail = { $name } se rinde, y su ficha deja el tablero.
play-on = Seguir
undo-question = ¿Permitir deshacer?
undo-detail =
    { $turns ->
        [one] { $name } pide deshacer { $turns } turno.
       *[other] { $name } pide deshacer { $turns } turnos.
    }
undo-allow = Permitir
undo-refuse = Rechazar
undo-declined = No se aceptó deshacer.

## The result

show-logs = Ver jugadas
where-the-review-is = En «Ver jugadas» está la revisión de la partida, con jugadas mejores.
exit-quoridor = Salir de Quoridor
player-left = Un jugador ha dejado la partida.
player-lost-after-game = Se perdió la conexión con un jugador.
rematch-awaited = El anfitrión prepara la siguiente partida…

## A game that has stopped

cannot-go-on = Esta partida no puede seguir
player-lost = Un jugador ha perdido la conexión.
give-seat-to = Dar puesto a
seat-given = El anfitrión ha dado el puesto de { $seat } a { $name }.
see-the-board = Ver el tablero
keep-waiting = Seguir esperando
