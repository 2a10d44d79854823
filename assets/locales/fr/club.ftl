### Autour des parties : aide, classements et erreurs.

plain = { $text }
small-print = -# { $text }
member-unnamed = Joueur { $digits }
member-anonymous = un joueur anonyme

help-game = **{ $game }** : { $pitch }
help-body = { "" }
    Vous débutez ? Touchez **Apprendre** : une minute suffit. Touchez ensuite **Trouver une partie**, et jouez avec les boutons sous le plateau.
    - `/challenge` défie un membre, et `/play` l’ordinateur, avec un `level` de 1 à 8
    - `/lobby` montre qui joue, `/games` liste vos parties, et `/board` en réaffiche une
    - `/puzzle`, `/review` et `/replay` vous font progresser
    - `/leaderboard`, `/profile` et `/tournament create`, c’est pour la gloire
    - `/preferences` règle votre vue et vos notifications ; `/privacy` montre ou supprime vos données

rules-heading = { $whose } : **{ $rules }**
rules-of-table = Les règles de la table { $table }
rules-of-channel = Les règles de ce salon
rules-of-parent = Ce fil suit les règles de son salon
rules-by-default = Ce salon suit les règles par défaut
rules-alt = Schémas des prises au { $game }. Le texte dit la même chose.

games-none = Vous n’avez encore aucune partie ici.
games-line = - [Table { $table }](<{ $link }>) · { $game } · { $state }
games-playing = { $yours ->
    [yes] **à vous de jouer** contre { $other }
   *[no] à { $other } de jouer
}
games-offer = { $other } { $proposal ->
    [draw] **propose la nulle**
   *[takeback] **demande à reprendre son coup**
}{ $yours ->
    [yes] , à vous de jouer
   *[no] { "" }
}
games-result = { $outcome ->
    [won] vous avez **gagné** contre { $other }
    [lost] vous avez **perdu** contre { $other }
    [drew] **nulle** contre { $other }
   *[none] **sans résultat** contre { $other }
}
games-challenge = { $yours ->
    [yes] { $other } **vous défie**
   *[no] en attente de la réponse de { $other }
}
games-open = en attente d’un joueur
games-between = { $first } contre { $second }
games-more = …et { $more } de plus.

only-in-servers = Cela se fait sur un serveur. Ici, vous pouvez affronter l’ordinateur, apprendre et résoudre des problèmes : voyez `/help`.
unknown-command = Je ne connais pas cette commande sous cette forme. Relancez Discord pour actualiser sa liste, puis réessayez.
control-unknown = Je ne connais pas ce bouton ou ce menu. `/board` affiche un plateau à jour.
answer-follows = C’est fait. La [table { $table }](<{ $link }>) sera mise à jour dans un instant.
answer-done = C’est fait.
error-try-again = Je n’ai pas pu joindre ma base de données. Veuillez réessayer.
error-unreadable = Ces données sont endommagées et je ne peux pas les lire. Veuillez prévenir la personne qui gère ce bot.
error-upload = Je n’ai pas pu envoyer ce fichier. Veuillez réessayer.
error-internal = Désolé, un problème est survenu de mon côté. Veuillez réessayer.

access-no-bot = J’ai été ajouté à ce serveur sans mon compte de bot, je ne peux donc pas y tenir de partie. Demandez à un modérateur de [m’ajouter à nouveau](<{ $link }>).
access-private-thread = Je ne suis pas dans ce fil privé, je ne pourrais donc pas y tenir un plateau à jour. Mentionnez { $bot } pour m’ajouter, ou demandez à un modérateur de m’accorder **Gérer les fils**. Puis réessayez.
permission-missing = Il me manque une permission dans ce salon : **{ $names }**. Demandez à un modérateur de me l’accorder.
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-threads = Créer des fils publics
permission-embed = Intégrer des liens
permission-attach = Joindre des fichiers

## Long work

admin-voided-ratings-follow = Un modérateur a invalidé le résultat de la table { $table }. Les cotes seront recalculées sans cette partie sous peu.
privacy-part = Fichier { $part } de tout ce que je conserve à votre sujet. { $more ->
    [yes] Un seul ne suffit pas : la suite est ci-dessous.
   *[no] C’est le dernier.
}
button-next-part = Fichier suivant
