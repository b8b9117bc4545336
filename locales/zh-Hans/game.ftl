game-kept = 你的对局已存在“棋谱”里。
game-resume-it = 继续这局
game-deleted = 那一局已被删除。
game-score-reset = 比分已清零。
game-unscored = 这一局不计入比分。
game-looking-back = 这一局已结束。在这里另下一步，会开始一局不计比分的新对局。
game-computer-is-playing = { $player }由电脑来下。
game-in-another-tab = 这一局上次是在另一个标签页里下的。
game-waits-for-start = 点“开始”，两台电脑就开始下。
game-waits-for-resume = 点“继续”，两台电脑就接着下。
game-paused = 已暂停。

game-hints-for-one =
    { $player ->
        [you] 只给你显示提示。
       *[other] 只给{ $player }显示提示。
    }
game-classic-hints-explained = W是赢，D是平局，L是输，数字表示还要下几子。
game-hints-explained = 百分数是估计的得分率。W、D、L是已证明的赢、平局、输。
game-ring-explained = 圆圈标出最佳下法。
game-star-explained = 星号标出最好的陷阱。

game-rated = 不用提示、不悔棋，就计等级分。
game-move-unrates = 在这里另下一步，这一局就不计等级分了。
game-why-unrates = 选一个格子，看看背后的道理。这样这一局就不计等级分了。
game-unrated-with-hints = 开着提示，这一局不会计等级分。
game-unrated-hints = 不计等级分：显示过提示。
game-unrated-undo = 不计等级分：悔过棋。
game-unrated-rule = 不计等级分：改过规则。
game-unrated-start = 不计等级分：不是从头开始下的。
game-first-rating = 你的第一个等级分是{ $rating }。
game-rating-up = 等级分{ $rating }，上升{ $change }分。
game-rating-down = 等级分{ $rating }，下降{ $change }分。
game-rating-same = 等级分{ $rating }，没有变化。
game-next-level = 下一级是“{ $level }”。

friend-nameless = 你的朋友
friend-nameless-side = 朋友
friend-invites = { $friend }邀请你来下棋，你用{ $player }。
friend-rematch = { $friend }想再来一局。
friend-you-play = 你用{ $player }。
friend-you-move-first = 先下第一步，再发出去。
friend-moves-first = { $friend }先下。
friend-offers-draw = { $friend }提议平局。
friend-you-offer-draw = 你提议了平局。
friend-you-win = 你赢了！
friend-wins = { $friend }赢了。
friend-resigned = { $winner }赢了：{ $loser }认输
friend-both-resigned = 平局：双方都认输了
friend-draw-agreed = 双方同意平局
friend-last-game-ended = 你们的上一局已经结束。
friend-see-last-game = 看结果

friend-turn = 轮到朋友了。对方会用链接把棋发给你。
friend-turn-unsent = 轮到朋友了。把链接发给对方吧。
friend-no-help = 这一局结束前不能用提示和分析，发出去的棋也不能反悔。
friend-not-in-analyse = 链接对局结束后，才能在“分析”里打开。
friend-on-trust = 没有提示，全靠自觉。
friend-unsent = 还没发送。
friend-awaited = 还没有回复。不放心就再发一次。

friend-resign-question = 这一局要认输吗？认输后不能反悔。
friend-resign-yes = 是，认输
friend-draw-question = 要提议平局吗？朋友落子之前，提议一直有效。
friend-draw-yes = 是，提议平局
friend-was-it-you = 那个链接替你下了棋，所以没有做任何改动。是你在别的设备上下的吗？
friend-was-it-you-yes = 对，是我

friend-send-move = 发送这步
friend-send-invitation = 发送邀请
friend-send-offer = 发送提议
friend-send-result = 发送结果
friend-send-again = 再发一次
friend-link-copied = 链接已复制。粘贴给朋友吧。
friend-copy-it-here = 从这里复制链接。

friend-link-again = 你已经打开过那个链接。这是对局现在的样子。
friend-link-older = 那是较早的链接。这是对局现在的样子。
friend-link-own = 那是你自己的链接，要让朋友打开。
friend-link-differs = 那个链接的第{ $number }步和你的记录不一样。没有做任何改动。
friend-link-after-the-end = 那个链接在对局结束后还有落子。没有做任何改动。
friend-link-cut-off = 无法打开那个链接：它不完整。请对方再发一次。
friend-link-altered = 无法打开那个链接：它在途中被改动了。请对方再发一次。
friend-link-unknown = 无法打开那个链接：这个版本的Ninefold不认识这种对局。请刷新页面来更新。
friend-link-impossible = 无法打开那个链接：里面的对局不符合规则。
friend-link-other-player = 那个链接来自另一对棋手：有两个人接受了这份邀请。没有做任何改动。

live-connecting = 正在连接……
live-awaiting = 正在等朋友加入。
live-here = 朋友在线。
live-away = 朋友离开了。你下的棋会等对方回来。
live-out-of-reach = 连不上中转服务器。请用链接发送棋步。
live-watching = 你正在观战。
live-watching-out-of-reach = 连不上中转服务器。
live-invite = 发送邀请，或出示它的二维码。之后每步棋都会自动送达。
live-seat-taken = 别人先接受了那份邀请，所以你在观战。
live-only-watching = 你正在观战，不能落子。
live-friends-turn = 轮到朋友了。
live-you-ask-takeback = 你请求悔一步棋。
live-asks-takeback = { $friend }请求悔一步棋。

clock-win =
    { $player ->
        [you] 对方超时，你赢了
       *[other] 对方超时，{ $player }赢了
    }
clock-draw = 平局：双方都认输或超时了
clock-no-undo = 计时对局不能悔棋。
clock-waits = 双方都落子后开始计时。
game-unrated-clock = 不计等级分：这是计时对局。
