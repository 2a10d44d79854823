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
review-luck = **Luck** of the flips added { $points }% to the chances of { $player }.
review-play = **Play** added { $points }% to the chances of { $player }.
review-flawless = I found no costly mistake.
review-turning-point = Turning point { $number }: step { $step }
review-mistake = { $player } played { $played }, which cost { $points }% in chances. Better was **{ $better }**, as drawn.

## Replays

replay-table = { $result }
    -# { $caption }
replay-upload = Your record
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
