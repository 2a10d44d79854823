### Banqi.

banqi-name = Banqi
banqi-pitch = Les échecs chinois face cachée. Retournez les pièces, puis chassez les plus faibles.

banqi-kind = { $kind ->
    [general] Général
    [advisor] Conseiller
    [elephant] Éléphant
    [chariot] Chariot
    [horse] Cheval
    [cannon] Bombarde
   *[soldier] Soldat
}
banqi-named = { $name }
banqi-badged = { $name } ({ $rank })
banqi-piece = { $piece } des { $side }
banqi-piece-on = { $piece } { $square }
banqi-pad-label = { $disc }{ $rank }
banqi-survey-face-down = Pièces cachées : { $squares }.
banqi-tray = { $captured ->
    [yes] Pièces perdues
   *[no] Pièces encore cachées
} des { $side } : { $pieces }.
banqi-tray-count = { $piece } ×{ $count }

banqi-label-flip = Retourner { $square }
banqi-label-stop = Arrêter
banqi-label-move = { $mover } { $step }
banqi-label-capture = { $mover } { $step } prend { $victim }
banqi-label-blind = { $mover } { $step } à l’aveugle

banqi-told-flip = { $step } révèle { $found }
banqi-told-capture = { $mover } { $step } a pris { $victim }
banqi-told-chain = { $mover } a pris { $count } pièces en rafle, de { $from } à { $to }
banqi-told-miss = { $mover } a attaqué { $step }, a révélé { $found } et n’a pas bougé
banqi-told-fatal = { $mover } a attaqué { $step }, a révélé { $found } et a succombé
banqi-told-stop = fin de la rafle

banqi-guide-first-flip = Retournez une pièce : sa couleur sera la vôtre.
banqi-guide-opening = Retournez une pièce, ou déplacez l’une des vôtres d’une case. Elle prend une pièce de rang égal ou inférieur (le chiffre qu’elle porte).
banqi-guide-chain = Prenez encore depuis { $square }, ou arrêtez.
banqi-verdict-no-pieces = les { $loser } n’ont plus de pièces

banqi-flip-first = Personne n’a encore de couleur. Retournez d’abord une pièce.
banqi-already-face-up = La pièce en { $square } est déjà visible. Pour la déplacer, indiquez aussi sa destination.
banqi-face-down-mover = La pièce en { $square } est cachée. Il faut la retourner avant de la déplacer.
banqi-face-down-target = { $cannons ->
    [yes] Seule une bombarde peut attaquer une pièce cachée.
   *[no] On ne peut pas prendre une pièce cachée. Il faut d’abord la retourner.
}
banqi-own-piece = La pièce en { $square } est à vous.
banqi-one-square = { $kind ->
    [general] Un général
    [advisor] Un conseiller
    [elephant] Un éléphant
    [chariot] Un chariot
    [horse] Un cheval
    [cannon] Une bombarde
   *[soldier] Un soldat
} se déplace d’une case vers le haut, le bas, la gauche ou la droite.
banqi-outranked = { $attacker ->
    [general] Un général
    [advisor] Un conseiller
    [elephant] Un éléphant
    [chariot] Un chariot
    [horse] Un cheval
    [cannon] Une bombarde
   *[soldier] Un soldat
} ne peut pas prendre { $target ->
    [general] un général
    [advisor] un conseiller
    [elephant] un éléphant
    [chariot] un chariot
    [horse] un cheval
    [cannon] une bombarde
   *[soldier] un soldat
}.
banqi-cannon-needs-screen = Une bombarde doit sauter exactement une pièce, sur une rangée ou une colonne.
banqi-cannon-jumps-to-capture = Une bombarde se déplace d’une case, et ne saute que pour prendre.
banqi-rush-blocked = Un chariot ne charge que sur une rangée ou une colonne dégagée.
banqi-slides-straight = { $kind ->
    [chariot] Un chariot
   *[cannon] Une bombarde
} se déplace sur une rangée ou une colonne dégagée.
banqi-slides-but-captures-beside = Une bombarde ne glisse que vers une case vide. Elle prend sur la case voisine.
banqi-horse-one-square = Un cheval se déplace d’une case, tout droit ou en diagonale.
banqi-chain-goes-on = Pendant une rafle, prenez encore avec la pièce en { $square }, ou arrêtez.
banqi-not-in-pool = Il ne reste aucun `{ $letter }` parmi les pièces cachées.

