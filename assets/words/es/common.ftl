### Spanish, for both sides of the Atlantic. The player is "tú". Quotation marks are « ».
### A no-break space stands before units and in large numbers.
###
### token ficha · wall muro · space casilla · groove ranura · board tablero · inventory reserva
### home edge borde inicial · goal edge borde de meta · goal meta · row fila
### route camino · step paso · move jugada · turn turno · round ronda · game partida
### draw tablas · resign rendirse · undo deshacer · hint pista · handicap hándicap
### game clock reloj · turn clock límite por turno · premove prejugada · rematch revancha
### seat puesto · host anfitrión · guest invitado · lobby sala · relay repetidor · machine equipo
### save partida guardada · record planilla · tag etiqueta · log registro · entry entrada
### engine motor · study estudio · review revisión · variation variante
### inaccuracy, mistake, blunder imprecisión, error, error grave
### lesson lección · puzzle problema · rating puntuación · Edge is a name, and stays.

### Words that many screens use, and the forms of numbers, dates and lists.
### In every file, a $reason is a whole sentence from another message.

language-name = Español
quoridor = Quoridor
motto = Cruza primero. Ciérrales el paso.
new-game = Nueva partida
continue = Continuar
join-game = Unirse
set-up-position = Crear una posición
how-to-play = Cómo jugar
options = Opciones

ok = Aceptar
cancel = Cancelar
back = Volver
copy = Copiar
save = Guardar
name = Nombre
password = Contraseña

## Forms

number-range = De { $least } a { $most }
percent = { $number } %
seconds = { $whole },{ $tenths } s
time-of-day = { $hour }:{ $minute }
date-and-time =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }, { $time }
versus = { $first } vs. { $next }
list = { $first }, { $next }
turn-count =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
wall-count =
    { $walls ->
        [one] { $walls } muro
       *[other] { $walls } muros
    }

## The built-in AIs

runner = Corredor
explorer = Explorador
strategist = Estratega
ai-at-level = { $ai } (nivel { $level })
