variant-title =
    { $variant ->
       *[classic] 经典
        [nested] 嵌套
        [ultimate] 终极
        [ultimate-count] 终极（比宫数）
    }
rule-draws = 都没连成线，就是平局
rule-counts-grids = 都没连成线，宫多的赢
rules-classic-aim = 把三个棋子连成一线：横着、竖着、斜着都行。
rules-classic-turns = 双方轮流在空格里落子。棋盘下满还没有连线，就是平局。
rules-nested-aim = 可以下在任何开放的宫（小棋盘）里。三宫连线就赢。
rules-nested-grid = 三子连线就能拿下一宫，这一宫随即关闭。
rules-nested-full-grid = 一宫下满还没有连线，谁填满的就归谁。
rules-nested-end = 到最后都没有三宫连线，下最后一步的赢。
rules-ultimate-sends = 你下在哪一格，就把对手送到位置对应的宫（小棋盘）。
rules-ultimate-lines = 三子连线就拿下一宫，三宫连线就赢下整局。
rules-ultimate-closed = 被拿下或下满的宫会关闭。被送到那里时，你可以下在任何开放的宫里。
rules-ultimate-end = 到最后都没有三宫连线，就是平局。
rules-ultimate-count-end = 到最后都没有三宫连线，宫多的赢。一样多就是平局。

player-you = 你
level-name =
    { $rung ->
        [1] 新手
        [2] 简单
        [3] 休闲
        [4] 普通
        [5] 中等
        [6] 进阶
        [7] 强手
        [8] 困难
        [9] 专家
       *[10] 最强
    }
level-perfect = 完美

status-turn =
    { $player ->
        [you] 轮到你
       *[other] 轮到{ $player }
    }
status-turn-in-grid =
    { $player ->
        [you] 轮到你，下在{ grid-name }
       *[other] 轮到{ $player }，下在{ grid-name }
    }
status-turn-anywhere =
    { $player ->
        [you] 轮到你，开放的宫都能下
       *[other] 轮到{ $player }，开放的宫都能下
    }
status-draw-full = 平局：棋盘下满了
status-draw-no-line = 平局：没有三宫连线
status-draw-equal-grids = 平局：双方各得{ $grids }宫
status-win-line =
    { $player ->
        [you] 三子连线，你赢了
       *[other] 三子连线，{ $player }赢了
    }
status-win-lines =
    { $player ->
        [you] 同时连成{ $lines }条线，你赢了
       *[other] 同时连成{ $lines }条线，{ $player }赢了
    }
status-win-line-of-grids =
    { $player ->
        [you] 三宫连线，你赢了
       *[other] 三宫连线，{ $player }赢了
    }
status-win-lines-of-grids =
    { $player ->
        [you] { $lines }条三宫连线，你赢了
       *[other] { $lines }条三宫连线，{ $player }赢了
    }
status-win-more-grids =
    { $player ->
        [you] 宫数{ $won }比{ $lost }，你赢了
       *[other] 宫数{ $won }比{ $lost }，{ $player }赢了
    }
status-win-last-move =
    { $player ->
        [you] 下了最后一步，你赢了
       *[other] 下了最后一步，{ $player }赢了
    }

move-played =
    { $player ->
        [you] 你下在了{ cell-name }。
       *[other] { $player }下在了{ cell-name }。
    }
move-took-grid =
    { $player ->
        [you] 你下在了{ cell-name }，拿下了这一宫。
       *[other] { $player }下在了{ cell-name }，拿下了这一宫。
    }
move-filled-grid =
    { $player ->
        [you] 你下在了{ cell-name }，填满了这一宫。
       *[other] { $player }下在了{ cell-name }，填满了这一宫。
    }
move-taken-back =
    { $player ->
        [you] 已收回你下在{ cell-name }的棋。
       *[other] 已收回{ $player }下在{ cell-name }的棋。
    }
preview-move = 再点一次就下在这里。
preview-sends =
    { $player ->
        [you] 再点一次就下在这里。这会把你送到{ grid-name }。
       *[other] 再点一次就下在这里。这会把{ $player }送到{ grid-name }。
    }
preview-frees =
    { $player ->
        [you] 再点一次就下在这里。这会让你自由落子。
       *[other] 再点一次就下在这里。这会让{ $player }自由落子。
    }
refusal-game-over = 对局已经结束。
refusal-off-board = 那一格在棋盘外。
refusal-taken = 那一格已经有棋子了。
refusal-grid-decided = { grid-name }已经关闭了。
refusal-wrong-grid = 你必须下在{ grid-name }。
closed-grid-won =
    { $player ->
        [you] 你拿下了{ grid-name }。
       *[other] { $player }拿下了{ grid-name }。
    }
closed-grid-drawn = 谁也没拿下{ grid-name }。

standing-proven-draw = 已证明是平局
standing-proven-win =
    { $player ->
        [you] 已证明你必胜
       *[other] 已证明{ $player }必胜
    }
standing-even = 势均力敌
standing-better =
    { $player ->
        [you] 你占优，约{ $percent }%
       *[other] { $player }占优，约{ $percent }%
    }
hints-withheld = 不显示提示：你计等级分的对局里有这个局面。

why-ended = 对局已经结束，没有可以问的棋了。
why-no-engine = “为什么”要用到引擎，但引擎没有运行。
why-pick = 选一个提示，看看背后的道理。
why-finding = 思考中……
why-win =
    { $length ->
        [exact] { $hint }：算上这步，再下{ $plies }子就赢
        [bound] { $hint }：算上这步，最多再下{ $plies }子就赢
       *[unknown] { $hint }：这样下能赢
    }
why-loss =
    { $length ->
        [exact] { $hint }：算上这步，再下{ $plies }子就输
        [bound] { $hint }：算上这步，最多再下{ $plies }子就输
       *[unknown] { $hint }：这样下会输
    }
why-draw =
    { $length ->
        [exact] { $hint }：算上这步，再下{ $plies }子成平局
       *[unknown] { $hint }：这样下是平局
    }
why-estimate = 尚未证明：约{ $hint }
why-not-shortest = 这串后续下法不一定是最短的。
why-step =
    { $player ->
        [you] 第{ $step }步，共{ $steps }步：你下在{ cell-name }。
       *[other] 第{ $step }步，共{ $steps }步：{ $player }下在{ cell-name }。
    }

engine-slow = 引擎还在下载。
engine-failing = 引擎出故障了。
engine-unsupported = 这个浏览器无法运行引擎。
