### New Game, a guest's lobby, and Join Game.

continue-a-game = Continuer une partie
lobby = Salon
game-of = Partie de { $name }
leave = Quitter
start-game = Commencer

## Whom you are playing

whom-are-you-playing = Contre qui ?
against-computer = L’ordinateur
against-people-here = Des joueurs ici même
against-friends = Des amis en réseau

## One line each

about-edge = Entrez par votre bord, et sortez le premier par le bord opposé.
about-classic = Le jeu de société : partez de votre rangée et atteignez le premier celle d’en face.
about-runner = Le Coureur va au plus court, et vous barre la route s’il est en retard.
about-explorer = L’Explorateur essaie de nombreuses parties et joue ce qui gagne le plus.
about-strategist = Le Stratège voit loin. C’est le plus fort des trois.
about-levels = Le niveau 1 ou 2 convient pour débuter. Le niveau 10 ne fait aucun cadeau.

## Who plays, and who only watches

you-play = Vous êtes de la partie, et jouez { $seat }.
you-play-on = Vous jouez toujours { $seat }. La partie reprendra quand toutes les places seront prises.
you-have-no-seat = Toutes les places sont prises : vous regarderez, sauf si l’hôte vous en donne une.
you-watch = Vous êtes là pour regarder.
only-watching = Vous regardez la partie. On attend { $name }.
has-no-seat = { $name } n’a pas de place.
guest-left-out = Un invité n’a pas de place
guest-left-out-detail = { $name } vient jouer, mais toutes les places sont prises. Pour lui en faire une, annulez et choisissez plus de joueurs.
guest-left-out-offer = { $name } vient jouer, et peut remplacer { $holder } à la place de { $seat }. Sinon, annulez et choisissez plus de joueurs.
give-the-seat = Lui donner la place
let-them-watch = Laisser regarder
your-name = Votre nom
rename = Renommer

## Why play has not started

seat-vacant = { $seat } n’a pas encore de joueur.
waiting-for-player = On attend { $name }, qui joue { $seat }.
comparing-saves = Comparaison des sauvegardes avec { $name }.
already-started = La partie a commencé.
lobby-waiting = On attend que l’hôte lance la partie.
lobby-catching-up = Récupération de la partie…
lobby-host-lost = La connexion avec l’hôte est perdue. Nouvel essai… S’il repart de zéro, demandez une nouvelle invitation.
lobby-closed = L’hôte a fermé le salon.

## Settings

rules = Règles
board-size = Plateau
players = Joueurs
walls-each = Murs chacun
first-player = Qui débute
first-random = Au hasard
turn-clock = Minuteur
turn-seconds = Sec. par tour
clock-off = Sans
passing = Passer
passing-free = Toujours
passing-stuck = Si bloqué
draw-on-repetition = Nulle par répétition
from-set-position = Depuis une position créée : { $settings }
use-usual-start = Départ habituel

## Seats

human = Humain
remote-or-ai = Réseau/IA
level = Niveau
active-player = Joueur actif
built-in = { $ai } (intégré)
choose-player = Choisir un joueur…
wait-for-guest = Attendre une connexion
engine-from-file = Un moteur dans un fichier…
engine-starting = Lancement du moteur…
seat-awaits = On attend { $name }…
seat-awaits-anyone = On attend un joueur…
seat-free = Libre
seat-is-yours = vous
seat-not-here = pas encore là

## Letting others in

network = Réseau
open-to-network = Ouvrir au réseau
closed-to-network = Activez ceci pour accueillir vos amis. Pour l’instant, seuls les programmes de cet ordinateur peuvent se connecter, à :
how-friends-join = Sur ce réseau, vos amis choisissent Rejoindre, puis « { $game } ». Ou ils tapent :
password-and-more = Mot de passe, etc.
admission-title = Mot de passe et accès
copied-address = Adresse copiée.
game-name = Nom de partie
no-password = Aucun
guests-need-password = Les invités ont besoin du mot de passe.
allow-spectators = Autoriser les spectateurs
allow-hints = Autoriser les indices

## Guests and chat

guests = Invités
guests-counted = Invités ({ $guests })
no-guests = Personne ne s’est encore connecté.
guest-watching = regarde
guest-unseated = sans place
remove = Exclure
chat =
    { $unread ->
        [0] Chat
       *[other] Chat ({ $unread })
    }
chat-speaker = { $name } :{ " " }
chat-unsent = En attente d’envoi : { $line }
chat-hint = Votre message
send = Envoyer

## Join Game

