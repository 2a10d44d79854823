### Tournois.

tournament-heading = ### { $title }
tournament-kind = { $format ->
    [swiss] Tournoi de { $game } · système suisse
    [round-robin] Tournoi de { $game } · toutes rondes
    [arena] Arène de { $game }
   *[league] Ligue de { $game }
}
tournament-enter = Touchez **S’inscrire** pour jouer.
tournament-open = { $host } lancera le tournoi quand tout le monde sera là.
tournament-starts = Début : **{ $date }**, { $wait }.
    -# Soit { $time }, heure de { $zone }. Les inscrits reçoivent un rappel.
tournament-round = **Ronde { $round } sur { $rounds }** · { $games ->
    [0] toutes les parties sont terminées
    [one] 1 partie en cours
   *[other] { $games } parties en cours
}
tournament-time-left = ⏱️ **Encore { $left }** · fin : { $date }
tournament-span = { $count } { $unit ->
    [minutes] min
    [hours] h
    [days] { $count ->
        [one] jour
       *[other] jours
    }
   *[rounds] { $count ->
        [one] ronde
       *[other] rondes
    }
}
tournament-late-entry = Vous pouvez encore vous **inscrire**, et jouer dès la ronde suivante.
arena-open = **S’inscrire** ou faire une **Pause** est possible à tout moment. Chaque partie est suivie d’une autre.
arena-last-call = Les dernières parties se jouent. Il n’y en aura pas d’autres.
tournament-won = 🏆 { $winner } **remporte le tournoi !**
tournament-shared = 🏆 **Victoire ex æquo** pour { $winners } !
tournament-shared-by = 🏆 **{ $count } joueurs se partagent la première place !**
tournament-no-winner = { $played ->
    [yes] Ce tournoi s’est terminé sans vainqueur.
   *[no] Ce tournoi s’est terminé sans vainqueur, car aucune partie n’a été jouée jusqu’à un résultat.
}
tournament-cancelled = Ce tournoi a été annulé.
tournament-ended-early = Fin anticipée, après la ronde { $round } : { $why ->
    [all-met] la suivante aurait imposé une deuxième rencontre ou une deuxième exemption.
   *[too-few] il restait moins de deux joueurs.
}
tournament-did-not-start = Le tournoi n’a pas commencé : { $why ->
    [unstarted] personne ne l’a lancé en une semaine.
    [missed] le bot était hors service à l’heure prévue, et pendant l’heure suivante.
    [no-channel] son salon n’existait plus.
   *[too-few] il y avait moins de deux inscrits.
}
league-did-not-fit = La ligue n’a pas commencé : les limites de parties en cours ne laissaient de place qu’à { $fit } joueurs. Elle pourra commencer après des désistements ou la fin d’autres parties.
tournament-lapsed = Aucune partie depuis quatre semaines : il n’est plus hebdomadaire.
tournament-players = { $started ->
    [yes] Classement
   *[no] Inscrits : { $count }
}
tournament-nobody = Aucune inscription pour l’instant.
tournament-more = …et { $more } de plus
tournament-line = `#{ $place }` { $member } **{ $points }** ({ $tie })
tournament-line-unplaced = `–` { $member } { $points } · { $left ->
    [yes] forfait
   *[no] aucune partie jouée
}
arena-line = `#{ $place }` { $member } **{ $points }**{ $streak ->
    [yes] { " " }🔥
   *[no] { "" }
}{ $paused ->
    [yes] { " " }· en pause
   *[no] { "" }
}
league-cross-table = Grille des résultats
tournament-boards = { $games ->
    [0] Parties
   *[other] Parties · { $games } en cours
}
tournament-board = { $result } [{ $first } – { $second }](<{ $link }>)
tournament-bye = { $point ->
    [yes] Exempt, avec un point : { $members }
   *[no] Au repos cette ronde, sans point : { $members }
}
tournament-weekly = chaque semaine
tournament-default-clock = -# Faute de cadence à reprendre, il prend `{ $clock }`. Son organisateur peut la changer ci-dessous.
tournament-key = -# { $format ->
    [swiss] Une victoire ou une exemption vaut 1 point, une nulle ½. Entre parenthèses, le départage : les points de vos adversaires.
    [round-robin] Une victoire vaut 1 point, une nulle ½. Entre parenthèses, le départage : les points des adversaires battus, plus la moitié de ceux des adversaires contre qui vous avez fait nulle.
    [arena] Une victoire vaut 2 points et une nulle 1, le double après deux victoires de suite (🔥). Une nulle convenue en moins de 20 coups ne rapporte rien. Les parties en cours à la fin ne comptent pas.
   *[league] Tout le monde se rencontre en même temps. Une victoire vaut 1 point, une nulle ½. Une partie inachevée à la fin compte comme nulle, ou comme une défaite pour qui s’est retiré ou n’a jamais joué. Départage : les points des adversaires battus ou tenus en échec.
}
tournament-clock-menu = Organisateur : changer la cadence
button-enter = S’inscrire
button-leave = Se retirer
button-start = Lancer
button-pause = Pause
button-pause-after = Pause après cette partie
button-play-on = Reprendre
button-weekly = Répéter chaque semaine
button-once = Ne plus répéter

tournament-pointer = { $open ->
    [yes] { "[" }S’inscrire ou suivre le tournoi.](<{ $link }>)
   *[no] -# [Sa fiche](<{ $link }>) donne le classement à jour.
}
tournament-reminder = ⏰ **{ $title }** commence dans { $left }.
tournament-has-started = C’est parti !
tournament-correction = Rectificatif : une partie a été invalidée, ce qui change le résultat et les trophées.
league-week = **Semaine { $week }** · parties terminées : { $finished } · restantes : { $left }

