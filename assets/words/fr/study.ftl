### The study board, the review, and Set Up a Position.

## Buttons

study-start = Début
study-end = Fin
export = Exporter…
study-copy-tip = Copie le relevé, avec ses variantes et ses notes
study-position = Position
study-position-tip = Copie la position sous forme de texte
study-picture = Image…
study-picture-title = Exporter une image
study-picture-detail = Un PNG montre cette position avec ses flèches et ses cases marquées. Un GIF déroule toute la ligne où vous êtes.
study-games = Parties
copied-record = Relevé copié.
copied-position = Position copiée.
play-from-here = Jouer d’ici
play-from-here-tip = Jouez { $seat } contre une IA. Si vous venez de faire une faute, elle est d’abord défaite.
study-autoplay = Lire
study-stop = Stop
study-flip = Pivoter
study-promote = Monter
study-promote-tip = Met cette variante à la place de la ligne dont elle part
study-delete = Effacer
study-delete-tip = Efface ce coup et tout ce qui le suit

## Saving

study-saved = Sauvée
study-save-tip = Une étude est aussi sauvegardée après chaque changement.
study-kept = L’étude est sauvegardée. Vous la trouverez dans Continuer.
study-not-saved = Impossible de sauvegarder l’étude sous { $path } : { $cause }.
study-unsaved = L’étude n’est pas sauvegardée
study-leave-anyway = Quitter quand même
study-too-deep = Les variantes peuvent s’imbriquer sur 64 niveaux au plus.
study-too-many-moves = Une étude peut contenir 100 000 coups au plus.
study-no-such-move = Il n’y a ici aucun coup à modifier.
study-no-room-for-tag = Le relevé n’a plus de place pour la balise qui garderait son résultat.

## The board that is shown

study-start-position = La position de départ
study-plays = { $round }. { $seat } joue { $mv }
study-passes = { $round }. { $seat } passe
study-leaves = { $round }. { $seat } sort du plateau
study-resigns = { $round }. { $seat } abandonne
study-trying = Essai de { $mv } pour { $seat }
study-advice = À { $name } de jouer. L’analyse préfère { $mv }.
study-to-move = À { $name } de jouer. Les flèches parcourent la partie.
study-no-moves = Déplacez les pions ou cliquez sur une rainure pour essayer les coups de chaque joueur.
study-no-hints = Le bilan et l’analyse s’ouvriront à la fin de la partie : l’hôte n’a pas autorisé les indices.
study-opening = Ouverture : { $name }

## Live analysis

analysis = Analyse
analysis-settings = Moteur…
analysis-depth = prof. { $depth }
analysis-wins-in = gain en { $moves }
analysis-wins = gagne
analysis-draw = nulle
analysis-hidden = Masquée pendant que vous cherchez le coup.
analysis-engine-name = Par { $name }
analysis-lines = Coups affichés
analysis-engine = Moteur
analysis-by-strategist = Le Stratège intégré analyse.
analysis-by-engine = Un moteur externe analyse : { $command }
analysis-use-strategist = Utiliser le Stratège
analysis-command-hint = Ou la commande d’un moteur
analysis-use = Utiliser

## The review

review = Bilan
next-mistake = Erreur suivante
find-better-move = Trouver mieux
review-no-mistakes = Le bilan n’a trouvé aucune erreur.
review-refutation = Réfutation
review-refutation-tip = Montre comment le coup est puni
review-better-line = Bonne suite
review-better-line-tip = Montre le meilleur coup et ce qui suivrait
review-accuracy = { $seat } : précision { $accuracy }
review-faults =
    { $inaccuracies ->
        [one] { $inaccuracies } imprécision
       *[other] { $inaccuracies } imprécisions
    }, { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }, { $blunders ->
        [one] { $blunders } gaffe
       *[other] { $blunders } gaffes
    }
review-turning-point = Tournant : { $round }. { $mv }
review-with-reason = { $criticism } { $reason }
review-inaccuracy = Imprécision : { $loss } de chances de gain en moins. Mieux valait { $best }.
review-mistake = Erreur : { $loss } de chances de gain en moins. Mieux valait { $best }.
review-blunder = Gaffe : { $loss } de chances de gain en moins. Mieux valait { $best }.

