### チュートリアル、問題、ヒント、振り返り、再生。

button-learn = { $game }の遊び方
button-rules-of = { $game }のルール
button-play-computer = コンピューターと対局
button-play-member = メンバーと対局
lesson-title = ### { $game } レッスン { $number }/{ $count }
lesson-wrong = `{ $step }` も指せますが、正解ではありません。別の手を試しましょう。
lesson-right = ✅ { $moral }
lesson-done = これで準備は万全です。さっそく対局しましょう！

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

hint-text = 💡 **{ $step }**。{ $reason }
hint-not-here = { $rated ->
    [yes] ヒントはフリー対局専用です。この対局はレート戦です。
   *[no] 大会ではヒントを使えません。
}
computer-busy = いま考えることがいっぱいです。数秒後にもう一度お試しください。

review-title = ### テーブル{ $table }の振り返り
review-too-short = テーブル{ $table }の対局は短すぎて振り返れません。
review-chances = 勝率
review-key = 線が上にあるほど { $first } が、下にあるほど { $second } が優勢です。
review-luck = めくりの**運**で、{ $player } の勝率が{ $points }%上がりました。
review-play = **指し手**の差で、{ $player } の勝率が{ $points }%上がりました。
review-flawless = 大きなミスは見つかりませんでした。
review-turning-point = 勝負どころ{ $number }：{ $step }手目
review-mistake = { $player } の「{ $played }」で、勝率が{ $points }%下がりました。図の「**{ $better }**」のほうが良い手でした。

replay-table = { $result }
    -# { $caption }
replay-upload = あなたの棋譜
replay-how = -# ボタンで1手ずつ見られます。
replay-alt = { $game }の対局（全{ $steps }手）のアニメーション。
replay-step = { $step }手目（全{ $steps }手）
replay-one-source = テーブルの指定と棋譜の添付は、どちらか一方にしてください。
menu-jump = 見たい手へ移動
button-first = 最初
button-last = 最後
upload-too-large = 棋譜のファイルが大きすぎます。上限は{ $limit } KBです。
upload-failed = ファイルをダウンロードできませんでした。もう一度添付してください。
upload-fault = 棋譜の{ $line }行目に誤りがあります。{ $reason }
upload-replaced = 保存しているのは最後にアップロードされた棋譜だけです。この棋譜をもう一度 `/replay` に添付してください。
