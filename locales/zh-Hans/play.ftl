play-game = 玩法
play-moves = 棋步
play-lesson-offer =
    { $variant ->
        [classic] 没玩过经典？一分钟学会
        [nested] 没玩过嵌套？一分钟学会
        [ultimate] 没玩过终极？一分钟学会
       *[ultimate-count] 没玩过比宫数？一分钟学会
    }
play-lesson-decline = 先不学

play-computer-or-friend = 电脑或朋友
play-computer = 电脑
play-by-link = 链接对局
play-live = 实时
play-rated = 等级分{ $rating }
play-score = 比分：X赢{ $x }局，O赢{ $o }局，平{ $draws }局
play-draws = 平{ $draws }局

play-undo = 悔棋
play-redo = 重做
play-why = 为什么
play-new-game = 新对局
play-start = 开始
play-pause = 暂停
play-resume = 继续
play-review = 复盘
play-again = 再玩一局
play-next-level = 下一级
play-no = 不了
play-resign = 认输
play-offer-draw = 提议平局
play-accept-draw = 同意平局
play-rematch = 再来一局
play-take-back = 悔棋
play-allow-take-back = 同意悔棋
play-show-code = 二维码
play-stop-watching = 退出观战

clock-choice = 计时
clock-none = 不计时
clock-control = { $minutes }分+{ $increment }秒
clock-of =
    { $player ->
        [you] 你的时间
       *[other] { $player }的时间
    }
clock-unrated = 计时对局不计等级分。

opponent-title = 选择对手
opponent-starts-anew = 在这里改动会开始新对局。当前这局会存在“棋谱”里。
opponent-computer = 电脑
opponent-even-match = “{ $level }”和你的水平最接近。
opponent-your-side = 你用哪方
opponent-others = 其他对局
opponent-two-people = 双人对局
opponent-watch = 看两台电脑下棋
opponent-level-of = { $player }的级别
opponent-count-grids = 没有连线时，宫多的赢
opponent-reset-score = 比分清零

invitation-title = 用链接和朋友下
invitation-trust = 每一步都是一个链接，用任何聊天软件或邮件发送都行。对局结束前不能用提示和分析。这全靠自觉：没有什么能阻止你们到别处找帮助。
invitation-live-trust = 只要发一次邀请，每步棋就会自动送达。对局结束前不能用提示和分析。这全靠自觉：没有什么能阻止你们到别处找帮助。
invitation-code = 邀请二维码
invitation-variant = 玩法
invitation-you-play = 你用{ $player }
invitation-who-starts = 谁先下
invitation-you-start = 你先下
invitation-friend-starts = 朋友先下
invitation-your-name = 你的名字
invitation-their-name = 朋友的名字
invitation-optional = 可不填
invitation-start = 开始对局
invitation-paste = 或粘贴朋友的链接
invitation-open-link = 打开链接
invitation-not-a-link = 那不是朋友的对局链接。

link-sheet-title = 当前的链接对局
link-sheet-link = 要发送的链接
link-sheet-swap-sides = 那个链接是我自己发的：我用{ $player }
link-sheet-save-names = 保存名字
link-sheet-someone-else = 和别人下
