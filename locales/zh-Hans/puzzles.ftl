puzzles-title = 棋题
puzzles-choose = 选择棋题：{ $list }
puzzles-difficulty = 难度
puzzles-any-difficulty = 适合我
puzzles-difficulty-name =
    { $difficulty ->
       *[easy] 简单
        [medium] 中等
        [hard] 困难
    }
puzzles-list-at-difficulty =
    { $difficulty ->
       *[easy] { $list }，简单
        [medium] { $list }，中等
        [hard] { $list }，困难
    }
puzzles-themes = 主题
puzzles-all-themes = 全部主题
puzzles-your-mistakes = 你的失误
puzzles-no-such-puzzle = 那个链接没有对应的棋题。
puzzles-no-such-list = 没有正好是这一类的棋题，试试这些别的吧。
puzzles-broken-link = 那道棋题的链接损坏了。请对方再发一次。
puzzles-loading = 正在加载棋题
puzzles-failed = 棋题没能加载
puzzles-check-connection = 请检查网络，然后再试一次。

puzzles-rating = 等级分
puzzles-gain = +{ $points }
puzzles-drop = −{ $points }
puzzles-link = 棋题{ $id }
puzzles-origin-shipped = { $game }，难度{ $difficulty }（最高10）
puzzles-origin-mistake = { $game }，来自你的对局
puzzles-origin-custom = { $game }，分享的棋题
puzzles-analyse = 分析
puzzles-reveal = 看答案
puzzles-try-again = 再试一次
puzzles-next = 下一题

goal-win = { $player }先下，怎样才能赢
goal-win-in = { $player }先下，{ $marks }子内获胜
goal-draw = { $player }先下，守住平局
puzzles-both-count = 双方的棋子都算：你一子，对方一子，你再一子。
puzzles-tried-before = 你以前做过这道题，所以不计等级分。
puzzles-all-tried = 这一组棋题你都做过了。重做不计等级分。
reveal-move = 下在{ cell-name }。
puzzles-correct = 答对了。
puzzles-checking = 正在检查你的下法
puzzles-unproven = 没能证明这一步可行
puzzles-another-is-proven = 另有一步是能证明的，找找看吧。
puzzles-too-slow = 这样太慢了
puzzles-loses = 这样会输
puzzles-only-draws = 这样只能平局
puzzles-solved = 解出来了
puzzles-won = 你找到了赢的办法。
puzzles-win-kept = 已证明这一步能赢。
puzzles-draw-saved = 你救回了这一局。只要双方都下得最好，就是平局。

puzzles-daily = 每日一题
puzzles-daily-solved = 每日一题，已解出
puzzles-streak = 连续打卡
puzzles-streak-days = { $days }天
puzzles-earlier-daily = 这不是今天的题，不过仍会算在它那一天。
puzzles-earlier-daily-solved = 这道题算在它那一天。点“下一题”来做今天的题。

mistakes-none = 没有要订正的失误
mistakes-only-proven = 只有复盘证明的错棋才会变成棋题。只是看起来欠佳的棋不会。
mistakes-too-deep = 你的错棋在对局里出现得太早，不适合出成棋题。
mistakes-resting = 今天没做对的{ $missed }道题，明天会再出现。
mistakes-comes-back = 这道题明天会再出现。
mistakes-put-right = 你订正了这个失误。

custom-proving = 正在出题
custom-unfit = 这个局面不能当棋题
custom-finished = 对局已经结束。
custom-lost = { $player }怎么下都会输。
custom-level = 怎么下都是平局。
custom-unproven = 它的结果还没有证明。多想一会儿也许就能证明。

worksheet-make = 制作可打印的练习纸
worksheet-close = 关闭
worksheet-add-page = 加一页
worksheet-print = 打印
worksheet-title = 棋题：{ $game }
worksheet-name = 姓名：
worksheet-task =
    { $variant ->
       *[classic] 在每个棋盘上标出唯一正确的一步。双方的棋子都算在子数里。
        [nested] 在每个棋盘上标出唯一正确的一步，开放的宫都能下。双方的棋子都算在子数里。
        [ultimate] 在每个棋盘上标出唯一正确的一步：下在框出的宫里；没有框时，开放的宫都能下。双方的棋子都算在子数里。
        [ultimate-count] 在每个棋盘上标出唯一正确的一步：下在框出的宫里；没有框时，开放的宫都能下。双方的棋子都算在子数里。
    }
worksheet-puzzle = { $number }. { $goal }
worksheet-answers = 答案
worksheet-answers-key = 每个答案后面是双方的最佳下法。每一步先写行，再写列。
