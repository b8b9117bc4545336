games-title = 棋谱
games-count = { $games }局棋
games-count-studies = { $studies }份研究
games-count-both = { games-count }，{ games-count-studies }
games-none = 你下的每一局棋、做的每一份研究都会存在这里。
games-none-fit = 没有符合筛选条件的内容。
games-variant = 玩法
games-all-variants = 全部玩法
games-result = 结果
games-all-results = 全部结果
games-filter-unfinished = 没下完
games-filter-won = 你赢了
games-filter-lost = 你输了
games-filter-drawn = 平局
games-filter-two-people = 双人对局
games-filter-by-link = 链接对局
games-filter-studies = 研究
games-show-more = 显示更多
games-delete = 删除
games-deleted = 已删除
games-undo = 撤销
games-delete-listed = 删除列出的对局
games-save-backup = 保存备份文件
games-restore-backup = 从备份恢复
games-keeping = 妥善保存
games-keeping-here = 对局、研究、成绩和设置只存在这个浏览器里。备份文件会包含所有这些内容。
games-keeping-safari = 网站一周没用，Safari就可能清除它的数据，除非把它添加到主屏幕。从主屏幕打开时一开始是空的，所以请先在这里保存备份，再到那里恢复。

games-of-two-people =
    { $result ->
        [won] X赢了
        [lost] O赢了
        [drawn] 平局
       *[unfinished] 没下完
    }
games-against =
    { $result ->
        [won] 你赢了“{ $opponent }”
        [lost] 你输给了“{ $opponent }”
        [drawn] 你和“{ $opponent }”下成平局
       *[unfinished] 没下完：你对“{ $opponent }”
    }
games-of-computers =
    { $result ->
        [won] “{ $x }”赢了“{ $o }”
        [lost] “{ $x }”输给了“{ $o }”
        [drawn] “{ $x }”和“{ $o }”下成平局
       *[unfinished] 没下完：“{ $x }”对“{ $o }”
    }
games-with-friend =
    { $result ->
        [won] 你赢了{ $friend }
        [lost] 你输给了{ $friend }
        [drawn] 你和{ $friend }下成平局
        [waiting] 轮到{ $friend }
       *[unfinished] 轮到你，对手是{ $friend }
    }
games-with-a-friend =
    { $result ->
        [won] 你赢了朋友
        [lost] 你输给了朋友
        [drawn] 你和朋友下成平局
        [waiting] 轮到朋友
       *[unfinished] 轮到你，对手是朋友
    }
games-moves = { $count }步
games-remark =
    { $remark ->
        [by-link] 链接对局
        [unsent] 还没发送
        [hints] 用过提示
        [undo] 悔过棋
        [rule-changed] 改过规则
        [players-changed] 换过棋手
       *[unscored] 不计比分
    }
games-study = 研究
study-untitled =
    { $variant ->
        [classic] 经典玩法研究
        [nested] 嵌套玩法研究
       *[ultimate] 终极玩法研究
    }

delete-games = 要删除{ $count }局棋吗？
delete-games-yes = 删除{ $count }局棋
delete-games-done = 已删除{ $count }局棋。
delete-cancel = 取消
delete-rating = 你在{ $variant }玩法中的等级分会从{ $from }变成{ $to }。
delete-rating-lost = 你在{ $variant }玩法中的等级分（{ $from }）会消失。
delete-score-against = { $variant }玩法中，你用{ $side }对“{ $opponent }”的比分会少掉{ $count }局的结果。
delete-score-computers = { $variant }玩法中，“{ $x }”对“{ $o }”的比分会少掉{ $count }局的结果。
delete-score-by-link = { $variant }玩法中，你的链接对局比分会少掉{ $count }局的结果。
delete-score-two-people = { $variant }玩法中，双人对局的比分会少掉{ $count }局的结果。
delete-other-scores = 另有{ $count }项比分也会改变。
discard-damage = 要丢弃{ $count }项损坏的内容吗？
discard-damage-consequence = 与丢弃内容有关的比分、等级分或连续打卡会保持现在显示的样子，也不再出现警告。
discard-damage-yes = 丢弃
discard-damage-done = 已丢弃{ $count }项损坏的内容。

games-damage-remedy = 恢复较早的备份就能修复。在那之前，损坏的内容会留在存储里，也会留在你保存的备份里。
games-discard-damage = 丢弃损坏的内容
games-damaged =
    { $kind ->
        [game] 有{ $count }局棋无法读取。
        [study] 有{ $count }份研究无法读取。
        [puzzle] 有{ $count }条棋题成绩无法读取。
        [daily] 有{ $count }天的打卡记录无法读取。
        [setting] 有{ $count }项设置无法读取。
        [score] 有{ $count }条以前的比分无法读取。
        [review] 有{ $count }份复盘无法读取。
       *[other] 有{ $count }项其他内容无法读取。
    }

