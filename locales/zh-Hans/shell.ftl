product-name = Ninefold
page-title = Ninefold：提示经过证明的井字棋

tabs-label = 导航
tab-play = 下棋
tab-learn = 学习
tab-puzzles = 棋题
tab-analyse = 分析
tab-games = 棋谱

sheet-close = 关闭
notice-dismiss = 知道了

board-label = 棋盘
layout-notes = 说明
hints-switch = 提示
engine-restart = 重启引擎
engine-running = 正在分析
engine-all-exact = 提示全部精确
engine-from-book = 来自开局库
engine-think-longer = 多想一会儿

step-first = 第一步
step-back = 后退一步
step-forward = 前进一步
step-last = 最后一步
why-done = 完成
why-counter = { $step }/{ $steps }

move-button =
    { $mistake ->
        [error] 第{ $number }步，{ $player } { $written }，已证明是错棋
        [weak] 第{ $number }步，{ $player } { $written }，似乎欠佳
       *[none] 第{ $number }步，{ $player } { $written }
    }

notice-empty-home-screen = 在Safari里下的对局不会自动带过来。想带过来，请先在那里保存备份，再到这里恢复。
notice-go-to-games = 前往“棋谱”
