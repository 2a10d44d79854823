### 全ゲーム共通：手、ルール文字列、局面、棋譜、引き分け。

side-red = 赤
side-black = 黒
side-white = 白
survey-side = { $side }：{ $pieces }。

step-unreadable = { $typed } は手として読めません。動かすなら `c2-c3`、めくるなら `c2` のように書いてください。
step-names-outcome = 裏向きの駒が何になるかは選べません。`=` から後ろを消してください。
step-outcome-missing = 棋譜には `{ $step }=K` のように、出た駒を書く必要があります。
step-reveals-nothing = この手では駒をめくらないので、`=` は付けません。
step-off-board = { $square } というマスはありません。盤は a1 から { $last } までです。
step-empty-square = { $square } に駒はありません。
step-not-yours = { $square } は相手の駒です。あなたは{ $side }です。
step-goes-nowhere = 移動先には、移動元と違うマスを指定してください。
step-nothing-to-stop = いまは連続取りの途中ではありません。パスもできません。
step-after-the-end = 対局はすでに終わっています。
step-endless-chase = 駒を追いかけて同じ局面を3回作ることはできません。別の手を指してください。

verdict-no-step = { $loser }に指せる手がありません
verdict-quiet = 進展のないまま{ $steps }手が過ぎました
verdict-repetition = 同じ局面が3回現れました

explain-draws = **引き分け**：合意すればいつでも引き分けにできます。{ $quiet }{ $repetition }
explain-quiet = 取ることもめくることもなく{ $steps }手続いた場合も引き分けです。
explain-quiet-off = 何も取らない手が続いても、手数の制限はありません。
explain-repetition-agree = 同じ局面を繰り返しても対局は終わりません。
explain-repetition-draw = 同じ局面が3回現れると引き分けです。
explain-repetition-no-chase = 駒を追いかけて同じ局面を3回作ることはできません。

rules-unknown-game = { $typed } というゲームはありません。{ $guess }
rules-unknown-name = このゲームに { $typed } というプリセットやオプションはありません。{ $guess }プリセット：{ $presets }。オプション：{ $options }。
rules-did-you-mean = `{ $nearest }` のことですか？
rules-too-long = ルールの指定は{ $limit }文字までです。
rules-two-presets = `{ $first }` と `{ $second }` はどちらもプリセットです。1つだけ選んでください。
rules-option-twice = `{ $name }` が違う値で2回指定されています。
rules-bad-value = `{ $name }` に { $typed } は使えません。使える値：{ $valid }。
rules-bad-quiet = `quiet` に { $typed } は使えません。10から1000の数か `off` を指定してください。

position-too-long = 局面は{ $limit }文字までです。
position-rank-count = 局面は{ $found }段ですが、このルールでは{ $wanted }段必要です。
position-rank-width = 局面の{ $rank }段目が合計{ $wanted }マスになっていません。
position-unknown-letter = { $typed } はこのゲームの駒ではありません。
position-too-many = 局面の `{ $letter }` が多すぎます。全部で{ $most }個までです。

record-no-game = 棋譜には Game タグが必要です：{ $others } または { $last }。
record-bad-tag = { $typed } はタグではありません。[Name "value"] の形で書いてください。
record-bad-step = { $step }：{ $reason }
record-not-utf8 = 読み取れない文字があります。ファイルを UTF-8 で保存してください。
record-open-comment = ここで始まるコメントが { "}" } で閉じられていません。
record-open-side-line = ここで始まる変化手順が ) で閉じられていません。
record-stray-bracket = この行の ) に対応する変化手順がありません。
record-too-long = タグや単語は { $limit } KB までです。
record-too-many-steps = 棋譜は{ $limit }手までです。
record-too-many-tags = 棋譜のタグは{ $limit }個までです。

deal-bad-salt = Salt タグは32桁の16進数にしてください。
deal-bad-layout = Layout タグには32個の駒をそれぞれ1回ずつ書いてください。
deal-half-revealed = Salt タグと Layout タグは両方必要ですが、片方がありません。
deal-broken-commitment = Salt タグと Layout タグが Commitment と一致しません。
deal-other-piece = Layout タグでは { $square } の駒は `{ $letter }` です。

## Uploaded files

upload-choose = このファイルには再生できる対局が{ $count }局あります。1つ選んでください。
upload-game = 第{ $number }局
upload-game-about = { $game } · { $steps }手 · { $rules }
upload-page = 第{ $first }～{ $last }局
upload-bad-game = 第{ $number }局は{ $line }行目に誤りがあります。{ $reason }
upload-more-bad-games = ほかに{ $count }局に誤りがあります。
upload-too-many-games = 1つのファイルに入れられるのは{ $limit }局までです。
menu-upload-game = 対局を選ぶ
menu-upload-page = ページへ移動
