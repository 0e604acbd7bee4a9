
## The list of lessons

course-title = Lektionen
course-finished = Fertig
course-progress = { $done } von { $all } geschafft
course-go-on = Nächste Lektion
course-puzzles = Aufgaben

## Beside the board

exercise-place = Lektion { $lesson }, Teil { $step } von { $steps }
exercise-classic = Klassisch: Erreiche die Reihe gegenüber.
exercise-edge = Edge: Verlasse das Brett gegenüber.
exercise-you = Du
exercise-next = Weiter
exercise-next-puzzle = Nächste
exercise-retry = Noch mal
exercise-restart = Von vorn
exercise-show-move = Zeig es mir
exercise-show-solution = Lösung

## Below the board: a title, and at most two short sentences

exercise-your-move = Du bist dran
exercise-how-to-move = Zieh deine Figur oder eine Mauer, oder nimm die Pfeiltasten und Enter.
exercise-how-to-step = Zieh deine Figur, oder nimm die Pfeiltasten und Enter.
exercise-question = Deine Antwort
exercise-how-to-answer = Wähle einen der Knöpfe neben dem Brett.
exercise-good-move = Guter Zug
exercise-go-on = Weiter so: Du bist wieder dran.
exercise-thinking = Einen Moment
exercise-watch = Schau aufs Brett.
exercise-shown = Versuch es so
exercise-shown-move = Spiele den markierten Zug, { $mv }.
exercise-shown-routes = Die Linien zeigen die kürzesten Wege und die Zahl ihrer Schritte.
exercise-solved = Gut gemacht!
exercise-won = Gewonnen!
exercise-press-next = Mit Enter geht es weiter.
exercise-solution = Die Lösung
exercise-missed = Nicht ganz

## Why a try is wrong

miss-needs-token = Eine Mauer hilft hier nicht. Zieh deine Figur.
miss-needs-wall = Damit ziehst du deine Figur. Setze diesmal eine Mauer.
miss-no-nearer = Das bringt dich deinem Ziel nicht näher.
miss-small-gain = Das bringt nur einen Schritt. Ein Sprung kann mehr bringen.
miss-small-delay =
    { $steps ->
        [0] Der Weg von { $rival } ist nicht länger als vorher.
        [one] Diese Mauer kostet { $rival } nur 1 Schritt. Es gibt eine stärkere.
       *[other] Diese Mauer kostet { $rival } nur { $steps } Schritte. Es gibt eine stärkere.
    }
miss-own-cost =
    Diese Mauer macht deinen eigenen Weg { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    } länger.
miss-too-few-slowed = Diese Mauer bremst keine zwei deiner Gegner.
miss-not-sealed = Diese Mauer ist erlaubt, denn Rot kommt noch vorbei.
miss-threat-stands = Rot kann die Mauer { $wall } immer noch setzen.
miss-other-way = Auch das verhindert die Mauer von Rot. Finde nun den Trick, um den es in dieser Lektion geht.
miss-gives-jump = Jetzt springt Rot über dich und bekommt einen Schritt geschenkt.
miss-count = { $steps } stimmt nicht. Zähl noch einmal, Feld für Feld.
miss-leader =
    { $seat } braucht { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    }, und jemand anderes ist früher da.
miss-loses = Nach { $mv } kann { $rival } gewinnen.
miss-only-draws = Nach { $mv } kannst du den Sieg nicht mehr erzwingen.
miss-gives-away = { $mv } verschenkt zu viel. Schau, was folgen kann.
miss-repeated = { $mv } hast du in der Partie gespielt. Schau, was folgen kann.
miss-race =
    Jetzt braucht { $rival } { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    }, und du brauchst { $own }.
miss-beaten = { $rival } war zuerst da.

## Puzzles

trainer-puzzle = Aufgabe
trainer-daily = Aufgabe des Tages
trainer-again = Neuer Versuch
trainer-own = Aus deiner Partie
trainer-task = Du bist { $seat }. Jedes Mal, wenn du dran bist, gewinnt genau ein Zug. Finde ihn.
trainer-own-task = Du bist { $seat } und hast hier { $played } gespielt. Finde einen besseren Zug.
trainer-difficulty = Schwierigkeit: etwa { $rating } (geschätzt)
trainer-rating = Deine Aufgabenwertung: { $rating }
trainer-rating-changed = Deine Aufgabenwertung: { $rating } ({ $change })
trainer-themes = Themen: { $themes }
trainer-walks-home = Von hier an gewinnst du auf dem kürzesten Weg.
trainer-own-solved = Das ist besser als der Zug in deiner Partie.
trainer-own-revealed = Die Bilanz empfahl { $best }.
trainer-comes-back = Diese Aufgabe kommt an einem anderen Tag wieder.
trainer-daily-done = Du hast die Aufgabe des Tages gelöst. Morgen gibt es eine neue.
trainer-mistakes-kept =
    { $count ->
        [one] Einer deiner Fehler ist jetzt eine Aufgabe.
       *[other] { $count } deiner Fehler sind jetzt Aufgaben.
    }

## What a puzzle is about. They stand in a list, after "Themes:".

theme-lengthen = Weg verlängern
theme-quiet-wall = stille Mauer
theme-wall-behind = Mauer im Rücken
theme-keep-route = Weg sichern
theme-sacrifice = Opfer
theme-two-walls = zwei Mauern im Verbund
theme-last-wall = letzte Mauer
theme-step-first = erst ziehen, dann mauern
theme-jump = Sprung
theme-deny-jump = Sprung verwehren
theme-block = im Weg stehen
theme-waiting = Wartezug
theme-detour = Umweg
theme-race = reines Rennen
