### Les tables, de l’invitation au résultat.

table-caption = Table { $table } · { $game } ({ $rules }) · { $standing }
table-rated = { $rated ->
    [yes] partie classée
   *[no] partie amicale
}
table-over-limit = partie amicale : trois parties classées par jour entre deux joueurs
table-round = ronde { $round } du tournoi{ $rated ->
    [yes] { "" }
   *[no] , partie amicale
}
table-event = { $arena ->
    [yes] arène
   *[no] ligue
} · { $rated }
table-computer = ordinateur niveau { $level }
table-score = Score : { $host } **{ $score }** { $guest }
table-retired = -# La table { $table } continue [ici](<{ $link }>).
choice-table = Table { $table }
choice-table-game = { $game } ({ $preset })
choice-table-state = { $state ->
    [waiting] en attente d’un joueur
    [yours] à vous de jouer après { $steps } { $steps ->
        [one] coup
       *[other] coups
    }
    [playing] { $steps } { $steps ->
        [one] coup joué
       *[other] coups joués
    }
   *[over] terminée
}

invitation-open = { $host } veut jouer au **{ $game }**. La table est ouverte à tous.
invitation-challenge = { $guest }, { $host } vous { $rematch ->
    [yes] propose une revanche au **{ $game }**, en inversant les camps.
   *[no] défie au **{ $game }**.
}
invitation-small-print = -# { $caption } · { $clock } · expire { $expires }
invitation-link = [Voir l’invitation](<{ $link }>)
invitation-declined = { $guest } a refusé le défi de { $host } au { $game }.
invitation-cancelled = { $host } a annulé son invitation au { $game }.
invitation-expired = L’invitation de { $host } au { $game } a expiré.
invitation-stopped = Un modérateur a fermé l’invitation de { $host } au { $game }.
invitation-threaded = { $host } et { $guest } jouent dans le fil de ce message.
thread-name = { $game }, table { $table }

clock-live = { $minutes } min par joueur, plus { $increment } s par coup
clock-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} par coup
clock-none = sans pendule
clock-unreadable = { $typed } n’est pas une cadence. Écrivez des minutes et des secondes ajoutées, 180 au plus pour chacune (`5+3`), des jours par coup, 14 au plus (`3d`), ou `none`.
notice-turn = { $member }, c’est à vous de jouer à la [table { $table }](<{ $link }>).
notice-offer = { $member }, votre adversaire { $proposal ->
    [draw] propose la nulle
   *[takeback] demande à reprendre son coup
} à la [table { $table }](<{ $link }>){ $turn ->
    [yes] , et c’est à vous de jouer
   *[no] { "" }
}.
notice-reminder = ⏰ { $member }, votre temps à la [table { $table }](<{ $link }>) expire { $deadline }.
news-ended = { $member }, { $outcome ->
    [won] vous avez **gagné**
    [lost] vous avez **perdu**
    [drew] vous avez fait **nulle**
   *[none] la partie est **terminée**
} à la [table { $table }](<{ $link }>) : { $how }.
news-closed = { $member }, votre invitation à la [table { $table }](<{ $link }>) { $ending ->
    [declined] a été refusée
    [expired] a expiré sans réponse
   *[stopped] a été fermée par un modérateur
}.
news-moved = { $member }, la [table { $table }](<{ $link }>) est passée dans { $channel }.
notice-opt-out = -# `/preferences` désactive ces notifications.

board-to-move = { $mover } **a le trait**, contre { $other }
board-player = { $disc } { $member } ({ $side })
board-last = Dernier coup : { $steps }
board-then = { $earlier }, puis { $later }
board-undone = ↩️ Repris : { $steps }
board-picked = Vous avez choisi votre **{ $piece }**. Indiquez sa destination.
board-thinking = Je réfléchis…
board-offered = { $proposal ->
    [draw] 🤝 { $member } propose la nulle.
   *[takeback] ↩️ { $member } demande à reprendre son dernier coup.
}
board-offer-off = { $proposal ->
    [draw] Pas de nulle : la partie continue.
   *[takeback] Pas de reprise : la partie continue.
}
board-deadline = -# ⏱️ { $clock } · expire { $deadline }
board-clock-running = ⏱️ { $member } **{ $left }** ({ $deadline })
board-clocks = { $running } · { $waiter } { $left }
board-first-step = Jouez votre premier coup en une minute, sinon vous perdez par forfait et passez en pause.
board-repeating = Cette position revient sans cesse. **Plus** permet de proposer la nulle.
board-quiet = Nulle dans { $left } { $left ->
    [one] coup
   *[other] coups
} si rien n’est pris ni retourné.
board-sealed = -# { $caption } · empreinte `{ $seal }`
board-alt = Plateau de { $game }.
board-alt-sentence = { $text }.

