### コンピューターがヒントに添える理由。

hint-wins = この手で勝ちです。
hint-forces-win = 相手がどう指しても勝てます。
hint-only-step = 指せる手はこれだけです。
hint-best-chances = コンピューターが見つけた中で最も勝率の高い手です（約{ $percent }%）。
