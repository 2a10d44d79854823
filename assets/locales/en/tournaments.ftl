### Tournaments.

tournament-title = ### { $game } tournament · { $format ->
    [swiss] Swiss
   *[round-robin] round robin
}
tournament-open = Tap **Enter** to play. { $host } starts it when everyone is in. { $players ->
    [0] Nobody has entered yet.
   *[other] Players so far: { $players }
}
tournament-round = **Round { $round } of { $rounds }** · { $games ->
    [0] its games are over
    [one] 1 game is being played
   *[other] { $games } games are being played
}
tournament-won = 🏆 { $winner } **wins the tournament!**
tournament-shared = 🏆 { $winners } **share first place!**
tournament-shared-by = 🏆 **{ $count } players share first place!**
tournament-no-winner = This tournament ended without a winner.
tournament-cancelled = This tournament was cancelled.
tournament-entrant = - { $member }
tournament-line = `#{ $place }` { $member } **{ $points }** ({ $tie }){ $left ->
    [yes] { " " }· withdrawn
   *[no] { "" }
}
tournament-terms = -# { $rules } · { $clock } · { $standing }
tournament-key = -# A win or a bye is 1 point and a draw ½. In brackets, the tie-break: { $format ->
    [swiss] your opponents' points
   *[round-robin] the points of those you beat, and half of those you drew with
}.
button-enter = Enter
button-leave = Leave
button-start = Start

## Refusals

tournament-none = This channel has no tournament. Open one with `/tournament create`.
tournament-exists = This channel already has a tournament. See it with `/tournament standings`, or use another channel.
tournament-over = This tournament is over. Open a new one with `/tournament create`.
tournament-started = This tournament has already started.
tournament-not-yours = Only { $host }, or someone who manages the server, can do that.
tournament-needs-clock = A tournament needs a clock, so that no round waits for ever. Choose one with the `clock` option.
tournament-rounds-fixed = In a round robin all play all, so leave `rounds` out.
tournament-already-in = You have already entered.
tournament-not-in = You are not playing in this tournament.
tournament-full = This tournament is full, with { $limit } players.
tournament-too-few = A tournament needs at least two players.
