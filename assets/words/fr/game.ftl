### The board during a game, and what it asks.

## Buttons

pass = Passer
undo = Défaire
redo = Refaire
hint = Indice
resign = Abandon
end-game = Quitter
what-now = Que faire ?
result = Résultat
main-menu = Menu principal

## The players' panels

panel-winner = Victoire
panel-resigned = Abandon
panel-away = Absent
panel-to-move = Au trait

## The move list

moves = Coups
timed-out = hors délai
log-started = Début de la partie
log-resigned = { $seat } a abandonné
log-undone =
    { $turns ->
        [one] { $turns } tour défait
       *[other] { $turns } tours défaits
    }
log-seated = { $name } joue désormais { $seat }
log-resumed = Reprise de la partie

## The help box

your-turn = À vous de jouer
name-to-move = À { $name } de jouer
waiting-for = On attend { $name }.
drag-token = Faites glisser votre pion sur une case voisine.
drag-token-or-wall = Faites glisser votre pion sur une case voisine, ou un mur de votre réserve dans une rainure.
drag-in = Faites glisser votre pion sur une case de votre bord de départ.
drag-in-or-wall = Faites glisser votre pion sur une case de votre bord, ou un mur de votre réserve dans une rainure.
drag-out = Faites sortir votre pion par le bord d’arrivée pour gagner.
stuck-place-wall = Votre pion est bloqué. Posez un mur.
stuck-pass = Votre pion est bloqué. Choisissez Passer.
time-short = Le temps presse.
hint-thinking = Réflexion…
hint-found = Le Stratège jouerait { $mv }. Ce coup { $effect }.
move-made = Coup joué
move-made-help = Il est en route.
undo-awaited = On attend l’accord des autres.
typing-move = Votre coup : { $typed }
typing-help = Entrée le joue, Échap l’efface. Écrivez e2, e3h, e3v, out ou pass.
placing-wall = Pose d’un mur
placing-wall-help = Posez-le dans une rainure. Clic droit, molette ou R le tourne.
steps-with-wall = Pas jusqu’à l’arrivée avec ce mur : { $counts }.
steps-kept = { $seat } { $steps }
steps-changed = { $seat } { $steps } → { $then }
game-over = Partie terminée
play-stopped = Jeu suspendu
play-stopped-help = La partie reprendra au retour de tout le monde.
not-allowed = Coup interdit
wall-on-the-rim = Un mur se pose entre les cases, pas le long du cadre.
token-off-the-side = Un pion ne peut pas sortir du plateau de ce côté.
not-your-piece = Cette pièce est à { $owner }, et c’est à { $turn } de jouer.
not-your-turn = Ce n’est pas votre tour : c’est à { $seat } de jouer.
not-your-turn-but = Ce n’est pas votre tour : c’est à { $name } de jouer.

keys = Touches
key-arrows = Flèches
key-enter = Entrée
key-control-z = Ctrl+Z
key-steers = Diriger pion ou mur
key-switches = Pion ou mur
key-turns = Tourner le mur
key-plays = Jouer le coup
key-types = Ou taper un coup

## Resigning and undoing

resign-question = Abandonner cette partie ?
resign-detail = { $name } abandonne, et son pion quitte le plateau.
play-on = Jouer
undo-question = Accepter un retour en arrière ?
undo-detail =
    { $turns ->
        [one] { $name } demande à défaire { $turns } tour.
       *[other] { $name } demande à défaire { $turns } tours.
    }
undo-allow = Accepter
undo-refuse = Refuser
undo-declined = Le retour en arrière a été refusé.

## The result

show-logs = Revoir
where-the-review-is = « Revoir » donne le bilan de la partie, avec de meilleurs coups.
exit-quoridor = Quitter Quoridor
player-left = Un joueur a quitté la partie.
player-lost-after-game = La connexion avec un joueur est perdue.
rematch-awaited = L’hôte prépare la prochaine partie…

## A game that has stopped

cannot-go-on = Cette partie ne peut pas continuer
player-lost = Un joueur a perdu la connexion.
give-seat-to = Donner à
seat-given = L’hôte a donné la place de { $seat } à { $name }.
see-the-board = Voir le plateau
keep-waiting = Attendre encore
