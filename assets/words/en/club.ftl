### Game clocks, handicaps, premoves, offers, pauses and rematches.

## Settings and results

settings-with-wall-handicap = { $rules } { $size }x{ $size }, { $players } players, { $walls } walls
settings-with-time = { $settings }, clock { $time }
agreement-title = Draw by agreement
agreement = Draw by agreement.
won-by-flag = { $names } ran out of time.
log-out-of-time = { $seat } ran out of time
log-draw-agreed = A draw was agreed

## New Game

game-clock = Game clock
no-game-clock = Off
bank-minutes = { $minutes } min
bank-seconds = { $seconds } s
bank-and-increment = { $bank } + { $seconds } s a move
other-time = Another time…
time-by-seat = Each seat its own
game-clock-title = Game Clock
about-game-clock = Each player has from 15 seconds to 3 hours for the whole game, and each move adds to it. Whoever runs out loses.
heading-walls = Walls
heading-minutes = Minutes
heading-seconds = Seconds
heading-increment = Seconds a move
handicaps-off = Handicaps…
handicaps-on = Handicaps ✓
handicaps-title = Handicaps
about-handicaps = Give the stronger player fewer walls, or less time.
no-handicaps = The Same for Everyone

## Beside the board

panel-no-time = No time
panel-wins = won { $wins }
premove-waits = Premove: { $mv }
premove-help = It is played as your turn begins, if it is still legal. Escape or a right click cancels it.
pause = Pause
paused = Paused
paused-help = The clocks stand still. Choose Play On when you are ready.
paused-watching = Choose Step for one move, or Play On.
paused-by-others = The game goes on when its players are ready.
step = Step
about-step = Play one move, and pause
speed-instant = Instant
speed-per-move = { $time } a move

## Offers

offer-draw = Draw
about-offer-draw = Offer a draw
draw-question = Offer a draw?
draw-detail = An AI takes it unless it is clearly ahead, and the game is then over.
confirm-draw = Offer a Draw
accept-draw = Accept Draw
accept-pause = Agree to Pause
decline = Decline
rematch = Rematch
draw-offered =
    { $count ->
        [one] { $names } offers a draw.
       *[other] { $names } want a draw.
    }
pause-asked =
    { $count ->
        [one] { $names } asks for a pause.
       *[other] { $names } ask for a pause.
    }
play-on-asked =
    { $count ->
        [one] { $names } is ready to play on.
       *[other] { $names } are ready to play on.
    }
rematch-asked =
    { $count ->
        [one] { $names } asks for a rematch.
       *[other] { $names } ask for a rematch.
    }
offer-put-to = { $news } What does { $name } say?
offer-awaits = { $news } Waiting for { $names }.
score-wins =
    { $wins ->
        [one] { $name }: { $wins } win
       *[other] { $name }: { $wins } wins
    }
score-draws =
    { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }

## Notices

draw-declined = The draw was declined.
pause-declined = The pause was declined.
draw-offer-lapsed = The game has moved on, so your offer of a draw has lapsed.
premove-dropped = Your premove { $mv } is dropped. { $reason }
out-of-time = { $name } has run out of time, and is out of the game.
ai-plays-on = { $name } expects to win, and declines the draw.
clock-doubted = By this machine's watch, the game clock has favoured the host by { $seconds } s. A slow link or a stalled machine can do that, and so can a dishonest host.
engine-out-of-time = The engine ran out of time.

## Refusals

feature-clock = a game clock
feature-handicap = handicaps
feature-offers = draw offers, pauses and rematches
player-outdated = { $name }'s version of Quoridor is too old for draw offers, pauses and rematches.
denied-paused = The game is paused.
denied-out-of-place = That cannot be asked for now.
denied-declined = That was declined. Ask again after the next move.
denied-no-say = Only the people who play this game can ask for that.
denied-not-watching = That is for games in which only AIs play.
fault-late-move = A move came after { $seat }'s time had run out.
fault-overcharged = A player was charged for more time than has passed.
fault-no-draw-consent = { $seat } did not agree to the draw.
fault-undo-past-flag = An undo gives no time back, so it cannot go back to before { $seat } ran out.
