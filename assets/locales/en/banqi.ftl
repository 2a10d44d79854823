### Banqi.

banqi-name = Banqi
banqi-pitch = Chinese dark chess. Flip face-down pieces, then hunt the weaker ones.

banqi-kind = { $kind ->
    [general] General
    [advisor] Advisor
    [elephant] Elephant
    [chariot] Chariot
    [horse] Horse
    [cannon] Cannon
   *[soldier] Soldier
}
# Chinese and Japanese name a piece by `$glyph`, the character on it, which differs by colour.
banqi-named = { $name }
banqi-badged = { $name } ({ $rank })
banqi-piece = { $side } { $piece }
banqi-piece-on = { $piece } { $square }
# On the pad, where it has no emojis. `$rank` is an arrow for a cannon that jumps.
banqi-pad-label = { $disc }{ $rank }
banqi-survey-face-down = Face-down: { $squares }.
banqi-tray = { $captured ->
    [yes] Captured
   *[no] Still face-down
}, { $side }: { $pieces }.
banqi-tray-count = { $piece } ×{ $count }

## Steps

banqi-label-flip = Flip { $square }
banqi-label-stop = Stop
banqi-label-move = { $mover } { $step }
banqi-label-capture = { $mover } { $step } takes { $victim }
banqi-label-blind = { $mover } { $step } attacks blind

banqi-told-flip = { $found } flipped on { $step }
banqi-told-capture = { $mover } { $step } took { $victim }
banqi-told-chain = { $mover } took { $count } pieces in a chain, from { $from } to { $to }
banqi-told-miss = { $mover } attacked { $step }, found { $found } and stayed put
banqi-told-fatal = { $mover } attacked { $step }, found { $found } and was lost
banqi-told-stop = stopped

banqi-guide-first-flip = Flip any piece. Its colour becomes yours.
banqi-guide-opening = Flip a piece, or move one of yours a square. It captures an equal or lower number.
banqi-guide-chain = Capture again from { $square }, or stop.
banqi-verdict-no-pieces = { $loser } has no pieces left

## Refusals

banqi-flip-first = Nobody has a colour yet. Flip a piece first.
banqi-already-face-up = The piece on { $square } is already face-up. To move it, name its target too.
banqi-face-down-mover = The piece on { $square } is face-down. It must be flipped before it can move.
banqi-face-down-target = { $cannons ->
    [yes] Only a cannon may attack a face-down piece.
   *[no] A face-down piece cannot be captured. It must be flipped first.
}
banqi-own-piece = The piece on { $square } is your own.
banqi-one-square = { $kind ->
    [advisor] An
    [elephant] An
   *[other] A
} { $kind } moves one square up, down, left or right.
banqi-outranked = { $attacker ->
    [advisor] An
    [elephant] An
   *[other] A
} { $attacker } cannot capture { $target ->
    [advisor] an
    [elephant] an
   *[other] a
} { $target }.
banqi-cannon-needs-screen = A cannon needs exactly one piece to jump, along a rank or file.
banqi-cannon-jumps-to-capture = A cannon moves one square, and jumps only to capture.
banqi-rush-blocked = A chariot rushes only along a clear rank or file.
banqi-slides-straight = A { $kind } moves along a clear rank or file.
banqi-slides-but-captures-beside = A cannon slides only to an empty square. It captures on the next square.
banqi-horse-one-square = A horse moves one square, straight or diagonally.
banqi-chain-goes-on = In a chain, the piece on { $square } must capture again, or you stop.
banqi-not-in-pool = No `{ $letter }` is left among the face-down pieces.

## Positions and deals

banqi-position-fields = A Banqi position is a board, a side and a pool, with spaces between them.
banqi-position-side = { $typed } cannot be the side to move. It is `r`, `b`, or `-` before the first flip.
banqi-position-pool = The pool lists { $listed } pieces, but { $hidden } are face-down on the board.
banqi-position-no-chains = The position has a chain square, but the rules have no `chain`.
banqi-position-chain = The chain square { $typed } holds no piece of the side to move.

## The rules

