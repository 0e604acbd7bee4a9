### Profiles, ratings, the start screen's next steps, the progress page and the choice of language.

## The language

language-field = Sprache
language-of-system = Wie das System ({ $name })
language-has-no-font = Dieser Rechner hat keine Schrift für die Sprache „{ $tag }“, daher ist das Fenster auf Englisch. Installiere eine, etwa Noto Sans CJK, und starte Quoridor neu.
numbered-player = Spieler { $number }
default-guest-name = Gast
unnamed-engine = Engine

## The start screen. Each step is a card with a title and one short line below it.

progress = Fortschritt
playing-as = Profil: { $name }
step-lessons = Neu hier? Starte die erste Lektion
step-lessons-detail = Je ein paar Minuten, direkt auf dem Brett.
step-daily-detail = Finde den einzigen Weg zum Sieg.
step-daily-solved = Gelöst. Morgen gibt es eine neue.
step-game = Laufende Partie
step-level = Spiele Stufe { $level }
step-level-detail = Passt zu deiner Wertung { $rating } ({ $rules }).
step-level-first = Deine erste gewertete Partie ({ $rules }).

## Whether a game counts toward the rating

game-rated = Gewertet
game-unrated = Ungewertet
rated-note = Diese Partie wird gewertet, solange du ohne Tipp, Analyse und Rücknahme spielst.
rated-for-other = Diese Partie zählt für das Profil { $name }, in dem sie begann.
ends-rating = Die Partie wird dann nicht mehr gewertet.
look-back = Zurückblicken
look-back-question = Frühere Züge ansehen?
look-back-detail = Das öffnet das Studienbrett mit der Analyse, daher wird die Partie nicht mehr gewertet.
unrated-opponent = Gewertet werden nur Partien einer Person gegen den Strategen.
unrated-settings = Ungewertet: Brett, Mauern oder Passen weichen vom Standard ab.
unrated-handicap = Ungewertet: Es gibt eine Vorgabe.
unrated-position = Ungewertet: Die Partie beginnt mit einer aufgebauten Stellung.
unrated-hint = Ungewertet: Ein Tipp oder die Analyse wurde genutzt.
unrated-chances = Ungewertet, solange die Gewinnchancen in den Optionen an sind.
unrated-undo = Ungewertet: Ein Zug wurde zurückgenommen.
unrated-seats = Ungewertet: Ein Platz wurde neu besetzt.
unrated-elsewhere = Ungewertet: Ein Teil der Partie lief außerhalb dieses Profils.
unrated-draw = Ungewertet: Das Remis wurde vereinbart.
unrated-counted = Schon gewertet: Es zählt das erste Ergebnis dieser Partie.
rating-changed = Wertung ({ $rules }): { $before } → { $after } ({ $change })

## The progress page

rating-heading = Wertung
rating-provisional = Vorläufig: Sie kann um { $margin } abweichen.
rating-margin = Plus/minus { $margin }.
rating-none = Spiele eine Partie gegen den Strategen ohne Tipp und Rücknahme zu Ende, dann beginnt hier deine Wertung.
rating-scale = Die Skala ist unsere eigene: Stufe 1 liegt bei { $rating }.
rated-games =
    { $games ->
        [one] { $games } gewertete Partie
       *[other] { $games } gewertete Partien
    }
short-date =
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
    } { $year }
tile-accuracy = Genauigkeit
tile-puzzles = Aufgaben
tile-lessons = Lektionen
accuracy-none = Öffne eine Bilanz
accuracy-games =
    { $games ->
        [one] in { $games } Bilanz
       *[other] in { $games } Bilanzen
    }
accuracy-recent = letzte { $games }: { $share }
puzzles-solved = { $puzzles } gelöst
lessons-finished = geschafft
results-by-level = Nach Stufe
results-by-opponent = Nach Gegner
results-none = Noch keine beendeten Partien.
results-won = Siege
results-drawn = Remis
results-lost = Nied.
level-with-rating = Stufe { $level } ({ $rating })

## Profiles

profiles = Profile
profiles-note = Jede Person an diesem Rechner hat eigene Wertungen, Lektionen und Aufgaben.
profile-chosen = { $name } (aktiv)
profile-new-hint = Name einer neuen Person
profile-add = Anlegen
profile-remove = Löschen
profile-rename-title = Profil umbenennen
profile-remove-question = { $name } löschen?
profile-remove-detail = Wertungen, Ergebnisse, Lektionen und Aufgaben dieses Profils gehen für immer verloren. Seine Spielstände bleiben.
profile-name-empty = Gib zuerst einen Namen ein.
profile-name-taken = So heißt schon ein anderes Profil.
profiles-full = Mehr als { $most } Profile sind nicht möglich.
profiles-trouble = Deine Profile
profiles-restored = Die Profildatei war beschädigt ({ $detail }), daher wurden die Profile aus ihrer Sicherung wiederhergestellt. Die beschädigte Datei bleibt als { $name } erhalten.
profiles-not-restored = Die Profildatei ist beschädigt ({ $detail }) und hat keine intakte Sicherung, daher beginnen die Profile von vorn. Die beschädigte Datei bleibt als { $name } erhalten.
profiles-missing = Die Profildatei fehlte, daher wurden die Profile aus ihrer Sicherung wiederhergestellt.
profiles-newer = Die Profile stammen aus einer neueren Quoridor-Version. Sie bleiben unverändert, und dein Fortschritt hier wird nicht gesichert.
profiles-unreadable = Die Profile sind nicht lesbar: { $cause }. So lange wird kein Fortschritt gesichert.
profiles-unwritable = Dein Fortschritt lässt sich nicht sichern: { $cause }. Quoridor versucht es weiter.
profiles-busy = Ein anderes Quoridor-Fenster belegt die Profile, daher ist dein Fortschritt noch nicht gesichert. Quoridor versucht es weiter.
