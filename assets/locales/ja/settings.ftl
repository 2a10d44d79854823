### 設定、管理、プライバシー。

variant-changed = ここでの**{ $game }**の新しい対局は **{ $rules }** になります。進行中の対局のルールは変わりません。
variant-picker = ここでの**{ $game }**の新しい対局のルール：**{ $rules }**
    メニューで変更して、「**保存**」をタップしてください。
variant-picker-closed = このメニューはもう使えません。もう一度 `/variant set` を実行してください。
menu-preset = プリセット：{ $preset }
menu-option = オプションのオン・オフ
button-save = 保存

choice-draws = { $part ->
    [repetition-draw] 同じ局面が3回現れると引き分けです。
    [repetition-no-chase] 駒を追いかけて同じ局面を3回作るのは禁止です。
    [quiet-off] 何も取らない手が続いても、手数の制限はありません。
   *[quiet] 進展のないままこの手数が続くと引き分けです。
}
choice-name-quiet = { $steps ->
    [off] 手数制限なし
   *[other] 進展なし{ $steps }手で引き分け
}
choice-name-repetition = { $rule ->
    [draw] 千日手は引き分け
   *[no-chase] 追い回し禁止
}

settings-channel = ### { $server ->
        [yes] このサーバー
       *[no] このチャンネル
    }
    持ち時間：**{ $clock }**
    対局ごとのスレッド：**{ $threads ->
    [yes] オン
   *[no] オフ
}**
settings-member = ### あなたの設定
    通知：**{ $notices ->
    [yes] オン
   *[no] オフ
}**
settings-pad = 対局開始時の駒パッド：**{ $pad ->
    [yes] オン
   *[no] オフ
}**
settings-look = テーマ：**{ $theme ->
    [dark] ダーク
    [contrast] ハイコントラスト
   *[light] ライト
}**
    駒：**{ $pieces ->
    [pictograms] 絵柄
    [letters] アルファベット
   *[characters] 漢字
}**
    テキストモード：**{ $text ->
    [yes] オン
   *[no] オフ
}**
    強さ表示：**{ $badges ->
    [yes] オン
   *[no] オフ
}**
settings-member-where = -# このコマンドのオプションで変更できます。「**その他**」の「**自分用表示**」で、この設定の盤を見られます。
settings-sample = この見た目での暗棋の盤。
channel-has-no-threads = この種類のチャンネルではスレッドを作れないため、対局はチャンネル内で行います。作れるのはテキストチャンネルとアナウンスチャンネルだけです。
channel-is-thread = ここはすでにスレッドです。スレッドの設定は親チャンネルでオンにしてください。
channel-not-allowed = このサーバーで対局できるのは { $channels } だけです。
channel-of-tournament-deleted = -# この大会のチャンネルは削除されました。対局は `/games` と `/board` で呼び出せます。主催者かモデレーターが `/tournament standings` を使うと、そのチャンネルに移ります。
channel-has-tournament = -# この大会のチャンネルは削除されたため、ここで続けます。進行中の対局は `/games` と `/board` で呼び出せます。

admin-aborted = モデレーターがテーブル{ $table }を中止しました。無勝負になります。
admin-voided = モデレーターがテーブル{ $table }の結果を無効にしました。レーティングはこの対局がなかったものとして計算されます。
admin-already-over = テーブル{ $table }の対局は終わっています。結果は `/admin void` で無効にできます。
admin-no-result = テーブル{ $table }には無効にできる結果がありません。{ $over ->
    [yes] { "" }
   *[no] `/admin abort` で中止できます。
}
admin-excluded = { $excluded ->
    [yes] { $member } をこのサーバーのランキングから外しました。対局は引き続きできます。
   *[no] { $member } をこのサーバーのランキングに戻しました。
}
admin-channels = 対局できる場所を { $channels } とそのスレッドに限定しました。ほかの場所で進行中の対局は最後まで指せます。
admin-everywhere = すべてのチャンネルで対局できます。
admin-language = このサーバーの公開メッセージは日本語になりました。

privacy-exported = 全サーバーで保存している、あなたのデータのすべてです。
privacy-too-large = データが大きすぎて添付できません。このボットの運営者にご依頼ください。
privacy-ask = **すべてのサーバー**のデータを削除しますか？ 進行中の対局は投了となり、レーティング、履歴、設定は元に戻せません。相手側には、匿名のプレイヤーとの対局として残ります。
privacy-deleted = データを削除しました。チャンネルに投稿済みのメッセージは残ります。
privacy-kept = 何も削除していません。
button-confirm-delete = はい、削除します
button-keep-data = データを残す
