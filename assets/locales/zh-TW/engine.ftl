### 電腦給提示時的理由。

hint-wins = 這步直接獲勝。
hint-forces-win = 不管對手怎麼走，這步都必勝。
hint-only-step = 這是你唯一能走的一步。
hint-best-chances = 這是電腦找得到勝算最高的一步：約 { $percent }%。

hint-first-flip = 目前還沒有任何線索，翻開的第一子會決定你的顏色。
hint-takes-piece = 這步吃掉{ $victim }{ $safe ->
    [yes] ，而且沒有任何明子能吃回來。
   *[no] 。雖然可能被吃回來，但電腦找不到更好的走法。
}
hint-escapes = { $piece } 正受到{ $attacker } 的攻擊，這步可以逃開。
hint-attacks = 這步攻擊{ $victim }。
hint-closes-in = 這步讓{ $piece } 逼近它吃得了的{ $victim }。
hint-keeps-away = 這步讓{ $piece } 遠離能吃它的{ $attacker }。
hint-flip-attacks = { $all } 顆暗子中，有 { $good } 顆是你的，而且在那裡翻出就能攻擊敵子。
hint-flip-prey = { $all } 顆暗子中，有 { $good } 顆是在那裡翻出就會受你攻擊的敵子。
hint-flip-safe = 那裡不管翻出什麼，都無法馬上吃你的棋子。
hint-flip-risk = { $all } 顆暗子中，有 { $bad } 顆在那裡翻出會攻擊你的棋子。電腦認為值得冒險。
hint-blind = { $all } 顆暗子中，有 { $good } 顆是這次暗吃能吃掉的。
hint-stop = 電腦認為不值得再吃下去。

hint-parries = 對手下一步走 { $threat } 就會獲勝，這步可以擋下。
hint-takes-stones = 這步吃掉 { $stones } 顆棋子。
hint-threatens-win = 接下來走 { $threat } 就能獲勝。
hint-guards = 對手想走 { $threat } 吃子，這步讓對手無子可吃。
hint-builds = 這步讓你在一條沒有敵子阻擋的五連線上有 { $stones } 顆棋子。
hint-threatens-capture = 接下來走 { $threat } 就能吃子。
hint-blocks = 這步擋住對手已有三子以上的一條線。
