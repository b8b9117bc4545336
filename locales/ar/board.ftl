cell-place = الصف { $row }، العمود { $column }
cell-grid-open = { grid-name }
cell-grid-won = { grid-name } كسبها { $player }
cell-grid-drawn = { grid-name } لم يكسبها أحد
cell-empty = فارغة
cell-preview = فارغة، اضغط ثانيةً لتضع { $player }
cell-ghost = الخطوة { $step } من التسلسل، { $player }
cell-last = آخر نقلة
cell-barred = لا يمكن اللعب فيها
cell-faulty = جزء من مشكلة
cell-win =
    { $length ->
        [exact] { $plies ->
            [one] { $hint }: تفوز بعد علامة واحدة
            [two] { $hint }: تفوز بعد علامتين
            [few] { $hint }: تفوز بعد { $plies } علامات
            [many] { $hint }: تفوز بعد { $plies } علامة
           *[other] { $hint }: تفوز بعد { $plies } علامة
        }
        [bound] { $plies ->
            [one] { $hint }: تفوز بعد علامة واحدة على الأكثر
            [two] { $hint }: تفوز بعد علامتين على الأكثر
            [few] { $hint }: تفوز بعد { $plies } علامات على الأكثر
            [many] { $hint }: تفوز بعد { $plies } علامة على الأكثر
           *[other] { $hint }: تفوز بعد { $plies } علامة على الأكثر
        }
       *[unknown] { $hint }: تفوز
    }
cell-loss =
    { $length ->
        [exact] { $plies ->
            [one] { $hint }: تخسر بعد علامة واحدة
            [two] { $hint }: تخسر بعد علامتين
            [few] { $hint }: تخسر بعد { $plies } علامات
            [many] { $hint }: تخسر بعد { $plies } علامة
           *[other] { $hint }: تخسر بعد { $plies } علامة
        }
        [bound] { $plies ->
            [one] { $hint }: تخسر بعد علامة واحدة على الأكثر
            [two] { $hint }: تخسر بعد علامتين على الأكثر
            [few] { $hint }: تخسر بعد { $plies } علامات على الأكثر
            [many] { $hint }: تخسر بعد { $plies } علامة على الأكثر
           *[other] { $hint }: تخسر بعد { $plies } علامة على الأكثر
        }
       *[unknown] { $hint }: تخسر
    }
cell-draw =
    { $length ->
        [exact] { $plies ->
            [one] { $hint }: تتعادل بعد علامة واحدة
            [two] { $hint }: تتعادل بعد علامتين
            [few] { $hint }: تتعادل بعد { $plies } علامات
            [many] { $hint }: تتعادل بعد { $plies } علامة
           *[other] { $hint }: تتعادل بعد { $plies } علامة
        }
       *[unknown] { $hint }: تتعادل
    }
cell-estimate = نتيجتها المتوقعة { $hint }
cell-cannot-lose = نتيجتها المتوقعة { $hint } ولا يمكن أن تخسر
cell-cannot-win = نتيجتها المتوقعة { $hint } ولا يمكن أن تفوز
cell-best = أفضل نقلة
cell-trap = تترك للخصم أكثر فرص الخطأ
cell-better = نقلة أفضل
cell-sends = ترسل { $player } إلى { grid-name }
cell-frees = تمنح { $player } نقلة حرة

chances-draw = تعادل { $percent }
chances-spoken = فوز X { $x }%، تعادل { $draw }%، فوز O { $o }%
standing-cannot-lose =
    { $player ->
        [you] مثبت: لا يمكن أن تخسر
       *[other] مثبت: لا يمكن أن يخسر { $player }
    }
standing-cannot-win =
    { $player ->
        [you] مثبت: لا يمكن أن تفوز
       *[other] مثبت: لا يمكن أن يفوز { $player }
    }
standing-all-alike = كل النقلات متكافئة تقريبًا

best-moves-heading = أفضل النقلات
best-move-in-grid = الخانة { square-name }
best-move-anywhere = { grid-name }، الخانة { square-name }
best-move-show = اعرض تسلسلها على اللوحة
