### Everything around the games: help, rankings and errors.

help-game = **{ $game }**: { $pitch }
help-body = { "" }
    Tap **Play** to open a table, or `/challenge` a member. Then play by tapping under the board.
    - `/games` lists your games, and `/board` fetches one back
    - `/leaderboard` and `/profile` show how you are doing
    - `/variant set` changes this channel's rules

rules-heading = { $whose }: `{ $rules }`
rules-of-table = The rules at table { $table }
rules-of-channel = This channel's rules
rules-of-parent = This thread follows its channel's rules
rules-by-default = This channel plays the default rules
rules-alt = Diagrams of how pieces capture in { $game }. The text says the same.

variant-changed = New games of **{ $game }** here use `{ $rules }`. Running games keep their rules.
variant-needs-rules = { $game } is played here as `{ $rules }`. To change that, fill in the `rules` option.

## Lists

games-none = You have no games in this server. Start one with `/play` or `/challenge`.
games-line = - [Table { $table }](<{ $link }>) · { $game } · { $state }
games-playing = { $yours ->
    [yes] **your turn** against { $other }
   *[no] { $other } to move
}
games-challenge = { $yours ->
    [yes] { $other } **challenges you**
   *[no] waiting for { $other } to accept
}
games-open = waiting for a player
games-more = …and { $more } more.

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
}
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
profile-recent = ### Recent games
profile-game = - { $result ->
    [won] Beat
    [lost] Lost to
   *[drew] Drew with
} { $other }{ $gain } · { $game } · table { $table } · { $when }

## Trouble

only-in-servers = Games are played in a server's channels, not in direct messages. Try `/help` there.
unknown-command = I do not know that command in this form. Restart Discord to refresh its list, and try again.
control-unknown = I do not know that control. `/board` posts a fresh board.
answer-follows = Done. [Table { $table }](<{ $link }>) will update in a moment.
error-try-again = I could not reach my database just now, so nothing changed. Please try again.
error-unreadable = What I have stored for this is damaged, and I cannot read it. Please tell whoever runs this bot.
error-internal = Sorry, something went wrong on my side. Please try again.

permission-missing = I lack a permission in this channel: **{ $names }**. Ask a moderator to grant it.
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-embed = Embed Links
permission-attach = Attach Files
