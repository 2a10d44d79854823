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
lesson-offer = 🎓 このルールは初めてですか？この対局のルールは「**{ $rules }**」です。短いレッスンで違いがわかります。
button-show-me = レッスンを見る
rules-of-exercise = この局面のルール
lesson-quiet = このルールでは、取ることもめくることもなく**{ $steps }手続く**と引き分けです。駒を取って、数え直しにしましょう。
lesson-quiet-off = このルールには、何も取らない手数の**制限がありません**。待っても得はないので、駒を取りましょう。
lesson-quiet-moral = 優勢なら駒を取り続けましょう。合意すればいつでも引き分けにできます。
lesson-threefold = このルールでは、同じ局面が**三度**現れると引き分けです。お互いに行ったり来たりしています。`{ $step }` でもう一度戻りましょう。
lesson-threefold-moral = 引き分けです。劣勢なら繰り返し、優勢なら手を変えましょう。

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
review-accuracy = { $player } の**正確さ**：{ $percent }%
review-luck = めくりの**運**で、{ $player } の勝率が{ $points }%上がりました。
review-play = **指し手**の差で、{ $player } の勝率が{ $points }%上がりました。
review-flawless = 大きなミスは見つかりませんでした。
review-turning-point = 勝負どころ{ $number }：{ $step }手目
review-fault = { $fault ->
    [allowed] 相手に必勝の手順を許しました
    [missed] 必勝の手順を逃しました
    [hastened] 負けを早めました
   *[costly] 勝率が{ $points }%下がりました
}
review-mistake = { $player } の「{ $played }」で、{ $fault }。{ $repeats ->
    [0] { "" }
   *[other] { $steps }手目も同じミスです。
}
review-better = { $mistake }図の「**{ $better }**」のほうが良い手でした。
review-also = - { $step }手目：{ $mistake }
button-retry = 指し直してみる
button-next-mistake = 次のミス
button-retry-puzzle = 問題を解く
retry-title = ### 指し直し { $number }/{ $count }
retry-played = { $step }手目、{ $disc } { $side }の「{ $played }」で、{ $fault }。
retry-task = **もっと良い手を探しましょう**。
retry-wrong = ❌ `{ $step }` { $same ->
    [yes] は実戦と同じ手です。
   *[no] では不十分です。
}別の手を試しましょう。
retry-answer = { $found ->
    [yes] ✅ 「**{ $step }**」で正解です。
   *[no] 💡 「**{ $step }**」のほうが良い手でした。
}
retry-done = この対局のミスはこれで最後です。

replay-table = { $result }
    -# { $caption }
replay-upload = あなたの棋譜
replay-players = { $first } 対 { $second }
replay-as-recorded = 棋譜の記載による
replay-unfinished = 棋譜はここで終わりです。結果の記載はありません。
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
