puzzle-title = ### { $daily ->
    [yes] 今日の{ $game }の問題
   *[no] { $game }の問題
}（{ $rules }）
puzzle-task = { $disc } **{ $side }の番です。{ $turns ->
    [1] 次の一手で
   *[other] あと{ $turns }手指して
}勝ってください**。
puzzle-right = ✅ 正解です。次の手をどうぞ。
puzzle-wrong = ❌ `{ $step }` では手数内に勝てません。別の手を考えてみましょう。
puzzle-solved = 🎉 **クリア**！
puzzle-answer = 正解：{ $line }
puzzle-streak = 🔥 「今日の問題」{ $days }日連続クリア
puzzle-replaced = すでに別の問題に進んでいます。`/puzzle` で今の問題を表示できます。
button-show-answer = 答えを見る
button-another-puzzle = 次の問題
puzzle-solved-in = 🎉 **{ $tries ->
    [1] 一発クリア
   *[other] { $tries }回目でクリア
}**！
puzzle-finished = この問題は挑戦済みです。正解：{ $line }

button-solve = 挑戦する
button-share-solution = シェア
button-daily-naming = { $named ->
    [yes] 名前を載せない
   *[no] 名前を載せる
}
daily-naming = { $named ->
    [yes] 毎日の投稿にあなたの名前が載ることがあります。
   *[no] 毎日の投稿にあなたの名前は載りません。
}
daily-shared = 🧩 { $member } さんが今日の{ $game }の問題を{ $tries ->
    [1] **一発**
   *[other] **{ $tries }回目**
}でクリアしました。
daily-already-shared = この結果はすでにシェアしています。
daily-nothing-to-share = この結果はもうシェアできません。
daily-solvers = **昨日の正解者**
daily-solvers-line = ✅ { $tries ->
    [1] 一発
   *[other] { $tries }回目
}：{ $names }
daily-more = …ほか{ $count }人
daily-solver-count = ✅ 昨日の正解者は{ $count }人でした。
daily-server-streak = 🔥 サーバーの連続クリア記録：{ $days }日
daily-week = **先週の成績上位**
daily-top = { $medal } { $member } · { $results }
daily-upset = ⚡ 先週の大金星：{ $winner }（{ $low }）が { $loser }（{ $high }）に勝利
daily-paused = 💤 1週間だれも遊んでいないため、毎日の投稿をお休みします。だれかが遊ぶと再開します。
daily-is-over = -# その投稿の日は終わりました。こちらが今日の問題です。
