### Saving, Continue, records, pictures and preferences.

## A $cause follows a colon. It is one of these, or the operating system's own words.

cause-too-large = Die Datei ist größer als { $limit } MiB
cause-not-ordinary = Das ist keine gewöhnliche Datei
cause-not-a-folder = { $path } ist kein Ordner
cause-keys-in-use = Alle Schlüssel sind in Gebrauch

## Leaving and saving

close-question = Quoridor schließen?
end-game-question = Diese Partie beenden?
leave-detail = Die Partie ist noch nicht zu Ende. Sichere sie, dann kannst du unter „Fortsetzen“ weiterspielen.
save-and-exit = Sichern und beenden
exit = Beenden
saving = Wird gesichert…
saved-as = Gesichert als { $name }.
not-saved = Die Partie wurde nicht gesichert
save-elsewhere = Woanders sichern…
no-game-to-save = Es gibt keine Partie zum Sichern.
cannot-save = Sichern unter { $path } nicht möglich: { $cause }.
autosave-failed = Sichern unter { $path } nicht möglich: { $cause }. Die Partie geht weiter, mit einem neuen Versuch nach jedem Zug.
file-kept-aside = Der bisherige Inhalt von { $name } liegt jetzt in { $other }.
file-in-use = In { $name } wird gerade eine andere Partie gesichert, diese daher als { $other }.
other-version-kept = Die andere Fassung dieser Partie bleibt als eigener Spielstand erhalten.

## Continue

save-is-autosave = automatisch
browse = Durchsuchen…
resumed-from-autosave = Weiter geht es mit deinem automatischen Spielstand dieser Partie, der bis Zug { $turn } reicht.
interrupted = Deine letzte Partie wurde unterbrochen
interrupted-detail = Quoridor wurde nicht richtig beendet, aber die Partie ist nach Zug { $turn } gesichert.
continue-that-game = Partie fortsetzen

## A game that does not open

not-opened = Die Partie ließ sich nicht öffnen
pasted-text = Der Text
cannot-open = { $name } lässt sich nicht öffnen: { $cause }.
cannot-open-record = { $name } lässt sich nicht öffnen. { $reason }
save-not-a-save = { $name } lässt sich nicht öffnen: Das ist kein Quoridor-Spielstand.
save-newer = { $name } lässt sich nicht öffnen: Der Spielstand hat das Format { $format } einer neueren Quoridor-Version.
save-newer-game = { $name } lässt sich nicht öffnen: Die Partie braucht eine neuere Quoridor-Version.
save-cut = { $name } lässt sich nicht öffnen: Der Spielstand ist beschädigt und bricht bei Eintrag { $entry } ab.
save-bad-entry = { $name } lässt sich nicht öffnen: Der Spielstand ist bei Eintrag { $entry } beschädigt. { $reason }
save-empty = { $name } lässt sich nicht öffnen: Der Spielstand ist beschädigt und enthält keine Partie.
save-checksum = { $name } lässt sich nicht öffnen: Der Spielstand ist beschädigt, seine Prüfsumme stimmt nicht.
open-first-turns =
    { $turns ->
        [one] Den ersten Zug öffnen
       *[other] Die ersten { $turns } Züge öffnen
    }
open-that-way = So öffnen

## Text records

paste-record = Mitschrift einfügen
paste-note = Bloße Züge wie 1. e2 e8 2. e3h werden als klassische Partie zu zweit gelesen.
paste-too-long = Der Text ist zu lang für dieses Feld. „Zwischenablage öffnen“ liest ihn ganz.
notation = Notation
notation-standard = Standard
notation-oqf = OQF
notation-glendenning = Glendenning
open = Öffnen
open-clipboard = Zwischenablage öffnen
choose-a-game = Partie wählen
exported = Mitschrift exportiert nach { $path }
cannot-write = { $name } lässt sich nicht schreiben: { $cause }.

record-line = Zeile { $line }: { $reason }
record-legal-as = { $reason } In der Notation { $notation } ist die Mitschrift gültig.
record-legal-with = { $reason } Mit { $tag } darüber ist die Mitschrift gültig.
record-empty = Hier stehen weder Züge noch Tags.
record-too-large = Der Text ist größer als 8 MiB.
record-several-games = Hier beginnt eine zweite Partie. Insgesamt sind es { $games }.
record-open-comment = Ein Kommentar beginnt mit { "{" } und wird nie geschlossen.
record-bad-tag = „{ $word }“ ist kein Tag. Schreib es wie [Size "9"].
record-repeated-tag = Das Tag { $tag } kommt zweimal vor.
record-too-many-tags = Eine Mitschrift darf höchstens 64 Tags haben.
record-after-result = „{ $word }“ steht nach dem Ergebnis.
record-illegal = Zug { $turn }, „{ $word }“ von { $seat }, ist nicht erlaubt. { $reason }
record-short-round = In Runde { $round } fehlt ein Zug.
record-long-round = Runde { $round } hat einen Zug zu viel.
record-wrong-mover = „{ $word }“ steht bei { $named }, aber { $seat } ist am Zug.
record-open-variation = Eine Variante beginnt mit ( und wird nie geschlossen.
record-stray-parenthesis = Eine ) schließt keine Variante.
record-variation-before-move = Eine Variante muss auf den Zug folgen, den sie ersetzt.
record-too-deep = Varianten dürfen höchstens 64 Ebenen tief verschachtelt sein.
record-too-many-moves = Eine Partie darf samt Varianten höchstens 100.000 Züge haben.
record-too-many-games = Ein Text darf höchstens 100.000 Partien enthalten.
record-too-many-annotations = Ein Text darf höchstens 1.000.000 Bewertungen und Kommentare enthalten.
record-format = Das ist keine Mitschrift in reinem Text ({ $format }). Speichere die Züge als reinen Text, oder füge sie so ein.
record-bad-json = Dieses JSON von barricade.gg ist nicht lesbar: { $cause }.
record-bad-freeboard-code = Dieser Freeboard-Code ist unvollständig oder beschädigt.

