puzzle-title = ### { $daily ->
    [yes] Problème de { $game } du jour
   *[no] Problème de { $game }
} ({ $rules })
puzzle-task = { $disc } **Les { $side } jouent et { $goal }.**
puzzle-goal-win = gagnent { $turns ->
    [one] en un coup
   *[other] en { $turns } coups
}
puzzle-goal-gain = gagnent { $pieces ->
    [one] une pièce nette
   *[other] { $pieces } pièces nettes
} { $turns ->
    [one] en un tour
   *[other] en { $turns } tours
}
puzzle-goal-survive = trouvent le seul coup qui ne perd pas
puzzle-goal-keep = trouvent le seul coup qui ne coûte pas de pièce
puzzle-goal-flip = trouvent la meilleure pièce à retourner. Comptez celles qui sont encore cachées
puzzle-theme = { $theme ->
    [trap] Pièce piégée
    [screen] L’écran de la Bombarde
    [chain] Une rafle
    [defence] La seule défense
    [flip] Le meilleur retournement
    [finish] Le coup de grâce
    [double-pincer] Double tenaille
    [double-four] Double quatre
   *[material] Gain de matériel
}
puzzle-ratings = -# { $theme } · cote { $rating } · votre cote aux problèmes : { $own }
puzzle-wants-flip = Ce problème demande de retourner une pièce. Ce coup ne compte pas comme un essai.
puzzle-right = ✅ Bon coup. Continuez.
puzzle-wrong = ❌ `{ $step }` { $goal ->
    [gain] ne gagne pas assez contre la meilleure défense
    [survive] perd en deux tours au plus
    [keep] coûte une pièce en deux tours au plus
    [flip] n’est pas le meilleur choix
   *[win] ne gagne pas assez vite
}. Essayez un autre coup.
puzzle-solved = 🎉 **Résolu !**
puzzle-answer = La solution : { $line }
puzzle-streak = 🔥 Série de problèmes du jour : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
puzzle-replaced = Ce problème n’est plus celui en cours. `/puzzle` affiche votre problème actuel.
button-show-answer = Voir la solution
button-another-puzzle = Un autre problème
puzzle-solved-in = 🎉 **Résolu { $tries ->
    [one] au premier essai
   *[other] en { $tries } essais
} !**
puzzle-finished = Vous avez terminé ce problème. La solution : { $line }

button-solve = Résoudre
button-share-solution = Partager
button-daily-naming = { $named ->
    [yes] Masquer mon nom
   *[no] Afficher mon nom
}
daily-naming = { $named ->
    [yes] Votre nom peut figurer dans le message du jour.
   *[no] Votre nom ne figurera pas dans le message du jour.
}
daily-shared = 🧩 { $member } a résolu le problème de { $game } du jour { $tries ->
    [one] **au premier essai**
   *[other] en **{ $tries } essais**
}.
daily-already-shared = Vous avez déjà partagé ce résultat.
daily-nothing-to-share = Ce résultat ne peut plus être partagé.
daily-solvers = **Ont résolu le problème d’hier**
daily-solvers-line = ✅ { $tries ->
    [one] Au premier essai
   *[other] En { $tries } essais
} : { $names }
daily-more = … et { $count } { $count ->
    [one] autre
   *[other] autres
}
daily-solver-count = ✅ { $count } { $count ->
    [one] membre a
   *[other] membres ont
} résolu le problème d’hier.
daily-server-streak = 🔥 Série du serveur : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
daily-week = **Le podium de la semaine dernière**
daily-top = { $medal } { $member } · { $results }
daily-upset = ⚡ L’exploit de la semaine : { $winner } ({ $low }) a battu { $loser } ({ $high })
daily-paused = 💤 Personne n’a joué depuis une semaine : ce message reviendra dès que quelqu’un jouera.
daily-is-over = -# Ce message date d’un autre jour. Voici le problème d’aujourd’hui.
