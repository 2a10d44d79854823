### Puzzles, and the daily post.

puzzle-title = ### { $daily ->
    [yes] Today's { $game } puzzle
   *[no] { $game } puzzle
} ({ $rules })
puzzle-task = { $disc } **{ $side } to play, and { $goal }.**
puzzle-goal-win = win { $turns ->
    [one] now
   *[other] in { $turns } turns
}
puzzle-goal-gain = come out { $pieces ->
    [one] a piece
   *[other] { $pieces } pieces
} up { $turns ->
    [one] this turn
   *[other] in { $turns } turns
}
puzzle-goal-survive = find the only step that does not lose
puzzle-goal-keep = find the only step that does not leave them a piece down
puzzle-goal-flip = find the best flip. Count what is still face-down
puzzle-theme = { $theme ->
    [trap] Trap a piece
    [screen] The cannon's screen
    [chain] A chain
    [defence] The only defence
    [flip] The best flip
    [finish] The finish
    [double-pincer] A double pincer
    [double-four] A double four
   *[material] Win material
}
puzzle-ratings = -# { $theme } · rated { $rating } · your puzzle rating: { $own }
puzzle-wants-flip = This puzzle asks for a flip. That did not count as a try.
puzzle-right = ✅ Right. Keep going.
puzzle-wrong = ❌ `{ $step }` { $goal ->
    [gain] does not gain enough against the best defence
    [survive] loses within two turns
    [keep] loses a piece within two turns
    [flip] is not the best flip
   *[win] does not win in time
}. Try another.
puzzle-solved = 🎉 **Solved!**
puzzle-answer = The answer: { $line }
puzzle-streak = 🔥 Daily puzzle streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
puzzle-replaced = You have moved on from this puzzle. `/puzzle` shows your current one.
button-show-answer = Show the answer
button-another-puzzle = Another puzzle
puzzle-solved-in = 🎉 **Solved { $tries ->
    [one] on the first try
   *[other] in { $tries } tries
}!**
puzzle-finished = You have finished this puzzle. The answer: { $line }

button-solve = Solve
button-share-solution = Share
button-daily-naming = { $named ->
    [yes] Hide my name
   *[no] Show my name
}
daily-naming = { $named ->
    [yes] Daily posts may show your name.
   *[no] Daily posts leave your name out.
}
daily-shared = 🧩 { $member } solved the daily { $game } puzzle { $tries ->
    [one] **on the first try**
   *[other] in **{ $tries } tries**
}.
daily-already-shared = You have already shared this result.
daily-nothing-to-share = This result can no longer be shared.
daily-solvers = **Yesterday's solvers**
daily-solvers-line = ✅ { $tries ->
    [one] First try
   *[other] { $tries } tries
}: { $names }
daily-more = … and { $count } more
daily-solver-count = ✅ { $count ->
    [one] 1 member
   *[other] { $count } members
} solved yesterday's puzzle.
daily-server-streak = 🔥 Server streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
daily-week = **Last week's top players**
daily-top = { $medal } { $member } · { $results }
daily-upset = ⚡ Biggest upset: { $winner } ({ $low }) beat { $loser } ({ $high })
daily-paused = 💤 Nobody has played for a week, so this post pauses until somebody does.
daily-is-over = -# That post's day is over. This is today's puzzle.
