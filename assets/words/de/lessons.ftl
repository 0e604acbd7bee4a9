
## Moving

lesson-moving = Ziehen
lesson-moving-about = Schritt für Schritt auf die andere Seite
moving-1 = Du bist Blau. Wenn du zuerst die andere Seite des Bretts erreichst, gewinnst du. Zieh deine Figur ein Feld nach oben.
moving-1-tip = Figuren ziehen ein Feld weit: nach oben, unten, links oder rechts. Es geht auch mit den Pfeiltasten und Enter.
moving-1-done = Das ist ein Zug: ein Schritt. Nach jedem deiner Züge ist Rot dran.
moving-2 = Mauern sind im Weg, und klettern kannst du nicht. Auf welcher Seite ist es kürzer? Mach den ersten Schritt.
moving-2-tip = Zähl die Felder bis zu jedem Ende der Mauern.
moving-2-done = Das linke Ende ist näher. Schau dir immer beide Enden einer Mauer an, bevor du losläufst.
moving-3 = Oje, eine Sackgasse! Finde den Weg hinaus und mach den ersten Schritt.
moving-3-tip = Drei Seiten sind zu. Du darfst auch rückwärts gehen.
moving-3-done = Manchmal beginnt der schnellste Weg nach vorn mit einem Schritt zurück.
moving-4 = Dein erstes Rennen! Du und Rot braucht je 5 Schritte, und du fängst an. Verschenke keinen und erreiche die oberste Reihe.
moving-4-tip = Lauf zum rechten Ende der langen Mauer und dann gerade nach oben.
moving-4-done = Du hast dein erstes Rennen gewonnen. Jeder Schritt zählt!

## Jumping

lesson-jumping = Springen
lesson-jumping-about = Zwei Felder zum Preis von einem
jumping-1 = Rot steht direkt vor dir. Spring darüber!
jumping-1-tip = Zieh deine Figur auf das Feld hinter Rot.
jumping-1-done = Ein Sprung bringt dich in einem Zug 2 Schritte weiter. Rot bleibt stehen: Geschlagen wird hier nie.
jumping-2 = Diesmal steht hinter Rot eine Mauer. Dann darfst du neben Rot landen. Wähle die bessere Seite.
jumping-2-tip = Auf der einen Seite von Rot geht es gerade nach oben. Auf der anderen ist die Mauer noch im Weg.
jumping-2-done = Um die Ecke und an der Mauer vorbei, alles mit einem Sprung.
jumping-3 = Du brauchst 5 Schritte, Rot nur 4. Aber Rot muss an dir vorbei. Gewinne das Rennen!
jumping-3-tip = Geh auf Rot zu. Sobald Rot neben dir steht, springst du.
jumping-3-done = Ein Sprung hat das Rennen gedreht. Pass gut auf, wenn sich die Figuren nahe kommen.

## Walls

lesson-walls = Mauern
lesson-walls-about = Mach den anderen Weg länger
walls-1 = Statt zu ziehen, darfst du eine Mauer setzen. Rot will nach unten. Zieh deine Mauer in eine Rille auf diesem Weg.
walls-1-tip = Leg sie irgendwo unter Rot quer über die Spalte. Auf der Tastatur nimmt W eine Mauer, R dreht sie und Enter setzt sie.
walls-1-done = Jetzt muss Rot außen herum. Eine Mauer bleibt die ganze Partie stehen und hält auch dich auf.
walls-2 = Eine Mauer ist schnell umgangen, mehrere aneinander nicht. Setze eine, die Rot mindestens 2 Schritte kostet.
walls-2-tip = Rot will um das linke Ende herum. Bau dort an.
walls-2-done = Am stärksten sind Mauern, die an andere Mauern oder den Rand des Bretts stoßen.
walls-3 = Ob du Rot für immer einsperren kannst? Nur zu, versuch einen Deckel auf die Kiste zu setzen.
walls-3-tip = Die Kiste ist oben offen, zwei Felder über ihrem Boden.
walls-3-done = Diese Mauer lässt das Spiel nicht zu. Jedem muss immer ein Weg ins Ziel bleiben. Du darfst ihn lang machen, aber nie schließen.
walls-4 = Rot braucht 3 Schritte und du 4, Laufen allein reicht also nicht. Du hast eine Mauer. Nutze sie gut und gewinne.
walls-4-tip = Rot will am rechten Ende der Mauer vorbeischlüpfen. Mach diesen Weg länger.
walls-4-done = Eine Mauer kostet dich einen Zug. Eine gute kostet Rot also mehr als einen Schritt.

