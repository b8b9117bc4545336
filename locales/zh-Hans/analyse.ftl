analyse-review = 复盘
analyse-open = 打开
analyse-edit = 编辑
analyse-share = 分享
analyse-why = 为什么
analyse-play-on = 接着下
analyse-undo = 撤销
analyse-edit-move = 编辑这一步
analyse-variation = 变化
analyse-no-moves = { variant-title }：还没有落子
analyse-invitation = 替双方试着下几步吧。你的对局不会被改动。
analyse-deleted = 已删除那一步和之后的所有棋步。
analyse-full = 这份研究已满：最多能存{ $most }步。
analyse-comment-excerpt = { $start }……
analyse-read-comment = 继续读

study-of-players = { $x }对{ $o }
study-keep = 存为研究
study-sheet = 研究
study-name = 名称
study-is-kept = 每次改动都会存在这个浏览器的“棋谱”里，也会写进你的备份。
study-will-be-kept = 起个名字、走一步棋或写条注释，它就会存进“棋谱”。
study-see-all = 全部对局和研究
study-done = 完成
study-not-here = 这个浏览器里没有那份研究。它可能已被删除，或者需要作者通过“分享”把链接发给你。
study-several-kept = 已把{ $count }局棋作为研究存进“棋谱”。这是第一局。

annotation-start = 起始局面
annotation-move = 这一步
annotation-comment = 注释
annotation-too-long = 这份研究放不下这么长的注释。已保留最后一次放得下的内容。
annotation-mark = 符号
annotation-no-mark = 无
annotation-promote = 设为主线
annotation-delete = 删除这一步及之后的棋步

open-title = 打开对局或局面
open-text = 要打开的对局或局面
open-placeholder = 粘贴链接、棋步、局面或用字符画的棋盘：本站、uttt.ai、uttt.org或ultimattt的格式都可以
open-variant = 玩法（文本未写明时）
open-zero-based = 行列从0算起，和CodinGame一样
open-game-in-play = 正在下的对局
open-empty = 空棋盘
open-refused = 无法打开：{ $cause }。
open-advise-zero-based = 请在下面开启这个选项。
open-advise-variant = 请在这里选一种。

share-game = 整局棋
share-position = 棋盘上的局面
share-teaching = 用于课堂或网页
share-no-puzzle = 证明一个局面能赢或能守住平局后，就可以把它出成棋题。
share-field =
    { $form ->
       *[link] 链接
        [moves] 棋步
        [board-link] 棋盘链接
        [position] 局面
        [embed] 嵌入棋盘的代码
        [puzzle] 棋题链接
    }
share-copy =
    { $form ->
       *[link] 复制链接
        [moves] 复制棋步
        [board-link] 复制棋盘链接
        [position] 复制局面
        [embed] 复制嵌入代码
        [puzzle] 复制棋题链接
    }
share-copied =
    { $form ->
       *[link] 已复制链接。
        [moves] 已复制棋步。
        [board-link] 已复制棋盘链接。
        [position] 已复制局面。
        [embed] 已复制嵌入代码。
        [puzzle] 已复制棋题链接。
    }
share-selected =
    { $form ->
       *[link] 浏览器没能复制。已选中链接，请自己复制。
        [moves] 浏览器没能复制。已选中棋步，请自己复制。
        [board-link] 浏览器没能复制。已选中棋盘链接，请自己复制。
        [position] 浏览器没能复制。已选中局面，请自己复制。
        [embed] 浏览器没能复制。已选中嵌入代码，请自己复制。
        [puzzle] 浏览器没能复制。已选中棋题链接，请自己复制。
    }
picture-heading = 局面图片
picture-hints = 带提示
picture-save-png = 保存PNG
picture-save-svg = 保存SVG
picture-share = 发送图片
picture-print = 打印
picture-failed = 浏览器没能生成PNG。请改存为SVG。

editor-variant = 玩法
editor-close = 关闭编辑器
editor-target = 摆在哪里
editor-cells = 格子
editor-grids = 宫
editor-brush = 要摆的棋子
editor-erase = 擦除
editor-drawn = 平局
editor-clear = 清空
editor-turn = 轮到哪方
editor-to-move = 轮到{ $player }
editor-grid = 下在哪一宫
editor-anywhere = 任意宫
editor-in-grid =
    { $grid ->
        [top-left] 在左上宫
        [top] 在上方宫
        [top-right] 在右上宫
        [left] 在左侧宫
       *[centre] 在中央宫
        [right] 在右侧宫
        [bottom-left] 在左下宫
        [bottom] 在下方宫
        [bottom-right] 在右下宫
    }
