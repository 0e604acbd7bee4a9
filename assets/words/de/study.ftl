### The study board, the review, and Set Up a Position.

## Buttons

study-start = Start
study-end = Ende
export = Export…
study-copy-tip = Kopiert die Mitschrift mit Varianten und Notizen
study-position = Stellung
study-position-tip = Kopiert die Stellung als Text
study-picture = Bild…
study-picture-title = Bild exportieren
study-picture-detail = Ein PNG zeigt diese Stellung mit ihren Pfeilen und Markierungen. Ein GIF spielt die ganze Zugfolge ab, in der du gerade bist.
study-games = Partien
copied-record = Mitschrift kopiert.
copied-position = Stellung kopiert.
play-from-here = Ab hier spielen
play-from-here-tip = Spiele { $seat } gegen eine KI. Ein eigener Fehler wird vorher zurückgenommen.
study-autoplay = Auto
study-stop = Stopp
study-flip = Drehen
study-promote = Hoch
study-promote-tip = Setzt diese Variante an die Stelle der Zugfolge, von der sie abzweigt
study-delete = Löschen
study-delete-tip = Löscht diesen Zug und alles danach

## Saving

study-saved = Gesichert
study-save-tip = Eine Studie wird auch nach jeder Änderung gesichert.
study-kept = Die Studie ist gesichert. Du findest sie unter „Fortsetzen“.
study-not-saved = Die Studie lässt sich nicht als { $path } sichern: { $cause }.
study-unsaved = Die Studie ist nicht gesichert
study-leave-anyway = Trotzdem verlassen
study-too-deep = Varianten lassen sich höchstens 64 Ebenen tief verschachteln.
study-too-many-moves = Eine Studie fasst höchstens 100.000 Züge.
study-no-such-move = Hier gibt es keinen Zug zu ändern.
study-no-room-for-tag = In der Mitschrift ist kein Platz für das Tag, das ihr Ergebnis festhält.

## The board that is shown

study-start-position = Die Anfangsstellung
study-plays = { $round }. { $seat } spielt { $mv }
study-passes = { $round }. { $seat } passt
study-leaves = { $round }. { $seat } verlässt das Brett
study-resigns = { $round }. { $seat } gibt auf
study-trying = Versuch: { $mv } für { $seat }
study-advice = { $name } ist am Zug, und die Analyse bevorzugt { $mv }.
study-to-move = { $name } ist am Zug. Die Pfeiltasten führen durch die Partie.
study-no-moves = Zieh die Figuren oder klicke auf eine Rille, um Züge für jeden Spieler zu probieren.
study-no-hints = Bilanz und Analyse gibt es nach der Partie: Der Host hat keine Tipps erlaubt.
study-opening = Eröffnung: { $name }

## Live analysis

analysis = Analyse
analysis-settings = Engine…
analysis-depth = Tiefe { $depth }
analysis-wins-in = Sieg in { $moves }
analysis-wins = Sieg
analysis-draw = Remis
analysis-hidden = Verborgen, solange du den Zug suchst.
analysis-engine-name = Von { $name }
analysis-lines = Gezeigte Züge
analysis-engine = Engine
analysis-by-strategist = Der eingebaute Stratege analysiert.
analysis-by-engine = Eine externe Engine analysiert: { $command }
analysis-use-strategist = Strategen nutzen
analysis-command-hint = Oder der Befehl einer Engine
analysis-use = Nutzen

## The review

review = Bilanz
next-mistake = Nächster Fehler
find-better-move = Besser machen
review-no-mistakes = Die Bilanz hat keinen Fehler gefunden.
review-refutation = Widerlegung
review-refutation-tip = Zeigt, wie der Zug bestraft wird
review-better-line = Besser so
review-better-line-tip = Zeigt den besseren Zug und was darauf folgen würde
review-accuracy = { $seat }: Genauigkeit { $accuracy }
review-faults =
    { $inaccuracies ->
        [one] 1 Ungenauigkeit
       *[other] { $inaccuracies } Ungenauigkeiten
    }, { $mistakes } Fehler, { $blunders } Patzer
review-turning-point = Wendepunkt: { $round }. { $mv }
review-with-reason = { $criticism } { $reason }
review-inaccuracy = Ungenauigkeit: Das kostete { $loss } Gewinnchance. Besser war { $best }.
review-mistake = Fehler: Das kostete { $loss } Gewinnchance. Besser war { $best }.
review-blunder = Patzer: Das kostete { $loss } Gewinnchance. Besser war { $best }.

