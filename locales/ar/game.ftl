game-kept = مباراتك محفوظة في «مباريات».
game-resume-it = تابعها
game-deleted = حُذفت تلك المباراة.
game-score-reset = تم تصفير السجل.
game-unscored = هذه المباراة لا تُحسب في السجل.
game-looking-back = انتهت هذه المباراة. أي نقلة هنا تبدأ مباراة جديدة خارج السجل.
game-computer-is-playing = يلعب الحاسوب بعلامة { $player }.
game-in-another-tab = لُعبت هذه المباراة آخر مرة في تبويب آخر.
game-waits-for-start = الحاسوبان ينتظران زر «ابدأ».
game-waits-for-resume = الحاسوبان ينتظران زر «تابع».
game-paused = توقف مؤقت.

game-hints-for-one = التلميحات لـ{ $player } فقط.
game-classic-hints-explained = الحرف W فوز وD تعادل وL خسارة، بعد ذلك العدد من العلامات.
game-hints-explained = النسبة المئوية تقدير للنتيجة. أما W وD وL فهي فوز وتعادل وخسارة مثبتة.
game-ring-explained = الحلقة على أفضل نقلة.
game-star-explained = النجمة على أفضل فخ.

game-rated = مصنّفة، ما لم تستخدم التلميحات أو التراجع.
game-move-unrates = نقلة أخرى هنا تجعلها غير مصنّفة.
game-why-unrates = اختر خانة لترى السبب. هذا يجعل المباراة غير مصنّفة.
game-unrated-with-hints = مع التلميحات لن تُصنَّف هذه المباراة.
game-unrated-hints = غير مصنّفة: عُرضت تلميحات.
game-unrated-undo = غير مصنّفة: تم التراجع عن نقلة.
game-unrated-rule = غير مصنّفة: تغيّرت القاعدة.
game-unrated-start = غير مصنّفة: لم تُلعب من البداية.
game-first-rating = تصنيفك الأول هو { $rating }.
game-rating-up = التصنيف { $rating }، بزيادة { $change }.
game-rating-down = التصنيف { $rating }، بنقص { $change }.
game-rating-same = التصنيف { $rating }، كما كان.
game-next-level = المستوى التالي: { $level }.

friend-nameless = صديقك
friend-nameless-side = صديق
friend-invites = دعوة من { $friend } لتلعب بعلامة { $player }.
friend-rematch = طلب من { $friend } للعب مباراة أخرى.
friend-you-play = أنت تلعب بعلامة { $player }.
friend-you-move-first = العب النقلة الأولى، ثم أرسلها.
friend-moves-first = النقلة الأولى من نصيب { $friend }.
friend-offers-draw = عرض تعادل من { $friend }.
friend-you-offer-draw = أنت تعرض التعادل.
friend-you-win = لقد فزت!
friend-wins = الفوز من نصيب { $friend }.
friend-resigned = فاز { $winner }: استسلم { $loser }
friend-both-resigned = تعادل: استسلم اللاعبان
friend-draw-agreed = تعادل بالاتفاق
friend-last-game-ended = انتهت مباراتكما السابقة.
friend-see-last-game = شاهد كيف

friend-turn = إنه دور صديقك. ستصلك نقلته في رابط.
friend-turn-unsent = إنه دور صديقك. أرسل إليه الرابط.
friend-no-help = التلميحات والتحليل متوقفة حتى تنتهي هذه المباراة، ولا تراجع عن نقلة أُرسلت.
friend-not-in-analyse = تبقى مباراتك بالرابط خارج «تحليل» حتى تنتهي.
friend-on-trust = لا تلميحات. الأمر قائم على الثقة.
friend-unsent = لم يتم الإرسال بعد.
friend-awaited = لا رد بعد. إن لم تكن متأكدًا فأعد الإرسال.

friend-resign-question = هل تستسلم في هذه المباراة؟ لا تراجع عن ذلك.
friend-resign-yes = نعم، أستسلم
friend-draw-question = هل تعرض التعادل؟ يبقى العرض قائمًا حتى يلعب صديقك.
friend-draw-yes = نعم، أعرض التعادل
friend-was-it-you = هذا الرابط يلعب نقلة عنك، لذا لم يتغير شيء. هل لعبتها أنت على جهاز آخر؟
friend-was-it-you-yes = نعم، أنا لعبتها

friend-send-move = أرسل النقلة
friend-send-invitation = أرسل الدعوة
friend-send-offer = أرسل العرض
friend-send-result = أرسل النتيجة
friend-send-again = أعد الإرسال
friend-link-copied = نُسخ الرابط. الصقه في رسالة لصديقك.
friend-copy-it-here = انسخ الرابط من هنا.

friend-link-again = فتحت هذا الرابط من قبل. هذه هي المباراة كما هي الآن.
friend-link-older = هذا رابط أقدم. هذه هي المباراة كما هي الآن.
friend-link-own = هذا رابطك أنت، ليفتحه صديقك.
friend-link-differs = نقلات هذا الرابط تختلف عمّا لديك عند النقلة { $number }. لم يتغير شيء.
friend-link-after-the-end = هذا الرابط يواصل اللعب بعد انتهاء المباراة. لم يتغير شيء.
friend-link-cut-off = تعذّر فتح الرابط: إنه ناقص. اطلبه ثانيةً.
friend-link-altered = تعذّر فتح الرابط: لقد تغيّر في الطريق. اطلبه ثانيةً.
friend-link-unknown = تعذّر فتح الرابط: هذا الإصدار من Ninefold لا يعرف نوع مباراته. أعد تحميل الصفحة للتحديث.
friend-link-impossible = تعذّر فتح الرابط: مباراته تخالف القواعد.
friend-link-other-player = هذا الرابط من مباراة ثنائي آخر: قبل الدعوةَ شخصان. لم يتغير شيء.

live-connecting = جارٍ الاتصال…
live-awaiting = في انتظار انضمام صديقك.
live-here = صديقك هنا.
live-away = صديقك غائب. ستنتظره النقلات.
live-out-of-reach = تعذّر الوصول إلى الخادم. أرسل النقلات في روابط.
live-watching = أنت تشاهد.
live-watching-out-of-reach = تعذّر الوصول إلى الخادم.
live-invite = أرسل الدعوة، أو اعرض رمز QR الخاص بها. بعدها تصل النقلات وحدها.
live-seat-taken = سبقك شخص آخر إلى قبول الدعوة، لذا أنت تشاهد.
live-only-watching = أنت تشاهد، ولا يمكنك اللعب.
live-friends-turn = إنه دور صديقك.
live-you-ask-takeback = أنت تطلب التراجع عن نقلتك.
live-asks-takeback = طلب من { $friend } للتراجع عن نقلة.

clock-win =
    { $player ->
        [you] فزت بالوقت
       *[other] فاز { $player } بالوقت
    }
clock-draw = تعادل: كلا اللاعبَين استسلم أو نفد وقته
clock-no-undo = لا تراجع عند اللعب بالساعة.
clock-waits = تبدأ الساعتان بعد أن يلعب كلا اللاعبَين.
game-unrated-clock = غير مصنّفة: لُعبت بالساعة.