banqi-explain-goal = **Goal.** Capture every enemy piece, or leave your opponent no step. All 32 pieces start face-down, and the first player takes the colour of the first piece flipped.
banqi-explain-turn = **On your turn,** do one thing:
    - **flip** any face-down piece;
    - **move** a piece of yours one square up, down, left or right;
    - **capture** by moving onto a face-up enemy with an equal or lower number.
banqi-explain-ranks = **Ranks.** { $ladder }. One twist: a Soldier captures the General, and the General cannot capture a Soldier.
banqi-explain-cannon = **The Cannon** has no number. It { $fast ->
    [yes] slides,
   *[no] moves one square,
} but captures any rank by jumping exactly one piece in a straight line, however far. Every piece but the Soldier can capture it.
banqi-explain-blind = **Blind.** { $all ->
    [yes] Any piece
   *[no] A Cannon
} may attack a face-down piece. If it is an enemy that you may capture, you do. If not, it stays face-up and your turn ends.
banqi-explain-fatal = **Fatal.** If a blind attack finds an enemy that it may not capture, your attacker is lost. Finding a friend costs nothing.
banqi-explain-chain = **Chain.** After a capture, the same piece may capture again, as often as it can, or stop.
banqi-explain-rush = **Rush.** A Chariot also captures any rank from two or more squares away along a clear line.
banqi-explain-slide = **Slide.** A Chariot also moves over any number of empty squares in a straight line.
banqi-explain-diagonal-horse = **Diagonal horse.** A Horse also captures any rank one square away diagonally.
banqi-explain-diagonal-move = **Diagonal move.** A Horse also moves one square diagonally.
banqi-explain-fast-cannon = **Fast cannon.** A Cannon also moves over any number of empty squares in a straight line. It captures as usual.
banqi-explain-board = **The tray** under the board counts what is still face-down and what has been captured.
banqi-explain-advice = **Advice.** With five Soldiers about, your { $second } is stronger than your General. Take the enemy's Soldiers and your General is free to roam.{ $taiwanese ->
    [yes] { " " }Moving first is a slight disadvantage.
   *[no] { "" }
}

## Presets and options, in menus

banqi-choice = { $part ->
    [classic] Hong Kong ranks. The cannon captures like any other piece.
    [taiwanese] Taiwanese ranks. The cannon jumps a piece to capture.
    [blind] Any piece may attack a face-down one.
    [blind-cannon] Only cannons may attack a face-down piece.
    [chain] After a capture, the same piece may capture again.
    [rush] A chariot captures any rank from afar along a clear line.
    [blind-fatal] Any piece may attack a face-down one, but is lost to a stronger enemy.
    [rush-slide] A chariot moves and captures from afar along a clear line.
    [diagonal-horse-move] A horse moves and captures one square diagonally.
    [fast-cannon] A cannon moves any distance along a clear line.
   *[diagonal-horse] A horse captures any rank one square away diagonally.
}
banqi-choice-name = { $part ->
    [classic] Classic
    [taiwanese] Taiwanese
    [blind] blind
    [blind-cannon] blind cannons
    [chain] chain
    [rush] rush
    [blind-fatal] fatal blind
    [rush-slide] sliding rush
    [diagonal-horse-move] diagonal horse moves
    [fast-cannon] fast cannon
   *[diagonal-horse] diagonal horse
}

## Hints. Pieces come with their squares, as in "Horse c2".

banqi-hint-first-flip = Nothing is known yet, and the first flip decides your colour.
banqi-hint-threat = { $attacker } threatens to take { $piece }
banqi-hint-takes-piece = It takes { $victim }{ $safe ->
    [yes] , and no face-up piece can take back.
   *[no] .
}
banqi-hint-exposes = { $attacker } can then take { $piece }, but the computer finds nothing better.
banqi-hint-chain = The chain can go on from there.
banqi-hint-attacks = It attacks { $victim }.
banqi-hint-closes-in = It brings { $piece } closer to { $victim }, which it can capture.
banqi-hint-keeps-away = It takes { $piece } further from { $attacker }, which can capture it.
banqi-hint-flip-attacks = { $good } of the { $all } face-down pieces would be yours and attack a piece from there.
banqi-hint-flip-prey = { $good } of the { $all } face-down pieces would be an enemy that you attack there.
banqi-hint-flip-safe = Whatever turns up there, it cannot capture a piece of yours at once.
banqi-hint-flip-risk = Of the { $all } face-down pieces, { $bad } would let your opponent capture at once. The computer finds the risk worth taking.
banqi-hint-blind = { $good } of the { $all } face-down pieces would be captured by this attack.
banqi-hint-fatal = Of the { $all } face-down pieces, this attack captures { $good }, and loses your piece to { $bad }.
banqi-hint-stop = The computer finds no further attack worth making.
banqi-odds = **{ $square }**: of the { $all } face-down pieces, { $wins } and { $losses }.
banqi-odds-share = { $count ->
    [0] none
   *[other] { $count }
} would { $wins ->
    [yes] win
   *[no] lose
} { $what }
banqi-odds-piece = the { $piece }
banqi-odds-any = { $kinds ->
    [0] anything
   *[other] a piece ({ $pieces })
}

