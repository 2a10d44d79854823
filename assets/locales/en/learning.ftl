### The tutorial, puzzles, hints, reviews and replays.

button-learn = Learn { $game }
button-rules-of = { $game } rules
button-play-computer = Play the computer
button-play-member = Play a member
button-next-lesson = Next
lesson-title = ### { $game }, lesson { $number } of { $count }
lesson-wrong = `{ $step }` is allowed, but it is not the one. Try another.
lesson-right = ✅ { $moral }
lesson-done = That is all you need. Have a game!
lesson-offer = 🎓 New to these rules? This game is played under **{ $rules }**. A short lesson shows what is different.
button-show-me = Show me
rules-of-exercise = The rules of this position
lesson-quiet = Here the game is drawn after **{ $steps } steps in a row** in which nothing is captured or revealed. Capture to start the count again.
lesson-quiet-off = Here there is **no limit** on steps without a capture, so waiting gains nothing. Capture.
lesson-quiet-moral = When you are ahead, keep capturing. You can always agree to a draw.
lesson-threefold = Here the **third time** that a position comes about is a draw. Both of you have gone back and forth. Go back once more, with `{ $step }`.
lesson-threefold-moral = A draw. Repeat when you are behind, and vary when you are ahead.

## Advice

hint-text = 💡 **{ $step }**. { $reason }
hint-not-here = { $rated ->
    [yes] Hints are for unrated games, and this one is rated.
   *[no] There are no hints in a tournament.
}
computer-busy = I have a lot to think about just now. Please try again in a few seconds.

review-title = ### Review of table { $table }
review-too-short = The game at table { $table } was too short to review.
review-chances = Winning chances
review-key = The higher the line, the better for { $first }; the lower, for { $second }.
review-accuracy = **Accuracy** of { $player }: { $percent }%
review-luck = **Luck** of the flips added { $points }% to the chances of { $player }.
review-play = **Play** added { $points }% to the chances of { $player }.
review-flawless = I found no costly mistake.
review-turning-point = Turning point { $number }: step { $step }
review-fault = { $fault ->
    [allowed] allowed a forced win
    [missed] missed a forced win
    [hastened] let a lost game end sooner
   *[costly] cost { $points }% in chances
}
review-mistake = { $player } played { $played }, which { $fault }.{ $repeats ->
    [0] { "" }
    [one] { " " }Step { $steps } made the same mistake.
   *[other] { " " }Steps { $steps } made the same mistake.
}
review-better = { $mistake } Better was **{ $better }**, as drawn.
review-also = - Step { $step }: { $mistake }
button-retry = Try again
button-next-mistake = Next mistake
button-retry-puzzle = Solve a puzzle
retry-title = ### Try again: { $number } of { $count }
retry-played = At step { $step }, { $disc } { $side } played { $played }, which { $fault }.
retry-task = **Find a better step.**
retry-wrong = ❌ `{ $step }` { $same ->
    [yes] is the step that was played.
   *[no] is not good enough.
} Try another.
retry-answer = { $found ->
    [yes] ✅ **{ $step }** is right.
   *[no] 💡 Better was **{ $step }**.
}
retry-done = That was the last mistake of this game.

## Replays

replay-table = { $result }
    -# { $caption }
replay-upload = Your record
replay-players = { $first } against { $second }
replay-as-recorded = so the record says
replay-unfinished = The record ends here, with no result.
replay-how = -# Step through it with the buttons.
replay-alt = An animation of a { $game } game, up to step { $steps }.
replay-step = Step { $step } of { $steps }
replay-one-source = Name a table or attach a record, but not both.
menu-jump = Jump to a step
button-first = Start
button-previous-step = Previous
button-next-step = Next
button-last = End
upload-too-large = That file is too large for a record. The limit is { $limit } KB.
upload-failed = I could not download that file. Please attach it again.
upload-fault = That record goes wrong on line { $line }. { $reason }
upload-replaced = I keep only the record that you uploaded last. Attach this one to `/replay` again.
