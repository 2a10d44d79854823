### Tables, from the invitation to the result.

table-caption = Table { $table } · { $game } ({ $rules }) · { $standing }
table-rated = { $rated ->
    [yes] rated
   *[no] unrated
}
table-over-limit = unrated: a pair has three rated games a day
table-round = tournament round { $round }{ $rated ->
    [yes] { "" }
   *[no] , unrated
}
table-event = { $arena ->
    [yes] arena
   *[no] league
} · { $rated }
table-computer = computer level { $level }
table-score = Score: { $host } **{ $score }** { $guest }
table-retired = -# Table { $table } continues [here](<{ $link }>).
choice-table = Table { $table }
choice-table-game = { $game } ({ $preset })
choice-table-state = { $state ->
    [waiting] waiting for a player
    [yours] your turn · steps so far: { $steps }
    [playing] steps so far: { $steps }
   *[over] finished
}

## Invitations

invitation-open = { $host } wants to play **{ $game }**. Anyone may join.
invitation-challenge = { $guest }, { $host } challenges you to { $rematch ->
    [yes] a rematch of **{ $game }**, with sides swapped.
   *[no] **{ $game }**.
}
invitation-small-print = -# { $caption } · { $clock } · closes { $expires }
invitation-link = [Go to the invitation](<{ $link }>)
invitation-declined = { $guest } declined { $host }'s challenge to { $game }.
invitation-cancelled = { $host } cancelled an invitation to { $game }.
invitation-expired = { $host }'s invitation to { $game } expired.
invitation-stopped = A moderator closed { $host }'s invitation to { $game }.
invitation-threaded = { $host } and { $guest } are playing in this message's thread.
thread-name = { $game }, table { $table }

## Clocks. A deadline reads as "in 3 days", in each member's own language.

clock-live = { $minutes } min each, plus { $increment } s a turn
clock-days = { $days ->
    [one] 1 day
   *[other] { $days } days
} a step
clock-none = no clock
clock-unreadable = { $typed } is not a clock. Write minutes and added seconds, up to 180 each (`5+3`), days a step, up to 14 (`3d`), or `none`.
notice-turn = { $member }, it is your turn at [table { $table }](<{ $link }>).
notice-offer = { $member }, your opponent { $proposal ->
    [draw] offers a draw
   *[takeback] asks for a takeback
} at [table { $table }](<{ $link }>){ $turn ->
    [yes] , and it is your turn
   *[no] { "" }
}.
notice-reminder = ⏰ { $member }, your time at [table { $table }](<{ $link }>) runs out { $deadline }.
news-ended = { $member }, { $outcome ->
    [won] you **won**
    [lost] you **lost**
    [drew] you **drew**
   *[none] the game is **over**
} at [table { $table }](<{ $link }>): { $how }.
news-closed = { $member }, your invitation at [table { $table }](<{ $link }>) { $ending ->
    [declined] was declined
    [expired] expired unanswered
   *[stopped] was closed by a moderator
}.
news-moved = { $member }, [table { $table }](<{ $link }>) has moved to { $channel }.
notice-opt-out = -# `/preferences` turns these notices off.

## The board. The first mention must be the player to move.

board-to-move = { $mover } **to move**, against { $other }
board-player = { $disc } { $member } ({ $side })
board-last = Last: { $steps }
board-then = { $earlier }, then { $later }
board-undone = ↩️ Taken back: { $steps }
board-picked = **{ $piece }** is picked. Choose where it goes.
board-thinking = Thinking…
board-offered = { $proposal ->
    [draw] 🤝 { $member } offers a draw.
   *[takeback] ↩️ { $member } asks to take back their last step.
}
board-offer-off = { $proposal ->
    [draw] No draw: the game goes on.
   *[takeback] No takeback: the game goes on.
}
board-deadline = -# ⏱️ { $clock } · runs out { $deadline }
board-clock-running = ⏱️ { $member } **{ $left }** ({ $deadline })
board-clocks = { $running } · { $waiter } { $left }
board-first-step = Make your first step within a minute, or you forfeit and are paused.
board-repeating = This position keeps coming back. **More** has a draw to offer.
board-quiet = A draw in { $left } { $left ->
    [one] step
   *[other] steps
} unless a piece is captured or turned over.
board-sealed = -# { $caption } · seal `{ $seal }`
board-alt = { $game } board.
board-alt-sentence = { $text }.

menu-piece = Choose a piece to move
menu-target = Choose where it goes
menu-span = { $prompt }: { $first } to { $last }
label-target = { $square }{ $captures ->
    [0] { "" }
   *[other] { " " }takes { $captures }
}

## Buttons. None may hold the name of a square.

button-join = Join
button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-rules = Rules
button-back = Back
button-more = More
button-pad = Pad
button-more-targets = { $page }/{ $pages } ▶
button-offer-draw = Offer draw
button-takeback = Takeback
button-accept-draw = Accept draw
button-decline-draw = No draw
button-accept-takeback = Allow takeback
button-decline-takeback = No takeback
button-hint = Hint
button-view = My view
button-refresh = Refresh
button-rematch = Rematch
button-review = Review
button-replay = Replay
button-resign = Resign
button-confirm-resign = Yes, resign
button-keep-playing = Keep playing
button-export = Export
button-verify = Verify
button-watch = Watch { $table }
button-play = Play { $game }
button-previous-page = Previous
button-next-page = Next

