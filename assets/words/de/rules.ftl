### Seats, settings, results, and what the rules refuse.

blue = Blau
red = Rot
green = Grün
yellow = Gelb
edge = Edge
classic = Klassisch
settings =
    { $rules } { $size }x{ $size }, { $players } Spieler, { $walls ->
        [one] je { $walls } Mauer
       *[other] je { $walls } Mauern
    }
settings-with-clock = { $settings }, { $seconds } s je Zug

## Results, as headings and as sentences

won-title = { $name } hat gewonnen
won = { $name } hat die Partie gewonnen.
won-by-resignation = Aufgegeben: { $names }.
won-on-time = Die Zugzeit von { $names } ist dreimal in Folge abgelaufen.
won-as-last = Die anderen haben aufgegeben oder die Zeit überschritten.
result-and-reason = { $result } { $reason }
repetition-title = Remis: dreimal dieselbe Stellung
repetition = Remis: Dieselbe Stellung kam dreimal vor.
turn-limit-title = Remis: 4.000 Züge erreicht
turn-limit = Remis: Die Partie hat 4.000 Züge erreicht.

## Illegal moves

illegal-game-over = Die Partie ist zu Ende.
illegal-not-playing = { $seat } spielt nicht mit.
illegal-off-the-board = Das Feld { $space } gibt es auf diesem Brett nicht.
illegal-already-there = Die Figur steht schon auf { $space }.
illegal-occupied = Auf { $space } steht die Figur von { $seat }.
illegal-wall-in-the-way = Die Mauer { $wall } ist im Weg.
illegal-out-of-reach = Das Feld { $space } ist außer Reichweite: Eine Figur zieht ein Feld nach Norden, Süden, Osten oder Westen, oder springt über eine Nachbarfigur.
illegal-must-jump-straight = Der gerade Sprung nach { $space } ist frei, daher darf die Figur nicht zur Seite springen.
illegal-must-enter-at-home =
    Eine Figur betritt das Brett an ihrem Startrand, im { $edge ->
        [north] Norden
        [east] Osten
        [west] Westen
       *[south] Süden
    }.
illegal-dead-end = Mauern schneiden { $space } vom Ziel ab, daher darf die Figur dort nicht aufs Brett.
illegal-not-at-goal =
    Eine Figur verlässt das Brett nur über ihren Zielrand im { $edge ->
        [north] Norden
        [east] Osten
        [west] Westen
       *[south] Süden
    }, mit einem Schritt oder Sprung.
illegal-no-leaving = Im klassischen Spiel bleibt die Figur auf dem Brett: Wer die letzte Reihe erreicht, gewinnt.
illegal-no-walls-left = { $seat } hat keine Mauern mehr.
illegal-wall-off-the-board = Die Mauer { $wall } würde über das Brett ragen: Eine Mauer liegt an zwei Feldern, in einer inneren Rille.
illegal-overlaps = Sie würde die Mauer { $wall } überlappen.
illegal-crosses = Sie würde die Mauer { $wall } kreuzen.
illegal-seals-off = { $seat } hätte dann keinen Weg mehr ins Ziel.
illegal-must-move = In dieser Partie darf nur passen, wer keinen anderen erlaubten Zug hat.
wall-overlaps = Auf { $wall } passt keine Mauer: Sie würde die Mauer { $other } überlappen.
wall-crosses = Auf { $wall } passt keine Mauer: Sie würde die Mauer { $other } kreuzen.
wall-seals-off = Auf { $wall } darf keine Mauer: { $seat } hätte dann keinen Weg mehr ins Ziel.
not-a-move = „{ $word }“ ist kein Zug. Schreib ein Feld (e2), eine Mauer (e3h oder e3v), out oder pass.
move-out-of-range = „{ $word }“ liegt außerhalb des Bretts.

## Settings that are refused. The words that a record may hold stay in English.

bad-size = „{ $found }“ ist keine Brettgröße von 6 bis 12.
bad-players = „{ $found }“ ist keine Spielerzahl von 2 bis 4.
bad-walls = „{ $found }“ ist keine Mauerzahl von 0 bis 144.
bad-clock = „{ $found }“ ist kein Wert für die Zuguhr: off, oder 5 bis 600 Sekunden.
bad-repetition = „{ $found }“ ist kein Wert für die Wiederholung: on oder off.
bad-rule-set = „{ $found }“ ist kein Regelwerk: edge oder classic.
bad-passing = „{ $found }“ ist keine Regel fürs Passen: free oder stuck.
bad-colour = „{ $found }“ ist keine Farbe: blue, red, green oder yellow.
bad-value = „{ $found }“ darf hier nicht stehen.
bad-first = { $seat } kann nicht beginnen: Bei { $players } Spielern gibt es { $seat } nicht.
unknown-setting = Es gibt keine Einstellung namens „{ $word }“.

## Positions that are refused

position-parts = Eine Stellung hat fünf durch / getrennte Teile (waagerechte Mauern, senkrechte Mauern, Figuren, übrige Mauern, Spieler am Zug), nicht { $parts }.
position-bad-wall-place = „{ $found }“ ist kein Ort für eine Mauer, wie etwa d4.
position-bad-space = „{ $found }“ ist kein Feld dieses Bretts.
position-waiting-in-classic = „{ $found }“ ist kein Feld: Im klassischen Spiel steht jede Figur auf dem Brett.
position-bad-mover = „{ $found }“ ist nicht die Nummer eines Spielers.
position-token-count =
    { $found ->
        [one] Die Stellung nennt { $found } Figur für { $players } Spieler.
       *[other] Die Stellung nennt { $found } Figuren für { $players } Spieler.
    }
position-inventory-count =
    { $found ->
        [one] Die Stellung nennt { $found } Mauervorrat für { $players } Spieler.
       *[other] Die Stellung nennt { $found } Mauervorräte für { $players } Spieler.
    }
position-bad-wall = Die Mauer { $wall } kann dort nicht stehen. { $reason }
position-shared-space = Auf { $space } stehen zwei Figuren.
position-no-route = { $seat } hat keinen Weg ins Ziel.
position-already-won = { $seat } hat in dieser Stellung schon gewonnen.
position-mover-resigned = { $seat } ist am Zug, hat aber aufgegeben.
