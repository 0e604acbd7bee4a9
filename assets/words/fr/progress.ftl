### Profiles, ratings, the start screen's next steps, the progress page and the choice of language.

## The language

language-field = Langue
language-of-system = Celle du système ({ $name })
language-has-no-font = Cet ordinateur n’a pas de police pour la langue « { $tag } » : la fenêtre est donc en anglais. Installez-en une, comme Noto Sans CJK, et relancez Quoridor.
numbered-player = Joueur { $number }
default-guest-name = Invité
unnamed-engine = Moteur

## The start screen. Each step is a card with a title and one short line below it.

progress = Progrès
playing-as = Profil : { $name }
step-lessons = Vous débutez ? Suivez la première leçon
step-lessons-detail = Quelques minutes chacune, sur le plateau.
step-daily-detail = Trouvez la seule façon de gagner.
step-daily-solved = Résolu. Un autre vous attend demain.
step-game = Partie en cours
step-level = Jouer au niveau { $level }
step-level-detail = Pour votre classement { $rules } de { $rating }.
step-level-first = Première partie classée, en { $rules }.

## Whether a game counts toward the rating

game-rated = Classée
game-unrated = Non classée
rated-note = Cette partie est classée, sauf si vous utilisez un indice, l’analyse ou Défaire.
rated-for-other = Cette partie compte pour { $name }, qui l’a commencée.
ends-rating = La partie ne sera plus classée.
look-back = Revoir
look-back-question = Revoir cette partie ?
look-back-detail = Cela ouvre le plateau d’étude et son analyse, donc la partie ne sera plus classée.
unrated-opponent = Seule une partie d’une personne contre le Stratège est classée.
unrated-settings = Non classée : le plateau, les murs ou la règle pour passer ne sont pas standard.
unrated-handicap = Non classée : il y a un handicap.
unrated-position = Non classée : la partie part d’une position créée.
unrated-hint = Non classée : un indice ou l’analyse a servi.
unrated-chances = Non classée tant que les Options affichent les chances de gain.
unrated-undo = Non classée : un coup a été défait.
unrated-seats = Non classée : une place a changé de joueur.
unrated-elsewhere = Non classée : elle s’est jouée en partie hors de ce profil.
unrated-draw = Non classée : nulle par accord mutuel.
unrated-counted = Déjà classée : seul le premier résultat de cette partie compte.
rating-changed = Classement { $rules } : { $before } → { $after } ({ $change })

## The progress page

rating-heading = Classement
rating-provisional = Provisoire : à { $margin } points près.
rating-margin = À { $margin } points près.
rating-none = Terminez une partie contre le Stratège, sans indice ni retour en arrière, et votre classement commencera ici.
rating-scale = L’échelle est la nôtre : le niveau 1 vaut { $rating }.
rated-games =
    { $games ->
        [one] { $games } partie classée
       *[other] { $games } parties classées
    }
short-date =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
tile-accuracy = Précision
tile-puzzles = Cote problèmes
tile-lessons = Leçons
accuracy-none = Faites un bilan
accuracy-games =
    { $games ->
        [one] sur { $games } bilan
       *[other] sur { $games } bilans
    }
accuracy-recent = { $games } derniers : { $share }
puzzles-solved =
    { $puzzles ->
        [one] { $puzzles } résolu
       *[other] { $puzzles } résolus
    }
lessons-finished = terminées
results-by-level = Par niveau
results-by-opponent = Par adversaire
results-none = Aucune partie terminée pour l’instant.
results-won = Vict.
results-drawn = Nulles
results-lost = Déf.
level-with-rating = Niveau { $level } ({ $rating })

## Profiles

profiles = Profils
profiles-note = Sur cet ordinateur, chacun a ses classements, ses leçons et ses problèmes.
profile-chosen = { $name } (actif)
profile-new-hint = Nom d’une nouvelle personne
profile-add = Ajouter
profile-remove = Supprimer
profile-rename-title = Renommer le profil
profile-remove-question = Supprimer { $name } ?
profile-remove-detail = Les classements, résultats, leçons et problèmes de ce profil seront perdus pour de bon. Ses parties sauvegardées restent.
profile-name-empty = Tapez d’abord un nom.
profile-name-taken = Un autre profil porte déjà ce nom.
profiles-full = Il ne peut pas y avoir plus de { $most } profils.
profiles-trouble = Vos profils
profiles-restored = Le fichier des profils était endommagé ({ $detail }) : ils ont été restaurés depuis leur copie de secours. Le fichier endommagé est conservé sous { $name }.
profiles-not-restored = Le fichier des profils est endommagé ({ $detail }) et n’a pas de copie de secours intacte : les profils repartent de zéro. Le fichier endommagé est conservé sous { $name }.
profiles-missing = Le fichier des profils avait disparu : ils ont été restaurés depuis leur copie de secours.
profiles-newer = Les profils viennent d’une version plus récente de Quoridor. Ils restent tels quels, et vos progrès ici ne sont pas conservés.
profiles-unreadable = Impossible de lire les profils : { $cause }. D’ici là, vos progrès ne sont pas conservés.
profiles-unwritable = Impossible de sauvegarder vos progrès : { $cause }. Quoridor continue d’essayer.
profiles-busy = Une autre instance de Quoridor utilise les profils : vos progrès ne sont pas encore sauvegardés. Quoridor continue d’essayer.
