standing-results = { $wins }勝 { $draws }和 { $losses }敗
leaderboard-title = ### { $game }排行榜{ $preset ->
    [any] { "" }
   *[other] { " " }· { $preset }
}{ $period ->
    [day] { " " }· 今天
    [week] { " " }· 本週
    [month] { " " }· 本月
    [year] { " " }· 今年
   *[all] { "" }
}{ $season ->
    [0] { "" }
   *[other] { " " }· 第 { $season } 賽季
}
season-unknown = 沒有第 { $season } 賽季。這個伺服器目前是第 { $current } 賽季。
leaderboard-line = `#{ $place }` { $member } **{ $rating }** · { $results }{ $games ->
    [0] { "" }
   *[other] { " " }· 還差 { $games } 局
}
leaderboard-provisional = -# 暫定積分：最多下 { $games } 局就會轉為正式積分
leaderboard-inactive = -# 久未出賽：已有半年沒下積分對局
leaderboard-unranked = { $member } 沒有列入這個排行榜的對局。
leaderboard-empty = { $season ->
    [0] 還沒有積分對局。
   *[other] 第 { $season } 賽季還沒有人下過積分對局。
}用 `/play` 來一局吧。
leaderboard-nobody = 這個排行榜沒有人上榜。{ $over ->
    [yes] { "" }
   *[no] 用 `/play` 來一局吧。
}
leaderboard-key = -# { $rated ->
    [yes] 依積分排名
   *[no] 依戰績排名：和棋算半勝
} · ? 表示暫定積分{ $pages ->
    [1] { "" }
   *[other] { " " }· 第 { $page } 頁，共 { $pages } 頁
}
profile-title = ### { $member }{ $season ->
    [0] { "" }
   *[other] { " " }· 第 { $season } 賽季
}
profile-rating = **{ $game }** { $rating }{ $place ->
    [0] { "" }
   *[other] { " " }· 第 { $place } 名
} · { $results }
profile-puzzles = 🧩 { $game }解題積分：**{ $rating }**（{ $count } 題）
profile-provisional = -# 暫定積分：大約再下 { $games } 局就會轉為正式積分
profile-unrated = **{ $game }** 第 { $season } 賽季尚無積分
profile-empty = 還沒有下完的對局。用 `/play` 來一局吧。
profile-trophies = ### 榮譽
trophy-season = { $medal } { $game } · 第 { $season } 賽季
trophy-tournaments = { $medal } { $game } · 比賽{ $times ->
    [1] { "" }
   *[other] { " " }{ $times } 次
}
trophy-more = 另有 { $medals }
trophy-level = 🤖 { $game } · 擊敗等級 { $level } 的電腦
trophy-streak = 🧩 每日一題最長連續 { $days } 天
profile-chart = 最近每局結束後的積分走勢圖。
profile-rivals = ### 交手紀錄
profile-rival = - 對 { $other }：{ $results }
profile-recent = ### 最近的對局
profile-game = - { $result ->
    [won] 擊敗 { $other }
    [lost] 輸給 { $other }
    [none] 與 { $other } 的對局不計勝負
   *[drew] 與 { $other } 和棋
}{ $gain } · { $game } · 第 { $table } 桌 · { $when }
season-podium = ### { $game } · 第 { $season } 賽季前三名
season-podium-others = { $medal } 另有 { $count } 人並列
season-podium-line = { $medal } { $member } **{ $rating }** · { $results }
admin-season = **第 { $season } 賽季**開始，所有人的積分重新計算。用 `/leaderboard` 加上 `season: { $old }` 可以查看上個賽季。
