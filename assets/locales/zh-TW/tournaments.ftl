### 比賽。

tournament-heading = ### { $title }
tournament-kind = { $game }{ $format ->
    [swiss] 比賽 · 瑞士制
    [round-robin] 比賽 · 循環賽
    [arena] 擂台賽
   *[league] 聯賽
}
tournament-enter = 點「**報名**」參賽。
tournament-open = 人到齊後由 { $host } 開賽。
tournament-starts = **{ $date }**（{ $wait }）開賽。
    -# 也就是 { $zone } 的 { $time }。開賽前會提醒參賽者一次。
tournament-round = **第 { $round } 輪，共 { $rounds } 輪** · { $games ->
    [0] 本輪對局都已結束
   *[other] { $games } 局進行中
}
tournament-time-left = ⏱️ **還剩 { $left }** · { $date } 結束
tournament-span = { $count } { $unit ->
    [minutes] 分鐘
    [hours] 小時
    [days] 天
   *[rounds] 輪
}
tournament-late-entry = 現在還能「**報名**」，從下一輪開始參賽。
arena-open = 隨時可以「**報名**」或「**暫停**」。每局結束後會再為你配對。
arena-last-call = 最後幾局進行中，不再開新局。
tournament-won = 🏆 { $winner } **贏得冠軍**！
tournament-shared = 🏆 { $winners } **並列冠軍**！
tournament-shared-by = 🏆 **{ $count } 位玩家並列冠軍**！
tournament-no-winner = { $played ->
    [yes] 比賽結束，沒有產生冠軍。
   *[no] 沒有任何一局下出結果，因此比賽沒有產生冠軍。
}
tournament-cancelled = 這場比賽已取消。
tournament-ended-early = 比賽在第 { $round } 輪後提前結束：{ $why ->
    [all-met] 再下一輪就得重複對陣或再次輪空。
   *[too-few] 剩下的玩家不到兩位。
}
tournament-did-not-start = 比賽沒有開始：{ $why ->
    [unstarted] 主辦人一週內沒有開賽。
    [missed] 機器人在開賽時間後停機超過一小時。
    [no-channel] 頻道已經不存在。
   *[too-few] 報名人數不到兩位。
}
league-did-not-fit = 聯賽沒有開始：進行中對局的上限只容得下 { $fit } 位玩家。等有人退出或其他對局結束後就能開賽。
tournament-lapsed = 連續四週沒有對局，不再每週舉辦。
tournament-players = { $started ->
    [yes] 排名
   *[no] 參賽人數：{ $count }
}
tournament-nobody = 目前還沒有人報名。
tournament-more = …還有 { $more } 筆
tournament-line = `#{ $place }` { $member } **{ $points }**（{ $tie }）
tournament-line-unplaced = `–` { $member } { $points } · { $left ->
    [yes] 已退賽
   *[no] 沒有下過棋
}
arena-line = `#{ $place }` { $member } **{ $points }**{ $streak ->
    [yes] { " " }🔥
   *[no] { "" }
}{ $paused ->
    [yes] { " " }· 暫停中
   *[no] { "" }
}
league-cross-table = 對戰表
tournament-boards = { $games ->
    [0] 對局
   *[other] 對局 · 等待 { $games } 局結束
}
tournament-board = { $result } [{ $first } – { $second }](<{ $link }>)
tournament-bye = { $point ->
    [yes] 輪空得 1 分：{ $members }
   *[no] 本輪休息，不得分：{ $members }
}
tournament-weekly = 每週舉辦
tournament-default-clock = -# 沒有可沿用的計時，因此採用 `{ $clock }`。主辦人可以在下方更改。
tournament-key = -# { $format ->
    [swiss] 獲勝或輪空得 1 分，和棋得 ½ 分。括號內是同分時比較的輔分：所有對手的得分總和。
    [round-robin] 獲勝得 1 分，和棋得 ½ 分。括號內是同分時比較的輔分：你擊敗的對手得分，加上與你和棋的對手得分的一半。
    [arena] 獲勝得 2 分，和棋得 1 分，兩連勝後（🔥）得分加倍。不到 20 手就議和不得分。結束時還在進行的對局不計。
   *[league] 所有人同時互相對局。獲勝得 1 分，和棋得 ½ 分。結束時未下完的對局算和棋，但退賽或一手都沒下的玩家算輸。同分時比較你擊敗或戰和的對手得分。
}
tournament-clock-menu = 主辦人：更改計時
button-enter = 報名
button-leave = 退出
button-start = 開賽
button-pause = 暫停
button-pause-after = 這局之後暫停
button-play-on = 繼續參賽
button-weekly = 每週舉辦
button-once = 停止每週舉辦

tournament-pointer = { $open ->
    [yes] { "[" }在這裡報名或查看最新戰況](<{ $link }>)
   *[no] -# 最新排名請看[比賽卡片](<{ $link }>)。
}
tournament-reminder = ⏰ **{ $title }** 再 { $left }就要開賽了。
tournament-has-started = 比賽開始了！
tournament-correction = 更正：有一局被作廢，結果和獎盃因此有變。
league-week = **第 { $week } 週** · 本週完成 { $finished } 局 · 還剩 { $left } 局

