### 暗棋。

banqi-name = 暗棋
banqi-pitch = 中国生まれのバンチー。裏向きの駒をめくり、弱い駒を追いつめます。

banqi-kind = { $kind ->
    [general] 将
    [advisor] 士
    [elephant] 象
    [chariot] 車
    [horse] 馬
    [cannon] 炮
   *[soldier] 兵
}
banqi-named = { $glyph }
banqi-badged = { $name }({ $rank })
banqi-piece = { $side }の{ $piece }
banqi-piece-on = { $piece } { $square }
banqi-pad-label = { $disc }{ $rank }
banqi-survey-face-down = 裏向き：{ $squares }。
banqi-tray = { $side }の{ $captured ->
    [yes] 取られた駒
   *[no] まだ裏向きの駒
}：{ $pieces }。
banqi-tray-count = { $piece }×{ $count }

banqi-label-flip = { $square } をめくる
banqi-label-stop = ここでやめる
banqi-label-move = { $mover } { $step }
banqi-label-capture = { $mover } { $step } { $victim }を取る
banqi-label-blind = { $mover } { $step } 裏の駒を攻撃

banqi-told-flip = { $step } をめくって{ $found }
banqi-told-capture = { $mover } { $step } で{ $victim }を取った
banqi-told-chain = { $mover }が { $from } から { $to } まで{ $count }個を連続で取った
banqi-told-miss = { $mover }が { $step } と攻撃、{ $found }だったので動かず
banqi-told-fatal = { $mover }が { $step } と攻撃、{ $found }だったので返り討ち
banqi-told-stop = 連続取りを終了

banqi-guide-first-flip = 好きな駒をめくってください。出た色があなたの色になります。
banqi-guide-opening = 駒をめくるか、自分の駒を1マス動かします。同じ強さか弱い駒を取れます（数字が大きいほど強い駒です）。
banqi-guide-chain = { $square } から続けて取るか、ここでやめます。
banqi-verdict-no-pieces = { $loser }の駒がなくなりました

banqi-flip-first = まだ色が決まっていません。まず駒をめくってください。
banqi-already-face-up = { $square } の駒はすでに表向きです。動かすには移動先も指定してください。
banqi-face-down-mover = { $square } の駒は裏向きです。めくるまでは動かせません。
banqi-face-down-target = { $cannons ->
    [yes] 裏向きの駒を攻撃できるのは炮だけです。
   *[no] 裏向きの駒は取れません。先にめくる必要があります。
}
banqi-own-piece = { $square } はあなたの駒です。
banqi-one-square = { $glyph }は上下左右に1マスずつ動きます。
banqi-outranked = { $glyph }で{ $target_glyph }は取れません。
banqi-cannon-needs-screen = 炮で取るには、縦か横に駒をちょうど1つ跳び越える必要があります。
banqi-cannon-jumps-to-capture = 炮は1マスずつ動きます。跳べるのは駒を取るときだけです。
banqi-rush-blocked = 車が突進できるのは、間に駒のない縦か横の列だけです。
banqi-slides-straight = { $glyph }は、間に駒のない縦か横の列を進みます。
banqi-slides-but-captures-beside = 炮が遠くへ進めるのは空いたマスだけです。取れるのは隣の駒です。
banqi-horse-one-square = 馬は縦、横、斜めに1マスずつ動きます。
banqi-chain-goes-on = 連続取りの途中です。{ $square } の駒で続けて取るか、ここでやめてください。
banqi-not-in-pool = 裏向きの駒に `{ $letter }` は残っていません。

banqi-position-fields = 暗棋の局面は、盤面、手番、裏向きの駒の一覧をスペースで区切って書きます。
banqi-position-side = { $typed } は手番として使えません。`r` か `b`、最初にめくる前なら `-` です。
banqi-position-pool = 一覧の駒は{ $listed }個ですが、盤上の裏向きの駒は{ $hidden }個です。
banqi-position-no-chains = 局面に連続取りのマスがありますが、ルールに `chain` がありません。
banqi-position-chain = 連続取りのマス { $typed } に手番側の駒がありません。

banqi-explain-goal = **目的**：相手の駒をすべて取るか、相手の指せる手をなくせば勝ちです。32個の駒はすべて裏向きで始まり、最初にめくった駒の色が先手の色になります。
banqi-explain-turn = **自分の番**には、次のどれか1つをします。
    - **めくる**：裏向きの駒を1つ表にする
    - **動かす**：自分の駒を上下左右に1マス動かす
    - **取る**：同じ強さか弱い、表向きの相手の駒のマスへ進む