tournament-link = { "[" }{ $title }](<{ $link }>)
tournament-which = De quel tournoi s’agit-il ?
tournament-entry = { $state ->
    [in] Inscription enregistrée : { $title }.
    [out] Vous avez quitté { $title }.
    [paused] Vous êtes en pause dans { $title }, et gardez vos points. Une partie commencée continue.
   *[withdrawn] Vous avez déclaré forfait dans { $title }, et ne pouvez plus l’emporter. Une partie commencée continue.
}
tournament-awaited = - 🏆 { $title } · { $awaited }
awaited-time = Début : { $date }.
awaited-organiser = { $own ->
    [yes] À vous de le lancer.
   *[no] En attente du lancement par son organisateur.
}
awaited-own-games = { $games ->
    [one] En attente de votre partie.
   *[other] En attente de { $games } de vos parties.
}
awaited-other-games = { $games ->
    [0] En attente de la fin.
    [one] En attente d’une partie entre d’autres joueurs.
   *[other] En attente de { $games } parties entre d’autres joueurs.
}
awaited-round = La ronde { $round } va commencer.
awaited-opponent = En attente de votre prochain adversaire.
awaited-return = Vous êtes en pause. Touchez **S’inscrire** pour reprendre.

tournament-none = Ce salon n’a pas de tournoi. Ouvrez-en un avec `/tournament create`.
tournament-exists = Ce salon a déjà un tournoi { $live ->
    [yes] en direct à cette heure-là. Choisissez une autre heure avec `starts`, ou un autre salon
   *[no] lent de ce type. Changez de salon, ou attendez sa fin
}. Consultez-le avec `/tournament standings`.
tournament-channel-full = Ce salon a déjà { $limit } tournois, le maximum. Annulez-en un, ou changez de salon.
tournament-over = Ce tournoi est terminé. Ouvrez-en un autre avec `/tournament create`.
tournament-started = Ce tournoi a déjà commencé.
tournament-closed = Ce tournoi a déjà commencé. { $format ->
    [swiss] Un système suisse n’accepte les retardataires que pendant sa première moitié.
   *[other] Ses appariements sont arrêtés : il n’accepte pas de retardataires.
}
tournament-not-yours = Cette action est réservée à { $host } et aux personnes qui gèrent le serveur.
tournament-needs-clock = { $format ->
    [arena] Une arène se joue à une cadence en direct, comme `5+3`.
    [league] Une ligue se joue à une cadence en jours, comme `1d`.
   *[other] Un tournoi a besoin d’une cadence, pour qu’aucune ronde ne s’éternise.
} Choisissez-en une avec l’option `clock`.
tournament-option-for = L’option `{ $option }` ne vaut que pour { $format ->
    [arena] une arène
    [league] une ligue
   *[swiss] un système suisse
}. Retirez-la, ou changez `format`.
tournament-option-range = L’option `{ $option }` va de 1 à { $limit }.
tournament-name-long = Un nom compte au plus { $limit } caractères.
tournament-already-in = Votre inscription est déjà enregistrée.
tournament-not-in = { $paused ->
    [yes] Vous êtes déjà en pause.
   *[no] Vous ne participez pas à ce tournoi.
}
tournament-full = Ce tournoi est complet ({ $limit } joueurs).
tournament-too-few = Il faut au moins deux joueurs pour un tournoi.
league-no-room = Cette ligue ne peut accueillir que { $fit } joueurs : toutes ses parties s’ouvrent en même temps, et un salon en contient { $limit } au plus.
league-no-room-for = Avec { $member }, cette ligue ne peut accueillir que { $fit } joueurs : toutes ses parties s’ouvrent en même temps, et un membre en a { $limit } au plus.
starts-refused = { $typed } { $fault ->
    [no-time] ne donne pas d’heure. Ajoutez-en une, comme dans `vendredi 20h`.
    [no-unit] ne précise pas minutes, heures ou jours. Écrivez `dans 30 min` ou `dans 2h`.
    [am-or-pm] peut être le matin ou le soir. Écrivez par exemple `08:00` ou `20:00`.
    [time-or-wait] peut être une heure ou un délai. Écrivez par exemple `02:00` ou `dans 2h`.
    [day-or-month] peut commencer par le jour ou par le mois. Écrivez par exemple `2027-01-08 20:00`.
    [which-week] peut être cette semaine ou la suivante. Retirez `prochain` pour cette semaine, ou donnez la date, comme `2027-01-08 20:00`.
    [which-midnight] peut être la nuit qui précède ce jour ou celle qui le suit. Écrivez `24:00`, ou le lendemain avec une heure comme `00:30`.
    [no-such-date] n’est pas une date du calendrier.
    [wrong-weekday] donne un jour de la semaine qui ne correspond pas à sa date.
    [past] est dans le passé.
    [too-far] est dans plus de { $limit } jours.
   *[unreadable] n’est pas une heure que je sais lire. Écrivez par exemple `20:00`, `vendredi 20h`, `dans 30 min` ou `2027-01-08 20:00`, sans fuseau horaire.
}
    -# Les heures sont celles de { $zone }, soit { $now } en ce moment. `/setup` change le fuseau.
starts-clocks-change = { $time } { $twice ->
    [yes] survient deux fois
   *[no] n’existe pas
} dans le fuseau { $zone }, à cause du changement d’heure. Choisissez une autre heure.
