### Game clocks, handicaps, premoves, offers, pauses and rematches.

## Settings and results

settings-with-wall-handicap = { $rules } { $size }x{ $size }, { $players } joueurs, { $walls } murs
settings-with-time = { $settings }, pendule { $time }
agreement-title = Nulle par accord mutuel
agreement = Nulle par accord mutuel.
won-by-flag = Temps écoulé pour { $names }.
log-out-of-time = Temps écoulé pour { $seat }
log-draw-agreed = Nulle acceptée

## New Game

game-clock = Pendule
no-game-clock = Sans
bank-minutes = { $minutes } min
bank-seconds = { $seconds } s
bank-and-increment = { $bank } + { $seconds } s/coup
other-time = Autre cadence…
time-by-seat = À chacun son temps
game-clock-title = Pendule
about-game-clock = Chaque joueur a de 15 secondes à 3 heures pour toute la partie, et chaque coup lui rend du temps. Qui n’en a plus a perdu.
heading-walls = Murs
heading-minutes = Minutes
heading-seconds = Secondes
heading-increment = Secondes/coup
handicaps-off = Handicaps…
handicaps-on = Handicaps ✓
handicaps-title = Handicaps
about-handicaps = Donnez moins de murs ou moins de temps au joueur le plus fort.
no-handicaps = Pareil pour tous

## Beside the board

panel-no-time = Écoulé
panel-wins = { $wins } vict.
premove-waits = Précoup : { $mv }
premove-help = Il sera joué dès votre tour, s’il est encore permis. Échap ou un clic droit l’annule.
pause = Pause
paused = En pause
paused-help = Les pendules sont arrêtées. Choisissez Jouer quand vous voulez reprendre.
paused-watching = Choisissez 1 coup pour avancer d’un coup, ou Jouer.
paused-by-others = La partie reprendra quand ses joueurs seront prêts.
step = 1 coup
about-step = Jouer un coup, puis faire une pause
speed-instant = Immédiat
speed-per-move = { $time }/coup

## Offers

offer-draw = Nulle
about-offer-draw = Proposer la nulle
draw-question = Proposer la nulle ?
draw-detail = Une IA l’accepte, sauf si elle a nettement l’avantage, et la partie est alors terminée.
confirm-draw = Proposer la nulle
accept-draw = Accepter
accept-pause = Accepter
decline = Refuser
rematch = Revanche
draw-offered =
    { $count ->
        [one] { $names } propose la nulle.
       *[other] { $names } proposent la nulle.
    }
pause-asked =
    { $count ->
        [one] { $names } demande une pause.
       *[other] { $names } demandent une pause.
    }
play-on-asked =
    { $count ->
        [one] { $names } souhaite reprendre.
       *[other] { $names } souhaitent reprendre.
    }
rematch-asked =
    { $count ->
        [one] { $names } demande une revanche.
       *[other] { $names } demandent une revanche.
    }
offer-put-to = { $news } Qu’en dit { $name } ?
offer-awaits = { $news } On attend { $names }.
score-wins =
    { $wins ->
        [one] { $name } : { $wins } victoire
       *[other] { $name } : { $wins } victoires
    }
score-draws =
    { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }

## Notices

draw-declined = La nulle a été refusée.
pause-declined = La pause a été refusée.
draw-offer-lapsed = La partie a continué : votre proposition de nulle ne tient plus.
premove-dropped = Votre précoup { $mv } est annulé. { $reason }
out-of-time = { $name } n’a plus de temps et quitte la partie.
ai-plays-on = { $name } pense gagner et refuse la nulle.
clock-doubted = D’après l’horloge de cet ordinateur, la pendule a avantagé l’hôte de { $seconds } s. Cela peut venir d’une connexion lente, d’un ordinateur figé, ou d’un hôte malhonnête.
engine-out-of-time = Le moteur a épuisé son temps.

## Refusals

feature-clock = la pendule
feature-handicap = les handicaps
feature-offers = les propositions de nulle, les pauses et les revanches
player-outdated = { $name } a une version de Quoridor trop ancienne pour les propositions de nulle, les pauses et les revanches.
denied-paused = La partie est en pause.
denied-out-of-place = Impossible de demander cela maintenant.
denied-declined = Cela a été refusé. Redemandez après le prochain coup.
denied-no-say = Seuls les joueurs de cette partie peuvent le demander.
denied-not-watching = C’est réservé aux parties entre IA.
fault-late-move = Un coup est arrivé alors que { $seat } n’avait plus de temps.
fault-overcharged = Un joueur s’est vu décompter plus de temps qu’il ne s’en est écoulé.
fault-no-draw-consent = { $seat } n’a pas accepté la nulle.
fault-undo-past-flag = Un retour en arrière ne rend pas de temps : il ne peut pas remonter avant le moment où { $seat } a épuisé le sien.
