cell-place = 第{ $row }行，第{ $column }列
cell-grid-open = { grid-name }
cell-grid-won =
    { $player ->
        [you] { grid-name }已被你拿下
       *[other] { grid-name }已被{ $player }拿下
    }
cell-grid-drawn = { grid-name }不归任何一方
cell-empty = 空格
cell-preview = 空格，再点一次下{ $player }
cell-ghost = 后续下法第{ $step }步，{ $player }
cell-last = 最新一步
cell-barred = 不能下
cell-faulty = 这里有问题
cell-win =
    { $length ->
        [exact] { $hint }：再下{ $plies }子就赢
        [bound] { $hint }：最多再下{ $plies }子就赢
       *[unknown] { $hint }：能赢
    }
cell-loss =
    { $length ->
        [exact] { $hint }：再下{ $plies }子就输
        [bound] { $hint }：最多再下{ $plies }子就输
       *[unknown] { $hint }：会输
    }
cell-draw =
    { $length ->
        [exact] { $hint }：再下{ $plies }子成平局
       *[unknown] { $hint }：平局
    }
cell-estimate = 估计得分率{ $hint }
cell-cannot-lose = 估计得分率{ $hint }，不会输
cell-cannot-win = 估计得分率{ $hint }，赢不了
cell-best = 最佳下法
cell-trap = 给对手留下的出错机会最多
cell-better = 更好的下法
cell-sends =
    { $player ->
        [you] 把你送到{ grid-name }
       *[other] 把{ $player }送到{ grid-name }
    }
cell-frees =
    { $player ->
        [you] 让你自由落子
       *[other] 让{ $player }自由落子
    }

chances-draw = 平 { $percent }
chances-spoken = X赢{ $x }%，平局{ $draw }%，O赢{ $o }%
standing-cannot-lose =
    { $player ->
        [you] 已证明：你不会输
       *[other] 已证明：{ $player }不会输
    }
standing-cannot-win =
    { $player ->
        [you] 已证明：你赢不了
       *[other] 已证明：{ $player }赢不了
    }
standing-all-alike = 所有下法都差不多

best-moves-heading = 最佳下法
best-move-in-grid = { square-name }格
best-move-anywhere = { grid-name }，{ square-name }格
best-move-show = 在棋盘上看后续下法
