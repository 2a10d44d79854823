### Hasami Shogi.

hasami-name = Hasami Shogi
hasami-pitch = Faites glisser vos pions comme des tours et prenez l’ennemi en tenaille.

hasami-stone-on = Pion { $square }
hasami-label = { $step }{ $captures ->
    [0] { "" }
   *[other] { " " }en prend { $captures }
}
hasami-told = { $side } { $step }{ $captures ->
    [0] { "" }
    [one] { " " }(un pion pris)
   *[other] { " " }({ $captures } pions pris)
}
hasami-guide-opening = { $goal } Enfermez des pions adverses entre deux des vôtres pour les prendre.
hasami-guide-last-chance = Vous avez trois pions de retard : réduisez l’écart maintenant, ou vous perdez.

hasami-verdict-five = cinq pions alignés
hasami-verdict-too-few = les { $loser } n’ont plus assez de pions pour en aligner cinq
hasami-verdict-last-stone = les { $loser } n’ont plus assez de pions pour prendre
hasami-verdict-five-captured = cinq pions pris
hasami-verdict-lead = trois pions d’avance conservés

hasami-two-squares = Un coup indique deux cases, le départ et l’arrivée, comme `e2-e5`.
hasami-occupied = Il y a un pion en { $square }. On prend en tenaille, pas en se posant sur un pion.
hasami-not-straight = Un pion glisse sur une seule rangée ou colonne{ $jumps ->
    [yes] , et aucune série de sauts n’atteint cette case.
   *[no] , jamais en diagonale ni en tournant.
}
hasami-no-jumps = Le pion en { $square } barre le passage, et ces règles n’autorisent pas les sauts.
hasami-jump-enemy-only = Avec ces règles, un pion ne peut sauter qu’un pion adverse.
hasami-in-the-way = Le pion en { $square } barre le passage. Un saut franchit un pion voisin et s’arrête juste derrière, sans glisser avant ni après.

hasami-bad-size = `size` ne peut pas valoir { $typed }. Il faut un nombre de 8 à 19.
hasami-option-needs-dai = `{ $name }` est réservé à la variante `dai`, où l’on gagne en alignant cinq pions.
hasami-position-fields = Une position de Hasami comprend un plateau et un camp, séparés par une espace.
hasami-position-side = { $typed } ne désigne pas le camp au trait. Écrivez `b` ou `w`.

hasami-goal-dai = Alignez cinq pions { $across ->
    [yes] { $diagonal ->
        [yes] à l’horizontale, à la verticale ou en diagonale
       *[no] à l’horizontale ou à la verticale
    }
   *[no] { $diagonal ->
        [yes] à la verticale ou en diagonale
       *[no] à la verticale
    }
}, hors de vos deux rangées de départ.
hasami-goal-capture = Ne laissez à votre adversaire qu’un pion, ou aucun.
hasami-goal-japan = Prenez cinq pions, ou menez de trois et gardez cette avance après la réponse adverse.

hasami-explain-goal = **But.** { $goal } { $dai ->
    [yes] Vous gagnez aussi si votre adversaire a moins de cinq pions, ou ne peut plus jouer.
   *[no] Vous gagnez aussi si votre adversaire ne peut plus jouer.
}
hasami-explain-turn = **À votre tour,** faites glisser un pion vers le haut, le bas, la gauche ou la droite, d’autant de cases vides que vous voulez. Chacun a { $stones } pions, sur un plateau de { $size } cases sur { $size }. Les Noirs partent du bas et commencent.
hasami-explain-jump = **Ou sautez** un pion { $any ->
    [yes] voisin, de n’importe quelle couleur,
   *[no] adverse voisin
} pour atteindre la case vide juste derrière. { $multi ->
    [yes] Vous pouvez enchaîner les sauts, même en tournant, et ne prenez qu’à l’arrivée.
   *[no] Un seul saut par tour.
} Le pion sauté n’est pas pris.
hasami-explain-capture = **Prenez** un pion adverse, ou une ligne continue de pions, en l’enfermant entre le pion que vous déplacez et un autre des vôtres. Un pion dans un coin est pris quand vous fermez ses deux côtés. Se placer entre deux pions adverses est sans danger.
hasami-explain-edge = **Au bord,** vous prenez aussi tout un groupe en fermant sa dernière case voisine libre.
hasami-explain-advice = **Conseil.** Gardez vos pions côte à côte, et surveillez ceux qui ont un pion adverse d’un côté et une case vide de l’autre.{ $dai ->
    [yes] { " " }Bloquez une ligne de trois avant qu’elle ne passe à quatre.
   *[no] { "" }
}

