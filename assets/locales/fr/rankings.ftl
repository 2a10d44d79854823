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
leaderboard-line = `#{ $place }` { $member } **{ $rating }** · { $results }
leaderboard-own = ⋮
    { $line }
leaderboard-unranked = { $member } n’a pas encore de partie classée ici.
leaderboard-empty = Aucune partie classée pour l’instant. Lancez-en une avec `/play`.
leaderboard-key = -# { $rated ->
    [yes] Classement par cote
   *[no] Classement par résultats : une nulle vaut une demi-victoire
} · ? signale une cote provisoire{ $pages ->
    [one] { "" }
   *[other] { " " }· page { $page } sur { $pages }
}
profile-title = ### { $member }
profile-rating = **{ $game }** { $rating } · #{ $place } · { $results }
profile-unrated = **{ $game }** pas encore de partie classée
profile-level = -# A battu l’ordinateur au niveau { $level }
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
admin-season = La **saison { $season }** commence, et toutes les cotes sont réinitialisées. `/leaderboard` avec `season: { $old }` affiche la précédente.
