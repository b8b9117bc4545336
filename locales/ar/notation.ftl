read-too-long = النص طويل جدًا: الحد للمباراة أو الوضعية الواحدة 64 كيبيبايت
read-variant-needed = النص لا يذكر النوع
read-in-game = المباراة { $number }: { $cause }
read-two-causes = { $first }؛ { $second }

read-at-move = النقلة { $number }، { $text }: { $cause }
read-bad-variation = النقلة { $number } من تفريع، { $text }: { $cause }
read-legal-from-zero = { $cause }، لكن المباراة صحيحة إذا بدأ عدّ الصفوف والأعمدة من 0
read-game-over = المباراة انتهت بالفعل
read-off-board = هذه الخانة خارج اللوحة
read-taken = هذه الخانة مشغولة
read-grid-decided = الشبكة { $grid } مغلقة
read-wrong-grid = يجب أن تكون النقلة في الشبكة { $grid }
read-style-row-column = النقلة رقم صف ثم رقم عمود، مثل 23
read-style-letters = النقلة حرف شبكة ثم حرف خانة، كل منهما من a إلى i
read-style-grid-cell = النقلة شبكة وخانة بينهما شرطة، مثل { "\u2066" }5-3{ "\u2069" }
read-style-action = النقلة في uttt.ai هي x أو o مع عدد من 0 إلى 80
read-too-many-moves =
    { $most ->
        [one] لا تتسع الدراسة لأكثر من نقلة واحدة
        [two] لا تتسع الدراسة لأكثر من نقلتين
        [few] لا تتسع الدراسة لأكثر من { $most } نقلات
        [many] لا تتسع الدراسة لأكثر من { $most } نقلة
       *[other] لا تتسع الدراسة لأكثر من { $most } نقلة
    }
read-too-much-comment =
    { $most ->
        [one] لا تتسع الدراسة لأكثر من بايت واحد من التعليقات
        [two] لا تتسع الدراسة لأكثر من بايتين من التعليقات
        [few] لا تتسع الدراسة لأكثر من { $most } بايتات من التعليقات
        [many] لا تتسع الدراسة لأكثر من { $most } بايتًا من التعليقات
       *[other] لا تتسع الدراسة لأكثر من { $most } بايت من التعليقات
    }

read-impossible = وضعية مستحيلة: { $cause }
read-mark-counts = عدد علامات X هو { $x } وعدد علامات O هو { $o }، مع أن اللاعبَين يتناوبان
read-wrong-turn = علامات { $player } أكثر، فلا يمكن أن يكون الدور دور { $player }
read-both-have-lines = لكلا اللاعبَين خط
read-both-have-lines-in = لكلا اللاعبَين خط في الشبكة { $grid }
read-play-after-end = استمر اللعب بعد انتهاء المباراة
read-play-after-end-in = استمر اللعب في الشبكة { $grid } بعد إغلاقها
read-grid-state = حالة الشبكة { $grid } تناقض خاناتها
read-sent-to-closed = أُرسل اللاعب إلى الشبكة { $grid }، وهي مغلقة
read-no-sending = أُرسل اللاعب إلى الشبكة { $grid }، لكن لا إرسال في النوع { $variant }
read-marks-off-board = بعض العلامات خارج لوحة 3x3

read-picture-no-owner = لوحة 9x9 المرسومة لا تبيّن من ملأ كل شبكة ممتلئة بلا خط
read-picture-no-turn = لوحة 9x9 المرسومة لا تبيّن لمن الدور: أضف سطرًا مثل «X to play»
read-picture-no-grid = لوحة 9x9 المرسومة لا تبيّن في أي شبكة يكون اللعب: أضف سطرًا مثل «Play in grid 5» أو «Play anywhere»
read-picture-no-turn-or-grid = لوحة 9x9 المرسومة لا تبيّن لمن الدور، ولا في أي شبكة: أضف سطرًا مثل «X to play in grid 5»

