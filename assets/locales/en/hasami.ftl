### Hasami Shogi.

hasami-name = Hasami Shogi
hasami-pitch = Slide stones like rooks and trap enemies between two of yours.

## Steps

hasami-stone-on = Stone { $square }
hasami-label = { $step }{ $captures ->
    [0] { "" }
   *[other] { " " }takes { $captures }
}
hasami-told = { $side } { $step }{ $captures ->
    [0] { "" }
    [one] { " " }took a stone
   *[other] { " " }took { $captures } stones
}
hasami-guide-opening = { $goal } Trap enemies between two of your stones to capture them.
hasami-guide-last-chance = You are three stones behind: cut the lead now, or lose.

hasami-verdict-five = five in a row
hasami-verdict-too-few = { $loser } has too few stones to make five
hasami-verdict-last-stone = { $loser } has too few stones to capture
hasami-verdict-five-captured = five stones captured
hasami-verdict-lead = a lead of three stones held

## Refusals

hasami-two-squares = A move names two squares, from and to, as in `e2-e5`.
hasami-occupied = There is a stone on { $square }. Stones capture by trapping, not by landing.
hasami-not-straight = A stone slides along one rank or file{ $jumps ->
    [yes] , and no series of jumps reaches that square.
   *[no] , never diagonally or round a corner.
}
hasami-no-jumps = The stone on { $square } is in the way, and these rules have no jumps.
hasami-jump-enemy-only = These rules let a stone jump an enemy only.
hasami-in-the-way = The stone on { $square } is in the way. A jump passes one adjacent stone and lands just beyond it, with no slide before or after.

## Rules strings and positions

hasami-bad-size = `size` cannot be { $typed }. It takes a number from 8 to 19.
hasami-option-needs-dai = `{ $name }` belongs to the `dai` preset, where five in a row wins.
hasami-position-fields = A Hasami position is a board and a side, with a space between them.
hasami-position-side = { $typed } cannot be the side to move. It is `b` or `w`.

## The rules

hasami-goal-dai = Line up five stones { $across ->
    [yes] { $diagonal ->
        [yes] across, upright or diagonally
       *[no] across or upright
    }
   *[no] { $diagonal ->
        [yes] upright or diagonally
       *[no] upright
    }
}, outside your own two home rows.
hasami-goal-capture = Leave your opponent one stone or none.
hasami-goal-japan = Capture five stones, or lead by three and keep that lead through your opponent's reply.

hasami-explain-goal = **Goal.** { $goal } { $dai ->
    [yes] You also win if your opponent has fewer than five stones, or no move.
   *[no] You also win if your opponent has no move.
}
hasami-explain-turn = **On your turn,** slide one stone up, down, left or right over any number of empty squares. Each player has { $stones } stones on a board of { $size } by { $size }. Black starts at the bottom and moves first.
hasami-explain-jump = **Or jump** one adjacent { $any ->
    [yes] stone of either colour
   *[no] enemy stone
} to the empty square just beyond. { $multi ->
    [yes] You may go on jumping, round corners too, and capture only where you end.
   *[no] One jump is the whole turn.
} The stone that you pass is not captured.
hasami-explain-capture = **Capture** by moving so that one enemy stone, or an unbroken line of them, lies between the stone that you moved and another of yours. A stone in a corner falls when you close both its sides. Moving in between two enemies is safe.
hasami-explain-edge = **At the edge,** you also capture a whole group by closing its last empty neighbour.
hasami-explain-advice = **Advice.** Keep stones side by side, and watch any stone of yours with an enemy on one side and an empty square on the other.{ $dai ->
    [yes] { " " }Block a line of three before it grows to four.
   *[no] { "" }
}

## Presets and options, in menus

