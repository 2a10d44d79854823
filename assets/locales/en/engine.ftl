### The reasons that the computer gives for a hint.

hint-wins = It wins the game.
hint-forces-win = It forces a win, whatever your opponent does.
hint-only-step = It is your only legal step.
hint-best-chances = It keeps the best chances that the computer can find: about { $percent }%.

## Banqi. Pieces come with their squares, as in "Horse c2".

hint-first-flip = Nothing is known yet, and the first flip decides your colour.
hint-takes-piece = It takes { $victim }{ $safe ->
    [yes] , and no face-up piece can take back.
   *[no] . It can be taken back, but the computer finds nothing better.
}
hint-escapes = { $piece } is attacked by { $attacker }, and this step gets it away.
hint-attacks = It attacks { $victim }.
hint-closes-in = It brings { $piece } closer to { $victim }, which it can capture.
hint-keeps-away = It takes { $piece } further from { $attacker }, which can capture it.
hint-flip-attacks = { $good } of the { $all } face-down pieces would be yours and attack a piece from there.
hint-flip-prey = { $good } of the { $all } face-down pieces would be an enemy that you attack there.
hint-flip-safe = Whatever turns up there, it cannot capture a piece of yours at once.
hint-flip-risk = Of the { $all } face-down pieces, { $bad } would attack a piece of yours from there. The computer finds the risk worth taking.
hint-blind = { $good } of the { $all } face-down pieces would be captured by this attack.
hint-stop = The computer finds no further attack worth making.

## Hasami Shogi

hint-parries = Your opponent threatens to win with { $threat }, and this stops it.
hint-takes-stones = It captures { $stones ->
    [one] a stone.
   *[other] { $stones } stones.
}
hint-threatens-win = It threatens to win with { $threat }.
hint-guards = Your opponent threatens to capture with { $threat }, and this leaves no capture.
hint-builds = It gives you { $stones } stones of a five that no enemy stone blocks.
hint-threatens-capture = It threatens to capture with { $threat }.
hint-blocks = It blocks a line where your opponent has three stones or more.
