### New Game, a guest's lobby, and Join Game.

continue-a-game = Partie fortsetzen
lobby = Lobby
game-of = Partie von { $name }
leave = Verlassen
start-game = Partie starten

## Whom you are playing

whom-are-you-playing = Gegen wen?
against-computer = Den Computer
against-people-here = Leute am selben Rechner
against-friends = Freunde im Netzwerk

## One line each

about-edge = Betritt das Brett an deinem Rand und verlasse es zuerst auf der Gegenseite.
about-classic = Das Brettspiel: Starte auf deiner Reihe und erreiche zuerst die Gegenseite.
about-runner = Der Läufer nimmt den kürzesten Weg und mauert, wenn er zurückliegt.
about-explorer = Der Forscher probiert viele Partien aus und wählt, was meist gewinnt.
about-strategist = Der Stratege plant weit voraus und ist der stärkste der drei.
about-levels = Stufe 1 oder 2 passt für die erste Partie. Stufe 10 schenkt dir nichts.

## Who plays, and who only watches

you-play = Du bist dabei und spielst { $seat }.
you-play-on = Du spielst weiterhin { $seat }. Es geht weiter, sobald alle Plätze besetzt sind.
you-have-no-seat = Alle Plätze sind besetzt. Du schaust zu, außer der Host gibt dir einen.
you-watch = Du bist zum Zuschauen hier.
only-watching = Du schaust nur zu. Warten auf { $name }.
has-no-seat = { $name } hat keinen Platz.
guest-left-out = Ein Gast hat keinen Platz
guest-left-out-detail = { $name } möchte mitspielen, aber alle Plätze sind besetzt. Brich ab und wähle mehr Spieler, um Platz zu schaffen.
guest-left-out-offer = { $name } möchte mitspielen und kann { $seat } von { $holder } übernehmen. Oder brich ab und wähle mehr Spieler.
give-the-seat = Platz geben
let-them-watch = Zuschauen lassen
your-name = Dein Name
rename = Umbenennen

## Why play has not started

seat-vacant = { $seat } hat noch keinen Spieler.
waiting-for-player = Warten auf { $name } ({ $seat }).
comparing-saves = Spielstände werden mit { $name } abgeglichen.
already-started = Die Partie hat begonnen.
lobby-waiting = Warten, bis der Host die Partie startet.
lobby-catching-up = Die Partie wird geladen…
lobby-host-lost = Die Verbindung zum Host ist abgerissen. Neuer Versuch… Fängt er von vorn an, bitte um eine neue Einladung.
lobby-closed = Der Host hat die Lobby geschlossen.

## Settings

rules = Regeln
board-size = Brettgröße
players = Spieler
walls-each = Mauern
first-player = Es beginnt
first-random = Zufällig
turn-clock = Zuguhr
turn-seconds = Sek. je Zug
clock-off = Aus
passing = Passen
passing-free = Jederzeit
passing-stuck = Nur notfalls
draw-on-repetition = Remis bei Wiederholung
from-set-position = Aus aufgebauter Stellung: { $settings }
use-usual-start = Normal beginnen

## Seats

human = Mensch
remote-or-ai = Netz/KI
level = Stufe
active-player = Es spielt
built-in = { $ai } (eingebaut)
choose-player = Spieler wählen…
wait-for-guest = Auf einen Gast warten
engine-from-file = Engine aus einer Datei…
engine-starting = Die Engine startet…
seat-awaits = Warten auf { $name }…
seat-awaits-anyone = Warten auf einen Gast…
seat-free = Frei
seat-is-yours = du
seat-not-here = noch nicht da

## Letting others in

network = Netzwerk
open-to-network = Fürs Netzwerk öffnen
closed-to-network = Erst damit können Freunde beitreten. Bis dahin verbinden sich nur Programme auf diesem Rechner, unter:
how-friends-join = Freunde in diesem Netzwerk wählen „Beitreten“ und dann „{ $game }“. Oder sie tippen:
password-and-more = Passwort und mehr…
admission-title = Passwort und mehr
copied-address = Adresse kopiert.
game-name = Partiename
no-password = Keins
guests-need-password = Gäste brauchen das Passwort.
allow-spectators = Zuschauer erlauben
allow-hints = Tipps erlauben

## Guests and chat

guests = Gäste
guests-counted = Gäste ({ $guests })
no-guests = Noch hat sich niemand verbunden.
guest-watching = schaut zu
guest-unseated = ohne Platz
remove = Entfernen
chat =
    { $unread ->
        [0] Chat
       *[other] Chat ({ $unread })
    }
chat-speaker = { $name }:{ " " }
chat-unsent = Noch nicht gesendet: { $line }
chat-hint = Schreib etwas
send = Senden

## Join Game

