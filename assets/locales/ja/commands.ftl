### Discordのコマンド一覧の説明。それぞれ100文字以内。

command-play = 誰でも参加できるテーブルを開く、またはコンピューターと対局する
command-join = 募集中のテーブルに参加する
command-challenge = メンバーに対局を申し込む
command-challenge-opponent = 挑戦する相手
command-move = タップの代わりに手を入力する
command-move-move = 例：c2-c3、めくるなら c2
command-board = 自分の盤をチャンネルの一番下に再表示する、または観戦する
command-board-private = 自分だけに、自分の表示設定と向きで表示する
command-board-pad = 駒を直接タップできる自分専用のパッドを開く
command-resign = 投了する
command-draw = 引き分けを提案する、または受け入れる
command-takeback = 待ったをお願いする、または認める
command-games = 自分の対局、返事待ちの提案、新しい結果
command-variant = このチャンネルのルールを選ぶ
command-variant-set = このチャンネルの新しい対局のルールを選ぶ
command-variant-set-rules = 例：taiwanese,chain や dai,size=10。省略するとメニューから選べます
command-variant-reset = このチャンネルを標準ルールに戻す
command-rules = このチャンネルのルールでの遊び方
command-leaderboard = このサーバーのランキング
command-leaderboard-rules = このプリセットの対局だけを集計する
command-leaderboard-period = 今日、今週、今月、今年のいずれかだけを集計する（UTC）
command-leaderboard-season = 過去のシーズン
command-profile = レーティング、成績、最近の対局
command-profile-member = 表示するメンバー（省略時：自分）
command-export = 対局の棋譜をダウンロードする
command-export-table = テーブル番号（省略時：ここでの自分の最新の対局）
command-help = 始め方とチュートリアル
command-hint = フリー対局で、コンピューターに良い手を聞く
command-review = 終わった対局の勝負どころを振り返る
command-review-table = テーブル番号（省略時：自分の最新の対局）
command-replay = 対局を再生する、または1手ずつ見る
command-replay-table = テーブル番号（省略時：自分の最新の対局）
command-replay-record = 代わりに再生する .pgn ファイル
command-puzzle = 今日の問題。そのあとも好きなだけ解けます
command-puzzle-game = ゲームの種類（省略時：暗棋）

command-preferences = 通知と、自分だけに表示される盤の見た目
command-preferences-notices = 離れている間の手番、提案、結果を通知するかどうか
command-preferences-pad = 駒パッドのある対局で、開始時にパッドを開くかどうか
command-channel = このチャンネルの持ち時間、スレッド、見た目
command-channel-clock = 標準の持ち時間。例：5+3、3d、none
command-channel-threads = 対局ごとにスレッドを作るかどうか

command-tournament = 総当たり戦とスイス式の大会
command-tournament-create = このチャンネルで大会を開く
command-tournament-create-format = スイス式（省略時）、または全員と当たる総当たり戦
command-tournament-create-rounds = スイス式の回戦数（省略時：優勝者が1人に決まる回数）
command-tournament-join = このチャンネルの大会にエントリーする
command-tournament-leave = このチャンネルの大会を辞退する
command-tournament-start = 1回戦を始める
command-tournament-standings = このチャンネルの大会の順位表
command-tournament-cancel = このチャンネルの大会を中止する

command-admin = このサーバーの対局とランキングを管理する
command-admin-abort = 進行中の対局を無勝負で中止する
command-admin-abort-table = テーブル番号
command-admin-void = 結果を無効にして、レーティングを再計算する
command-admin-void-table = テーブル番号
command-admin-exclude = メンバーをランキングから外す
command-admin-exclude-member = 対象のメンバー
command-admin-exclude-excluded = False で元に戻します
command-admin-season = レーティングをリセットして新シーズンを始める（前シーズンは残ります）
command-admin-channels = ボットを使えるチャンネルを限定する
command-admin-channels-add = 許可するチャンネル
command-admin-channels-remove = 許可を取り消すチャンネル
command-admin-channels-everywhere = True で制限を解除します
command-admin-language = 公開メッセージの言語を選ぶ
command-admin-language-language = サーバーの言語

command-privacy = 自分のデータ
command-privacy-export = 保存されている自分のデータをすべてダウンロードする
command-privacy-delete = 保存されている自分のデータをすべて削除する

command-option-game = 暗棋（バンチー）またははさみ将棋
command-option-rules = プリセットとオプション（省略時：このチャンネルのルール）
command-option-rated = ランキングに反映するかどうか（省略時：する）
command-option-table = テーブル番号（該当する対局が複数あるとき）
command-option-clock = 例：5+3、3d、none（省略時：このチャンネルの持ち時間）
command-option-level = コンピューターと対局。1（やさしい）から8（最強）まで
command-option-theme = 盤の配色
command-option-pieces = 暗棋の駒の表示
command-option-text = スクリーンリーダー向けに、駒を文字でも表示するかどうか
