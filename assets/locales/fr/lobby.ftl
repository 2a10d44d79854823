welcome = 👋 Bonjour ! Je propose des jeux de plateau : { $games }. Touchez un bouton pour jouer, ou apprenez en une minute avec `/help`.
    -# Modération : `/setup` règle la langue, les règles, le problème du jour et un panneau à épingler.
panel-title = ### Jeux de plateau
panel-help = -# Vous débutez ? `/help` vous les apprend en une minute.
help-direct = { "" }
    Vous débutez ? Touchez **Apprendre** : une minute suffit. Ici, vous pouvez affronter l’ordinateur, résoudre des problèmes et analyser vos parties avec `/review`. Pour jouer contre quelqu’un, retrouvez-moi sur un serveur.
button-find = Trouver une partie
button-daily-puzzle = Problème du jour
button-my-games = Mes parties
button-leaderboard = Classement

start-title = ### { $title }
start-challenge = Défier { $member }
start-speeds = ⚡ **Rapide** : { $quick }
    🐢 **Lente** : { $slow }
start-own-clock = ⏱️ { $clock }
start-find = Partie classée. Vous rejoignez quelqu’un qui attend, sinon vous ouvrez une table.
start-rated = Partie classée.
start-computer = Partie amicale, avec indices.{ $private ->
    [yes] { " " }Personne d’autre ne la verra.
   *[no] { "" }
}
start-level = { $level ->
    [0] Niveau : monte avec vos victoires
    [1] Niveau 1, le plus facile
    [8] Niveau 8, le plus fort
   *[other] Niveau { $level }
}
button-quick = ⚡ { $game } rapide
button-slow = 🐢 { $game } lent
button-privacy = { $private ->
    [yes] Jouer dans le salon
   *[no] Jouer en privé
}
private-needs-level = Seule une partie contre l’ordinateur peut être privée. Ajoutez un `level`.
games-line-private = - Table { $table } (privée) · { $game } · { $state }
button-open-table = Ouvrir { $table }

lobby-open-title = ### Tables ouvertes
lobby-none-open = Personne n’attend d’adversaire.
lobby-running-title = ### Parties en cours
lobby-open = - **{ $table }** · { $host } · { $game } ({ $rules }) · { $clock }{ $rated ->
    [yes] { "" }
   *[no] { " " }· amicale
} · { $channel }
lobby-running = - **{ $table }** · { $players } · { $game }
lobby-seated = Vous jouez contre { $host } dans { $channel }. [Aller à la table { $table }](<{ $link }>)
lobby-waiting = Vous attendez déjà à la [table { $table }](<{ $link }>). La partie commence dès que quelqu’un s’y assoit.
lobby-match = Quelqu’un attend déjà une partie comme la vôtre :
lobby-hidden = Cette table est dans un salon où je ne peux pas vous emmener. `/lobby` montre les autres.
invitation-role = { $role } { $invitation }
reopen-not-yours = Cette table ne peut être rouverte que par { $host }. Ouvrez la vôtre avec `/play`.
reopen-exists = Vous l’avez déjà rouverte : c’est la table { $table }. `/games` vous y mène.
button-join-table = Rejoindre { $table }
button-join-instead = Prendre plutôt cette place
button-reopen = Rouvrir

button-share-game = Partager
shared-by = -# Partagé par { $member }
share-read-only = Vous ne pouvez pas écrire dans ce salon : je n’y publie donc rien pour vous. Rouvrez ceci dans un salon où vous le pouvez.
share-not-yours = Cette partie s’est jouée dans un salon que vous ne voyez pas : seuls ses joueurs peuvent la partager.
