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
leaderboard-line = `#{ $place }` { $member } **{ $rating }** · { $results }{ $games ->
    [0] { "" }
   *[other] { " " }· { $games } to go
}
leaderboard-provisional = -# Provisional: a rating settles within { $games } games
leaderboard-inactive = -# Inactive: no rated game for six months
leaderboard-unranked = { $member } has no rated game that counts here.
leaderboard-empty = { $season ->
    [0] No rated games yet.
   *[other] Season { $season } is waiting for its first rated game.
} Start one with `/play`.
leaderboard-nobody = Nobody is on this leaderboard.{ $over ->
    [yes] { "" }
   *[no] { " " }Start a game with `/play`.
}
leaderboard-key = -# { $rated ->
    [yes] Ranked by rating
   *[no] Ranked by results: a draw is half a win
} · ? marks a provisional rating{ $pages ->
    [one] { "" }
   *[other] { " " }· page { $page } of { $pages }
}
profile-title = ### { $member }{ $season ->
    [0] { "" }
   *[other] { " " }· season { $season }
}
profile-rating = **{ $game }** { $rating }{ $place ->
    [0] { "" }
   *[other] { " " }· #{ $place }
} · { $results }
profile-puzzles = 🧩 { $game } puzzles: **{ $rating }** after { $count }
profile-provisional = -# Provisional: { $games ->
    [one] about 1 more game settles it
   *[other] about { $games } more games settle it
}
profile-unrated = **{ $game }** not yet rated in season { $season }
profile-empty = No finished games yet. Start one with `/play`.
profile-trophies = ### Trophies
trophy-season = { $medal } { $game } · season { $season }
trophy-tournaments = { $medal } { $game } · { $times ->
    [one] tournament
   *[other] { $times } tournaments
}
trophy-more = Also { $medals }
trophy-level = 🤖 { $game } · beat the computer at level { $level }
trophy-streak = 🧩 Best puzzle streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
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
season-podium = ### { $game } · season { $season } podium
season-podium-others = { $medal } and { $count } more
season-podium-line = { $medal } { $member } **{ $rating }** · { $results }
admin-season = **Season { $season }** begins, with fresh ratings for all. `/leaderboard` with `season: { $old }` shows the last one.
