### テーブル：募集から結果まで。

table-caption = テーブル{ $table } · { $game }（{ $rules }） · { $standing }
table-rated = { $rated ->
    [yes] レート戦
   *[no] フリー対局
}
table-over-limit = レート対象外：同じ相手とは1日3局まで
table-round = 大会{ $round }回戦{ $rated ->
    [yes] { "" }
   *[no] 、フリー対局
}
table-event = { $arena ->
    [yes] アリーナ
   *[no] リーグ戦
} · { $rated }
table-computer = コンピューター レベル{ $level }
table-score = スコア：{ $host } **{ $score }** { $guest }
table-retired = -# テーブル{ $table }は[こちら](<{ $link }>)で続いています。
choice-table = テーブル{ $table }
choice-table-game = { $game }（{ $preset }）
choice-table-state = { $state ->
    [waiting] 対戦相手を募集中
    [yours] { $steps }手まで進行、あなたの番
    [playing] { $steps }手まで進行
   *[over] 終局
}

invitation-open = { $host } が**{ $game }**の相手を募集しています。どなたでもどうぞ。
invitation-challenge = { $guest } さん、{ $host } から{ $rematch ->
    [yes] 先後を入れ替えて**{ $game }**の再戦の申し込みです。
   *[no] **{ $game }**の挑戦が届きました。
}
invitation-small-print = -# { $caption } · { $clock } · { $expires }に締め切り
invitation-link = [募集を見る](<{ $link }>)
invitation-declined = { $guest } は { $host } からの{ $game }の挑戦を断りました。
invitation-cancelled = { $host } が{ $game }の募集を取り消しました。
invitation-expired = { $host } の{ $game }の募集は期限切れになりました。
invitation-stopped = モデレーターが { $host } の{ $game }の募集を締め切りました。
invitation-threaded = { $host } と { $guest } がこのメッセージのスレッドで対局しています。
thread-name = { $game } テーブル{ $table }

clock-live = 各{ $minutes }分、1手ごとに{ $increment }秒加算
clock-days = 1手{ $days }日
clock-none = 時間無制限
clock-unreadable = { $typed } は持ち時間として読めません。分と加算秒（各180まで、`5+3`）、1手あたりの日数（14まで、`3d`）、または `none` で指定してください。
notice-turn = { $member } さん、[テーブル{ $table }](<{ $link }>)であなたの番です。
notice-offer = { $member } さん、[テーブル{ $table }](<{ $link }>)で相手が{ $proposal ->
    [draw] 引き分けを提案しています
   *[takeback] 待ったを求めています
}。{ $turn ->
    [yes] あなたの番です。
   *[no] { "" }
}
notice-reminder = ⏰ { $member } さん、[テーブル{ $table }](<{ $link }>)は{ $deadline }に時間切れになります。
news-ended = { $member } さん、[テーブル{ $table }](<{ $link }>)は{ $outcome ->
    [won] あなたの**勝ち**です
    [lost] あなたの**負け**です
    [drew] **引き分け**です
   *[none] **終局**しました
}：{ $how }。
news-closed = { $member } さん、[テーブル{ $table }](<{ $link }>)の申し込みは{ $ending ->
    [declined] 断られました
    [expired] 返事がないまま期限切れになりました
   *[stopped] モデレーターが締め切りました
}。
news-moved = { $member } さん、[テーブル{ $table }](<{ $link }>)は { $channel } に移りました。
notice-opt-out = -# この通知は `/preferences` でオフにできます。

