### German. The player is "du". Quotation marks are „ “. A no-break space stands before units.
###
### token Figur · wall Mauer · space Feld · groove Rille · board Brett · inventory Vorrat
### home edge Startrand · goal edge Zielrand · goal Ziel · row Reihe · route Weg · step Schritt
### move, turn Zug · round Runde · game Partie · position Stellung · draw Remis · resign aufgeben
### undo Rücknahme (the button is Undo, since Zurück is Back) · hint Tipp · game clock Partieuhr
### turn clock Zuguhr · premove Vorauszug · handicap Vorgabe · rematch Revanche
### seat Platz · host Host · guest Gast · lobby Lobby · relay Relay · machine Rechner
### save Spielstand · record Mitschrift · tag Tag (das) · log Protokoll · entry Eintrag
### engine Engine · study Studie · review Bilanz · variation Variante
### inaccuracy, mistake, blunder Ungenauigkeit, Fehler, Patzer
### lesson Lektion · puzzle Aufgabe · rating Wertung · Edge is a name, and stays.

### Words that many screens use, and the forms of numbers, dates and lists.
### In every file, a $reason is a whole sentence from another message.

language-name = Deutsch
quoridor = Quoridor
motto = Lauf ins Ziel. Verbau den Weg.
new-game = Neue Partie
continue = Fortsetzen
join-game = Beitreten
set-up-position = Stellung aufbauen
how-to-play = Anleitung
options = Optionen

ok = OK
cancel = Abbrechen
back = Zurück
copy = Kopieren
save = Sichern
name = Name
password = Passwort

## Forms

number-range = Von { $least } bis { $most }
percent = { $number } %
seconds = { $whole },{ $tenths } s
time-of-day = { $hour }:{ $minute }
date-and-time =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }, { $time }
versus = { $first } vs. { $next }
list = { $first }, { $next }
turn-count =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
wall-count =
    { $walls ->
        [one] { $walls } Mauer
       *[other] { $walls } Mauern
    }

## The built-in AIs

runner = Läufer
explorer = Forscher
strategist = Stratege
ai-at-level = { $ai } (Stufe { $level })
