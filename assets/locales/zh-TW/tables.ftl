### 棋桌：從邀請到結果。

table-caption = 第 { $table } 桌 · { $game }（{ $rules }） · { $standing }
table-rated = { $rated ->
    [yes] 積分對局
   *[no] 友誼對局
}
table-over-limit = 不計積分：同樣兩人每天只計三局
table-round = 比賽第 { $round } 輪{ $rated ->
    [yes] { "" }
   *[no] ，不計積分
}
table-event = { $arena ->
    [yes] 擂台賽
   *[no] 聯賽
} · { $rated }
table-computer = 電腦等級 { $level }
table-score = 比分：{ $host } **{ $score }** { $guest }
table-retired = -# 第 { $table } 桌已移到[這裡](<{ $link }>)。
choice-table = 第 { $table } 桌
choice-table-game = { $game }（{ $preset }）
choice-table-state = { $state ->
    [waiting] 等待玩家加入
    [yours] 已走 { $steps } 手，輪到你
    [playing] 已走 { $steps } 手
   *[over] 已結束
}

invitation-open = { $host } 想下**{ $game }**，歡迎任何人加入。
invitation-challenge = { $guest }，{ $host } { $rematch ->
    [yes] 邀你交換先後手，再下一局**{ $game }**。
   *[no] 向你挑戰**{ $game }**。
}
invitation-small-print = -# { $caption } · { $clock } · { $expires }截止
invitation-link = [前往邀請](<{ $link }>)
invitation-declined = { $guest } 婉拒了 { $host } 的{ $game }挑戰。
invitation-cancelled = { $host } 取消了{ $game }邀請。
invitation-expired = { $host } 的{ $game }邀請已過期。
invitation-stopped = 管理員關閉了 { $host } 的{ $game }邀請。
invitation-threaded = { $host } 和 { $guest } 正在這則訊息的討論串裡對局。
thread-name = { $game } 第 { $table } 桌

clock-live = 每方 { $minutes } 分鐘，每手加 { $increment } 秒
clock-days = 每手 { $days } 天
clock-none = 不計時
clock-unreadable = { $typed } 不是有效的計時。請寫分鐘數和加秒數，各最多 180（`5+3`）；每手天數，最多 14（`3d`）；或 `none`。
notice-turn = { $member }，[第 { $table } 桌](<{ $link }>)輪到你了。
notice-offer = { $member }，對手在[第 { $table } 桌](<{ $link }>){ $proposal ->
    [draw] 提議和棋
   *[takeback] 請求悔棋
}{ $turn ->
    [yes] ，現在輪到你
   *[no] { "" }
}。
notice-reminder = ⏰ { $member }，你在[第 { $table } 桌](<{ $link }>)的時間將於 { $deadline }用完。
news-ended = { $member }，[第 { $table } 桌](<{ $link }>){ $outcome ->
    [won] 你**贏了**
    [lost] 你**輸了**
    [drew] **和棋**
   *[none] 已經**結束**
}：{ $how }。
news-closed = { $member }，你在[第 { $table } 桌](<{ $link }>)的邀請{ $ending ->
    [declined] 被婉拒了
    [expired] 無人回應，已經過期
   *[stopped] 被管理員關閉了
}。
news-moved = { $member }，[第 { $table } 桌](<{ $link }>)已移到 { $channel }。
notice-opt-out = -# 用 `/preferences` 可以關閉這類通知。

