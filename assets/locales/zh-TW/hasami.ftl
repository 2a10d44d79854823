### 夾將棋。

hasami-name = 夾將棋
hasami-pitch = 棋子像車一樣直走，用兩顆棋子夾吃敵子。

hasami-stone-on = 棋子 { $square }
hasami-label = { $step }{ $captures ->
    [0] { "" }
   *[other] { " " }吃 { $captures } 子
}
hasami-told = { $side } { $step }{ $captures ->
    [0] { "" }
   *[other] { " " }吃掉 { $captures } 子
}
hasami-guide-opening = { $goal }用你的兩顆棋子夾住敵子，就能吃掉。
hasami-guide-last-chance = 你落後三子：這一手不縮小差距就輸了。

hasami-verdict-five = 五子連線
hasami-verdict-too-few = { $loser }的棋子不夠連成五子
hasami-verdict-last-stone = { $loser }的棋子不夠夾吃
hasami-verdict-five-captured = 吃滿五子
hasami-verdict-lead = 守住三子的領先

hasami-two-squares = 走子要寫出起點和終點，例如 `e2-e5`。
hasami-occupied = { $square } 已經有棋子了。吃子要用夾的，不能直接走上去。
hasami-not-straight = 棋子只能沿一條直線或橫線移動{ $jumps ->
    [yes] ，連跳也到不了那一格。
   *[no] ，不能斜走或轉彎。
}
hasami-no-jumps = { $square } 的棋子擋住了，而且這套規則不能跳。
hasami-jump-enemy-only = 這套規則只能跳過敵子。
hasami-in-the-way = { $square } 的棋子擋住了。跳躍只能越過相鄰的一顆棋子，落在它的正後方，跳之前和之後都不能再移動。

hasami-bad-size = `size` 不能是 { $typed }，請用 8 到 19 的數字。
hasami-option-needs-dai = `{ $name }` 只適用於五子連線獲勝的 `dai` 玩法。
hasami-position-fields = 夾將棋的局面由棋盤和輪走方組成，中間以空格分開。
hasami-position-side = { $typed } 不能當作輪走方，請用 `b` 或 `w`。

hasami-goal-dai = 在己方起始的兩排以外，把五顆棋子連成{ $across ->
    [yes] { $diagonal ->
        [yes] 橫線、直線或斜線
       *[no] 橫線或直線
    }
   *[no] { $diagonal ->
        [yes] 直線或斜線
       *[no] 直線
    }
}。
hasami-goal-capture = 把對手吃到只剩一子或一子不剩。
hasami-goal-japan = 吃掉五子，或領先三子，並在對手再走一手後仍保持這個差距。

hasami-explain-goal = **目標**：{ $goal }{ $dai ->
    [yes] 對手不足五子或無棋可走時，也算你贏。
   *[no] 對手無棋可走時，也算你贏。
}
hasami-explain-turn = **輪到你時**，把一顆棋子往上下左右直走，只要是空格，走幾格都可以。棋盤是 { $size }×{ $size }，雙方各有 { $stones } 顆棋子。黑方在下，先走。
hasami-explain-jump = **也可以跳**：越過相鄰的一顆{ $any ->
    [yes] 棋子（不分敵我）
   *[no] 敵子
}，落在它正後方的空格。{ $multi ->
    [yes] 可以連跳，也可以轉彎，但只在終點吃子。
   *[no] 每手只能跳一次。
}被跳過的棋子不會被吃。
hasami-explain-capture = **吃子**：走完後，若一顆或一整排相連的敵子，夾在你剛走的棋子和你的另一顆棋子之間，就能吃掉。角落的棋子兩邊都被你堵住時也會被吃。自己走進兩顆敵子中間則是安全的。
hasami-explain-edge = **在邊線上**，堵住一整群敵子旁邊的最後一個空格，也能整群吃掉。
hasami-explain-advice = **訣竅**：讓棋子彼此靠在一起，並留意一邊是敵子、另一邊是空格的棋子。{ $dai ->
    [yes] 對手連成三子就要擋，別等到四子。
   *[no] { "" }
}

