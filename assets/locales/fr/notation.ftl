### Ce qui est commun aux jeux : coups, règles, positions, notation et nulles.

side-red = Rouges
side-black = Noirs
side-white = Blancs
survey-side = { $side } : { $pieces }.

step-unreadable = { $typed } n’est pas un coup. Écrivez `c2-c3` pour déplacer une pièce, `c2` pour la retourner.
step-names-outcome = Personne ne choisit ce que révèle une pièce cachée. Retirez le `=` et ce qui le suit.
step-outcome-missing = La notation doit préciser la pièce révélée, comme dans `{ $step }=K`.
step-reveals-nothing = Ce coup ne retourne aucune pièce : il s’écrit sans `=`.
step-off-board = La case { $square } n’existe pas : le plateau va de a1 à { $last }.
step-empty-square = Il n’y a pas de pièce en { $square }.
step-not-yours = La pièce en { $square } est à votre adversaire. Vous avez les { $side }.
step-goes-nowhere = La case d’arrivée doit être différente de la case de départ.
step-nothing-to-stop = Il n’y a pas de rafle à arrêter, et on ne peut pas passer son tour.
step-after-the-end = La partie est déjà terminée.
step-endless-chase = Cette poursuite ramènerait la même position une troisième fois. Jouez autre chose.

verdict-no-step = les { $loser } n’ont plus de coup légal
verdict-quiet = { $steps } coups sans progrès
verdict-repetition = la même position est apparue trois fois

explain-draws = **Nulles.** Vous pouvez toujours convenir de la nulle. { $quiet } { $repetition }
explain-quiet = La partie est aussi nulle après { $steps } coups de suite sans rien prendre ni révéler.
explain-quiet-off = Le nombre de coups sans prise n’est pas limité.
explain-repetition-agree = Répéter une position ne met pas fin à la partie.
explain-repetition-draw = La partie est nulle si la même position apparaît trois fois.
explain-repetition-no-chase = Il est interdit de poursuivre une pièce jusqu’à créer trois fois la même position.

rules-unknown-game = Aucun jeu ne s’appelle { $typed }.{ $guess }
rules-unknown-name = Ce jeu n’a ni variante ni option { $typed }.{ $guess } Variantes : { $presets }. Options : { $options }.
rules-did-you-mean = { " " }Vouliez-vous dire `{ $nearest }` ?
rules-too-long = Des règles comptent au plus { $limit } caractères.
rules-two-presets = `{ $first }` et `{ $second }` sont deux variantes. Choisissez-en une.
rules-option-twice = `{ $name }` apparaît deux fois, avec des valeurs différentes.
rules-bad-value = `{ $name }` ne peut pas valoir { $typed }. Valeurs possibles : { $valid }.
rules-bad-quiet = `quiet` ne peut pas valoir { $typed }. Il faut un nombre de 10 à 1000, ou `off`.

position-too-long = Une position compte au plus { $limit } caractères.
position-rank-count = La position a { $found } { $found ->
    [one] rangée
   *[other] rangées
}, et ces règles en demandent { $wanted }.
position-rank-width = La rangée { $rank } de la position ne totalise pas { $wanted } cases.
position-unknown-letter = { $typed } n’est pas une pièce de ce jeu.
position-too-many = La position contient trop de `{ $letter }` : le jeu n’en compte que { $most }.

record-no-game = Il manque la balise Game : { $others } ou { $last }.
record-bad-tag = { $typed } n’est pas une balise. Écrivez-la ainsi : [Nom "valeur"].
record-bad-step = { $step } : { $reason }
record-not-utf8 = Une partie du texte est illisible. Enregistrez le fichier en UTF-8.
record-open-comment = Le commentaire ouvert ici n’est jamais fermé par { "}" }.
record-open-side-line = La variante ouverte ici n’est jamais fermée par ).
record-stray-bracket = Cette ligne contient une ) qui ne ferme aucune variante.
record-too-long = Une balise ou un mot compte au plus { $limit } Ko.
record-too-many-steps = Une partie notée compte au plus { $limit } coups.
record-too-many-tags = Une partie notée compte au plus { $limit } balises.

deal-bad-salt = La balise Salt doit compter 32 chiffres hexadécimaux.
deal-bad-layout = La balise Layout doit contenir chacune des 32 pièces une fois.
deal-half-revealed = Les balises Salt et Layout vont ensemble, et il en manque une.
deal-broken-commitment = Les balises Salt et Layout ne correspondent pas à la balise Commitment.
deal-other-piece = La balise Layout place `{ $letter }` en { $square }.

## Uploaded files

upload-choose = Votre fichier contient { $count } parties à revoir. Choisissez-en une.
upload-game = Partie { $number }
upload-game-about = { $game } · { $steps } { $steps ->
    [one] coup
   *[other] coups
} · { $rules }
upload-page = Parties { $first }–{ $last }
upload-bad-game = La partie { $number } contient une erreur à la ligne { $line }. { $reason }
upload-more-bad-games = Autres parties erronées : { $count }.
upload-too-many-games = Un fichier compte au plus { $limit } parties.
menu-upload-game = Choisir une partie
menu-upload-page = Aller à une page
