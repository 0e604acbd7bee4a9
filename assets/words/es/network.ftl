### Connections, hosts and guests. A $cause is the system's own words.

## Addresses

address-empty = La dirección está vacía. Escribe una como 192.168.1.20:7419.
address-bad-port = «{ $found }» no es un puerto: un puerto es un número hasta 65535.
address-bad-host = «{ $found }» no es una dirección IP ni un nombre de equipo. Escribe una dirección como 192.168.1.20:7419.
address-bad-multiaddr = «{ $found }» no es una multiaddr completa. Cópiala entera, como /ip4/192.168.1.20/tcp/7419.
address-not-an-ip = «{ $found }» no es una dirección IP. Escribe la pública de tu casa, como 203.0.113.9.
address-not-public = { $found } es una dirección de red local. Escribe la pública, que está en la página de estado de tu router.
invitation-mistyped = Esa invitación está mal escrita o incompleta. Vuelve a copiarla entera.
unknown-machine = No se encontró ningún equipo llamado «{ $name }». Revisa el nombre o usa su dirección IP.

## Reaching a host

cannot-reach = No se puede conectar con { $address }. { $reason }
cannot-reach-relay = No se puede conectar con el repetidor { $address }. { $reason }
dial-nothing-listening = Allí no hay nada a la escucha. Comprueba la dirección y el puerto, y que el anfitrión haya abierto la partida a la red.
dial-no-route = No hay ruta hasta allí. Comprueba la dirección y tu red.
dial-no-answer = No responde. Comprueba la dirección y el cortafuegos del anfitrión; desde otra casa, pide una invitación.
dial-not-quoridor = No es un anfitrión de Quoridor. Comprueba la dirección y el puerto.
dial-another-host = Ahora hay otro anfitrión allí. Vuelve a pedir la dirección, o quítale la parte /p2p/.
dial-own-address = Esa es la dirección de este mismo programa.
dial-host-not-at-relay = El anfitrión no está en ese repetidor. Pide otra invitación.
dial-relay-full = El repetidor está lleno. Inténtalo más tarde.
dial-home-address = No responde, y una dirección así solo sirve dentro de una misma casa. Si el anfitrión está en otra, pide una invitación; si no, comprueba la dirección y su cortafuegos.
dial-no-ipv6 = Es una dirección IPv6, y esta red no tiene IPv6. Sé tú el anfitrión, o usa un repetidor.
dial-invitation-needed = Desde fuera de su red, a esa partida solo se entra con invitación. Pídesela al anfitrión.
dial-invitation-refused = La invitación no es para la partida que hay allí ahora. Pide otra.
dial-invitation-unanswered = Nadie responde a la invitación. Comprueba que la partida del anfitrión siga abierta y que su cortafuegos deje pasar a Quoridor.
dial-other = El sistema dice: { $cause }.
not-a-host = Algo respondió en { $address }, pero no aloja una partida de Quoridor. Comprueba la dirección y el puerto.
connected-directly = Ahora la conexión es directa, sin el repetidor.
host-moved = Se volvió a encontrar al anfitrión, en { $address }.

## Listening, the LAN and relays

network-cannot-start = No se puede iniciar la red: { $cause }.
listen-port-in-use = No se puede escuchar en { $address }: el puerto está en uso. Elige otro, o 0 para cualquiera libre.
listen-not-this-machine = No se puede escuchar en { $address }: este equipo no tiene esa dirección.
listen-failed = No se puede escuchar en { $address }: { $cause }.
other-port = El puerto { $wanted } está en uso, así que se usa el { $used }.
tcp-only = QUIC no pudo iniciarse, así que solo se usa TCP.
cannot-announce = La partida no se puede anunciar en la red local ({ $cause }), pero su dirección funciona.
cannot-search-lan = No se puede buscar en la red local ({ $cause }). Aún puedes unirte con la dirección.
relay-unreachable = El repetidor no responde. { $reason }
relay-lost = Se perdió el repetidor. Reintentando.
not-a-relay = Esa dirección no dio ninguna invitación. Comprueba que allí haya un repetidor.
relay-full = El repetidor está lleno. Reintentando.
relay-has-no-list = Ese repetidor no lleva una lista de partidas. Necesita una versión más reciente.

## A host sends a guest away

refused-password-needed = Esta partida tiene contraseña. Pídesela al anfitrión.
refused-wrong-password = Esa no es la contraseña de esta partida.
refused-full = Esta partida está completa.
refused-no-spectators = El anfitrión no permite espectadores.
refused-removed = El anfitrión te ha expulsado de la partida.
refused-same-key = Otra copia del juego se ha unido con tu identidad.
refused-bad-key = El anfitrión no pudo comprobar la clave de este jugador.
refused-flooding = El anfitrión cortó la conexión tras demasiados mensajes erróneos o innecesarios.
refused-version = El anfitrión tiene otra versión de Quoridor. Usa la misma en ambos equipos.

## Versions

other-protocol = El anfitrión usa la versión { $version } del protocolo de Quoridor, y este programa no. Usa la misma versión en ambos equipos.
needs-newer-version = Esta partida necesita una versión más reciente de Quoridor.
guest-lacks = { $name } no puede unirse: su versión de Quoridor es demasiado antigua para { $feature }. Juega sin eso, o pídele que la actualice.
host-lacks = La versión de Quoridor del anfitrión es demasiado antigua para { $feature }.
feature-rename = los cambios de nombre
feature-unknown = un ajuste más reciente

## Peers that misbehave or disagree

guest-only-watches = { $name } ha entrado y solo puede mirar: no quedan puestos.
seat-given-back = { $name } ha vuelto y recupera su puesto.
new-host = { $name } pasa a ser el anfitrión.
guest-cut-off = { $name } envió demasiados mensajes erróneos y se le cortó la conexión.
guest-diverged = { $name } tiene una versión de esta partida que siguió de otra forma. Si empiezas aquí, se conservan las dos; para seguir la suya, deja que la aloje { $name }.
followed-other-version = La partida del anfitrión y la tuya se separaron tras el turno { $turn }. Ahora sigues la del anfitrión; la tuya queda entre tus partidas guardadas.
players-disagree = Otro jugador tiene una versión distinta de esta partida. Puede que el anfitrión no diga lo mismo a todos.
host-cheated = La partida se ha detenido: el anfitrión firmó algo que va contra las reglas. { $reason } Se puede guardar hasta ese punto.
host-flooded = La partida se ha detenido: el anfitrión envió demasiados mensajes erróneos o innecesarios.
