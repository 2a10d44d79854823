### 對局以外的一切：說明、排名與錯誤訊息。

plain = { $text }
small-print = -# { $text }
member-unnamed = 玩家 { $digits }
member-anonymous = 匿名玩家

help-game = **{ $game }**：{ $pitch }
help-body = { "" }
    第一次玩嗎？點「**學**」開頭的按鈕，一分鐘就能上手。再點「**找對手**」，用棋盤下方的按鈕下棋。
    - `/challenge` 挑戰成員；`/play` 加上 1 到 8 的 `level` 就能和電腦下
    - `/lobby` 看誰在下棋，`/games` 列出你的對局，`/board` 叫回棋盤
    - `/puzzle`、`/review` 和 `/replay` 幫你增進棋力
    - `/leaderboard`、`/profile` 和 `/tournament create` 讓你一較高下
    - `/preferences` 設定畫面與通知；`/privacy` 查看或刪除你的資料

rules-heading = { $whose }：**{ $rules }**
rules-of-table = 第 { $table } 桌的規則
rules-of-channel = 這個頻道的規則
rules-of-parent = 這個討論串沿用所屬頻道的規則
rules-by-default = 這個頻道使用預設規則
rules-alt = { $game }的吃子示意圖，內容與文字說明相同。

games-none = 你在這裡還沒有對局。
games-line = - [第 { $table } 桌](<{ $link }>) · { $game } · { $state }
games-playing = { $yours ->
    [yes] **輪到你**，對手是 { $other }
   *[no] 輪到 { $other }
}
games-offer = { $other } { $proposal ->
    [draw] **提議和棋**
   *[takeback] **請求悔棋**
}{ $yours ->
    [yes] ，輪到你
   *[no] { "" }
}
games-result = { $outcome ->
    [won] 你**贏了** { $other }
    [lost] 你**輸給** { $other }
    [drew] 與 { $other } **和棋**
   *[none] 與 { $other } **不計勝負**
}
games-challenge = { $yours ->
    [yes] { $other } **向你挑戰**
   *[no] 等待 { $other } 接受
}
games-open = 等待玩家加入
games-between = { $first } 對 { $second }
games-more = …還有 { $more } 局。

only-in-servers = 這個功能要在伺服器裡使用。私訊裡可以和電腦對弈、學規則和解題，請看 `/help`。
unknown-command = 我不認得這種形式的指令。請重新啟動 Discord 更新指令清單，再試一次。
control-unknown = 我不認得這個按鈕或選單。用 `/board` 可以重新貼出棋盤。
answer-follows = 好了。[第 { $table } 桌](<{ $link }>)馬上就會更新。
answer-done = 完成了。
error-try-again = 剛才連不上資料庫，請再試一次。
error-unreadable = 這筆資料已損毀，無法讀取。請通知這個機器人的管理者。
error-upload = 檔案上傳失敗，請再試一次。
error-internal = 抱歉，我這邊出了點問題，請再試一次。

access-no-bot = 這個伺服器只加入了我的指令，沒有加入機器人，所以無法在這裡對局。請管理員[重新邀請我](<{ $link }>)。
access-private-thread = 我不在這個私人討論串裡，無法更新這裡的棋盤。請提及 { $bot } 把我加進來，或請管理員給我**管理討論串**權限，然後再試一次。
permission-missing = 我在這個頻道缺少權限：**{ $names }**。請管理員幫忙開啟。
permission-view = 檢視頻道
permission-send = 傳送訊息
permission-send-in-threads = 在討論串中傳送訊息
permission-threads = 建立公開討論串
permission-embed = 嵌入連結
permission-attach = 附加檔案

## Long work

admin-voided-ratings-follow = 管理員將第 { $table } 桌的結果作廢了。積分正在重算，稍後就會更新。
privacy-part = 這是你的資料的第 { $part } 個檔案。{ $more ->
    [yes] 一個檔案裝不下，請按下方按鈕繼續。
   *[no] 這是最後一個。
}
button-next-part = 下一個檔案
