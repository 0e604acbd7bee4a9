### New Game, a guest's lobby, and Join Game.

continue-a-game = Continue a Game
lobby = Lobby
game-of = { $name }'s game
leave = Leave
start-game = Start Game

## Whom you are playing

whom-are-you-playing = Who are you playing?
against-computer = The computer
against-people-here = People at this machine
against-friends = Friends on a network

## One line each

about-edge = Enter the board from your own edge, and be first to leave it over the far one.
about-classic = The board game: start on your own row, and be first to reach the far one.
about-runner = Runner takes the shortest route, and walls you when behind.
about-explorer = Explorer tries out many games, and picks what wins most.
about-strategist = Strategist plans far ahead, and is the strongest of the three.
about-levels = Levels 1 and 2 suit a first game. Level 10 holds nothing back.

## Who plays, and who only watches

you-play = You are in, and play { $seat }.
you-play-on = You still play { $seat }. The game goes on once every seat is filled.
you-have-no-seat = Every seat is taken, so you will only watch, unless the host gives you one.
you-watch = You are here to watch.
only-watching = You are only watching. Waiting for { $name }.
has-no-seat = { $name } has no seat.
guest-left-out = A guest has no seat
guest-left-out-detail = { $name } came to play, but every seat is taken. To make room, cancel and choose more players.
guest-left-out-offer = { $name } came to play, and can have the { $seat } seat in place of { $holder }. Or cancel, and choose more players.
give-the-seat = Give Them the Seat
let-them-watch = Let Them Watch
your-name = Your name
rename = Rename

## Why play has not started

seat-vacant = { $seat } has no player yet.
waiting-for-player = Waiting for { $name }, who plays { $seat }.
comparing-saves = Comparing saves with { $name }.
already-started = The game has started.
lobby-waiting = Waiting for the host to start the game.
lobby-catching-up = Catching up with the game…
lobby-host-lost = The connection to the host is lost. Trying again… If they start afresh, ask for a new invitation.
lobby-closed = The host has closed the lobby.

## Settings

rules = Rules
board-size = Board size
players = Players
walls-each = Walls each
first-player = First player
first-random = Random
turn-clock = Turn clock
turn-seconds = Turn seconds
clock-off = Off
passing = Passing
passing-free = Any time
passing-stuck = When stuck
draw-on-repetition = Draw on repetition
from-set-position = From a set position: { $settings }
use-usual-start = Use the Usual Start

## Seats

human = Human
remote-or-ai = Remote/AI
level = Level
active-player = Active Player
built-in = { $ai } (built in)
choose-player = Choose a player…
wait-for-guest = Wait for someone to connect
engine-from-file = An engine from a file…
engine-starting = Starting the engine…
seat-awaits = Waiting for { $name }…
seat-awaits-anyone = Waiting for someone to join…
seat-free = Free
seat-is-yours = you
seat-not-here = not here yet

## Letting others in

network = Network
open-to-network = Open to the network
closed-to-network = Friends cannot join until this is on. For now, only programs on this machine can connect, at:
how-friends-join = Friends on this network choose Join Game, and click "{ $game }". Or they type:
password-and-more = Password and More…
admission-title = Password and More
copied-address = Copied the address.
game-name = Game name
no-password = None
guests-need-password = Guests need the password.
allow-spectators = Allow spectators
allow-hints = Allow hints

## Guests and chat

guests = Guests
guests-counted = Guests ({ $guests })
no-guests = Nobody has connected yet.
guest-watching = watching
guest-unseated = no seat
remove = Remove
chat =
    { $unread ->
        [0] Chat
       *[other] Chat ({ $unread })
    }
chat-speaker = { $name }:{ " " }
chat-unsent = Waiting to be sent: { $line }
chat-hint = Say something
send = Send

## Join Game

found-games = Games you can join
no-found-games = None yet. A game on your network appears here as soon as its host chooses New Game, then Friends on a network.
found-in-play = In play
found-resuming = Waiting for its players to come back
found-at-relay = at the relay
found-free-seats =
    { $seats ->
        [0] No free seats
        [one] { $seats } free seat
       *[other] { $seats } free seats
    }
found-has-password = password
found-on-this-machine = on this machine
about-you = You
only-watch = Only watch
join-by-address = Not in the list?
join-by-address-note = Paste the invitation that your friend sent, or type the address that their screen shows.
join-hint = Invitation or address
join = Join
connecting = Connecting…
look-at-relay = Look at a Relay…
show-games = Show Games
change-relay = Change Relay
relay-no-list-yet = The relay has not answered yet.
relay-lists =
    { $games ->
        [0] The relay lists no games just now.
        [one] The relay lists { $games } game.
       *[other] The relay lists { $games } games.
    }

## Inviting someone from another home

invite-from-another-home = Invite from Another Home
invite-asking = Asking your router to let a friend in. This takes a few seconds…
invite-ready = Send this invitation to your friend, who pastes it into Join Game.
invite-ready-note = It lets in anyone who has it, for as long as you host this game.
invite-ipv6 = You can also try this invitation. It works if your friend has IPv6 and your router lets that in.
invitation-for-another-home = The invitation for a friend in another home:
invitation-through-relay = The invitation through the relay:
copied-invitation = Copied the invitation.
no-invitation-yet = Your router has given no invitation. Invite from Another Home shows the ways round that.
withdraw-invitation = Withdraw the Invitation
stop-asking-router = Stop Asking the Router
router-refuses = Your router refuses to let a friend in. There are three ways round that:
router-not-found = Your router does not answer, so it cannot be asked to let a friend in. There are three ways round that:
router-behind-another = Your router sits behind another, often your provider's, so a friend cannot reach it. There are two ways round that:
detour-friend-hosts = Let your friend host
detour-forward-port = Forward a port
detour-relay = Use a relay
friend-hosts-note = This is the easiest. Your friend chooses New Game, Friends on a network, then Invite from Another Home, and sends you the invitation.
go-to-join-game = Go to Join Game
forward-port-note = In your router's settings, forward TCP port { $port } to { $machine }. Then type your home's public address, which the router shows as its internet or WAN address.
this-machine = this machine
public-address-hint = Your home's public address
make-invitation = Make Invitation

## A host's relay

relay = Relay
relay-note = A relay is a machine that both homes can reach, such as a club's server.
relay-hint = The relay's address
use-relay = Use
relay-asking = Asking the relay at { $address }…
relay-in-use = The relay at { $address } is ready. Send your friend this invitation:
stop-relay = Stop
list-at-relay = List this game for anyone who knows the relay

## Getting back

interrupted-with-others = { $detail } Continuing takes you back to the other players.
stopped-for-host = Play and clocks have stopped for the host, and go on by themselves when the host is back.
stopped-for-players = Play and clocks have stopped for { $names }, and go on by themselves when everyone is back.
host-is-gone = The host is gone
wait-or-carry-on = You can wait here for the host to come back. { $offer }
carry-on-as-host = Carry On as Host
carry-on-note = Or host the game yourself. The others follow you, and the old host can still come back.
resumes-by-itself = The game goes on by itself as soon as every seat is filled. Wait for the others, or let an AI play for someone until they are back. A friend in another home may need a new invitation.
resumes-on-start = The players take their seats again as they join. Then choose Start Game.
let-an-ai-play = Let an AI Play
other-host = { $name } also hosts this game, and it went on differently there. Both versions are kept.
follow-other-host = Join Their Game