banqi-position-fields = Une position de Banqi comprend un plateau, un camp et une réserve, séparés par des espaces.
banqi-position-side = { $typed } ne désigne pas le camp au trait. Écrivez `r`, `b`, ou `-` si rien n’est encore retourné.
banqi-position-pool = Le nombre de pièces de la réserve ({ $listed }) diffère de celui des pièces cachées sur le plateau ({ $hidden }).
banqi-position-no-chains = La position indique une case de rafle, mais les règles n’ont pas l’option `chain`.
banqi-position-chain = La case de rafle { $typed } ne contient aucune pièce du camp au trait.

banqi-explain-goal = **But.** Prenez toutes les pièces adverses, ou ne laissez aucun coup à votre adversaire. Les 32 pièces commencent face cachée, et le premier joueur prend la couleur de la première pièce retournée.
banqi-explain-turn = **À votre tour,** faites une seule chose :
    - **retournez** une pièce cachée ;
    - **déplacez** une de vos pièces d’une case vers le haut, le bas, la gauche ou la droite ;
    - **prenez** une pièce adverse visible, de rang égal ou inférieur, en allant sur sa case.
banqi-explain-ranks = **Rangs.** { $ladder }. Une exception : un Soldat prend le Général, et le Général ne peut pas prendre un Soldat.
banqi-explain-cannon = **La Bombarde** n’a pas de rang. Elle { $fast ->
    [yes] glisse,
   *[no] se déplace d’une case,
} mais prend n’importe quelle pièce en sautant exactement une pièce en ligne droite, à toute distance. Toutes les pièces peuvent la prendre, sauf le Soldat.
banqi-explain-blind = **À l’aveugle.** { $all ->
    [yes] Toute pièce
   *[no] Une Bombarde
} peut attaquer une pièce cachée. Si c’est une pièce adverse que vous pouvez prendre, vous la prenez. Sinon, elle reste visible et votre tour s’achève.
banqi-explain-fatal = **Attaque fatale.** Si une attaque à l’aveugle révèle une pièce adverse qu’elle ne peut pas prendre, votre attaquant est perdu. Révéler une de vos pièces ne coûte rien.
banqi-explain-chain = **Rafle.** Après une prise, la même pièce peut prendre encore, autant de fois que possible, ou s’arrêter.
banqi-explain-rush = **Charge.** Un Chariot prend aussi n’importe quelle pièce à deux cases ou plus, sur une ligne dégagée.
banqi-explain-slide = **Glissade.** Un Chariot se déplace aussi d’autant de cases vides qu’il veut, en ligne droite.
banqi-explain-diagonal-horse = **Cheval en diagonale.** Un Cheval prend aussi n’importe quelle pièce à une case en diagonale.
banqi-explain-diagonal-move = **Pas en diagonale.** Un Cheval se déplace aussi d’une case en diagonale.
banqi-explain-fast-cannon = **Bombarde rapide.** Une Bombarde se déplace aussi d’autant de cases vides qu’elle veut, en ligne droite. Elle prend comme d’habitude.
banqi-explain-board = **Le décompte** sous le plateau montre les pièces encore cachées et celles qui ont été prises.
banqi-explain-advice = **Conseil.** Avec cinq Soldats qui rôdent, votre { $second } vaut mieux que votre Général. Prenez les Soldats adverses et votre Général aura le champ libre.{ $taiwanese ->
    [yes] { " " }Jouer en premier est un léger désavantage.
   *[no] { "" }
}

