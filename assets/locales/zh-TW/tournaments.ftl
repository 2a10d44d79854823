### 比賽。

tournament-title = ### { $game }比賽 · { $format ->
    [swiss] 瑞士制
   *[round-robin] 循環賽
}
tournament-open = 點「**報名**」參賽。人到齊後由 { $host } 開賽。{ $players ->
    [0] 目前還沒有人報名。
   *[other] 目前人數：{ $players }
}
tournament-round = **第 { $round } 輪，共 { $rounds } 輪** · { $games ->
    [0] 本輪對局都已結束
   *[other] { $games } 局進行中
}
tournament-won = 🏆 { $winner } **贏得冠軍**！
tournament-shared = 🏆 { $winners } **並列冠軍**！
tournament-shared-by = 🏆 **{ $count } 位玩家並列冠軍**！
tournament-no-winner = 比賽結束，沒有產生冠軍。
tournament-cancelled = 這場比賽已取消。
tournament-entrant = - { $member }
tournament-line = `#{ $place }` { $member } **{ $points }**（{ $tie }）{ $left ->
    [yes] { " " }· 已退賽
   *[no] { "" }
}
tournament-terms = -# { $rules } · { $clock } · { $standing }
tournament-key = -# 獲勝或輪空得 1 分，和棋得 ½ 分。括號內是同分時比較的輔分：{ $format ->
    [swiss] 所有對手的得分總和
   *[round-robin] 你擊敗的對手得分，加上與你和棋的對手得分的一半
}。
button-enter = 報名
button-leave = 退出
button-start = 開賽

tournament-none = 這個頻道沒有比賽。用 `/tournament create` 辦一場吧。
tournament-exists = 這個頻道已經有比賽了。用 `/tournament standings` 查看，或換個頻道。
tournament-over = 這場比賽已經結束。用 `/tournament create` 再辦一場吧。
tournament-started = 這場比賽已經開始了。
tournament-not-yours = 只有 { $host } 或伺服器管理員才能執行這項操作。
tournament-needs-clock = 比賽需要計時，以免某一輪遲遲無法結束。請用 `clock` 選項設定。
tournament-rounds-fixed = 循環賽人人都會交手，所以不用填 `rounds`。
tournament-already-in = 你已經報名了。
tournament-not-in = 你沒有參加這場比賽。
tournament-full = 這場比賽已額滿，共 { $limit } 人。
tournament-too-few = 比賽至少需要兩位玩家。
