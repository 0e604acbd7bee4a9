### What the app, a host, a game's log or an outside engine refuses.

## Commands that cannot be carried out

no-table = No hay partida ni sala.
host-only = Solo el anfitrión puede hacer eso.
guest-only = Solo un invitado puede hacer eso.
player-gone = Ese jugador ya no está conectado.
nothing-to-undo = Ahora no tienes ninguna jugada que deshacer.
undo-already-asked = En este turno ya se pidió deshacer.
nothing-to-redo = No hay nada que rehacer.
no-undo-to-answer = Nadie espera tu permiso para deshacer.
denied-no-game = No hay ninguna partida en juego.
denied-stopped = El juego está detenido hasta que vuelvan todos.
denied-not-own-seat = { $seat } no juega en este equipo.
denied-seat-taken = Durante la partida solo se puede ceder el puesto de un jugador ausente.
denied-crowded = El registro de esta partida está casi lleno y solo admite jugadas.
denied-take-over = Solo un jugador con puesto que haya perdido a su anfitrión puede relevarlo.
denied-no-other-host = No se conoce otro anfitrión de esta partida.
table-not-restored = No se puede restaurar la mesa de esta partida ({ $cause }). Queda cerrada a la red y sin contraseña hasta que vuelvas a configurarla.
denied-not-in-lobby = Eso solo se puede hacer en la sala de una partida nueva.
cannot-be-recorded = Eso no se puede registrar. { $reason }
move-refused = Se rechaza la jugada { $mv }. { $reason }
position-refused = Se rechaza la posición inicial. { $reason }

## Entries of a game's log

fault-unreadable = Hay una jugada ilegible.
fault-replayed = Una jugada se firmó para otra partida u otro turno.
fault-forged = Una jugada de { $seat } no lleva la firma de { $seat }.
fault-out-of-turn = Una jugada de { $seat } está fuera de turno.
fault-no-such-seat = Hay una entrada de { $seat }, que no tiene puesto en esta partida.
fault-seat-count = La lista de jugadores no encaja con los ajustes.
fault-early-time-out = Se dio un turno por agotado antes de tiempo.
fault-no-consent = { $seat } no aceptó deshacer.
fault-nothing-to-undo = Se intenta deshacer hasta un turno que no se ha jugado.
fault-wrong-kind = Hay una entrada de un tipo que no puede ir aquí.
fault-wrong-epoch = Una entrada pertenece a otra sesión de la partida.
fault-log-full = El registro de la partida supera su límite de 16 000 entradas y 5,5 MB.
fault-two-faced = Se firmaron dos entradas distintas para el mismo punto de la partida.
entry-unreadable = La entrada es ilegible.
entry-misplaced = La entrada no sigue a la anterior.
entry-bad-signature = La firma del anfitrión es incorrecta.

## Outside engines. A $detail is the engine's own words, and a $cause the system's.

seat-cannot-play = { $seat } no puede jugar. { $reason }
engine-bad-command = El comando del motor está vacío o tiene comillas sin cerrar.
engine-cannot-start = No se puede iniciar el motor «{ $program }»: { $cause }.
engine-no-python = Python no está instalado o no está en el PATH
engine-line-ending = su primera línea tiene un fin de línea de Windows; guárdalo con fines de línea LF
engine-no-interpreter = el programa que indica su primera línea no está instalado
engine-source-code = es código fuente; compílalo e indica el programa resultante
engine-needs-command = no se ejecuta por sí solo; indica el comando completo, «{ $command }»
engine-text-file = es un archivo de texto, no un programa ni un archivo .py
engine-not-executable = no está marcado como programa; si lo es, ejecuta chmod +x "{ $name }"

engine-crashed = El motor se cerró por un fallo.
engine-crashed-saying = El motor se cerró por un fallo, diciendo «{ $words }».
engine-hung = El motor se colgó: no llegó ningún «{ $word }» en { $time }.
engine-overran = El motor se pasó de tiempo: respondió al cabo de { $time }.
engine-flooded = El motor saturó su salida.
engine-illegal = El motor hizo una jugada no válida, { $mv }. { $reason }
engine-not-a-move = El motor hizo una jugada no válida. { $reason }
engine-refused = El motor rechazó la partida: escribió «{ $detail }».
engine-not-for-qtp = Los motores QTP solo juegan al Clásico para dos, desde el inicio y en un tablero de tamaño impar.
engine-stopped = Se detuvo el motor antes de que respondiera.
