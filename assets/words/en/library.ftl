### The library, the explorer and exported pictures.

library = Your Games
library-search = Search by player or title, or for two players: Ann v Bo
library-reading = Reading the games…
library-none = There are no games yet. Every game that you play, paste or open is listed here, and so is every study.
library-no-match = No game fits this search and these filters.
library-titles-unreadable = The titles that you gave cannot be read from library/titles.json, so the games go by their players.
show-all-games = Show All Games
game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-found = { $count } of { $games }
games-ticked = { $count } ticked
files-unread =
    { $count ->
        [one] reading { $count } more file…
       *[other] reading { $count } more files…
    }

## Filters

filter-any-origin = All games
filter-played = Played here
filter-records = Pasted or opened
filter-studies = Studies
filter-any-result = Any result
filter-player-won = That player won
filter-player-lost = That player lost
filter-needs-player = Type a player's name above, to see only the games that they won or lost.
filter-seat-won = { $seat } won
filter-drawn = Drawn
filter-unfinished = Unfinished
filter-any-board = Any board
filter-players = { $count } players
filter-any-age = Any time
filter-day = Last 24 hours
filter-week = Last week
filter-month = Last month
filter-year = Last year

## A game in a list

game-won = { $name } won
game-won-as = { $name } won as { $seat }
game-drawn = Drawn
game-unfinished = Unfinished
game-is-record = record
game-is-study = study
game-was-opened = last opened
numbered-game = { $number }. { $game }
pasted-games = The pasted text

## Changes

rename-game = Rename…
rename-title = Rename This Game
rename-note = Without a title, a game goes by its players' names.
delete = Delete
undo-delete = Undo Delete
export-all = Export All…
tick-one-first = Tick one game first.
tick-some-first = Tick some games first.
exported-games-name = Quoridor games
games-deleted =
    { $count ->
        [one] Deleted the game. Undo Delete brings it back.
       *[other] Deleted { $count } games. Undo Delete brings them back.
    }
games-restored =
    { $count ->
        [one] The game is back.
       *[other] { $count } games are back.
    }
games-exported = Exported { $games } to { $path }
games-exported-in-parts = Exported { $games } in { $files } files, since a record may have only 8 MiB. The first is { $path }
games-not-exported = Nothing was exported: { $games } cannot be read.
games-skipped = { $games } could not be read. { $rest }
library-cannot-change = Cannot change { $path }: { $cause }.
library-busy = Another copy of Quoridor is changing your games. Try again in a moment.
library-being-played = Nothing was deleted: { $name } is being played in another window.
library-gone = That game is no longer there.
library-newer-titles = The titles were written by a newer version of Quoridor, so this one cannot change them.
library-not-kept = This was not added to your games. { $reason }

## The explorer

explorer-move = Move
explorer-games = Games
explorer-drawn = Draw
explorer-all = All
explorer-none = None of your games reached this position.
explorer-forbidden = The explorer is off until this game ends, since it allows no hints.

## Pictures

export-png = Position as PNG…
export-gif = Game as GIF…
exported-picture = Exported the picture to { $path }
