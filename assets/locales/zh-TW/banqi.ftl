### 暗棋。

banqi-name = 暗棋
banqi-pitch = 翻開蓋著的棋子，再以大吃小。

banqi-kind = { $kind ->
    [general] 將（帥）
    [advisor] 士（仕）
    [elephant] 象（相）
    [chariot] 車（俥）
    [horse] 馬（傌）
    [cannon] 炮（包）
   *[soldier] 兵（卒）
}
banqi-named = { $glyph }
banqi-badged = { $name }
banqi-piece = { $side }的{ $piece }
banqi-piece-on = { $piece } { $square }
banqi-pad-label = { $disc }{ $glyph }
banqi-survey-face-down = 暗子：{ $squares }。

banqi-label-flip = 翻開 { $square }
banqi-label-stop = 停手
banqi-label-move = { $mover } { $step }
banqi-label-capture = { $mover } { $step } 吃{ $victim }
banqi-label-blind = { $mover } { $step } 暗吃

banqi-told-flip = { $step } 翻出{ $found }
banqi-told-capture = { $mover } { $step } 吃掉{ $victim }
banqi-told-chain = { $mover }從 { $from } 到 { $to } 連吃 { $count } 子
banqi-told-miss = { $mover }暗吃 { $step }，翻出{ $found }，留在原位
banqi-told-fatal = { $mover }暗吃 { $step }，翻出{ $found }，反被吃掉
banqi-told-stop = 停手

banqi-guide-first-flip = 任翻一子，翻到的顏色就是你的。
banqi-guide-opening = 翻開一子，或把自己的棋子走一格。大吃小，同級也能互吃。
banqi-guide-chain = 從 { $square } 繼續吃，或是停手。
banqi-verdict-no-pieces = { $loser }的棋子被吃光了

banqi-flip-first = 雙方的顏色還沒決定，請先翻一子。
banqi-already-face-up = { $square } 的棋子已經翻開了。要走這顆棋，請一併寫出目的地。
banqi-face-down-mover = { $square } 是暗子，要先翻開才能走。
banqi-face-down-target = { $cannons ->
    [yes] 只有炮可以暗吃。
   *[no] 暗子不能吃，要先翻開。
}
banqi-own-piece = { $square } 是你自己的棋子。
banqi-one-square = { $glyph }每手只能往上下左右走一格。
banqi-outranked = { $glyph }不能吃{ $target_glyph }。
banqi-cannon-needs-screen = 炮要沿直線或橫線，正好隔一顆棋子才能吃。
banqi-cannon-jumps-to-capture = 炮每手走一格，只有吃子時才能跳。
banqi-rush-blocked = 車只能沿直線或橫線直衝，中間不能有棋子。
banqi-slides-straight = { $glyph }只能沿直線或橫線走，中間不能有棋子。
banqi-slides-but-captures-beside = 炮只能快移到空格，吃子時仍然只吃相鄰的棋子。
banqi-horse-one-square = 馬每手往直向或斜向走一格。
banqi-chain-goes-on = 連吃時，只能用 { $square } 的棋子繼續吃，或是停手。
banqi-not-in-pool = 暗子裡已經沒有 `{ $letter }` 了。

banqi-position-fields = 暗棋的局面由棋盤、輪走方和暗子清單組成，中間以空格分開。
banqi-position-side = { $typed } 不能當作輪走方。請用 `r` 或 `b`，還沒翻子時則用 `-`。
banqi-position-pool = 暗子清單列了 { $listed } 顆，但棋盤上有 { $hidden } 顆暗子。
banqi-position-no-chains = 局面標了連吃的位置，但規則裡沒有 `chain`。
banqi-position-chain = 連吃的位置 { $typed } 上沒有輪走方的棋子。

banqi-explain-goal = **目標**：吃光對方的棋子，或讓對方無棋可走。開局時 32 顆棋子全部蓋著，先手翻到什麼顏色，就執那個顏色。
banqi-explain-turn = **輪到你時**，三選一：
    - **翻子**：翻開任何一顆暗子；
    - **走子**：把自己的棋子往上下左右走一格；
    - **吃子**：走到已翻開、同級或較小的敵子上。
