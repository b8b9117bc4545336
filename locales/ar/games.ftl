games-title = مباريات
games-count =
    { $games ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    }
games-count-studies =
    { $studies ->
        [one] دراسة واحدة
        [two] دراستان
        [few] { $studies } دراسات
        [many] { $studies } دراسة
       *[other] { $studies } دراسة
    }
games-count-both = { games-count }، { games-count-studies }
games-none = تُحفظ هنا كل مباراة تلعبها وكل دراسة تنشئها.
games-none-fit = لا شيء يطابق هذه الخيارات.
games-variant = النوع
games-all-variants = كل الأنواع
games-result = النتيجة
games-all-results = كل النتائج
games-filter-unfinished = لم تنتهِ
games-filter-won = فزت
games-filter-lost = خسرت
games-filter-drawn = تعادل
games-filter-two-people = شخصان
games-filter-by-link = بالرابط
games-filter-studies = دراسات
games-show-more = اعرض المزيد
games-delete = احذف
games-deleted = حُذفت
games-undo = تراجع
games-delete-listed = احذف المباريات المعروضة
games-save-backup = احفظ نسخة احتياطية
games-restore-backup = استعد نسخة احتياطية
games-keeping = الحفاظ عليها
games-keeping-here = تُحفظ المباريات والدراسات والنتائج والإعدادات في هذا المتصفح وحده. وملف النسخة الاحتياطية يضمها كلها.
games-keeping-safari = قد يمحو Safari بيانات موقع لم يُستخدم أسبوعًا، إلا إذا كان على الشاشة الرئيسية. وهناك يبدأ فارغًا، فاحفظ نسخة احتياطية هنا أولًا، ثم استعدها هناك.

games-of-two-people =
    { $result ->
        [won] فاز X
        [lost] فاز O
        [drawn] تعادل
       *[unfinished] لم تنتهِ
    }
games-against =
    { $result ->
        [won] فزت على { $opponent }
        [lost] خسرت أمام { $opponent }
        [drawn] تعادلت مع { $opponent }
       *[unfinished] لم تنتهِ: أنت ضد { $opponent }
    }
games-of-computers =
    { $result ->
        [won] فاز { $x } على { $o }
        [lost] خسر { $x } أمام { $o }
        [drawn] تعادل { $x } مع { $o }
       *[unfinished] لم تنتهِ: { $x } ضد { $o }
    }
games-with-friend =
    { $result ->
        [won] فزت على { $friend }
        [lost] خسرت أمام { $friend }
        [drawn] تعادلت مع { $friend }
        [waiting] دور { $friend }
       *[unfinished] دورك ضد { $friend }
    }
games-with-a-friend =
    { $result ->
        [won] فزت على صديقك
        [lost] خسرت أمام صديقك
        [drawn] تعادلت مع صديقك
        [waiting] دور صديقك
       *[unfinished] دورك ضد صديقك
    }
games-moves =
    { $count ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }
games-remark =
    { $remark ->
        [by-link] بالرابط
        [unsent] لم تُرسل بعد
        [hints] مع تلميحات
        [undo] مع تراجع
        [rule-changed] تغيّرت القاعدة
        [players-changed] تغيّر اللاعبان
       *[unscored] خارج السجل
    }
games-study = دراسة
study-untitled =
    { $variant ->
        [classic] دراسة في الكلاسيكية
        [nested] دراسة في المتداخلة
       *[ultimate] دراسة في الخارقة
    }

delete-games =
    { $count ->
        [one] هل تريد حذف مباراة واحدة؟
        [two] هل تريد حذف مباراتين؟
        [few] هل تريد حذف { $count } مباريات؟
        [many] هل تريد حذف { $count } مباراة؟
       *[other] هل تريد حذف { $count } مباراة؟
    }
delete-games-yes =
    { $count ->
        [one] احذف مباراة واحدة
        [two] احذف مباراتين
        [few] احذف { $count } مباريات
        [many] احذف { $count } مباراة
       *[other] احذف { $count } مباراة
    }
delete-games-done =
    { $count ->
        [one] تم حذف مباراة واحدة.
        [two] تم حذف مباراتين.
        [few] تم حذف { $count } مباريات.
        [many] تم حذف { $count } مباراة.
       *[other] تم حذف { $count } مباراة.
    }
