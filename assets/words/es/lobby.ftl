### New Game, a guest's lobby, and Join Game.

continue-a-game = Continuar una partida
lobby = Sala
game-of = Partida de { $name }
leave = Salir
start-game = Empezar

## Whom you are playing

whom-are-you-playing = ¿Contra quién?
against-computer = La máquina
against-people-here = Gente en este equipo
against-friends = Amigos en red

## One line each

about-edge = Entra al tablero por tu borde y sal antes que nadie por el opuesto.
about-classic = El juego de mesa: parte de tu fila y llega antes que nadie a la opuesta.
about-runner = El Corredor toma el camino más corto y te pone muros si va detrás.
about-explorer = El Explorador prueba muchas partidas y elige lo que más gana.
about-strategist = El Estratega planea a largo plazo y es el más fuerte de los tres.
about-levels = El nivel 1 o el 2 es ideal para empezar. El nivel 10 no perdona nada.

## Who plays, and who only watches

you-play = Ya estás dentro, y juegas con { $seat }.
you-play-on = Sigues jugando con { $seat }. La partida continuará cuando se ocupen todos los puestos.
you-have-no-seat = No quedan puestos, así que solo mirarás, salvo que el anfitrión te dé uno.
you-watch = Estás aquí para mirar.
only-watching = Solo estás mirando. Esperando a { $name }.
has-no-seat = { $name } no tiene puesto.
guest-left-out = Un invitado no tiene puesto
guest-left-out-detail = { $name } viene a jugar, pero no quedan puestos. Para hacerle sitio, cancela y elige más jugadores.
guest-left-out-offer = { $name } viene a jugar, y puede ocupar el puesto de { $seat } en lugar de { $holder }. O cancela y elige más jugadores.
give-the-seat = Darle el puesto
let-them-watch = Dejar que mire
your-name = Tu nombre
rename = Renombrar

## Why play has not started

seat-vacant = { $seat } aún no tiene jugador.
waiting-for-player = Esperando a { $name }, que juega con { $seat }.
comparing-saves = Comparando partidas guardadas con { $name }.
already-started = La partida ha empezado.
lobby-waiting = Esperando a que el anfitrión empiece la partida.
lobby-catching-up = Poniéndose al día con la partida…
lobby-host-lost = Se perdió la conexión con el anfitrión. Reintentando… Si empieza de cero, pide otra invitación.
lobby-closed = El anfitrión ha cerrado la sala.

## Settings

rules = Reglas
board-size = Tablero
players = Jugadores
walls-each = Muros c/u
first-player = Empieza
first-random = Al azar
turn-clock = Límite/turno
turn-seconds = Seg. por turno
clock-off = No
passing = Pasar
passing-free = Siempre
passing-stuck = Sin jugada
draw-on-repetition = Tablas por repetición
from-set-position = Desde una posición creada: { $settings }
use-usual-start = Usar el inicio normal

## Seats

human = Persona
remote-or-ai = Red/IA
level = Nivel
active-player = Quién juega
built-in = { $ai } (integrado)
choose-player = Elige un jugador…
wait-for-guest = Esperar a que alguien se conecte
engine-from-file = Un motor desde un archivo…
engine-starting = Iniciando el motor…
seat-awaits = Esperando a { $name }…
seat-awaits-anyone = Esperando a que alguien se una…
seat-free = Libre
seat-is-yours = tú
seat-not-here = aún no está

## Letting others in

network = Red
open-to-network = Abrir a la red
closed-to-network = Actívalo para que entren tus amigos. Por ahora solo pueden conectarse programas de este equipo, en:
how-friends-join = Tus amigos de esta red eligen Unirse y luego «{ $game }». O escriben:
password-and-more = Contraseña y más…
admission-title = Contraseña y más
copied-address = Dirección copiada.
game-name = Nombre
no-password = Ninguna
guests-need-password = Los invitados necesitan la contraseña.
allow-spectators = Permitir espectadores
allow-hints = Permitir pistas

## Guests and chat

guests = Invitados
guests-counted = Invitados ({ $guests })
no-guests = Aún no se ha conectado nadie.
guest-watching = mirando
guest-unseated = sin puesto
remove = Expulsar
chat =
    { $unread ->
        [0] Chat
       *[other] Chat ({ $unread })
    }
chat-speaker = { $name }:{ " " }
chat-unsent = Pendiente de envío: { $line }
chat-hint = Di algo
send = Enviar

## Join Game

