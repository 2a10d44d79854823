### The reasons that the computer gives for a hint.

hint-wins = It wins the game.
hint-forces-win = It forces a win, whatever your opponent does.
hint-only-step = It is your only legal step.
hint-best-chances = It keeps the best chances that the computer can find: about { $percent }%.