## Entering and leaving

lesson-edges = Hinein und hinaus
lesson-edges-about = Die Edge-Regeln, mit denen neue Partien beginnen
edges-1 = Bisher hast du klassisch gespielt. Bei Edge startet deine Figur draußen und darf überall auf die unterste Reihe. Geh dort aufs Brett, wo der Weg nach oben frei ist.
edges-1-tip = Verfolge jede Spalte nach oben. Nur in einer liegt keine Mauer quer.
edges-1-done = Du darfst deine Spalte wählen. Schau dir also erst die Mauern an.
edges-2 = Bei Edge ist die oberste Reihe noch nicht das Ziel: Du musst vom Brett herunter. Tu es jetzt, bevor Rot es tut!
edges-2-tip = Zieh deine Figur nach oben über den Rand. Oder tippe out und drücke Enter.
edges-2-done = Hinein und hinaus kostet je einen Zug. Denk beim Zählen daran.
edges-3 = Bei Edge darfst du auf jede freie Seite einer Figur springen, ob mit Mauer oder ohne. Sogar vom Brett! Gewinne in einem Zug.
edges-3-tip = Spring gerade über Rot und über den Rand.
edges-3-done = Eine Figur auf deiner letzten Reihe ist ein Sprungbrett. Also Vorsicht, wenn du direkt vor jemandem aufs Brett gehst.
edges-4 = Jetzt alles zusammen: Betritt das Brett, überquere es und verlasse es vor Rot.
edges-4-tip = Eine Spalte ist von unten bis oben frei. Geh dort aufs Brett.
edges-4-done = Jetzt kennst du beide Regelwerke. Die übrigen Lektionen nutzen Edge, ihre Ideen helfen aber auch im klassischen Spiel.

## Counting the race

lesson-race = Schritte zählen
lesson-race-about = Wissen, wer vorn liegt
race-1 = Wer gut spielt, zählt vor dem Zug. Wie viele Schritte brauchst du zum Sieg? Zähl den Schritt vom Brett mit.
race-1-tip = Geh um das linke Ende der langen Mauer und zeig beim Zählen auf jedes Feld.
race-1-done = Du brauchst 6 Schritte. Diese Zahl ist deine Entfernung.
race-2 = Zähl jetzt für Rot, das unten hinaus muss. Wie viele Schritte braucht Rot?
race-2-tip = Rot geht um das rechte Ende seiner Mauer. Denk an den Schritt vom Brett.
race-2-done = Rot braucht 4 Schritte und du 6, also liegt Rot vorn. Mit Laufen allein würdest du verlieren.
race-3 = Zähl beide Wege. Du bist dran, und niemand hat eine Mauer. Wer gewinnt das Rennen?
race-3-tip = Sind beide Zahlen gleich, überleg, wer den ersten Schritt macht.
race-3-done = Beide brauchen 5 Schritte, und bei Gleichstand gewinnt, wer dran ist. Vorn? Dann lauf. Hinten? Dann brauchst du eine Mauer.
race-4 = Zähl zuerst. Kannst du einfach laufen, oder brauchst du deine Mauer? Dann gewinne.
race-4-tip = Du brauchst 5 Schritte und Rot 4. Schließ die Lücke, auf die Rot zuläuft.
race-4-done = Zähl vor jedem Zug, dann weißt du immer, ob du laufen oder bauen musst.

## Strong walls

lesson-strong = Starke Mauern
lesson-strong-about = Den Gegner bremsen, dich selbst nicht
strong-1 = Die besten Mauern schicken eine Figur zurück. Finde eine, die Rot 4 Schritte kostet. Halte eine Mauer über eine Rille, um ihre Wirkung zu sehen.
strong-1-tip = Stell die Mauer senkrecht auf die lange, rechts von Rot.
strong-1-done = Rot muss zurück und oben herum. Eine senkrechte Mauer tut oft mehr weh als eine waagerechte.
strong-2 = Vorsicht: Du und Rot wollt durch dieselbe Lücke. Lass Rot 3 Schritte verlieren, ohne dass dein Weg länger wird.
strong-2-tip = Lass die Lücke für dich offen. Halte nur Rot davon fern.
strong-2-done = Zähl vor jeder Mauer, was sie Rot kostet, und dann, was sie dich kostet.
strong-3 = Du brauchst 7 Schritte und Rot 5. Nur eine Mauer gewinnt. Finde sie, und dann lauf.
strong-3-tip = Die Lücke zu schließen schadet dir mehr als Rot. Setze eine senkrechte Mauer zwischen Rot und die Lücke.
strong-3-done = Eine einzige gut gesetzte Mauer war die ganze Partie wert.

