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
review-luck = **Le hasard** des pièces retournées a ajouté { $points } % de chances pour { $player }.
review-play = **La qualité du jeu** a ajouté { $points } % de chances pour { $player }.
review-flawless = Je n’ai trouvé aucune erreur coûteuse.
review-turning-point = Tournant { $number } : coup { $step }
review-mistake = { $player } a joué { $played }, ce qui lui a coûté { $points } % de chances. Il valait mieux jouer **{ $better }**, comme sur le schéma.

replay-table = { $result }
    -# { $caption }
replay-upload = Votre partie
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