banqi-explain-ranks = **駒の強さ**：{ $ladder }。例外が1つあり、兵（へい）は将（しょう）を取れますが、将は兵を取れません。赤の帥・仕・相・俥・傌・炮・兵は、黒の將・士・象・車・馬・包・卒と同じ駒です。
banqi-explain-cannon = **炮**（ほう）には強さの順位がありません。{ $fast ->
    [yes] { "" }
   *[no] 動くのは1マスですが、
}まっすぐに駒をちょうど1つ跳び越えれば、距離や強さに関係なく取れます。兵以外の駒はどれも炮を取れます。
banqi-explain-blind = **裏駒取り**：{ $all ->
    [yes] どの駒でも
   *[no] 炮は
}裏向きの駒を攻撃できます。取れる相手の駒ならそのまま取ります。そうでなければ、その駒は表向きで残り、手番が終わります。
banqi-explain-fatal = **捨て身**：裏駒取りで、取れない相手の駒が出ると、攻撃した駒が取られます。自分の駒が出たときは何も失いません。
banqi-explain-chain = **連続取り**：駒を取ったあと、同じ駒で取れるかぎり続けて取れます。途中でやめてもかまいません。
banqi-explain-rush = **突進**：車（しゃ）は、間に駒がなければ、縦横に2マス以上離れた駒も強さに関係なく取れます。
banqi-explain-slide = **車の滑走**：車は、縦横に空いたマスを何マスでも進めます。
banqi-explain-diagonal-horse = **馬の斜め取り**：馬（ま）は、斜め1マスの駒も強さに関係なく取れます。
banqi-explain-diagonal-move = **馬の斜め移動**：馬は、斜めにも1マス動けます。
banqi-explain-fast-cannon = **炮の高速移動**：炮は、縦横に空いたマスを何マスでも進めます。取り方は変わりません。
banqi-explain-board = 盤の下の**駒台**には、まだ裏向きの駒と、取られた駒の数が表示されます。
banqi-explain-advice = **コツ**：兵が5つもいるうちは、将より{ $second }のほうが頼りになります。相手の兵を取りきれば、将は自由に動き回れます。{ $taiwanese ->
    [yes] 先手はわずかに不利です。
   *[no] { "" }
}

banqi-choice = { $part ->
    [classic] 香港式の強さ順。炮もほかの駒と同じ取り方です。
    [taiwanese] 台湾式の強さ順。炮は駒を1つ跳び越えて取ります。
    [blind] どの駒でも裏向きの駒を攻撃できます。
    [blind-cannon] 炮だけが裏向きの駒を攻撃できます。
    [chain] 駒を取ったあと、同じ駒で続けて取れます。
    [rush] 車は、間に駒がなければ遠くの駒を強さに関係なく取れます。
    [blind-fatal] どの駒でも裏向きの駒を攻撃できますが、強い相手なら返り討ちです。
    [rush-slide] 車は、間に駒がなければ遠くへ動け、遠くの駒も取れます。
    [diagonal-horse-move] 馬は、斜め1マスへ動け、斜めの駒も取れます。
    [fast-cannon] 炮は、間に駒がなければ何マスでも動けます。
   *[diagonal-horse] 馬は、斜め1マスの駒を強さに関係なく取れます。
}
banqi-choice-name = { $part ->
    [classic] 香港式
    [taiwanese] 台湾式
    [blind] 裏駒取り
    [blind-cannon] 炮の裏駒取り
    [chain] 連続取り
    [rush] 車の突進
    [blind-fatal] 捨て身
    [rush-slide] 車の滑走
    [diagonal-horse-move] 馬の斜め移動
    [fast-cannon] 炮の高速移動
   *[diagonal-horse] 馬の斜め取り
}

banqi-hint-first-flip = まだ手がかりはありません。最初にめくった駒であなたの色が決まります。
banqi-hint-threat = { $attacker } が{ $piece } を狙っています
banqi-hint-takes-piece = { $victim } を取ります。{ $safe ->
    [yes] 表向きの駒に取り返されることはありません。
   *[no] { "" }
}
banqi-hint-exposes = そのあと{ $attacker } に{ $piece } を取られるおそれはありますが、これより良い手は見つかりません。
banqi-hint-chain = そこから続けて攻撃できます。
banqi-hint-attacks = { $victim } を狙います。
banqi-hint-closes-in = { $piece } を、取れる相手の{ $victim } に近づけます。
banqi-hint-keeps-away = { $piece } を、取られるおそれのある{ $attacker } から遠ざけます。
banqi-hint-flip-attacks = 裏向きの駒{ $all }個のうち{ $good }個は、そこから相手の駒を狙えるあなたの駒です。
banqi-hint-flip-prey = 裏向きの駒{ $all }個のうち{ $good }個は、そこに出ればあなたが狙える相手の駒です。
banqi-hint-flip-safe = そこに何が出ても、あなたの駒がすぐに取られることはありません。
banqi-hint-flip-risk = 裏向きの駒{ $all }個のうち{ $bad }個は、そこに出るとすぐに駒を取られるおそれがあります。それでもめくる価値があるとコンピューターは見ています。
banqi-hint-blind = 裏向きの駒{ $all }個のうち{ $good }個は、この攻撃で取れます。
banqi-hint-fatal = 裏向きの{ $all }個のうち、この攻撃で取れるのは{ $good }個、返り討ちになるのは{ $bad }個です。
banqi-hint-stop = これ以上攻撃しても得はないとコンピューターは見ています。
banqi-odds = **{ $square }**：裏向きの{ $all }個のうち、{ $wins }、{ $losses }。
banqi-odds-share = { $what }を{ $wins ->
    [yes] 得する
   *[no] 損する
}のは{ $count }個
banqi-odds-piece = { $piece }
banqi-odds-any = { $kinds ->
    [0] 駒
   *[other] 駒（{ $pieces }）
}

