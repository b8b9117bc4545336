learn-title = تعلّم
learn-lessons = الدروس
learn-progress = التقدم

learn-part-classic = الكلاسيكية، من البداية
learn-part-big-board = اللوحة الكبيرة
learn-part-tactics = تكتيكات الخارقة
learn-no-such-lesson = هذا الرابط لا يشير إلى أي درس.
learn-start = ابدأ
learn-done = تم

learn-all-lessons = كل الدروس
learn-step = { $step } من { $steps }
learn-back = رجوع
learn-show-me = أرني
learn-next = التالي
learn-next-lesson = الدرس التالي
learn-play-game = العب مباراة
learn-try-puzzles = جرّب الألغاز

variant-chooser = النوع
variant-short-title =
    { $variant ->
        [ultimate-count] الأغلبية
       *[other] { variant-title }
    }

progress-rating = التصنيف
progress-unrated = لا تُصنَّف إلا مباريات اللوحة الكبيرة.
progress-no-rating = أكمل مباراة ضد الحاسوب، بلا تلميحات أو تراجع، لتحصل على تصنيف بمقياس Ninefold الخاص.
progress-points = { $points }
progress-provisional-points = { $points }؟
progress-settling =
    { $games ->
        [one] بعد مباراة واحدة، ولم يستقر بعد
        [two] بعد مباراتين، ولم يستقر بعد
        [few] بعد { $games } مباريات، ولم يستقر بعد
        [many] بعد { $games } مباراة، ولم يستقر بعد
       *[other] بعد { $games } مباراة، ولم يستقر بعد
    }
progress-settled =
    { $games ->
        [one] بعد مباراة واحدة
        [two] بعد مباراتين
        [few] بعد { $games } مباريات
        [many] بعد { $games } مباراة
       *[other] بعد { $games } مباراة
    }
progress-rating-chart =
    { $games ->
        [one] التصنيف خلال مباراة واحدة: من { $first } إلى { $last }
        [two] التصنيف خلال مباراتين: من { $first } إلى { $last }
        [few] التصنيف خلال { $games } مباريات: من { $first } إلى { $last }
        [many] التصنيف خلال { $games } مباراة: من { $first } إلى { $last }
       *[other] التصنيف خلال { $games } مباراة: من { $first } إلى { $last }
    }
progress-nearest = بمقياس Ninefold الخاص. أقرب مستوى إليك: { $level }.
progress-challenge = العب ضد { $level }
progress-accuracy = الدقة
progress-no-reviews = راجع مباراة ضد الحاسوب لترى دقتك وأكثر أخطائك تكرارًا.
progress-percent = { $percent }%
progress-mean =
    { $games ->
        [one] من مباراة واحدة روجعت
        [two] متوسط مباراتين روجعتا
        [few] متوسط { $games } مباريات روجعت
       *[other] متوسط { $games } مباراة روجعت
    }
progress-accuracy-chart =
    { $games ->
        [one] الدقة خلال مباراة واحدة: من { $first }% إلى { $last }%
        [two] الدقة خلال مباراتين: من { $first }% إلى { $last }%
        [few] الدقة خلال { $games } مباريات: من { $first }% إلى { $last }%
        [many] الدقة خلال { $games } مباراة: من { $first }% إلى { $last }%
       *[other] الدقة خلال { $games } مباراة: من { $first }% إلى { $last }%
    }
progress-earlier-accuracy = الدقة في المراجعات السابقة
progress-earlier-scale = استخدمت هذه المراجعات مقياسًا أكثر تساهلًا، لذا تُعرض وحدها.
progress-habits = أكثر الأخطاء تكرارًا
progress-overlooked =
    { $count ->
        [one] فاتك ذلك مرة واحدة
        [two] فاتك ذلك مرتين
        [few] فاتك ذلك { $count } مرات
        [many] فاتك ذلك { $count } مرة
       *[other] فاتك ذلك { $count } مرة
    }
progress-lesson = درس
progress-lesson-on = درس: { $theme }
progress-puzzles = ألغاز
progress-puzzles-on = ألغاز: { $theme }
