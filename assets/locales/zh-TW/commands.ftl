### Discord 指令選單的說明，每則最多 100 個字元。

command-play = 開一桌讓任何人加入，或和電腦下棋
command-join = 加入等待中的棋桌
command-challenge = 邀請一位成員對局
command-challenge-opponent = 要挑戰誰
command-move = 不點按鈕，直接輸入棋步
command-move-move = 例如 c2-c3，翻子則輸入 c2
command-board = 在頻道最下方重新貼出你的棋盤，或觀戰
command-board-private = 只給你看，套用你的外觀設定和視角
command-board-pad = 打開只有你看得到的棋子鍵盤，直接點棋子
command-resign = 認輸
command-draw = 提議和棋，或接受和棋
command-takeback = 請求悔棋，或同意對方悔棋
command-games = 你的對局、待回覆的提議和新的結果
command-variant = 選擇這個頻道的規則
command-variant-set = 選擇這個頻道新對局的規則
command-variant-set-rules = 例如 taiwanese,chain 或 dai,size=10；不填則用選單挑選
command-variant-reset = 將這裡恢復成預設規則
command-rules = 依這個頻道的規則說明玩法
command-leaderboard = 這個伺服器的排行榜
command-leaderboard-rules = 只計算這套玩法的對局
command-leaderboard-period = 只計算今天、本週、本月或今年（UTC）
command-leaderboard-season = 先前的賽季
command-profile = 積分、戰績和最近的對局
command-profile-member = 要看誰的資料（預設：你自己）
command-export = 下載對局的棋譜
command-export-table = 桌號（預設：你在這裡的最近一局）
command-help = 入門說明與教學
command-hint = 在友誼對局中，請電腦建議一步好棋
command-review = 分析已結束對局的轉折點
command-review-table = 桌號（預設：你的最近一局）
command-replay = 重播對局，或逐步查看
command-replay-table = 桌號（預設：你的最近一局）
command-replay-record = 改為重播一個 .pgn 檔案
command-puzzle = 每日一題，解完還想解多少都可以
command-puzzle-game = 哪一種棋（預設：暗棋）

command-preferences = 你的通知，以及只有你看得到的棋盤外觀
command-preferences-notices = 不在時，是否通知你輪到你、有提議或對局結束
command-preferences-pad = 有棋子鍵盤的對局，開局時是否自動打開
command-channel = 這個頻道的計時、討論串和外觀
command-channel-clock = 預設的計時，例如 5+3、3d 或 none
command-channel-threads = 是否為每局各開一個討論串

command-tournament = 循環賽與瑞士制比賽
command-tournament-create = 在這個頻道舉辦比賽
command-tournament-create-format = 瑞士制（預設），或人人都交手的循環賽
command-tournament-create-rounds = 瑞士制的輪數（預設：足以產生一位冠軍）
command-tournament-join = 報名這個頻道的比賽
command-tournament-leave = 退出這個頻道的比賽
command-tournament-start = 開始第一輪
command-tournament-standings = 這個頻道比賽的目前排名
command-tournament-cancel = 取消這個頻道的比賽

command-admin = 管理這個伺服器的對局和排名
command-admin-abort = 中止進行中的對局，不計勝負
command-admin-abort-table = 桌號
command-admin-void = 將結果作廢，並重新計算積分
command-admin-void-table = 桌號
command-admin-exclude = 不讓某位成員列入排行榜
command-admin-exclude-member = 哪位成員
command-admin-exclude-excluded = 選 False 可恢復列入
command-admin-season = 開始新賽季並重設積分；舊賽季會保留
command-admin-channels = 限定機器人只在某些頻道使用
command-admin-channels-add = 要允許的頻道
command-admin-channels-remove = 不再允許的頻道
command-admin-channels-everywhere = 選 True 可解除限制
command-admin-language = 選擇公開訊息的語言
command-admin-language-language = 伺服器的語言

command-privacy = 你的資料
command-privacy-export = 下載所有關於你的資料
command-privacy-delete = 刪除所有關於你的資料

command-option-game = 暗棋或夾將棋
command-option-rules = 玩法和選項（預設：這個頻道的規則）
command-option-rated = 是否計入排行榜（預設：是）
command-option-table = 桌號，有不只一局符合時填寫
command-option-clock = 例如 5+3、3d 或 none（預設：這個頻道的計時）
command-option-level = 和電腦下棋，從 1（輕鬆）到 8（最強）
command-option-theme = 棋盤的配色
command-option-pieces = 暗棋棋子的樣式
command-option-text = 是否也用文字列出棋子，方便螢幕閱讀器朗讀