board-to-move = **輪到** { $mover }，對手是 { $other }
board-player = { $disc } { $member }（{ $side }）
board-last = 上一手：{ $steps }
board-then = { $earlier }，接著{ $later }
board-undone = ↩️ 已悔棋：{ $steps }
board-picked = 已選擇 **{ $piece }**，請選目的地。
board-thinking = 思考中…
board-offered = { $proposal ->
    [draw] 🤝 { $member } 提議和棋。
   *[takeback] ↩️ { $member } 請求悔一手棋。
}
board-offer-off = { $proposal ->
    [draw] 不和棋，對局繼續。
   *[takeback] 不悔棋，對局繼續。
}
board-deadline = -# ⏱️ { $clock } · { $deadline }超時
board-clock-running = ⏱️ { $member } **{ $left }**（{ $deadline }）
board-clocks = { $running } · { $waiter } { $left }
board-first-step = 請在一分鐘內下第一手，否則判負並暫停配對。
board-repeating = 這個局面一再重複。可以從「**更多**」提議和棋。
board-quiet = 再 { $left } 手沒有吃子或翻子就是和棋。
board-sealed = -# { $caption } · 驗證碼 `{ $seal }`
board-alt = { $game }棋盤。
board-alt-sentence = { $text }。

menu-piece = 選擇要走的棋子
menu-target = 選擇目的地
menu-span = { $prompt } · { $first } 至 { $last }
label-target = { $square }{ $captures ->
    [0] { "" }
   *[other] { " " }吃 { $captures } 子
}

button-join = 加入
button-accept = 接受
button-decline = 婉拒
button-cancel = 取消
button-rules = 規則
button-back = 返回
button-more = 更多
button-pad = 棋子鍵盤
button-more-targets = { $page }/{ $pages } ▶
button-offer-draw = 提議和棋
button-takeback = 請求悔棋
button-accept-draw = 同意和棋
button-decline-draw = 拒絕和棋
button-accept-takeback = 同意悔棋
button-decline-takeback = 拒絕悔棋
button-hint = 提示
button-view = 我的視角
button-refresh = 重新整理
button-rematch = 再來一局
button-review = 覆盤
button-replay = 回放
button-resign = 認輸
button-confirm-resign = 是，我認輸
button-keep-playing = 繼續下
button-export = 匯出棋譜
button-verify = 驗證
button-watch = 觀戰第 { $table } 桌
button-play = 玩{ $game }
button-previous-page = 上一頁
button-next-page = 下一頁

resign-ask = 要在第 { $table } 桌認輸嗎？對手將獲勝。
resign-done = 你在第 { $table } 桌認輸了。
resign-not = 對局繼續。

result-win = 🏆 { $winner } **擊敗** { $loser }：{ $how }。
result-draw = 🤝 { $first } 與 { $second } **和棋**：{ $how }。
result-none = { $first } 與 { $second } **不計勝負**：{ $how }。
result-how = { $ending ->
    [agreement] 雙方同意
    [length] 對局達到手數上限
    [silence] 30 天沒有動靜，對局關閉
    [unshown] 棋盤無法顯示
    [voided] 管理員將結果作廢
   *[stopped] 對局已中止
}
result-resigned = { $who ->
    [you] 你認輸了
    [opponent] 你的對手認輸了
   *[named] { $member } 認輸
}
result-timed-out = { $who ->
    [you] 你超時了
    [opponent] 你的對手超時了
   *[named] { $member } 超時
}
result-never-moved = { $who ->
    [you] 你一手都沒走，對局中止
    [opponent] 你的對手一手都沒走，對局中止
   *[named] { $member } 一手都沒走，對局中止
}
result-link = -# { $caption } · [查看棋盤](<{ $link }>)
result-ratings = 積分：{ $changes }
result-rating = { $member } **{ $rating }**（{ $gain }）
result-unrated-short = 不計積分：雙方還沒各走一手，對局就結束了。
proof-sealed = 每顆暗子的位置在開局前就排定了。這個排列的驗證碼是 `{ $commitment }`。
proof-later = 對局結束後，點「**驗證**」就能看到當初的排列，任何人都能確認棋子沒被換過。
proof-opened = 驗證碼就是 `{ $salt }:{ $layout }` 的 SHA-256：冒號前是一串亂數，讓人無法事先猜出排列；冒號後是棋子的排列。匯出的棋譜裡三者都有。

