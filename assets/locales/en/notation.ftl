### What every game shares: steps, rules strings, positions, records and draws.

side-red = Red
side-black = Black
side-white = White
survey-side = { $side }: { $pieces }.

## Steps

step-unreadable = { $typed } is not a step. Write a move as `c2-c3` and a flip as `c2`.
step-names-outcome = Nobody chooses what a face-down piece turns out to be. Leave out the `=` and what follows it.
step-outcome-missing = A record must say which piece this revealed, as in `{ $step }=K`.
step-reveals-nothing = This step turns no piece over, so it takes no `=`.
step-off-board = There is no square { $square }: the board runs from a1 to { $last }.
step-empty-square = There is no piece on { $square }.
step-not-yours = The piece on { $square } is your opponent's. You play { $side }.
step-goes-nowhere = A move must end on another square than it starts on.
step-nothing-to-stop = There is no chain of captures to stop, and a turn cannot be passed.
step-after-the-end = The game is already over.
step-endless-chase = That would chase a piece into the same position a third time. Play something else.

## Endings

verdict-no-step = { $loser } has no legal step
verdict-quiet = { $steps } steps passed without progress
verdict-repetition = the same position came up three times

explain-draws = **Draws.** You may always agree to a draw. { $quiet } { $repetition }
explain-quiet = The game is also drawn after { $steps } steps in a row that capture and reveal nothing.
explain-quiet-off = There is no limit on steps without a capture.
explain-repetition-agree = Repeating a position ends nothing.
explain-repetition-draw = The same position three times is a draw.
explain-repetition-no-chase = You may not chase a piece into the same position a third time.

## Rules strings

rules-unknown-game = There is no game called { $typed }.{ $guess }
rules-unknown-name = This game has no preset or option { $typed }.{ $guess } Presets: { $presets }. Options: { $options }.
rules-did-you-mean = { " " }Did you mean `{ $nearest }`?
rules-too-long = A rules string is at most { $limit } characters long.
rules-two-presets = `{ $first }` and `{ $second }` are both presets. Choose one.
rules-option-twice = `{ $name }` is set twice, to different values.
rules-bad-value = `{ $name }` cannot be { $typed }. It takes one of: { $valid }.
rules-bad-quiet = `quiet` cannot be { $typed }. It takes a number from 10 to 1000, or `off`.

## Positions

position-too-long = A position is at most { $limit } characters long.
position-rank-count = These rules need { $wanted } ranks, and the position has { $found }.
position-rank-width = Rank { $rank } of the position does not add up to { $wanted } squares.
position-unknown-letter = { $typed } is not a piece of this game.
position-too-many = The position has more of `{ $letter }` than the { $most } in the set.

## Records

record-no-game = The record needs a Game tag: { $others } or { $last }.
record-bad-tag = { $typed } is not a tag. Write it as [Name "value"].
record-bad-step = { $step }: { $reason }
record-not-utf8 = Some of the text cannot be decoded. Save the file as UTF-8.
record-open-comment = The comment that opens here is never closed with { "}" }.
record-open-side-line = The side line that opens here is never closed with ).
record-stray-bracket = This line has a ) that closes no side line.
record-too-long = A tag or a word holds at most { $limit } KB.
record-too-many-steps = A record holds at most { $limit } steps.
record-too-many-tags = A record holds at most { $limit } tags.

## Deals

deal-bad-salt = The Salt tag must be 32 hex digits.
deal-bad-layout = The Layout tag must hold each of the 32 pieces once.
deal-half-revealed = The Salt and Layout tags belong together, and one is missing.
deal-broken-commitment = The Salt and Layout tags do not match the Commitment.
deal-other-piece = The Layout tag dealt `{ $letter }` to { $square }.

## Uploaded files

upload-choose = Your file has { $count } games that I can replay. Choose one.
upload-game = Game { $number }
upload-game-about = { $game } · { $steps } { $steps ->
    [one] step
   *[other] steps
} · { $rules }
upload-page = Games { $first }–{ $last }
upload-bad-game = Game { $number } goes wrong on line { $line }. { $reason }
upload-more-bad-games = Other games that go wrong: { $count }.
upload-too-many-games = A file holds at most { $limit } games.
menu-upload-game = Choose a game
menu-upload-page = Jump to a page
