### はさみ将棋。

hasami-name = はさみ将棋
hasami-pitch = 石を飛車のように動かし、相手の石をはさんで取ります。

hasami-stone-on = 石 { $square }
hasami-label = { $step }{ $captures ->
    [0] { "" }
   *[other] { " " }{ $captures }個取る
}
hasami-told = { $side } { $step }{ $captures ->
    [0] { "" }
   *[other] { " " }で{ $captures }個取った
}
hasami-guide-opening = { $goal }相手の石は、自分の石2つではさむと取れます。
hasami-guide-last-chance = 3個差をつけられています。この手で差を縮めないと負けです。

hasami-verdict-five = 五連ができました
hasami-verdict-too-few = { $loser }の石が五連に足りなくなりました
hasami-verdict-last-stone = { $loser }の石がはさむのに足りなくなりました
hasami-verdict-five-captured = 石を5個取りました
hasami-verdict-lead = 3個差を守りきりました

hasami-two-squares = `e2-e5` のように、移動元と移動先の2マスを指定してください。
hasami-occupied = { $square } には石があります。石は重ねて取るのではなく、はさんで取ります。
hasami-not-straight = 石は縦か横にまっすぐ動きます。{ $jumps ->
    [yes] 続けて跳んでも、そのマスには届きません。
   *[no] 斜めに進んだり、曲がったりはできません。
}
hasami-no-jumps = { $square } の石が道をふさいでいます。このルールでは跳び越せません。
hasami-jump-enemy-only = このルールで跳び越せるのは相手の石だけです。
hasami-in-the-way = { $square } の石が道をふさいでいます。跳び越せるのは隣の石1つで、そのすぐ先に着地します。跳ぶ前後に進むことはできません。

hasami-bad-size = `size` に { $typed } は使えません。8から19の数を指定してください。
hasami-option-needs-dai = `{ $name }` は、五連で勝つ `dai` プリセット専用です。
hasami-position-fields = はさみ将棋の局面は、盤面と手番をスペースで区切って書きます。
hasami-position-side = { $typed } は手番として使えません。`b` か `w` です。

hasami-goal-dai = 自陣の2段の外で、石を{ $across ->
    [yes] { $diagonal ->
        [yes] 縦・横・斜めのどれか
       *[no] 縦か横
    }
   *[no] { $diagonal ->
        [yes] 縦か斜め
       *[no] 縦
    }
}に5個並べると勝ちです。
hasami-goal-capture = 相手の石を1個以下にすると勝ちです。
hasami-goal-japan = 石を5個取るか、3個差をつけて相手の次の手のあともその差を保つと勝ちです。

hasami-explain-goal = **目的**：{ $goal }{ $dai ->
    [yes] 相手の石が5個未満になったときや、相手が動けなくなったときも勝ちです。
   *[no] 相手が動けなくなったときも勝ちです。
}
hasami-explain-turn = **自分の番**には、石を1つ、上下左右の空いているマスへ好きなだけまっすぐ動かします。盤は{ $size }×{ $size }で、石は{ $stones }個ずつです。手前の黒が先手です。
hasami-explain-jump = **跳び越し**：隣にある{ $any ->
    [yes] 石（どちらの色でも可）
   *[no] 相手の石
}を1つ跳び越えて、すぐ先の空きマスへ進むこともできます。{ $multi ->
    [yes] 曲がりながら続けて跳ぶこともできますが、石を取れるのは最後のマスだけです。
   *[no] 1回跳んだら手番は終わりです。
}跳び越えた石は取れません。
hasami-explain-capture = **取り方**：動かした石と自分の別の石で、相手の石1つ、またはすき間なく並んだ石をはさむと取れます。隅の石は、両隣をふさぐと取れます。相手の石の間に自分から入っても取られません。
hasami-explain-edge = **盤の端**では、相手の石のかたまりに接する最後の空きマスをふさぐと、まとめて取れます。
hasami-explain-advice = **コツ**：石どうしを隣り合わせにしておきましょう。片側に相手の石があり、反対側が空いている石は要注意です。{ $dai ->
    [yes] 相手の列は、3個のうちに止めましょう。
   *[no] { "" }
}