## Endings

resign-ask = Resign at table { $table }? Your opponent wins.
resign-done = You resigned at table { $table }.
resign-not = The game goes on.

result-win = 🏆 { $winner } **wins** against { $loser }: { $how }.
result-draw = 🤝 **A draw** between { $first } and { $second }: { $how }.
result-none = **No result** between { $first } and { $second }: { $how }.
result-how = { $ending ->
    [agreement] both agreed
    [length] the game reached the longest allowed
    [silence] it was closed after 30 days of silence
    [unshown] the board could not be shown
    [voided] a moderator voided the result
   *[stopped] the game was aborted
}
# A notice to one player says "you" or "your opponent". Anything else names the member.
result-resigned = { $who ->
    [you] your resignation
    [opponent] your opponent's resignation
   *[named] resignation by { $member }
}
result-timed-out = { $who ->
    [you] your time ran out
    [opponent] your opponent's time ran out
   *[named] time ran out for { $member }
}
result-never-moved = { $who ->
    [you] you never moved, so it was aborted
    [opponent] your opponent never moved, so it was aborted
   *[named] a player never moved ({ $member }), so it was aborted
}
result-link = -# { $caption } · [see the board](<{ $link }>)
result-ratings = Ratings: { $changes }
result-rating = { $member } **{ $rating }** ({ $gain })
result-unrated-short = Not rated: it ended before both players had made a step.
proof-sealed = Before the first step, the deal was sealed as `{ $commitment }`.
proof-later = When the game is over, **Verify** shows what was sealed, so that anyone can check that no piece was changed.
proof-opened = That is the SHA-256 of `{ $salt }:{ $layout }`: a random number, then the pieces as they were dealt. The exported record holds all three.

export-done = The record of table { $table }{ $over ->
    [yes] { "" }
   *[no] , so far
}.

## Refusals

table-unknown = I do not know this game here. `/games` lists yours.
table-unreadable = { $typed } is not a table's number. Pick a table from the suggestions, or leave it out.
table-no-such = This server has no table { $table }. `/games` lists yours.
table-elsewhere = Table { $table } is played in { $channel }.{ $own ->
    [yes] { " " }To bring it here, use `/board table:{ $table }`.
   *[no] { "" }
}
table-ambiguous = More than one table fits ({ $tables }). Name one with the `table` option.
table-none-open = Nobody is waiting for a game. Open a table with `/play`.
table-none-yours = You have no game in this channel. Start one with `/play` or `/challenge`, or see `/games`.
table-expired = The invitation to table { $table } has expired. Open a new one with `/play`.
table-closed = Table { $table } was closed before it started. Open a new one with `/play`.
table-over = The game at table { $table } is over.
table-started = The game at table { $table } has already started.
table-not-started = The game at table { $table } has not started yet.
table-spectator = You are not playing in this game. Start your own with `/play`.
table-own = This is your own table. It needs somebody else to join.
table-for-another = This challenge is for { $guest }. Start your own game with `/play`.
table-host-cancels = Only { $host } can cancel this table.
table-not-your-turn = It is not your turn: { $mover } is to move.
table-stale = The board had already changed when you tapped, so nothing was played. Use the latest one, or `/board` to fetch it.
pick-cannot-move = You have no piece on { $square } that can move.
pad-not-for = { $game } has no pad: its board has too many squares. Play with the buttons under the board.
table-out-of-time = Time had run out at table { $table }, so the game is over.
table-none-finished = You have finished no game in this server yet.
table-not-over = The game at table { $table } is not over yet.
view-stale = The board had changed, so nothing was played. This is the latest.
offer-already-made = { $declined ->
    [yes] Your offer is off. You can ask again after the next step.
   *[no] You have already offered that. It is for your opponent to answer.
}
takeback-nothing = You have made no step to take back.
takeback-reveal = That would undo the turning over of a piece, which both of you have seen.
rematch-impossible = This game cannot be played again. Start a new one with `/play`.
rematch-exists = The rematch is at table { $table }. `/games` has a link to it.
level-unknown = The computer's levels run from 1 to 8.
offer-none = There is no offer to answer.

challenge-self = You cannot challenge yourself. Use `/play` to open a table for anyone.
challenge-bot = A bot cannot accept a challenge, except for me. Choose a member, or use `/play` with a `level`.
challenge-member-level = `level` is for games against me. Leave it out to challenge a member.
challenge-guest-declines = Only the challenger can cancel. Tap **Decline** instead.
challenge-host-cancels = This is your own challenge. Tap **Cancel** instead.

limit-member-waiting = You already have { $limit } tables waiting. Cancel one first.
limit-member-running = { $member } is already playing { $limit } games in this server, which is the limit.
limit-channel-waiting = This channel already has { $limit } tables waiting. Join one, or use another channel.
limit-channel-running = This channel already has { $limit } games running. Use another channel.
limit-rate = That was too fast. Wait a second and try again.
limit-one-at-a-time = One at a time, please: I am still working on your last one.