delete-cancel = إلغاء
delete-rating = سيتغير تصنيفك في { $variant } من { $from } إلى { $to }.
delete-rating-lost = سيضيع تصنيفك في { $variant }، وهو { $from }.
delete-score-against =
    { $count ->
        [one] سيفقد سجلك بعلامة { $side } ضد { $opponent } في { $variant } نتيجة واحدة.
        [two] سيفقد سجلك بعلامة { $side } ضد { $opponent } في { $variant } نتيجتين.
        [few] سيفقد سجلك بعلامة { $side } ضد { $opponent } في { $variant } { $count } نتائج.
        [many] سيفقد سجلك بعلامة { $side } ضد { $opponent } في { $variant } { $count } نتيجة.
       *[other] سيفقد سجلك بعلامة { $side } ضد { $opponent } في { $variant } { $count } نتيجة.
    }
delete-score-computers =
    { $count ->
        [one] سيفقد سجل { $x } ضد { $o } في { $variant } نتيجة واحدة.
        [two] سيفقد سجل { $x } ضد { $o } في { $variant } نتيجتين.
        [few] سيفقد سجل { $x } ضد { $o } في { $variant } { $count } نتائج.
        [many] سيفقد سجل { $x } ضد { $o } في { $variant } { $count } نتيجة.
       *[other] سيفقد سجل { $x } ضد { $o } في { $variant } { $count } نتيجة.
    }
delete-score-by-link =
    { $count ->
        [one] سيفقد سجل مبارياتك بالرابط في { $variant } نتيجة واحدة.
        [two] سيفقد سجل مبارياتك بالرابط في { $variant } نتيجتين.
        [few] سيفقد سجل مبارياتك بالرابط في { $variant } { $count } نتائج.
        [many] سيفقد سجل مبارياتك بالرابط في { $variant } { $count } نتيجة.
       *[other] سيفقد سجل مبارياتك بالرابط في { $variant } { $count } نتيجة.
    }
delete-score-two-people =
    { $count ->
        [one] سيفقد سجل اللعب بين شخصين في { $variant } نتيجة واحدة.
        [two] سيفقد سجل اللعب بين شخصين في { $variant } نتيجتين.
        [few] سيفقد سجل اللعب بين شخصين في { $variant } { $count } نتائج.
        [many] سيفقد سجل اللعب بين شخصين في { $variant } { $count } نتيجة.
       *[other] سيفقد سجل اللعب بين شخصين في { $variant } { $count } نتيجة.
    }
delete-other-scores =
    { $count ->
        [one] وسيتغير أيضًا سجل آخر.
        [two] وسيتغير أيضًا سجلان آخران.
        [few] وسيتغير أيضًا { $count } سجلات أخرى.
        [many] وسيتغير أيضًا { $count } سجلًا آخر.
       *[other] وسيتغير أيضًا { $count } سجل آخر.
    }
discard-damage =
    { $count ->
        [one] هل تريد إزالة عنصر تالف واحد؟
        [two] هل تريد إزالة عنصرين تالفين؟
        [few] هل تريد إزالة { $count } عناصر تالفة؟
        [many] هل تريد إزالة { $count } عنصرًا تالفًا؟
       *[other] هل تريد إزالة { $count } عنصر تالف؟
    }
discard-damage-consequence = كل سجل أو تصنيف أو سلسلة أيام اعتمد على ما يُزال سيبقى كما يظهر الآن، بلا تحذير آخر.
discard-damage-yes = أزل
discard-damage-done =
    { $count ->
        [one] تمت إزالة عنصر تالف واحد.
        [two] تمت إزالة عنصرين تالفين.
        [few] تمت إزالة { $count } عناصر تالفة.
        [many] تمت إزالة { $count } عنصرًا تالفًا.
       *[other] تمت إزالة { $count } عنصر تالف.
    }

