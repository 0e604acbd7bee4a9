### Words that many screens use, and the forms of numbers, dates and lists.
### In every file, a $reason is a whole sentence from another message.

# This language, as its speakers call it.
language-name = English
quoridor = Quoridor
motto = Race across. Wall them off.
new-game = New Game
continue = Continue
join-game = Join Game
set-up-position = Set Up a Position
how-to-play = How to Play
options = Options

ok = OK
cancel = Cancel
back = Back
copy = Copy
save = Save
name = Name
password = Password

## Forms

number-range = From { $least } to { $most }
percent = { $number }%
seconds = { $whole }.{ $tenths } s
time-of-day = { $hour }:{ $minute }
date-and-time =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $time }
# These two add one more name to those before it.
versus = { $first } v { $next }
list = { $first }, { $next }
turn-count =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
wall-count =
    { $walls ->
        [one] { $walls } wall
       *[other] { $walls } walls
    }

## The built-in AIs

runner = Runner
explorer = Explorer
strategist = Strategist
ai-at-level = { $ai } (level { $level })
