### The reasons that the computer gives for a hint.

hint-wins = It wins the game.
hint-forces-win = It forces a win, whatever your opponent does.
hint-only-step = It is your only legal step.
hint-best-chances = It keeps the best chances that the computer can find: about { $percent }%.
hint-then = { $first } { $next }
hint-threat = { $threat }{ $defence ->
    [stops] , and this stops it.
    [fails] , and this does not stop it.
   *[unclear] .
}
hint-lost = Against best play the game is lost. This holds out as long as any step.
hint-nearly-lost = The game is as good as lost, but this keeps what chances there are.