found-games = Parties à rejoindre
no-found-games = Aucune pour l’instant. Une partie de votre réseau s’affiche ici dès que son hôte choisit Nouvelle partie, puis Des amis en réseau.
found-in-play = En cours
found-resuming = Attend le retour de ses joueurs
found-at-relay = sur le relais
found-free-seats =
    { $seats ->
        [0] Aucune place libre
        [one] { $seats } place libre
       *[other] { $seats } places libres
    }
found-has-password = mot de passe
found-on-this-machine = sur cet ordinateur
about-you = Vous
only-watch = Juste regarder
join-by-address = Pas dans la liste ?
join-by-address-note = Collez l’invitation de votre ami, ou tapez l’adresse affichée sur son écran.
join-hint = Invitation ou adresse
join = Rejoindre
connecting = Connexion…
look-at-relay = Voir un relais…
show-games = Voir les parties
change-relay = Autre relais
relay-no-list-yet = Le relais n’a pas encore répondu.
relay-lists =
    { $games ->
        [0] Le relais n’annonce aucune partie pour l’instant.
        [one] Le relais annonce { $games } partie.
       *[other] Le relais annonce { $games } parties.
    }

## Inviting someone from another home

invite-from-another-home = Inviter par Internet
invite-asking = Nous demandons à votre routeur de laisser entrer un ami. Cela prend quelques secondes…
invite-ready = Envoyez cette invitation à votre ami, qui la collera dans Rejoindre.
invite-ready-note = Elle laisse entrer quiconque la détient, tant que vous hébergez cette partie.
invite-ipv6 = Vous pouvez aussi essayer cette invitation. Elle fonctionne si votre ami a l’IPv6 et que votre routeur le laisse passer.
invitation-for-another-home = L’invitation pour un ami, par Internet :
invitation-through-relay = L’invitation par le relais :
copied-invitation = Invitation copiée.
no-invitation-yet = Votre routeur n’a donné aucune invitation. « Inviter par Internet » montre d’autres solutions.
withdraw-invitation = Retirer l’invitation
stop-asking-router = Ne plus demander
router-refuses = Votre routeur refuse de laisser entrer un ami. Il reste trois solutions :
router-not-found = Votre routeur ne répond pas : impossible de lui demander de laisser entrer un ami. Il reste trois solutions :
router-behind-another = Votre routeur est derrière un autre, souvent celui de votre opérateur : un ami ne peut pas le joindre. Il reste deux solutions :
detour-friend-hosts = Votre ami héberge
detour-forward-port = Rediriger un port
detour-relay = Utiliser un relais
friend-hosts-note = C’est le plus simple. Votre ami choisit Nouvelle partie, Des amis en réseau, puis Inviter par Internet, et vous envoie l’invitation.
go-to-join-game = Aller à Rejoindre
forward-port-note = Dans les réglages de votre routeur, redirigez le port TCP { $port } vers { $machine }. Tapez ensuite votre adresse publique, que le routeur appelle adresse Internet ou WAN.
this-machine = cet ordinateur
public-address-hint = Votre adresse publique
make-invitation = Créer l’invitation

## A host's relay

relay = Relais
relay-note = Un relais est un ordinateur que vous pouvez joindre tous les deux, comme le serveur d’un club.
relay-hint = Adresse du relais
use-relay = Utiliser
relay-asking = Appel du relais { $address }…
relay-in-use = Le relais { $address } est prêt. Envoyez cette invitation à votre ami :
stop-relay = Arrêter
list-at-relay = Annoncer la partie à qui connaît le relais

## Getting back

interrupted-with-others = { $detail } En continuant, vous retrouvez les autres joueurs.
stopped-for-host = Le jeu et les pendules attendent l’hôte, et repartiront d’eux-mêmes à son retour.
stopped-for-players = Le jeu et les pendules attendent { $names }, et repartiront d’eux-mêmes au retour de tout le monde.
host-is-gone = L’hôte n’est plus là
wait-or-carry-on = Vous pouvez attendre ici le retour de l’hôte. { $offer }
carry-on-as-host = Devenir l’hôte
carry-on-note = Ou hébergez la partie vous-même. Les autres vous suivront, et l’ancien hôte pourra revenir.
resumes-by-itself = La partie reprend d’elle-même dès que toutes les places sont prises. Attendez les autres, ou laissez une IA remplacer un absent jusqu’à son retour. Un ami invité par Internet peut avoir besoin d’une nouvelle invitation.
resumes-on-start = Les joueurs retrouvent leur place en arrivant. Choisissez ensuite Commencer.
let-an-ai-play = Laisser jouer une IA
other-host = { $name } héberge aussi cette partie, qui y a pris une autre tournure. Les deux versions sont conservées.
follow-other-host = Rejoindre sa partie