games-damage-remedy = استعادة نسخة احتياطية سابقة تصلح ذلك. وحتى ذلك الحين، يبقى التالف في مساحة التخزين وفي أي نسخة احتياطية تحفظها.
games-discard-damage = أزل التالف
games-damaged =
    { $kind ->
        [game] { $count ->
            [one] تعذّرت قراءة مباراة محفوظة واحدة.
            [two] تعذّرت قراءة مباراتين محفوظتين.
            [few] تعذّرت قراءة { $count } مباريات محفوظة.
            [many] تعذّرت قراءة { $count } مباراة محفوظة.
           *[other] تعذّرت قراءة { $count } مباراة محفوظة.
        }
        [study] { $count ->
            [one] تعذّرت قراءة دراسة واحدة.
            [two] تعذّرت قراءة دراستين.
            [few] تعذّرت قراءة { $count } دراسات.
            [many] تعذّرت قراءة { $count } دراسة.
           *[other] تعذّرت قراءة { $count } دراسة.
        }
        [puzzle] { $count ->
            [one] تعذّرت قراءة نتيجة لغز واحدة.
            [two] تعذّرت قراءة نتيجتي لغزين.
            [few] تعذّرت قراءة { $count } نتائج ألغاز.
            [many] تعذّرت قراءة { $count } نتيجة لغز.
           *[other] تعذّرت قراءة { $count } نتيجة لغز.
        }
        [daily] { $count ->
            [one] تعذّرت قراءة يوم واحد من سلسلة أيامك.
            [two] تعذّرت قراءة يومين من سلسلة أيامك.
            [few] تعذّرت قراءة { $count } أيام من سلسلة أيامك.
            [many] تعذّرت قراءة { $count } يومًا من سلسلة أيامك.
           *[other] تعذّرت قراءة { $count } يوم من سلسلة أيامك.
        }
        [setting] { $count ->
            [one] تعذّرت قراءة إعداد واحد.
            [two] تعذّرت قراءة إعدادين.
            [few] تعذّرت قراءة { $count } إعدادات.
            [many] تعذّرت قراءة { $count } إعدادًا.
           *[other] تعذّرت قراءة { $count } إعداد.
        }
        [score] { $count ->
            [one] تعذّرت قراءة سجل سابق واحد.
            [two] تعذّرت قراءة سجلين سابقين.
            [few] تعذّرت قراءة { $count } سجلات سابقة.
            [many] تعذّرت قراءة { $count } سجلًا سابقًا.
           *[other] تعذّرت قراءة { $count } سجل سابق.
        }
        [review] { $count ->
            [one] تعذّرت قراءة مراجعة واحدة.
            [two] تعذّرت قراءة مراجعتين.
            [few] تعذّرت قراءة { $count } مراجعات.
            [many] تعذّرت قراءة { $count } مراجعة.
           *[other] تعذّرت قراءة { $count } مراجعة.
        }
       *[other] { $count ->
            [one] تعذّرت قراءة عنصر آخر.
            [two] تعذّرت قراءة عنصرين آخرين.
            [few] تعذّرت قراءة { $count } عناصر أخرى.
            [many] تعذّرت قراءة { $count } عنصرًا آخر.
           *[other] تعذّرت قراءة { $count } عنصر آخر.
        }
    }

restore-added =
    { $kind ->
        [game] { $count ->
            [one] تمت استعادة مباراة واحدة.
            [two] تمت استعادة مباراتين.
            [few] تمت استعادة { $count } مباريات.
            [many] تمت استعادة { $count } مباراة.
           *[other] تمت استعادة { $count } مباراة.
        }
        [study] { $count ->
            [one] تمت استعادة دراسة واحدة.
            [two] تمت استعادة دراستين.
            [few] تمت استعادة { $count } دراسات.
            [many] تمت استعادة { $count } دراسة.
           *[other] تمت استعادة { $count } دراسة.
        }
        [puzzle] { $count ->
            [one] تمت استعادة نتيجة لغز واحدة.
            [two] تمت استعادة نتيجتي لغزين.
            [few] تمت استعادة { $count } نتائج ألغاز.
            [many] تمت استعادة { $count } نتيجة لغز.
           *[other] تمت استعادة { $count } نتيجة لغز.
        }
        [daily] { $count ->
            [one] تمت استعادة يوم واحد من سلسلة أيامك.
            [two] تمت استعادة يومين من سلسلة أيامك.
            [few] تمت استعادة { $count } أيام من سلسلة أيامك.
            [many] تمت استعادة { $count } يومًا من سلسلة أيامك.
           *[other] تمت استعادة { $count } يوم من سلسلة أيامك.
        }
        [setting] { $count ->
            [one] تمت استعادة إعداد واحد.
            [two] تمت استعادة إعدادين.
            [few] تمت استعادة { $count } إعدادات.
            [many] تمت استعادة { $count } إعدادًا.
           *[other] تمت استعادة { $count } إعداد.
        }
        [score] { $count ->
            [one] تمت استعادة سجل سابق واحد.
            [two] تمت استعادة سجلين سابقين.
            [few] تمت استعادة { $count } سجلات سابقة.
            [many] تمت استعادة { $count } سجلًا سابقًا.
           *[other] تمت استعادة { $count } سجل سابق.
        }
        [review] { $count ->
            [one] تمت استعادة مراجعة واحدة.
            [two] تمت استعادة مراجعتين.
            [few] تمت استعادة { $count } مراجعات.
            [many] تمت استعادة { $count } مراجعة.
           *[other] تمت استعادة { $count } مراجعة.
        }
       *[other] { $count ->
            [one] تمت استعادة عنصر آخر.
            [two] تمت استعادة عنصرين آخرين.
            [few] تمت استعادة { $count } عناصر أخرى.
            [many] تمت استعادة { $count } عنصرًا آخر.
           *[other] تمت استعادة { $count } عنصر آخر.
        }
    }
