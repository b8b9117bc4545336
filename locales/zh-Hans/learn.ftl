learn-title = 学习
learn-lessons = 课程
learn-progress = 进度

learn-part-classic = 从头学经典玩法
learn-part-big-board = 大棋盘
learn-part-tactics = 终极玩法的战术
learn-no-such-lesson = 那个链接没有对应的课程。
learn-start = 开始
learn-done = 完成

learn-all-lessons = 全部课程
learn-step = { $step }/{ $steps }
learn-back = 返回
learn-show-me = 看答案
learn-next = 继续
learn-next-lesson = 下一课
learn-play-game = 去下棋
learn-try-puzzles = 试试棋题

variant-chooser = 玩法
variant-short-title =
    { $variant ->
        [ultimate-count] 比宫数
       *[other] { variant-title }
    }

progress-rating = 等级分
progress-unrated = 只有大棋盘上的对局才计等级分。
progress-no-rating = 不用提示、不悔棋，和电脑下完一局，就能得到按Ninefold自己的标准算出的等级分。
progress-points = { $points }
progress-provisional-points = { $points }?
progress-settling = 已下{ $games }局，还不稳定
progress-settled = 已下{ $games }局
progress-rating-chart = { $games }局中的等级分变化：从{ $first }到{ $last }
progress-nearest = 按Ninefold自己的标准计算。“{ $level }”和你的水平最接近。
progress-challenge = 挑战“{ $level }”
progress-accuracy = 准确度
progress-no-reviews = 复盘一局和电脑下的棋，就能看到你的准确度和最常见的失误。
progress-percent = { $percent }%
progress-mean =
    { $games ->
        [1] 来自{ $games }局复盘
       *[other] { $games }局复盘的平均值
    }
progress-accuracy-chart = { $games }局中的准确度变化：从{ $first }%到{ $last }%
progress-earlier-accuracy = 以前复盘的准确度
progress-earlier-scale = 这些复盘用的标准比较宽松，所以单独列出。
progress-habits = 最常见的失误
progress-overlooked = 漏看{ $count }次
progress-lesson = 课程
progress-lesson-on = 课程：{ $theme }
progress-puzzles = 棋题
progress-puzzles-on = 棋题：{ $theme }
