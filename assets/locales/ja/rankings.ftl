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
leaderboard-line = `#{ $place }` { $member } **{ $rating }** · { $results }{ $games ->
    [0] { "" }
   *[other] { " " }· あと{ $games }局
}
leaderboard-provisional = -# 暫定：レーティングは{ $games }局以内に確定します
leaderboard-inactive = -# 休止中：半年以上レート戦なし
leaderboard-unranked = { $member } には、このランキングの対象となる対局がありません。
leaderboard-empty = { $season ->
    [0] レート戦はまだありません。
   *[other] シーズン{ $season }のレート戦はこれからです。
}`/play` で始めましょう。
leaderboard-nobody = このランキングには誰も載っていません。{ $over ->
    [yes] { "" }
   *[no] `/play` で対局しましょう。
}
leaderboard-key = -# { $rated ->
    [yes] レーティング順
   *[no] 成績順（引き分けは0.5勝）
} · ? は暫定レーティング{ $pages ->
    [1] { "" }
   *[other] { " " }· { $page }/{ $pages }ページ
}
profile-title = ### { $member }{ $season ->
    [0] { "" }
   *[other] { " " }· シーズン{ $season }
}
profile-rating = **{ $game }** { $rating }{ $place ->
    [0] { "" }
   *[other] { " " }· { $place }位
} · { $results }
profile-puzzles = 🧩 { $game }の問題レート：**{ $rating }**（{ $count }問）
profile-provisional = -# 暫定：あと{ $games }局ほどで確定
profile-unrated = **{ $game }** シーズン{ $season }はまだレーティングなし
profile-empty = 終了した対局はまだありません。`/play` で始めましょう。
profile-trophies = ### トロフィー
trophy-season = { $medal } { $game } · シーズン{ $season }
trophy-tournaments = { $medal } { $game } · 大会{ $times ->
    [1] { "" }
   *[other] （{ $times }回）
}
trophy-more = ほか { $medals }
trophy-level = 🤖 { $game } · レベル{ $level }のコンピューターに勝利
trophy-streak = 🧩 今日の問題：最長{ $days }日連続クリア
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
season-podium = ### { $game } · シーズン{ $season }の入賞者
season-podium-others = { $medal } ほか{ $count }人
season-podium-line = { $medal } { $member } **{ $rating }** · { $results }
admin-season = **シーズン{ $season }**が始まり、全員のレーティングがリセットされました。前シーズンは `/leaderboard` に `season: { $old }` を付けると見られます。
