variant-title =
    { $variant ->
       *[classic] الكلاسيكية
        [nested] المتداخلة
        [ultimate] الخارقة
        [ultimate-count] الخارقة بالأغلبية
    }
rule-draws = إن لم يُكمل أحد خطًا فهو تعادل
rule-counts-grids = إن لم يُكمل أحد خطًا فاز الأكثر شبكات
rules-classic-aim = ضع ثلاث علامات على خط: أفقي أو عمودي أو قطري.
rules-classic-turns = يضع كل لاعب بدوره علامة في خانة فارغة. امتلاء اللوحة بلا خط تعادل.
rules-nested-aim = العب في أي شبكة مفتوحة. اكسب ثلاث شبكات على خط.
rules-nested-grid = ثلاث علامات على خط تكسب الشبكة وتغلقها.
rules-nested-full-grid = الشبكة التي تمتلئ بلا خط يكسبها من ملأها.
rules-nested-end = إن لم تكن في النهاية ثلاث شبكات على خط، فاز صاحب آخر نقلة.
rules-ultimate-sends = خانتك ترسل خصمك إلى الشبكة المطابقة لها.
rules-ultimate-lines = ثلاث علامات على خط تكسب الشبكة، وثلاث شبكات على خط تفوز بالمباراة.
rules-ultimate-closed = تُغلق الشبكة إذا كُسبت أو امتلأت. وإن أُرسلت إليها فالعب في أي شبكة مفتوحة.
rules-ultimate-end = إن لم تكن في النهاية ثلاث شبكات على خط، فهو تعادل.
rules-ultimate-count-end = إن لم تكن في النهاية ثلاث شبكات على خط، فاز الأكثر شبكات. والتساوي تعادل.

player-you = أنت
level-name =
    { $rung ->
        [1] مبتدئ
        [2] سهل
        [3] هاوٍ
        [4] مقبول
        [5] متوسط
        [6] نبيه
        [7] قوي
        [8] صعب
        [9] خبير
       *[10] الأفضل
    }
level-perfect = مثالي

status-turn =
    { $player ->
        [you] دورك
       *[other] دور { $player }
    }
status-turn-in-grid =
    { $player ->
        [you] دورك، في { grid-name }
       *[other] دور { $player }، في { grid-name }
    }
status-turn-anywhere =
    { $player ->
        [you] دورك، في أي شبكة مفتوحة
       *[other] دور { $player }، في أي شبكة مفتوحة
    }
status-draw-full = تعادل: امتلأت اللوحة
status-draw-no-line = تعادل: لا ثلاث شبكات على خط
status-draw-equal-grids =
    { $grids ->
        [one] تعادل: شبكة واحدة لكل لاعب
        [two] تعادل: شبكتان لكل لاعب
        [few] تعادل: { $grids } شبكات لكل لاعب
        [many] تعادل: { $grids } شبكة لكل لاعب
       *[other] تعادل: { $grids } شبكة لكل لاعب
    }
status-win-line =
    { $player ->
        [you] فزت بثلاث على خط
       *[other] فاز { $player } بثلاث على خط
    }
status-win-lines =
    { $player ->
        [you] { $lines ->
            [one] فزت بإكمال خط واحد
            [two] فزت بإكمال خطين معًا
            [few] فزت بإكمال { $lines } خطوط معًا
            [many] فزت بإكمال { $lines } خطًا معًا
           *[other] فزت بإكمال { $lines } خط معًا
        }
       *[other] { $lines ->
            [one] فاز { $player } بإكمال خط واحد
            [two] فاز { $player } بإكمال خطين معًا
            [few] فاز { $player } بإكمال { $lines } خطوط معًا
            [many] فاز { $player } بإكمال { $lines } خطًا معًا
           *[other] فاز { $player } بإكمال { $lines } خط معًا
        }
    }
status-win-line-of-grids =
    { $player ->
        [you] فزت بثلاث شبكات على خط
       *[other] فاز { $player } بثلاث شبكات على خط
    }
status-win-lines-of-grids =
    { $player ->
        [you] { $lines ->
            [one] فزت بإكمال خط واحد من الشبكات
            [two] فزت بإكمال خطين من الشبكات
            [few] فزت بإكمال { $lines } خطوط من الشبكات
            [many] فزت بإكمال { $lines } خطًا من الشبكات
           *[other] فزت بإكمال { $lines } خط من الشبكات
        }
       *[other] { $lines ->
            [one] فاز { $player } بإكمال خط واحد من الشبكات
            [two] فاز { $player } بإكمال خطين من الشبكات
            [few] فاز { $player } بإكمال { $lines } خطوط من الشبكات
            [many] فاز { $player } بإكمال { $lines } خطًا من الشبكات
           *[other] فاز { $player } بإكمال { $lines } خط من الشبكات
        }
    }
status-win-more-grids =
    { $player ->
        [you] فزت بشبكات أكثر، { $won } مقابل { $lost }
       *[other] فاز { $player } بشبكات أكثر، { $won } مقابل { $lost }
    }
status-win-last-move =
    { $player ->
        [you] فزت بلعب آخر نقلة
       *[other] فاز { $player } بلعب آخر نقلة
    }

