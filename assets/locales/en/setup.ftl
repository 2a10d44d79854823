### A server's own settings.

rules-of-server = This channel follows the server's rules
variant-changed-server = New games of **{ $game }** use **{ $rules }** in every channel that has no rules of its own.
settings-reach = -# For every channel that has not chosen its own.

## The card. A line that is also a menu's prompt holds no mention.

setup-title = ### This server
setup-language = Language: **{ $language }**
setup-zone = Time zone: **{ $zone }** (now { $time })
setup-threads = A thread for each game: **{ $state }**
setup-switch = { $on ->
    [yes] on
   *[no] off
}
setup-rules = { $game } rules: **{ $rules }**
setup-clock = Clock: **{ $clock }**
setup-daily = Daily puzzle: **{ $game }** at **{ $time }** in { $channel }
setup-daily-off = Daily puzzle: **off**
setup-daily-channel = Choose the channel of the daily puzzle
setup-daily-hour = Posted at { $time }
setup-daily-game = Game: { $game }
setup-role = Open tables ping: { $role }
setup-role-off = Open tables ping: **nobody**
setup-role-prompt = Choose the role that open tables ping
setup-role-silent = ⚠️ That role cannot be mentioned, so nobody is notified. In its settings, allow anyone to mention it.
rules-fairer = -# ⚖️ In { $game } ({ $rules }) the first player wins most games. The **{ $fairer }** rules are even.
setup-suggestion = 💡 Most Chinese-speaking players know { $game } by the **{ $rules }** rules.
setup-note = -# { $tab ->
    [games] A channel's own rules and clock come first. `/variant set server:True` has more options.
    [daily] Once a day, with yesterday's solvers. It pings nobody.
    [pings] At most once in ten minutes.
   *[general] Changes apply at once. `/setup zone:` takes any other time zone.
}
button-tab = { $tab ->
    [games] Rules and clock
    [daily] Daily puzzle
    [pings] Pings
   *[general] General
}
button-post-panel = Post a panel to pin
button-use-rules = Use { $rules } rules
button-daily-off = Stop the daily post
button-role-off = Ping nobody
setup-closed = This card is no longer yours to use. Run `/setup` again.
setup-zone-unknown = { $typed } is not a time zone. Type a large city near you, such as `Taipei`, and pick from the suggestions.
setup-role-everyone = I never ping everyone. Choose a role that players can opt into.
setup-cannot-post = I lack a permission in { $channel }: **{ $names }**. Grant it, or choose another channel.