banqi-explain-ranks = **由大到小**：{ $ladder }。只有一個例外：兵（卒）能吃將（帥），將（帥）不能吃兵（卒）。記不住順序時，可以看棋子角落的小標示。
banqi-explain-cannon = **炮**（包）不比大小。它{ $fast ->
    [yes] 吃子時
   *[no] 每手走一格，吃子時則
}沿直線正好跳過一顆棋子，不限距離、不論大小。除了兵（卒）以外，每種棋子都能吃炮。
banqi-explain-blind = **暗吃**：{ $all ->
    [yes] 任何棋子都
   *[no] 炮
}可以直接攻擊暗子。翻開後若是吃得了的敵子，就吃掉；否則那顆棋翻開留在原位，換對方走。
banqi-explain-fatal = **搏命**：暗吃時翻出吃不了的敵子，進攻的棋子就陣亡。翻出自己的棋子則沒有損失。
banqi-explain-chain = **連吃**：吃子後，同一顆棋子只要還有得吃就能繼續吃，也可以停手。
banqi-explain-rush = **車直衝**：直線上沒有阻擋時，車也能吃距離兩格以上的敵子，不論大小。
banqi-explain-slide = **車衝**：車也能沿直線走過任意數量的空格。
banqi-explain-diagonal-horse = **馬斜吃**：馬也能吃斜向一格的敵子，不論大小。
banqi-explain-diagonal-move = **馬斜**：馬也能斜向走一格。
banqi-explain-fast-cannon = **炮快移**：炮也能沿直線走過任意數量的空格，吃法不變。
banqi-explain-board = **棋盤下方**會列出還沒翻開和已被吃掉的棋子。
banqi-explain-advice = **訣竅**：對方有五顆兵（卒），所以你的{ $second }比將（帥）更好用。把它們吃光，你的將（帥）就能橫行全場。{ $taiwanese ->
    [yes] 先手會稍微吃虧。
   *[no] { "" }
}

banqi-choice = { $part ->
    [classic] 將車馬炮象士兵，由大到小。炮的吃法和其他棋子一樣。
    [taiwanese] 將士象車馬兵，由大到小。炮要隔一子跳吃。
    [blind] 暗吃：任何棋子都能攻擊暗子。
    [blind-cannon] 只有炮能暗吃。
    [chain] 連吃：吃子後，同一顆棋子可以繼續吃。
    [rush] 車直衝：直線無阻擋時，車可遠距離吃子，不論大小。
    [blind-fatal] 搏命：可以暗吃，但遇到吃不了的敵子就陣亡。
    [rush-slide] 車衝：直線無阻擋時，車可遠距離移動和吃子。
    [diagonal-horse-move] 馬斜：馬可斜向走一格，也可斜吃。
    [fast-cannon] 炮快移：直線無阻擋時，炮可走任意格。
   *[diagonal-horse] 馬斜吃：馬可吃斜向一格的敵子，不論大小。
}
banqi-choice-name = { $part ->
    [classic] 香港玩法
    [taiwanese] 台灣玩法
    [blind] 暗吃
    [blind-cannon] 炮暗吃
    [chain] 連吃
    [rush] 車直衝
    [blind-fatal] 搏命
    [rush-slide] 車衝
    [diagonal-horse-move] 馬斜
    [fast-cannon] 炮快移
   *[diagonal-horse] 馬斜吃
}

banqi-hint-first-flip = 目前還沒有任何線索，翻開的第一子會決定你的顏色。
banqi-hint-takes-piece = 這手棋吃掉{ $victim }{ $safe ->
    [yes] ，而且沒有任何明子能吃回來。
   *[no] 。雖然可能被吃回來，但電腦找不到更好的走法。
}
banqi-hint-escapes = { $piece } 正受到{ $attacker } 的攻擊，這手棋可以逃開。
banqi-hint-attacks = 這手棋攻擊{ $victim }。
banqi-hint-closes-in = 這手棋讓{ $piece } 逼近它吃得了的{ $victim }。
banqi-hint-keeps-away = 這手棋讓{ $piece } 遠離能吃它的{ $attacker }。
banqi-hint-flip-attacks = { $all } 顆暗子中，有 { $good } 顆是你的，而且在那裡翻出就能攻擊敵子。
banqi-hint-flip-prey = { $all } 顆暗子中，有 { $good } 顆是在那裡翻出就會受你攻擊的敵子。
banqi-hint-flip-safe = 那裡不管翻出什麼，都無法馬上吃你的棋子。
banqi-hint-flip-risk = { $all } 顆暗子中，有 { $bad } 顆在那裡翻出會攻擊你的棋子。電腦認為值得冒險。
banqi-hint-blind = { $all } 顆暗子中，有 { $good } 顆是這次暗吃能吃掉的。
banqi-hint-fatal = { $all } 顆暗子中，這手暗吃能吃掉 { $good } 顆，遇到 { $bad } 顆會陣亡。
banqi-hint-stop = 電腦認為不值得再吃下去。

banqi-lesson-flip = 開局時所有棋子都蓋著。點下方的位置，**翻開一顆**。
banqi-lesson-flip-moral = 是紅色的，所以你是紅方。每手可以翻一子，或把自己的棋子往上下左右走一格。
banqi-lesson-rank = 你是紅方。棋子可以吃掉相鄰、**同級或較小**的敵子。用你的俥吃吃看。
banqi-lesson-rank-moral = 俥比馬大，所以吃得掉；將比俥大，就吃不了。吃光對方的棋子就贏了。
banqi-lesson-soldier = 有一個例外：最小的兵能吃最大的將。**把將吃掉吧**。
banqi-lesson-soldier-moral = 而且將不能吃兵，所以要好好保住你的兵。
banqi-lesson-cannon = 在台灣玩法中，炮不比大小。只要沿直線**正好跳過一顆棋子**，什麼都能吃。開炮吧！
banqi-lesson-cannon-moral = 任何棋子都能當炮架，暗子也可以。在香港玩法中，炮不能跳，大小排在馬和象之間。
