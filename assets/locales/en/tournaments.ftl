### Tournaments.

## The card

tournament-heading = ### { $title }
tournament-kind = { $game } { $format ->
    [swiss] tournament · Swiss
    [round-robin] tournament · round robin
    [arena] arena
   *[league] league
}
tournament-enter = Tap **Enter** to play.
tournament-open = { $host } starts it when everyone is in.
tournament-starts = It starts **{ $date }**, { $wait }.
    -# That is { $time } in { $zone }. Entrants get one reminder.
tournament-round = **Round { $round } of { $rounds }** · { $games ->
    [0] its games are over
    [one] 1 game is being played
   *[other] { $games } games are being played
}
tournament-time-left = ⏱️ **{ $left } left** · ends { $date }
tournament-span = { $count } { $unit ->
    [minutes] min
    [hours] h
    [days] { $count ->
        [one] day
       *[other] days
    }
   *[rounds] { $count ->
        [one] round
       *[other] rounds
    }
}
tournament-late-entry = You can still **Enter**, and play from the next round.
arena-open = **Enter** or **Pause** at any time. After each game you are paired again.
arena-last-call = The last games are being played. No more will open.
tournament-won = 🏆 { $winner } **wins the tournament!**
tournament-shared = 🏆 { $winners } **share first place!**
tournament-shared-by = 🏆 **{ $count } players share first place!**
tournament-no-winner = { $played ->
    [yes] This tournament ended without a winner.
   *[no] This tournament ended without a winner, since no game was played to a result.
}
tournament-cancelled = This tournament was cancelled.
tournament-ended-early = It ended early, after round { $round }: { $why ->
    [all-met] another would have needed a second meeting or a second bye.
   *[too-few] fewer than two players were left.
}
tournament-did-not-start = It did not start: { $why ->
    [unstarted] its organiser did not start it within a week.
    [missed] the bot was down at its time, and for an hour after.
    [no-channel] its channel was gone.
   *[too-few] fewer than two players had entered.
}
league-did-not-fit = It did not start: the limits on running games left room for only { $fit } players. It can start once some leave, or other games end.
tournament-lapsed = No game was played for four weeks, so it is no longer weekly.
tournament-players = { $started ->
    [yes] Standings
   *[no] Players: { $count }
}
tournament-nobody = Nobody has entered yet.
tournament-more = …and { $more } more
tournament-line = `#{ $place }` { $member } **{ $points }** ({ $tie })
tournament-line-unplaced = `–` { $member } { $points } · { $left ->
    [yes] withdrawn
   *[no] played no game
}
arena-line = `#{ $place }` { $member } **{ $points }**{ $streak ->
    [yes] { " " }🔥
   *[no] { "" }
}{ $paused ->
    [yes] { " " }· paused
   *[no] { "" }
}
league-cross-table = Cross-table
tournament-boards = { $games ->
    [0] Boards
   *[other] Boards · waiting for { $games }
}
tournament-board = { $result } [{ $first } – { $second }](<{ $link }>)
tournament-bye = { $point ->
    [yes] Bye, worth a point: { $members }
   *[no] Rests this round, for no point: { $members }
}
tournament-weekly = every week
tournament-default-clock = -# It had no clock to inherit, so it took `{ $clock }`. Its organiser can change that below.
tournament-key = -# { $format ->
    [swiss] A win or a bye is 1 point and a draw ½. In brackets, the tie-break: your opponents' points.
    [round-robin] A win is 1 point and a draw ½. In brackets, the tie-break: the points of those you beat, and half of those you drew with.
    [arena] A win is 2 points and a draw 1, doubled after two wins in a row (🔥). A draw agreed in under 20 steps earns nothing. Games still running at the end do not count.
   *[league] All play all at once. A win is 1 point and a draw ½. A game unfinished at the end counts as a draw, but as a loss for a player who withdrew or never made a step. Ties go by the points of those you beat or drew with.
}
tournament-clock-menu = Organiser: change the clock
button-enter = Enter
button-leave = Leave
button-start = Start
button-pause = Pause
button-pause-after = Pause after this game
button-play-on = Play on
button-weekly = Repeat weekly
button-once = Stop repeating

## Announcements

tournament-pointer = { $open ->
    [yes] { "[" }Enter or follow it here.](<{ $link }>)
   *[no] -# [Its card](<{ $link }>) has the latest standings.
}
tournament-reminder = ⏰ **{ $title }** starts in { $left }.
tournament-has-started = It has started!
tournament-correction = Correction: a game was voided, so the result and its trophies have changed.
league-week = **Week { $week }** · games finished: { $finished } · still to finish: { $left }

