standing-results = { $wins }勝 { $draws }和 { $losses }負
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
   *[other] { " " }· 第 { $season } 季
}
season-unknown = 沒有第 { $season } 季。這個伺服器目前是第 { $current } 季。
leaderboard-line = `#{ $place }` { $member } **{ $rating }** · { $results }
leaderboard-own = ⋮
    { $line }
leaderboard-unranked = { $member } 在這裡還沒有積分對局。
leaderboard-empty = 還沒有積分對局。用 `/play` 來一局吧。
leaderboard-key = -# { $rated ->
    [yes] 依積分排名
   *[no] 依戰績排名：和棋算半勝
} · ? 表示暫定積分{ $pages ->
    [1] { "" }
   *[other] { " " }· 第 { $page } 頁，共 { $pages } 頁
}
profile-title = ### { $member }
profile-rating = **{ $game }** { $rating } · 第 { $place } 名 · { $results }
profile-unrated = **{ $game }** 還沒有積分對局
profile-level = -# 曾擊敗等級 { $level } 的電腦
profile-chart = 最近每局結束後的積分走勢圖。
profile-rivals = ### 交手紀錄
profile-rival = - 對 { $other }：{ $results }
profile-recent = ### 最近的對局
profile-game = - { $result ->
    [won] 擊敗 { $other }
    [lost] 輸給 { $other }
    [none] 與 { $other } 不計勝負
   *[drew] 與 { $other } 和棋
}{ $gain } · { $game } · 第 { $table } 桌 · { $when }
admin-season = **第 { $season } 季**開始，所有人的積分重新計算。用 `/leaderboard` 加上 `season: { $old }` 可以查看上一季。
