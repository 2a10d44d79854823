rules-of-server = 本頻道沿用伺服器的規則
variant-changed-server = 沒有自訂規則的頻道，**{ $game }**的新對局一律採用**{ $rules }**。
settings-reach = -# 適用於所有沒有自訂的頻道。

setup-title = ### 本伺服器
setup-language = 語言：**{ $language }**
setup-zone = 時區：**{ $zone }**（現在 { $time }）
setup-threads = 每局各開一個討論串：**{ $state }**
setup-switch = { $on ->
    [yes] 開啟
   *[no] 關閉
}
setup-rules = { $game }規則：**{ $rules }**
setup-clock = 計時：**{ $clock }**
setup-daily = 每日一題：**{ $game }**，每天 **{ $time }** 貼在 { $channel }
setup-daily-off = 每日一題：**關閉**
setup-daily-channel = 選擇要貼每日一題的頻道
setup-daily-hour = 每天 { $time } 貼出
setup-daily-game = 棋種：{ $game }
setup-role = 有人開桌時通知：{ $role }
setup-role-off = 有人開桌時通知：**不通知**
setup-role-prompt = 選擇有人開桌時要通知的身分組
setup-role-silent = ⚠️ 這個身分組不能被提及，所以沒有人會收到通知。請在它的設定裡允許任何人提及。
rules-fairer = -# ⚖️ { $game }（{ $rules }）大多是先手贏。**{ $fairer }**則雙方機會均等。
setup-suggestion = 💡 華語圈的玩家下{ $game }，大多用**{ $rules }**。
setup-note = -# { $tab ->
    [games] 頻道自訂的規則和計時優先。更多選項請用 `/variant set server:True`。
    [daily] 每天一次，附上昨天解出的人，不會通知任何人。
    [pings] 每十分鐘最多通知一次。
   *[general] 變更立即生效。其他時區請用 `/setup zone:`。
}
button-tab = { $tab ->
    [games] 規則與計時
    [daily] 每日一題
    [pings] 通知
   *[general] 一般
}
button-post-panel = 貼出面板供釘選
button-use-rules = 採用{ $rules }
button-daily-off = 停止每日一題
button-role-off = 不通知任何人
setup-closed = 這些選單已經失效，請重新執行 `/setup`。
setup-zone-unknown = { $typed } 不是時區。請用英文輸入附近的大城市，例如 `Taipei`，再從建議中選擇。
setup-role-everyone = 我不會通知所有人。請選一個玩家可以自行加入的身分組。
setup-cannot-post = 我在 { $channel } 缺少權限：**{ $names }**。請授予權限，或改選其他頻道。