## Lessons

banqi-lesson-flip = Every piece starts face-down. **Flip one** by tapping its name below.
banqi-lesson-flip-moral = It is red, so you play Red. On each turn you flip a piece, or move one of yours a square up, down, left or right.
banqi-lesson-rank = You are Red. A piece captures an enemy next to it with an **equal or lower number**. Capture with your { $chariot }.
banqi-lesson-rank-moral = Your { $chariot } took the { $horse }. It could never take the { $general }. Capture every enemy piece to win.
    The ranks here: { $ladder }.
banqi-lesson-soldier = One twist: the lowest piece, the { $soldier }, captures the highest, the { $general }. **Take the General.**
banqi-lesson-soldier-moral = And a General can never capture a Soldier, so yours are worth keeping.
banqi-lesson-cannon = Under Taiwanese rules the Cannon has no number. It captures anything by **jumping exactly one piece** in a straight line. Fire it.
banqi-lesson-cannon-moral = Any piece will do to jump, even a face-down one. It cannot capture its neighbour, and every piece but the Soldier can capture it.
banqi-lesson-plain-cannon = Under Classic rules the { $cannon } does not jump. It **captures a neighbour by its number**, like any other piece. Capture with it.
banqi-lesson-plain-cannon-moral = It took the { $elephant }. The { $horse } outranks it, so watch out.
banqi-lesson-blind = **Blind:** any piece may attack a face-down one. Pick your Chariot, and attack d2.
banqi-lesson-blind-moral = It was an enemy that you may capture, so you did. { $fatal ->
    [yes] A friend would only have been turned face-up.
   *[no] Any other piece would only have been turned face-up, and ended your turn.
}
banqi-lesson-blind-cannon = **Blind cannons:** a Cannon, and no other piece, may attack a face-down one. Pick yours, and attack e2.
banqi-lesson-fatal = **Fatal:** a blind attack can cost you the attacker. See how: attack d2 with your Horse.
banqi-lesson-fatal-moral = It found a stronger enemy, and was lost. Before you attack, count what is still face-down in the tray.
banqi-lesson-chain = **Chain:** your Chariot has just captured, so it may capture again in the same turn. Go on.
banqi-lesson-chain-moral = A chain goes on as long as it can, or until you tap Stop. Do not leave your weak pieces side by side.
banqi-lesson-rush = **Rush:** from two or more squares away along a clear line, a Chariot captures any rank. Take the General.
banqi-lesson-rush-moral = On the next square, ranks still count. So keep off an enemy Chariot's open lines.
banqi-lesson-horse = **Diagonal horse:** a Horse also captures any rank one square away diagonally. Take the General.
banqi-lesson-horse-moral = Straight ahead, ranks still count. Beside a Horse, a strong piece is safer than at its corner.
banqi-lesson-horse-move = **Diagonal move:** a Horse also moves one square diagonally. Move yours to d3.
banqi-lesson-horse-move-moral = Square by square that takes two steps, so a Horse is hard to escape.
banqi-lesson-slide = **Sliding:** here a { $piece } moves over any number of empty squares in a straight line. Slide yours to f2.
banqi-lesson-slide-moral = It stops before the first piece in its way, so it is strongest on an open board.
banqi-lesson-no-chase = **No endless chase:** your Chariot has chased this Soldier round twice, and may not bring the same position about again. Attack from b3.
banqi-lesson-no-chase-moral = It is the attacker who must vary. To catch a piece, bring up a second one.
