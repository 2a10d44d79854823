### Les raisons que l’ordinateur donne pour un indice.

hint-wins = Ce coup gagne la partie.
hint-forces-win = Ce coup force le gain, quoi que fasse votre adversaire.
hint-only-step = C’est votre seul coup légal.
hint-best-chances = Ce coup garde les meilleures chances selon l’ordinateur : environ { $percent } %.
hint-then = { $first } { $next }
hint-threat = { $threat }{ $defence ->
    [stops] , et ce coup l’en empêche.
    [fails] , et ce coup ne l’en empêche pas.
   *[unclear] .
}
hint-lost = Contre le meilleur jeu, la partie est perdue. Ce coup résiste le plus longtemps.
hint-nearly-lost = La partie est presque perdue, mais ce coup garde les dernières chances.
