### 電腦給提示時的理由。

hint-wins = 這手棋直接獲勝。
hint-forces-win = 不管對手怎麼走，這手棋都必勝。
hint-only-step = 這是你唯一能走的一手。
hint-best-chances = 這是電腦找得到勝算最高的一手：約 { $percent }%。
