### Seats, settings, results, and what the rules refuse.

blue = Bleu
red = Rouge
green = Vert
yellow = Jaune
edge = Edge
classic = Classique
settings =
    { $rules } { $size }x{ $size }, { $players } joueurs, { $walls ->
        [one] { $walls } mur chacun
       *[other] { $walls } murs chacun
    }
settings-with-clock = { $settings }, { $seconds } s par tour

## Results, as headings and as sentences

won-title = { $name } a gagné la partie
won = { $name } a gagné la partie.
won-by-resignation = Abandon : { $names }.
won-on-time = Temps écoulé trois tours de suite pour { $names }.
won-as-last = Les autres ont abandonné ou épuisé leur temps.
result-and-reason = { $result } { $reason }
repetition-title = Nulle : trois fois la même position
repetition = Nulle : la même position s’est présentée trois fois.
turn-limit-title = Nulle : la partie a atteint 4 000 tours
turn-limit = Nulle : la partie a atteint 4 000 tours.

## Illegal moves

illegal-game-over = La partie est terminée.
illegal-not-playing = { $seat } n’est pas dans la partie.
illegal-off-the-board = La case { $space } n’est pas sur ce plateau.
illegal-already-there = Le pion est déjà en { $space }.
illegal-occupied = Le pion de { $seat } occupe { $space }.
illegal-wall-in-the-way = Le mur { $wall } barre le passage.
illegal-out-of-reach = La case { $space } est hors de portée : un pion avance d’une case au nord, au sud, à l’est ou à l’ouest, ou saute un pion voisin.
illegal-must-jump-straight = Le saut tout droit en { $space } est libre : le pion ne peut donc pas sauter de côté.
illegal-must-enter-at-home =
    Un pion entre par son bord de départ, { $edge ->
        [north] au nord
        [east] à l’est
        [west] à l’ouest
       *[south] au sud
    }.
illegal-dead-end = Des murs coupent { $space } de l’arrivée : le pion ne peut pas entrer par là.
illegal-not-at-goal =
    Un pion ne sort que par son bord d’arrivée, { $edge ->
        [north] au nord
        [east] à l’est
        [west] à l’ouest
       *[south] au sud
    }, d’un pas ou d’un saut.
illegal-no-leaving = En Classique, un pion reste sur le plateau : atteindre la dernière rangée suffit pour gagner.
illegal-no-walls-left = { $seat } n’a plus de murs.
illegal-wall-off-the-board = Le mur { $wall } dépasserait du plateau : un mur longe deux cases, dans une rainure intérieure.
illegal-overlaps = Il chevaucherait le mur { $wall }.
illegal-crosses = Il croiserait le mur { $wall }.
illegal-seals-off = Il ne laisserait à { $seat } aucun chemin vers l’arrivée.
illegal-must-move = Dans cette partie, on ne peut passer que si aucun autre coup n’est permis.
wall-overlaps = Pas de mur en { $wall } : il chevaucherait le mur { $other }.
wall-crosses = Pas de mur en { $wall } : il croiserait le mur { $other }.
wall-seals-off = Pas de mur en { $wall } : il ne laisserait à { $seat } aucun chemin vers l’arrivée.
not-a-move = « { $word } » n’est pas un coup : écrivez une case (e2), un mur (e3h ou e3v), out ou pass.
move-out-of-range = « { $word } » est hors du plateau.

## Settings that are refused. The words that a record may hold stay in English.

bad-size = « { $found } » n’est pas une taille de plateau de 6 à 12.
bad-players = « { $found } » n’est pas un nombre de joueurs de 2 à 4.
bad-walls = « { $found } » n’est pas un nombre de murs de 0 à 144.
bad-clock = « { $found } » n’est pas un réglage du minuteur : off, ou de 5 à 600 secondes.
bad-repetition = « { $found } » n’est pas un réglage de répétition : on ou off.
bad-rule-set = « { $found } » n’est pas un nom de règles : edge ou classic.
bad-passing = « { $found } » n’est pas une règle pour passer : free ou stuck.
bad-colour = « { $found } » n’est pas une couleur : blue, red, green ou yellow.
bad-value = « { $found } » n’a pas sa place ici.
bad-first = { $seat } ne peut pas débuter : une partie à { $players } n’a pas de place pour { $seat }.
unknown-setting = Aucun réglage ne s’appelle « { $word } ».

## Positions that are refused

position-parts = Une position a cinq éléments séparés par / (murs horizontaux, murs verticaux, pions, murs restants, joueur au trait), et non { $parts }.
position-bad-wall-place = « { $found } » n’est pas un emplacement de mur, comme d4.
position-bad-space = « { $found } » n’est pas une case de ce plateau.
position-waiting-in-classic = « { $found } » n’est pas une case : en Classique, tous les pions sont sur le plateau.
position-bad-mover = « { $found } » n’est pas le numéro d’un des joueurs.
position-token-count =
    { $found ->
        [one] La position indique { $found } pion pour { $players } joueurs.
       *[other] La position indique { $found } pions pour { $players } joueurs.
    }
position-inventory-count =
    { $found ->
        [one] La position indique { $found } réserve de murs pour { $players } joueurs.
       *[other] La position indique { $found } réserves de murs pour { $players } joueurs.
    }
position-bad-wall = Le mur { $wall } ne peut pas être là. { $reason }
position-shared-space = Deux pions occupent { $space }.
position-no-route = { $seat } n’a aucun chemin vers l’arrivée.
position-already-won = { $seat } a déjà gagné dans cette position.
position-mover-resigned = { $seat } est au trait, mais a abandonné.
