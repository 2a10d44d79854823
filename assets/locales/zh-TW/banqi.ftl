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
banqi-tray = { $side }{ $captured ->
    [yes] 被吃掉的
   *[no] 還沒翻開的
}棋子：{ $pieces }。
banqi-tray-count = { $piece }×{ $count }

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
banqi-hint-threat = { $attacker } 正要吃你的{ $piece }
banqi-hint-takes-piece = 這手棋吃掉{ $victim }{ $safe ->
    [yes] ，而且沒有任何明子能吃回來。
   *[no] 。
}
banqi-hint-exposes = 接著{ $attacker } 可以吃{ $piece }，但電腦找不到更好的走法。
banqi-hint-chain = 接著還能連吃。
banqi-hint-attacks = 這手棋攻擊{ $victim }。
banqi-hint-closes-in = 這手棋讓{ $piece } 逼近它吃得了的{ $victim }。
banqi-hint-keeps-away = 這手棋讓{ $piece } 遠離能吃它的{ $attacker }。
banqi-hint-flip-attacks = { $all } 顆暗子中，有 { $good } 顆是你的，而且在那裡翻出就能攻擊敵子。
banqi-hint-flip-prey = { $all } 顆暗子中，有 { $good } 顆是在那裡翻出就會受你攻擊的敵子。
banqi-hint-flip-safe = 那裡不管翻出什麼，都無法馬上吃你的棋子。
banqi-hint-flip-risk = { $all } 顆暗子中，有 { $bad } 顆在那裡翻出會讓對手馬上有子可吃。電腦認為值得冒險。
banqi-hint-blind = { $all } 顆暗子中，有 { $good } 顆是這次暗吃能吃掉的。
banqi-hint-fatal = { $all } 顆暗子中，這手暗吃能吃掉 { $good } 顆，遇到 { $bad } 顆會陣亡。
banqi-hint-stop = 電腦認為不值得再吃下去。
banqi-odds = **{ $square }**：{ $all } 顆暗子中，{ $wins }，{ $losses }。
banqi-odds-share = { $count } 顆會{ $wins ->
    [yes] 賺到
   *[no] 賠掉
}{ $what }
banqi-odds-piece = { $piece }
banqi-odds-any = { $kinds ->
    [0] 棋子
   *[other] 棋子（{ $pieces }）
}

banqi-lesson-flip = 開局時所有棋子都蓋著。點下方的位置，**翻開一顆**。
banqi-lesson-flip-moral = 是紅色的，所以你是紅方。每手可以翻一子，或把自己的棋子往上下左右走一格。
banqi-lesson-rank = 你是紅方。棋子可以吃掉相鄰、**同級或較小**的敵子。用你的{ $chariot }吃吃看。
banqi-lesson-rank-moral = { $chariot }比{ $horse }大，所以吃得掉；{ $general }比俥大，就吃不了。吃光對方的棋子就贏了。
    這個玩法由大到小：{ $ladder }。
banqi-lesson-soldier = 有一個例外：最小的{ $soldier }能吃最大的{ $general }。**把將吃掉吧**。
banqi-lesson-soldier-moral = 而且將不能吃兵，所以要好好保住你的兵。
banqi-lesson-cannon = 在台灣玩法中，炮不比大小。只要沿直線**正好跳過一顆棋子**，什麼都能吃。開炮吧！
banqi-lesson-cannon-moral = 任何棋子都能當炮架，暗子也可以。炮吃不了緊鄰的棋子，而且除了兵（卒），誰都能吃它。
banqi-lesson-plain-cannon = 在香港玩法中，{ $cannon }不能跳，和別的棋子一樣**依大小吃相鄰的敵子**。用它吃吃看。
banqi-lesson-plain-cannon-moral = 炮吃掉了{ $elephant }。{ $horse }比炮大，要小心。
banqi-lesson-blind = **暗吃**：任何棋子都能攻擊暗子。選你的俥，攻擊 d2。
banqi-lesson-blind-moral = 翻出的是吃得了的敵子，所以直接吃掉。{ $fatal ->
    [yes] 若是自己的棋子，就只會翻開。
   *[no] 若是其他棋子，就只會翻開，然後換對手。
}
banqi-lesson-blind-cannon = **炮暗吃**：只有炮能攻擊暗子。選你的炮，攻擊 e2。
banqi-lesson-fatal = **搏命**：暗吃可能賠上進攻的棋子。用你的傌攻擊 d2 看看。
banqi-lesson-fatal-moral = 翻出更大的敵子，傌就陣亡了。進攻前，先看棋盤下方還有哪些暗子。
banqi-lesson-chain = **連吃**：你的俥剛吃了一子，所以可以接著再吃。繼續吃吧。
banqi-lesson-chain-moral = 有得吃就能一直吃，也可以隨時停手。別讓自己的小棋子連在一起。
banqi-lesson-rush = **車直衝**：直線上沒有阻擋時，俥能吃距離兩格以上的敵子，不論大小。把將吃掉吧。
banqi-lesson-rush-moral = 緊鄰時仍然要比大小。別站在對方的車能直衝的線上。
banqi-lesson-horse = **馬斜吃**：傌也能吃斜向一格的敵子，不論大小。把將吃掉吧。
banqi-lesson-horse-moral = 直向仍然要比大小。大棋子站在馬的旁邊，比站在斜角安全。
banqi-lesson-horse-move = **馬斜**：傌也能斜向走一格。把它走到 d3。
banqi-lesson-horse-move-moral = 一格一格走要兩手才到得了，所以馬很難擺脫。
banqi-lesson-slide = **快速移動**：這個規則下，{ $piece }能沿直線走過任意數量的空格。把它走到 f2。
banqi-lesson-slide-moral = 遇到棋子就得停下，所以棋盤越空越厲害。
banqi-lesson-no-chase = **禁止長捉**：你的俥已經用同樣的走法捉了這顆卒兩次，不能再重複。改從 b3 進攻。
banqi-lesson-no-chase-moral = 必須變招的是捉子的一方。想抓到它，就再調一顆棋子過來。
