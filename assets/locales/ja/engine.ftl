### コンピューターがヒントに添える理由。

hint-wins = この手で勝ちです。
hint-forces-win = 相手がどう指しても勝てます。
hint-only-step = 指せる手はこれだけです。
hint-best-chances = コンピューターが見つけた中で最も勝率の高い手です（約{ $percent }%）。

hint-first-flip = まだ手がかりはありません。最初にめくった駒であなたの色が決まります。
hint-takes-piece = { $victim } を取ります。{ $safe ->
    [yes] 表向きの駒に取り返されることはありません。
   *[no] 取り返されるおそれはありますが、これより良い手は見つかりません。
}
hint-escapes = { $piece } が{ $attacker } に狙われているので、この手で逃げます。
hint-attacks = { $victim } を狙います。
hint-closes-in = { $piece } を、取れる相手の{ $victim } に近づけます。
hint-keeps-away = { $piece } を、取られるおそれのある{ $attacker } から遠ざけます。
hint-flip-attacks = 裏向きの駒{ $all }個のうち{ $good }個は、そこから相手の駒を狙えるあなたの駒です。
hint-flip-prey = 裏向きの駒{ $all }個のうち{ $good }個は、そこに出ればあなたが狙える相手の駒です。
hint-flip-safe = そこに何が出ても、あなたの駒がすぐに取られることはありません。
hint-flip-risk = 裏向きの駒{ $all }個のうち{ $bad }個は、そこからあなたの駒を狙ってきます。それでもめくる価値があるとコンピューターは見ています。
hint-blind = 裏向きの駒{ $all }個のうち{ $good }個は、この攻撃で取れます。
hint-stop = これ以上攻撃しても得はないとコンピューターは見ています。

hint-parries = 相手は { $threat } で勝ちを狙っています。この手で防げます。
hint-takes-stones = 石を{ $stones }個取ります。
hint-threatens-win = 次に { $threat } での勝ちを狙います。
hint-guards = 相手は { $threat } で石を取ろうとしています。この手なら1つも取られません。
hint-builds = 相手にふさがれていない五連の列に、石が{ $stones }個そろいます。
hint-threatens-capture = 次に { $threat } で石を取る狙いです。
hint-blocks = 相手の石が3個以上ある列をふさぎます。