banqi-lesson-flip = 駒はすべて裏向きで始まります。下のマスの名前をタップして、**1つめくりましょう**。
banqi-lesson-flip-moral = 赤が出たので、あなたは赤です。自分の番には、駒を1つめくるか、自分の駒を上下左右に1マス動かします。
banqi-lesson-rank = あなたは赤です。駒は、隣にいる**同じ強さか弱い**相手の駒を取れます。数字が大きいほど強い駒です。{ $chariot }で取ってみましょう。
banqi-lesson-rank-moral = { $chariot }で{ $horse }を取りました。{ $general }は俥より強いので取れません。相手の駒をすべて取れば勝ちです。
    このルールの強さの順：{ $ladder }。
banqi-lesson-soldier = 例外が1つ。一番弱い{ $soldier }は、一番強い{ $general }を取れます。**將を取りましょう**。
banqi-lesson-soldier-moral = しかも将は兵を取れません。兵は大切にしましょう。
banqi-lesson-cannon = 台湾式ルールの炮には強さの順位がありません。まっすぐに**駒をちょうど1つ跳び越えて**、どの駒でも取れます。撃ってみましょう。
banqi-lesson-cannon-moral = 跳び越える駒は何でもよく、裏向きでもかまいません。隣の駒は取れず、兵以外のどの駒にも取られます。
banqi-lesson-plain-cannon = 香港式ルールの{ $cannon }は跳びません。ほかの駒と同じく、**強さの順で隣の駒を取ります**。取ってみましょう。
banqi-lesson-plain-cannon-moral = { $elephant }を取りました。{ $horse }は炮より強いので気をつけましょう。
banqi-lesson-blind = **裏駒取り**：どの駒も、裏向きの駒を攻撃できます。俥を選んで、d2 を攻撃しましょう。
banqi-lesson-blind-moral = 取れる相手の駒だったので、そのまま取りました。{ $fatal ->
    [yes] 自分の駒なら、表になるだけです。
   *[no] それ以外の駒なら、表になるだけで手番が終わります。
}
banqi-lesson-blind-cannon = **炮の裏駒取り**：炮だけは、裏向きの駒を攻撃できます。炮を選んで、e2 を攻撃しましょう。
banqi-lesson-fatal = **捨て身**：裏駒取りは、攻撃した駒を失うことがあります。傌で d2 を攻撃して、確かめましょう。
banqi-lesson-fatal-moral = 強い相手の駒が出たので、傌を失いました。攻撃する前に、駒台で裏向きの駒を数えましょう。
banqi-lesson-chain = **連続取り**：俥は今駒を取ったので、同じ手番で続けて取れます。もう1つ取りましょう。
banqi-lesson-chain-moral = 取れるかぎり続けられ、途中でやめることもできます。弱い駒を並べて置かないようにしましょう。
banqi-lesson-rush = **突進**：間に駒がなければ、俥は縦横に離れた駒を強さに関係なく取れます。將を取りましょう。
banqi-lesson-rush-moral = 隣のマスでは、ふだんどおり強さで決まります。相手の車の通り道には入らないようにしましょう。
banqi-lesson-horse = **馬の斜め取り**：傌は、斜め1マスの駒も強さに関係なく取れます。將を取りましょう。
banqi-lesson-horse-moral = 縦横では、ふだんどおり強さで決まります。強い駒は、馬の斜めより隣のほうが安全です。
banqi-lesson-horse-move = **馬の斜め移動**：傌は、斜めにも1マス動けます。d3 へ動かしましょう。
banqi-lesson-horse-move-moral = 1マスずつなら二手かかる距離です。馬からはなかなか逃げられません。
banqi-lesson-slide = **滑走**：このルールの{ $piece }は、縦横に空いたマスを何マスでも進めます。f2 まで進めましょう。
banqi-lesson-slide-moral = 途中に駒があればその手前までです。盤が空くほど強くなります。
banqi-lesson-no-chase = **追い回しの禁止**：俥はこの卒を同じ形で二度追ったので、もう繰り返せません。b3 から狙いましょう。
banqi-lesson-no-chase-moral = 手を変えなければならないのは追う側です。捕まえるには、もう1つ駒を寄せましょう。
