### Tutoriel, problèmes, indices, analyses et parties à revoir.

button-learn = Apprendre le { $game }
button-rules-of = Règles du { $game }
button-play-computer = Jouer contre l’ordinateur
button-play-member = Jouer contre un membre
button-next-lesson = Leçon suivante
lesson-title = ### { $game }, leçon { $number } sur { $count }
lesson-wrong = `{ $step }` est permis, mais ce n’est pas le coup attendu. Essayez-en un autre.
lesson-right = ✅ { $moral }
lesson-done = Vous savez l’essentiel. À vous de jouer !
lesson-offer = 🎓 Vous découvrez ces règles ? Cette partie se joue en **{ $rules }**. Une courte leçon montre ce qui change.
button-show-me = Voir la leçon
rules-of-exercise = Les règles de cette position
lesson-quiet = Ici, la partie est nulle après **{ $steps } coups de suite** sans rien prendre ni révéler. Prenez pour remettre le compte à zéro.
lesson-quiet-off = Ici, le nombre de coups sans prise **n’est pas limité** : attendre ne sert à rien. Prenez.
lesson-quiet-moral = Quand vous menez, continuez à prendre. Vous pouvez toujours convenir de la nulle.
lesson-threefold = Ici, la **troisième apparition** d’une position fait nulle. Vous avez tous deux fait des allers-retours. Revenez encore une fois, par `{ $step }`.
lesson-threefold-moral = C’est nulle. Répétez quand vous perdez, et variez quand vous menez.

hint-text = 💡 **{ $step }**. { $reason }
hint-not-here = { $rated ->
    [yes] Les indices sont réservés aux parties amicales, et celle-ci est classée.
   *[no] Il n’y a pas d’indices en tournoi.
}
computer-busy = J’ai beaucoup à calculer en ce moment. Réessayez dans quelques secondes.

review-title = ### Analyse de la table { $table }
review-too-short = La partie de la table { $table } est trop courte pour être analysée.
review-chances = Chances de gain
review-key = Plus la courbe monte, plus { $first } a l’avantage ; plus elle descend, plus c’est { $second }.
review-accuracy = **Précision** pour { $player } : { $percent } %
review-luck = **Le hasard** des pièces retournées a ajouté { $points } % de chances pour { $player }.
review-play = **La qualité du jeu** a ajouté { $points } % de chances pour { $player }.
review-flawless = Je n’ai trouvé aucune erreur coûteuse.
review-turning-point = Tournant { $number } : coup { $step }
review-fault = { $fault ->
    [allowed] a offert un gain forcé à l’adversaire
    [missed] a laissé passer un gain forcé
    [hastened] a précipité la fin d’une partie perdue
   *[costly] a coûté { $points } % de chances
}
review-mistake = { $player } a joué { $played }, ce qui { $fault }.{ $repeats ->
    [0] { "" }
    [one] { " " }Même erreur au coup { $steps }.
   *[other] { " " }Même erreur aux coups { $steps }.
}
review-better = { $mistake } Il valait mieux jouer **{ $better }**, comme sur le schéma.
review-also = - Coup { $step } : { $mistake }
button-retry = Réessayer
button-next-mistake = Erreur suivante
button-retry-puzzle = Résoudre un problème
retry-title = ### Réessayez : { $number } sur { $count }
retry-played = Au coup { $step }, les { $disc } { $side } ont joué { $played }, ce qui { $fault }.
retry-task = **Trouvez un meilleur coup.**
retry-wrong = ❌ `{ $step }` { $same ->
    [yes] est le coup qui a été joué.
   *[no] ne suffit pas.
} Essayez-en un autre.
retry-answer = { $found ->
    [yes] ✅ **{ $step }** est un bon coup.
   *[no] 💡 Il valait mieux jouer **{ $step }**.
}
retry-done = C’était la dernière erreur de cette partie.

replay-table = { $result }
    -# { $caption }
replay-upload = Votre partie
replay-players = { $first } contre { $second }
replay-as-recorded = selon la feuille de partie
replay-unfinished = La partie s’arrête ici, sans résultat.
replay-how = -# Parcourez-la coup par coup avec les boutons.
replay-alt = Animation d’une partie de { $game } en { $steps } { $steps ->
    [one] coup
   *[other] coups
}.
replay-step = Coup { $step } sur { $steps }
replay-one-source = Indiquez une table ou joignez un fichier, mais pas les deux.
menu-jump = Aller à un coup
button-first = Début
button-previous-step = Coup précédent
button-next-step = Coup suivant
button-last = Fin
upload-too-large = Ce fichier est trop lourd pour une partie. La limite est de { $limit } Ko.
upload-failed = Je n’ai pas pu télécharger ce fichier. Veuillez le joindre à nouveau.
upload-fault = Ce fichier contient une erreur à la ligne { $line }. { $reason }
upload-replaced = Je ne garde que votre dernier fichier envoyé. Joignez à nouveau celui-ci à `/replay`.
