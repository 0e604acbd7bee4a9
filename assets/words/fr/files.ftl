### Saving, Continue, records, pictures and preferences.

## A $cause follows a colon. It is one of these, or the operating system's own words.

cause-too-large = le fichier dépasse { $limit } Mio
cause-not-ordinary = ce n’est pas un fichier ordinaire
cause-not-a-folder = { $path } n’est pas un dossier
cause-keys-in-use = toutes les clés sont utilisées

## Leaving and saving

close-question = Fermer Quoridor ?
end-game-question = Quitter cette partie ?
leave-detail = La partie n’est pas terminée. Sauvegardez-la pour la reprendre depuis Continuer.
save-and-exit = Sauver et quitter
exit = Quitter
saving = Sauvegarde…
saved-as = Partie sauvegardée sous { $name }.
not-saved = La partie n’a pas été sauvegardée
save-elsewhere = Sauver ailleurs…
no-game-to-save = Il n’y a aucune partie à sauvegarder.
cannot-save = Impossible de sauvegarder dans { $path } : { $cause }.
autosave-failed = Impossible de sauvegarder dans { $path } : { $cause }. La partie continue, avec un nouvel essai à chaque coup.
file-kept-aside = L’ancien contenu de { $name } est conservé sous { $other }.
file-in-use = Une autre partie utilise déjà { $name } : celle-ci est sauvegardée sous { $other }.
other-version-kept = L’autre version de cette partie est conservée dans une sauvegarde à part.

## Continue

save-is-autosave = sauvegarde auto
browse = Parcourir…
resumed-from-autosave = La partie reprend depuis votre sauvegarde automatique, qui en est au tour { $turn }.
interrupted = Votre dernière partie a été interrompue
interrupted-detail = Quoridor ne s’est pas fermé correctement, mais la partie a été sauvegardée après le tour { $turn }.
continue-that-game = Continuer la partie

## A game that does not open

not-opened = Cette partie ne s’est pas ouverte
pasted-text = le texte
cannot-open = Impossible d’ouvrir { $name } : { $cause }.
cannot-open-record = Impossible d’ouvrir { $name }. { $reason }
save-not-a-save = Impossible d’ouvrir { $name } : ce n’est pas une sauvegarde de Quoridor.
save-newer = Impossible d’ouvrir { $name } : la sauvegarde est au format { $format }, d’une version plus récente de Quoridor.
save-newer-game = Impossible d’ouvrir { $name } : cette partie demande une version plus récente de Quoridor.
save-cut = Impossible d’ouvrir { $name } : la sauvegarde est endommagée, elle s’interrompt à l’entrée { $entry }.
save-bad-entry = Impossible d’ouvrir { $name } : la sauvegarde est endommagée à l’entrée { $entry }. { $reason }
save-empty = Impossible d’ouvrir { $name } : la sauvegarde est endommagée, elle ne contient aucune partie.
save-checksum = Impossible d’ouvrir { $name } : la sauvegarde est endommagée, sa somme de contrôle ne correspond pas.
open-first-turns =
    { $turns ->
        [one] Ouvrir le premier tour
       *[other] Ouvrir les { $turns } premiers tours
    }
open-that-way = L’ouvrir ainsi

## Text records

paste-record = Coller un relevé
paste-note = Des coups seuls, comme 1. e2 e8 2. e3h, sont lus comme une partie Classique à deux.
paste-too-long = Le texte est trop long pour ce champ. « Ouvrir le presse-papiers » le lit en entier.
notation = Notation
notation-standard = Standard
notation-oqf = OQF
notation-glendenning = Glendenning
open = Ouvrir
open-clipboard = Ouvrir le presse-papiers
choose-a-game = Choisir une partie
exported = Relevé exporté dans { $path }
cannot-write = Impossible d’écrire { $name } : { $cause }.

record-line = Ligne { $line } : { $reason }
record-legal-as = { $reason } Le relevé est valable en notation { $notation }.
record-legal-with = { $reason } Le relevé est valable s’il est précédé de { $tag }.
record-empty = Il n’y a ici ni coups ni balises.
record-too-large = Le texte dépasse 8 Mio.
record-several-games = Une deuxième partie commence ici : il y en a { $games } en tout.
record-open-comment = Un commentaire s’ouvre par { "{" } et n’est jamais fermé.
record-bad-tag = « { $word } » n’est pas une balise : suivez le modèle [Size "9"].
record-repeated-tag = La balise { $tag } figure deux fois.
record-too-many-tags = Un relevé peut avoir 64 balises au plus.
record-after-result = « { $word } » vient après le résultat.
record-illegal = Au tour { $turn }, le coup « { $word } » de { $seat } est interdit. { $reason }
record-short-round = Il manque un coup au tour de table { $round }.
record-long-round = Il y a un coup de trop au tour de table { $round }.
record-wrong-mover = « { $word } » est attribué à { $named }, mais c’est à { $seat } de jouer.
record-open-variation = Une variante s’ouvre par ( et n’est jamais fermée.
record-stray-parenthesis = Il y a une ) qui ne ferme aucune variante.
record-variation-before-move = Une variante doit suivre le coup qu’elle remplace.
record-too-deep = Les variantes peuvent s’imbriquer sur 64 niveaux au plus.
record-too-many-moves = Une partie peut compter 100 000 coups au plus, variantes comprises.
record-too-many-games = Un texte peut contenir 100 000 parties au plus.
record-too-many-annotations = Un texte peut contenir 1 000 000 de signes et de commentaires au plus.
record-format = Ce n’est pas un relevé en texte brut ({ $format }) : enregistrez ou collez les coups en texte brut.
record-bad-json = Ce JSON de barricade.gg est illisible : { $cause }.
record-bad-freeboard-code = Ce code Freeboard est tronqué ou endommagé.

