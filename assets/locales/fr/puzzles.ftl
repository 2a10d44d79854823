puzzle-title = ### { $daily ->
    [yes] Problème de { $game } du jour
   *[no] Problème de { $game }
} ({ $rules })
puzzle-task = { $disc } **Les { $side } jouent et gagnent { $turns ->
    [one] en un coup
   *[other] en { $turns } coups
}.**
puzzle-right = ✅ Bien joué. Continuez.
puzzle-wrong = ❌ `{ $step }` ne gagne pas à temps. Essayez un autre coup.
puzzle-solved = 🎉 **Résolu !**
puzzle-answer = La solution : { $line }
puzzle-streak = 🔥 Série de problèmes du jour : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
puzzle-replaced = Ce problème n’est plus celui en cours. `/puzzle` affiche votre problème actuel.
button-show-answer = Voir la solution
button-another-puzzle = Un autre problème
