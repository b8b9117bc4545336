square-name =
    { $square ->
        [top-left] 左上
        [top] 上方
        [top-right] 右上
        [left] 左侧
       *[centre] 中央
        [right] 右侧
        [bottom-left] 左下
        [bottom] 下方
        [bottom-right] 右下
    }
grid-name =
    { $grid ->
        [top-left] 左上宫
        [top] 上方宫
        [top-right] 右上宫
        [left] 左侧宫
       *[centre] 中央宫
        [right] 右侧宫
        [bottom-left] 左下宫
        [bottom] 下方宫
        [bottom-right] 右下宫
    }
cell-name =
    { $variant ->
        [classic] { square-name }格
       *[other] { grid-name }的{ square-name }格
    }
line-name =
    { $line ->
        [top-row] 上面一行
       *[middle-row] 中间一行
        [bottom-row] 下面一行
        [left-column] 左边一列
        [middle-column] 中间一列
        [right-column] 右边一列
        [falling-diagonal] 左上到右下的斜线
        [rising-diagonal] 左下到右上的斜线
    }
