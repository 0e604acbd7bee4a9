
## Moving

lesson-moving = Se déplacer
lesson-moving-about = Pas à pas jusqu’à l’autre côté
moving-1 = Vous jouez Bleu. Atteignez l’autre côté du plateau en premier, et c’est gagné. Faites glisser votre pion d’une case vers le haut.
moving-1-tip = Un pion avance d’une case : en haut, en bas, à gauche ou à droite. Les flèches, puis Entrée, marchent aussi.
moving-1-done = Un pas, et votre tour est joué. Après chacun de vos tours, c’est à Rouge.
moving-2 = Des murs vous barrent la route, et on ne les escalade pas. De quel côté est-ce le plus court ? Faites le premier pas.
moving-2-tip = Comptez les cases jusqu’à chaque bout des murs.
moving-2-done = Le bout de gauche est plus près. Regardez toujours les deux bouts d’un mur avant de partir.
moving-3 = Aïe, une impasse ! Trouvez la sortie, et faites le premier pas.
moving-3-tip = Trois côtés sont fermés. Vous avez le droit de reculer.
moving-3-done = Pour avancer au plus vite, il faut parfois commencer par reculer.
moving-4 = Votre première course ! Il vous faut 5 pas, à Rouge aussi, et vous commencez. N’en perdez aucun, et atteignez la rangée du haut.
moving-4-tip = Visez le bout droit du long mur, puis montez tout droit.
moving-4-done = Vous avez gagné votre première course. Chaque pas compte !

## Jumping

lesson-jumping = Sauter
lesson-jumping-about = Deux cases pour le prix d’une
jumping-1 = Rouge est juste devant vous. Sautez par-dessus !
jumping-1-tip = Faites glisser votre pion sur la case derrière Rouge.
jumping-1-done = Un saut vous fait faire 2 pas en un tour. Rouge reste où il est : on ne capture jamais personne.
jumping-2 = Cette fois, il y a un mur derrière Rouge. Vous pouvez alors retomber à côté de lui. Choisissez le bon côté.
jumping-2-tip = D’un côté de Rouge, vous pouvez monter tout droit. De l’autre, le mur vous gêne encore.
jumping-2-done = Vous avez pris le virage et dépassé le mur, d’un seul saut.
jumping-3 = Il vous faut 5 pas, et seulement 4 à Rouge. Mais il doit passer près de vous. Gagnez la course !
jumping-3-tip = Avancez vers Rouge. Quand il est à côté de vous, sautez.
jumping-3-done = Un seul saut a renversé la course. Ouvrez l’œil dès que les pions se rapprochent.

## Walls

lesson-walls = Les murs
lesson-walls-about = Rallonger le chemin de l’autre
walls-1 = Au lieu d’avancer, vous pouvez poser un mur. Rouge descend. Faites glisser votre mur dans une rainure sur sa route.
walls-1-tip = Posez-le en travers de la colonne de Rouge, plus bas que lui. Au clavier, W prend un mur, R le tourne et Entrée le pose.
walls-1-done = Rouge doit maintenant faire le tour. Un mur reste toute la partie, et vous arrête aussi.
walls-2 = Un mur seul se contourne vite, mais pas des murs qui se touchent. Posez-en un qui coûte au moins 2 pas à Rouge.
walls-2-tip = Rouge veut passer par le bout de gauche. Prolongez ce bout.
walls-2-done = Un mur est plus fort quand il touche d’autres murs, ou le bord du plateau.
walls-3 = Et si vous enfermiez Rouge pour de bon ? Allez-y, essayez de mettre un couvercle sur sa boîte.
walls-3-tip = La boîte est ouverte en haut, deux cases au-dessus du fond.
walls-3-done = Le jeu refuse ce mur. Chacun doit toujours garder un chemin vers l’arrivée. Vous pouvez le rallonger, jamais le fermer.
walls-4 = Il faut 3 pas à Rouge et il vous en faut 4 : courir ne suffit pas. Vous avez un mur. Placez-le bien, et gagnez.
walls-4-tip = Rouge veut se faufiler par le bout droit de son mur. Rallongez ce trajet.
walls-4-done = Un mur vous prend un tour : un bon mur coûte donc plus d’un pas à Rouge.