tournament-link = { "[" }{ $title }](<{ $link }>)
tournament-which = 你指的是哪一場比賽？
tournament-entry = { $state ->
    [in] 你已報名 { $title }。
    [out] 你已退出 { $title }。
    [paused] 你已在 { $title } 暫停，得分會保留。已經開始的對局照常進行。
   *[withdrawn] 你已從 { $title } 退賽，不再列入名次。已經開始的對局照常進行。
}
tournament-awaited = - 🏆 { $title } · { $awaited }
awaited-time = { $date } 開賽。
awaited-organiser = { $own ->
    [yes] 等你開賽。
   *[no] 等待主辦人開賽。
}
awaited-own-games = 等待你的 { $games } 局結束。
awaited-other-games = { $games ->
    [0] 等待比賽結束。
   *[other] 等待其他人的 { $games } 局結束。
}
awaited-round = 第 { $round } 輪即將開始。
awaited-opponent = 等待下一位對手。
awaited-return = 你暫停中。再點「**報名**」就能繼續。

tournament-none = 這個頻道沒有比賽。用 `/tournament create` 辦一場吧。
tournament-exists = 這個頻道{ $live ->
    [yes] 在那個時段已經有即時比賽了。請用 `starts` 另選時間，或換個頻道
   *[no] 已經有同類型的長期比賽了。請換個頻道，或等它結束
}。用 `/tournament standings` 查看。
tournament-channel-full = 這個頻道已有 { $limit } 場比賽，達到上限。請取消一場，或換個頻道。
tournament-over = 這場比賽已經結束。用 `/tournament create` 再辦一場吧。
tournament-started = 這場比賽已經開始了。
tournament-closed = 這場比賽已經開始了。{ $format ->
    [swiss] 瑞士制只有前半段可以中途報名。
   *[other] 對陣已經排定，無法中途報名。
}
tournament-not-yours = 只有 { $host } 或伺服器管理員才能執行這項操作。
tournament-needs-clock = { $format ->
    [arena] 擂台賽需要以分鐘計的計時，例如 `5+3`。
    [league] 聯賽需要以天計的計時，例如 `1d`。
   *[other] 比賽需要計時，以免某一輪遲遲無法結束。
}請用 `clock` 選項設定。
tournament-option-for = 只有{ $format ->
    [arena] 擂台賽
    [league] 聯賽
   *[swiss] 瑞士制
}才有 `{ $option }`。請拿掉它，或更改 `format`。
tournament-option-range = `{ $option }` 必須在 1 到 { $limit } 之間。
tournament-name-long = 名稱最多 { $limit } 個字。
tournament-already-in = 你已經報名了。
tournament-not-in = { $paused ->
    [yes] 你已經暫停了。
   *[no] 你沒有參加這場比賽。
}
tournament-full = 這場比賽已額滿，共 { $limit } 人。
tournament-too-few = 比賽至少需要兩位玩家。
league-no-room = 這場聯賽只容得下 { $fit } 位玩家：所有對局會同時開始，而一個頻道最多只能有 { $limit } 局進行中。
league-no-room-for = 加上 { $member }，這場聯賽只容得下 { $fit } 位玩家：所有對局會同時開始，而每位成員最多只能有 { $limit } 局進行中。
starts-refused = { $typed } { $fault ->
    [no-time] 沒有寫幾點。請像 `週五 20:00` 這樣寫。
    [no-unit] 沒有寫分鐘、小時或天。請寫 `30分鐘後` 或 `2小時後`。
    [am-or-pm] 可能是上午也可能是晚上。請像 `晚上8點`、`08:00` 或 `20:00` 這樣寫。
    [time-or-wait] 可能是時刻也可能是等待時間。請像 `02:00` 或 `2小時後` 這樣寫。
    [day-or-month] 看不出哪個是月、哪個是日。請像 `1月8日 20:00` 或 `2027-01-08 20:00` 這樣寫。
    [which-week] 可能是這週也可能是下週。請寫出日期，例如 `2027-01-08 20:00`。
    [which-midnight] 可能是那天的開頭也可能是結尾。請寫 `24:00`，或寫隔天的 `00:30` 這類時間。
    [no-such-date] 不是月曆上有的日期。
    [wrong-weekday] 的星期和日期對不上。
    [past] 已經過去了。
    [too-far] 超過 { $limit } 天以後。
   *[unreadable] 不是我看得懂的時間。請像 `20:00`、`週五晚上8點`、`30分鐘後` 或 `2027-01-08 20:00` 這樣寫，不要加時區。
}
    -# 時間以 { $zone } 為準，現在是 { $now }。可以用 `/setup` 更改時區。
starts-clocks-change = 因為日光節約時間切換，{ $zone } 的 { $time } { $twice ->
    [yes] 會出現兩次
   *[no] 不存在
}。請另選時間。
