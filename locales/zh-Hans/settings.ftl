settings-title = 设置与帮助
settings-language = 语言
settings-model-made = 本译文由语言模型生成。如需更正，请修改Ninefold源代码中locales/{ $tag }里的文件，或告诉本网站的管理者。
language-missing = 无法下载{ $language }。请检查网络，然后刷新页面。
settings-theme = 外观
settings-theme-system = 跟随系统
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-moving = 落子
settings-sounds = 音效
settings-confirm = 点两次才落子
settings-shortcuts = 单键快捷键
settings-hints-for = 给谁提示
settings-hints-for-both = 双方
settings-hints-for-one = 只给{ $player }
settings-next-game = 下一局
settings-winner-starts = 赢的一方先下
settings-swap-after-draw = 平局后换另一方先下

rules-heading =
    { $variant ->
        [classic] 经典玩法的规则
        [nested] 嵌套玩法的规则
        [ultimate] 终极玩法的规则
       *[ultimate-count] 终极（比宫数）玩法的规则
    }

legend-open = 关于这些提示
legend-heading = 提示的含义
legend-win = 再下3子就赢，双方的棋子和这一子都算。
legend-loss = 对手下得最好时，再下4子就输。
legend-classic-draw = 双方都下得最好就是平局，还剩6子。
legend-draw = 双方都下得最好就是平局。
legend-bare-win = 下得最好就能赢，但不知道要下几子。
legend-bound = 9子之内能赢，也许更快。
legend-estimate = 预期得分率，平局算赢一半。只有带色块的字母才是已证明的。
legend-tints = 格子越绿，和最佳下法的差距越小。
legend-trap = 星星标出给对手留下最多出错机会的下法。
legend-best = 圆圈标出已证明的最佳下法。

keys-heading = 按键
keys-arrows = 方向键
keys-arrows-meaning = 在棋盘上移动
keys-enter = Enter、空格键
keys-enter-meaning = 下在这一格
keys-hints-meaning = 打开或关闭提示
keys-undo = U、Ctrl+Z
keys-undo-meaning = 悔棋
keys-redo = R、Ctrl+Y
keys-redo-meaning = 重做
keys-why-meaning = 为什么：解释这一格的提示
keys-step-meaning = 后退或前进一步
keys-escape = Esc
keys-escape-meaning = 退出预览、后续下法或复盘
keys-notation = 记一步棋时先写行，再写列：23就是第2行第3列。