menu-piece = Choisir la pièce à déplacer
menu-target = Choisir sa destination
menu-span = { $prompt } : de { $first } à { $last }
label-target = { $square }{ $captures ->
    [0] { "" }
   *[other] { " " }en prend { $captures }
}

button-join = Rejoindre
button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-rules = Règles
button-back = Retour
button-more = Plus
button-pad = Pavé
button-more-targets = { $page }/{ $pages } ▶
button-offer-draw = Proposer la nulle
button-takeback = Reprendre mon coup
button-accept-draw = Accepter la nulle
button-decline-draw = Refuser la nulle
button-accept-takeback = Accepter la reprise
button-decline-takeback = Refuser la reprise
button-hint = Indice
button-view = Ma vue
button-refresh = Actualiser
button-rematch = Revanche
button-review = Analyse
button-replay = Revoir
button-resign = Abandonner
button-confirm-resign = Oui, abandonner
button-keep-playing = Continuer à jouer
button-export = Exporter
button-verify = Vérifier
button-watch = Regarder la table { $table }
button-play = Jouer au { $game }
button-previous-page = Page précédente
button-next-page = Page suivante

resign-ask = Abandonner à la table { $table } ? Votre adversaire gagnera.
resign-done = Vous avez abandonné à la table { $table }.
resign-not = La partie continue.

result-win = 🏆 { $winner } **gagne** contre { $loser } : { $how }.
result-draw = 🤝 **Partie nulle** entre { $first } et { $second } : { $how }.
result-none = **Pas de résultat** entre { $first } et { $second } : { $how }.
result-how = { $ending ->
    [agreement] accord mutuel
    [length] la partie a atteint la longueur maximale
    [silence] la partie a été fermée après 30 jours d’inactivité
    [unshown] le plateau n’a pas pu être affiché
    [voided] un modérateur a invalidé le résultat
   *[stopped] la partie a été annulée
}
result-resigned = { $who ->
    [you] vous avez abandonné
    [opponent] votre adversaire a abandonné
   *[named] { $member } a abandonné
}
result-timed-out = { $who ->
    [you] votre temps est écoulé
    [opponent] le temps de votre adversaire est écoulé
   *[named] { $member } a perdu au temps
}
result-never-moved = { $who ->
    [you] vous n’avez joué aucun coup, elle est donc annulée
    [opponent] votre adversaire n’a joué aucun coup, elle est donc annulée
   *[named] { $member } n’a joué aucun coup, la partie est donc annulée
}
result-link = -# { $caption } · [voir le plateau](<{ $link }>)
result-ratings = Cotes : { $changes }
result-rating = { $member } **{ $rating }** ({ $gain })
result-unrated-short = Partie non classée : elle s’est terminée avant que chacun ait joué un coup.
proof-sealed = La place de chaque pièce a été fixée avant le premier coup. Voici l’empreinte de cette disposition : `{ $commitment }`.
proof-later = À la fin de la partie, **Vérifier** dévoile la disposition : chacun peut s’assurer qu’aucune pièce n’a changé.
proof-opened = C’est le SHA-256 de `{ $salt }:{ $layout }` : un nombre tiré au hasard, puis les pièces telles qu’elles étaient disposées. La notation exportée contient les trois.

export-done = La notation de la table { $table }{ $over ->
    [yes] { "" }
   *[no] , jusqu’ici
}.

