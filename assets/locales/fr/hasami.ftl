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