editor-analyse = 分析
editor-advice-cells = 点一个格子，摆上选好的棋子；再点一次就拿掉。
editor-advice-grids = 点一个宫，不用摆棋子就能定下它的结果；再点一次就重新开放。
editor-advice-owner = 下满却没有连线的宫，归你最后摆进去的那一方。
editor-advice-picture = 图上只有棋子。请核对轮到谁下、该下在哪里。
editor-not-possible = 局面还不成立：有{ $count }处问题
editor-fault-counts = X有{ $x }子，O有{ $o }子，可双方是轮流下的。
editor-fault-hidden-counts = 不管已关闭的宫里怎么摆，这一轮{ $player }的棋子都太多了。
editor-fault-turn = { $player }的棋子更多，所以不可能轮到{ $player }。
editor-fault-both-won = 双方都赢了。
editor-fault-both-won-grid = 双方在{ grid-name }都连成了线。
editor-fault-after-end = 对局结束后还有落子。
editor-fault-after-grid = { grid-name }被拿下后，里面还有落子。
editor-fault-sent-to-closed = { grid-name }已关闭，不能把谁送到那里。
editor-fault-no-sending = 这种玩法不会把谁送到某一宫。
editor-fault-grid-state = { grid-name }里的棋子和它的结果对不上。
editor-fault-off-board = 有些棋子在棋盘外。

review-title = 复盘
review-title-mistake = 失误 { $number }/{ $count }
review-title-drop = 小损失 { $number }/{ $count }
review-running = 正在复盘
review-done = 完成
review-next = 下一个
review-show-better = 看更好的
review-try-again = 再试一次
review-hints-wait = 找到更好的下法后才显示提示
review-gave-away-win =
    { $player ->
        [you] 这步让你错失了胜利
       *[other] 这步让{ $player }错失了胜利
    }
review-gave-away-draw =
    { $player ->
        [you] 这步让你错失了平局
       *[other] 这步让{ $player }错失了平局
    }
review-seems-to-hurt =
    { $player ->
        [you] 这步似乎降低了你的胜算
       *[other] 这步似乎降低了{ $player }的胜算
    }
review-dropped =
    { $player ->
        [you] 这步让你损失了约{ $points }个百分点
       *[other] 这步让{ $player }损失了约{ $points }个百分点
    }
review-wins = 这步能赢
review-holds-draw = 这步能守住平局
review-seems-better = 这步似乎更好
review-find-better =
    { $player ->
        [you] 给自己找一步更好的棋
       *[other] 替{ $player }找一步更好的棋
    }
review-was-played =
    { $player ->
        [you] 你下在了{ cell-name }。
       *[other] { $player }下在了{ cell-name }。
    }
review-try-checking = 正在检查你的下法
review-try-is-better = 对，这步更好
review-try-seems-better = 对，这步似乎更好
review-try-was-played = 这就是当时下的那一步
review-try-no-better = 不是这步，换一步试试
review-remark-error = 已证明是错棋。下在{ cell-name }更好。
review-remark-weak = 这步似乎欠佳。下在{ cell-name }更好。
review-remark-drop = 这步损失了约{ $points }个百分点。下在{ cell-name }更好。
review-progress = 已复盘的步数
review-percent = { $percent }%
review-accuracy = 准确度
review-outdated = 这个准确度是按旧标准算的。点“复盘”可以重新计算。
review-graph = 对局走势图
review-after-move = 第{ $number }步之后。

explorer-title = 开局
explorer-move = 下法
explorer-score = { $player }得分率
explorer-chances = X赢、平局、O赢
explorer-yours = 你的对局
explorer-play = 下在{ $written }
explorer-tally = +{ $wins } ={ $draws } −{ $losses }
explorer-tally-spoken = 你赢了{ $wins }局，平了{ $draws }局，输了{ $losses }局。
explorer-results = 你有{ $games }局下到过这个局面：赢了{ $wins }局，平了{ $draws }局，输了{ $losses }局。
explorer-no-games = 你还没有下到过这个局面。
explorer-looking = 正在查开局库。
explorer-out-of-book = 开局库里没有这个局面。
explorer-no-book = 只有终极玩法有开局库。
explorer-no-engine = 开局库要用到引擎，但引擎没有运行。
