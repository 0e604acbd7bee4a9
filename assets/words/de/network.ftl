### Connections, hosts and guests. A $cause is the system's own words.

## Addresses

address-empty = Die Adresse ist leer. Gib eine wie 192.168.1.20:7419 ein.
address-bad-port = „{ $found }“ ist kein Port: Ein Port ist eine Zahl bis 65535.
address-bad-host = „{ $found }“ ist weder IP-Adresse noch Hostname. Gib eine Adresse wie 192.168.1.20:7419 ein.
address-bad-multiaddr = „{ $found }“ ist keine vollständige Multiaddr. Kopiere sie ganz, etwa /ip4/192.168.1.20/tcp/7419.
address-not-an-ip = „{ $found }“ ist keine IP-Adresse. Gib deine öffentliche ein, etwa 203.0.113.9.
address-not-public = { $found } ist eine Adresse im Heimnetz. Gib die öffentliche von der Statusseite deines Routers ein.
invitation-mistyped = Die Einladung ist vertippt oder unvollständig. Kopiere sie noch einmal ganz.
unknown-machine = Kein Rechner namens „{ $name }“ gefunden. Prüfe die Schreibweise, oder nimm seine IP-Adresse.

## Reaching a host

cannot-reach = { $address } ist nicht erreichbar. { $reason }
cannot-reach-relay = Das Relay { $address } ist nicht erreichbar. { $reason }
dial-nothing-listening = Dort nimmt nichts Verbindungen an. Prüfe Adresse und Port, und ob der Host die Partie fürs Netzwerk geöffnet hat.
dial-no-route = Es gibt keine Route dorthin. Prüfe die Adresse und dein Netzwerk.
dial-no-answer = Es kommt keine Antwort. Prüfe die Adresse und die Firewall des Hosts. Übers Internet brauchst du eine Einladung.
dial-not-quoridor = Das ist kein Quoridor-Host. Prüfe Adresse und Port.
dial-another-host = Dort ist jetzt ein anderer Host. Frag noch einmal nach der Adresse, oder lass ihren /p2p/-Teil weg.
dial-own-address = Das ist die eigene Adresse dieses Programms.
dial-host-not-at-relay = Der Host ist nicht an diesem Relay. Bitte um eine neue Einladung.
dial-relay-full = Das Relay ist voll. Versuch es später noch einmal.
dial-home-address = Es kommt keine Antwort, und so eine Adresse gilt nur im selben Heimnetz. Ist der Host woanders, bitte um eine Einladung. Prüfe sonst die Adresse und seine Firewall.
dial-no-ipv6 = Das ist eine IPv6-Adresse, und dieses Netzwerk hat kein IPv6. Werde selbst Host, oder nutze ein Relay.
dial-invitation-needed = Von außerhalb ihres Heimnetzes ist diese Partie nur mit Einladung zugänglich. Bitte den Host darum.
dial-invitation-refused = Die Einladung gilt nicht für die Partie, die jetzt dort läuft. Bitte um eine neue.
dial-invitation-unanswered = Auf die Einladung antwortet niemand. Prüfe, ob die Partie des Hosts noch offen ist und seine Firewall Quoridor durchlässt.
dial-other = Das System meldet: { $cause }.
not-a-host = Unter { $address } antwortet etwas, aber keine Quoridor-Partie. Prüfe Adresse und Port.
connected-directly = Jetzt direkt verbunden, ohne das Relay.
host-moved = Der Host wurde wiedergefunden, unter { $address }.

## Listening, the LAN and relays

network-cannot-start = Das Netzwerk lässt sich nicht starten: { $cause }.
listen-port-in-use = { $address } lässt sich nicht öffnen: Der Port ist belegt. Wähle einen anderen, oder 0 für einen beliebigen freien.
listen-not-this-machine = { $address } lässt sich nicht öffnen: Dieser Rechner hat die Adresse nicht.
listen-failed = { $address } lässt sich nicht öffnen: { $cause }.
other-port = Port { $wanted } ist belegt, daher wird Port { $used } verwendet.
tcp-only = QUIC ließ sich nicht starten, daher wird nur TCP verwendet.
cannot-announce = Die Partie lässt sich im LAN nicht ankündigen ({ $cause }), aber ihre Adresse funktioniert.
cannot-search-lan = Das LAN lässt sich nicht durchsuchen ({ $cause }). Über die Adresse kannst du weiterhin beitreten.
relay-unreachable = Das Relay antwortet nicht. { $reason }
relay-lost = Die Verbindung zum Relay ist abgerissen. Neuer Versuch läuft.
not-a-relay = Von dieser Adresse kam keine Einladung. Prüfe, ob dort ein Relay läuft.
relay-full = Das Relay ist voll. Neuer Versuch läuft.
relay-has-no-list = Dieses Relay führt keine Partienliste. Es braucht eine neuere Version.

## A host sends a guest away

refused-password-needed = Diese Partie braucht ein Passwort. Frag den Host danach.
refused-wrong-password = Das ist nicht das Passwort dieser Partie.
refused-full = Diese Partie ist voll.
refused-no-spectators = Der Host erlaubt keine Zuschauer.
refused-removed = Der Host hat dich aus der Partie entfernt.
refused-same-key = Ein anderes Quoridor ist mit deiner Identität beigetreten.
refused-bad-key = Der Host konnte den Schlüssel dieses Spielers nicht prüfen.
refused-flooding = Der Host hat die Verbindung nach zu vielen falschen oder unnötigen Nachrichten getrennt.
refused-version = Der Host hat eine andere Quoridor-Version. Verwendet auf beiden Rechnern dieselbe.

## Versions

other-protocol = Der Host spricht Version { $version } des Quoridor-Netzprotokolls, dieses Programm nicht. Verwendet auf beiden Rechnern dieselbe Version.
needs-newer-version = Diese Partie braucht eine neuere Quoridor-Version.
guest-lacks = { $name } kann nicht beitreten: Die Quoridor-Version dort ist zu alt für { $feature }. Spielt ohne, oder bitte um ein Update.
host-lacks = Die Quoridor-Version des Hosts ist zu alt für { $feature }.
feature-rename = Namensänderungen
feature-unknown = eine neuere Einstellung

## Peers that misbehave or disagree

guest-only-watches = { $name } ist dazugekommen und kann nur zuschauen: Alle Plätze sind besetzt.
seat-given-back = { $name } ist zurück und hat den alten Platz wieder.
new-host = { $name } macht als Host weiter.
guest-cut-off = { $name } hat zu viele falsche Nachrichten gesendet und wurde getrennt.
guest-diverged = { $name } hat eine Fassung dieser Partie, die anders weiterging. Startest du hier, bleiben beide erhalten. Um die andere fortzusetzen, lass { $name } Host sein.
followed-other-version = Die Partie des Hosts und deine gingen nach Zug { $turn } verschieden weiter. Du folgst jetzt der des Hosts; deine bleibt bei deinen Spielständen.
players-disagree = Ein anderer Spieler hat eine abweichende Fassung dieser Partie. Vielleicht erzählt der Host euch nicht dasselbe.
host-cheated = Die Partie wurde gestoppt: Der Host hat etwas Regelwidriges signiert. { $reason } Bis dorthin lässt sie sich sichern.
host-flooded = Die Partie wurde gestoppt: Der Host hat zu viele falsche oder unnötige Nachrichten gesendet.
