### The library, the explorer and exported pictures.

library = Vos parties
library-search = Cherchez un joueur, un titre ou deux joueurs : Anne vs Léo
library-reading = Lecture des parties…
library-none = Aucune partie pour l’instant. Celles que vous jouez, collez ou ouvrez s’affichent ici, ainsi que vos études.
library-no-match = Aucune partie ne correspond à cette recherche et à ces filtres.
library-titles-unreadable = Vos titres sont illisibles dans library/titles.json : les parties portent donc le nom de leurs joueurs.
show-all-games = Tout afficher
game-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-found = { $count } sur { $games }
games-ticked =
    { $count ->
        [one] { $count } cochée
       *[other] { $count } cochées
    }
files-unread =
    { $count ->
        [one] encore { $count } fichier à lire…
       *[other] encore { $count } fichiers à lire…
    }

## Filters

filter-any-origin = Toutes
filter-played = Jouées ici
filter-records = Collées, ouvertes
filter-studies = Études
filter-any-result = Tout résultat
filter-player-won = Ses victoires
filter-player-lost = Ses défaites
filter-needs-player = Tapez le nom d’un joueur ci-dessus pour ne voir que ses victoires ou ses défaites.
filter-seat-won = { $seat } a gagné
filter-drawn = Nulles
filter-unfinished = Inachevées
filter-any-board = Tout plateau
filter-players = { $count } joueurs
filter-any-age = Toute date
filter-day = Depuis 24 h
filter-week = Depuis 7 jours
filter-month = Depuis un mois
filter-year = Depuis un an

## A game in a list

game-won = { $name } a gagné
game-won-as = { $name } a gagné avec { $seat }
game-drawn = Nulle
game-unfinished = Inachevée
game-is-record = relevé
game-is-study = étude
game-was-opened = dernière ouverte
numbered-game = { $number }. { $game }
pasted-games = Le texte collé

## Changes

rename-game = Renommer…
rename-title = Renommer cette partie
rename-note = Sans titre, une partie porte le nom de ses joueurs.
delete = Supprimer
undo-delete = Restaurer
export-all = Tout exporter…
tick-one-first = Cochez d’abord une seule partie.
tick-some-first = Cochez d’abord des parties.
exported-games-name = Parties de Quoridor
games-deleted =
    { $count ->
        [one] Partie supprimée. Restaurer la fait revenir.
       *[other] { $count } parties supprimées. Restaurer les fait revenir.
    }
games-restored =
    { $count ->
        [one] La partie est restaurée.
       *[other] { $count } parties sont restaurées.
    }
games-exported = Export de { $games } dans { $path }
games-exported-in-parts = Export de { $games } en { $files } fichiers, car un relevé est limité à 8 Mio. Le premier est { $path }
games-not-exported = Rien n’a été exporté : impossible de lire { $games }.
games-skipped = Impossible de lire { $games }. { $rest }
library-cannot-change = Impossible de modifier { $path } : { $cause }.
library-busy = Une autre instance de Quoridor modifie vos parties. Réessayez dans un instant.
library-being-played = Rien n’a été supprimé : { $name } se joue dans une autre fenêtre.
library-gone = Cette partie n’est plus là.
library-newer-titles = Les titres ont été écrits par une version plus récente de Quoridor : celle-ci ne peut pas les modifier.
library-not-kept = Cela n’a pas été ajouté à vos parties. { $reason }

## The explorer

explorer-move = Coup
explorer-games = Parties
explorer-drawn = Nulle
explorer-all = Total
explorer-none = Aucune de vos parties n’a atteint cette position.
explorer-forbidden = Cette partie interdit les indices : vos autres parties sont masquées jusqu’à sa fin.

## Pictures

export-png = Position en PNG…
export-gif = Partie en GIF…
exported-picture = Image exportée dans { $path }
