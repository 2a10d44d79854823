### 大会。

tournament-heading = ### { $title }
tournament-kind = { $game }{ $format ->
    [swiss] 大会 · スイス式
    [round-robin] 大会 · 総当たり戦
    [arena] アリーナ
   *[league] リーグ戦
}
tournament-enter = 「**エントリー**」をタップして参加しましょう。
tournament-open = 全員そろったら { $host } が開始します。
tournament-starts = 開始は **{ $date }**（{ $wait }）です。
    -# { $zone } の { $time } です。参加者には開始前に一度お知らせします。
tournament-round = **{ $round }回戦**（全{ $rounds }回戦） · { $games ->
    [0] 全対局が終了
   *[other] { $games }局が進行中
}
tournament-time-left = ⏱️ **残り{ $left }** · 終了：{ $date }
tournament-span = { $count }{ $unit ->
    [minutes] 分
    [hours] 時間
    [days] 日
   *[rounds] 回戦
}
tournament-late-entry = 今からでも「**エントリー**」すれば、次の回戦から参加できます。
arena-open = いつでも「**エントリー**」や「**休憩**」ができます。対局が終わると次の相手が決まります。
arena-last-call = 最後の対局が進行中です。新しい対局はもう始まりません。
tournament-won = 🏆 { $winner } が**優勝しました**！
tournament-shared = 🏆 { $winners } が**同率優勝しました**！
tournament-shared-by = 🏆 **{ $count }人が同率優勝しました**！
tournament-no-winner = { $played ->
    [yes] この大会は優勝者なしで終了しました。
   *[no] 成立した対局がないため、この大会は優勝者なしで終了しました。
}
tournament-cancelled = この大会は中止されました。
tournament-ended-early = { $why ->
    [all-met] 次の回戦を組むには再戦か2度目の不戦勝が必要になるため
   *[too-few] 残った参加者が2人未満になったため
}、{ $round }回戦で終了しました。
tournament-did-not-start = { $why ->
    [unstarted] 主催者が1週間以内に開始しなかった
    [missed] 開始時刻から1時間以上ボットが停止していた
    [no-channel] チャンネルがなくなっていた
   *[too-few] エントリーが2人未満だった
}ため、この大会は開催されませんでした。
league-did-not-fit = 進行中の対局数の上限により{ $fit }人までしか参加できないため、開始されませんでした。辞退者が出るか、ほかの対局が終われば開始できます。
tournament-lapsed = 4週続けて対局がなかったため、毎週の開催を終了します。
tournament-players = { $started ->
    [yes] 順位
   *[no] 参加者：{ $count }人
}
tournament-nobody = エントリーはまだありません。
tournament-more = …ほか{ $more }件
tournament-line = `#{ $place }` { $member } **{ $points }**（{ $tie }）
tournament-line-unplaced = `–` { $member } { $points } · { $left ->
    [yes] 棄権
   *[no] 対局なし
}
arena-line = `#{ $place }` { $member } **{ $points }**{ $streak ->
    [yes] { " " }🔥
   *[no] { "" }
}{ $paused ->
    [yes] { " " }· 休憩中
   *[no] { "" }
}
league-cross-table = 星取表
tournament-boards = { $games ->
    [0] 対局
   *[other] 対局 · { $games }局の結果待ち
}
tournament-board = { $result } [{ $first } – { $second }](<{ $link }>)
tournament-bye = { $point ->
    [yes] 不戦勝（1点）：{ $members }
   *[no] この回戦は休み（0点）：{ $members }
}
tournament-weekly = 毎週開催
tournament-default-clock = -# 引き継ぐ持ち時間がないため `{ $clock }` にしました。主催者は下のメニューで変更できます。
tournament-key = -# { $format ->
    [swiss] 勝ちと不戦勝は1点、引き分けは½点。かっこ内はタイブレークで、対戦相手の得点の合計です。
    [round-robin] 勝ちは1点、引き分けは½点。かっこ内はタイブレークで、勝った相手の得点と、引き分けた相手の得点の半分の合計です。
    [arena] 勝ちは2点、引き分けは1点で、2連勝すると（🔥）2倍になります。20手未満の合意による引き分けは0点。終了時に進行中の対局は数えません。
   *[league] 全員との対局を同時に進めます。勝ちは1点、引き分けは½点。終了時に未了の対局は引き分けとしますが、棄権した人と1手も指していない人は負けです。同点は、勝った相手や引き分けた相手の得点で決めます。
}
tournament-clock-menu = 主催者：持ち時間を変更
button-enter = エントリー
button-leave = 辞退
button-start = 開始
button-pause = 休憩
button-pause-after = この対局の後に休憩
button-play-on = 続ける
button-weekly = 毎週開催する
button-once = 毎週の開催をやめる

tournament-pointer = { $open ->
    [yes] { "[" }エントリーと最新の状況はこちら](<{ $link }>)
   *[no] -# 最新の順位は[大会カード](<{ $link }>)にあります。
}
tournament-reminder = ⏰ **{ $title }** はあと{ $left }で始まります。
tournament-has-started = 始まりました！
tournament-correction = 訂正：対局が無効になったため、結果とトロフィーが変わりました。
league-week = **第{ $week }週** · 今週の終局：{ $finished }局 · 残り：{ $left }局

