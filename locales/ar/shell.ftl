product-name = Ninefold
page-title = Ninefold: لعبة إكس أو بتلميحات مثبتة

tabs-label = الأقسام
tab-play = العب
tab-learn = تعلّم
tab-puzzles = ألغاز
tab-analyse = تحليل
tab-games = مباريات

sheet-close = إغلاق
notice-dismiss = إخفاء

board-label = اللوحة
layout-notes = ملاحظات
hints-switch = تلميحات
engine-restart = أعد تشغيل المحرك
engine-running = جارٍ التحليل
engine-all-exact = كل التلميحات دقيقة
engine-from-book = من الكتاب
engine-think-longer = فكّر أكثر

step-first = أول نقلة
step-back = خطوة للخلف
step-forward = خطوة للأمام
step-last = آخر نقلة
why-done = تم
why-counter = { $step } من { $steps }

move-button =
    { $mistake ->
        [error] النقلة { $number }، { $player } { $written }، خطأ مثبت
        [weak] النقلة { $number }، { $player } { $written }، تبدو ضعيفة
       *[none] النقلة { $number }، { $player } { $written }
    }

notice-empty-home-screen = المباريات التي لعبتها في Safari لا تنتقل معك. لنقلها، احفظ نسخة احتياطية هناك واستعدها هنا.
notice-go-to-games = اذهب إلى «مباريات»