## Saving walls

lesson-saving = Mauern aufsparen
lesson-saving-about = Dieselbe Mauer im besseren Moment
saving-1 = Mauern kommen nie zurück, also setze keine ohne Not. Du brauchst 4 Schritte und Rot 6. Behalte deine Mauer und geh weiter.
saving-1-tip = Du liegst vorn, also geh einfach einen Schritt vorwärts.
saving-1-done = Eine Mauer im Vorrat kann später überall hin. Eine auf dem Brett nicht.
saving-2 = Rot ist in einen Gang gelaufen, und du könntest dessen Ende schließen. Aber du liegst weit zurück. Ist jetzt der Moment? Mach einen Zug, der gewinnt.
saving-2-tip = Je tiefer Rot hineinläuft, desto weiter ist der Rückweg. Mach einen Schritt und warte.
saving-2-done = Geduld! Jetzt würde die Mauer Rot nur 4 Schritte kosten, und das ist zu wenig. Lass Rot weiterlaufen.
saving-3 = Rot ist ganz nach unten gelaufen und gleich draußen. Jetzt!
saving-3-tip = Schließ den Gang unten, direkt unter Rot.
saving-3-done = Genau dieselbe Mauer kostet Rot jetzt 10 Schritte. Das Warten hat sie stark gemacht.
saving-4 = Jetzt du allein. Lauf, solange du kannst, setze deine Mauer im richtigen Moment und gewinne.
saving-4-tip = Lauf weiter, bis Rot tief im Gang steckt. Schließ ihn, bevor Rot herauskommt.
saving-4-done = Wer am Ende noch eine Mauer hat, bestimmt das Spiel.

## A wall behind you

lesson-behind = Die Mauer im Rücken
lesson-behind-about = Damit dich niemand zurückschickt
behind-1 = Diesmal bist du in einen Gang gelaufen. Dir fehlten 3 Schritte zum Sieg, da schlug Rot die Tür zu. Wie viele Schritte brauchst du jetzt?
behind-1-tip = Geh zurück, unten um den Gang herum und wieder ganz nach oben.
behind-1-done = Aus 3 Schritten wurden 11! Drehen wir die Zeit zurück und verhindern das.
behind-2 = Rot will gleich die markierte Mauer setzen. Aber keine Mauer darf jemanden einsperren. Setze deine so, dass die Tür vor dir dein einziger Ausgang ist.
behind-2-tip = Schließ den Gang hinter deiner eigenen Figur.
behind-2-done = Die Mauer von Rot würde dich jetzt einsperren, also ist sie verboten. Und zurück wolltest du ohnehin nicht!
behind-3 = Du bist fast da, aber auch Rot hat eine Mauer. Sichere dich erst ab, und gewinne dann.
behind-3-tip = Rot könnte den Gang oben schließen. Schließ ihn vorher hinter dir.
behind-3-done = Deine Mauer hat dich geschützt und Rot auf den Umweg geschickt. Die besten Mauern tun zwei Dinge auf einmal.

## Keeping one route

lesson-route = Nur ein Weg
lesson-route-about = Schließ deinen eigenen Umweg
route-1 = Du hast rechts einen kurzen Weg und links einen langen. Die markierte Mauer von Rot würde den kurzen schließen. Schließ vorher den langen!
route-1-tip = Der lange Weg führt durch die schmale Gasse am linken Rand. Versperre ihren Eingang.
route-1-done = Jetzt hast du nur noch einen Weg, und den darf niemand schließen. Ein kurzer Weg ist sicherer als zwei Wege.
route-2 = Erlebe es nun von der anderen Seite. Rot hat seinen langen Weg geschlossen. Versuch die Lücke zu schließen, auf die Rot zuläuft.
route-2-tip = Die Lücke liegt am rechten Ende der langen Mauer, unterhalb von Rot.
route-2-done = Abgelehnt! Hat dein Gegner zwei Wege, schließ den kurzen, bevor er den langen schließt.
route-3 = Du führst, aber Rot hat eine Mauer, und du hast zwei Wege. Finde den langen, kümmere dich darum und gewinne.
route-3-tip = Der lange Weg führt durch die Gasse am rechten Rand. Schließ sie unten.
route-3-done = Diese Mauer stand weit weg von deiner Figur und hat doch die Partie gewonnen. Schau aufs ganze Brett.

