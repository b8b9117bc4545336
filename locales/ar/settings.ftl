settings-title = الإعدادات والمساعدة
settings-language = اللغة
settings-model-made = هذه الترجمة من إعداد نموذج لغوي. لتصحيحها، عدّل الملفات في { "\u2066" }locales/{ $tag }{ "\u2069" } من مصدر Ninefold، أو أخبر من يدير هذا الموقع.
language-missing = تعذّر تنزيل { $language }. تحقق من اتصالك، ثم أعد تحميل الصفحة.
settings-theme = المظهر
settings-theme-system = النظام
settings-theme-light = فاتح
settings-theme-dark = داكن
settings-moving = لعب النقلات
settings-sounds = الأصوات
settings-confirm = اضغط مرتين لتأكيد النقلة
settings-shortcuts = اختصارات بمفتاح واحد
settings-hints-for = لمن التلميحات
settings-hints-for-both = كلاهما
settings-hints-for-one = { $player } فقط
settings-next-game = المباراة التالية
settings-winner-starts = الفائز يلعب أولًا
settings-swap-after-draw = بعد التعادل، يبدأ اللاعب الآخر

rules-heading =
    { $variant ->
        [classic] قواعد الكلاسيكية
        [nested] قواعد المتداخلة
        [ultimate] قواعد الخارقة
       *[ultimate-count] قواعد الخارقة بالأغلبية
    }

legend-open = عن هذه التلميحات
legend-heading = معاني التلميحات
legend-win = تفوز بعد 3 علامات، بحساب علامات اللاعبَين وهذه العلامة.
legend-loss = تخسر بعد 4 علامات أمام أفضل لعب.
legend-classic-draw = تتعادل مع أفضل لعب، والباقي 6 علامات.
legend-draw = تتعادل مع أفضل لعب.
legend-bare-win = تفوز مع أفضل لعب، ولا يُعرف بعد كم علامة.
legend-bound = تفوز خلال 9 علامات، وربما أسرع.
legend-estimate = النتيجة المتوقعة، والتعادل فيها نصف فوز. الشارات وحدها مثبتة.
legend-tints = كلما زاد اخضرار الخانة، كانت أقرب إلى أفضل نقلة.
legend-trap = النجمة على النقلة التي تترك للخصم أكثر فرص الخطأ.
legend-best = الحلقة على أفضل نقلة مثبتة.

keys-heading = المفاتيح
keys-arrows = الأسهم
keys-arrows-meaning = التنقل في اللوحة
keys-enter = Enter أو المسافة
keys-enter-meaning = اللعب في الخانة
keys-hints-meaning = إظهار التلميحات أو إخفاؤها
keys-undo = U أو Ctrl+Z
keys-undo-meaning = تراجع
keys-redo = R أو Ctrl+Y
keys-redo-meaning = إعادة
keys-why-meaning = لماذا؟ شرح تلميح الخانة
keys-step-meaning = خطوة للخلف أو للأمام
keys-escape = Esc
keys-escape-meaning = الخروج من معاينة أو تسلسل أو مراجعة
keys-notation = تُكتب النقلة برقم صفها، ثم رقم عمودها: 23 تعني الصف 2 والعمود 3.
