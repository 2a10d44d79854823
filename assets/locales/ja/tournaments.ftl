### 大会。

tournament-title = ### { $game }大会 · { $format ->
    [swiss] スイス式
   *[round-robin] 総当たり戦
}
tournament-open = 「**エントリー**」をタップして参加しましょう。全員そろったら { $host } が開始します。{ $players ->
    [0] エントリーはまだありません。
   *[other] 現在の参加者：{ $players }人
}
tournament-round = **{ $round }回戦**（全{ $rounds }回戦） · { $games ->
    [0] 全対局が終了
   *[other] { $games }局が進行中
}
tournament-won = 🏆 { $winner } が**優勝しました**！
tournament-shared = 🏆 { $winners } が**同率優勝しました**！
tournament-shared-by = 🏆 **{ $count }人が同率優勝しました**！
tournament-no-winner = この大会は優勝者なしで終了しました。
tournament-cancelled = この大会は中止されました。
tournament-entrant = - { $member }
tournament-line = `#{ $place }` { $member } **{ $points }**（{ $tie }）{ $left ->
    [yes] { " " }· 棄権
   *[no] { "" }
}
tournament-terms = -# { $rules } · { $clock } · { $standing }
tournament-key = -# 勝ちと不戦勝は1点、引き分けは½点。かっこ内はタイブレークで、{ $format ->
    [swiss] 対戦相手の得点の合計
   *[round-robin] 勝った相手の得点と、引き分けた相手の得点の半分の合計
}です。
button-enter = エントリー
button-leave = 辞退
button-start = 開始

tournament-none = このチャンネルに大会はありません。`/tournament create` で開きましょう。
tournament-exists = このチャンネルにはすでに大会があります。`/tournament standings` で確認するか、別のチャンネルを使ってください。
tournament-over = この大会は終了しました。`/tournament create` で新しく開きましょう。
tournament-started = この大会はすでに始まっています。
tournament-not-yours = この操作ができるのは、{ $host } かサーバーの管理者だけです。
tournament-needs-clock = 進行が止まらないよう、大会には持ち時間が必要です。`clock` オプションで指定してください。
tournament-rounds-fixed = 総当たり戦では全員と対局するので、`rounds` は指定しないでください。
tournament-already-in = すでにエントリーしています。
tournament-not-in = この大会には参加していません。
tournament-full = この大会は定員の{ $limit }人に達しています。
tournament-too-few = 大会には2人以上の参加者が必要です。
