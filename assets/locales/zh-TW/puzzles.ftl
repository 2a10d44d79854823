puzzle-title = ### { $daily ->
    [yes] { $game }每日一題
   *[no] { $game }題目
}（{ $rules }）
puzzle-task = { $disc } **輪到{ $side }，{ $goal }**。
puzzle-goal-win = { $turns ->
    [1] 一手獲勝
   *[other] { $turns } 手內獲勝
}
puzzle-goal-gain = { $turns ->
    [1] 這一輪
   *[other] { $turns } 輪內
}淨賺 { $pieces } 子
puzzle-goal-survive = 找出唯一不會輸的一手
puzzle-goal-keep = 找出唯一不會虧子的一手
puzzle-goal-flip = 找出最好的翻子位置。數一數還有哪些暗子
puzzle-theme = { $theme ->
    [trap] 圍捕
    [screen] 炮架
    [chain] 連吃
    [defence] 唯一防守
    [flip] 最佳翻子
    [finish] 殺棋
    [double-pincer] 雙夾
    [double-four] 雙四
   *[material] 得子
}
puzzle-ratings = -# { $theme } · 難度 { $rating } · 你的解題積分：{ $own }
puzzle-wants-flip = 這一題要你翻子。剛才那手不算一次嘗試。
puzzle-right = ✅ 答對了，請走下一手。
puzzle-wrong = ❌ `{ $step }` { $goal ->
    [gain] 遇到最好的防守就賺不夠
    [survive] 會在兩輪內輸棋
    [keep] 會在兩輪內虧子
    [flip] 不是最好的翻子位置
   *[win] 來不及獲勝
}，換一手試試。
puzzle-solved = 🎉 **解題成功**！
puzzle-answer = 正解：{ $line }
puzzle-streak = 🔥 每日一題：連續 { $days } 天解題成功
puzzle-replaced = 你已經換到別題了。用 `/puzzle` 查看目前的題目。
button-show-answer = 看答案
button-another-puzzle = 再來一題
puzzle-solved-in = 🎉 **{ $tries ->
    [1] 一次就解出來了
   *[other] 試了 { $tries } 次，解題成功
}**！
puzzle-finished = 這一題你已經做過了。正解：{ $line }

button-solve = 解題
button-share-solution = 分享
button-daily-naming = { $named ->
    [yes] 隱藏我的名字
   *[no] 顯示我的名字
}
daily-naming = { $named ->
    [yes] 每日貼文可能會列出你的名字。
   *[no] 每日貼文不會列出你的名字。
}
daily-shared = 🧩 { $member } { $tries ->
    [1] **一次**就解出
   *[other] 試了 **{ $tries } 次**，解出
}{ $game }每日一題。
daily-already-shared = 你已經分享過這次的成績了。
daily-nothing-to-share = 這次的成績已經無法分享。
daily-solvers = **昨天解題成功的人**
daily-solvers-line = ✅ { $tries ->
    [1] 一次解出
   *[other] 試了 { $tries } 次
}：{ $names }
daily-more = ……還有 { $count } 人
daily-solver-count = ✅ 昨天有 { $count } 人解題成功。
daily-server-streak = 🔥 本伺服器已連續 { $days } 天有人解題成功
daily-week = **上週最佳棋手**
daily-top = { $medal } { $member } · { $results }
daily-upset = ⚡ 最大冷門：{ $winner }（{ $low }）擊敗 { $loser }（{ $high }）
daily-paused = 💤 已經一週沒有人玩了，每日貼文先暫停，有人下棋或解題就會恢復。
daily-is-over = -# 那則貼文的日期已經過了，這是今天的題目。