## Entering and leaving

lesson-edges = Entrer et sortir
lesson-edges-about = Les règles Edge, celles des nouvelles parties
edges-1 = Jusqu’ici, vous jouiez en Classique. En Edge, votre pion part de l’extérieur et entre où il veut sur la rangée du bas. Entrez là où la voie est libre.
edges-1-tip = Remontez chaque colonne des yeux. Une seule n’est barrée par aucun mur.
edges-1-done = Vous choisissez votre colonne : regardez donc les murs avant d’entrer.
edges-2 = En Edge, la rangée du haut n’est pas l’arrivée : il faut sortir du plateau. Faites-le vite, avant Rouge !
edges-2-tip = Faites glisser votre pion vers le haut, au-delà du bord. Ou tapez out, puis Entrée.
edges-2-done = Entrer prend un tour, et sortir aussi. Pensez-y quand vous comptez.
edges-3 = En Edge, vous pouvez sauter vers tout côté libre d’un pion, mur ou pas. Et même sauter hors du plateau. Gagnez en un coup !
edges-3-tip = Sautez tout droit par-dessus Rouge, et par-dessus le bord.
edges-3-done = Un pion sur votre dernière rangée est un tremplin. Prudence, donc, quand vous entrez devant quelqu’un.
edges-4 = Et maintenant, tout à la fois : entrez, traversez et sortez avant Rouge.
edges-4-tip = Une colonne est libre de bas en haut. Entrez par là.
edges-4-done = Vous connaissez les deux règles. Les autres leçons sont en Edge, et leurs idées valent aussi en Classique.

## Counting the race

lesson-race = Compter les pas
lesson-race-about = Savoir qui mène la course
race-1 = Les bons joueurs comptent avant de jouer. Combien de pas vous faut-il pour gagner ? Comptez aussi celui qui sort du plateau.
race-1-tip = Passez par le bout gauche du long mur, en touchant chaque case pour compter.
race-1-done = Il vous faut 6 pas. Ce nombre, c’est votre distance.
race-2 = Comptez maintenant pour Rouge, qui sort par le bas. Combien de pas lui faut-il ?
race-2-tip = Rouge passe par le bout droit de son mur. N’oubliez pas le pas pour sortir.
race-2-done = Il faut 4 pas à Rouge et il vous en faut 6 : Rouge mène. En courant, vous perdriez.
race-3 = Comptez les deux chemins. C’est à vous, et personne n’a de mur. Qui gagne la course ?
race-3-tip = Si les comptes sont égaux, demandez-vous qui fait le premier pas.
race-3-done = 5 pas chacun, et à égalité, celui qui doit jouer l’emporte. En tête ? Courez. En retard ? Il vous faut un mur.
race-4 = Comptez d’abord. Suffit-il de courir, ou faut-il votre mur ? Puis gagnez.
race-4-tip = Il vous faut 5 pas, et 4 à Rouge. Fermez le passage qu’il vise.
race-4-done = Comptez avant chaque coup, et vous saurez toujours s’il faut courir ou bâtir.

## Strong walls

lesson-strong = Les murs forts
lesson-strong-about = Gêner l’autre sans se gêner
strong-1 = Les meilleurs murs font reculer un pion. Trouvez-en un qui coûte 4 pas à Rouge. Tenez un mur au-dessus d’une rainure pour voir son effet.
strong-1-tip = Dressez le mur à la verticale sur le long mur, à droite de Rouge.
strong-1-done = Rouge doit remonter pour passer. Un mur vertical fait souvent plus mal qu’un mur horizontal.
strong-2 = Attention : Rouge et vous visez le même passage. Faites-lui perdre 3 pas sans rallonger votre chemin.
strong-2-tip = Gardez le passage ouvert pour vous. Éloignez-en seulement Rouge.
strong-2-done = Avant de poser un mur, comptez ce qu’il coûte à Rouge, puis ce qu’il vous coûte.
strong-3 = Il vous faut 7 pas, et 5 à Rouge. Un seul mur gagne. Trouvez-le, puis courez.
strong-3-tip = Fermer le passage vous gêne plus que Rouge. Posez un mur vertical entre Rouge et le passage.
strong-3-done = Un seul mur bien placé a valu toute la partie.