banqi-choice = { $part ->
    [classic] Rangs de Hong Kong. La bombarde prend comme les autres pièces.
    [taiwanese] Rangs de Taïwan. La bombarde saute une pièce pour prendre.
    [blind] Toute pièce peut attaquer une pièce cachée.
    [blind-cannon] Seules les bombardes peuvent attaquer une pièce cachée.
    [chain] Après une prise, la même pièce peut prendre encore.
    [rush] Un chariot prend toute pièce à distance, sur une ligne dégagée.
    [blind-fatal] Toute pièce peut attaquer une pièce cachée, mais succombe à une adverse plus forte.
    [rush-slide] Un chariot se déplace et prend à distance, sur une ligne dégagée.
    [diagonal-horse-move] Un cheval se déplace et prend à une case en diagonale.
    [fast-cannon] Une bombarde se déplace à toute distance, sur une ligne dégagée.
   *[diagonal-horse] Un cheval prend toute pièce à une case en diagonale.
}
banqi-choice-name = { $part ->
    [classic] classique
    [taiwanese] taïwanais
    [blind] à l’aveugle
    [blind-cannon] bombardes à l’aveugle
    [chain] rafle
    [rush] charge
    [blind-fatal] attaque fatale
    [rush-slide] glissade
    [diagonal-horse-move] pas en diagonale
    [fast-cannon] bombarde rapide
   *[diagonal-horse] cheval en diagonale
}

banqi-hint-first-flip = On ne sait encore rien, et la première pièce retournée décide de votre couleur.
banqi-hint-threat = La pièce adverse { $attacker } menace votre { $piece }
banqi-hint-takes-piece = Ce coup prend une pièce : { $victim }{ $safe ->
    [yes] , et aucune pièce visible ne peut reprendre.
   *[no] .
}
banqi-hint-exposes = La pièce adverse { $attacker } pourra ensuite prendre votre { $piece }, mais l’ordinateur ne trouve pas mieux.
banqi-hint-chain = La rafle peut ensuite continuer.
banqi-hint-attacks = Ce coup attaque une pièce : { $victim }.
banqi-hint-closes-in = Ce coup rapproche votre { $piece } d’une proie : { $victim }.
banqi-hint-keeps-away = Ce coup éloigne votre { $piece } d’un danger : { $attacker }.
banqi-hint-flip-attacks = Vous avez { $good } { $good ->
    [one] chance
   *[other] chances
} sur { $all } d’y trouver une de vos pièces, prête à attaquer.
banqi-hint-flip-prey = Vous avez { $good } { $good ->
    [one] chance
   *[other] chances
} sur { $all } d’y trouver une pièce adverse que vous attaquez déjà.
banqi-hint-flip-safe = Quelle que soit la pièce révélée, elle ne pourra rien vous prendre tout de suite.
banqi-hint-flip-risk = Il y a { $bad } { $bad ->
    [one] risque
   *[other] risques
} sur { $all } que l’adversaire puisse prendre aussitôt. L’ordinateur estime que cela vaut la peine.
banqi-hint-blind = Cette attaque a { $good } { $good ->
    [one] chance
   *[other] chances
} sur { $all } de prendre la pièce cachée.
banqi-hint-fatal = Sur les pièces cachées ({ $all }), cette attaque en prend { $good }, et perd votre pièce contre { $bad }.
banqi-hint-stop = L’ordinateur ne voit pas d’autre attaque qui en vaille la peine.
banqi-odds = **{ $square }** : sur les { $all } pièces cachées, { $wins } et { $losses }.
banqi-odds-share = { $count ->
    [0] aucune ne fait
    [one] { $count } fait
   *[other] { $count } font
} { $wins ->
    [yes] gagner
   *[no] perdre
} { $what }
banqi-odds-piece = la pièce « { $piece } »
banqi-odds-any = { $kinds ->
    [0] de pièce
   *[other] une pièce ({ $pieces })
}

banqi-lesson-flip = Toutes les pièces commencent face cachée. **Retournez-en une** en touchant sa case ci-dessous.
banqi-lesson-flip-moral = Elle est rouge, vous avez donc les Rouges. À chaque tour, vous retournez une pièce, ou déplacez l’une des vôtres d’une case vers le haut, le bas, la gauche ou la droite.
banqi-lesson-rank = Vous avez les Rouges. Une pièce prend une voisine adverse de **rang égal ou inférieur**, indiqué par son chiffre. Prenez avec votre { $chariot }.
banqi-lesson-rank-moral = Votre { $chariot } a pris le { $horse }. Il n’aurait jamais pu prendre le { $general }. Prenez toutes les pièces adverses pour gagner.
    Les rangs, ici : { $ladder }.
