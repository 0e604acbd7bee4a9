### What the app, a host, a game's log or an outside engine refuses.

## Commands that cannot be carried out

no-table = Es gibt keine Partie und keine Lobby.
host-only = Das kann nur der Host.
guest-only = Das kann nur ein Gast.
player-gone = Dieser Spieler ist nicht mehr verbunden.
nothing-to-undo = Du hast gerade keinen Zug, den du zurücknehmen kannst.
undo-already-asked = In diesem Zug wurde schon um eine Rücknahme gebeten.
nothing-to-redo = Es gibt nichts wiederherzustellen.
no-undo-to-answer = Niemand wartet auf deine Zustimmung zu einer Rücknahme.
denied-no-game = Es läuft keine Partie.
denied-stopped = Die Partie ruht, bis alle zurück sind.
denied-not-own-seat = { $seat } wird nicht an diesem Rechner gespielt.
denied-seat-taken = Während einer Partie lässt sich nur der Platz eines Abwesenden vergeben.
denied-crowded = Das Protokoll dieser Partie ist fast voll und hat nur noch Platz für Züge.
denied-take-over = Nur wer mitspielt und seinen Host verloren hat, kann als Host weitermachen.
denied-no-other-host = Für diese Partie ist kein anderer Host bekannt.
table-not-restored = Der Tisch dieser Partie lässt sich nicht wiederherstellen ({ $cause }). Er ist fürs Netzwerk geschlossen und hat kein Passwort, bis du beides neu einstellst.
denied-not-in-lobby = Das geht nur in der Lobby einer neuen Partie.
cannot-be-recorded = Das lässt sich nicht eintragen. { $reason }
move-refused = Der Zug { $mv } wird abgelehnt. { $reason }
position-refused = Die Anfangsstellung wird abgelehnt. { $reason }

## Entries of a game's log

fault-unreadable = Ein Zug ist nicht lesbar.
fault-replayed = Ein Zug wurde für eine andere Partie oder einen anderen Zeitpunkt signiert.
fault-forged = Ein Zug für { $seat } wurde nicht von { $seat } signiert.
fault-out-of-turn = Ein Zug für { $seat } kam außer der Reihe.
fault-no-such-seat = Ein Eintrag gilt für { $seat }, doch diesen Platz gibt es in der Partie nicht.
fault-seat-count = Die Spielerliste passt nicht zu den Einstellungen.
fault-early-time-out = Eine Zeitüberschreitung kam, bevor die Zugzeit verbraucht war.
fault-no-consent = { $seat } hat einer Rücknahme nicht zugestimmt.
fault-nothing-to-undo = Eine Rücknahme führt zu einem Zug, der nicht gespielt wurde.
fault-wrong-kind = Ein Eintrag dieser Art darf hier nicht stehen.
fault-wrong-epoch = Ein Eintrag gehört zu einer anderen Sitzung der Partie.
fault-log-full = Das Protokoll der Partie überschreitet seine Grenze von 16.000 Einträgen und 5,5 MB.
fault-two-faced = Für dieselbe Stelle der Partie wurden zwei verschiedene Einträge signiert.
entry-unreadable = Der Eintrag ist nicht lesbar.
entry-misplaced = Der Eintrag schließt nicht an den vorigen an.
entry-bad-signature = Die Signatur des Hosts ist falsch.

## Outside engines. A $detail is the engine's own words, and a $cause the system's.

seat-cannot-play = { $seat } kann nicht spielen. { $reason }
engine-bad-command = Der Engine-Befehl ist leer, oder ein Anführungszeichen wird nicht geschlossen.
engine-cannot-start = Die Engine „{ $program }“ lässt sich nicht starten: { $cause }.
engine-no-python = Python ist nicht installiert oder nicht im PATH
engine-line-ending = Ihre erste Zeile hat ein Windows-Zeilenende. Speichere sie mit LF-Zeilenenden
engine-no-interpreter = Das Programm aus ihrer ersten Zeile ist nicht installiert
engine-source-code = Das ist Quelltext. Kompiliere ihn und gib das fertige Programm an
engine-needs-command = Sie läuft nicht von allein. Gib den ganzen Befehl an, „{ $command }“
engine-text-file = Das ist eine Textdatei, kein Programm und keine .py-Datei
engine-not-executable = Sie ist nicht als Programm markiert. Falls sie eines ist, hilft chmod +x "{ $name }"

engine-crashed = Die Engine ist abgestürzt.
engine-crashed-saying = Die Engine ist mit der Meldung „{ $words }“ abgestürzt.
engine-hung = Die Engine hängt: In { $time } kam kein „{ $word }“.
engine-overran = Die Engine hat ihre Zeit überzogen: Sie antwortete nach { $time }.
engine-flooded = Die Engine hat ihre Ausgabe überflutet.
engine-illegal = Die Engine hat den unerlaubten Zug { $mv } gespielt. { $reason }
engine-not-a-move = Die Engine hat einen unerlaubten Zug gespielt. { $reason }
engine-refused = Die Engine hat die Partie abgelehnt: Sie schrieb „{ $detail }“.
engine-not-for-qtp = QTP-Engines spielen nur Klassisch zu zweit, von Beginn an und auf Brettern ungerader Größe.
engine-stopped = Die Engine wurde vor ihrer Antwort gestoppt.