## Taking the groove

lesson-groove = Die Rille besetzen
lesson-groove-about = Kein Platz für die beste Mauer des Gegners
groove-1 = Rot würde zu gern die markierte Mauer setzen. Aber Mauern dürfen sich nicht kreuzen. Nimm ihr mit deiner eigenen den Platz weg.
groove-1-tip = Setze eine senkrechte Mauer mitten durch die markierte.
groove-1-done = Die Mauer von Rot passt nicht mehr, und an deiner kannst du einfach entlanglaufen.
groove-2 = Hier ist kein Platz, um die markierte Mauer zu kreuzen. Aber überlappen dürfen sich Mauern auch nicht. Verhindere sie, und halte deinen Weg frei.
groove-2-tip = Leg deine Mauer in dieselbe Rille, ein Feld weiter links.
groove-2-done = Der halbe Platz ist besetzt, und das genügt.
groove-3 = Diesmal ist nichts markiert. Welche Mauer von Rot würde dir am meisten schaden? Verhindere sie und gewinne.
groove-3-tip = Rot will die Lücke oben links schließen. Stell eine Mauer senkrecht mitten hinein.
groove-3-done = Frag dich vor jedem Zug: Wohin würde ich als mein Gegner eine Mauer setzen?

## Using their token

lesson-token = Die andere Figur
lesson-token-about = Sprünge nutzen, keine verschenken
token-1 = Auch Rot kann über dich springen! Mach einen Schritt auf einem kürzesten Weg, ohne Rot einen Sprung zu schenken.
token-1-tip = Früher oder später musst du um das linke Ende der oberen Mauer. Mach diesen Schritt zur Seite jetzt.
token-1-done = Wer neben die andere Figur zieht, verschenkt den Sprung. Mit aufgesparten Schritten zur Seite kannst du warten.
token-2 = Du liegst einen Schritt zurück und brauchst einen Sprung. Stell eine Falle: Geh dorthin, wo Rot mit dem nächsten Schritt neben dir landet.
token-2-tip = Rot läuft gerade nach unten. Stell dich neben das Feld, auf das Rot als Nächstes will.
token-2-done = Läuft Rot weiter, springst du darüber und um die Ecke. Weicht Rot aus, verliert es Zeit.
token-3 = Du brauchst 6 Schritte und Rot 5, und es gibt keine Mauern mehr. Lass dich von der roten Figur zum Sieg tragen.
token-3-tip = Geh einen Schritt hoch, warte, bis Rot neben dich kommt, und spring auf das Feld über Rot.
token-3-done = Die andere Figur ist mehr als ein Hindernis. Sie kann dein Trittstein sein.

## Playing with four

lesson-four = Zu viert spielen
lesson-four-about = Alle im Blick behalten, den Ersten bremsen
four-1 = Zu viert will Rot nach rechts, Grün nach unten und Gelb nach links. Du bist dran. Wer gewinnt, wenn alle nur laufen?
four-1-tip = Zähl für jede Figur die Schritte bis zum Rand in ihrer Farbe.
four-1-done = Rot braucht nur 3 Schritte. Setze deine Mauern gegen den Führenden: Bremst du andere, hilfst du nur ihm.
four-2 = Bei so vielen Gegnern sind Mauern knapp. Finde eine, die gleich zwei von ihnen bremst.
four-2-tip = Rot und Gelb laufen auf derselben Reihe. Stell eine Mauer zwischen die beiden.
four-2-done = Zwei auf einen Streich! Trotzdem kostet jede Mauer einen Zug, in dem drei Gegner weiterlaufen.
four-3 = Du brauchst 3 Schritte, aber jemand ist schneller. Finde heraus, wer, halte ihn lange genug auf und gewinne.
four-3-tip = Gelb braucht nur 2 Schritte. Nutze den Rand, damit deine Mauer schwer zu umgehen ist.
four-3-done = Du hast drei auf einmal besiegt und die letzte Lektion geschafft. Auf zu den Aufgaben oder in eine echte Partie!
