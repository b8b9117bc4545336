analyse-review = راجع
analyse-open = افتح
analyse-edit = عدّل
analyse-share = شارك
analyse-why = لماذا؟
analyse-play-on = أكمل
analyse-undo = تراجع
analyse-edit-move = عدّل هذه النقلة
analyse-variation = تفريع
analyse-no-moves = { variant-title }: لا نقلات بعد
analyse-invitation = جرّب نقلات للاعبَين. مبارياتك تبقى كما هي.
analyse-deleted = حُذفت تلك النقلة وكل ما بعدها.
analyse-full =
    { $most ->
        [one] هذه الدراسة ممتلئة: فيها نقلة واحدة.
        [two] هذه الدراسة ممتلئة: فيها نقلتان.
        [few] هذه الدراسة ممتلئة: فيها { $most } نقلات.
        [many] هذه الدراسة ممتلئة: فيها { $most } نقلة.
       *[other] هذه الدراسة ممتلئة: فيها { $most } نقلة.
    }
analyse-comment-excerpt = { $start }…
analyse-read-comment = اقرأ المزيد

study-of-players = { $x } ضد { $o }
study-keep = احفظها دراسةً
study-sheet = الدراسة
study-name = الاسم
study-is-kept = يُحفظ كل تغيير في هذا المتصفح، في «مباريات»، ويدخل في نسختك الاحتياطية.
study-will-be-kept = أضف اسمًا أو نقلة أو تعليقًا لتُحفظ هذه في «مباريات».
study-see-all = كل المباريات والدراسات
study-done = تم
study-not-here = هذه الدراسة ليست في هذا المتصفح. إما أنها حُذفت، وإما أن على صاحبها إرسال الرابط من «شارك».
study-several-kept =
    { $count ->
        [one] تم حفظ مباراة واحدة ضمن الدراسات، في «مباريات». وهذه هي الأولى.
        [two] تم حفظ مباراتين ضمن الدراسات، في «مباريات». وهذه هي الأولى.
        [few] تم حفظ { $count } مباريات ضمن الدراسات، في «مباريات». وهذه هي الأولى.
        [many] تم حفظ { $count } مباراة ضمن الدراسات، في «مباريات». وهذه هي الأولى.
       *[other] تم حفظ { $count } مباراة ضمن الدراسات، في «مباريات». وهذه هي الأولى.
    }

annotation-start = البداية
annotation-move = هذه النقلة
annotation-comment = تعليق
annotation-too-long = لا تتسع الدراسة لتعليق بهذا الطول. حُفظ آخر نص اتسعت له.
annotation-mark = الرمز
annotation-no-mark = بلا رمز
annotation-promote = اجعله التسلسل الرئيسي
annotation-delete = احذف بدءًا من هذه النقلة

open-title = افتح مباراة أو وضعية
open-text = المباراة أو الوضعية المراد فتحها
open-placeholder = الصق رابطًا أو نقلات أو وضعية أو لوحة مرسومة: من عندنا أو من uttt.ai أو uttt.org أو ultimattt
open-variant = النوع، إن لم يذكره النص
open-zero-based = العدّ في النقلات من 0، كما في CodinGame
open-game-in-play = المباراة الجارية
open-empty = لوحة فارغة
open-refused = تعذّر الفتح: { $cause }.
open-advise-zero-based = فعّل هذا الخيار في الأسفل.
open-advise-variant = اختر نوعًا هنا.

share-game = المباراة كلها
share-position = الوضعية التي على اللوحة
share-teaching = لفصل دراسي أو صفحة ويب
share-no-puzzle = يمكن جعل الوضعية لغزًا بعد إثبات الفوز فيها، أو التعادل الذي ينقذها.
share-field =
    { $form ->
       *[link] الرابط
        [moves] النقلات
        [board-link] رابط اللوحة
        [position] الوضعية
        [embed] رمز تضمين اللوحة
        [puzzle] رابط اللغز
    }
share-copy =
    { $form ->
       *[link] انسخ الرابط
        [moves] انسخ النقلات
        [board-link] انسخ رابط اللوحة
        [position] انسخ الوضعية
        [embed] انسخ رمز التضمين
        [puzzle] انسخ رابط اللغز
    }
share-copied =
    { $form ->
       *[link] نُسخ الرابط.
        [moves] نُسخت النقلات.
        [board-link] نُسخ رابط اللوحة.
        [position] نُسخت الوضعية.
        [embed] نُسخ رمز التضمين.
        [puzzle] نُسخ رابط اللغز.
    }
