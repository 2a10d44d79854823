### Tournois.

tournament-title = ### Tournoi de { $game } · { $format ->
    [swiss] système suisse
   *[round-robin] toutes rondes
}
tournament-open = Touchez **S’inscrire** pour jouer. { $host } lancera le tournoi quand tout le monde sera là. { $players ->
    [0] Aucune inscription pour l’instant.
   *[other] Inscrits : { $players }
}
tournament-round = **Ronde { $round } sur { $rounds }** · { $games ->
    [0] toutes les parties sont terminées
    [one] 1 partie en cours
   *[other] { $games } parties en cours
}
tournament-won = 🏆 { $winner } **remporte le tournoi !**
tournament-shared = 🏆 **Victoire ex æquo** pour { $winners } !
tournament-shared-by = 🏆 **{ $count } joueurs se partagent la première place !**
tournament-no-winner = Ce tournoi s’est terminé sans vainqueur.
tournament-cancelled = Ce tournoi a été annulé.
tournament-entrant = - { $member }
tournament-line = `#{ $place }` { $member } **{ $points }** ({ $tie }){ $left ->
    [yes] { " " }· forfait
   *[no] { "" }
}
tournament-terms = -# { $rules } · { $clock } · { $standing }
tournament-key = -# Une victoire ou une exemption vaut 1 point, une nulle ½. Entre parenthèses, le départage : { $format ->
    [swiss] les points de vos adversaires
   *[round-robin] les points des adversaires battus, plus la moitié de ceux des adversaires contre qui vous avez fait nulle
}.
button-enter = S’inscrire
button-leave = Se retirer
button-start = Lancer

tournament-none = Ce salon n’a pas de tournoi. Ouvrez-en un avec `/tournament create`.
tournament-exists = Ce salon a déjà un tournoi. Consultez-le avec `/tournament standings`, ou changez de salon.
tournament-over = Ce tournoi est terminé. Ouvrez-en un autre avec `/tournament create`.
tournament-started = Ce tournoi a déjà commencé.
tournament-not-yours = Cette action est réservée à { $host } et aux personnes qui gèrent le serveur.
tournament-needs-clock = Un tournoi a besoin d’une cadence, pour qu’aucune ronde ne s’éternise. Choisissez-en une avec l’option `clock`.
tournament-rounds-fixed = Dans un tournoi toutes rondes, tout le monde se rencontre : n’indiquez pas `rounds`.
tournament-already-in = Votre inscription est déjà enregistrée.
tournament-not-in = Vous ne participez pas à ce tournoi.
tournament-full = Ce tournoi est complet ({ $limit } joueurs).
tournament-too-few = Il faut au moins deux joueurs pour un tournoi.
