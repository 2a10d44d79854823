### 電腦給提示時的理由。

hint-wins = 這手棋直接獲勝。
hint-forces-win = 不管對手怎麼走，這手棋都必勝。
hint-only-step = 這是你唯一能走的一手。
hint-best-chances = 這是電腦找得到勝算最高的一手：約 { $percent }%。
hint-then = { $first }{ $next }
hint-threat = { $threat }{ $defence ->
    [stops] ，這手棋可以化解。
    [fails] ，這手棋無法化解。
   *[unclear] 。
}
hint-lost = 只要對手不失誤，這局已經輸了。這手棋撐得最久。
hint-nearly-lost = 這局幾乎輸定了，但這手棋還留有一線機會。