found-games = Partidas disponibles
no-found-games = Aún no hay. Una partida de tu red aparece aquí en cuanto su anfitrión elige Nueva partida y luego Amigos en red.
found-in-play = En juego
found-resuming = Esperando a que vuelvan sus jugadores
found-at-relay = en el repetidor
found-free-seats =
    { $seats ->
        [0] Sin puestos libres
        [one] { $seats } puesto libre
       *[other] { $seats } puestos libres
    }
found-has-password = contraseña
found-on-this-machine = en este equipo
about-you = Tú
only-watch = Solo mirar
join-by-address = ¿No está en la lista?
join-by-address-note = Pega la invitación que te envió tu amigo, o escribe la dirección que muestra su pantalla.
join-hint = Invitación o dirección
join = Unirse
connecting = Conectando…
look-at-relay = Ver un repetidor…
show-games = Ver partidas
change-relay = Otro repetidor
relay-no-list-yet = El repetidor aún no ha respondido.
relay-lists =
    { $games ->
        [0] El repetidor no anuncia partidas ahora mismo.
        [one] El repetidor anuncia { $games } partida.
       *[other] El repetidor anuncia { $games } partidas.
    }

## Inviting someone from another home

invite-from-another-home = Invitar por Internet
invite-asking = Pidiendo a tu router que deje entrar a un amigo. Tarda unos segundos…
invite-ready = Envía esta invitación a tu amigo para que la pegue en Unirse.
invite-ready-note = Deja entrar a cualquiera que la tenga, mientras seas el anfitrión de esta partida.
invite-ipv6 = También puedes probar esta invitación. Funciona si tu amigo tiene IPv6 y tu router lo deja pasar.
invitation-for-another-home = La invitación para un amigo por Internet:
invitation-through-relay = La invitación a través del repetidor:
copied-invitation = Invitación copiada.
no-invitation-yet = Tu router no ha dado ninguna invitación. «Invitar por Internet» muestra otras soluciones.
withdraw-invitation = Retirar la invitación
stop-asking-router = Dejar de pedirlo
router-refuses = Tu router se niega a dejar entrar a un amigo. Hay tres soluciones:
router-not-found = Tu router no responde, así que no se le puede pedir que deje entrar a un amigo. Hay tres soluciones:
router-behind-another = Tu router está detrás de otro, a menudo el de tu proveedor, y un amigo no puede llegar a él. Hay dos soluciones:
detour-friend-hosts = Que invite tu amigo
detour-forward-port = Abrir un puerto
detour-relay = Usar un repetidor
friend-hosts-note = Es lo más fácil. Tu amigo elige Nueva partida, Amigos en red y luego Invitar por Internet, y te envía la invitación.
go-to-join-game = Ir a Unirse
forward-port-note = En los ajustes de tu router, redirige el puerto TCP { $port } a { $machine }. Luego escribe tu dirección pública, que el router muestra como dirección de Internet o WAN.
this-machine = este equipo
public-address-hint = Tu dirección pública
make-invitation = Crear invitación

## A host's relay

relay = Repetidor
relay-note = Un repetidor es un equipo al que se llega desde ambas casas, como el servidor de un club.
relay-hint = Dirección del repetidor
use-relay = Usar
relay-asking = Consultando el repetidor { $address }…
relay-in-use = El repetidor { $address } está listo. Envía esta invitación a tu amigo:
stop-relay = Parar
list-at-relay = Anunciar la partida a quien conozca el repetidor

## Getting back

interrupted-with-others = { $detail } Al continuar, vuelves con los demás jugadores.
stopped-for-host = El juego y los relojes esperan al anfitrión, y seguirán solos cuando vuelva.
stopped-for-players = El juego y los relojes esperan a { $names }, y seguirán solos cuando vuelvan todos.
host-is-gone = El anfitrión no está
wait-or-carry-on = Puedes esperar aquí a que vuelva el anfitrión. { $offer }
carry-on-as-host = Ser el anfitrión
carry-on-note = O sé tú el anfitrión. Los demás te seguirán, y el anterior aún podrá volver.
resumes-by-itself = La partida sigue sola en cuanto se ocupan todos los puestos. Espera a los demás, o deja que una IA juegue por alguien hasta que vuelva. Quien entre por Internet quizá necesite otra invitación.
resumes-on-start = Los jugadores recuperan su puesto al unirse. Después, elige Empezar.
let-an-ai-play = Que juegue una IA
other-host = { $name } también aloja esta partida, y allí siguió de otra forma. Se conservan las dos versiones.
follow-other-host = Unirse a la suya
