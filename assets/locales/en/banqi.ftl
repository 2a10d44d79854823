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
# One piece: by its name, or by the character on it.
banqi-named = { $glyph ->
   *[any] { $name }
}
banqi-badged = { $name } ({ $rank })
banqi-piece = { $side } { $piece }
banqi-piece-on = { $piece } { $square }
banqi-survey-face-down = Face-down: { $squares }.

## Steps

banqi-label-flip = Flip { $square }
banqi-label-stop = Stop
banqi-label-move = { $mover } { $step }
banqi-label-capture = { $mover } { $step } takes { $victim }
banqi-label-blind = { $mover } { $step } attacks blind

banqi-told-flip = { $found } flipped on { $step }
banqi-told-capture = { $mover } { $step } took { $victim }
banqi-told-miss = { $mover } attacked { $step }, found { $found } and stayed put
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
banqi-chain-goes-on = In a chain, the piece on { $square } must capture again, or you stop.
banqi-not-in-pool = No `{ $letter }` is left among the face-down pieces.

## Positions and deals

banqi-position-fields = A Banqi position is a board, a side and a pool, with spaces between them.
banqi-position-side = { $typed } cannot be the side to move. It is `r`, `b`, or `-` before the first flip.
banqi-position-pool = The pool lists { $listed } pieces, but { $hidden } are face-down on the board.
banqi-position-no-chains = The position has a chain square, but the rules have no `chain`.
banqi-position-chain = The chain square { $typed } holds no piece of the side to move.

deal-bad-salt = The Salt tag must be 32 hex digits.
deal-bad-layout = The Layout tag must hold each of the 32 pieces once.
deal-half-revealed = The Salt and Layout tags belong together, and one is missing.
deal-broken-commitment = The Salt and Layout tags do not match the Commitment.
deal-other-piece = The Layout tag dealt `{ $letter }` to { $square }.

## The rules

banqi-explain-goal = **Goal.** Capture every enemy piece, or leave your opponent no step. All 32 pieces start face-down, and the first player takes the colour of the first piece flipped.
banqi-explain-turn = **On your turn,** do one thing:
    - **flip** any face-down piece;
    - **move** a piece of yours one square up, down, left or right;
    - **capture** by moving onto a face-up enemy with an equal or lower number.
banqi-explain-ranks = **Ranks.** { $ladder }. One twist: a Soldier captures the General, and the General cannot capture a Soldier.
banqi-explain-cannon = **The Cannon** has no number. It moves one square, but captures any rank by jumping exactly one piece in a straight line, however far. Every piece but the Soldier can capture it.
banqi-explain-blind = **Blind.** { $all ->
    [yes] Any piece
   *[no] A Cannon
} may attack a face-down piece. If it is an enemy that you may capture, you do. If not, it stays face-up and your turn ends.
banqi-explain-chain = **Chain.** After a capture, the same piece may capture again, as often as it can, or stop.
banqi-explain-rush = **Rush.** A Chariot also captures any rank from two or more squares away along a clear line.
banqi-explain-diagonal-horse = **Diagonal horse.** A Horse also captures any rank one square away diagonally.
banqi-explain-board = **The tray** under the board counts what is still face-down and what has been captured.
banqi-explain-advice = **Advice.** With five Soldiers about, your { $second } is stronger than your General. Take the enemy's Soldiers and your General is free to roam.{ $taiwanese ->
    [yes] { " " }Moving first is a slight disadvantage.
   *[no] { "" }
}