restore-updated =
    { $kind ->
        [game] { $count ->
            [one] تم تحديث مباراة واحدة.
            [two] تم تحديث مباراتين.
            [few] تم تحديث { $count } مباريات.
            [many] تم تحديث { $count } مباراة.
           *[other] تم تحديث { $count } مباراة.
        }
       *[study] { $count ->
            [one] تم تحديث دراسة واحدة.
            [two] تم تحديث دراستين.
            [few] تم تحديث { $count } دراسات.
            [many] تم تحديث { $count } دراسة.
           *[other] تم تحديث { $count } دراسة.
        }
    }
restore-repaired =
    { $kind ->
        [game] { $count ->
            [one] تم إصلاح مباراة واحدة.
            [two] تم إصلاح مباراتين.
            [few] تم إصلاح { $count } مباريات.
            [many] تم إصلاح { $count } مباراة.
           *[other] تم إصلاح { $count } مباراة.
        }
        [study] { $count ->
            [one] تم إصلاح دراسة واحدة.
            [two] تم إصلاح دراستين.
            [few] تم إصلاح { $count } دراسات.
            [many] تم إصلاح { $count } دراسة.
           *[other] تم إصلاح { $count } دراسة.
        }
        [puzzle] { $count ->
            [one] تم إصلاح نتيجة لغز واحدة.
            [two] تم إصلاح نتيجتي لغزين.
            [few] تم إصلاح { $count } نتائج ألغاز.
            [many] تم إصلاح { $count } نتيجة لغز.
           *[other] تم إصلاح { $count } نتيجة لغز.
        }
        [daily] { $count ->
            [one] تم إصلاح يوم واحد من سلسلة أيامك.
            [two] تم إصلاح يومين من سلسلة أيامك.
            [few] تم إصلاح { $count } أيام من سلسلة أيامك.
            [many] تم إصلاح { $count } يومًا من سلسلة أيامك.
           *[other] تم إصلاح { $count } يوم من سلسلة أيامك.
        }
        [setting] { $count ->
            [one] تم إصلاح إعداد واحد.
            [two] تم إصلاح إعدادين.
            [few] تم إصلاح { $count } إعدادات.
            [many] تم إصلاح { $count } إعدادًا.
           *[other] تم إصلاح { $count } إعداد.
        }
        [score] { $count ->
            [one] تم إصلاح سجل سابق واحد.
            [two] تم إصلاح سجلين سابقين.
            [few] تم إصلاح { $count } سجلات سابقة.
            [many] تم إصلاح { $count } سجلًا سابقًا.
           *[other] تم إصلاح { $count } سجل سابق.
        }
        [review] { $count ->
            [one] تم إصلاح مراجعة واحدة.
            [two] تم إصلاح مراجعتين.
            [few] تم إصلاح { $count } مراجعات.
            [many] تم إصلاح { $count } مراجعة.
           *[other] تم إصلاح { $count } مراجعة.
        }
       *[other] { $count ->
            [one] تم إصلاح عنصر آخر.
            [two] تم إصلاح عنصرين آخرين.
            [few] تم إصلاح { $count } عناصر أخرى.
            [many] تم إصلاح { $count } عنصرًا آخر.
           *[other] تم إصلاح { $count } عنصر آخر.
        }
    }

