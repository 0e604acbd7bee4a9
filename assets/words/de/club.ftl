### Game clocks, handicaps, premoves, offers, pauses and rematches.

## Settings and results

settings-with-wall-handicap = { $rules } { $size }x{ $size }, { $players } Spieler, { $walls } Mauern
settings-with-time = { $settings }, Uhr { $time }
agreement-title = Remis durch Einigung
agreement = Remis durch Einigung.
won-by-flag = Die Zeit von { $names } ist abgelaufen.
log-out-of-time = { $seat }: Zeit abgelaufen
log-draw-agreed = Remis vereinbart

## New Game

game-clock = Partieuhr
no-game-clock = Aus
bank-minutes = { $minutes } min
bank-seconds = { $seconds } s
bank-and-increment = { $bank } + { $seconds } s je Zug
other-time = Andere Zeit…
time-by-seat = Je Platz eigene Zeit
game-clock-title = Partieuhr
about-game-clock = Jeder hat 15 Sekunden bis 3 Stunden für die ganze Partie, und jeder Zug bringt Zeit dazu. Wem sie ausgeht, der verliert.
heading-walls = Mauern
heading-minutes = Minuten
heading-seconds = Sekunden
heading-increment = Sek. je Zug
handicaps-off = Vorgaben…
handicaps-on = Vorgaben ✓
handicaps-title = Vorgaben
about-handicaps = Gib dem stärkeren Spieler weniger Mauern oder weniger Zeit.
no-handicaps = Für alle gleich

## Beside the board

panel-no-time = Zeit um
panel-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
premove-waits = Vorauszug: { $mv }
premove-help = Er wird gespielt, sobald du dran bist, wenn er noch erlaubt ist. Esc oder ein Rechtsklick verwirft ihn.
pause = Pause
paused = Pausiert
paused-help = Die Uhren stehen still. Wähle „Weiter“, wenn du bereit bist.
paused-watching = Wähle „1 Zug“ für einen Zug, oder „Weiter“.
paused-by-others = Die Partie geht weiter, wenn ihre Spieler bereit sind.
step = 1 Zug
about-step = Einen Zug spielen, dann anhalten
speed-instant = Sofort
speed-per-move = { $time } je Zug

## Offers

offer-draw = Remis
about-offer-draw = Remis anbieten
draw-question = Remis anbieten?
draw-detail = Eine KI nimmt an, wenn sie nicht klar vorn liegt. Die Partie ist dann zu Ende.
confirm-draw = Remis anbieten
accept-draw = Annehmen
accept-pause = Zustimmen
decline = Ablehnen
rematch = Revanche
draw-offered =
    { $count ->
        [one] { $names } bietet Remis an.
       *[other] { $names } bieten Remis an.
    }
pause-asked =
    { $count ->
        [one] { $names } bittet um eine Pause.
       *[other] { $names } bitten um eine Pause.
    }
play-on-asked =
    { $count ->
        [one] { $names } möchte weiterspielen.
       *[other] { $names } möchten weiterspielen.
    }
rematch-asked =
    { $count ->
        [one] { $names } möchte eine Revanche.
       *[other] { $names } möchten eine Revanche.
    }
offer-put-to = { $news } Was sagt { $name }?
offer-awaits = { $news } Warten auf { $names }.
score-wins =
    { $wins ->
        [one] { $name }: { $wins } Sieg
       *[other] { $name }: { $wins } Siege
    }
score-draws = { $draws } Remis

## Notices

draw-declined = Das Remis wurde abgelehnt.
pause-declined = Die Pause wurde abgelehnt.
draw-offer-lapsed = Die Partie ist weitergegangen, dein Remisangebot ist damit verfallen.
premove-dropped = Dein Vorauszug { $mv } entfällt. { $reason }
out-of-time = { $name } hat keine Zeit mehr und scheidet aus.
ai-plays-on = { $name } rechnet mit einem Sieg und lehnt das Remis ab.
clock-doubted = Nach der Uhr dieses Rechners hat die Partieuhr den Host um { $seconds } s begünstigt. Das kann an einer langsamen Verbindung oder einem stockenden Rechner liegen, aber auch an einem unehrlichen Host.
engine-out-of-time = Der Engine ist die Zeit ausgegangen.

## Refusals

feature-clock = eine Partieuhr
feature-handicap = Vorgaben
feature-offers = Remisangebote, Pausen und Revanchen
player-outdated = Die Quoridor-Version von { $name } ist zu alt für Remisangebote, Pausen und Revanchen.
denied-paused = Die Partie ist pausiert.
denied-out-of-place = Darum kannst du jetzt nicht bitten.
denied-declined = Das wurde abgelehnt. Frag nach dem nächsten Zug wieder.
denied-no-say = Darum kann nur bitten, wer in dieser Partie mitspielt.
denied-not-watching = Das geht nur in Partien, in denen allein KIs spielen.
fault-late-move = Ein Zug kam, als die Zeit von { $seat } schon abgelaufen war.
fault-overcharged = Einem Spieler wurde mehr Zeit abgezogen, als vergangen ist.
fault-no-draw-consent = { $seat } hat dem Remis nicht zugestimmt.
fault-undo-past-flag = Eine Rücknahme gibt keine Zeit zurück und kann daher nicht vor den Zeitablauf von { $seat } zurückgehen.
