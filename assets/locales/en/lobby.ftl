### The ways in, the lobby, and sharing.

welcome = 👋 Hello! I host board games: { $games }. Tap below to play, or use `/help` to learn one in a minute.
    -# Moderators: `/setup` has the language, the rules, a daily puzzle and a panel to pin.
panel-title = ### Board games
panel-help = -# New to them? `/help` teaches either in a minute.
help-direct = { "" }
    New here? Tap **Learn**: it takes a minute. Here you can play the computer, solve puzzles and `/review` your games. To play other people, use me in a server.
button-find = Find a game
button-daily-puzzle = Daily puzzle
button-my-games = My games
button-leaderboard = Leaderboard

## Starting a game

start-title = ### { $title }
start-challenge = Challenge { $member }
start-speeds = ⚡ **Quick**: { $quick }
    🐢 **Slow**: { $slow }
start-own-clock = ⏱️ { $clock }
start-find = Rated. You join whoever is waiting, or else open a table.
start-rated = Rated.
start-computer = Unrated, with hints.{ $private ->
    [yes] { " " }Only you will see it.
   *[no] { "" }
}
start-level = { $level ->
    [0] Level: rises as you win
    [1] Level 1, the gentlest
    [8] Level 8, the strongest
   *[other] Level { $level }
}
button-quick = ⚡ Quick { $game }
button-slow = 🐢 Slow { $game }
button-privacy = { $private ->
    [yes] Play in the channel
   *[no] Play in private
}
private-needs-level = Only a game against the computer can be private. Add a `level`.
games-line-private = - Table { $table } (private) · { $game } · { $state }
button-open-table = Open { $table }

## The lobby

lobby-open-title = ### Open tables
lobby-none-open = Nobody is waiting for a game.
lobby-running-title = ### Being played
lobby-open = - **{ $table }** · { $host } · { $game } ({ $rules }) · { $clock }{ $rated ->
    [yes] { "" }
   *[no] { " " }· unrated
} · { $channel }
lobby-running = - **{ $table }** · { $players } · { $game }
lobby-seated = You are playing { $host } in { $channel }. [Go to table { $table }](<{ $link }>)
lobby-waiting = You are already waiting at [table { $table }](<{ $link }>). It starts as soon as somebody joins.
lobby-match = Somebody is already waiting for a game like yours:
lobby-hidden = That table is in a channel that I cannot take you to. `/lobby` lists the others.
invitation-role = { $role } { $invitation }
reopen-not-yours = Only { $host } can open this table again. Open your own with `/play`.
reopen-exists = You have already opened it again, as table { $table }. `/games` has a link to it.
button-join-table = Join { $table }
button-join-instead = Take that seat instead
button-reopen = Open it again

## Sharing

button-share-game = Share
shared-by = -# Shared by { $member }
share-read-only = You cannot write in this channel, so I cannot post for you here. Open this again in a channel where you can.
share-not-yours = That game was played in a channel that you cannot see, so only its players can share it.