read-unknown-name =
    { $kind ->
        [variant] «{ $text }» ليس نوعًا: استخدم classic أو nested أو ultimate أو ultimate-count
       *[player] «{ $text }» ليس لاعبًا: استخدم x أو o
    }
read-other-starter = في النص يبدأ { $player }، لا { $other }
read-bad-cell =
    { $grid ->
        [0] الخانة { $number } من وضعية 3x3 هي { $found }: استخدم x أو o أو «.»
       *[other] الخانة { $number } من الشبكة { $grid } هي { $found }: استخدم x أو o أو «.»
    }
read-cell-count =
    { $grid ->
        [0] وضعية 3x3 تحتاج إلى 9 خانات، لا { $count }
       *[other] الشبكة { $grid } تحتاج إلى 9 خانات، لا { $count }
    }
read-blank = ليس في النص مباراة ولا وضعية
read-unknown-form = صيغة { $found } غير معروفة، ولا يقرؤها Ninefold
read-several-games = في النص أكثر من مباراة
read-too-many-games =
    { $count ->
        [one] في النص أكثر من مباراة واحدة: أدخل عددًا أقل في كل مرة
        [two] في النص أكثر من مباراتين: أدخل عددًا أقل في كل مرة
        [few] في النص أكثر من { $count } مباريات: أدخل عددًا أقل في كل مرة
        [many] في النص أكثر من { $count } مباراة: أدخل عددًا أقل في كل مرة
       *[other] في النص أكثر من { $count } مباراة: أدخل عددًا أقل في كل مرة
    }
read-given-twice = النص يذكر { $name } مرتين
read-other-variant = النص للنوع { $said }، لا { $told }
read-small-position = هذه وضعية 3x3، لكن النوع { $variant } يُلعب على لوحة 9x9
read-big-position = هذه وضعية 9x9، لكن النوع classic يُلعب على لوحة 3x3
read-big-notation = هذا التدوين للوحة 9x9، لا للنوع classic
read-mixed-notations = النقلة { $number }، { $text }: تدوينها يختلف عن تدوين النقلة 1
read-move-after-result = النقلة { $number }، { $text }: جاءت بعد النتيجة
read-out-of-turn = النقلة { $number }، { $text }: إنه دور { $turn }
read-wrong-move-number = النقلة { $number }، { $word }: يجب أن يكون رقم النقلة التالية { $due }
read-lone-move-number = «{ "\u2066" }{ $number }.{ "\u2069" }» رقم نقلة لا نقلة بعده
read-moves-in-tag = مكان النقلات بعد الوسوم، لا داخل وسم
read-ambiguous-semicolon = { $found } يحتمل معنيين: ضع التعليق بين قوسين معقوصين، أو احذف الفاصلة المنقوطة قبل النقلة
read-unclosed-comment = فُتح تعليق بالقوس { "\u2066{\u2069" } ولم يُغلق
read-unclosed-variation = فُتح تفريع ولم يُغلق
read-variation-before-move = يُغلق قوس قبل { $found }، لكن التفريع يجب أن يُفتح بعد النقلة التي يحل محلها
read-spare-bracket = أقواس الإغلاق أكثر من أقواس الفتح، فلا يُعرف عند أيها ينتهي التفريع
read-too-deep =
    { $count ->
        [one] لا تتداخل التفريعات لأكثر من مستوى واحد
        [two] لا تتداخل التفريعات لأكثر من مستويين
        [few] لا تتداخل التفريعات لأكثر من { $count } مستويات
        [many] لا تتداخل التفريعات لأكثر من { $count } مستوى
       *[other] لا تتداخل التفريعات لأكثر من { $count } مستوى
    }
