### Les raisons que l’ordinateur donne pour un indice.

hint-wins = Ce coup gagne la partie.
hint-forces-win = Ce coup force le gain, quoi que fasse votre adversaire.
hint-only-step = C’est votre seul coup légal.
hint-best-chances = Ce coup garde les meilleures chances selon l’ordinateur : environ { $percent } %.

hint-first-flip = On ne sait encore rien, et la première pièce retournée décide de votre couleur.
hint-takes-piece = Ce coup prend une pièce : { $victim }{ $safe ->
    [yes] , et aucune pièce visible ne peut reprendre.
   *[no] . L’adversaire peut reprendre, mais l’ordinateur ne trouve pas mieux.
}
hint-escapes = Ce coup met votre { $piece } à l’abri de la pièce qui l’attaque : { $attacker }.
hint-attacks = Ce coup attaque une pièce : { $victim }.
hint-closes-in = Ce coup rapproche votre { $piece } d’une proie : { $victim }.
hint-keeps-away = Ce coup éloigne votre { $piece } d’un danger : { $attacker }.
hint-flip-attacks = Vous avez { $good } { $good ->
    [one] chance
   *[other] chances
} sur { $all } d’y trouver une de vos pièces, prête à attaquer.
hint-flip-prey = Vous avez { $good } { $good ->
    [one] chance
   *[other] chances
} sur { $all } d’y trouver une pièce adverse que vous attaquez déjà.
hint-flip-safe = Quelle que soit la pièce révélée, elle ne pourra rien vous prendre tout de suite.
hint-flip-risk = Il y a { $bad } { $bad ->
    [one] risque
   *[other] risques
} sur { $all } d’y trouver une pièce qui attaque l’une des vôtres. L’ordinateur estime que cela vaut la peine.
hint-blind = Cette attaque a { $good } { $good ->
    [one] chance
   *[other] chances
} sur { $all } de prendre la pièce cachée.
hint-stop = L’ordinateur ne voit pas d’autre attaque qui en vaille la peine.

hint-parries = Votre adversaire menace de gagner par { $threat }, et ce coup l’en empêche.
hint-takes-stones = Ce coup prend { $stones ->
    [one] un pion.
   *[other] { $stones } pions.
}
hint-threatens-win = Ce coup menace de gagner par { $threat }.
hint-guards = Votre adversaire menace de prendre par { $threat }, et ce coup ne lui laisse aucune prise.
hint-builds = Ce coup vous donne { $stones } pions sur une ligne de cinq qu’aucun pion adverse ne bloque.
hint-threatens-capture = Ce coup menace de prendre par { $threat }.
hint-blocks = Ce coup bloque une ligne où votre adversaire a trois pions ou plus.