board-to-move = { $mover } **の番**です。相手は { $other }
board-player = { $disc } { $member }（{ $side }）
board-last = 直前の手：{ $steps }
board-then = { $earlier }、続いて{ $later }
board-undone = ↩️ 戻した手：{ $steps }
board-picked = **{ $piece }** を選びました。移動先を選んでください。
board-thinking = 考え中…
board-offered = { $proposal ->
    [draw] 🤝 { $member } が引き分けを提案しています。
   *[takeback] ↩️ { $member } が待ったを求めています。
}
board-offer-off = { $proposal ->
    [draw] 引き分けにはせず、対局を続けます。
   *[takeback] 待ったはなしで、対局を続けます。
}
board-deadline = -# ⏱️ { $clock } · { $deadline }に時間切れ
board-clock-running = ⏱️ { $member } **{ $left }**（{ $deadline }）
board-clocks = { $running } · { $waiter } { $left }
board-first-step = 初手は1分以内に指してください。過ぎると不戦敗になり、休憩扱いになります。
board-repeating = 同じ局面が繰り返されています。「**その他**」から引き分けを提案できます。
board-quiet = 取ることもめくることもないまま、あと{ $left }手で引き分けです。
board-sealed = -# { $caption } · 検証コード `{ $seal }`
board-alt = { $game }の盤。
board-alt-sentence = { $text }。

menu-piece = 動かす駒を選ぶ
menu-target = 移動先を選ぶ
menu-span = { $prompt } · { $first } 〜 { $last }
label-target = { $square }{ $captures ->
    [0] { "" }
   *[other] { " " }{ $captures }個取る
}

button-join = 参加
button-accept = 受ける
button-decline = 断る
button-cancel = 取り消す
button-rules = ルール
button-back = 戻る
button-more = その他
button-pad = 駒パッド
button-more-targets = { $page }/{ $pages } ▶
button-offer-draw = 引き分けを提案
button-takeback = 待った
button-accept-draw = 引き分けに同意
button-decline-draw = 引き分けを断る
button-accept-takeback = 待ったを認める
button-decline-takeback = 待ったを断る
button-hint = ヒント
button-view = 自分用表示
button-refresh = 更新
button-rematch = 再戦
button-review = 振り返り
button-replay = 棋譜再生
button-resign = 投了
button-confirm-resign = はい、投了します
button-keep-playing = 対局を続ける
button-export = 棋譜を保存
button-verify = 検証
button-watch = テーブル{ $table }を観戦
button-play = { $game }で対局
button-previous-page = 前のページ
button-next-page = 次のページ

resign-ask = テーブル{ $table }で投了しますか？ 相手の勝ちになります。
resign-done = テーブル{ $table }で投了しました。
resign-not = 対局を続けます。

result-win = 🏆 { $winner } が { $loser } に**勝利**：{ $how }。
result-draw = 🤝 { $first } と { $second } は**引き分け**：{ $how }。
result-none = { $first } と { $second } は**無勝負**：{ $how }。
result-how = { $ending ->
    [agreement] 両者の合意
    [length] 手数の上限に達しました
    [silence] 30日間動きがなかったため終了しました
    [unshown] 盤面を表示できませんでした
    [voided] モデレーターが結果を無効にしました
   *[stopped] 対局は中止されました
}
result-resigned = { $who ->
    [you] あなたが投了しました
    [opponent] 相手が投了しました
   *[named] { $member } の投了
}
result-timed-out = { $who ->
    [you] あなたの時間切れです
    [opponent] 相手の時間切れです
   *[named] { $member } の時間切れ
}
result-never-moved = { $who ->
    [you] あなたが1手も指さなかったため中止されました
    [opponent] 相手が1手も指さなかったため中止されました
   *[named] { $member } が1手も指さなかったため中止されました
}
result-link = -# { $caption } · [盤を見る](<{ $link }>)
result-ratings = レーティング：{ $changes }
result-rating = { $member } **{ $rating }**（{ $gain }）
result-unrated-short = レート対象外：両者が1手ずつ指す前に終わりました。
proof-sealed = 駒の配置は初手の前に決まっています。この配置の検証コードは `{ $commitment }` です。
proof-later = 終局後は「**検証**」で最初の配置が見られ、駒がすり替えられていないことを誰でも確かめられます。
proof-opened = 検証コードは `{ $salt }:{ $layout }` の SHA-256 です。前半は配置を推測されないための乱数、後半は駒の並びです。保存した棋譜には3つとも入っています。

export-done = テーブル{ $table }の{ $over ->
    [yes] { "" }
   *[no] ここまでの
}棋譜です。

