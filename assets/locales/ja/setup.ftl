rules-of-server = このチャンネルはサーバーのルールに従います
variant-changed-server = 独自のルールがないチャンネルでは、**{ $game }**の新しい対局に**{ $rules }**を使います。
settings-reach = -# 独自の設定がないすべてのチャンネルに適用されます。

setup-title = ### このサーバー
setup-language = 言語：**{ $language }**
setup-zone = タイムゾーン：**{ $zone }**（現在 { $time }）
setup-threads = 対局ごとのスレッド：**{ $state }**
setup-switch = { $on ->
    [yes] オン
   *[no] オフ
}
setup-rules = { $game }のルール：**{ $rules }**
setup-clock = 持ち時間：**{ $clock }**
setup-daily = 今日の問題：**{ $game }**を毎日 **{ $time }** に { $channel } へ投稿
setup-daily-off = 今日の問題：**オフ**
setup-daily-channel = 今日の問題を投稿するチャンネルを選ぶ
setup-daily-hour = 毎日 { $time } に投稿
setup-daily-game = ゲーム：{ $game }
setup-role = 募集の通知先：{ $role }
setup-role-off = 募集の通知先：**なし**
setup-role-prompt = 募集を通知するロールを選ぶ
setup-role-silent = ⚠️ このロールはメンションできないため、通知が届きません。ロールの設定で、誰でもメンションできるようにしてください。
rules-fairer = -# ⚖️ { $game }（{ $rules }）は先手が大きく有利です。**{ $fairer }**なら差がありません。
setup-suggestion = 💡 中国語圏では{ $game }を**{ $rules }**で遊ぶ人がほとんどです。
setup-note = -# { $tab ->
    [games] チャンネル独自のルールと持ち時間が優先されます。詳しい設定は `/variant set server:True` で。
    [daily] 1日1回、前日の正解者と一緒に投稿します。通知は送りません。
    [pings] 通知は10分に1回までです。
   *[general] 変更はすぐ反映されます。ほかのタイムゾーンは `/setup zone:` で指定できます。
}
button-tab = { $tab ->
    [games] ルールと持ち時間
    [daily] 今日の問題
    [pings] 通知
   *[general] 基本
}
button-post-panel = ピン留め用パネルを投稿
button-use-rules = { $rules }にする
button-daily-off = 毎日の投稿をやめる
button-role-off = 通知しない
setup-closed = このメニューはもう使えません。もう一度 `/setup` を実行してください。
setup-zone-unknown = { $typed } はタイムゾーンではありません。`Tokyo` のように近くの大都市を英語で入力し、候補から選んでください。
setup-role-everyone = 全員への通知は行いません。希望者だけが入るロールを選んでください。
setup-cannot-post = { $channel } での権限が足りません：**{ $names }**。権限を付けるか、別のチャンネルを選んでください。
