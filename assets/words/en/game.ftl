### The board during a game, and what it asks.

## Buttons

pass = Pass
undo = Undo
redo = Redo
hint = Hint
resign = Resign
end-game = End Game
what-now = What Now?
result = Result
main-menu = Main Menu

## The players' panels

panel-winner = Winner
panel-resigned = Resigned
panel-away = Away
panel-to-move = To move

## The move list

moves = Moves
timed-out = timed out
log-started = The game began
log-resigned = { $seat } resigned
log-undone =
    { $turns ->
        [one] { $turns } turn taken back
       *[other] { $turns } turns taken back
    }
log-seated = { $seat } is now { $name }
log-resumed = The game was resumed

## The help box

your-turn = Your turn
name-to-move = { $name } to move
waiting-for = Waiting for { $name }.
drag-token = Drag your token to a space next to it.
drag-token-or-wall = Drag your token to a space next to it, or a wall from your inventory to a groove.
drag-in = Drag your token onto any space of your home edge.
drag-in-or-wall = Drag your token onto any space of your home edge, or a wall from your inventory to a groove.
drag-out = Drag your token off the board over the goal edge to win.
stuck-place-wall = Your token cannot move. Place a wall.
stuck-pass = Your token cannot move. Choose Pass.
time-short = Time is running out.
hint-thinking = Thinking…
hint-found = The strategist would play { $mv }. It { $effect }.
move-made = Move made
move-made-help = It is on its way.
undo-awaited = Waiting for the others to agree.
typing-move = Your move: { $typed }
typing-help = Enter plays it, and Escape drops it. Write e2, e3h, e3v, out or pass.
placing-wall = Placing a wall
placing-wall-help = Put it in a groove. Right click, the wheel or R turns it.
steps-with-wall = Steps to the goal with this wall: { $counts }.
steps-kept = { $seat } { $steps }
steps-changed = { $seat } { $steps } → { $then }
game-over = Game over
play-stopped = Play has stopped
play-stopped-help = The game goes on when everyone is back.
not-allowed = Not allowed
wall-on-the-rim = A wall goes between the spaces, not along the rim.
token-off-the-side = A token cannot leave the board on this side.
not-your-piece = That is { $owner }'s, and it is { $turn }'s turn.
not-your-turn = It is not your turn: { $seat } is to move.
not-your-turn-but = It is not your turn: { $name } is to move.

keys = Keys
key-arrows = Arrows
key-enter = Enter
key-control-z = Ctrl+Z
key-steers = Steer the token or a wall
key-switches = Token or wall
key-turns = Turn the wall
key-plays = Play it
key-types = Or type a move

## Resigning and undoing

resign-question = Resign this game?
resign-detail = { $name } gives up, and the token leaves the board.
play-on = Play On
undo-question = Allow an undo?
undo-detail =
    { $turns ->
        [one] { $name } asks to take back { $turns } turn.
       *[other] { $name } asks to take back { $turns } turns.
    }
undo-allow = Allow
undo-refuse = Refuse
undo-declined = The undo was declined.

## The result

show-logs = Show Logs
where-the-review-is = Show Logs has a review of the game, with better moves.
exit-quoridor = Exit Quoridor
player-left = A player has left the game.
player-lost-after-game = The connection to a player is lost.
rematch-awaited = Waiting for the host to set up the next game…

## A game that has stopped

cannot-go-on = This game cannot go on
player-lost = A player's connection is lost.
give-seat-to = Give seat to
seat-given = The host has given { $seat }'s seat to { $name }.
see-the-board = See the Board
keep-waiting = Keep Waiting
