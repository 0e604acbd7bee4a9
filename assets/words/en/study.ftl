### The study board, the review, and Set Up a Position.

## Buttons

study-start = Start
study-end = End
export = Export…
study-copy-tip = Copies the record, with its variations and notes
study-position = Position
study-position-tip = Copies the position as text
study-picture = Picture…
study-picture-title = Export a picture
study-picture-detail = A PNG shows this position with its arrows and highlights. A GIF plays through the whole line that you are in.
study-games = Games
copied-record = Copied the record.
copied-position = Copied the position.
play-from-here = Play from Here
play-from-here-tip = Play { $seat } against an AI. A fault of your own is taken back first.
study-autoplay = Play
study-stop = Stop
study-flip = Flip
study-promote = Promote
study-promote-tip = Puts this variation in the place of the line that it branches from
study-delete = Delete
study-delete-tip = Deletes this move and all that follows it

## Saving

study-saved = Saved
study-save-tip = A study is also saved after every change.
study-kept = The study is saved. You will find it under Continue.
study-not-saved = The study cannot be saved as { $path }: { $cause }.
study-unsaved = The study is not saved
study-leave-anyway = Leave Anyway
study-too-deep = Variations can be nested at most 64 deep.
study-too-many-moves = A study can hold at most 100,000 moves.
study-no-such-move = There is no move here to change.
study-no-room-for-tag = The record has no room for the tag that would keep its result.

## The board that is shown

study-start-position = The starting position
study-plays = { $round }. { $seat } plays { $mv }
study-passes = { $round }. { $seat } passes
study-leaves = { $round }. { $seat } leaves the board
study-resigns = { $round }. { $seat } resigns
study-trying = Trying { $mv } for { $seat }
study-advice = { $name } is to move, and the analysis prefers { $mv }.
study-to-move = { $name } is to move. The arrow keys step through the game.
study-no-moves = Move the tokens or click a groove to try moves for any player.
study-no-hints = The review and the analysis open when the game is over: the host has not allowed hints.
study-opening = Opening: { $name }

## Live analysis

analysis = Analysis
analysis-settings = Engine…
analysis-depth = depth { $depth }
analysis-wins-in = wins in { $moves }
analysis-wins = wins
analysis-draw = draw
analysis-hidden = Hidden while you look for the move.
analysis-engine-name = By { $name }
analysis-lines = Moves to show
analysis-engine = Engine
analysis-by-strategist = The built-in strategist analyses.
analysis-by-engine = An outside engine analyses: { $command }
analysis-use-strategist = Use the Strategist
analysis-command-hint = Or an engine's command line
analysis-use = Use

## The review

review = Review
next-mistake = Next Mistake
find-better-move = Find the Better Move
review-no-mistakes = The review has found no mistake.
review-refutation = Refutation
review-refutation-tip = Plays out how the move is punished
review-better-line = Better Line
review-better-line-tip = Plays out the better move and what would follow
review-accuracy = { $seat }: accuracy { $accuracy }
review-faults =
    { $inaccuracies ->
        [one] 1 inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }, { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }, { $blunders ->
        [one] 1 blunder
       *[other] { $blunders } blunders
    }
review-turning-point = Turning point: { $round }. { $mv }
review-with-reason = { $criticism } { $reason }
review-inaccuracy = Inaccuracy: it gave away { $loss } of the chance to win. Better was { $best }.
review-mistake = Mistake: it gave away { $loss } of the chance to win. Better was { $best }.
review-blunder = Blunder: it gave away { $loss } of the chance to win. Better was { $best }.

## Why a move is a fault. An effect follows the name of a move, or "It".

reason-misses-win = { $best } would have won by force.
reason-allows-win = { $winner } can now win by force.
reason-allows-wall =
    It allows { $by }'s wall { $wall }, which adds { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } to { $seat }'s route; { $otherwise }.
reason-allows-wall-briefly =
    It allows the wall { $wall }, which costs { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.
reason-wall-otherwise =
    after the better move it would add { $steps ->
        [0] none
       *[other] only { $steps }
    }
reason-wall-prevented = the better move rules that wall out
reason-played = { $mv } { $effect }.
reason-better = The better { $mv } { $effect }.
reason-leads-to = After { $turns } more moves, the steps to go are { $seat } { $steps }, { $rival } { $rivals_steps }, and the walls left { $walls } and { $rivals_walls }. With the better move, the steps would be { $best_steps } and { $best_rivals_steps }, and the walls { $best_walls } and { $best_rivals_walls }.
reason-walls-left = Walls left: { $seat } { $own }, { $rival } { $rivals }.
effect-gains =
    gains { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
effect-loses =
    loses { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
effect-waits = gains no step
effect-idle-wall = lengthens no route yet
effect-wall =
    adds { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } to { $rival }'s route
effect-costly-wall =
    adds { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } to { $rival }'s route and { $own } to { $seat }'s own

## Find the Better Move

quiz-asking = { $seat } played { $played } here. Make a better move on the board.
quiz-judging = Looking at { $mv }…
quiz-right = Well done
quiz-best = { $mv } is the best move.
quiz-good = { $mv } is good too. The strategist prefers { $best }.
quiz-wrong = Try again
quiz-repeated = { $mv } is the move that was played.
quiz-nearly = { $mv } is close, but there is better.
quiz-bad = { $mv } gives too much away.
quiz-revealed = { $best } was better than { $played }.
quiz-reveal = Show the Answer
quiz-next = Next One
quiz-no-more = This player made no later mistake.

## Notes

notes = Notes
notes-comment-hint = A comment on this move
notes-spaces-hint = e2e4, or e5
notes-draw = Draw
notes-misspelt = Type two spaces for an arrow, such as e2e4, or one to highlight it.
notes-clear = Clear Drawings
notes-drawing-help = Or drag and click with the right button: Shift draws red, Ctrl blue, and both yellow.
ink-green = Green
ink-red = Red
ink-yellow = Yellow
ink-blue = Blue
mark-brilliant = A brilliant move
mark-good = A good move
mark-interesting = An interesting move
mark-dubious = A dubious move
mark-mistake = A mistake
mark-blunder = A blunder

## Keys

key-shift-arrows = Shift ↑ ↓
key-space = Space
key-control-f = Ctrl+F
key-delete = Delete
key-varies = Another variation
key-autoplays = Play through the game
key-flips = Flip the board
key-deletes = Delete the move
key-home = Home
key-end = End
key-steps = Step through the game
key-goes-to-start = Go to the start
key-goes-to-end = Go to the end
key-tries = Try another move

## Set Up a Position

editor-help-title = Arrange the board
editor-help = Drag the tokens. Click a groove to add a wall, and a wall to remove it.
editor-to-move = To move
editor-walls-of = { $seat }'s walls
editor-text-note = Type or paste the position: horizontal walls / vertical walls / tokens / walls in hand / the seat to move.
editor-clear = Clear
editor-study = Study
editor-play = Play Against an AI