table-unknown = Je ne connais pas cette partie ici. `/games` liste les vôtres.
table-unreadable = { $typed } n’est pas un numéro de table. Choisissez une table parmi les suggestions, ou omettez cette option.
table-no-such = Ce serveur n’a pas de table { $table }. `/games` liste les vôtres.
table-elsewhere = La table { $table } se trouve dans { $channel }.{ $own ->
    [yes] { " " }Pour la déplacer ici, utilisez `/board table:{ $table }`.
   *[no] { "" }
}
table-ambiguous = Plusieurs tables sont possibles ({ $tables }). Précisez laquelle avec l’option `table`.
table-none-open = Personne n’attend de partie. Ouvrez une table avec `/play`.
table-none-yours = Vous n’avez aucune partie dans ce salon. Lancez-en une avec `/play` ou `/challenge`, ou consultez `/games`.
table-expired = L’invitation à la table { $table } a expiré. Ouvrez-en une autre avec `/play`.
table-closed = La table { $table } a été fermée avant le début de la partie. Ouvrez-en une autre avec `/play`.
table-over = La partie de la table { $table } est terminée.
table-started = La partie de la table { $table } a déjà commencé.
table-not-started = La partie de la table { $table } n’a pas encore commencé.
table-spectator = Vous ne jouez pas dans cette partie. Lancez la vôtre avec `/play`.
table-own = C’est votre propre table. Quelqu’un d’autre doit la rejoindre.
table-for-another = Ce défi s’adresse à { $guest }. Lancez votre propre partie avec `/play`.
table-host-cancels = Il n’y a que { $host } qui puisse annuler cette table.
table-not-your-turn = Ce n’est pas votre tour : c’est à { $mover } de jouer.
table-stale = Le plateau avait déjà changé, donc rien n’a été joué. Utilisez le plus récent, ou `/board` pour l’afficher.
pick-cannot-move = Vous n’avez pas de pièce en { $square } qui puisse bouger.
pad-not-for = Il n’y a pas de pavé au { $game } : le plateau a trop de cases. Jouez avec les boutons sous le plateau.
table-out-of-time = Le temps était écoulé à la table { $table } : la partie est terminée.
table-none-finished = Vous n’avez encore terminé aucune partie sur ce serveur.
table-not-over = La partie de la table { $table } n’est pas encore terminée.
view-stale = Le plateau avait changé, donc rien n’a été joué. Voici le plus récent.
offer-already-made = { $declined ->
    [yes] Votre proposition ne tient plus. Vous pourrez la refaire après le prochain coup.
   *[no] Vous l’avez déjà proposé. C’est à votre adversaire de répondre.
}
takeback-nothing = Vous n’avez aucun coup à reprendre.
takeback-reveal = Il faudrait cacher à nouveau une pièce que vous avez déjà vue tous les deux.
rematch-impossible = Cette partie ne peut pas être rejouée. Lancez-en une autre avec `/play`.
rematch-exists = La revanche est à la table { $table }. Le lien est dans `/games`.
level-unknown = Les niveaux de l’ordinateur vont de 1 à 8.
offer-none = Aucune proposition n’attend de réponse.

challenge-self = Vous ne pouvez pas vous défier vous-même. Utilisez `/play` pour ouvrir une table à tous.
challenge-bot = À part moi, aucun bot ne peut accepter un défi. Choisissez un membre, ou utilisez `/play` avec un `level`.
challenge-member-level = `level` sert aux parties contre moi. Retirez-le pour défier un membre.
challenge-guest-declines = Seule la personne qui a lancé le défi peut l’annuler. Touchez plutôt **Refuser**.
challenge-host-cancels = C’est votre propre défi. Touchez plutôt **Annuler**.

limit-member-waiting = Vous avez déjà { $limit } tables en attente. Annulez-en d’abord une.
limit-member-running = { $member } joue déjà { $limit } parties sur ce serveur, ce qui est le maximum.
limit-channel-waiting = Ce salon a déjà { $limit } tables en attente. Rejoignez-en une, ou changez de salon.
limit-channel-running = Ce salon a déjà { $limit } parties en cours. Changez de salon.
limit-rate = C’était trop rapide. Attendez une seconde et réessayez.
limit-one-at-a-time = Une chose à la fois : je travaille encore sur votre demande précédente.
