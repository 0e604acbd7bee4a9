### The library, the explorer and exported pictures.

library = Deine Partien
library-search = Suche nach Spieler, Titel oder zwei Spielern: Anna vs. Ben
library-reading = Partien werden gelesen…
library-none = Noch keine Partien. Hier steht jede Partie, die du spielst, einfügst oder öffnest, und jede Studie.
library-no-match = Keine Partie passt zu dieser Suche und diesen Filtern.
library-titles-unreadable = Deine Titel in library/titles.json sind nicht lesbar, daher heißen die Partien nach ihren Spielern.
show-all-games = Alle Partien zeigen
game-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
games-found = { $count } von { $games }
games-ticked = { $count } markiert
files-unread =
    { $count ->
        [one] noch { $count } Datei zu lesen…
       *[other] noch { $count } Dateien zu lesen…
    }

## Filters

filter-any-origin = Alle Partien
filter-played = Hier gespielt
filter-records = Importiert
filter-studies = Studien
filter-any-result = Jedes Ergebnis
filter-player-won = Spieler gewann
filter-player-lost = Spieler verlor
filter-needs-player = Gib oben einen Spielernamen ein, um nur dessen Siege oder Niederlagen zu sehen.
filter-seat-won = { $seat } gewann
filter-drawn = Remis
filter-unfinished = Nicht beendet
filter-any-board = Jedes Brett
filter-players = { $count } Spieler
filter-any-age = Jedes Datum
filter-day = Letzte 24 Std.
filter-week = Letzte Woche
filter-month = Letzter Monat
filter-year = Letztes Jahr

## A game in a list

game-won = { $name } gewann
game-won-as = { $name } gewann mit { $seat }
game-drawn = Remis
game-unfinished = Nicht beendet
game-is-record = Mitschrift
game-is-study = Studie
game-was-opened = zuletzt geöffnet
numbered-game = { $number }. { $game }
pasted-games = Der eingefügte Text

## Changes

rename-game = Umbenennen…
rename-title = Partie umbenennen
rename-note = Ohne Titel heißt eine Partie nach ihren Spielern.
delete = Löschen
undo-delete = Zurückholen
export-all = Alle exportieren…
tick-one-first = Markiere zuerst genau eine Partie.
tick-some-first = Markiere zuerst Partien.
exported-games-name = Quoridor-Partien
games-deleted =
    { $count ->
        [one] Partie gelöscht. Mit „Zurückholen“ ist sie wieder da.
       *[other] { $count } Partien gelöscht. Mit „Zurückholen“ sind sie wieder da.
    }
games-restored =
    { $count ->
        [one] Die Partie ist wieder da.
       *[other] { $count } Partien sind wieder da.
    }
games-exported = { $games } exportiert nach { $path }
games-exported-in-parts = { $games } in { $files } Dateien exportiert, da eine Mitschrift nur 8 MiB haben darf. Die erste ist { $path }
games-not-exported = Nichts exportiert: { $games } nicht lesbar.
games-skipped = { $games } nicht lesbar. { $rest }
library-cannot-change = { $path } lässt sich nicht ändern: { $cause }.
library-busy = Ein anderes Quoridor-Fenster ändert gerade deine Partien. Versuch es gleich noch einmal.
library-being-played = Nichts gelöscht: { $name } wird in einem anderen Fenster gespielt.
library-gone = Diese Partie ist nicht mehr da.
library-newer-titles = Die Titel stammen aus einer neueren Quoridor-Version, daher kann diese sie nicht ändern.
library-not-kept = Das wurde nicht zu deinen Partien hinzugefügt. { $reason }

## The explorer

explorer-move = Zug
explorer-games = Partien
explorer-drawn = Remis
explorer-all = Alle
explorer-none = In keiner deiner Partien kam diese Stellung vor.
explorer-forbidden = Diese Partie erlaubt keine Tipps. Bis zu ihrem Ende bleiben deine anderen Partien verborgen.

## Pictures

export-png = Stellung als PNG…
export-gif = Partie als GIF…
exported-picture = Bild exportiert nach { $path }