share-selected =
    { $form ->
       *[link] رفض المتصفح النسخ. الرابط محدد لتنسخه بنفسك.
        [moves] رفض المتصفح النسخ. النقلات محددة لتنسخها بنفسك.
        [board-link] رفض المتصفح النسخ. رابط اللوحة محدد لتنسخه بنفسك.
        [position] رفض المتصفح النسخ. الوضعية محددة لتنسخها بنفسك.
        [embed] رفض المتصفح النسخ. رمز التضمين محدد لتنسخه بنفسك.
        [puzzle] رفض المتصفح النسخ. رابط اللغز محدد لتنسخه بنفسك.
    }
picture-heading = صورة لها
picture-hints = مع التلميحات
picture-save-png = احفظ PNG
picture-save-svg = احفظ SVG
picture-share = أرسل الصورة
picture-print = اطبع
picture-failed = لم ينشئ المتصفح صورة PNG. احفظها بصيغة SVG بدلًا منها.

editor-variant = النوع
editor-close = أغلق المحرر
editor-target = مكان العلامة
editor-cells = خانات
editor-grids = شبكات
editor-brush = العلامة المراد وضعها
editor-erase = امسح
editor-drawn = تعادل
editor-clear = أفرغ
editor-turn = صاحب الدور
editor-to-move = دور { $player }
editor-grid = شبكة اللعب
editor-anywhere = في أي مكان
editor-in-grid =
    { $grid ->
        [top-left] أعلى اليسار
        [top] في الأعلى
        [top-right] أعلى اليمين
        [left] في اليسار
       *[centre] في الوسط
        [right] في اليمين
        [bottom-left] أسفل اليسار
        [bottom] في الأسفل
        [bottom-right] أسفل اليمين
    }
editor-analyse = حلّل
editor-advice-cells = اضغط على خانة لتضع العلامة المختارة، واضغط ثانيةً لتزيلها.
editor-advice-grids = اضغط على شبكة لتغلقها دون ملء خاناتها، واضغط ثانيةً لتفتحها.
editor-advice-owner = الشبكة الممتلئة بلا خط يكسبها صاحب آخر علامة تضعها فيها.
editor-advice-picture = لا تُظهر الصورة إلا العلامات. تأكد لمن الدور، وأين.
editor-not-possible =
    { $count ->
        [one] غير ممكنة بعد: مشكلة واحدة
        [two] غير ممكنة بعد: مشكلتان
        [few] غير ممكنة بعد: { $count } مشكلات
        [many] غير ممكنة بعد: { $count } مشكلة
       *[other] غير ممكنة بعد: { $count } مشكلة
    }
editor-fault-counts = عدد علامات X هو { $x } وعدد علامات O هو { $o }، مع أنهما يتناوبان.
editor-fault-hidden-counts = علامات { $player } أكثر مما يسمح به هذا الدور، مهما كان في الشبكات المغلقة.
editor-fault-turn = علامات { $player } أكثر، فلا يمكن أن يكون الدور دور { $player }.
editor-fault-both-won = كلا اللاعبَين فائز.
editor-fault-both-won-grid = لكلا اللاعبَين خط في { grid-name }.
editor-fault-after-end = استمر اللعب بعد انتهاء المباراة.
editor-fault-after-grid = استمر اللعب في { grid-name } بعد كسبها.
editor-fault-sent-to-closed = لا يمكن إرسال أحد إلى { grid-name }، فهي مغلقة.
editor-fault-no-sending = في هذا النوع لا يُرسَل أحد إلى شبكة.
editor-fault-grid-state = خانات { grid-name } تناقض نتيجتها.
editor-fault-off-board = بعض العلامات خارج اللوحة.

review-title = المراجعة
review-title-mistake = الخطأ { $number } من { $count }
review-title-drop = الهفوة { $number } من { $count }
review-running = تجري مراجعة المباراة
review-done = تم
review-next = التالي
review-show-better = أرني نقلة أفضل
review-try-again = حاول ثانيةً
review-hints-wait = التلميحات تنتظر نقلة أفضل
review-gave-away-win =
    { $player ->
        [you] هذه ضيّعت فوزك
       *[other] هذه ضيّعت فوز { $player }
    }
