### What the app, a host, a game's log or an outside engine refuses.

## Commands that cannot be carried out

no-table = Il n’y a ni partie ni salon.
host-only = Seul l’hôte peut faire cela.
guest-only = Seul un invité peut faire cela.
player-gone = Ce joueur n’est plus connecté.
nothing-to-undo = Vous n’avez aucun coup à défaire pour l’instant.
undo-already-asked = Un retour en arrière a déjà été demandé à ce tour.
nothing-to-redo = Il n’y a rien à refaire.
no-undo-to-answer = Personne n’attend votre accord pour un retour en arrière.
denied-no-game = Aucune partie n’est en cours.
denied-stopped = Le jeu est suspendu jusqu’au retour de tout le monde.
denied-not-own-seat = { $seat } ne joue pas sur cet ordinateur.
denied-seat-taken = En cours de partie, seule la place d’un joueur absent peut être cédée.
denied-crowded = Le journal de cette partie est presque plein : il n’accepte plus que des coups.
denied-take-over = Seul un joueur de la partie qui a perdu son hôte peut devenir l’hôte.
denied-no-other-host = On ne connaît aucun autre hôte pour cette partie.
table-not-restored = La table de cette partie ne peut pas être rétablie ({ $cause }). Elle reste fermée au réseau et sans mot de passe tant que vous ne refaites pas ces réglages.
denied-not-in-lobby = Ce n’est possible que dans le salon d’une nouvelle partie.
cannot-be-recorded = Impossible de l’inscrire au journal. { $reason }
move-refused = Le coup { $mv } est refusé. { $reason }
position-refused = La position de départ est refusée. { $reason }

## Entries of a game's log

fault-unreadable = Un coup est illisible.
fault-replayed = Un coup a été signé pour une autre partie ou un autre tour.
fault-forged = Un coup de { $seat } n’a pas été signé par { $seat }.
fault-out-of-turn = Un coup de { $seat } est joué hors de son tour.
fault-no-such-seat = Une entrée concerne { $seat }, qui n’a pas de place dans cette partie.
fault-seat-count = La liste des joueurs ne correspond pas aux réglages.
fault-early-time-out = Un dépassement de temps a été déclaré avant la fin du temps du tour.
fault-no-consent = { $seat } n’a pas accepté un retour en arrière.
fault-nothing-to-undo = Un retour en arrière mène à un tour qui n’a pas été joué.
fault-wrong-kind = Une entrée est d’un type qui n’a pas sa place ici.
fault-wrong-epoch = Une entrée appartient à une autre séance de la partie.
fault-log-full = Le journal de la partie dépasse sa limite de 16 000 entrées et 5,5 Mo.
fault-two-faced = Deux entrées différentes ont été signées pour le même moment de la partie.
entry-unreadable = L’entrée est illisible.
entry-misplaced = L’entrée ne fait pas suite à la précédente.
entry-bad-signature = La signature de l’hôte est incorrecte.

## Outside engines. A $detail is the engine's own words, and a $cause the system's.

seat-cannot-play = { $seat } ne peut pas jouer. { $reason }
engine-bad-command = La commande du moteur est vide, ou un guillemet n’y est pas fermé.
engine-cannot-start = Impossible de lancer le moteur « { $program } » : { $cause }.
engine-no-python = Python n’est pas installé, ou n’est pas dans le PATH
engine-line-ending = sa première ligne a une fin de ligne Windows ; enregistrez-le avec des fins de ligne LF
engine-no-interpreter = le programme indiqué sur sa première ligne n’est pas installé
engine-source-code = c’est du code source ; compilez-le, puis indiquez le programme obtenu
engine-needs-command = il ne se lance pas seul ; indiquez la commande entière, « { $command } »
engine-text-file = c’est un fichier texte, ni un programme ni un fichier .py
engine-not-executable = il n’est pas marqué comme programme ; si c’en est un, lancez chmod +x "{ $name }"

engine-crashed = Le moteur a planté.
engine-crashed-saying = Le moteur a planté en disant « { $words } ».
engine-hung = Le moteur s’est figé : pas de « { $word } » en { $time }.
engine-overran = Le moteur a dépassé son temps : il a répondu après { $time }.
engine-flooded = Le moteur a saturé sa sortie.
engine-illegal = Le moteur a joué un coup interdit, { $mv }. { $reason }
engine-not-a-move = Le moteur a joué un coup interdit. { $reason }
engine-refused = Le moteur a refusé la partie : il a écrit « { $detail } ».
engine-not-for-qtp = Les moteurs QTP ne jouent qu’en Classique, à deux, depuis le début et sur un plateau de taille impaire.
engine-stopped = Le moteur a été arrêté avant de répondre.
