puzzle-title = ### { $daily ->
    [yes] 今日の{ $game }の問題
   *[no] { $game }の問題
}（{ $rules }）
puzzle-task = { $disc } **{ $side }の番です。{ $turns ->
    [1] 次の1手
   *[other] 自分の手{ $turns }回
}で勝ちましょう**。
puzzle-right = ✅ 正解です。続けましょう。
puzzle-wrong = ❌ `{ $step }` では手数内に勝てません。別の手を試しましょう。
puzzle-solved = 🎉 **クリア**！
puzzle-answer = 正解：{ $line }
puzzle-streak = 🔥 今日の問題：{ $days }日連続クリア
puzzle-replaced = すでに別の問題に進んでいます。`/puzzle` で今の問題を表示できます。
button-show-answer = 答えを見る
button-another-puzzle = 次の問題
