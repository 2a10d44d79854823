### Leaderboards, seasons and profiles.

standing-results = { $wins }W { $draws }D { $losses }L
leaderboard-title = ### { $game } leaderboard{ $preset ->
    [any] { "" }
   *[other] { " " }· { $preset }
}{ $period ->
    [day] { " " }· today
    [week] { " " }· this week
    [month] { " " }· this month
    [year] { " " }· this year
   *[all] { "" }
}{ $season ->
    [0] { "" }
   *[other] { " " }· season { $season }
}
season-unknown = There is no season { $season }. This server is in season { $current }.
leaderboard-line = `#{ $place }` { $member } **{ $rating }** · { $results }
leaderboard-own = ⋮
    { $line }
leaderboard-unranked = { $member } has no rated game here yet.
leaderboard-empty = No rated games yet. Start one with `/play`.
leaderboard-key = -# { $rated ->
    [yes] Ranked by rating
   *[no] Ranked by results: a draw is half a win
} · ? marks a provisional rating{ $pages ->
    [one] { "" }
   *[other] { " " }· page { $page } of { $pages }
}
profile-title = ### { $member }
profile-rating = **{ $game }** { $rating } · #{ $place } · { $results }
profile-unrated = **{ $game }** no rated games yet
profile-level = -# Has beaten the computer at level { $level }
profile-chart = A chart of the rating after each recent game.
profile-rivals = ### Head to head
profile-rival = - Against { $other }: { $results }
profile-recent = ### Recent games
profile-game = - { $result ->
    [won] Beat
    [lost] Lost to
    [none] No result with
   *[drew] Drew with
} { $other }{ $gain } · { $game } · table { $table } · { $when }
admin-season = **Season { $season }** begins, with fresh ratings for all. `/leaderboard` with `season: { $old }` shows the last one.
