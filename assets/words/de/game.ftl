### The board during a game, and what it asks.

## Buttons

pass = Passen
undo = Undo
redo = Redo
hint = Tipp
resign = Aufgeben
end-game = Ende
what-now = Was nun?
result = Ergebnis
main-menu = Hauptmenü

## The players' panels

panel-winner = Sieg
panel-resigned = Gab auf
panel-away = Fehlt
panel-to-move = Am Zug

## The move list

moves = Züge
timed-out = Zeit um
log-started = Partie begonnen
log-resigned = { $seat } gab auf
log-undone =
    { $turns ->
        [one] { $turns } Zug zurückgenommen
       *[other] { $turns } Züge zurückgenommen
    }
log-seated = { $seat } ist jetzt { $name }
log-resumed = Partie fortgesetzt

## The help box

your-turn = Du bist dran
name-to-move = { $name } ist am Zug
waiting-for = Warten auf { $name }.
drag-token = Zieh deine Figur auf ein Nachbarfeld.
drag-token-or-wall = Zieh deine Figur auf ein Nachbarfeld oder eine Mauer aus deinem Vorrat in eine Rille.
drag-in = Zieh deine Figur auf ein beliebiges Feld deines Startrands.
drag-in-or-wall = Zieh deine Figur auf ein Feld deines Startrands oder eine Mauer aus deinem Vorrat in eine Rille.
drag-out = Zieh deine Figur über den Zielrand vom Brett, um zu gewinnen.
stuck-place-wall = Deine Figur kann nicht ziehen. Setze eine Mauer.
stuck-pass = Deine Figur kann nicht ziehen. Wähle „Passen“.
time-short = Die Zeit wird knapp.
hint-thinking = Einen Moment…
hint-found = Der Stratege würde { $mv } spielen. Das { $effect }.
move-made = Zug gespielt
move-made-help = Er ist unterwegs.
undo-awaited = Die anderen müssen noch zustimmen.
typing-move = Dein Zug: { $typed }
typing-help = Enter spielt ihn, Esc verwirft ihn. Schreib e2, e3h, e3v, out oder pass.
placing-wall = Mauer setzen
placing-wall-help = Setze sie in eine Rille. Rechtsklick, Mausrad oder R dreht sie.
steps-with-wall = Schritte zum Ziel mit dieser Mauer: { $counts }.
steps-kept = { $seat } { $steps }
steps-changed = { $seat } { $steps } → { $then }
game-over = Partie beendet
play-stopped = Die Partie ruht
play-stopped-help = Es geht weiter, wenn alle zurück sind.
not-allowed = Nicht erlaubt
wall-on-the-rim = Eine Mauer gehört zwischen die Felder, nicht an den Rahmen.
token-off-the-side = Auf dieser Seite kann die Figur das Brett nicht verlassen.
not-your-piece = Das gehört { $owner }, und { $turn } ist am Zug.
not-your-turn = Du bist nicht dran: { $seat } ist am Zug.
not-your-turn-but = Du bist nicht dran: { $name } ist am Zug.

keys = Tasten
key-arrows = Pfeile
key-enter = Enter
key-control-z = Strg+Z
key-steers = Figur, Mauer steuern
key-switches = Figur oder Mauer
key-turns = Mauer drehen
key-plays = Zug spielen
key-types = Oder Zug eintippen

## Resigning and undoing

resign-question = Diese Partie aufgeben?
resign-detail = { $name } gibt auf, und die Figur verlässt das Brett.
play-on = Weiter
undo-question = Rücknahme erlauben?
undo-detail =
    { $turns ->
        [one] { $name } möchte { $turns } Zug zurücknehmen.
       *[other] { $name } möchte { $turns } Züge zurücknehmen.
    }
undo-allow = Erlauben
undo-refuse = Ablehnen
undo-declined = Die Rücknahme wurde abgelehnt.

## The result

show-logs = Verlauf
where-the-review-is = Unter „Verlauf“ steht die Bilanz der Partie, mit besseren Zügen.
exit-quoridor = Quoridor beenden
player-left = Ein Spieler hat die Partie verlassen.
player-lost-after-game = Die Verbindung zu einem Spieler ist abgerissen.
rematch-awaited = Der Host bereitet die nächste Partie vor…

## A game that has stopped

cannot-go-on = Diese Partie kann nicht weitergehen
player-lost = Die Verbindung eines Spielers ist abgerissen.
give-seat-to = Platz geht an
seat-given = Der Host hat den Platz von { $seat } an { $name } vergeben.
see-the-board = Brett ansehen
keep-waiting = Weiter warten