## A record that opened, but may have meant something else

record-doubts = Prüfe diese Mitschrift
record-more-doubts =
    { $count ->
        [one] Es gibt { $count } weitere Warnung.
       *[other] Es gibt { $count } weitere Warnungen.
    }
doubt-could-be-several = Das wurde als eine Partie gelesen, es könnten aber { $games } sein, und die zweite begänne hier. Beginne in dem Fall jede mit „1.“
doubt-read-as-several = Innerhalb einer Partie ist das nicht erlaubt, daher wurden die Züge als { $games } Partien gelesen.
doubt-read-as-title = „{ $text }“ wurde als Titel übersprungen, enthält aber vielleicht einen Zug oder eine Einstellung.
doubt-read-as-comment = „{ $text }“ wurde als Kommentar gelesen, die Züge darin wurden also nicht gespielt.
doubt-skipped = „{ $text }“ gehört zu keiner Partie und wurde übersprungen.
doubt-unknown-tag = Das Tag { $tag } bleibt erhalten, ist aber keine Einstellung und ändert nichts an der Partie.
doubt-misnumbered = Die Zugnummer ist { $found } statt { $expected }. Vielleicht fehlen Züge oder stehen doppelt.
doubt-other-result = „{ $text }“ widerspricht dem Ergebnis, das sich aus den Zügen oder Tags ergibt.
doubt-read-as-oqf = So schreibt nur OpenQuoridorFramework, daher wurden die Mauern in dessen Notation gelesen.
doubt-more = Ab hier gibt es zu dieser Partie weitere Warnungen.

## The desktop's file dialogs

chooser-open = Partie öffnen
chooser-picture = Bild für die Figur wählen
chooser-engine = Engine wählen: ein Programm oder eine Python-Datei
chooser-save = Partie sichern
chooser-export = Exportieren
filter-games = Spielstände und Mitschriften
filter-all = Alle Dateien
filter-pictures = Bilder
filter-saves = Quoridor-Spielstände
filter-text = Text
no-file-dialog = Es ließ sich kein Dateidialog öffnen. Installiere zenity oder ein Desktop-Portal.
no-file-dialog-drop = Es ließ sich kein Dateidialog öffnen. Installiere zenity oder ein Desktop-Portal, oder zieh die Datei auf dieses Fenster.

## Token pictures

picture-set = Die Figur zeigt jetzt { $name }.
picture-has-no-token = Niemand an diesem Rechner hat eine Figur für ein Bild.
picture-unreadable = { $name } lässt sich nicht verwenden: { $cause }.
picture-wrong-kind = { $name } lässt sich nicht verwenden: Das ist kein PNG- oder JPEG-Bild.
picture-too-large = { $name } lässt sich nicht verwenden: Das Bild hat { $width }x{ $height } Pixel, erlaubt sind 50 Megapixel.
picture-cut-short = { $name } lässt sich nicht verwenden: Das Bild ist beschädigt (die Datei ist unvollständig).
picture-damaged = { $name } lässt sich nicht verwenden: Das Bild ist beschädigt ({ $detail }).

## Preferences and keys

preferences-unreadable = Die Einstellungen sind nicht lesbar: { $cause }. Es gelten die Standardwerte, und Änderungen bleiben nicht erhalten.
preferences-damaged = Die Einstellungen sind beschädigt ({ $detail }). Es gelten die Standardwerte, und Änderungen bleiben nicht erhalten.
preferences-damaged-kept = Die Einstellungen sind beschädigt ({ $detail }). Es gelten die Standardwerte, und die Datei bleibt als { $name } erhalten.
preferences-newer = Die Einstellungen stammen aus einer neueren Quoridor-Version. Es gelten die Standardwerte, und Änderungen bleiben nicht erhalten.
preferences-unwritable = Die Einstellungen lassen sich nicht sichern: { $cause }.
key-not-kept = Dein Spielerschlüssel lässt sich nicht in { $path } sichern: { $cause }. Du kannst spielen, aber nach einem Neustart muss dir der Host deinen Platz neu geben.
key-damaged = Dein Spielerschlüssel { $path } ist beschädigt. Es wird ein anderer verwendet, der in deinen früheren Partien keinen Platz hat. Stell die Datei aus einer Sicherung wieder her, oder lösche sie und bitte den Host, dir deinen Platz neu zu geben.
