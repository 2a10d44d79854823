### What Discord's command picker shows. Each is at most 100 characters.
### A command's key is its path; an option's is that plus its name, or `command-option-` plus its name.
### The other languages add `.name`, and `.choice-` plus the English name of each choice.
### `command-menu-` is the name of a command in a member's context menu.

command-play = Open a table that anyone may join, or play the computer
command-play-private = Against the computer: a game that you alone see
command-join = Sit down at an open table, here or elsewhere in the server
command-lobby = Open tables and running games, to join or watch
command-challenge = Invite one member to a game
command-challenge-opponent = Who to challenge
command-menu-challenge = Challenge
command-move = Type a step instead of tapping it
command-move-move = Such as c2-c3, or c2 to flip
command-board = Post your board again at the foot of the channel, or watch a game
command-board-private = Show it only to you, in your own look and from your own side
command-board-pad = Open a private pad, to tap the pieces themselves
command-resign = Give up a game
command-draw = Offer a draw, or accept one
command-takeback = Ask to take back your last step, or allow it
command-games = Your games, offers to answer and new results
command-variant = Choose this channel's rules
command-variant-set = Choose the rules for new games in this channel
command-variant-set-rules = Such as taiwanese,chain or dai,size=10; leave it out to choose from menus
command-variant-reset = Go back to the default rules here
command-rules = How to play, under this channel's rules
command-leaderboard = This server's ranking
command-leaderboard-rules = Count only games of this preset
command-leaderboard-period = Count only this day, week, month or year (UTC)
command-leaderboard-season = An earlier season
command-profile = Ratings, results and recent games
command-profile-member = Whose profile (default: yours)
command-export = Download the record of a game
command-export-table = The game's number (default: your latest here)
command-help = How to start, with a tutorial
command-hint = Ask the computer for a good step, in an unrated game
command-review = The turning points of a finished game
command-review-table = The game's number (default: your latest)
command-replay = Watch a game again, or step through it
command-replay-table = The game's number (default: your latest)
command-replay-record = A .pgn file to replay instead
command-puzzle = Today's puzzle, and then as many more as you like
command-puzzle-game = Which game (default: Banqi)

command-preferences = Your notices, and how boards look when only you see them
command-preferences-notices = Whether to be told of your turn, an offer or a result while you are away
command-preferences-pad = Whether the pad opens at the start of each game that has one
command-channel = This channel's clock, threads and look
command-channel-clock = The default clock, such as 5+3, 3d or none
command-channel-threads = Whether each game gets a thread of its own
command-channel-reset = Forget the clock, look and threads that were chosen, and follow the defaults
command-setup = This server's language, rules, daily puzzle and more
command-setup-zone = A time zone that the menu lacks, such as Asia/Taipei

command-tournament = Arenas, leagues, and Swiss and round-robin tournaments
command-tournament-create = Open a tournament in this channel
command-tournament-create-format = Swiss (the default), round robin, an arena of some minutes, or a league of some days
command-tournament-create-rounds = For a Swiss (default: enough to find one winner)
command-tournament-create-clock = Such as 5+3 or 1d (default: this channel's, or else one that suits the format)
command-tournament-create-name = What to call it, such as Friday Night
command-tournament-create-starts = Such as 20:00, friday 8pm or in 30m, in the server's time zone (default: when you start it)
command-tournament-create-minutes = How long an arena lasts (default: 60)
command-tournament-create-days = How long a league lasts (default: 30)
command-tournament-join = Enter this channel's tournament
command-tournament-leave = Withdraw from this channel's tournament, or pause in its arena
command-tournament-start = Start it now
command-tournament-standings = How this channel's tournament stands
command-tournament-cancel = Call this channel's tournament off

command-admin = Moderate games and rankings in this server
command-admin-abort = End a running game with no result
command-admin-abort-table = The game's number
command-admin-void = Take a result away, and work the ratings out again
command-admin-void-table = The game's number
command-admin-exclude = Keep a member off the leaderboards
command-admin-exclude-member = Who
command-admin-exclude-excluded = False puts them back
command-admin-season = Start a new season with fresh ratings; the old one is kept
command-admin-channels = Keep the bot to some channels
command-admin-channels-add = A channel to allow
command-admin-channels-remove = A channel to allow no longer
command-admin-channels-everywhere = True lifts the limit
command-admin-language = Choose the language of public messages
command-admin-language-language = The server's language

command-privacy = Your data
command-privacy-export = Download everything that is kept about you
command-privacy-delete = Delete everything that is kept about you

command-option-game = Banqi (Chinese dark chess) or Hasami Shogi
command-option-rules = A preset and options (default: this channel's rules)
command-option-rated = Whether it counts for the leaderboard (default: yes)
command-option-table = The game's number, if more than one fits
command-option-clock = Such as 5+3, 3d or none (default: this channel's clock)
command-option-level = Play the computer, from 1 (gentle) to 8 (its best)
command-option-theme = The board's colours
command-option-pieces = What Banqi pieces show
command-option-text = Whether to list the pieces in words too, for screen readers
command-option-badges = Whether pieces carry badges with their ranks
command-option-server = For every channel that has not chosen its own
