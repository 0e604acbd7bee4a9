### Options, How to Play, and the message of a crash.

## Options

dark = Dunkel
light = Hell
text-size = Textgröße
text-size-field = Textgröße, %
text-size-now = Textgröße: { $percent } %
text-size-limited = In dieses Fenster passt Text bis { $largest } %. Für mehr vergrößere es oder drücke F11.
option-sound = Ton
option-animation = Animationen
option-fullscreen = Vollbild
option-coordinates = Koordinaten
option-turn-board = Mein Startrand unten
option-legal-moves = Erlaubte Felder zeigen
option-routes = Kürzeste Wege
option-chances = Gewinnchancen
thinking-time-field = Bedenkzeit je Zug auf Stufe 10
token-picture = Bild der Figur
token-picture-note = Ein PNG oder JPEG. Du kannst es auch auf das Fenster ziehen.
picture = Bild…
remove-picture = Bild entfernen
copy-diagnostics = Diagnose kopieren
copy-diagnostics-tip = Die Version und das Ende des Protokolls, zum Einfügen in einen Fehlerbericht
copied-diagnostics = Diagnose kopiert.
done = Fertig

## How to Play

how-wall-title = Oder Mauer setzen
how-wall = Eine Mauer ist zwei Felder lang und sperrt alle. Mauern dürfen sich nicht überlappen oder kreuzen, und jedem muss ein Weg ins Ziel bleiben.
how-enter-title = Betreten
how-enter = Deine Figur wartet vor deinem Startrand. Ihr erster Zug führt auf ein beliebiges Feld dieses Rands. Dann zieht sie Feld für Feld, nie diagonal.
how-jump-title = Springen
how-jump-edge = Eine Figur neben deiner darfst du überspringen und auf einer ihrer drei anderen Seiten landen, wenn keine Mauer oder Figur im Weg ist.
how-jump-classic = Spring gerade über eine Figur neben deiner. Nur wenn hinter ihr eine Mauer, der Rand oder eine Figur ist, darfst du links oder rechts von ihr landen.
how-leave-title = Hinaus zum Sieg
how-leave = Die letzte Reihe genügt nicht. Es gewinnt, wer zuerst über seinen Zielrand vom Brett zieht oder springt. Er trägt Farbe und Muster der Figur.
how-step-title = Ziehen
how-step = Deine Figur beginnt in der Mitte deines Startrands. Bist du dran, ziehst du sie ein Feld weit, nie diagonal und nie durch eine Mauer.
how-cross-title = Hinüber zum Sieg
how-cross = Es gewinnt die Figur, die zuerst die Reihe gegenüber erreicht. Diese trägt ihre Farbe und ihr Muster.
how-controls = Zieh deine Figur, oder klicke auf ein markiertes Feld. Zieh eine Mauer aus deinem Vorrat, oder klicke auf eine Rille; Rechtsklick, Mausrad oder R dreht sie. Die Pfeiltasten steuern, W wechselt zwischen Figur und Mauer, Enter spielt. Oder tippe einen Zug wie e3h.
got-it = Alles klar

keys-for-play = Auf dem Brett
keys-for-study = In der Bilanz
keys-for-every-screen = Überall
key-tab = Tab
key-escape = Esc
key-page = Bild ↑ ↓
key-control-plus = Strg + −
key-focuses = Nächstes Element
key-presses = Auslösen
key-leaves = Schließen, loslassen
key-scrolls = Im Chat blättern

## A crash

crash-fault = In Quoridor ist ein Fehler aufgetreten, und es muss beendet werden. Eine laufende Partie wurde nach ihrem letzten Zug gesichert und wird beim nächsten Start angeboten.
crash-no-window = Quoridor kann sein Fenster nicht öffnen. Es braucht einen Desktop mit OpenGL 2 oder neuer. Meist hilft es, den Grafiktreiber zu installieren oder zu aktualisieren.
crash-cannot-draw = Quoridor kann sein Fenster nicht zeichnen.
crash-reported =
    { $summary }

    Die Einzelheiten stehen in { $path }
crash-unreported =
    { $summary }

    { $details }

    Es ließ sich kein Protokoll schreiben: { $cause }

## Engine Output

engine-output = Engine-Ausgabe
engine-output-written = Ihre Antworten und info-Zeilen
engine-output-errors = Ihre Fehlerausgabe
engine-failed-title = Eine Engine ist ausgefallen.
engine-failed-note = Ihre Ausgabe verrät vielleicht den Grund. Gib ihren Platz einem anderen Spieler oder der reparierten Engine.
engine-output-none = Bisher nichts.
copied-engine-output = Engine-Ausgabe kopiert.
