### 対局のまわり：ヘルプ、ランキング、エラー。

plain = { $text }
small-print = -# { $text }
member-unnamed = プレイヤー{ $digits }
member-anonymous = 匿名のプレイヤー

help-game = **{ $game }**：{ $pitch }
help-body = { "" }
    はじめての方は「**遊び方**」をタップ。1分で覚えられます。次に「**相手を探す**」をタップして、盤の下のボタンで指しましょう。
    - `/challenge` でメンバーに挑戦、`/play` で `level`（1〜8）を選ぶとコンピューターと対局
    - `/lobby` で募集と観戦、`/games` で自分の対局一覧、`/board` で盤を再表示
    - `/puzzle`、`/review`、`/replay` で腕を磨く
    - `/leaderboard`、`/profile`、`/tournament create` で頂点を目指す
    - `/preferences` で表示と通知を設定、`/privacy` でデータを確認・削除

rules-heading = { $whose }：**{ $rules }**
rules-of-table = テーブル{ $table }のルール
rules-of-channel = このチャンネルのルール
rules-of-parent = このスレッドは親チャンネルのルールに従います
rules-by-default = このチャンネルは標準ルールです
rules-alt = { $game }の取り方の図。内容は本文と同じです。

games-none = ここにはまだあなたの対局がありません。
games-line = - [テーブル{ $table }](<{ $link }>) · { $game } · { $state }
games-playing = { $yours ->
    [yes] **あなたの番**（相手：{ $other }）
   *[no] { $other } の番
}
games-offer = { $other } から{ $proposal ->
    [draw] **引き分けの提案**
   *[takeback] **待ったのお願い**
}{ $yours ->
    [yes] 、あなたの番
   *[no] { "" }
}
games-result = { $outcome ->
    [won] { $other } に**勝ち**
    [lost] { $other } に**負け**
    [drew] { $other } と**引き分け**
   *[none] { $other } と**無勝負**
}
games-challenge = { $yours ->
    [yes] { $other } から**挑戦が届いています**
   *[no] { $other } の返事待ち
}
games-open = 対戦相手を募集中
games-between = { $first } 対 { $second }
games-more = …ほか{ $more }局。

only-in-servers = それはサーバーで使える機能です。DMではコンピューター戦、遊び方、問題が使えます。`/help` をご覧ください。
unknown-command = この形式のコマンドには対応していません。Discordを再起動して一覧を更新し、もう一度お試しください。
control-unknown = このボタンやメニューは使えません。`/board` で盤を表示し直せます。
answer-follows = 受け付けました。[テーブル{ $table }](<{ $link }>)はまもなく更新されます。
answer-done = 完了しました。
error-try-again = データベースに接続できませんでした。もう一度お試しください。
error-unreadable = 保存されたデータが壊れていて読み込めません。このボットの運営者にお知らせください。
error-upload = ファイルをアップロードできませんでした。もう一度お試しください。
error-internal = すみません、こちらで問題が起きました。もう一度お試しください。

access-no-bot = このサーバーにはコマンドだけが追加され、ボット本体がいないため、対局できません。モデレーターに[追加し直して](<{ $link }>)もらってください。
access-private-thread = このプライベートスレッドに参加していないため、盤面を更新できません。{ $bot } をメンションして追加するか、モデレーターに**スレッドの管理**の許可を頼んでから、もう一度お試しください。
permission-missing = このチャンネルでの権限が足りません：**{ $names }**。モデレーターに許可を頼んでください。
permission-view = チャンネルを見る
permission-send = メッセージを送信
permission-send-in-threads = スレッドでメッセージを送信
permission-threads = 公開スレッドの作成
permission-embed = 埋め込みリンク
permission-attach = ファイルを添付

## Long work

admin-voided-ratings-follow = モデレーターがテーブル{ $table }の結果を無効にしました。レーティングは再計算中で、まもなく反映されます。
privacy-part = 保存しているあなたのデータの、{ $part }個目のファイルです。{ $more ->
    [yes] 続きは下のボタンで受け取れます。
   *[no] これが最後です。
}
button-next-part = 次のファイル