move-played =
    { $player ->
        [you] لعبت في { cell-name }.
       *[other] لعب { $player } في { cell-name }.
    }
move-took-grid =
    { $player ->
        [you] لعبت في { cell-name } وكسبت الشبكة.
       *[other] لعب { $player } في { cell-name } وكسب الشبكة.
    }
move-filled-grid =
    { $player ->
        [you] لعبت في { cell-name } فامتلأت الشبكة.
       *[other] لعب { $player } في { cell-name } فامتلأت الشبكة.
    }
move-taken-back =
    { $player ->
        [you] تم التراجع عن نقلتك في { cell-name }.
       *[other] تم التراجع عن نقلة { $player } في { cell-name }.
    }
preview-move = اضغط ثانيةً لتلعب هنا.
preview-sends = اضغط ثانيةً لتلعب هنا. سترسل { $player } إلى { grid-name }.
preview-frees = اضغط ثانيةً لتلعب هنا. ستمنح { $player } نقلة حرة.
refusal-game-over = انتهت المباراة.
refusal-off-board = هذه الخانة خارج اللوحة.
refusal-taken = هذه الخانة مشغولة.
refusal-grid-decided = { grid-name } مغلقة.
refusal-wrong-grid = عليك أن تلعب في { grid-name }.
closed-grid-won = كسب { $player } { grid-name }.
closed-grid-drawn = لم يكسب أحد { grid-name }.

standing-proven-draw = تعادل مثبت
standing-proven-win =
    { $player ->
        [you] فوز مثبت لك
       *[other] فوز مثبت لـ{ $player }
    }
standing-even = الفرص متقاربة
standing-better =
    { $player ->
        [you] وضعك أفضل، نحو { $percent }%
       *[other] وضع { $player } أفضل، نحو { $percent }%
    }
hints-withheld = لا تلميحات: هذه الوضعية في مباراتك المصنّفة.

why-ended = انتهت المباراة، فلا نقلة تسأل عنها.
why-no-engine = زر «لماذا؟» يحتاج إلى المحرك، وهو متوقف.
why-pick = اختر تلميحًا لترى سببه.
why-finding = جارٍ التفكير…
why-win =
    { $length ->
        [exact] { $plies ->
            [one] { $hint }: هذه النقلة تفوز بعد علامة واحدة
            [two] { $hint }: هذه النقلة تفوز بعد علامتين
            [few] { $hint }: هذه النقلة تفوز بعد { $plies } علامات
            [many] { $hint }: هذه النقلة تفوز بعد { $plies } علامة
           *[other] { $hint }: هذه النقلة تفوز بعد { $plies } علامة
        }
        [bound] { $plies ->
            [one] { $hint }: هذه النقلة تفوز بعد علامة واحدة على الأكثر
            [two] { $hint }: هذه النقلة تفوز بعد علامتين على الأكثر
            [few] { $hint }: هذه النقلة تفوز بعد { $plies } علامات على الأكثر
            [many] { $hint }: هذه النقلة تفوز بعد { $plies } علامة على الأكثر
           *[other] { $hint }: هذه النقلة تفوز بعد { $plies } علامة على الأكثر
        }
       *[unknown] { $hint }: هذه النقلة تفوز
    }
why-loss =
    { $length ->
        [exact] { $plies ->
            [one] { $hint }: هذه النقلة تخسر بعد علامة واحدة
            [two] { $hint }: هذه النقلة تخسر بعد علامتين
            [few] { $hint }: هذه النقلة تخسر بعد { $plies } علامات
            [many] { $hint }: هذه النقلة تخسر بعد { $plies } علامة
           *[other] { $hint }: هذه النقلة تخسر بعد { $plies } علامة
        }
        [bound] { $plies ->
            [one] { $hint }: هذه النقلة تخسر بعد علامة واحدة على الأكثر
            [two] { $hint }: هذه النقلة تخسر بعد علامتين على الأكثر
            [few] { $hint }: هذه النقلة تخسر بعد { $plies } علامات على الأكثر
            [many] { $hint }: هذه النقلة تخسر بعد { $plies } علامة على الأكثر
           *[other] { $hint }: هذه النقلة تخسر بعد { $plies } علامة على الأكثر
        }
       *[unknown] { $hint }: هذه النقلة تخسر
    }
why-draw =
    { $length ->
        [exact] { $plies ->
            [one] { $hint }: هذه النقلة تتعادل بعد علامة واحدة
            [two] { $hint }: هذه النقلة تتعادل بعد علامتين
            [few] { $hint }: هذه النقلة تتعادل بعد { $plies } علامات
            [many] { $hint }: هذه النقلة تتعادل بعد { $plies } علامة
           *[other] { $hint }: هذه النقلة تتعادل بعد { $plies } علامة
        }
       *[unknown] { $hint }: هذه النقلة تتعادل
    }
why-estimate = غير مثبت: نحو { $hint }
why-not-shortest = قد لا يكون هذا التسلسل الأقصر.
why-step = الخطوة { $step } من { $steps }: يلعب { $player } في { cell-name }.

engine-slow = ما زال المحرك قيد التنزيل.
engine-failing = المحرك لا يعمل.
engine-unsupported = لا يستطيع هذا المتصفح تشغيل المحرك.
