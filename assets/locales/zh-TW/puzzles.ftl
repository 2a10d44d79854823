puzzle-title = ### { $daily ->
    [yes] { $game }每日一題
   *[no] { $game }題目
}（{ $rules }）
puzzle-task = { $disc } **{ $side }先走，{ $turns ->
    [1] 一步獲勝
   *[other] { $turns } 步內獲勝
}**。
puzzle-right = ✅ 正確，繼續。
puzzle-wrong = ❌ `{ $step }` 無法在步數內獲勝。再試試看。
puzzle-solved = 🎉 **解開了**！
puzzle-answer = 答案：{ $line }
puzzle-streak = 🔥 每日一題連續解開 { $days } 天
puzzle-replaced = 你已經換到別題了。用 `/puzzle` 查看目前的題目。
button-show-answer = 看答案
button-another-puzzle = 再來一題
