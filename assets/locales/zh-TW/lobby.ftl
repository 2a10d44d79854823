welcome = 👋 大家好！在這裡可以下{ $games }。點下面的按鈕就能開局，或用 `/help` 一分鐘學會。
    -# 管理員：`/setup` 可以設定語言、規則、每日一題，還能貼出供釘選的面板。
panel-title = ### 來下棋
panel-help = -# 還不會下？用 `/help` 一分鐘就學會。
help-direct = { "" }
    第一次玩？點「**學**」開頭的按鈕，一分鐘就會。在私訊裡可以和電腦對弈、解題，也能用 `/review` 覆盤。想和別人下，請到伺服器找我。
button-find = 找對手
button-daily-puzzle = 每日一題
button-my-games = 我的對局
button-leaderboard = 排行榜

start-title = ### { $title }
start-challenge = 挑戰 { $member }
start-speeds = ⚡ **快棋**：{ $quick }
    🐢 **慢棋**：{ $slow }
start-own-clock = ⏱️ { $clock }
start-find = 計入積分。有人在等就直接入座，沒有就幫你開一桌。
start-rated = 計入積分。
start-computer = 不計積分，可以看提示。{ $private ->
    [yes] 只有你看得到。
   *[no] { "" }
}
start-level = { $level ->
    [0] 等級：贏了就自動升級
    [1] 等級 1（最簡單）
    [8] 等級 8（最強）
   *[other] 等級 { $level }
}
button-quick = ⚡ { $game }快棋
button-slow = 🐢 { $game }慢棋
button-privacy = { $private ->
    [yes] 改在頻道裡下
   *[no] 改成私下練習
}
private-needs-level = 只有和電腦對弈才能不公開。請加上 `level`。
games-line-private = - 第 { $table } 桌（不公開）· { $game } · { $state }
button-open-table = 開啟第 { $table } 桌

lobby-open-title = ### 等待對手
lobby-none-open = 目前沒有人在等對手。
lobby-running-title = ### 對局中
lobby-open = - **{ $table }** · { $host } · { $game }（{ $rules }）· { $clock }{ $rated ->
    [yes] { "" }
   *[no] { " " }· 不計積分
} · { $channel }
lobby-running = - **{ $table }** · { $players } · { $game }
lobby-seated = 你的對手是 { $host }，棋盤在 { $channel }。[前往第 { $table } 桌](<{ $link }>)
lobby-waiting = 你已經在[第 { $table } 桌](<{ $link }>)等了，一有人加入就開局。
lobby-match = 已經有人在等同樣的對局：
lobby-hidden = 那一桌所在的頻道我沒辦法帶你過去。其他桌請看 `/lobby`。
invitation-role = { $role } { $invitation }
reopen-not-yours = 只有 { $host } 能重開這一桌。你可以用 `/play` 自己開一桌。
reopen-exists = 你已經重開過了，在第 { $table } 桌。`/games` 裡有連結。
button-join-table = 加入第 { $table } 桌
button-join-instead = 改坐那一桌
button-reopen = 重新開桌

button-share-game = 分享
shared-by = -# 由 { $member } 分享
share-read-only = 你在這個頻道不能發言，所以我沒辦法替你貼出。請到可以發言的頻道再開一次。
share-not-yours = 那一局是在你看不到的頻道下的，只有對局者能分享。