## Why a move is a fault. An effect follows the name of a move, or "It".

reason-misses-win = { $best } hätte zwingend gewonnen.
reason-allows-win = { $winner } kann den Sieg jetzt erzwingen.
reason-allows-wall =
    Das erlaubt { $by } die Mauer { $wall }, die den Weg von { $seat } um { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    } verlängert; { $otherwise }.
reason-allows-wall-briefly =
    Das erlaubt die Mauer { $wall }, die { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    } kostet.
reason-wall-otherwise =
    nach dem besseren Zug { $steps ->
        [0] wäre es keiner
        [one] wäre es nur einer
       *[other] wären es nur { $steps }
    }
reason-wall-prevented = der bessere Zug verhindert diese Mauer
reason-played = { $mv } { $effect }.
reason-better = Der bessere Zug { $mv } { $effect }.
reason-leads-to = Nach { $turns } weiteren Zügen sind es an Schritten bis zum Ziel: { $seat } { $steps }, { $rival } { $rivals_steps }, und an Mauern { $walls } und { $rivals_walls }. Mit dem besseren Zug wären es an Schritten { $best_steps } und { $best_rivals_steps }, an Mauern { $best_walls } und { $best_rivals_walls }.
reason-walls-left = Übrige Mauern: { $seat } { $own }, { $rival } { $rivals }.
effect-gains =
    gewinnt { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    }
effect-loses =
    verliert { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    }
effect-waits = gewinnt keinen Schritt
effect-idle-wall = verlängert noch keinen Weg
effect-wall =
    verlängert den Weg von { $rival } um { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    }
effect-costly-wall =
    verlängert den Weg von { $rival } um { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    } und den von { $seat } selbst um { $own }

## Find the Better Move

quiz-asking = { $seat } hat hier { $played } gespielt. Mach auf dem Brett einen besseren Zug.
quiz-judging = { $mv } wird geprüft…
quiz-right = Gut gemacht
quiz-best = { $mv } ist der beste Zug.
quiz-good = { $mv } ist auch gut. Der Stratege bevorzugt { $best }.
quiz-wrong = Versuch es noch mal
quiz-repeated = { $mv } ist der Zug, der gespielt wurde.
quiz-nearly = { $mv } ist nah dran, aber es geht besser.
quiz-bad = { $mv } verschenkt zu viel.
quiz-revealed = { $best } war besser als { $played }.
quiz-reveal = Lösung zeigen
quiz-next = Weiter
quiz-no-more = Danach hat dieser Spieler keinen Fehler mehr gemacht.

## Notes

notes = Notizen
notes-comment-hint = Ein Kommentar zu diesem Zug
notes-spaces-hint = e2e4 oder e5
notes-draw = Zeichnen
notes-misspelt = Gib zwei Felder für einen Pfeil ein, etwa e2e4, oder eines, um es zu markieren.
notes-clear = Zeichnungen löschen
notes-drawing-help = Oder zieh und klicke mit der rechten Maustaste: Shift zeichnet rot, Strg blau, beide gelb.
ink-green = Grün
ink-red = Rot
ink-yellow = Gelb
ink-blue = Blau
mark-brilliant = Ein glänzender Zug
mark-good = Ein guter Zug
mark-interesting = Ein interessanter Zug
mark-dubious = Ein fragwürdiger Zug
mark-mistake = Ein Fehler
mark-blunder = Ein Patzer

## Keys

key-shift-arrows = Shift ↑ ↓
key-space = Leertaste
key-control-f = Strg+F
key-delete = Entf
key-varies = Andere Variante
key-autoplays = Partie abspielen
key-flips = Brett drehen
key-deletes = Zug löschen
key-home = Pos1
key-end = Ende
key-steps = Zug für Zug blättern
key-goes-to-start = Zum Anfang
key-goes-to-end = Zum Ende
key-tries = Anderen Zug testen

## Set Up a Position

editor-help-title = Bau das Brett auf
editor-help = Zieh die Figuren. Ein Klick auf eine Rille setzt eine Mauer, ein Klick auf eine Mauer entfernt sie.
editor-to-move = Am Zug
editor-walls-of = Mauern: { $seat }
editor-text-note = Tippe die Stellung oder füge sie ein: waagerechte Mauern / senkrechte Mauern / Figuren / Mauervorrat / Platz am Zug.
editor-clear = Leeren
editor-study = Studieren
editor-play = Gegen eine KI spielen
