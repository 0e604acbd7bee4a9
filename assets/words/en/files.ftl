### Saving, Continue, records, pictures and preferences.

## A $cause follows a colon. It is one of these, or the operating system's own words.

cause-too-large = it is larger than { $limit } MiB
cause-not-ordinary = it is not an ordinary file
cause-not-a-folder = { $path } is not a folder
cause-keys-in-use = all the keys are in use

## Leaving and saving

close-question = Close Quoridor?
end-game-question = End this game?
leave-detail = The game is not finished. Save it, and you can take it up again from Continue.
save-and-exit = Save and Exit
exit = Exit
saving = Saving…
saved-as = Saved as { $name }.
not-saved = The game was not saved
save-elsewhere = Save Elsewhere…
no-game-to-save = There is no game to save.
cannot-save = Cannot save to { $path }: { $cause }.
autosave-failed = Cannot save to { $path }: { $cause }. The game goes on, and each move tries again.
file-kept-aside = What { $name } held is now kept as { $other }.
file-in-use = Another game is being saved to { $name }, so this one is saved as { $other }.
other-version-kept = The other version of this game is now kept as a separate save.

## Continue

save-is-autosave = autosave
browse = Browse…
resumed-from-autosave = Playing on from your autosave of this game, which has reached turn { $turn }.
interrupted = Your last game was interrupted
interrupted-detail = Quoridor did not close properly, but the game was saved after turn { $turn }.
continue-that-game = Continue That Game

## A game that does not open

not-opened = That game did not open
# Stands for a file's $name.
pasted-text = the text
cannot-open = Cannot open { $name }: { $cause }.
cannot-open-record = Cannot open { $name }. { $reason }
save-not-a-save = Cannot open { $name }: it is not a Quoridor save.
save-newer = Cannot open { $name }: it was saved in format { $format } by a newer version of Quoridor.
save-newer-game = Cannot open { $name }: its game needs a newer version of Quoridor.
save-cut = Cannot open { $name }: the save is damaged: it is cut short at entry { $entry }.
save-bad-entry = Cannot open { $name }: the save is damaged at entry { $entry }. { $reason }
save-empty = Cannot open { $name }: the save is damaged: it holds no game.
save-checksum = Cannot open { $name }: the save is damaged: its checksum does not match.
open-first-turns =
    { $turns ->
        [one] Open the First Turn
       *[other] Open the First { $turns } Turns
    }
open-that-way = Open It That Way

## Text records

paste-record = Paste a Record
paste-note = Moves alone, such as 1. e2 e8 2. e3h, are read as a Classic game for two.
paste-too-long = The text is too long for this box. Open the Clipboard reads all of it.
notation = Notation
notation-standard = Standard
notation-oqf = OQF
notation-glendenning = Glendenning
open = Open
open-clipboard = Open the Clipboard
choose-a-game = Choose a Game
exported = Exported the record to { $path }
cannot-write = Cannot write { $name }: { $cause }.

record-line = Line { $line }: { $reason }
record-legal-as = { $reason } The record is legal in the { $notation } notation.
record-legal-with = { $reason } The record is legal with { $tag } above it.
record-empty = There are no moves or tags here.
record-too-large = The text is larger than 8 MiB.
record-several-games = A second game begins here: there are { $games } in all.
record-open-comment = A comment opens with { "{" } and never closes.
record-bad-tag = "{ $word }" is not a tag: write it like [Size "9"].
record-repeated-tag = The tag { $tag } is given twice.
record-too-many-tags = A record may have at most 64 tags.
record-after-result = "{ $word }" comes after the result.
record-illegal = Turn { $turn }, "{ $word }" by { $seat }, is illegal. { $reason }
record-short-round = Round { $round } lacks a move.
record-long-round = Round { $round } has a move too many.
record-wrong-mover = "{ $word }" is given to { $named }, but it is { $seat }'s turn.
record-open-variation = A variation opens with ( and never closes.
record-stray-parenthesis = There is a ) that closes no variation.
record-variation-before-move = A variation must follow the move that it replaces.
record-too-deep = Variations may be nested at most 64 deep.
record-too-many-moves = A game may have at most 100,000 moves, with its variations.
record-too-many-games = A text may hold at most 100,000 games.
record-too-many-annotations = A text may hold at most 1,000,000 marks and comments.
record-format = This is { $format }, not a plain text record: save or paste the moves as plain text.
record-bad-json = This JSON from barricade.gg cannot be read: { $cause }.
record-bad-freeboard-code = This Freeboard code is cut short or damaged.

## A record that opened, but may have meant something else

record-doubts = Check this record
record-more-doubts =
    { $count ->
        [one] There is { $count } more warning.
       *[other] There are { $count } more warnings.
    }
doubt-could-be-several = This was read as one game, but could be { $games } games, with the second beginning here. If so, begin each with "1."
doubt-read-as-several = This is not legal as part of one game, so the moves were read as { $games } games.
doubt-read-as-title = "{ $text }" was skipped as a title, but may hold a move or a setting.
doubt-read-as-comment = "{ $text }" was read as a comment, so the moves in it were not played.
doubt-skipped = "{ $text }" belongs to no game, and was skipped.
doubt-unknown-tag = The tag { $tag } was kept, but it is no setting and changes nothing in the game.
doubt-misnumbered = The move number is { $found } where { $expected } was due, so moves may be missing or doubled.
doubt-other-result = "{ $text }" disagrees with the result that the moves or the tags give.
doubt-read-as-oqf = Only OpenQuoridorFramework writes this, so the walls were read in its notation.
doubt-more = This game has more warnings from here on.

## The desktop's file dialogs

chooser-open = Open a game
chooser-picture = Choose a token picture
chooser-engine = Choose an engine: a program or a Python file
chooser-save = Save the game
chooser-export = Export
filter-games = Saves and records
filter-all = All files
filter-pictures = Pictures
filter-saves = Quoridor saves
filter-text = Text
no-file-dialog = No file dialog could be opened. Install zenity or a desktop portal.
no-file-dialog-drop = No file dialog could be opened. Install zenity or a desktop portal, or drop the file on this window.

## Token pictures

picture-set = The token now shows { $name }.
picture-has-no-token = Nobody at this machine has a token to put a picture on.
picture-unreadable = Cannot use { $name }: { $cause }.
picture-wrong-kind = Cannot use { $name }: it is not a PNG or JPEG picture.
picture-too-large = Cannot use { $name }: it has { $width }x{ $height } pixels, and the limit is 50 megapixels.
picture-cut-short = Cannot use { $name }: the picture is damaged (the file is cut short).
picture-damaged = Cannot use { $name }: the picture is damaged ({ $detail }).

## Preferences and keys

preferences-unreadable = Cannot read the preferences: { $cause }. The defaults are used, and changes are not remembered.
preferences-damaged = The preferences are damaged ({ $detail }). The defaults are used, and changes are not remembered.
preferences-damaged-kept = The preferences are damaged ({ $detail }). The defaults are used, and the file is kept as { $name }.
preferences-newer = The preferences are from a newer version of Quoridor, so the defaults are used, and changes are not remembered.
preferences-unwritable = Cannot keep the preferences: { $cause }.
key-not-kept = Your player key cannot be kept in { $path }: { $cause }. You can play, but after a restart the host must give you your seat again.
key-damaged = Your player key { $path } is damaged, so another is used, which holds no seat in your earlier games. Restore the file from a backup, or delete it and ask the host to give you your seat again.
