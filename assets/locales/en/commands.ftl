### What Discord's command picker shows. Each is at most 100 characters.
### A command's key is its path; an option's is that plus its name, or `command-option-` plus its name.

command-play = Open a table that anyone may join
command-join = Sit down at an open table
command-challenge = Invite one member to a game
command-challenge-opponent = Who to challenge
command-move = Type a step instead of tapping it
command-move-move = Such as c2-c3, or c2 to flip
command-board = Post the board again at the foot of the channel
command-resign = Give up a game
command-draw = Offer a draw, or accept one
command-games = Your games, and whose turn it is
command-variant = Choose this channel's rules
command-variant-set = Choose the rules for new games in this channel
command-variant-set-rules = A preset and options, such as taiwanese,chain or dai,size=10
command-variant-reset = Go back to the default rules here
command-rules = How to play, under this channel's rules
command-leaderboard = This server's ranking
command-leaderboard-rules = Count only games of this preset
command-leaderboard-period = Count only this day, week, month or year (UTC)
command-profile = Ratings, results and recent games
command-profile-member = Whose profile (default: yours)
command-export = Download the record of a game
command-export-table = The game's number (default: your latest here)
command-help = How to start

command-option-game = Banqi (Chinese dark chess) or Hasami Shogi
command-option-rules = A preset and options (default: this channel's rules)
command-option-rated = Whether it counts for the leaderboard (default: yes)
command-option-table = The game's number, if more than one fits
