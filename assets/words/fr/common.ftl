### French. The player is "vous". A no-break space (U+00A0) stands before : ; ? ! % and inside « ».
### Not the narrow one (U+202F): the window would break lines at it.
###
### token pion · wall mur · space case · groove rainure · board plateau · inventory réserve
### home edge bord de départ · goal edge bord d’arrivée · goal arrivée · row rangée
### route chemin · step pas · move coup · turn tour · round tour de table · game partie
### draw nulle · resign abandonner · undo défaire, retour en arrière · hint indice
### game clock pendule · turn clock minuteur · premove précoup · rematch revanche
### seat place · host hôte · guest invité · lobby salon · relay relais · machine ordinateur
### save sauvegarde · record relevé · tag balise · log journal · entry entrée · engine moteur
### study étude · review bilan · variation variante · inaccuracy, mistake, blunder
### imprécision, erreur, gaffe · lesson leçon · puzzle problème · rating classement
### Edge is a name, and stays.

### Words that many screens use, and the forms of numbers, dates and lists.
### In every file, a $reason is a whole sentence from another message.

language-name = Français
quoridor = Quoridor
motto = Traversez. Barrez-leur la route.
new-game = Nouvelle partie
continue = Continuer
join-game = Rejoindre
set-up-position = Créer une position
how-to-play = Règles
options = Options

ok = OK
cancel = Annuler
back = Retour
copy = Copier
save = Sauver
name = Nom
password = Mot de passe

## Forms

number-range = De { $least } à { $most }
percent = { $number } %
seconds = { $whole },{ $tenths } s
time-of-day = { $hour }:{ $minute }
date-and-time =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }, { $time }
versus = { $first } vs { $next }
list = { $first }, { $next }
turn-count =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
wall-count =
    { $walls ->
        [one] { $walls } mur
       *[other] { $walls } murs
    }

## The built-in AIs

runner = Coureur
explorer = Explorateur
strategist = Stratège
ai-at-level = { $ai } (niveau { $level })