## A record that opened, but may have meant something else

record-doubts = Vérifiez ce relevé
record-more-doubts =
    { $count ->
        [one] Il y a { $count } autre avertissement.
       *[other] Il y a { $count } autres avertissements.
    }
doubt-could-be-several = Le texte a été lu comme une seule partie, mais il pourrait y en avoir { $games }, la deuxième commençant ici. Dans ce cas, commencez chacune par « 1. »
doubt-read-as-several = Ce coup serait interdit dans une seule partie : le texte a donc été lu comme { $games } parties.
doubt-read-as-title = « { $text } » a été pris pour un titre et ignoré, mais contient peut-être un coup ou un réglage.
doubt-read-as-comment = « { $text } » a été lu comme un commentaire : ses coups n’ont pas été joués.
doubt-skipped = « { $text } » n’appartient à aucune partie et a été ignoré.
doubt-unknown-tag = La balise { $tag } est conservée, mais ce n’est pas un réglage et elle ne change rien à la partie.
doubt-misnumbered = Le coup porte le numéro { $found } au lieu de { $expected } : des coups manquent peut-être, ou sont en double.
doubt-other-result = « { $text } » contredit le résultat que donnent les coups ou les balises.
doubt-read-as-oqf = Seul OpenQuoridorFramework écrit ainsi : les murs ont donc été lus dans sa notation.
doubt-more = Cette partie a d’autres avertissements à partir d’ici.

## The desktop's file dialogs

chooser-open = Ouvrir une partie
chooser-picture = Choisir l’image du pion
chooser-engine = Choisir un moteur : un programme ou un fichier Python
chooser-save = Sauvegarder la partie
chooser-export = Exporter
filter-games = Sauvegardes et relevés
filter-all = Tous les fichiers
filter-pictures = Images
filter-saves = Sauvegardes de Quoridor
filter-text = Texte
no-file-dialog = Impossible d’ouvrir un sélecteur de fichiers. Installez zenity ou un portail de bureau.
no-file-dialog-drop = Impossible d’ouvrir un sélecteur de fichiers. Installez zenity ou un portail de bureau, ou déposez le fichier sur cette fenêtre.

## Token pictures

picture-set = Le pion affiche maintenant { $name }.
picture-has-no-token = Personne sur cet ordinateur n’a de pion où mettre une image.
picture-unreadable = Impossible d’utiliser { $name } : { $cause }.
picture-wrong-kind = Impossible d’utiliser { $name } : ce n’est pas une image PNG ou JPEG.
picture-too-large = Impossible d’utiliser { $name } : l’image fait { $width }x{ $height } pixels, et la limite est de 50 mégapixels.
picture-cut-short = Impossible d’utiliser { $name } : l’image est endommagée (le fichier est tronqué).
picture-damaged = Impossible d’utiliser { $name } : l’image est endommagée ({ $detail }).

## Preferences and keys

preferences-unreadable = Impossible de lire les préférences : { $cause }. Les valeurs par défaut s’appliquent, et les changements ne sont pas retenus.
preferences-damaged = Les préférences sont endommagées ({ $detail }). Les valeurs par défaut s’appliquent, et les changements ne sont pas retenus.
preferences-damaged-kept = Les préférences sont endommagées ({ $detail }). Les valeurs par défaut s’appliquent, et le fichier est conservé sous { $name }.
preferences-newer = Les préférences viennent d’une version plus récente de Quoridor : les valeurs par défaut s’appliquent, et les changements ne sont pas retenus.
preferences-unwritable = Impossible de conserver les préférences : { $cause }.
key-not-kept = Votre clé de joueur ne peut pas être conservée dans { $path } : { $cause }. Vous pouvez jouer, mais après un redémarrage l’hôte devra vous rendre votre place.
key-damaged = Votre clé de joueur { $path } est endommagée. Une autre la remplace, qui n’a pas de place dans vos anciennes parties. Restaurez le fichier depuis une copie, ou supprimez-le et demandez à l’hôte de vous rendre votre place.
