### Settings, moderation and privacy.

variant-changed = New games of **{ $game }** here use **{ $rules }**. Running games keep their rules.
variant-picker = Rules for new games of **{ $game }** here: **{ $rules }**
    Change them with the menus, then tap **Save**.
variant-picker-closed = These menus are no longer yours to use. Run `/variant set` again.
menu-preset = Preset: { $preset }
menu-option = Switch an option on or off
button-save = Save

# A line in a menu, of at most 100 characters.
choice-draws = { $part ->
    [repetition-draw] The same position three times is a draw.
    [repetition-no-chase] No chasing a piece into the same position a third time.
    [quiet-off] No limit on steps without a capture.
   *[quiet] A draw after this many steps in a row without progress.
}
choice-name-quiet = { $steps ->
    [off] no quiet limit
   *[other] draw after { $steps } quiet steps
}
choice-name-repetition = { $rule ->
    [draw] repetition draws
   *[no-chase] no chasing
}

settings-channel = ### { $server ->
        [yes] This server
       *[no] This channel
    }
    Clock: **{ $clock }**
    A thread for each game: **{ $threads ->
        [yes] on
       *[no] off
    }**
settings-member = ### Your preferences
    Notices: **{ $notices ->
        [yes] on
       *[no] off
    }**
settings-pad = Pad at the start of a game: **{ $pad ->
    [yes] on
   *[no] off
}**
settings-look = Theme: **{ $theme ->
        [dark] dark
        [contrast] high contrast
       *[light] light
    }**
    Pieces: **{ $pieces ->
        [pictograms] pictograms
        [letters] letters
       *[characters] characters
    }**
    Text mode: **{ $text ->
        [yes] on
       *[no] off
    }**
    Rank badges: **{ $badges ->
        [yes] on
       *[no] off
    }**
settings-member-where = -# Change them with this command's options. **My view**, under **More**, shows any board your way.
settings-sample = A Banqi board in this look.
channel-has-no-threads = This kind of channel cannot have threads, so games stay in it. Only text and announcement channels can.
channel-is-thread = This is a thread already. Turn threads on in its channel.
channel-not-allowed = In this server I play only in { $channels }.
channel-of-tournament-deleted = -# Its channel was deleted. Fetch your game with `/games` and `/board`. Its organiser or a moderator moves it to a channel by using `/tournament standings` there.
channel-has-tournament = -# Its channel was deleted, so it goes on here. Fetch a running game with `/games` and `/board`.

## Moderation

admin-aborted = A moderator aborted table { $table }. It has no result.
admin-voided = A moderator voided the result of table { $table }. The ratings are as if it had never been played.
admin-already-over = The game at table { $table } is over. `/admin void` takes its result away.
admin-no-result = Table { $table } has no result to void.{ $over ->
    [yes] { "" }
   *[no] { " " }`/admin abort` ends it.
}
admin-excluded = { $excluded ->
    [yes] { $member } is off this server's leaderboards, and may still play.
   *[no] { $member } is back on this server's leaderboards.
}
admin-channels = I keep to { $channels } and their threads. Games that are running elsewhere can be finished.
admin-everywhere = I play in every channel.
admin-language = Public messages in this server are now in English.

## Privacy

privacy-exported = Everything that I keep about you, in every server.
privacy-too-large = Your data is too large to attach. Please ask whoever runs this bot for it.
privacy-ask = Delete your data in **every server**? You resign your running games, and your ratings, history and preferences are gone for good. Your opponents keep their games, against an anonymous player.
privacy-deleted = Your data is deleted. Messages that are already in channels stay there.
privacy-kept = Nothing was deleted.
button-confirm-delete = Yes, delete my data
button-keep-data = Keep my data
