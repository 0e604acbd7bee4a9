### Options, How to Play, and the message of a crash.

## Options

dark = Sombre
light = Clair
text-size = Taille du texte
text-size-field = Texte, en %
text-size-now = Taille du texte : { $percent } %
text-size-limited = Dans cette fenêtre, le texte va jusqu’à { $largest } %. Au-delà, agrandissez-la ou appuyez sur F11.
option-sound = Son
option-animation = Animations
option-fullscreen = Plein écran
option-coordinates = Coordonnées
option-turn-board = Mon bord en bas
option-legal-moves = Cases permises
option-routes = Plus courts chemins
option-chances = Chances de gain
thinking-time-field = Temps par coup au niveau 10
token-picture = Image du pion
token-picture-note = Un PNG ou un JPEG. Vous pouvez aussi le déposer sur la fenêtre.
picture = Image…
remove-picture = Retirer l’image
copy-diagnostics = Copier le diagnostic
copy-diagnostics-tip = La version et la fin du journal, à coller pour signaler un problème
copied-diagnostics = Diagnostic copié.
done = Terminé

## How to Play

how-wall-title = Ou poser un mur
how-wall = Un mur longe deux cases et bloque tout le monde. Les murs ne peuvent ni se chevaucher ni se croiser, et chacun doit garder un chemin vers l’arrivée.
how-enter-title = Entrer
how-enter = Votre pion attend derrière votre bord de départ. Il entre par n’importe quelle case de ce bord, puis avance d’une case à la fois, jamais en diagonale.
how-jump-title = Sauter
how-jump-edge = Vous pouvez sauter un pion voisin et retomber sur l’un de ses trois autres côtés, sauf si un mur ou un pion l’empêche.
how-jump-classic = Sautez tout droit par-dessus un pion voisin. Vous ne retombez à sa gauche ou à sa droite que s’il a derrière lui un mur, le bord ou un pion.
how-leave-title = Sortir pour gagner
how-leave = La dernière rangée ne suffit pas. Le premier pion qui sort, d’un pas ou d’un saut, par le bord marqué de sa couleur et de son motif gagne.
how-step-title = Avancer
how-step = Votre pion part du milieu de votre bord. À votre tour, déplacez-le d’une case, jamais en diagonale ni à travers un mur.
how-cross-title = Traverser pour gagner
how-cross = Le premier pion qui atteint la rangée opposée, marquée de sa couleur et de son motif, gagne.
how-controls = Faites glisser votre pion, ou cliquez sur une case marquée. Faites glisser un mur de votre réserve, ou cliquez sur une rainure ; clic droit, molette ou R le tourne. Au clavier, les flèches dirigent, W passe du pion au mur et Entrée joue. Ou tapez un coup, comme e3h.
got-it = Compris

keys-for-play = Sur le plateau
keys-for-study = Dans le bilan
keys-for-every-screen = Partout
key-tab = Tab
key-escape = Échap
key-page = Page ↑ ↓
key-control-plus = Ctrl + −
key-focuses = Bouton ou liste d’après
key-presses = Valider
key-leaves = Fermer ou lâcher
key-scrolls = Faire défiler le chat

## A crash

crash-fault = Quoridor a rencontré une erreur et doit fermer. Toute partie en cours a été sauvegardée après son dernier coup et sera proposée au prochain démarrage.
crash-no-window = Quoridor ne peut pas ouvrir sa fenêtre. Il lui faut un bureau avec OpenGL 2 ou plus : installer ou mettre à jour le pilote graphique suffit en général.
crash-cannot-draw = Quoridor ne peut pas afficher sa fenêtre.
crash-reported =
    { $summary }

    Les détails sont dans { $path }
crash-unreported =
    { $summary }

    { $details }

    Aucun journal n’a pu être écrit : { $cause }

## Engine Output

engine-output = Sortie du moteur
engine-output-written = Ses réponses et lignes info
engine-output-errors = Sa sortie d’erreur
engine-failed-title = Un moteur est en panne.
engine-failed-note = Sa sortie dit peut-être pourquoi. Donnez sa place à un autre joueur, ou au moteur réparé.
engine-output-none = Rien pour l’instant.
copied-engine-output = Sortie du moteur copiée.
