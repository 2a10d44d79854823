### はさみ将棋。

hasami-name = はさみ将棋
hasami-pitch = 駒を飛車のように動かし、相手の駒をはさんで取ります。

hasami-stone-on = 駒 { $square }
hasami-label = { $step }{ $captures ->
    [0] { "" }
   *[other] { " " }{ $captures }個取る
}
hasami-told = { $side } { $step }{ $captures ->
    [0] { "" }
   *[other] { " " }で{ $captures }個取った
}
hasami-guide-opening = { $goal }相手の駒は、自分の駒2つではさむと取れます。
hasami-guide-last-chance = 3個差をつけられています。この手で差を縮めないと負けです。

hasami-verdict-five = 五連ができました
hasami-verdict-too-few = { $loser }の駒が五連に足りなくなりました
hasami-verdict-last-stone = { $loser }の駒がはさむのに足りなくなりました
hasami-verdict-five-captured = 駒を5個取りました
hasami-verdict-lead = 3個差を守りきりました

hasami-two-squares = `e2-e5` のように、移動元と移動先の2マスを指定してください。
hasami-occupied = { $square } には駒があります。駒は重ねて取るのではなく、はさんで取ります。
hasami-not-straight = 駒は縦か横にまっすぐ動きます。{ $jumps ->
    [yes] 続けて跳んでも、そのマスには届きません。
   *[no] 斜めに進んだり、曲がったりはできません。
}
hasami-no-jumps = { $square } の駒が道をふさいでいます。このルールでは跳び越せません。
hasami-jump-enemy-only = このルールで跳び越せるのは相手の駒だけです。
hasami-in-the-way = { $square } の駒が道をふさいでいます。跳び越せるのは隣の駒1つで、そのすぐ先に着地します。跳ぶ前後に進むことはできません。

hasami-bad-size = `size` に { $typed } は使えません。8から19の数を指定してください。
hasami-option-needs-dai = `{ $name }` は、五連で勝つ `dai` プリセット専用です。
hasami-position-fields = はさみ将棋の局面は、盤面と手番をスペースで区切って書きます。
hasami-position-side = { $typed } は手番として使えません。`b` か `w` です。

hasami-goal-dai = 自陣の2段の外で、駒を{ $across ->
    [yes] { $diagonal ->
        [yes] 縦・横・斜めのどれか
       *[no] 縦か横
    }
   *[no] { $diagonal ->
        [yes] 縦か斜め
       *[no] 縦
    }
}に5個並べると勝ちです。
hasami-goal-capture = 相手の駒を1個以下にすると勝ちです。
hasami-goal-japan = 駒を5個取るか、3個差をつけて相手の次の手のあともその差を保つと勝ちです。

hasami-explain-goal = **目的**：{ $goal }{ $dai ->
    [yes] 相手の駒が5個未満になったときや、相手が動けなくなったときも勝ちです。
   *[no] 相手が動けなくなったときも勝ちです。
}
hasami-explain-turn = **自分の番**には、駒を1つ、上下左右の空いているマスへ好きなだけまっすぐ動かします。盤は{ $size }×{ $size }で、駒は{ $stones }個ずつです。手前の黒が先手です。
hasami-explain-jump = **跳び越し**：隣にある{ $any ->
    [yes] 駒（どちらの色でも可）
   *[no] 相手の駒
}を1つ跳び越えて、すぐ先の空きマスへ進むこともできます。{ $multi ->
    [yes] 曲がりながら続けて跳ぶこともできますが、駒を取れるのは最後のマスだけです。
   *[no] 1回跳んだら手番は終わりです。
}跳び越えた駒は取れません。
hasami-explain-capture = **取り方**：動かした駒と自分の別の駒で、相手の駒1つ、またはすき間なく並んだ駒をはさむと取れます。隅の駒は、両隣をふさぐと取れます。相手の駒の間に自分から入っても取られません。
hasami-explain-edge = **盤の端**では、相手の駒のかたまりに接する最後の空きマスをふさぐと、まとめて取れます。
hasami-explain-advice = **コツ**：駒どうしを隣り合わせにしておきましょう。片側に相手の駒があり、反対側が空いている駒は要注意です。{ $dai ->
    [yes] 相手の列は、3個のうちに止めましょう。
   *[no] { "" }
}