## Saving walls

lesson-saving = Garder ses murs
lesson-saving-about = Le même mur, à un meilleur moment
saving-1 = Un mur posé ne revient jamais : n’en dépensez pas pour rien. Il vous faut 4 pas, et 6 à Rouge. Gardez votre mur, et avancez.
saving-1-tip = Vous êtes en tête : faites simplement un pas en avant.
saving-1-done = Un mur en réserve peut encore aller partout. Un mur posé, non.
saving-2 = Rouge est entré dans un couloir, et vous pourriez en fermer le fond. Mais vous êtes loin derrière. Est-ce le moment ? Jouez un coup gagnant.
saving-2-tip = Plus Rouge s’enfonce, plus le retour sera long. Faites un pas, et attendez.
saving-2-done = Patience ! Fermer maintenant ne coûterait que 4 pas à Rouge, et c’est trop peu. Laissez-le avancer.
saving-3 = Rouge est descendu jusqu’au bout, et il va sortir. Maintenant !
saving-3-tip = Fermez le bas du couloir, juste sous Rouge.
saving-3-done = Le même mur coûte maintenant 10 pas à Rouge. C’est l’attente qui l’a rendu fort.
saving-4 = À vous, sans aide. Courez tant que vous pouvez, posez votre mur au bon moment, et gagnez.
saving-4-tip = Avancez jusqu’à ce que Rouge soit au fond du couloir. Fermez avant qu’il n’en sorte.
saving-4-done = Celui qui a encore un mur à la fin mène le jeu.

## A wall behind you

lesson-behind = Un mur derrière soi
lesson-behind-about = Pour ne jamais faire demi-tour
behind-1 = Cette fois, c’est vous qui êtes dans un couloir. À 3 pas de la victoire, Rouge vous a fermé la porte. Combien de pas vous faut-il à présent ?
behind-1-tip = Redescendez, contournez le bas du couloir, et remontez jusqu’en haut.
behind-1-done = De 3 pas à 11 ! Remontons le temps pour empêcher cela.
behind-2 = Rouge va poser le mur marqué. Mais aucun mur ne peut enfermer un joueur. Posez le vôtre pour que la porte devant vous soit votre seule issue.
behind-2-tip = Fermez le couloir derrière votre propre pion.
behind-2-done = Le mur de Rouge vous enfermerait : il est donc interdit. Et vous ne comptiez pas faire demi-tour !
behind-3 = Vous y êtes presque, mais Rouge aussi a un mur. Mettez-vous d’abord à l’abri, puis gagnez.
behind-3-tip = Rouge pourrait fermer le haut du couloir. Fermez d’abord derrière vous.
behind-3-done = Votre mur vous a mis à l’abri et a imposé le grand tour à Rouge. Les meilleurs murs font coup double.

## Keeping one route

lesson-route = Un seul chemin
lesson-route-about = Fermer son propre grand détour
route-1 = Vous avez un chemin court à droite, et un long à gauche. Le mur marqué de Rouge fermerait le court. Fermez d’abord le long !
route-1-tip = Le long chemin monte par l’allée étroite du bord gauche. Barrez-en l’entrée.
route-1-done = Vous n’avez plus qu’un chemin : personne ne peut le fermer. Un seul chemin court est plus sûr que deux chemins.
route-2 = Voyez ce que cela fait de l’autre côté. Rouge a fermé son long chemin. Essayez de fermer le passage qu’il vise.
route-2-tip = Le passage est au bout droit du long mur, plus bas que Rouge.
route-2-done = Refusé ! Si votre adversaire a deux chemins, fermez le court avant qu’il ne ferme le long.
route-3 = Vous menez, mais Rouge a un mur, et vous avez deux chemins. Trouvez le long, réglez-lui son compte, et gagnez.
route-3-tip = Le long chemin monte par l’allée du bord droit. Fermez le bas de cette allée.
route-3-done = Ce mur était loin de votre pion, et il a pourtant gagné la partie. Regardez tout le plateau.

