### Connections, hosts and guests. A $cause is the system's own words.

## Addresses

address-empty = L’adresse est vide. Tapez-en une, comme 192.168.1.20:7419.
address-bad-port = « { $found } » n’est pas un port : un port est un nombre jusqu’à 65535.
address-bad-host = « { $found } » n’est ni une adresse IP ni un nom d’hôte. Tapez une adresse comme 192.168.1.20:7419.
address-bad-multiaddr = « { $found } » n’est pas une multiaddr complète. Copiez-la en entier, comme /ip4/192.168.1.20/tcp/7419.
address-not-an-ip = « { $found } » n’est pas une adresse IP. Tapez votre adresse publique, comme 203.0.113.9.
address-not-public = { $found } est une adresse de réseau local. Tapez l’adresse publique, indiquée sur la page d’état de votre routeur.
invitation-mistyped = Cette invitation est mal saisie ou tronquée. Recopiez-la en entier.
unknown-machine = Aucun ordinateur nommé « { $name } » n’a été trouvé. Vérifiez l’orthographe, ou utilisez son adresse IP.

## Reaching a host

cannot-reach = Impossible de joindre { $address }. { $reason }
cannot-reach-relay = Impossible de joindre le relais { $address }. { $reason }
dial-nothing-listening = Rien n’écoute à cette adresse. Vérifiez l’adresse et le port, et que l’hôte a ouvert la partie au réseau.
dial-no-route = Aucune route n’y mène. Vérifiez l’adresse et votre réseau.
dial-no-answer = Pas de réponse. Vérifiez l’adresse et le pare-feu de l’hôte ; par Internet, demandez une invitation.
dial-not-quoridor = Ce n’est pas un hôte Quoridor. Vérifiez l’adresse et le port.
dial-another-host = Un autre hôte s’y trouve maintenant. Redemandez l’adresse, ou retirez sa partie /p2p/.
dial-own-address = C’est l’adresse de ce programme lui-même.
dial-host-not-at-relay = L’hôte n’est pas sur ce relais. Demandez une nouvelle invitation.
dial-relay-full = Le relais est plein. Réessayez plus tard.
dial-home-address = Pas de réponse, et une telle adresse ne vaut que sur un même réseau local. Si l’hôte est ailleurs, demandez une invitation ; sinon, vérifiez l’adresse et son pare-feu.
dial-no-ipv6 = C’est une adresse IPv6, et ce réseau n’a pas l’IPv6. Hébergez la partie vous-même, ou utilisez un relais.
dial-invitation-needed = Hors de son réseau local, cette partie n’est accessible que sur invitation. Demandez-en une à l’hôte.
dial-invitation-refused = L’invitation ne vaut pas pour la partie qui s’y trouve maintenant. Demandez-en une nouvelle.
dial-invitation-unanswered = Personne ne répond à l’invitation. Vérifiez que la partie de l’hôte est toujours ouverte, et que son pare-feu laisse passer Quoridor.
dial-other = Le système indique : { $cause }.
not-a-host = Quelque chose a répondu à { $address }, mais n’héberge pas de partie de Quoridor. Vérifiez l’adresse et le port.
connected-directly = La connexion est maintenant directe, sans le relais.
host-moved = L’hôte a été retrouvé, à { $address }.

## Listening, the LAN and relays

network-cannot-start = Le réseau ne peut pas démarrer : { $cause }.
listen-port-in-use = Impossible d’écouter sur { $address } : le port est occupé. Choisissez-en un autre, ou 0 pour n’importe quel port libre.
listen-not-this-machine = Impossible d’écouter sur { $address } : cet ordinateur n’a pas cette adresse.
listen-failed = Impossible d’écouter sur { $address } : { $cause }.
other-port = Le port { $wanted } est occupé : le port { $used } le remplace.
tcp-only = QUIC n’a pas pu démarrer : seul TCP est utilisé.
cannot-announce = La partie ne peut pas être annoncée sur le réseau local ({ $cause }), mais son adresse fonctionne.
cannot-search-lan = Impossible de chercher sur le réseau local ({ $cause }). Vous pouvez toujours rejoindre par adresse.
relay-unreachable = Le relais ne répond pas. { $reason }
relay-lost = Le relais est perdu. Nouvel essai en cours.
not-a-relay = Cette adresse n’a donné aucune invitation. Vérifiez qu’un relais y fonctionne.
relay-full = Le relais est plein. Nouvel essai en cours.
relay-has-no-list = Ce relais ne tient pas de liste de parties. Il lui faut une version plus récente.

## A host sends a guest away

refused-password-needed = Cette partie demande un mot de passe. Demandez-le à l’hôte.
refused-wrong-password = Ce n’est pas le mot de passe de cette partie.
refused-full = Cette partie est complète.
refused-no-spectators = L’hôte n’autorise pas les spectateurs.
refused-removed = L’hôte vous a fait sortir de la partie.
refused-same-key = Une autre instance du jeu s’est connectée sous votre identité.
refused-bad-key = L’hôte n’a pas pu vérifier la clé de ce joueur.
refused-flooding = L’hôte a coupé la connexion après trop de messages incorrects ou inutiles.
refused-version = L’hôte a une autre version de Quoridor. Utilisez la même sur les deux ordinateurs.

## Versions

other-protocol = L’hôte utilise la version { $version } du protocole Quoridor, que ce programme ne connaît pas. Utilisez la même version sur les deux ordinateurs.
needs-newer-version = Cette partie demande une version plus récente de Quoridor.
guest-lacks = { $name } ne peut pas entrer : sa version de Quoridor est trop ancienne pour { $feature }. Jouez sans, ou demandez-lui de la mettre à jour.
host-lacks = La version de Quoridor de l’hôte est trop ancienne pour { $feature }.
feature-rename = le changement de nom
feature-unknown = un réglage récent

## Peers that misbehave or disagree

guest-only-watches = { $name } vient d’arriver et ne peut que regarder : toutes les places sont prises.
seat-given-back = { $name } est de retour et retrouve sa place.
new-host = { $name } devient l’hôte.
guest-cut-off = { $name } a envoyé trop de messages incorrects : sa connexion a été coupée.
guest-diverged = { $name } a une version de cette partie qui a pris une autre tournure. Commencer ici conserve les deux ; pour continuer la sienne, laissez { $name } l’héberger.
followed-other-version = La partie de l’hôte et la vôtre ont divergé après le tour { $turn }. Vous suivez maintenant celle de l’hôte ; la vôtre reste dans vos sauvegardes.
players-disagree = Un autre joueur a une version différente de cette partie. L’hôte ne vous dit peut-être pas la même chose à tous.
host-cheated = La partie est arrêtée : l’hôte a signé quelque chose de contraire aux règles. { $reason } Elle peut être sauvegardée jusque-là.
host-flooded = La partie est arrêtée : l’hôte a envoyé trop de messages incorrects ou inutiles.