tournament-link = { "[" }{ $title }](<{ $link }>)
tournament-which = どの大会ですか？
tournament-entry = { $state ->
    [in] { $title } にエントリーしました。
    [out] { $title } を辞退しました。
    [paused] { $title } で休憩に入りました。得点はそのままです。始まっている対局は続きます。
   *[withdrawn] { $title } を棄権したので、入賞はできません。始まっている対局は続きます。
}
tournament-awaited = - 🏆 { $title } · { $awaited }
awaited-time = { $date } に開始します。
awaited-organiser = { $own ->
    [yes] あなたの開始を待っています。
   *[no] 主催者の開始を待っています。
}
awaited-own-games = あなたの対局（{ $games }局）の結果待ちです。
awaited-other-games = { $games ->
    [0] 終了を待っています。
   *[other] ほかの対局（{ $games }局）の結果待ちです。
}
awaited-round = まもなく{ $round }回戦が始まります。
awaited-opponent = 次の相手を待っています。
awaited-return = 休憩中です。「**エントリー**」で再開できます。

tournament-none = このチャンネルに大会はありません。`/tournament create` で開きましょう。
tournament-exists = このチャンネルにはすでに{ $live ->
    [yes] その時間にリアルタイムの大会があります。`starts` で別の時間にするか、別のチャンネルを使ってください
   *[no] 同じ種類の長期の大会があります。別のチャンネルを使うか、終了を待ってください
}。`/tournament standings` で確認できます。
tournament-channel-full = このチャンネルの大会は上限の{ $limit }件です。どれかを中止するか、別のチャンネルを使ってください。
tournament-over = この大会は終了しました。`/tournament create` で新しく開きましょう。
tournament-started = この大会はすでに始まっています。
tournament-closed = この大会はすでに始まっています。{ $format ->
    [swiss] スイス式に途中参加できるのは前半だけです。
   *[other] 組み合わせが確定しているため、途中参加はできません。
}
tournament-not-yours = この操作ができるのは、{ $host } かサーバーの管理者だけです。
tournament-needs-clock = { $format ->
    [arena] アリーナには `5+3` のような分単位の持ち時間が必要です。
    [league] リーグ戦には `1d` のような日単位の持ち時間が必要です。
   *[other] 進行が止まらないよう、大会には持ち時間が必要です。
}`clock` オプションで指定してください。
tournament-option-for = `{ $option }` を使えるのは{ $format ->
    [arena] アリーナ
    [league] リーグ戦
   *[swiss] スイス式
}だけです。指定を外すか、`format` を変えてください。
tournament-option-range = `{ $option }` は1から{ $limit }までです。
tournament-name-long = 名前は{ $limit }文字までです。
tournament-already-in = すでにエントリーしています。
tournament-not-in = { $paused ->
    [yes] すでに休憩中です。
   *[no] この大会には参加していません。
}
tournament-full = この大会は定員の{ $limit }人に達しています。
tournament-too-few = 大会には2人以上の参加者が必要です。
league-no-room = このリーグ戦に参加できるのは{ $fit }人までです。全対局が同時に始まり、1つのチャンネルで進められるのは{ $limit }局までだからです。
league-no-room-for = { $member } を含めると、このリーグ戦に参加できるのは{ $fit }人までです。全対局が同時に始まり、1人が進められるのは{ $limit }局までだからです。
starts-refused = { $typed } { $fault ->
    [no-time] には時刻がありません。`金曜 20:00` のように書いてください。
    [no-unit] には分・時間・日の単位がありません。`30分後` や `2時間後` のように書いてください。
    [am-or-pm] は午前か午後かわかりません。`午後8時` や `08:00`、`20:00` のように書いてください。
    [time-or-wait] は時刻か待ち時間かわかりません。`02:00` や `2時間後` のように書いてください。
    [day-or-month] は月と日のどちらが先かわかりません。`1月8日 20:00` や `2027-01-08 20:00` のように書いてください。
    [which-week] は今週か来週かわかりません。`2027-01-08 20:00` のように日付で書いてください。
    [which-midnight] はその日の始まりか終わりかわかりません。`24:00` と書くか、翌日の `00:30` のように書いてください。
    [no-such-date] はカレンダーにない日付です。
    [wrong-weekday] は曜日と日付が合っていません。
    [past] は過去の日時です。
    [too-far] は{ $limit }日より先です。
   *[unreadable] は日時として読めません。タイムゾーンは付けずに、`20:00`、`金曜 20時`、`30分後`、`2027-01-08 20:00` のように書いてください。
}
    -# 時刻は { $zone }（現在 { $now }）で読みます。タイムゾーンは `/setup` で変更できます。
starts-clocks-change = 夏時間の切り替えのため、{ $zone } では { $time } が{ $twice ->
    [yes] 2回あります
   *[no] 存在しません
}。別の時刻にしてください。
