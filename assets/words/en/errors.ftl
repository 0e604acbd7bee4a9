### What the app, a host, a game's log or an outside engine refuses.

## Commands that cannot be carried out

no-table = There is no game or lobby.
host-only = Only the host can do that.
guest-only = Only a guest can do that.
player-gone = That player is no longer connected.
nothing-to-undo = There is no move of yours to take back now.
undo-already-asked = An undo has already been asked for in this turn.
nothing-to-redo = There is nothing to redo.
no-undo-to-answer = Nobody is waiting for you to agree to an undo.
denied-no-game = No game is being played.
denied-stopped = Play has stopped until everyone is back.
denied-not-own-seat = { $seat } is not played at this machine.
denied-seat-taken = Only the seat of an absent player can be handed over during a game.
denied-crowded = This game's log is nearly full, and has room for moves only.
denied-take-over = Only a seated player whose host is lost can carry on as host.
denied-no-other-host = Nobody else is known to host this game.
table-not-restored = The table of this game cannot be restored ({ $cause }). It is closed to the network and has no password until you set them again.
denied-not-in-lobby = That can be done only in a new game's lobby.
cannot-be-recorded = That cannot be recorded. { $reason }
move-refused = The move { $mv } is refused. { $reason }
position-refused = The starting position is refused. { $reason }

## Entries of a game's log

fault-unreadable = A move cannot be read.
fault-replayed = A move was signed for another game or turn.
fault-forged = A move for { $seat } was not signed by { $seat }.
fault-out-of-turn = A move for { $seat } is out of turn.
fault-no-such-seat = An entry is for { $seat }, who has no seat in this game.
fault-seat-count = The list of players does not fit the settings.
fault-early-time-out = A time-out came before the turn's time was used.
fault-no-consent = { $seat } did not agree to an undo.
fault-nothing-to-undo = An undo goes to a turn that has not been played.
fault-wrong-kind = An entry is of a kind that cannot come here.
fault-wrong-epoch = An entry belongs to another sitting of the game.
fault-log-full = The game's log is past its limit of 16,000 entries and 5.5 MB.
fault-two-faced = Two different entries were signed for the same place in the game.
entry-unreadable = The entry cannot be read.
entry-misplaced = The entry does not follow the one before it.
entry-bad-signature = The host's signature is wrong.

## Outside engines. A $detail is the engine's own words, and a $cause the system's.

seat-cannot-play = { $seat } cannot play. { $reason }
engine-bad-command = The engine command is empty or has an unclosed quote.
engine-cannot-start = Cannot start the engine "{ $program }": { $cause }.
# The causes that engine-cannot-start can end with.
engine-no-python = Python is not installed, or is not on the PATH
engine-line-ending = its first line has a Windows line ending: save it with LF line endings
engine-no-interpreter = the program that its first line names is not installed
engine-source-code = it is source code: compile it first, and give the program that comes out
engine-needs-command = it does not run by itself: give the whole command, "{ $command }"
engine-text-file = it is a text file, and neither a program nor a .py file
engine-not-executable = it is not marked as a program: if it is one, run chmod +x "{ $name }"

engine-crashed = The engine crashed.
engine-crashed-saying = The engine crashed, saying "{ $words }".
engine-hung = The engine hung: no "{ $word }" came in { $time }.
engine-overran = The engine overran its time: it answered after { $time }.
engine-flooded = The engine flooded its output.
engine-illegal = The engine played an illegal move, { $mv }. { $reason }
engine-not-a-move = The engine played an illegal move. { $reason }
engine-refused = The engine refused the game: it wrote "{ $detail }".
engine-not-for-qtp = QTP engines play only Classic games for two, from the start of an odd-sized board.
engine-stopped = The engine was stopped before it answered.