found-games = Offene Partien
no-found-games = Noch keine. Eine Partie in deinem Netzwerk erscheint hier, sobald ihr Host „Neue Partie“ und dann „Freunde im Netzwerk“ wählt.
found-in-play = Läuft
found-resuming = Wartet auf die Rückkehr ihrer Spieler
found-at-relay = am Relay
found-free-seats =
    { $seats ->
        [0] Kein Platz frei
        [one] { $seats } Platz frei
       *[other] { $seats } Plätze frei
    }
found-has-password = Passwort
found-on-this-machine = auf diesem Rechner
about-you = Du
only-watch = Nur zuschauen
join-by-address = Nicht in der Liste?
join-by-address-note = Füge die Einladung ein, die du bekommen hast, oder tippe die Adresse vom Bildschirm des Hosts ab.
join-hint = Einladung oder Adresse
join = Beitreten
connecting = Verbinden…
look-at-relay = Relay ansehen…
show-games = Partien zeigen
change-relay = Relay ändern
relay-no-list-yet = Das Relay hat noch nicht geantwortet.
relay-lists =
    { $games ->
        [0] Das Relay listet gerade keine Partien.
        [one] Das Relay listet { $games } Partie.
       *[other] Das Relay listet { $games } Partien.
    }

## Inviting someone from another home

invite-from-another-home = Übers Internet einladen
invite-asking = Dein Router wird gebeten, einen Freund hereinzulassen. Das dauert ein paar Sekunden…
invite-ready = Schick diese Einladung deinem Freund. Er fügt sie unter „Beitreten“ ein.
invite-ready-note = Sie lässt jeden herein, der sie hat, solange du Host dieser Partie bist.
invite-ipv6 = Du kannst auch diese Einladung versuchen. Sie funktioniert, wenn dein Freund IPv6 hat und dein Router es durchlässt.
invitation-for-another-home = Die Einladung übers Internet:
invitation-through-relay = Die Einladung über das Relay:
copied-invitation = Einladung kopiert.
no-invitation-yet = Dein Router hat keine Einladung ermöglicht. „Übers Internet einladen“ zeigt andere Wege.
withdraw-invitation = Einladung zurückziehen
stop-asking-router = Router nicht mehr fragen
router-refuses = Dein Router lässt keinen Freund herein. Es gibt drei andere Wege:
router-not-found = Dein Router antwortet nicht und kann daher keinen Freund hereinlassen. Es gibt drei andere Wege:
router-behind-another = Dein Router steht hinter einem weiteren, oft dem deines Anbieters, und ist für Freunde nicht erreichbar. Es gibt zwei andere Wege:
detour-friend-hosts = Freund als Host
detour-forward-port = Port freigeben
detour-relay = Relay nutzen
friend-hosts-note = Das ist am einfachsten. Dein Freund wählt „Neue Partie“, „Freunde im Netzwerk“, dann „Übers Internet einladen“, und schickt dir die Einladung.
go-to-join-game = Zu „Beitreten“
forward-port-note = Leite in den Einstellungen deines Routers den TCP-Port { $port } an { $machine } weiter. Gib dann deine öffentliche Adresse ein, die der Router als Internet- oder WAN-Adresse zeigt.
this-machine = diesen Rechner
public-address-hint = Deine öffentliche Adresse
make-invitation = Einladung erstellen

## A host's relay

relay = Relay
relay-note = Ein Relay ist ein Rechner, den ihr beide erreicht, etwa der Server eines Vereins.
relay-hint = Adresse des Relays
use-relay = Nutzen
relay-asking = Anfrage an das Relay { $address }…
relay-in-use = Das Relay { $address } ist bereit. Schick deinem Freund diese Einladung:
stop-relay = Stopp
list-at-relay = Partie allen zeigen, die das Relay kennen

## Getting back

interrupted-with-others = { $detail } Wenn du sie fortsetzt, kehrst du zu den anderen zurück.
stopped-for-host = Partie und Uhren warten auf den Host und laufen von selbst weiter, wenn er zurück ist.
stopped-for-players = Partie und Uhren warten auf { $names } und laufen von selbst weiter, wenn alle zurück sind.
host-is-gone = Der Host ist weg
wait-or-carry-on = Du kannst hier warten, bis der Host zurückkommt. { $offer }
carry-on-as-host = Host werden
carry-on-note = Oder werde selbst Host. Die anderen folgen dir, und der alte Host kann weiterhin zurückkommen.
resumes-by-itself = Die Partie geht von selbst weiter, sobald alle Plätze besetzt sind. Warte auf die anderen, oder lass eine KI für jemanden einspringen. Wer übers Internet kommt, braucht vielleicht eine neue Einladung.
resumes-on-start = Die Spieler bekommen beim Beitreten ihre Plätze zurück. Wähle dann „Partie starten“.
let-an-ai-play = KI spielen lassen
other-host = Auch { $name } ist Host dieser Partie, und dort ging sie anders weiter. Beide Fassungen bleiben erhalten.
follow-other-host = Dort beitreten