hasami-choice-size = Un plateau de { $size } cases sur { $size }.
hasami-choice = { $part ->
    [dai] Deux rangées de pions qui peuvent sauter. Alignez-en cinq pour gagner.
    [capture] Une rangée de pions. Prenez-les tous sauf un pour gagner.
    [japan] Une rangée de pions. Prenez-en cinq, ou gardez trois pions d’avance.
    [balanced] Dai à chances égales : cinq en colonne ou en diagonale gagnent, pas à l’horizontale.
    [jump-any] Un pion peut sauter un pion de n’importe quelle couleur.
    [jump-enemy] Un pion ne peut sauter qu’un pion adverse.
    [jump-none] Pas de sauts.
    [multi-jump] Plusieurs sauts en un tour.
    [diagonal] Cinq pions en diagonale gagnent aussi.
    [diagonal-no] Cinq pions en diagonale ne gagnent pas.
    [horizontal] Cinq pions à l’horizontale gagnent aussi.
   *[horizontal-no] Cinq pions à l’horizontale ne gagnent pas.
}
hasami-choice-name = { $part ->
    [dai] Dai
    [capture] prise
    [japan] japonais
    [balanced] équilibré
    [jump-any] sauts
    [jump-enemy] sauts sur l’adversaire
    [jump-none] sans sauts
    [multi-jump] sauts multiples
    [diagonal] cinq en diagonale
    [diagonal-no] sans cinq en diagonale
    [horizontal] cinq horizontal
   *[horizontal-no] sans cinq horizontal
}

hasami-hint-takes-stones = Ce coup prend { $stones ->
    [one] un pion.
   *[other] { $stones } pions.
}
hasami-hint-threatens-win = Ce coup menace de gagner par { $threat }.
hasami-hint-builds = Ce coup vous donne { $stones } pions sur une ligne de cinq qu’aucun pion adverse ne bloque.
hasami-hint-threatens-capture = Ce coup menace de prendre par { $threat }.
hasami-hint-blocks = Ce coup bloque une ligne où votre adversaire a trois pions ou plus.
hasami-hint-threat-win = Votre adversaire menace de gagner par { $threat }
hasami-hint-threat-decisive = Votre adversaire menace { $threat }, suivi d’un gain imparable
hasami-hint-threat-lead = Votre adversaire menace de gagner en gardant trois pions d’avance
hasami-hint-threat-capture = Votre adversaire menace de prendre par { $threat }
hasami-hint-allows = L’adversaire pourra ensuite prendre par { $reply }, mais l’ordinateur ne trouve pas mieux.

hasami-lesson-pincer = Vous avez les Noirs. Les pions glissent comme des tours. **Enfermez les deux pions blancs** entre deux des vôtres : choisissez un pion, puis sa destination.
hasami-lesson-pincer-moral = C’est la tenaille. Seul le pion qui bouge prend : se placer entre deux pions adverses est donc sans danger.
hasami-lesson-corner = Un pion dans un coin est pris quand vous **fermez ses deux côtés**. Prenez celui d’en haut à gauche.
hasami-lesson-corner-moral = Les coins ne sont pas un refuge.
hasami-lesson-edge = **Au bord,** tout un groupe est pris quand vous fermez sa dernière case voisine libre. Prenez les deux pions de gauche.
hasami-lesson-edge-moral = Laissez de la place à vos propres pions quand ils sont au bord.
hasami-lesson-jump = Un pion peut aussi sauter un voisin { $any ->
    [yes] de n’importe quelle couleur
   *[no] adverse, mais jamais un des siens
}. **Sautez depuis d3** par-dessus le pion blanc.
hasami-lesson-jump-moral = Un saut ne prend pas le pion franchi, mais il aide à sortir vos pions.
hasami-lesson-blocked = Ces règles **n’ont pas de saut** : tout pion sur le chemin arrête une glissade. Prenez d5 avec le pion qui a la voie libre.
hasami-lesson-blocked-moral = Votre rangée arrière ne sort qu’une fois la rangée avant déplacée.
hasami-lesson-series = **Sauts multiples :** un pion peut enchaîner les sauts, même en tournant. Choisissez c3 et allez en e5, par-dessus les deux pions blancs.
hasami-lesson-series-moral = Vous ne choisissez que l’arrivée, et il ne prend que là.
hasami-lesson-size = Ce plateau fait **{ $size } sur { $size }**, et un pion peut le traverser d’un coup. Prenez avec celui de a4.
hasami-lesson-size-moral = Surveillez aussi les pions lointains. Chaque joueur commence avec { $stones } pions.
hasami-lesson-five = **Cinq pions alignés** gagnent, hors de vos deux rangées de départ. Comblez le trou.
hasami-lesson-five-moral = { $goal } Bloquez les lignes adverses tant qu’elles n’en ont que trois.
hasami-lesson-upright = **Cinq pions alignés** gagnent, mais ici pas à l’horizontale. Comblez le trou de la colonne.
hasami-lesson-diagonal = Ici, **cinq pions en diagonale** gagnent aussi. Comblez le trou.
hasami-lesson-last = Ici, vous gagnez en **ne laissant qu’un pion** à l’adversaire, ou aucun. Les Blancs en ont deux. Gagnez la partie.
hasami-lesson-last-moral = Un pion seul ne fait pas de tenaille. Seules les prises comptent : gardez vos pions côte à côte.
hasami-lesson-fifth = Ici, le premier à **prendre cinq pions** gagne. Vous en avez quatre. Gagnez la partie.
hasami-lesson-fifth-moral = Chaque pion compte : n’échangez pas quand l’adversaire en a pris quatre.
hasami-lesson-lead = **Trois pions d’avance** gagnent aussi, s’ils tiennent après la réponse. Vous en avez trois de retard. Prenez maintenant, ou vous perdez.
hasami-lesson-lead-moral = L’écart n’est plus que de deux : la partie continue.
