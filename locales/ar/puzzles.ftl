puzzles-title = ألغاز
puzzles-choose = اختر الألغاز: { $list }
puzzles-difficulty = الصعوبة
puzzles-any-difficulty = مستواي
puzzles-difficulty-name =
    { $difficulty ->
       *[easy] سهل
        [medium] متوسط
        [hard] صعب
    }
puzzles-list-at-difficulty =
    { $difficulty ->
       *[easy] { $list }، سهل
        [medium] { $list }، متوسط
        [hard] { $list }، صعب
    }
puzzles-themes = الفكرة
puzzles-all-themes = كل الأفكار
puzzles-your-mistakes = أخطاؤك
puzzles-no-such-puzzle = هذا الرابط لا يشير إلى أي لغز.
puzzles-no-such-list = لا ألغاز بهذه المواصفات تمامًا، فإليك غيرها.
puzzles-broken-link = رابط هذا اللغز تالف. اطلبه ثانيةً.
puzzles-loading = جارٍ تحميل الألغاز
puzzles-failed = تعذّر تحميل الألغاز
puzzles-check-connection = تحقق من اتصالك، ثم حاول ثانيةً.

puzzles-rating = التصنيف
puzzles-gain = { "\u2066" }+{ $points }{ "\u2069" }
puzzles-drop = { "\u2066" }−{ $points }{ "\u2069" }
puzzles-link = اللغز { $id }
puzzles-origin-shipped = { $game }، الصعوبة { $difficulty } من 10
puzzles-origin-mistake = { $game }، من إحدى مبارياتك
puzzles-origin-custom = { $game }، لغز تمت مشاركته
puzzles-analyse = حلّل
puzzles-reveal = الحل
puzzles-try-again = حاول ثانيةً
puzzles-next = التالي

goal-win = يلعب { $player } ويفوز
goal-win-in =
    { $marks ->
        [one] يلعب { $player } ويفوز بعد علامة واحدة
        [two] يلعب { $player } ويفوز بعد علامتين
        [few] يلعب { $player } ويفوز بعد { $marks } علامات
        [many] يلعب { $player } ويفوز بعد { $marks } علامة
       *[other] يلعب { $player } ويفوز بعد { $marks } علامة
    }
goal-draw = يلعب { $player } ويحفظ التعادل
puzzles-both-count = تُحسب علامات اللاعبَين: علامتك، ثم علامة خصمك، ثم علامتك.
puzzles-tried-before = جرّبت هذا اللغز من قبل، لذا فهو غير مصنّف.
puzzles-all-tried = جرّبت كل ألغاز هذه القائمة. الألغاز المكررة غير مصنّفة.
reveal-move = العب في { cell-name }.
puzzles-correct = صحيح.
puzzles-checking = جارٍ فحص نقلتك
puzzles-unproven = تعذّر إثبات هذه النقلة
puzzles-another-is-proven = هناك نقلة أخرى يمكن إثباتها، فابحث عنها.
puzzles-too-slow = هذه أبطأ من المطلوب
puzzles-loses = هذه تخسر
puzzles-only-draws = هذه تتعادل فقط
puzzles-solved = تم الحل
puzzles-won = وجدت الفوز.
puzzles-win-kept = فوز هذه النقلة مثبت.
puzzles-draw-saved = أنقذت المباراة. مع أفضل لعب، تنتهي الآن بالتعادل.

puzzles-daily = لغز اليوم
puzzles-daily-solved = لغز اليوم، تم حله
puzzles-streak = سلسلة الأيام
puzzles-streak-days =
    { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
puzzles-earlier-daily = هذا ليس لغز اليوم، لكنه ما زال يُحسب ليومه.
puzzles-earlier-daily-solved = يُحسب هذا ليومه. اضغط «التالي» لترى لغز اليوم.

mistakes-none = لا أخطاء بانتظارك
mistakes-only-proven = لا يصير لغزًا إلا الخطأ الذي تثبته المراجعة. أما النقلة التي تبدو ضعيفة فقط فلا.
mistakes-too-deep = جاءت أخطاؤك مبكرة جدًا في المباراة، فلا تصلح ألغازًا عادلة.
mistakes-resting =
    { $missed ->
        [one] اللغز الذي فاتك اليوم يعود غدًا.
        [two] اللغزان اللذان فاتاك اليوم يعودان غدًا.
        [few] فاتتك اليوم { $missed } ألغاز، وستعود غدًا.
        [many] فاتك اليوم { $missed } لغزًا، وستعود كلها غدًا.
       *[other] فاتك اليوم { $missed } لغز، وستعود كلها غدًا.
    }
mistakes-comes-back = سيعود هذا اللغز غدًا.
mistakes-put-right = لقد صححت هذا الخطأ.

custom-proving = جارٍ إعداد اللغز
custom-unfit = هذه الوضعية ليست لغزًا
custom-finished = انتهت المباراة.
custom-lost = كل نقلات { $player } تخسر.
custom-level = كل نقلة تتعادل.
custom-unproven = نتيجتها غير مثبتة بعد. قد يثبتها تفكير أطول.

worksheet-make = أنشئ ورقة عمل للطباعة
worksheet-close = إغلاق
worksheet-add-page = أضف صفحة
worksheet-print = اطبع
worksheet-title = ألغاز: { $game }
worksheet-name = الاسم:
worksheet-task =
    { $variant ->
       *[classic] في كل لوحة، حدّد النقلة الوحيدة الناجحة. تُحسب علامات اللاعبَين.
        [nested] في كل لوحة، حدّد النقلة الوحيدة الناجحة، في أي شبكة مفتوحة. تُحسب علامات اللاعبَين.
        [ultimate] في كل لوحة، حدّد النقلة الوحيدة الناجحة: في الشبكة ذات الإطار، وإن لم توجد ففي أي شبكة مفتوحة. تُحسب علامات اللاعبَين.
        [ultimate-count] في كل لوحة، حدّد النقلة الوحيدة الناجحة: في الشبكة ذات الإطار، وإن لم توجد ففي أي شبكة مفتوحة. تُحسب علامات اللاعبَين.
    }
worksheet-puzzle = { $number }. { $goal }
worksheet-answers = الإجابات
worksheet-answers-key = بعد كل إجابة يأتي أفضل لعب من اللاعبَين. تُكتب النقلة برقم صفها، ثم رقم عمودها.