review-gave-away-draw =
    { $player ->
        [you] هذه ضيّعت تعادلك
       *[other] هذه ضيّعت تعادل { $player }
    }
review-seems-to-hurt =
    { $player ->
        [you] يبدو أن هذه تُضعف فرصك
       *[other] يبدو أن هذه تُضعف فرص { $player }
    }
review-dropped =
    { $player ->
        [you] { $points ->
            [one] هذه كلّفتك نحو نقطة واحدة
            [two] هذه كلّفتك نحو نقطتين
            [few] هذه كلّفتك نحو { $points } نقاط
            [many] هذه كلّفتك نحو { $points } نقطة
           *[other] هذه كلّفتك نحو { $points } نقطة
        }
       *[other] { $points ->
            [one] هذه كلّفت { $player } نحو نقطة واحدة
            [two] هذه كلّفت { $player } نحو نقطتين
            [few] هذه كلّفت { $player } نحو { $points } نقاط
            [many] هذه كلّفت { $player } نحو { $points } نقطة
           *[other] هذه كلّفت { $player } نحو { $points } نقطة
        }
    }
review-wins = هذه تفوز
review-holds-draw = هذه تحفظ التعادل
review-seems-better = هذه تبدو أفضل
review-find-better = ابحث عن نقلة أفضل لـ{ $player }
review-was-played =
    { $player ->
        [you] لعبت في { cell-name }.
       *[other] لعب { $player } في { cell-name }.
    }
review-try-checking = جارٍ فحص نقلتك
review-try-is-better = نعم، هذه أفضل
review-try-seems-better = نعم، هذه تبدو أفضل
review-try-was-played = هذه هي النقلة التي لُعبت
review-try-no-better = ليست هذه. جرّب غيرها
review-remark-error = خطأ مثبت. كان الأفضل اللعب في { cell-name }.
review-remark-weak = هذه تبدو ضعيفة. كان الأفضل اللعب في { cell-name }.
review-remark-drop =
    { $points ->
        [one] هذه كلّفت نحو نقطة واحدة. كان الأفضل اللعب في { cell-name }.
        [two] هذه كلّفت نحو نقطتين. كان الأفضل اللعب في { cell-name }.
        [few] هذه كلّفت نحو { $points } نقاط. كان الأفضل اللعب في { cell-name }.
        [many] هذه كلّفت نحو { $points } نقطة. كان الأفضل اللعب في { cell-name }.
       *[other] هذه كلّفت نحو { $points } نقطة. كان الأفضل اللعب في { cell-name }.
    }
review-progress = النقلات التي روجعت
review-percent = { $percent }%
review-accuracy = الدقة
review-outdated = هذه الدقة بمقياس سابق. اضغط «راجع» لقياسها من جديد.
review-graph = رسم بياني للمباراة
review-after-move = بعد النقلة { $number }.

explorer-title = الافتتاحيات
explorer-move = النقلة
explorer-score = لـ{ $player }
explorer-chances = فوز X، تعادل، فوز O
explorer-yours = مبارياتك
explorer-play = العب { $written }
explorer-tally = { "\u2066" }+{ $wins } ={ $draws } −{ $losses }{ "\u2069" }
explorer-tally-spoken = فزت في { $wins }، وتعادلت في { $draws }، وخسرت في { $losses }.
explorer-results =
    { $games ->
        [one] لعبت من هنا مباراة واحدة: فزت في { $wins }، وتعادلت في { $draws }، وخسرت في { $losses }.
        [two] لعبت من هنا مباراتين: فزت في { $wins }، وتعادلت في { $draws }، وخسرت في { $losses }.
        [few] لعبت من هنا { $games } مباريات: فزت في { $wins }، وتعادلت في { $draws }، وخسرت في { $losses }.
        [many] لعبت من هنا { $games } مباراة: فزت في { $wins }، وتعادلت في { $draws }، وخسرت في { $losses }.
       *[other] لعبت من هنا { $games } مباراة: فزت في { $wins }، وتعادلت في { $draws }، وخسرت في { $losses }.
    }
explorer-no-games = لم تصل أي من مبارياتك إلى هنا.
explorer-looking = جارٍ البحث في الكتاب.
explorer-out-of-book = هذه الوضعية ليست في الكتاب.
explorer-no-book = الخارقة وحدها لها كتاب.
explorer-no-engine = الكتاب يحتاج إلى المحرك، وهو متوقف.