restore-no-room =
    { $kind ->
        [game] { $count ->
            [one] لم تكفِ المساحة لحفظ أقدم مباراة.
            [two] لم تكفِ المساحة لحفظ أقدم مباراتين.
            [few] لم تكفِ المساحة لحفظ أقدم { $count } مباريات.
            [many] لم تكفِ المساحة لحفظ أقدم { $count } مباراة.
           *[other] لم تكفِ المساحة لحفظ أقدم { $count } مباراة.
        }
        [study] { $count ->
            [one] لم تكفِ المساحة لحفظ دراسة واحدة.
            [two] لم تكفِ المساحة لحفظ دراستين.
            [few] لم تكفِ المساحة لحفظ { $count } دراسات.
            [many] لم تكفِ المساحة لحفظ { $count } دراسة.
           *[other] لم تكفِ المساحة لحفظ { $count } دراسة.
        }
        [puzzle] { $count ->
            [one] لم تكفِ المساحة لحفظ نتيجة لغز واحدة.
            [two] لم تكفِ المساحة لحفظ نتيجتي لغزين.
            [few] لم تكفِ المساحة لحفظ { $count } نتائج ألغاز.
            [many] لم تكفِ المساحة لحفظ { $count } نتيجة لغز.
           *[other] لم تكفِ المساحة لحفظ { $count } نتيجة لغز.
        }
        [daily] { $count ->
            [one] لم تكفِ المساحة لحفظ يوم واحد من سلسلة أيامك.
            [two] لم تكفِ المساحة لحفظ يومين من سلسلة أيامك.
            [few] لم تكفِ المساحة لحفظ { $count } أيام من سلسلة أيامك.
            [many] لم تكفِ المساحة لحفظ { $count } يومًا من سلسلة أيامك.
           *[other] لم تكفِ المساحة لحفظ { $count } يوم من سلسلة أيامك.
        }
        [setting] { $count ->
            [one] لم تكفِ المساحة لحفظ إعداد واحد.
            [two] لم تكفِ المساحة لحفظ إعدادين.
            [few] لم تكفِ المساحة لحفظ { $count } إعدادات.
            [many] لم تكفِ المساحة لحفظ { $count } إعدادًا.
           *[other] لم تكفِ المساحة لحفظ { $count } إعداد.
        }
        [score] { $count ->
            [one] لم تكفِ المساحة لحفظ سجل سابق واحد.
            [two] لم تكفِ المساحة لحفظ سجلين سابقين.
            [few] لم تكفِ المساحة لحفظ { $count } سجلات سابقة.
            [many] لم تكفِ المساحة لحفظ { $count } سجلًا سابقًا.
           *[other] لم تكفِ المساحة لحفظ { $count } سجل سابق.
        }
        [review] { $count ->
            [one] لم تكفِ المساحة لحفظ مراجعة واحدة.
            [two] لم تكفِ المساحة لحفظ مراجعتين.
            [few] لم تكفِ المساحة لحفظ { $count } مراجعات.
            [many] لم تكفِ المساحة لحفظ { $count } مراجعة.
           *[other] لم تكفِ المساحة لحفظ { $count } مراجعة.
        }
       *[other] { $count ->
            [one] لم تكفِ المساحة لحفظ عنصر آخر.
            [two] لم تكفِ المساحة لحفظ عنصرين آخرين.
            [few] لم تكفِ المساحة لحفظ { $count } عناصر أخرى.
            [many] لم تكفِ المساحة لحفظ { $count } عنصرًا آخر.
           *[other] لم تكفِ المساحة لحفظ { $count } عنصر آخر.
        }
    }
restore-make-room = مساحة تخزين المتصفح ممتلئة أو محظورة. احتفظ بالملف: ما زال فيه ما لم يُستعد.
restore-unreadable =
    { $count ->
        [one] تم تخطي عنصر تالف واحد في الملف.
        [two] تم تخطي عنصرين تالفين في الملف.
        [few] تم تخطي { $count } عناصر تالفة في الملف.
        [many] تم تخطي { $count } عنصرًا تالفًا في الملف.
       *[other] تم تخطي { $count } عنصر تالف في الملف.
    }