## For one member

tournament-link = { "[" }{ $title }](<{ $link }>)
tournament-which = Which tournament do you mean?
tournament-entry = { $state ->
    [in] You are in: { $title }.
    [out] You have left { $title }.
    [paused] You have paused in { $title }, and keep your points. A game that has begun goes on.
   *[withdrawn] You have withdrawn from { $title }, and can no longer win it. A game that has begun goes on.
}
tournament-awaited = - 🏆 { $title } · { $awaited }
awaited-time = Starts { $date }.
awaited-organiser = { $own ->
    [yes] Waiting for you to start it.
   *[no] Waiting for its organiser to start it.
}
awaited-own-games = { $games ->
    [one] Waiting for your game.
   *[other] Waiting for { $games } games of yours.
}
awaited-other-games = { $games ->
    [0] Waiting for its end.
    [one] Waiting for 1 game between others.
   *[other] Waiting for { $games } games between others.
}
awaited-round = Round { $round } is about to start.
awaited-opponent = Waiting for your next opponent.
awaited-return = You are paused. **Enter** again to play on.

## Refusals

tournament-none = This channel has no tournament. Open one with `/tournament create`.
tournament-exists = This channel already has a { $live ->
    [yes] live tournament at that time. Choose another time with `starts`, or another channel
   *[no] slow tournament of this kind. Use another channel, or wait for its end
}. See it with `/tournament standings`.
tournament-channel-full = This channel has { $limit } tournaments, which is the most. Cancel one, or use another channel.
tournament-over = This tournament is over. Open a new one with `/tournament create`.
tournament-started = This tournament has already started.
tournament-closed = This tournament has already started. { $format ->
    [swiss] A Swiss takes latecomers only during its first half.
   *[other] Its pairings are fixed, so it takes no latecomers.
}
tournament-not-yours = Only { $host }, or someone who manages the server, can do that.
tournament-needs-clock = { $format ->
    [arena] An arena needs a live clock, such as `5+3`.
    [league] A league needs a clock in days, such as `1d`.
   *[other] A tournament needs a clock, so that no round waits for ever.
} Choose one with the `clock` option.
tournament-option-for = Only { $format ->
    [arena] an arena
    [league] a league
   *[swiss] a Swiss
} has `{ $option }`. Leave `{ $option }` out, or change `format`.
tournament-option-range = `{ $option }` goes from 1 to { $limit }.
tournament-name-long = A name has at most { $limit } characters.
tournament-already-in = You have already entered.
tournament-not-in = { $paused ->
    [yes] You are paused already.
   *[no] You are not playing in this tournament.
}
tournament-full = This tournament is full, with { $limit } players.
tournament-too-few = A tournament needs at least two players.
league-no-room = Only { $fit } players fit in this league: all its games open at once, and a channel holds { $limit } running games.
league-no-room-for = With { $member }, only { $fit } players fit in this league: all its games open at once, and a member can have { $limit } running games.
starts-refused = { $typed } { $fault ->
    [no-time] has no time of day. Add one, as in `friday 20:00`.
    [no-unit] does not say minutes, hours or days. Write `in 30m` or `in 2h`.
    [am-or-pm] could be in the morning or the evening. Add `am` or `pm`, or write it like `08:00` or `20:00`.
    [time-or-wait] could be a time of day or a wait. Write it like `02:00` or `in 2h`.
    [day-or-month] could have its day or its month first. Write it like `2027-01-08 20:00`.
    [which-week] could be this week or next. Leave `next` out for this week, or give the date, like `2027-01-08 20:00`.
    [which-midnight] could be the night before that day or the night after. Write `24:00`, or the next day with a time like `00:30`.
    [no-such-date] is not a date in the calendar.
    [wrong-weekday] has a weekday that its date does not fall on.
    [past] is in the past.
    [too-far] is more than { $limit } days away.
   *[unreadable] is not a time that I can read. Write it like `20:00`, `friday 8pm`, `in 30m` or `2027-01-08 20:00`, with no time zone.
}
    -# Times are in { $zone }, where it is now { $now }. `/setup` changes the zone.
starts-clocks-change = { $time } { $twice ->
    [yes] comes twice in { $zone }, because the clocks go back
   *[no] does not exist in { $zone }, because the clocks go forward
}. Choose another time.
