### 各棋種共用：走法、規則字串、局面、棋譜與和棋。

side-red = 紅方
side-black = 黑方
side-white = 白方
survey-side = { $side }：{ $pieces }。

step-unreadable = { $typed } 看不出是哪一手。走子請寫成 `c2-c3`，翻子請寫成 `c2`。
step-names-outcome = 暗子翻出什麼不能自己指定。請去掉 `=` 和後面的內容。
step-outcome-missing = 棋譜必須寫出這手棋翻出的棋子，例如 `{ $step }=K`。
step-reveals-nothing = 這手棋沒有翻開棋子，所以不用加 `=`。
step-off-board = 沒有 { $square } 這一格：棋盤範圍是 a1 到 { $last }。
step-empty-square = { $square } 沒有棋子。
step-not-yours = { $square } 是對手的棋子，你是{ $side }。
step-goes-nowhere = 終點不能和起點相同。
step-nothing-to-stop = 現在不在連吃中，不能停手，也不能不走。
step-after-the-end = 對局已經結束了。
step-endless-chase = 這樣長捉會讓同一局面出現第三次，請改走別的棋。

verdict-no-step = { $loser }無棋可走
verdict-quiet = 連續 { $steps } 手沒有進展
verdict-repetition = 同一局面出現三次

explain-draws = **和棋**：雙方隨時可以協議和棋。{ $quiet }{ $repetition }
explain-quiet = 連續 { $steps } 手沒有吃子也沒有翻子，也算和棋。
explain-quiet-off = 沒有吃子的手數不設上限。
explain-repetition-agree = 局面重複不會結束對局。
explain-repetition-draw = 同一局面出現三次就是和棋。
explain-repetition-no-chase = 不可長捉，讓同一局面出現第三次。

rules-unknown-game = 沒有叫做 { $typed } 的遊戲。{ $guess }
rules-unknown-name = 這個遊戲沒有 { $typed } 這種玩法或選項。{ $guess }玩法：{ $presets }。選項：{ $options }。
rules-did-you-mean = 你是指 `{ $nearest }` 嗎？
rules-too-long = 規則字串最多 { $limit } 個字元。
rules-two-presets = `{ $first }` 和 `{ $second }` 是兩套不同的玩法，請擇一。
rules-option-twice = `{ $name }` 設定了兩次，而且值不一樣。
rules-bad-value = `{ $name }` 不能是 { $typed }。可用的值：{ $valid }。
rules-bad-quiet = `quiet` 不能是 { $typed }，請用 10 到 1000 的數字，或 `off`。

position-too-long = 局面最多 { $limit } 個字元。
position-rank-count = 這個局面有 { $found } 排，但這套規則需要 { $wanted } 排。
position-rank-width = 局面的第 { $rank } 排加起來不是 { $wanted } 格。
position-unknown-letter = { $typed } 不是這個遊戲的棋子。
position-too-many = 局面裡的 `{ $letter }` 太多了，一副棋只有 { $most } 顆。

record-no-game = 棋譜需要 Game 標籤：{ $others } 或 { $last }。
record-bad-tag = { $typed } 不是標籤，請寫成 [Name "value"]。
record-bad-step = { $step }：{ $reason }
record-not-utf8 = 部分文字無法解碼，請將檔案另存為 UTF-8。
record-open-comment = 從這裡開始的註解沒有用 { "}" } 結束。
record-open-side-line = 從這裡開始的變著沒有用 ) 結束。
record-stray-bracket = 這一行的 ) 沒有對應的變著。
record-too-long = 一個標籤或一段連續的文字最多 { $limit } KB。
record-too-many-steps = 一份棋譜最多 { $limit } 手。
record-too-many-tags = 一份棋譜最多 { $limit } 個標籤。

deal-bad-salt = Salt 標籤必須是 32 位的十六進位數字。
deal-bad-layout = Layout 標籤必須列出全部 32 顆棋子，每顆一次。
deal-half-revealed = Salt 和 Layout 標籤必須同時出現，目前少了一個。
deal-broken-commitment = Salt 和 Layout 標籤與 Commitment 不符。
deal-other-piece = 依 Layout 標籤，{ $square } 應該是 `{ $letter }`。

## Uploaded files

upload-choose = 這個檔案有 { $count } 局可以回放，請選一局。
upload-game = 第 { $number } 局
upload-game-about = { $game } · { $steps } 手 · { $rules }
upload-page = 第 { $first }–{ $last } 局
upload-bad-game = 第 { $number } 局在第 { $line } 行有誤。{ $reason }
upload-more-bad-games = 另外還有 { $count } 局有誤。
upload-too-many-games = 一個檔案最多 { $limit } 局。
menu-upload-game = 選擇一局
menu-upload-page = 跳到某一頁