hasami-choice-size = { $size }×{ $size } 的棋盤。
hasami-choice = { $part ->
    [dai] 兩排棋子，可以跳。五子連線獲勝。
    [capture] 一排棋子。把對手吃到只剩一子就獲勝。
    [japan] 一排棋子。吃掉五子，或守住三子的領先。
    [balanced] 先後手機會均等：直向、斜向五子連線獲勝，橫向不算。
    [jump-any] 可以跳過一顆棋子，不分敵我。
    [jump-enemy] 只能跳過敵子。
    [jump-none] 不能跳。
    [multi-jump] 一手可以連跳好幾次。
    [diagonal] 斜向五子連線也算贏。
    [diagonal-no] 斜向五子連線不算贏。
    [horizontal] 橫向五子連線也算贏。
   *[horizontal-no] 橫向五子連線不算贏。
}
hasami-choice-name = { $part ->
    [dai] 五子連線
    [capture] 吃子玩法
    [japan] 日本玩法
    [balanced] 平衡玩法
    [jump-any] 可跳
    [jump-enemy] 只跳敵子
    [jump-none] 不可跳
    [multi-jump] 連跳
    [diagonal] 斜線也算
    [diagonal-no] 斜線不算
    [horizontal] 橫線也算
   *[horizontal-no] 橫線不算
}

hasami-hint-takes-stones = 這手棋吃掉 { $stones } 顆棋子。
hasami-hint-threatens-win = 接下來走 { $threat } 就能獲勝。
hasami-hint-builds = 這手棋讓你在一條沒有敵子阻擋的五連線上有 { $stones } 顆棋子。
hasami-hint-threatens-capture = 接下來走 { $threat } 就能吃子。
hasami-hint-blocks = 這手棋擋住對手已有三子以上的一條線。
hasami-hint-threat-win = 對手接著走 { $threat } 就會獲勝
hasami-hint-threat-decisive = 對手接著走 { $threat } 就再也擋不住
hasami-hint-threat-lead = 對手只要保持領先三子就會獲勝
hasami-hint-threat-capture = 對手想走 { $threat } 吃子
hasami-hint-allows = 接著對手可以走 { $reply } 吃子，但電腦找不到更好的走法。

hasami-lesson-pincer = 你是黑方。棋子像車一樣直走。用你的兩顆棋子**夾住那兩顆白子**：先選棋子，再選目的地。
hasami-lesson-pincer-moral = 這就是夾吃。只有剛走的棋子能吃子，所以自己走進兩顆敵子中間是安全的。
hasami-lesson-corner = 角落的棋子，只要**堵住它的兩邊**就能吃掉。吃掉左上角那顆吧。
hasami-lesson-corner-moral = 躲在角落也不安全。
hasami-lesson-edge = **在邊線上**，堵住一群敵子旁邊的最後一個空格，就能整群吃掉。吃掉左邊那兩顆吧。
hasami-lesson-edge-moral = 自己的棋子在邊線上時，要留點活路。
hasami-lesson-jump = 棋子也可以跳過相鄰的一顆{ $any ->
    [yes] 棋子，不分顏色
   *[no] 敵子，但不能跳自己的
}。**從 d3 起跳**，越過白子。
hasami-lesson-jump-moral = 跳過去不會吃掉那顆棋子，但能讓你的棋子快點出動。
hasami-lesson-blocked = 這個規則**不能跳**，路上有棋子就過不去。用路線暢通的那顆棋子吃掉 d5。
hasami-lesson-blocked-moral = 前排沒走開，後排就出不來。
hasami-lesson-series = **連跳**：棋子可以接連著跳，也能轉彎。選 c3，越過兩顆白子跳到 e5。
hasami-lesson-series-moral = 只要選終點就好，也只有在終點才能吃子。
hasami-lesson-size = 這個棋盤是 **{ $size }×{ $size }**，棋子可以一次橫越。用 a4 的棋子吃子吧。
hasami-lesson-size-moral = 遠處的棋子也要留意。開局時雙方各有 { $stones } 顆。
hasami-lesson-five = 在己方起始的兩排以外**連成五子**就獲勝。把缺口補上吧。
hasami-lesson-five-moral = { $goal }對手的線要趁只有三子時就擋住。
hasami-lesson-upright = **連成五子**就獲勝，但這個規則下橫的不算。把直線上的缺口補上吧。
hasami-lesson-diagonal = 這個規則下，**斜的五子**也算贏。把缺口補上吧。
hasami-lesson-last = 這個規則下，**把對手吃到剩一顆**或全吃光就獲勝。白方還有兩顆，贏下這局吧。
hasami-lesson-last-moral = 只剩一顆就夾不了子。勝負只看吃子，所以要讓自己的棋子靠在一起。
hasami-lesson-fifth = 這個規則下，先**吃掉五顆**就獲勝。你已經吃了四顆，贏下這局吧。
hasami-lesson-fifth-moral = 每一顆都很重要。被吃了四顆之後，就別再換子。
hasami-lesson-lead = **領先三子**並撐過對手的下一手也算贏。你現在落後三子，不馬上吃子就輸了。
hasami-lesson-lead-moral = 差距縮小到兩子，對局繼續。