table-unknown = この対局はここでは見つかりません。`/games` で自分の対局を確認できます。
table-unreadable = { $typed } はテーブル番号ではありません。候補から選ぶか、この項目を省略してください。
table-no-such = このサーバーにテーブル{ $table }はありません。`/games` で自分の対局を確認できます。
table-elsewhere = テーブル{ $table }は { $channel } にあります。{ $own ->
    [yes] ここへ移すには `/board table:{ $table }` を使ってください。
   *[no] { "" }
}
table-ambiguous = 該当するテーブルが複数あります（{ $tables }）。`table` オプションで指定してください。
table-none-open = 相手を待っている人はいません。`/play` でテーブルを開きましょう。
table-none-yours = このチャンネルにあなたの対局はありません。`/play` か `/challenge` で始めるか、`/games` を確認してください。
table-expired = テーブル{ $table }の募集は期限切れです。`/play` で新しく開きましょう。
table-closed = テーブル{ $table }は開始前に閉じられました。`/play` で新しく開きましょう。
table-over = テーブル{ $table }の対局は終わりました。
table-started = テーブル{ $table }の対局はすでに始まっています。
table-not-started = テーブル{ $table }の対局はまだ始まっていません。
table-spectator = あなたはこの対局の参加者ではありません。`/play` で自分の対局を始めましょう。
table-own = あなたが開いたテーブルです。ほかの人の参加をお待ちください。
table-for-another = この挑戦は { $guest } 宛てです。`/play` で自分の対局を始めましょう。
table-host-cancels = このテーブルを取り消せるのは { $host } だけです。
table-not-your-turn = あなたの番ではありません。いまは { $mover } の番です。
table-stale = タップした時点で盤面が変わっていたため、何も指していません。最新の盤を使うか、`/board` で表示してください。
pick-cannot-move = { $square } には、あなたが動かせる駒がありません。
pad-not-for = { $game }はマスが多いため、駒パッドはありません。盤の下のボタンで指してください。
table-out-of-time = テーブル{ $table }は時間切れで終局しました。
table-none-finished = このサーバーには、あなたが終えた対局がまだありません。
table-not-over = テーブル{ $table }の対局はまだ終わっていません。
view-stale = 盤面が変わっていたため、何も指していません。こちらが最新です。
offer-already-made = { $declined ->
    [yes] 提案は成立しませんでした。次の手のあとで、もう一度提案できます。
   *[no] すでに提案しています。相手の返事をお待ちください。
}
takeback-nothing = まだ指していないので、戻せる手がありません。
takeback-reveal = お互いが見た駒を裏に戻すことになるため、待ったはできません。
rematch-impossible = この対局は再戦できません。`/play` で新しく始めましょう。
rematch-exists = 再戦はテーブル{ $table }です。リンクは `/games` にあります。
level-unknown = コンピューターのレベルは1から8までです。
offer-none = 返事が必要な提案はありません。

challenge-self = 自分には挑戦できません。`/play` で誰でも参加できるテーブルを開きましょう。
challenge-bot = 私以外のボットは挑戦を受けられません。メンバーを選ぶか、`/play` で `level` を指定してください。
challenge-member-level = `level` は私との対局用です。メンバーに挑戦するときは省いてください。
challenge-guest-declines = 取り消せるのは挑戦した人だけです。「**断る**」をタップしてください。
challenge-host-cancels = あなた自身の挑戦です。「**取り消す**」をタップしてください。

limit-member-waiting = 募集中のテーブルがすでに{ $limit }件あります。先にどれかを取り消してください。
limit-member-running = { $member } はこのサーバーで、すでに上限の{ $limit }局を対局中です。
limit-channel-waiting = このチャンネルではすでに{ $limit }件の募集があります。どれかに参加するか、別のチャンネルを使ってください。
limit-channel-running = このチャンネルではすでに{ $limit }局が進行中です。別のチャンネルを使ってください。
limit-rate = 操作が速すぎます。少し待ってからお試しください。
limit-one-at-a-time = 1つずつお願いします。前の操作をまだ処理しています。
