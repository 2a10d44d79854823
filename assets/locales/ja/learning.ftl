### チュートリアル、問題、ヒント、振り返り、再生。

button-learn = { $game }の遊び方
button-rules-of = { $game }のルール
button-play-computer = コンピューターと対局
button-play-member = メンバーと対局
button-next-lesson = 次のレッスン
lesson-title = ### { $game } レッスン { $number }/{ $count }
lesson-wrong = `{ $step }` も指せますが、正解ではありません。別の手を試しましょう。
lesson-right = ✅ { $moral }
lesson-done = これで準備は万全です。さっそく対局しましょう！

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
button-previous-step = 1手戻る
button-next-step = 1手進む
button-last = 最後
upload-too-large = 棋譜のファイルが大きすぎます。上限は{ $limit } KBです。
upload-failed = ファイルをダウンロードできませんでした。もう一度添付してください。
upload-fault = 棋譜の{ $line }行目に誤りがあります。{ $reason }
upload-replaced = 保存しているのは最後にアップロードされた棋譜だけです。この棋譜をもう一度 `/replay` に添付してください。