restore-added =
    { $kind ->
        [game] 已恢复{ $count }局棋。
        [study] 已恢复{ $count }份研究。
        [puzzle] 已恢复{ $count }条棋题成绩。
        [daily] 已恢复{ $count }天的打卡记录。
        [setting] 已恢复{ $count }项设置。
        [score] 已恢复{ $count }条以前的比分。
        [review] 已恢复{ $count }份复盘。
       *[other] 已恢复{ $count }项其他内容。
    }
restore-updated =
    { $kind ->
        [game] 已更新{ $count }局棋。
       *[study] 已更新{ $count }份研究。
    }
restore-repaired =
    { $kind ->
        [game] 已修复{ $count }局棋。
        [study] 已修复{ $count }份研究。
        [puzzle] 已修复{ $count }条棋题成绩。
        [daily] 已修复{ $count }天的打卡记录。
        [setting] 已修复{ $count }项设置。
        [score] 已修复{ $count }条以前的比分。
        [review] 已修复{ $count }份复盘。
       *[other] 已修复{ $count }项其他内容。
    }

restore-no-room =
    { $kind ->
        [game] 空间不够，最早的{ $count }局棋没能存下。
        [study] 空间不够，有{ $count }份研究没能存下。
        [puzzle] 空间不够，有{ $count }条棋题成绩没能存下。
        [daily] 空间不够，有{ $count }天的打卡记录没能存下。
        [setting] 空间不够，有{ $count }项设置没能存下。
        [score] 空间不够，有{ $count }条以前的比分没能存下。
        [review] 空间不够，有{ $count }份复盘没能存下。
       *[other] 空间不够，有{ $count }项其他内容没能存下。
    }
restore-make-room = 浏览器的存储已满或被禁用。请留好这个文件：没恢复的内容还在里面。
restore-unreadable = 已跳过文件里损坏的{ $count }项内容。
restore-outdated = 已跳过在这里改动过的{ $count }项内容，保持现状不变。
restore-here = 有{ $count }项内容这里已经有了。
restore-all-here = 那个文件里的内容这里都已经有了。
restore-empty = 那个备份文件是空的。
restore-nothing = 没有恢复任何内容。
restore-running = 正在恢复……
restore-ended = 恢复已结束。到“棋谱”里可以看到恢复了什么。
restore-interrupted = 恢复中断了。请再选一次文件来完成恢复。
restore-not-a-backup = 那不是Ninefold的备份文件。
restore-cut-off = 那个备份文件不完整。没有做任何改动。
restore-garbled = 那个备份文件内容错乱。没有做任何改动。
restore-newer = 那个文件来自更新版本的Ninefold。请刷新页面来更新。
restore-file-unreadable = 无法读取那个文件。

warning-unsaved =
    { $subject ->
        [score] 这个比分算上了一个未保存的结果。
        [rating] 这个等级分可能算上了一局未保存的棋。
        [puzzle-rating] 这个等级分算上了一道未保存的棋题。
        [streak] 连续打卡算上了未保存的一天。
        [progress] 部分进度没有保存。
        [settings] 有一项设置没有保存，只在这个标签页里有效。
        [game] 这一局没有保存，只留在这个标签页里。
       *[study] 这份研究最新的改动没有保存，只留在这个标签页里。
    }
warning-damaged =
    { $subject ->
        [score] 这个比分可能少算了：有些已存的结果损坏了。
        [rating] 这个等级分可能少算了几局：有些已存的对局损坏了。
        [puzzle-rating] 这个等级分没有算上成绩记录已损坏的棋题。
        [streak] 连续打卡可能少算了几天：有些已存的记录损坏了。
        [progress] 部分已存的进度损坏了，这里没有显示。
        [settings] 有一项已存的设置损坏了，暂时使用默认值。
        [game] 这一局有一份存档损坏了，最近几步可能丢失。
       *[study] 这份研究有一份存档损坏了，最新的改动可能丢失。
    }

notice-not-saved = 对局无法保存：浏览器的存储已满或被禁用。
notice-damaged = 部分已存的内容损坏了。可以用备份文件修复。
notice-see-damage = 查看损坏的内容
notice-damaged-save = 旧存档有一部分无法读取。那部分保持原样，其余的都在这里。
notice-moved = Ninefold搬到新网址了。你的对局还留在这里，请保存备份，再到那里恢复。
notice-leave = 前往新网址
notice-bad-link = 无法打开那个链接：{ $cause }。
notice-engine-keeps-failing = 引擎出故障了，所以没有提示，也不能和电脑下。双人对局仍然可以玩。
notice-try-again = 重试
notice-no-simd = 这个浏览器不支持WebAssembly SIMD，而提示和电脑对手都需要它。双人对局仍然可以玩。
