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
lesson-offer = 🎓 第一次遇到這個玩法嗎？這局的規則是「**{ $rules }**」，上一堂小課就知道哪裡不同。
button-show-me = 看教學
rules-of-exercise = 這個局面的規則
lesson-quiet = 這個規則下，**連續 { $steps } 手**沒有吃子也沒有翻子就是和棋。吃一子，讓計數歸零。
lesson-quiet-off = 這個規則下，沒有吃子的手數**不設上限**，拖延沒有用。吃子吧。
lesson-quiet-moral = 領先時要持續吃子。雙方隨時可以協議和棋。
lesson-threefold = 這個規則下，同一局面出現**第三次**就是和棋。雙方已經來回走了好幾手，用 `{ $step }` 再走回去一次。
lesson-threefold-moral = 和棋了。落後時可以重複，領先時就要變招。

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
review-accuracy = { $player } 的**準確度**：{ $percent }%
review-luck = 翻子的**運氣**讓 { $player } 的勝率增加了 { $points }%。
review-play = **棋力**讓 { $player } 的勝率增加了 { $points }%。
review-flawless = 我沒有發現重大失誤。
review-turning-point = 轉折點 { $number }：第 { $step } 手
review-fault = { $fault ->
    [allowed] 讓對手有了必勝的走法
    [missed] 錯過了必勝的走法
    [hastened] 讓敗局提早結束
   *[costly] 勝率掉了 { $points }%
}
review-mistake = { $player } 走了 { $played }，{ $fault }。{ $repeats ->
    [0] { "" }
   *[other] 第 { $steps } 手也犯了同樣的錯。
}
review-better = { $mistake }更好的是 **{ $better }**，如圖所示。
review-also = - 第 { $step } 手：{ $mistake }
button-retry = 重走看看
button-next-mistake = 下一個失誤
button-retry-puzzle = 來解一題
retry-title = ### 重走：第 { $number } 題，共 { $count } 題
retry-played = 第 { $step } 手，{ $disc } { $side }走了 { $played }，{ $fault }。
retry-task = **找出更好的一手**。
retry-wrong = ❌ `{ $step }` { $same ->
    [yes] 就是實戰走的那一手
   *[no] 還不夠好
}，換一手試試。
retry-answer = { $found ->
    [yes] ✅ **{ $step }** 答對了。
   *[no] 💡 更好的是 **{ $step }**。
}
retry-done = 這是這局的最後一個失誤。

replay-table = { $result }
    -# { $caption }
replay-upload = 你的棋譜
replay-players = { $first } 對 { $second }
replay-as-recorded = 依棋譜記載
replay-unfinished = 棋譜到此為止，沒有記載結果。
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
