# The screens of the lessons and the puzzles. A "step" is one move of a token.

## The list of lessons

course-title = Lessons
# Beside a lesson in the list.
course-finished = Done
course-progress = { $done } of { $all } done
course-go-on = Next Lesson
course-puzzles = Puzzles

## Beside the board

# Which lesson this is, and which of its parts.
exercise-place = Lesson { $lesson }, part { $step } of { $steps }
exercise-classic = Classic: reach the far row to win.
exercise-edge = Edge: step off the far edge to win.
exercise-you = You
# Buttons. Two share a row, so keep them short.
exercise-next = Next
exercise-next-puzzle = Next Puzzle
exercise-retry = Try Again
exercise-restart = Start Over
exercise-show-move = Show Me
exercise-show-solution = Solution

## Below the board: a title, and at most two short sentences

exercise-your-move = Your move
exercise-how-to-move = Drag your token or a wall, or use the arrow keys and Enter.
exercise-how-to-step = Drag your token, or use the arrow keys and Enter.
exercise-question = Your answer
exercise-how-to-answer = Choose one of the buttons beside the board.
exercise-good-move = Good move
exercise-go-on = Keep going: it is your turn again.
exercise-thinking = One moment
exercise-watch = Watch the board.
exercise-shown = Try this
exercise-shown-move = Play the marked move, { $mv }.
exercise-shown-routes = The lines show each shortest route, with its number of steps.
exercise-solved = Well done!
exercise-won = You win!
exercise-press-next = Press Enter to go on.
exercise-solution = The solution
exercise-missed = Not quite

## Why a try is wrong

miss-needs-token = A wall does not help here. Move your token.
miss-needs-wall = That moves your token. This time, place a wall.
miss-no-nearer = That brings you no nearer to your goal.
miss-small-gain = That gains only one step. A jump can gain more.
miss-small-delay =
    { $steps ->
        [0] { $rival }'s route is no longer than before.
        [one] That wall costs { $rival } only 1 step. There is a stronger one.
       *[other] That wall costs { $rival } only { $steps } steps. There is a stronger one.
    }
miss-own-cost =
    That wall adds { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } to your own route.
miss-too-few-slowed = That wall does not slow two of your rivals.
miss-not-sealed = That wall is allowed, because Red can still get past it.
miss-threat-stands = Red can still place the wall { $wall }.
miss-other-way = That stops Red's wall too. Now find the way that this lesson is about.
miss-gives-jump = Now Red jumps over you, and gains a step for free.
miss-count = It is not { $steps }. Count again, one space at a time.
miss-leader =
    { $seat } needs { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, and somebody else gets there first.
miss-loses = After { $mv }, { $rival } can win.
miss-only-draws = After { $mv }, you can no longer force a win.
miss-gives-away = { $mv } gives too much away. Watch what can follow.
miss-repeated = { $mv } is what you played in the game. Watch what can follow.
# After the moves that answer a wrong try have been shown.
miss-race =
    Now { $rival } needs { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, and you need { $own }.
miss-beaten = { $rival } got there first.

## Puzzles

trainer-puzzle = Puzzle
trainer-daily = Daily puzzle
# A puzzle that was missed on an earlier day.
trainer-again = Another go
trainer-own = From your own game
trainer-task = You are { $seat }. At each of your turns, exactly one move wins. Find it.
trainer-own-task = You are { $seat }, and you played { $played } here. Find a better move.
trainer-difficulty = Difficulty: about { $rating } (an estimate)
trainer-rating = Your puzzle rating: { $rating }
# $change is a number with its sign, such as +12.
trainer-rating-changed = Your puzzle rating: { $rating } ({ $change })
trainer-themes = Themes: { $themes }
trainer-walks-home = From here, walking the shortest route wins.
trainer-own-solved = That is better than the move in your game.
trainer-own-revealed = The review preferred { $best }.
trainer-comes-back = This puzzle will come back on another day.
trainer-daily-done = You have solved today's puzzle. There is a new one tomorrow.
trainer-mistakes-kept =
    { $count ->
        [one] One of your mistakes is now a puzzle.
       *[other] { $count } of your mistakes are now puzzles.
    }

## What a puzzle is about. They stand in a list, after "Themes:".

theme-lengthen = a longer route
# A wall that lengthens no route yet.
theme-quiet-wall = a quiet wall
theme-wall-behind = a wall behind you
theme-keep-route = guarding your route
# A wall that lengthens your own route too.
theme-sacrifice = a sacrifice
theme-two-walls = two walls together
theme-last-wall = the last wall
theme-step-first = step first, wall later
theme-jump = a jump
theme-deny-jump = giving no jump
theme-block = standing in the way
theme-waiting = a waiting move
theme-detour = a detour
theme-race = a pure race
