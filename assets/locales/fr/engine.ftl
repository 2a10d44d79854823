### Les raisons que l’ordinateur donne pour un indice.

hint-wins = Ce coup gagne la partie.
hint-forces-win = Ce coup force le gain, quoi que fasse votre adversaire.
hint-only-step = C’est votre seul coup légal.
hint-best-chances = Ce coup garde les meilleures chances selon l’ordinateur : environ { $percent } %.