export-done = 第 { $table } 桌{ $over ->
    [yes] { "" }
   *[no] 到目前為止
}的棋譜。

table-unknown = 我在這裡找不到這局。用 `/games` 查看你的對局。
table-unreadable = { $typed } 不是桌號。請從建議清單選一桌，或不填這個選項。
table-no-such = 這個伺服器沒有第 { $table } 桌。用 `/games` 查看你的對局。
table-elsewhere = 第 { $table } 桌在 { $channel } 進行。{ $own ->
    [yes] 想搬到這裡，請用 `/board table:{ $table }`。
   *[no] { "" }
}
table-ambiguous = 符合的不只一桌（{ $tables }）。請用 `table` 選項指定。
table-none-open = 目前沒有人在等對手。用 `/play` 開一桌吧。
table-none-yours = 你在這個頻道沒有對局。用 `/play` 或 `/challenge` 開一局，或查看 `/games`。
table-expired = 第 { $table } 桌的邀請已過期。用 `/play` 再開一桌吧。
table-closed = 第 { $table } 桌還沒開局就關閉了。用 `/play` 再開一桌吧。
table-over = 第 { $table } 桌的對局已經結束。
table-started = 第 { $table } 桌的對局已經開始。
table-not-started = 第 { $table } 桌的對局還沒開始。
table-spectator = 你不是這局的玩家。用 `/play` 自己開一局吧。
table-own = 這是你自己開的桌，要等別人加入。
table-for-another = 這個挑戰是給 { $guest } 的。用 `/play` 自己開一局吧。
table-host-cancels = 只有 { $host } 可以取消這一桌。
table-not-your-turn = 還沒輪到你，現在輪到 { $mover }。
table-stale = 你點的時候盤面已經變了，所以沒有走棋。請用最新的棋盤，或用 `/board` 叫出來。
pick-cannot-move = 你在 { $square } 沒有能走的棋子。
pad-not-for = { $game }的格子太多，沒有棋子鍵盤。請用棋盤下方的按鈕。
table-out-of-time = 第 { $table } 桌的時間已經用完，對局結束了。
table-none-finished = 你在這個伺服器還沒下完過任何一局。
table-not-over = 第 { $table } 桌的對局還沒結束。
view-stale = 盤面已經變了，所以沒有走棋。這是最新的盤面。
offer-already-made = { $declined ->
    [yes] 你的提議已失效，再走一手之後可以重提。
   *[no] 你已經提過了，請等對手回應。
}
takeback-nothing = 你還沒走棋，沒有棋可以悔。
takeback-reveal = 悔棋會把雙方都已看過的棋子蓋回去，所以不行。
rematch-impossible = 這局無法再戰。用 `/play` 開新的一局吧。
rematch-exists = 再戰的對局在第 { $table } 桌，`/games` 裡有連結。
level-unknown = 電腦的等級是 1 到 8。
offer-none = 目前沒有需要回應的提議。

challenge-self = 不能挑戰自己。用 `/play` 開一桌讓任何人加入吧。
challenge-bot = 除了我以外，機器人都無法接受挑戰。請選一位成員，或用 `/play` 加上 `level`。
challenge-member-level = `level` 是和我下棋時用的。挑戰成員時請不要填。
challenge-guest-declines = 只有發起挑戰的人可以取消。請改點「**婉拒**」。
challenge-host-cancels = 這是你自己發起的挑戰。請改點「**取消**」。

limit-member-waiting = 你已經有 { $limit } 桌在等人了，請先取消一桌。
limit-member-running = { $member } 在這個伺服器已經同時下 { $limit } 局，達到上限了。
limit-channel-waiting = 這個頻道已經有 { $limit } 桌在等人了。請加入其中一桌，或換個頻道。
limit-channel-running = 這個頻道已經有 { $limit } 局在進行了，請換個頻道。
limit-rate = 操作太快了，請稍等一下再試。
limit-one-at-a-time = 請稍等，我還在處理你剛才的操作。
