### Options, How to Play, and the message of a crash.

## Options

dark = Dark
light = Light
text-size = Text size
text-size-field = Text size, %
text-size-now = Text size: { $percent }%
text-size-limited = This window has room for text at { $largest }%. For more, enlarge it or press F11.
option-sound = Sound
option-animation = Animation
option-fullscreen = Full screen
option-coordinates = Coordinates
option-turn-board = My home edge nearest
option-legal-moves = Mark legal spaces
option-routes = Shortest routes
option-chances = Winning chances
thinking-time-field = Level 10's time for a move
token-picture = Token picture
token-picture-note = A PNG or a JPEG. You can also drop one on the window.
picture = Picture…
remove-picture = Remove the picture
copy-diagnostics = Copy Diagnostics
copy-diagnostics-tip = The version and the end of the log, to paste into a report of a problem
copied-diagnostics = Copied the diagnostics.
done = Done

## How to Play

how-wall-title = Or place a wall
how-wall = A wall lies along two spaces and blocks everyone. Walls may not overlap or cross, and every player must keep a route to their goal.
how-enter-title = Enter
how-enter = Your token waits outside your home edge. Its first move enters any space of that edge. After that it steps one space at a time, never diagonally.
how-jump-title = Jump
how-jump-edge = When a token is next to yours, you may jump it and land on any of its three other sides, unless a wall or a token is in the way.
how-jump-classic = Jump straight over a token next to yours. Only when a wall, the edge or another token is behind it may you land to its left or right.
how-leave-title = Leave to win
how-leave = The last row is not enough. The first token to step or jump off the board over its goal edge, marked with its colour and pattern, wins.
how-step-title = Step
how-step = Your token starts in the middle of your home edge. On your turn, move it one space, never diagonally and never through a wall.
how-cross-title = Cross to win
how-cross = The first token to reach any space of the far row, marked with its colour and pattern, wins.
how-controls = Drag your token, or click a marked space. Drag a wall from your inventory, or click a groove; right click, the wheel or R turns it. With the keyboard, the arrows steer, W switches between token and wall, and Enter plays. Or type a move, such as e3h.
got-it = Got It

keys-for-play = On the board
keys-for-study = In the review
keys-for-every-screen = Everywhere
key-tab = Tab
key-escape = Escape
key-page = Page ↑ ↓
key-control-plus = Ctrl + −
key-focuses = Next button or list
key-presses = Press it
key-leaves = Close, or let go
key-scrolls = Scroll the chat

## A crash

crash-fault = Quoridor has run into a fault and must close. A game in progress was saved after its last move, and will be offered at the next start.
crash-no-window = Quoridor cannot open its window. It needs a desktop with OpenGL 2 or later: installing or updating the graphics driver usually provides that.
crash-cannot-draw = Quoridor cannot draw its window.
crash-reported =
    { $summary }

    The details are in { $path }
crash-unreported =
    { $summary }

    { $details }

    No log could be written: { $cause }

## Engine Output

engine-output = Engine Output
engine-output-written = Its answers and info lines
engine-output-errors = Its standard error
engine-failed-title = An engine has failed.
engine-failed-note = Its output may say why. Give its seat to another player, or to the mended engine.
engine-output-none = Nothing so far.
copied-engine-output = Copied the engine's output.