hasami-choice-size = A board of { $size } by { $size }.
hasami-choice = { $part ->
    [dai] Two rows of stones that may jump. Five in a row wins.
    [capture] One row of stones. Capture all but one to win.
    [japan] One row of stones. Capture five, or hold a lead of three.
    [balanced] Dai with even chances: upright and diagonal fives win, but none across.
    [jump-any] A stone may jump one stone of either colour.
    [jump-enemy] A stone may jump only an enemy.
    [jump-none] No jumps.
    [multi-jump] Several jumps in one turn.
    [diagonal] A diagonal five wins too.
    [diagonal-no] A diagonal five does not win.
    [horizontal] A five across the board wins too.
   *[horizontal-no] A five across the board does not win.
}
hasami-choice-name = { $part ->
    [dai] Dai
    [capture] Capture
    [japan] Japanese
    [balanced] Balanced
    [jump-any] jumps
    [jump-enemy] enemy jumps only
    [jump-none] no jumps
    [multi-jump] multiple jumps
    [diagonal] diagonal fives
    [diagonal-no] no diagonal fives
    [horizontal] fives across
   *[horizontal-no] no fives across
}

## Hints

hasami-hint-takes-stones = It captures { $stones ->
    [one] a stone.
   *[other] { $stones } stones.
}
hasami-hint-threatens-win = It threatens to win with { $threat }.
hasami-hint-builds = It gives you { $stones } stones of a five that no enemy stone blocks.
hasami-hint-threatens-capture = It threatens to capture with { $threat }.
hasami-hint-blocks = It blocks a line where your opponent has three stones or more.
hasami-hint-threat-win = Your opponent threatens to win with { $threat }
hasami-hint-threat-decisive = Your opponent threatens { $threat }, with a win to follow that nothing could block
hasami-hint-threat-lead = Your opponent threatens to win by keeping a lead of three
hasami-hint-threat-capture = Your opponent threatens to capture with { $threat }
hasami-hint-allows = Your opponent can then capture with { $reply }, but the computer finds nothing better.

## Lessons

hasami-lesson-pincer = You are Black. Stones slide like rooks. **Trap the two white stones** between two of yours: pick a stone, then its target.
hasami-lesson-pincer-moral = That is the pincer. Only the stone that moves captures, so stepping in between two enemies is safe.
hasami-lesson-corner = A stone in a corner falls when you **close both its sides**. Take the one at the top left.
hasami-lesson-corner-moral = Corners are no refuge.
hasami-lesson-edge = **At the edge,** a whole group falls when you close its last empty neighbour. Take the two on the left.
hasami-lesson-edge-moral = Leave your own stones at the edge room to move.
hasami-lesson-jump = A stone may also jump over one { $any ->
    [yes] neighbour of either colour
   *[no] enemy next to it, but never a friend
}. **Jump from d3** over the white stone.
hasami-lesson-jump-moral = A jump does not capture the stone that it passes, but it gets your stones out.
hasami-lesson-blocked = These rules have **no jumps**, so any stone in the way stops a slide. Capture d5 with the stone that has a clear path.
hasami-lesson-blocked-moral = Your back row cannot get out until the front row has moved.
hasami-lesson-series = **Multiple jumps:** a stone may go on jumping, round corners too. Pick c3, and go over both white stones to e5.
hasami-lesson-series-moral = You pick only where it ends, and it captures only there.
hasami-lesson-size = This board is **{ $size } by { $size }**, and a stone can slide all the way across it. Capture with the one on a4.
hasami-lesson-size-moral = Watch the far stones too. Each player starts with { $stones }.
hasami-lesson-five = **Five in a row** wins, outside your own two home rows. Close the gap.
hasami-lesson-five-moral = { $goal } Block your opponent's lines while they have only three.
hasami-lesson-upright = **Five in a row** wins, but here not across the board. Close the gap in the upright line.
hasami-lesson-diagonal = Here a **diagonal five** wins too. Close the gap.
hasami-lesson-last = Here you win by **leaving your opponent one stone** or none. White has two. Win the game.
hasami-lesson-last-moral = One stone cannot make a pincer. Only captures count, so keep your stones side by side.
hasami-lesson-fifth = Here the first to **capture five stones** wins. You have four. Win the game.
hasami-lesson-fifth-moral = Every stone counts, so do not trade when your opponent has four.
hasami-lesson-lead = A **lead of three** wins too, if it lasts through one reply. You are three behind. Capture now, or lose.
hasami-lesson-lead-moral = The lead is down to two, so the game goes on.