read-word-in-variation = النقلة { $number } من تفريع، { $word }: هذه ليست نقلة؛ التعليقات توضع بين قوسين معقوصين
read-not-a-position = { $found } ليس وضعية
read-several-positions = كل سطر وضعية: أدخل واحدة في كل مرة، أو الصفوف التسعة كلها للوحة 9x9
read-unordered-cells = صيغة 81 خانة متصلة غير معروفة: قد يكون ترتيبها صفًا صفًا أو شبكةً شبكةً
read-part-count = وضعية 9x9 ثلاثة أجزاء بينها «;»: صاحب الدور، وحالات الشبكات، والخانات
read-grid-count = وضعية 9x9 تحتاج إلى 9 شبكات بينها «/»، لا { $count }
read-bad-grid-state = حالة الشبكة { $number } في وضعية 9x9 هي { $found }: استخدم X أو O أو «#» أو «.» أو «@»
read-grid-state-count = وضعية 9x9 تحتاج إلى 9 حالات شبكات، لا { $count }
read-several-forced-grids = أكثر من شبكة عليها الرمز @، لكن اللاعب يُرسل إلى واحدة فقط
read-no-turn-after-grids = تحتاج الوضعية بعد شبكاتها التسع إلى صاحب الدور، ثم الشبكة الإجبارية أو «-»
read-bad-turn = صاحب الدور هو { $found }: استخدم X أو O
read-bad-forced-grid = الشبكة الإجبارية هي { $found }: استخدم رقمًا من 1 إلى 9، أو «-»
read-bad-state-digit = الرقم { $number } من الحالة هو { $found }: استخدم رقمًا من { $lowest } إلى { $highest }
read-state-length = الحالة في uttt.ai تحتاج إلى 93 رقمًا، لا { $count }
read-wrong-state-result = وضعية مستحيلة: نتيجتها تناقض شبكاتها
read-stray-row = { $line } ليس صفًا من لوحة { "\u2066" }{ $size }x{ $size }{ "\u2069" } المرسومة معه
read-row-count =
    { $count ->
        [one] الأسطر لا تكوّن لوحة { "\u2066" }{ $count }x{ $count }{ "\u2069" } واحدة مرسومة من صف واحد
        [two] الأسطر لا تكوّن لوحة { "\u2066" }{ $count }x{ $count }{ "\u2069" } واحدة مرسومة من صفين
        [few] الأسطر لا تكوّن لوحة { "\u2066" }{ $count }x{ $count }{ "\u2069" } واحدة مرسومة من { $count } صفوف
        [many] الأسطر لا تكوّن لوحة { "\u2066" }{ $count }x{ $count }{ "\u2069" } واحدة مرسومة من { $count } صفًا
       *[other] الأسطر لا تكوّن لوحة { "\u2066" }{ $count }x{ $count }{ "\u2069" } واحدة مرسومة من { $count } صف
    }
read-spare-column = في أحد الصفوف حقل زائد على 3 أو 9 خانات: احذف العمود الفارغ في أوله أو آخره
read-unclear-columns = الإطار لا يبيّن عمود كل علامة: ارسم الخانات الفارغة أيضًا
read-side-by-side = اللوحات مرسومة جنبًا إلى جنب: ضع كل لوحة تحت التي قبلها
read-large-mark = رُسمت شبكة مكسوبة علامةً واحدة كبيرة، فضاعت خاناتها: أدخل النقلات أو رابطًا
read-nine-or-one = تسعة أسطر من تسع خانات قد تكون لوحة 9x9 واحدة أو تسع وضعيات 3x3: اذكر النوع
read-captions-disagree = الأسطر حول اللوحة المرسومة متناقضة
read-empty-link = ليس في الرابط مباراة: يحتاج إلى { "\u2066" }variant={ "\u2069" } أو { "\u2066" }actions={ "\u2069" } أو { "\u2066" }state={ "\u2069" }
read-friends-link = رابط الصديق لا يُفتح إلا في الصفحة، وهناك يمكن مشاركة نقلاته من التحليل
read-text-before-link = ورد { $found } قبل الرابط
read-several-links = في النص أكثر من رابط
read-game-in-two-ways = الرابط يذكر مباراته بطريقتين: أبقِ واحدة
read-misspelt-field = ليس في الروابط حقل اسمه { $found }: استخدم { $meant }
read-bad-hints = قيمة hints هي { $found }: استخدم on أو off
read-cut-off-link = الرابط ناقص أو تالف: دراسته بلا نهاية
