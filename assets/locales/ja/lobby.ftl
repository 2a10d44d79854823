welcome = 👋 はじめまして！{ $games }で遊べます。下のボタンですぐ対局、`/help` なら1分でルールを覚えられます。
    -# 管理者の方へ：`/setup` で言語、ルール、今日の問題、ピン留め用パネルを設定できます。
panel-title = ### ボードゲーム
panel-help = -# はじめての方は `/help` へ。1分で覚えられます。
help-direct = { "" }
    はじめての方は「**遊び方**」からどうぞ。1分で終わります。DMではコンピューターとの対局、問題、`/review` での検討ができます。人と対局するにはサーバーで呼んでください。
button-find = 相手を探す
button-daily-puzzle = 今日の問題
button-my-games = 自分の対局
button-leaderboard = ランキング

start-title = ### { $title }
start-challenge = { $member } に対局を申し込む
start-speeds = ⚡ **早指し**：{ $quick }
    🐢 **じっくり**：{ $slow }
start-own-clock = ⏱️ { $clock }
start-find = レート戦です。待っている人がいればすぐ対局、いなければ募集を始めます。
start-rated = レート戦です。
start-computer = レートは変わらず、ヒントも使えます。{ $private ->
    [yes] あなたにだけ表示されます。
   *[no] { "" }
}
start-level = { $level ->
    [0] レベル：勝つたびに上がる
    [1] レベル1（いちばんやさしい）
    [8] レベル8（最強）
   *[other] レベル{ $level }
}
button-quick = ⚡ { $game }・早指し
button-slow = 🐢 { $game }・じっくり
button-privacy = { $private ->
    [yes] チャンネルで対局する
   *[no] 非公開で対局する
}
private-needs-level = 非公開にできるのはコンピューター戦だけです。`level` を指定してください。
games-line-private = - テーブル{ $table }（非公開）· { $game } · { $state }
button-open-table = テーブル{ $table }を開く

lobby-open-title = ### 相手を募集中
lobby-none-open = いま相手を募集している人はいません。
lobby-running-title = ### 対局中
lobby-open = - **{ $table }** · { $host } · { $game }（{ $rules }）· { $clock }{ $rated ->
    [yes] { "" }
   *[no] { " " }· レートなし
} · { $channel }
lobby-running = - **{ $table }** · { $players } · { $game }
lobby-seated = { $channel } で { $host } との対局が始まりました。[テーブル{ $table }へ](<{ $link }>)
lobby-waiting = すでに[テーブル{ $table }](<{ $link }>)で募集中です。誰かが参加するとすぐ始まります。
lobby-match = 同じ条件で待っている人がいます：
lobby-hidden = そのテーブルのあるチャンネルにはご案内できません。ほかのテーブルは `/lobby` で見られます。
invitation-role = { $role } { $invitation }
reopen-not-yours = 再募集できるのは { $host } だけです。自分で募集するには `/play` を使ってください。
reopen-exists = すでにテーブル{ $table }で再募集しています。リンクは `/games` にあります。
button-join-table = テーブル{ $table }に参加
button-join-instead = そちらに参加する
button-reopen = もう一度募集する

button-share-game = シェア
shared-by = -# { $member } がシェアしました
share-read-only = このチャンネルでは発言できないため、代わりに投稿することはできません。発言できるチャンネルで開き直してください。
share-not-yours = その対局はあなたが見られないチャンネルで行われたため、シェアできるのは対局者だけです。