hasami-choice-size = { $size }×{ $size }の盤。
hasami-choice = { $part ->
    [dai] 駒は2段で、跳び越しあり。5個並べると勝ちです。
    [capture] 駒は1段。相手を残り1個にすると勝ちです。
    [japan] 駒は1段。5個取るか、3個差を守ると勝ちです。
    [balanced] 先手と後手が互角の大はさみ。縦と斜めの五連で勝ち、横はなしです。
    [jump-any] どちらの色の駒も1つ跳び越せます。
    [jump-enemy] 相手の駒だけ跳び越せます。
    [jump-none] 跳び越しなし。
    [multi-jump] 1回の手番で続けて跳べます。
    [diagonal] 斜めの五連も勝ちになります。
    [diagonal-no] 斜めの五連は勝ちになりません。
    [horizontal] 横の五連も勝ちになります。
   *[horizontal-no] 横の五連は勝ちになりません。
}
hasami-choice-name = { $part ->
    [dai] 大はさみ
    [capture] 取り合い
    [japan] 日本式
    [balanced] 互角ルール
    [jump-any] 跳び越しあり
    [jump-enemy] 相手のみ跳び越し
    [jump-none] 跳び越しなし
    [multi-jump] 連続跳び
    [diagonal] 斜めあり
    [diagonal-no] 斜めなし
    [horizontal] 横あり
   *[horizontal-no] 横なし
}

hasami-hint-takes-stones = 駒を{ $stones }個取ります。
hasami-hint-threatens-win = 次に { $threat } での勝ちを狙います。
hasami-hint-builds = 相手にふさがれていない五連の列に、駒が{ $stones }個そろいます。
hasami-hint-threatens-capture = 次に { $threat } で駒を取る狙いです。
hasami-hint-blocks = 相手の駒が3個以上ある列をふさぎます。
hasami-hint-threat-win = 相手は { $threat } で勝ちを狙っています
hasami-hint-threat-decisive = 相手は { $threat } を狙っています。指されると受けがありません
hasami-hint-threat-lead = 相手は3個の差を保てば勝ちです
hasami-hint-threat-capture = 相手は { $threat } で駒を取ろうとしています
hasami-hint-allows = そのあと { $reply } で駒を取られるおそれはありますが、これより良い手は見つかりません。

hasami-lesson-pincer = あなたは黒です。駒は飛車のように動きます。自分の駒で**白の駒2つをはさみましょう**。駒を選び、次に移動先を選びます。
hasami-lesson-pincer-moral = これが「はさみ」です。駒を取れるのは動かした駒だけなので、相手の駒の間に自分から入っても安全です。
hasami-lesson-corner = 隅の駒は、**両隣をふさぐ**と取れます。左上の駒を取りましょう。
hasami-lesson-corner-moral = 隅も安全地帯ではありません。
hasami-lesson-edge = **盤の端**では、最後の空きマスをふさぐと、かたまりごと取れます。左端の2つを取りましょう。
hasami-lesson-edge-moral = 端にいる自分の駒には、動ける場所を残しておきましょう。
hasami-lesson-jump = 駒は、隣の{ $any ->
    [yes] 駒を色に関係なく
   *[no] 相手の駒にかぎり
}1つ跳び越えることもできます。**d3 から跳んで**、白の駒を越えましょう。
hasami-lesson-jump-moral = 跳び越えた駒は取れませんが、自分の駒を前に出すのに役立ちます。
hasami-lesson-blocked = このルールに**跳び越しはありません**。途中に駒があると進めません。道が空いている駒で d5 を取りましょう。
hasami-lesson-blocked-moral = 後ろの段の駒は、前の段が動くまで出られません。
hasami-lesson-series = **連続跳び**：駒は、曲がりながらでも続けて跳べます。c3 を選び、白の駒2つを越えて e5 へ進みましょう。
hasami-lesson-series-moral = 選ぶのは最後のマスだけです。駒を取れるのもそこだけです。
hasami-lesson-size = この盤は**{ $size }×{ $size }**で、駒は端から端まで一度に進めます。a4 の駒で取りましょう。
hasami-lesson-size-moral = 遠くの駒にも気をつけましょう。最初の駒は{ $stones }個ずつです。
hasami-lesson-five = 自陣の2段の外で**5個並べる**と勝ちです。すき間を埋めましょう。
hasami-lesson-five-moral = { $goal }相手の列は3個のうちに止めましょう。
hasami-lesson-upright = **5個並べる**と勝ちですが、このルールでは横は数えません。縦の列のすき間を埋めましょう。
hasami-lesson-diagonal = このルールでは、**斜めに5個**並べても勝ちです。すき間を埋めましょう。
hasami-lesson-last = このルールでは、**相手の駒を1個以下にする**と勝ちです。白は残り2個です。勝ちを決めましょう。
hasami-lesson-last-moral = 駒が1個では、はさめません。取った数がすべてなので、駒は並べて守りましょう。
hasami-lesson-fifth = このルールでは、先に**5個取る**と勝ちです。あなたは4個取っています。勝ちを決めましょう。
hasami-lesson-fifth-moral = 1個1個が大切です。4個取られたら、取り合いは避けましょう。
hasami-lesson-lead = **3個の差**をつけ、相手の次の手のあとも保てば勝ちです。あなたは3個負けています。今すぐ取り返しましょう。
hasami-lesson-lead-moral = 差が2個になったので、対局は続きます。
