### Puzzles, and the daily post.

puzzle-title = ### { $daily ->
    [yes] Today's { $game } puzzle
   *[no] { $game } puzzle
} ({ $rules })
puzzle-task = { $disc } **{ $side } to play, and win { $turns ->
    [one] now
   *[other] in { $turns } turns
}.**
puzzle-right = ✅ Right. Keep going.
puzzle-wrong = ❌ `{ $step }` does not win in time. Try another.
puzzle-solved = 🎉 **Solved!**
puzzle-answer = The answer: { $line }
puzzle-streak = 🔥 Daily puzzle streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
puzzle-replaced = You have moved on from this puzzle. `/puzzle` shows your current one.
button-show-answer = Show the answer
button-another-puzzle = Another puzzle
