### コンピューターがヒントに添える理由。

hint-wins = この手で勝ちです。
hint-forces-win = 相手がどう指しても勝てます。
hint-only-step = 指せる手はこれだけです。
hint-best-chances = コンピューターが見つけた中で最も勝率の高い手です（約{ $percent }%）。
hint-then = { $first }{ $next }
hint-threat = { $threat }。{ $defence ->
    [stops] この手で防げます。
    [fails] この手では防げません。
   *[unclear] { "" }
}
hint-lost = 相手が最善を尽くせば負けです。この手が一番長く粘れます。
hint-nearly-lost = ほぼ負けの局面ですが、この手なら望みが残ります。
