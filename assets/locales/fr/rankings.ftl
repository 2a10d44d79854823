standing-results = { $wins } V { $draws } N { $losses } D
leaderboard-title = ### Classement de { $game }{ $preset ->
    [any] { "" }
   *[other] { " " }· { $preset }
}{ $period ->
    [day] { " " }· aujourd’hui
    [week] { " " }· cette semaine
    [month] { " " }· ce mois-ci
    [year] { " " }· cette année
   *[all] { "" }
}{ $season ->
    [0] { "" }
   *[other] { " " }· saison { $season }
}
season-unknown = Il n’y a pas de saison { $season }. Ce serveur en est à la saison { $current }.
leaderboard-line = `#{ $place }` { $member } **{ $rating }** · { $results }{ $games ->
    [0] { "" }
   *[other] { " " }· encore { $games }
}
leaderboard-provisional = -# Cotes provisoires : confirmées en { $games } parties au plus
leaderboard-inactive = -# En sommeil : aucune partie classée depuis six mois
leaderboard-unranked = { $member } n’a aucune partie comptant pour ce classement.
leaderboard-empty = { $season ->
    [0] Aucune partie classée pour l’instant.
   *[other] La saison { $season } attend sa première partie classée.
} Lancez-en une avec `/play`.
leaderboard-nobody = Personne ne figure dans ce classement.{ $over ->
    [yes] { "" }
   *[no] { " " }Lancez une partie avec `/play`.
}
leaderboard-key = -# { $rated ->
    [yes] Classement par cote
   *[no] Classement par résultats : une nulle vaut une demi-victoire
} · ? signale une cote provisoire{ $pages ->
    [one] { "" }
   *[other] { " " }· page { $page } sur { $pages }
}
profile-title = ### { $member }{ $season ->
    [0] { "" }
   *[other] { " " }· saison { $season }
}
profile-rating = **{ $game }** { $rating }{ $place ->
    [0] { "" }
   *[other] { " " }· #{ $place }
} · { $results }
profile-puzzles = 🧩 Problèmes de { $game } : **{ $rating }** après { $count }
profile-provisional = -# Cote provisoire : encore { $games ->
    [one] 1 partie
   *[other] { $games } parties
} environ
profile-unrated = **{ $game }** pas encore de cote pour la saison { $season }
profile-empty = Aucune partie terminée pour l’instant. Lancez-en une avec `/play`.
profile-trophies = ### Palmarès
trophy-season = { $medal } { $game } · saison { $season }
trophy-tournaments = { $medal } { $game } · { $times ->
    [one] tournoi
   *[other] { $times } tournois
}
trophy-more = Et aussi { $medals }
trophy-level = 🤖 { $game } · ordinateur battu au niveau { $level }
trophy-streak = 🧩 Meilleure série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
profile-chart = Courbe de la cote après chaque partie récente.
profile-rivals = ### Face-à-face
profile-rival = - Contre { $other } : { $results }
profile-recent = ### Parties récentes
profile-game = - { $result ->
    [won] Victoire
    [lost] Défaite
    [none] Sans résultat
   *[drew] Nulle
} contre { $other }{ $gain } · { $game } · table { $table } · { $when }
season-podium = ### { $game } · podium de la saison { $season }
season-podium-others = { $medal } et { $count ->
    [one] 1 autre
   *[other] { $count } autres
}
season-podium-line = { $medal } { $member } **{ $rating }** · { $results }
admin-season = La **saison { $season }** commence, et toutes les cotes sont réinitialisées. `/leaderboard` avec `season: { $old }` affiche la précédente.