banqi-lesson-soldier = Une exception : la pièce la plus faible, le { $soldier }, prend la plus forte, le { $general }. **Prenez le Général.**
banqi-lesson-soldier-moral = Et un Général ne peut jamais prendre un Soldat : gardez bien les vôtres.
banqi-lesson-cannon = Avec les règles taïwanaises, la Bombarde n’a pas de rang. Elle prend tout adversaire en **sautant exactement une pièce** en ligne droite. Faites feu !
banqi-lesson-cannon-moral = Elle peut sauter n’importe quelle pièce, même cachée. Elle ne prend pas sa voisine, et toutes les pièces sauf le Soldat peuvent la prendre.
banqi-lesson-plain-cannon = Avec les règles classiques, la { $cannon } ne saute pas. Elle **prend une voisine selon son rang**, comme les autres. Prenez avec elle.
banqi-lesson-plain-cannon-moral = Elle a pris l’{ $elephant }. Le { $horse } est plus fort qu’elle : attention.
banqi-lesson-blind = **À l’aveugle :** toute pièce peut attaquer une pièce cachée. Choisissez votre Chariot et attaquez d2.
banqi-lesson-blind-moral = C’était un adversaire à votre portée, vous l’avez donc pris. { $fatal ->
    [yes] Une de vos pièces aurait seulement été retournée.
   *[no] Toute autre pièce aurait seulement été retournée, ce qui finit votre tour.
}
banqi-lesson-blind-cannon = **Bombardes à l’aveugle :** seule une Bombarde peut attaquer une pièce cachée. Choisissez la vôtre et attaquez e2.
banqi-lesson-fatal = **Attaque fatale :** attaquer à l’aveugle peut vous coûter l’attaquant. Voyez plutôt : attaquez d2 avec votre Cheval.
banqi-lesson-fatal-moral = Il a trouvé un adversaire plus fort, et il est perdu. Avant d’attaquer, comptez les pièces encore cachées.
banqi-lesson-chain = **Rafle :** votre Chariot vient de prendre, il peut donc prendre encore dans le même tour. Continuez.
banqi-lesson-chain-moral = Une rafle dure tant qu’elle le peut, ou jusqu’à ce que vous l’arrêtiez. Ne laissez pas vos pièces faibles côte à côte.
banqi-lesson-rush = **Charge :** à deux cases ou plus sur une ligne dégagée, un Chariot prend n’importe quelle pièce. Prenez le Général.
banqi-lesson-rush-moral = Sur la case voisine, les rangs comptent toujours. Évitez les lignes ouvertes d’un Chariot adverse.
banqi-lesson-horse = **Cheval en diagonale :** un Cheval prend aussi n’importe quelle pièce à une case en diagonale. Prenez le Général.
banqi-lesson-horse-moral = En ligne droite, les rangs comptent toujours. Une pièce forte est plus en sûreté à côté d’un Cheval qu’en diagonale.
banqi-lesson-horse-move = **Pas en diagonale :** un Cheval se déplace aussi d’une case en diagonale. Amenez le vôtre en d3.
banqi-lesson-horse-move-moral = Pas à pas, il faudrait deux coups : on échappe difficilement à un Cheval.
banqi-lesson-slide = **Glissade :** ici, votre { $piece } parcourt autant de cases vides que vous voulez, en ligne droite. Allez en f2.
banqi-lesson-slide-moral = La première pièce rencontrée l’arrête : c’est sur un plateau dégagé que cela compte.
banqi-lesson-no-chase = **Pas de poursuite sans fin :** votre Chariot a déjà fait deux fois le même manège, et ne peut pas recommencer. Attaquez depuis b3.
banqi-lesson-no-chase-moral = C’est à l’attaquant de varier. Pour attraper une pièce, amenez-en une deuxième.
