### Game clocks, handicaps, premoves, offers, pauses and rematches.

## Settings and results

settings-with-wall-handicap = { $rules } { $size }x{ $size }, { $players } jugadores, { $walls } muros
settings-with-time = { $settings }, reloj { $time }
agreement-title = Tablas de común acuerdo
agreement = Tablas de común acuerdo.
won-by-flag = Se agotó el tiempo de { $names }.
log-out-of-time = { $seat } agotó su tiempo
log-draw-agreed = Se acordaron tablas

## New Game

game-clock = Reloj
no-game-clock = Sin reloj
bank-minutes = { $minutes } min
bank-seconds = { $seconds } s
bank-and-increment = { $bank } + { $seconds } s/jugada
other-time = Otro tiempo…
time-by-seat = Cada uno el suyo
game-clock-title = Reloj de partida
about-game-clock = Cada jugador tiene de 15 segundos a 3 horas para toda la partida, y cada jugada le suma tiempo. Quien lo agota, pierde.
heading-walls = Muros
heading-minutes = Minutos
heading-seconds = Segundos
heading-increment = Seg. por jugada
handicaps-off = Hándicaps…
handicaps-on = Hándicaps ✓
handicaps-title = Hándicaps
about-handicaps = Dale menos muros o menos tiempo al jugador más fuerte.
no-handicaps = Igual para todos

## Beside the board

panel-no-time = Agotado
panel-wins = ganó { $wins }
premove-waits = Prejugada: { $mv }
premove-help = Se juega al empezar tu turno, si sigue siendo válida. Esc o un clic derecho la cancela.
pause = Pausa
paused = En pausa
paused-help = Los relojes están parados. Elige Seguir cuando quieras.
paused-watching = Elige Paso para ver una jugada, o Seguir.
paused-by-others = La partida seguirá cuando sus jugadores estén listos.
step = Paso
about-step = Hacer una jugada y pausar
speed-instant = Al instante
speed-per-move = { $time }/jugada

## Offers

offer-draw = Tablas
about-offer-draw = Ofrecer tablas
draw-question = ¿Ofrecer tablas?
draw-detail = Una IA las acepta salvo que lleve clara ventaja, y entonces la partida termina.
confirm-draw = Ofrecer tablas
accept-draw = Aceptar
accept-pause = Aceptar
decline = Rechazar
rematch = Revancha
draw-offered =
    { $count ->
        [one] { $names } ofrece tablas.
       *[other] { $names } ofrecen tablas.
    }
pause-asked =
    { $count ->
        [one] { $names } pide una pausa.
       *[other] { $names } piden una pausa.
    }
play-on-asked =
    { $count ->
        [one] { $names } quiere seguir.
       *[other] { $names } quieren seguir.
    }
rematch-asked =
    { $count ->
        [one] { $names } pide la revancha.
       *[other] { $names } piden la revancha.
    }
offer-put-to = { $news } ¿Qué dice { $name }?
offer-awaits = { $news } Esperando a { $names }.
score-wins =
    { $wins ->
        [one] { $name }: { $wins } victoria
       *[other] { $name }: { $wins } victorias
    }
score-draws = { $draws } en tablas

## Notices

draw-declined = Se rechazaron las tablas.
pause-declined = Se rechazó la pausa.
draw-offer-lapsed = La partida ha seguido, así que tu oferta de tablas ya no vale.
premove-dropped = Tu prejugada { $mv } se descarta. { $reason }
out-of-time = { $name } ha agotado su tiempo y queda fuera de la partida.
ai-plays-on = { $name } espera ganar y rechaza las tablas.
clock-doubted = Según la hora de este equipo, el reloj ha favorecido al anfitrión en { $seconds } s. Puede deberse a una conexión lenta o a un equipo atascado, pero también a un anfitrión tramposo.
engine-out-of-time = El motor agotó su tiempo.

## Refusals

feature-clock = el reloj de partida
feature-handicap = los hándicaps
feature-offers = las ofertas de tablas, las pausas y las revanchas
player-outdated = { $name } tiene una versión de Quoridor demasiado antigua para las ofertas de tablas, las pausas y las revanchas.
denied-paused = La partida está en pausa.
denied-out-of-place = Eso no se puede pedir ahora.
denied-declined = Ya se rechazó. Vuelve a pedirlo tras la próxima jugada.
denied-no-say = Solo pueden pedirlo quienes juegan esta partida.
denied-not-watching = Eso es para partidas en las que solo juegan IA.
fault-late-move = Llegó una jugada cuando { $seat } ya no tenía tiempo.
fault-overcharged = A un jugador se le descontó más tiempo del que ha pasado.
fault-no-draw-consent = { $seat } no aceptó las tablas.
fault-undo-past-flag = Deshacer no devuelve tiempo, así que no se puede volver a antes de que { $seat } agotara el suyo.
