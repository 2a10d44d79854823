### 設定、管理與隱私。

variant-changed = 這裡新開的**{ $game }**對局將使用 **{ $rules }**。進行中的對局維持原規則。
variant-picker = 這裡新開的**{ $game }**對局規則：**{ $rules }**
    用選單調整後，點「**儲存**」。
variant-picker-closed = 你已經無法使用這些選單，請重新執行 `/variant set`。
menu-preset = 玩法：{ $preset }
menu-option = 開啟或關閉選項
button-save = 儲存

choice-draws = { $part ->
    [repetition-draw] 同一局面出現三次就是和棋。
    [repetition-no-chase] 不可長捉，讓同一局面出現第三次。
    [quiet-off] 沒有吃子的手數不設上限。
   *[quiet] 連續這麼多手沒有進展就是和棋。
}
choice-name-quiet = { $steps ->
    [off] 不限無進展手數
   *[other] { $steps } 手無進展和棋
}
choice-name-repetition = { $rule ->
    [draw] 重複局面和棋
   *[no-chase] 禁止長捉
}

settings-channel = ### { $server ->
        [yes] 這個伺服器
       *[no] 這個頻道
    }
    計時：**{ $clock }**
    每局各開討論串：**{ $threads ->
    [yes] 開啟
   *[no] 關閉
}**
settings-member = ### 你的偏好設定
    通知：**{ $notices ->
    [yes] 開啟
   *[no] 關閉
}**
settings-pad = 開局時打開棋子鍵盤：**{ $pad ->
    [yes] 開啟
   *[no] 關閉
}**
settings-look = 主題：**{ $theme ->
    [dark] 深色
    [contrast] 高對比
   *[light] 淺色
}**
    棋子：**{ $pieces ->
    [pictograms] 圖示
    [letters] 字母
   *[characters] 漢字
}**
    文字模式：**{ $text ->
    [yes] 開啟
   *[no] 關閉
}**
    大小標示：**{ $badges ->
    [yes] 開啟
   *[no] 關閉
}**
settings-member-where = -# 用這個指令的選項來修改。點「**更多**」裡的「**我的視角**」，就會依你的設定顯示。
settings-sample = 套用這個外觀的暗棋棋盤。
channel-has-no-threads = 這種頻道不能建立討論串，對局會留在頻道裡。只有文字頻道和公告頻道可以。
channel-is-thread = 這裡已經是討論串了。請到所屬頻道開啟討論串設定。
channel-not-allowed = 在這個伺服器，我只在 { $channels } 下棋。
channel-of-tournament-deleted = -# 這場比賽的頻道已刪除。用 `/games` 和 `/board` 叫出你的對局。主辦人或管理員在哪個頻道用 `/tournament standings`，比賽就移到那裡。
channel-has-tournament = -# 這場比賽的頻道已刪除，改在這裡進行。用 `/games` 和 `/board` 叫出進行中的對局。

admin-aborted = 管理員中止了第 { $table } 桌，不計勝負。
admin-voided = 管理員將第 { $table } 桌的結果作廢了。積分已重算，就當這局沒下過。
admin-already-over = 第 { $table } 桌的對局已經結束。用 `/admin void` 可以將結果作廢。
admin-no-result = 第 { $table } 桌沒有可作廢的結果。{ $over ->
    [yes] { "" }
   *[no] 用 `/admin abort` 可以中止。
}
admin-excluded = { $excluded ->
    [yes] { $member } 不再列入這個伺服器的排行榜，但仍然可以下棋。
   *[no] { $member } 已重新列入這個伺服器的排行榜。
}
admin-channels = 我只會在 { $channels } 和其中的討論串下棋。其他地方進行中的對局仍可下完。
admin-everywhere = 我在所有頻道都能下棋。
admin-language = 這個伺服器的公開訊息現在使用繁體中文。

privacy-exported = 這是我在所有伺服器保存的、關於你的全部資料。
privacy-too-large = 你的資料太大，無法附加。請向這個機器人的管理者索取。
privacy-ask = 要刪除你在**所有伺服器**的資料嗎？進行中的對局會算你認輸，你的積分、紀錄和偏好設定都將永久消失。對手的對局會保留，你則顯示為匿名玩家。
privacy-deleted = 你的資料已刪除。已經發在頻道裡的訊息仍會留著。
privacy-kept = 沒有刪除任何資料。
button-confirm-delete = 是，刪除我的資料
button-keep-data = 保留我的資料
