### 教學、題目、提示、覆盤與回放。

button-learn = 學{ $game }
button-rules-of = { $game }規則
button-play-computer = 和電腦下
button-play-member = 和成員下
button-next-lesson = 下一課
lesson-title = ### { $game }：第 { $number } 課，共 { $count } 課
lesson-wrong = `{ $step }` 可以走，但不是這題的答案。再試試看。
lesson-right = ✅ { $moral }
lesson-done = 學會這些就夠了，來下一局吧！

hint-text = 💡 **{ $step }**。{ $reason }
hint-not-here = { $rated ->
    [yes] 提示只能用在友誼對局，而這局是積分對局。
   *[no] 比賽中不能使用提示。
}
computer-busy = 我現在有點忙不過來，請過幾秒再試。

review-title = ### 第 { $table } 桌覆盤
review-too-short = 第 { $table } 桌的對局太短，無法覆盤。
review-chances = 勝率
review-key = 曲線越高對 { $first } 越有利，越低則對 { $second } 越有利。
review-luck = 翻子的**運氣**讓 { $player } 的勝率增加了 { $points }%。
review-play = **棋力**讓 { $player } 的勝率增加了 { $points }%。
review-flawless = 我沒有發現重大失誤。
review-turning-point = 轉折點 { $number }：第 { $step } 手
review-mistake = { $player } 走了 { $played }，勝率掉了 { $points }%。更好的是 **{ $better }**，如圖所示。

replay-table = { $result }
    -# { $caption }
replay-upload = 你的棋譜
replay-how = -# 用按鈕一手一手看。
replay-alt = 一局{ $game }的動畫，共 { $steps } 手。
replay-step = 第 { $step } 手，共 { $steps } 手
replay-one-source = 請指定桌號或附上棋譜，擇一即可。
menu-jump = 跳到某一手
button-first = 開局
button-previous-step = 上一步
button-next-step = 下一步
button-last = 最後
upload-too-large = 這個棋譜檔太大了，上限是 { $limit } KB。
upload-failed = 無法下載這個檔案，請重新附加。
upload-fault = 棋譜的第 { $line } 行有誤。{ $reason }
upload-replaced = 我只保留你最後上傳的棋譜。請用 `/replay` 重新附上這一份。
