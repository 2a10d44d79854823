### Everything around the games: help, rankings and errors.

plain = { $text }
small-print = -# { $text }
member-unnamed = Player { $digits }
member-anonymous = an anonymous player

help-game = **{ $game }**: { $pitch }
help-body = { "" }
    New here? Tap **Learn**: it takes a minute. Then tap **Find a game**, and play by tapping under the board.
    - `/challenge` a member, or `/play` the computer with a `level` from 1 to 8
    - `/lobby` shows who is playing, `/games` lists your games, and `/board` fetches one back
    - `/puzzle`, `/review` and `/replay` make you stronger
    - `/leaderboard`, `/profile` and `/tournament create` are for glory
    - `/preferences` sets your view and notices; `/privacy` shows or deletes your data

rules-heading = { $whose }: **{ $rules }**
rules-of-table = The rules at table { $table }
rules-of-channel = This channel's rules
rules-of-parent = This thread follows its channel's rules
rules-by-default = This channel plays the default rules
rules-alt = Diagrams of how pieces capture in { $game }. The text says the same.

## Lists

games-none = You have no games here yet.
games-line = - [Table { $table }](<{ $link }>) · { $game } · { $state }
games-playing = { $yours ->
    [yes] **your turn** against { $other }
   *[no] { $other } to move
}
games-offer = { $other } { $proposal ->
    [draw] **offers a draw**
   *[takeback] **asks for a takeback**
}{ $yours ->
    [yes] , your turn
   *[no] { "" }
}
games-result = { $outcome ->
    [won] you **won** against { $other }
    [lost] you **lost** to { $other }
    [drew] you **drew** with { $other }
   *[none] **no result** with { $other }
}
games-challenge = { $yours ->
    [yes] { $other } **challenges you**
   *[no] waiting for { $other } to accept
}
games-open = waiting for a player
games-between = { $first } against { $second }
games-more = …and { $more } more.

## Trouble

only-in-servers = That needs a server. Here you can play the computer, learn and solve puzzles: see `/help`.
unknown-command = I do not know that command in this form. Restart Discord to refresh its list, and try again.
control-unknown = I do not know that control. `/board` posts a fresh board.
answer-follows = Done. [Table { $table }](<{ $link }>) will update in a moment.
answer-done = Done.
error-try-again = I could not reach my database just now. Please try again.
error-unreadable = What I have stored for this is damaged, and I cannot read it. Please tell whoever runs this bot.
error-upload = I could not upload that file. Please try again.
error-internal = Sorry, something went wrong on my side. Please try again.

access-no-bot = I was added to this server without my bot user, so I cannot run a game here. Ask a moderator to [add me again](<{ $link }>).
access-private-thread = I am not in this private thread, so I could not keep a board up to date here. Mention { $bot } to add me, or ask a moderator to grant me **Manage Threads**. Then try again.
permission-missing = I lack a permission in this channel: **{ $names }**. Ask a moderator to grant it.
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-threads = Create Public Threads
permission-embed = Embed Links
permission-attach = Attach Files

## Long work

admin-voided-ratings-follow = A moderator voided the result of table { $table }. The ratings are being worked out again without it, and follow shortly.
privacy-part = Part { $part } of everything that I keep about you. { $more ->
    [yes] It does not fit one file: tap below for more.
   *[no] This is the last.
}
button-next-part = Next part
