
## The list of lessons

course-title = Leçons
course-finished = Finie
course-progress = Finies : { $done } sur { $all }
course-go-on = Leçon suivante
course-puzzles = Problèmes

## Beside the board

exercise-place = Leçon { $lesson }, étape { $step } sur { $steps }
exercise-classic = Classique : atteignez la rangée d’en face.
exercise-edge = Edge : sortez par le bord d’en face.
exercise-you = Vous
exercise-next = Suite
exercise-next-puzzle = Suivant
exercise-retry = Réessayer
exercise-restart = Du début
exercise-show-move = Montrer
exercise-show-solution = Solution

## Below the board: a title, and at most two short sentences

exercise-your-move = À vous de jouer
exercise-how-to-move = Faites glisser votre pion ou un mur, ou utilisez les flèches et Entrée.
exercise-how-to-step = Faites glisser votre pion, ou utilisez les flèches et Entrée.
exercise-question = Votre réponse
exercise-how-to-answer = Choisissez un des boutons à côté du plateau.
exercise-good-move = Bien joué
exercise-go-on = Continuez : c’est de nouveau à vous.
exercise-thinking = Un instant
exercise-watch = Regardez le plateau.
exercise-shown = Essayez ceci
exercise-shown-move = Jouez le coup marqué, { $mv }.
exercise-shown-routes = Les lignes montrent le plus court chemin de chacun, avec son nombre de pas.
exercise-solved = Bravo !
exercise-won = Gagné !
exercise-press-next = Appuyez sur Entrée pour continuer.
exercise-solution = La solution
exercise-missed = Pas tout à fait

## Why a try is wrong

miss-needs-token = Un mur ne sert à rien ici. Déplacez votre pion.
miss-needs-wall = Vous avez déplacé votre pion. Cette fois, posez un mur.
miss-no-nearer = Cela ne vous rapproche pas de l’arrivée.
miss-small-gain = Vous ne gagnez qu’un pas. Un saut peut rapporter plus.
miss-small-delay =
    { $steps ->
        [0] Le chemin de { $rival } n’est pas plus long qu’avant.
        [one] Ce mur ne coûte qu’un pas à { $rival }. Il y a plus fort.
       *[other] Ce mur ne coûte que { $steps } pas à { $rival }. Il y a plus fort.
    }
miss-own-cost = Ce mur ajoute { $steps } pas à votre propre chemin.
miss-too-few-slowed = Ce mur ne ralentit pas deux de vos adversaires.
miss-not-sealed = Ce mur est permis, car Rouge peut encore passer.
miss-threat-stands = Rouge peut encore poser le mur { $wall }.
miss-other-way = Cela empêche aussi le mur de Rouge. Trouvez maintenant la méthode de cette leçon.
miss-gives-jump = Rouge vous saute par-dessus et gagne un pas gratuit.
miss-count = Ce n’est pas { $steps }. Recomptez, case par case.
miss-leader = Il faut { $steps } pas à { $seat }, et quelqu’un d’autre arrive avant.
miss-loses = Après { $mv }, { $rival } peut gagner.
miss-only-draws = Après { $mv }, vous ne pouvez plus forcer la victoire.
miss-gives-away = { $mv } concède trop. Regardez ce qui peut suivre.
miss-repeated = { $mv } est le coup de votre partie. Regardez ce qui peut suivre.
miss-race = Il faut maintenant { $steps } pas à { $rival }, et il vous en faut { $own }.
miss-beaten = { $rival } est arrivé le premier.

## Puzzles

trainer-puzzle = Problème
trainer-daily = Problème du jour
trainer-again = Nouvel essai
trainer-own = Tiré de votre partie
trainer-task = Vous jouez { $seat }. À chacun de vos tours, un seul coup gagne. Trouvez-le.
trainer-own-task = Vous jouez { $seat }, et vous avez choisi { $played } ici. Trouvez mieux.
trainer-difficulty = Difficulté estimée : environ { $rating }
trainer-rating = Classement problèmes : { $rating }
trainer-rating-changed = Classement problèmes : { $rating } ({ $change })
trainer-themes = Thèmes : { $themes }
trainer-walks-home = D’ici, il suffit de suivre le plus court chemin pour gagner.
trainer-own-solved = C’est mieux que le coup de votre partie.
trainer-own-revealed = Le bilan préférait { $best }.
trainer-comes-back = Ce problème reviendra un autre jour.
trainer-daily-done = Vous avez résolu le problème du jour. Un autre vous attend demain.
trainer-mistakes-kept =
    { $count ->
        [one] Une de vos erreurs est devenue un problème.
       *[other] { $count } de vos erreurs sont devenues des problèmes.
    }

## What a puzzle is about. They stand in a list, after "Themes:".

theme-lengthen = chemin rallongé
theme-quiet-wall = mur tranquille
theme-wall-behind = mur derrière soi
theme-keep-route = chemin protégé
theme-sacrifice = sacrifice
theme-two-walls = deux murs combinés
theme-last-wall = dernier mur
theme-step-first = un pas avant le mur
theme-jump = saut
theme-deny-jump = saut refusé
theme-block = pion en travers
theme-waiting = coup d’attente
theme-detour = détour
theme-race = course pure