restore-outdated =
    { $count ->
        [one] تم تخطي عنصر واحد لأنه تغيّر هنا. سيبقى كما هو.
        [two] تم تخطي عنصرين لأنهما تغيّرا هنا. سيبقيان كما هما.
        [few] تم تخطي { $count } عناصر لأنها تغيّرت هنا. ستبقى كما هي.
        [many] تم تخطي { $count } عنصرًا لأنها تغيّرت هنا. ستبقى كما هي.
       *[other] تم تخطي { $count } عنصر لأنها تغيّرت هنا. ستبقى كما هي.
    }
restore-here =
    { $count ->
        [one] الموجود هنا من قبل: عنصر واحد.
        [two] الموجود هنا من قبل: عنصران.
        [few] الموجود هنا من قبل: { $count } عناصر.
        [many] الموجود هنا من قبل: { $count } عنصرًا.
       *[other] الموجود هنا من قبل: { $count } عنصر.
    }
restore-all-here = كل ما في هذا الملف موجود هنا من قبل.
restore-empty = ملف النسخة الاحتياطية فارغ.
restore-nothing = لم يُستعد شيء.
restore-running = تجري الاستعادة…
restore-ended = انتهت الاستعادة. تجد في «مباريات» ما استُعيد.
restore-interrupted = انقطعت الاستعادة. اختر الملف ثانيةً لإكمالها.
restore-not-a-backup = هذا ليس ملف نسخة احتياطية من Ninefold.
restore-cut-off = ملف النسخة الاحتياطية ناقص. لم يتغير شيء.
restore-garbled = ملف النسخة الاحتياطية مشوّه. لم يتغير شيء.
restore-newer = هذا الملف من إصدار أحدث من Ninefold. أعد تحميل الصفحة للتحديث.
restore-file-unreadable = تعذّرت قراءة هذا الملف.

warning-unsaved =
    { $subject ->
        [score] هذا السجل يشمل نتيجة غير محفوظة.
        [rating] قد يشمل هذا التصنيف مباراة غير محفوظة.
        [puzzle-rating] هذا التصنيف يشمل لغزًا غير محفوظ.
        [streak] سلسلة الأيام هذه تشمل يومًا غير محفوظ.
        [progress] بعض هذا التقدم غير محفوظ.
        [settings] أحد الإعدادات غير محفوظ، ويسري في هذا التبويب وحده.
        [game] هذه المباراة غير محفوظة، وهي في هذا التبويب وحده.
       *[study] آخر تغييرات هذه الدراسة غير محفوظة، وهي في هذا التبويب وحده.
    }
warning-damaged =
    { $subject ->
        [score] قد تنقص هذا السجل نتائج: بعض النتائج المحفوظة تالف.
        [rating] قد تنقص هذا التصنيف مباريات: بعض المباريات المحفوظة تالف.
        [puzzle-rating] تنقص هذا التصنيف ألغاز تلفت نتائجها المحفوظة.
        [streak] قد تنقص هذه السلسلة أيام: بعض الأيام المحفوظة تالف.
        [progress] بعض التقدم المحفوظ تالف، ولا يظهر هنا.
        [settings] أحد الإعدادات المحفوظة تالف، وعاد مؤقتًا إلى قيمته الأصلية.
        [game] إحدى النسخ المحفوظة من هذه المباراة تالفة، فقد تنقصها آخر النقلات.
       *[study] إحدى النسخ المحفوظة من هذه الدراسة تالفة، فقد تنقصها آخر التغييرات.
    }

notice-not-saved = المباريات لا تُحفظ: مساحة تخزين المتصفح ممتلئة أو محظورة.
notice-damaged = بعض المحفوظات تالف. يمكن إصلاحه بنسخة احتياطية.
notice-see-damage = اعرض التالف
notice-damaged-save = تعذّرت قراءة جزء من محفوظات قديمة. تُرك كما هو، والباقي موجود هنا.
notice-moved = انتقل Ninefold إلى عنوان جديد. مبارياتك تبقى هنا، فاحفظ نسخة احتياطية واستعدها هناك.
notice-leave = اذهب إلى العنوان الجديد
notice-bad-link = تعذّر فتح الرابط: { $cause }.
notice-engine-keeps-failing = المحرك لا يعمل، فلا تلميحات ولا لعب ضد الحاسوب. ما زال بإمكان شخصين اللعب.
notice-try-again = حاول ثانيةً
notice-no-simd = هذا المتصفح لا يدعم WebAssembly SIMD، وهو لازم للتلميحات والحاسوب. ما زال بإمكان شخصين اللعب.