## Why a move is a fault. An effect follows the name of a move, or "It".

reason-misses-win = { $best } gagnait à coup sûr.
reason-allows-win = { $winner } a maintenant un gain forcé.
reason-allows-wall = Cela permet à { $by } le mur { $wall }, qui ajoute { $steps } pas au chemin de { $seat } ; { $otherwise }.
reason-allows-wall-briefly = Cela permet le mur { $wall }, qui coûte { $steps } pas.
reason-wall-otherwise =
    après le meilleur coup, il n’en ajouterait { $steps ->
        [0] aucun
        [1] qu’un
       *[other] que { $steps }
    }
reason-wall-prevented = le meilleur coup empêche ce mur
reason-played = { $mv } { $effect }.
reason-better = Le meilleur coup, { $mv }, { $effect }.
reason-leads-to = { $turns } coups plus tard, les pas restants sont : { $seat } { $steps }, { $rival } { $rivals_steps }, et les murs { $walls } et { $rivals_walls }. Avec le meilleur coup, les pas seraient { $best_steps } et { $best_rivals_steps }, et les murs { $best_walls } et { $best_rivals_walls }.
reason-walls-left = Murs restants : { $seat } { $own }, { $rival } { $rivals }.
effect-gains = gagne { $steps } pas
effect-loses = perd { $steps } pas
effect-waits = ne gagne aucun pas
effect-idle-wall = n’allonge encore aucun chemin
effect-wall = ajoute { $steps } pas au chemin de { $rival }
effect-costly-wall = ajoute { $steps } pas au chemin de { $rival } et { $own } à celui de { $seat }

## Find the Better Move

quiz-asking = Ici, { $seat } a joué { $played }. Jouez un meilleur coup sur le plateau.
quiz-judging = Examen de { $mv }…
quiz-right = Bravo
quiz-best = { $mv } est le meilleur coup.
quiz-good = { $mv } est bon aussi. Le Stratège préfère { $best }.
quiz-wrong = Réessayez
quiz-repeated = { $mv } est le coup qui a été joué.
quiz-nearly = { $mv } n’est pas loin, mais il y a mieux.
quiz-bad = { $mv } concède trop.
quiz-revealed = { $best } valait mieux que { $played }.
quiz-reveal = Voir la solution
quiz-next = Suivant
quiz-no-more = Ce joueur n’a plus fait d’erreur ensuite.

## Notes

notes = Notes
notes-comment-hint = Un commentaire sur ce coup
notes-spaces-hint = e2e4 ou e5
notes-draw = Tracer
notes-misspelt = Tapez deux cases pour une flèche, comme e2e4, ou une seule pour la marquer.
notes-clear = Effacer les tracés
notes-drawing-help = Ou glissez et cliquez avec le bouton droit : Maj trace en rouge, Ctrl en bleu, les deux en jaune.
ink-green = Vert
ink-red = Rouge
ink-yellow = Jaune
ink-blue = Bleu
mark-brilliant = Un coup brillant
mark-good = Un bon coup
mark-interesting = Un coup intéressant
mark-dubious = Un coup douteux
mark-mistake = Une erreur
mark-blunder = Une gaffe

## Keys

key-shift-arrows = Maj ↑ ↓
key-space = Espace
key-control-f = Ctrl+F
key-delete = Suppr
key-varies = Autre variante
key-autoplays = Dérouler la partie
key-flips = Pivoter le plateau
key-deletes = Effacer le coup
key-home = Début
key-end = Fin
key-steps = Parcourir la partie
key-goes-to-start = Aller au début
key-goes-to-end = Aller à la fin
key-tries = Essayer un autre coup

## Set Up a Position

editor-help-title = Disposez le plateau
editor-help = Faites glisser les pions. Cliquez sur une rainure pour poser un mur, et sur un mur pour le retirer.
editor-to-move = Au trait
editor-walls-of = Murs de { $seat }
editor-text-note = Tapez ou collez la position : murs horizontaux / murs verticaux / pions / murs en réserve / place au trait.
editor-clear = Vider
editor-study = Étudier
editor-play = Jouer contre une IA
