standing-results = { $wins }勝 { $draws }分 { $losses }敗
leaderboard-title = ### { $game }ランキング{ $preset ->
    [any] { "" }
   *[other] { " " }· { $preset }
}{ $period ->
    [day] { " " }· 今日
    [week] { " " }· 今週
    [month] { " " }· 今月
    [year] { " " }· 今年
   *[all] { "" }
}{ $season ->
    [0] { "" }
   *[other] { " " }· シーズン{ $season }
}
season-unknown = シーズン{ $season }はありません。このサーバーは現在シーズン{ $current }です。
leaderboard-line = `#{ $place }` { $member } **{ $rating }** · { $results }
leaderboard-own = ⋮
    { $line }
leaderboard-unranked = { $member } はここでのレート戦がまだありません。
leaderboard-empty = レート戦はまだありません。`/play` で始めましょう。
leaderboard-key = -# { $rated ->
    [yes] レーティング順
   *[no] 成績順（引き分けは0.5勝）
} · ? は暫定レーティング{ $pages ->
    [1] { "" }
   *[other] { " " }· { $page }/{ $pages }ページ
}
profile-title = ### { $member }
profile-rating = **{ $game }** { $rating } · { $place }位 · { $results }
profile-unrated = **{ $game }** レート戦はまだありません
profile-level = -# レベル{ $level }のコンピューターに勝利
profile-chart = 最近の対局ごとのレーティングのグラフ。
profile-rivals = ### 対戦成績
profile-rival = - 対 { $other }：{ $results }
profile-recent = ### 最近の対局
profile-game = - { $other } { $result ->
    [won] に勝ち
    [lost] に負け
    [none] と無勝負
   *[drew] と引き分け
}{ $gain } · { $game } · テーブル{ $table } · { $when }
admin-season = **シーズン{ $season }**が始まり、全員のレーティングがリセットされました。前シーズンは `/leaderboard` に `season: { $old }` を付けると見られます。