## Taking the groove

lesson-groove = Occuper la rainure
lesson-groove-about = Prendre la place de son meilleur mur
groove-1 = Rouge rêve de poser le mur marqué. Mais les murs ne peuvent pas se croiser. Prenez-lui la place avec un des vôtres.
groove-1-tip = Posez un mur vertical en plein milieu du mur marqué.
groove-1-done = Le mur de Rouge ne rentre plus, et vous pouvez longer le vôtre tout droit.
groove-2 = Ici, pas de place pour croiser le mur marqué. Mais les murs ne peuvent pas non plus se chevaucher. Empêchez-le, en gardant votre voie libre.
groove-2-tip = Posez votre mur dans la même rainure, une case plus à gauche.
groove-2-done = La moitié de la place est prise, et cela suffit.
groove-3 = Cette fois, rien n’est marqué. Quel mur de Rouge vous ferait le plus mal ? Empêchez-le, et gagnez.
groove-3-tip = Rouge veut fermer le passage en haut à gauche. Dressez un mur au milieu de ce passage.
groove-3-done = Avant chaque coup, demandez-vous : à la place de mon adversaire, où poserais-je un mur ?

## Using their token

lesson-token = Le pion adverse
lesson-token-about = Prendre les sauts, n’en offrir aucun
token-1 = Rouge aussi peut vous sauter par-dessus ! Faites un pas sur un plus court chemin, sans lui offrir de saut.
token-1-tip = Tôt ou tard, il faudra contourner le mur du haut par la gauche. Faites ce pas de côté maintenant.
token-1-done = Qui se colle à l’autre pion lui offre le saut. Des pas de côté en réserve permettent d’attendre.
token-2 = Vous avez un pas de retard : il vous faut un saut. Tendez un piège : placez-vous pour que le prochain pas de Rouge l’amène à côté de vous.
token-2-tip = Rouge descend tout droit. Placez-vous à côté de la case qu’il vise.
token-2-done = Si Rouge avance, vous le sautez en prenant le virage. S’il s’écarte, il perd du temps.
token-3 = Il vous faut 6 pas, 5 à Rouge, et il n’y a plus de murs. Laissez son pion vous porter vers la victoire.
token-3-tip = Montez d’un pas, attendez que Rouge vienne à côté de vous, et sautez sur la case au-dessus de lui.
token-3-done = L’autre pion n’est pas qu’un obstacle. Il peut servir de marchepied.

## Playing with four

lesson-four = Jouer à quatre
lesson-four-about = Surveiller tout le monde, freiner le premier
four-1 = À quatre, Rouge va vers la droite, Vert vers le bas et Jaune vers la gauche. C’est à vous. Si tout le monde court, qui gagne ?
four-1-tip = Comptez les pas de chaque pion jusqu’au bord de sa couleur.
four-1-done = Il ne faut que 3 pas à Rouge. Gardez vos murs pour celui qui mène : en freiner un autre ne fait que l’aider.
four-2 = Avec tant d’adversaires, les murs sont précieux. Trouvez-en un qui en ralentit deux à la fois.
four-2-tip = Rouge et Jaune courent sur la même rangée. Dressez un mur entre eux.
four-2-done = Deux pour le prix d’un ! Mais chaque mur vous prend un tour, pendant que trois adversaires avancent.
four-3 = Il vous faut 3 pas, mais quelqu’un est plus rapide. Trouvez qui, retenez-le assez longtemps, et gagnez.
four-3-tip = Il ne faut que 2 pas à Jaune. Appuyez votre mur au bord pour qu’il soit dur à contourner.
four-3-done = Vous en avez battu trois d’un coup, et fini la dernière leçon. Place aux problèmes, ou à une vraie partie !
