puzzle-title = ### { $daily ->
    [yes] 今日の{ $game }の問題
   *[no] { $game }の問題
}（{ $rules }）
puzzle-task = { $disc } **{ $side }の番です。{ $goal }**。
puzzle-goal-win = { $turns ->
    [1] 次の一手で
   *[other] あと{ $turns }手指して
}勝ってください
puzzle-goal-gain = { $turns ->
    [1] この手番で
   *[other] { $turns }回の手番で
}、差し引き{ $pieces }個の駒得をしてください
puzzle-goal-survive = 負けを防ぐただ一つの手を探してください
puzzle-goal-keep = 駒損を防ぐただ一つの手を探してください
puzzle-goal-flip = 一番良いめくり場所を探してください。裏向きの駒を数えましょう
puzzle-theme = { $theme ->
    [trap] 追いつめ
    [screen] 炮の台
    [chain] 連続取り
    [defence] 唯一の受け
    [flip] 最善のめくり
    [finish] 寄せ
    [double-pincer] 両ばさみ
    [double-four] 四四
   *[material] 駒得
}
puzzle-ratings = -# { $theme } · 難易度 { $rating } · あなたの問題レート：{ $own }
puzzle-wants-flip = この問題は、めくる場所を選ぶ問題です。今の手は回数に数えません。
puzzle-right = ✅ 正解です。次の手をどうぞ。
puzzle-wrong = ❌ `{ $step }` { $goal ->
    [gain] では、最善の受けに対して駒得が足りません
    [survive] では、相手の手番二回以内に負けます
    [keep] では、相手の手番二回以内に駒損します
    [flip] は最善のめくり場所ではありません
   *[win] では手数内に勝てません
}。別の手を考えてみましょう。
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
