play-game = النوع
play-moves = النقلات
play-lesson-offer =
    { $variant ->
        [classic] لا تعرف الكلاسيكية؟ تعلّمها في دقيقة
        [nested] لا تعرف المتداخلة؟ تعلّمها في دقيقة
        [ultimate] لا تعرف الخارقة؟ تعلّمها في دقيقة
       *[ultimate-count] لا تعرف الأغلبية؟ تعلّمها في دقيقة
    }
play-lesson-decline = بلا درس

play-computer-or-friend = الحاسوب أو صديق
play-computer = الحاسوب
play-by-link = بالرابط
play-live = مباشرة
play-rated = التصنيف { $rating }
play-score =
    { $draws ->
        [one] السجل: لـX { $x }، لـO { $o }، تعادل واحد
        [two] السجل: لـX { $x }، لـO { $o }، تعادلان
        [few] السجل: لـX { $x }، لـO { $o }، { $draws } تعادلات
        [many] السجل: لـX { $x }، لـO { $o }، { $draws } تعادلًا
       *[other] السجل: لـX { $x }، لـO { $o }، { $draws } تعادل
    }
play-draws =
    { $draws ->
        [one] تعادل واحد
        [two] تعادلان
        [few] { $draws } تعادلات
        [many] { $draws } تعادلًا
       *[other] { $draws } تعادل
    }

play-undo = تراجع
play-redo = إعادة
play-why = لماذا؟
play-new-game = مباراة جديدة
play-start = ابدأ
play-pause = أوقف
play-resume = تابع
play-review = راجع
play-again = العب ثانيةً
play-next-level = المستوى التالي
play-no = لا
play-resign = استسلم
play-offer-draw = اعرض التعادل
play-accept-draw = اقبل التعادل
play-rematch = مباراة أخرى
play-take-back = تراجع
play-allow-take-back = اسمح بالتراجع
play-show-code = رمز QR
play-stop-watching = أنهِ المشاهدة

clock-choice = الساعة
clock-none = بلا ساعة
clock-control = { $minutes } د + { $increment } ث
clock-of = وقت { $player }
clock-unrated = المباراة بالساعة غير مصنّفة.

opponent-title = اختر خصمًا
opponent-starts-anew = أي تغيير هنا يبدأ مباراة جديدة. وتُحفظ هذه في «مباريات».
opponent-computer = الحاسوب
opponent-even-match = أقرب مستوى إليك: { $level }.
opponent-your-side = علامتك
opponent-others = مباريات أخرى
opponent-two-people = شخصان
opponent-watch = شاهد حاسوبين
opponent-level-of = مستوى { $player }
opponent-count-grids = بلا خط، يفوز الأكثر شبكات
opponent-reset-score = صفّر السجل

invitation-title = صديق، بالرابط
invitation-trust = كل نقلة رابط ترسله في أي محادثة أو بريد. التلميحات والتحليل متوقفة حتى تنتهي المباراة. والأمر قائم على الثقة: لا شيء يمنع أحدكما من طلب المساعدة في مكان آخر.
invitation-live-trust = أرسل دعوة واحدة، وتصل النقلات وحدها. التلميحات والتحليل متوقفة حتى تنتهي المباراة. والأمر قائم على الثقة: لا شيء يمنع أحدكما من طلب المساعدة في مكان آخر.
invitation-code = الدعوة في رمز QR
invitation-variant = النوع
invitation-you-play = تلعب بعلامة { $player }
invitation-who-starts = من يبدأ
invitation-you-start = أنت تبدأ
invitation-friend-starts = صديقك يبدأ
invitation-your-name = اسمك
invitation-their-name = اسم صديقك
invitation-optional = اختياري
invitation-start = ابدأ المباراة
invitation-paste = أو الصق رابطًا من صديق
invitation-open-link = افتح الرابط
invitation-not-a-link = هذا ليس رابطًا من صديق.

link-sheet-title = هذه المباراة بالرابط
link-sheet-link = الرابط المراد إرساله
link-sheet-swap-sides = أنا أرسلت هذا الرابط: ألعب بعلامة { $player }
link-sheet-save-names = احفظ الاسمين
link-sheet-someone-else = العب مع شخص آخر
