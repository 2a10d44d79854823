### The tutorial, puzzles, hints, reviews and replays.

button-learn = Learn { $game }
button-rules-of = { $game } rules
button-play-computer = Play the computer
button-play-member = Play a member
lesson-title = ### { $game }, lesson { $number } of { $count }
lesson-wrong = `{ $step }` is allowed, but it is not the one. Try another.
lesson-right = ✅ { $moral }
lesson-done = That is all you need. Have a game!

lesson-flip = Every piece starts face-down. **Flip one** by tapping its name below.
lesson-flip-moral = It is red, so you play Red. On each turn you flip a piece, or move one of yours a square up, down, left or right.
lesson-rank = You are Red. A piece captures an enemy next to it with an **equal or lower number**. Capture with your 5.
lesson-rank-moral = Your 5 took the 3. It could never take the 6. Capture every enemy piece to win.
lesson-soldier = One twist: the lowest piece, the Soldier (1), captures the highest, the General (7). **Take the General.**
lesson-soldier-moral = And a General can never capture a Soldier, so yours are worth keeping.
lesson-cannon = Under `taiwanese` rules the Cannon has no number. It captures anything by **jumping exactly one piece** in a straight line. Fire it.
lesson-cannon-moral = Any piece will do to jump, even a face-down one. Under `classic` rules the Cannon is an ordinary 4.

lesson-pincer = You are Black. Stones slide like rooks. **Trap the two white stones** between two of yours: pick a stone, then its target.
lesson-pincer-moral = That is the pincer. Only the stone that moves captures, so stepping in between two enemies is safe.
lesson-corner = A stone in a corner falls when you **close both its sides**. Take the one at the top left.
lesson-corner-moral = Corners are no refuge.
lesson-jump = A stone may also jump over one neighbour. **Jump from d3** over the white stone.
lesson-jump-moral = A jump does not capture the stone that it passes, but it gets your stones out.
lesson-five = **Five in a row** wins, outside your own two home rows. Close the gap.
lesson-five-moral = Five in a row, across or upright. Block your opponent's lines while they have only three.

## Puzzles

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
button-last = End
upload-too-large = That file is too large for a record. The limit is { $limit } KB.
upload-failed = I could not download that file. Please attach it again.
upload-fault = That record goes wrong on line { $line }. { $reason }
upload-replaced = I keep only the record that you uploaded last. Attach this one to `/replay` again.
