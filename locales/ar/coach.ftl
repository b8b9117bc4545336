the-move =
    { $which ->
       *[this] هذه النقلة
        [that] وهي بذلك
        [best] أفضل نقلة
        [better] هناك نقلة أفضل
    }

does-win = { the-move } تفوز بالمباراة.
does-double-threat = { the-move } تهدد بالفوز في مكانين معًا.
does-trap =
    { $opponent ->
        [you] { the-move } لا تترك لك إلا نقلات تخسر فورًا.
       *[other] { the-move } لا تترك لـ{ $opponent } إلا نقلات تخسر فورًا.
    }
does-sending-trap =
    { $opponent ->
        [you] { $player ->
            [you] { the-move } تجبرك على إرسالك إلى شبكة فيها الفوز.
           *[other] { the-move } تجبرك على إرسال { $player } إلى شبكة فيها الفوز.
        }
       *[other] { $player ->
            [you] { the-move } تجبر { $opponent } على إرسالك إلى شبكة فيها الفوز.
           *[other] { the-move } تجبر { $opponent } على إرسال { $player } إلى شبكة فيها الفوز.
        }
    }
does-stop-row =
    { $opponent ->
        [you] { the-move } تمنعك من إكمال ثلاث على خط.
       *[other] { the-move } تمنع { $opponent } من إكمال ثلاث على خط.
    }
does-stop-win =
    { $opponent ->
        [you] { the-move } تمنعك من الفوز بالمباراة في { grid-name }.
       *[other] { the-move } تمنع { $opponent } من الفوز بالمباراة في { grid-name }.
    }
does-build = { the-move } تكسب { grid-name }، فتجمع شبكتين على { line-name }.
does-cut =
    { $opponent ->
        [you] { the-move } تكسب { grid-name }، فتصدك على { line-name }.
       *[other] { the-move } تكسب { grid-name }، فتصد { $opponent } على { line-name }.
    }
does-spoil =
    { $opponent ->
        [you] { the-move } تجعل إكمال { line-name } مستحيلًا عليك.
       *[other] { the-move } تجعل إكمال { line-name } مستحيلًا على { $opponent }.
    }
does-sacrifice = { the-move } تتخلى عن { grid-name }.
sacrifice-return =
    { $player ->
        [you] وفي المقابل تكسب أنت { grid-name }.
       *[other] وفي المقابل يكسب { $player } { grid-name }.
    }
does-squeeze =
    { $price ->
        [grid] { $opponent ->
            [you] { the-move } تجبرك على التفريط في شبكة.
           *[other] { the-move } تجبر { $opponent } على التفريط في شبكة.
        }
        [free-move] { $opponent ->
            [you] { the-move } تجبرك على منح نقلة حرة.
           *[other] { the-move } تجبر { $opponent } على منح نقلة حرة.
        }
       *[either] { $opponent ->
            [you] { the-move } تجبرك على التفريط في شبكة أو منح نقلة حرة.
           *[other] { the-move } تجبر { $opponent } على التفريط في شبكة أو منح نقلة حرة.
        }
    }
does-take = { the-move } تكسب { grid-name }.
does-two-in-a-row = { the-move } تجمع علامتين على خط.
does-threaten-win = { the-move } تهدد بالفوز بالمباراة في { grid-name }.
does-fork = { the-move } تهدد { grid-name } في مكانين معًا.
does-block =
    { $opponent ->
        [you] { the-move } تمنعك من كسب { grid-name }.
       *[other] { the-move } تمنع { $opponent } من كسب { grid-name }.
    }
does-threaten = { the-move } تهدد بكسب { grid-name }.
sends-safely =
    { $opponent ->
        [you] هذه النقلة ترسلك إلى { grid-name }، ولا تكفي علامة واحدة لكسبها.
       *[other] هذه النقلة ترسل { $opponent } إلى { grid-name }، ولا تكفي علامة واحدة لكسبها.
    }
sends-quietly =
    { $opponent ->
        [you] هذه النقلة ترسلك إلى { grid-name }، حيث لا تكفي علامة واحدة حتى للتهديد.
       *[other] هذه النقلة ترسل { $opponent } إلى { grid-name }، حيث لا تكفي علامة واحدة حتى للتهديد.
    }
keeps-grid =
    { $opponent ->
        [you] مع أفضل لعب، هذه النقلة تحرمك من { grid-name }، وبالتالي من { line-name }.
       *[other] مع أفضل لعب، هذه النقلة تحرم { $opponent } من { grid-name }، وبالتالي من { line-name }.
    }

gives-free-move =
    { $opponent ->
        [you] هذه النقلة تمنحك نقلة حرة.
       *[other] هذه النقلة تمنح { $opponent } نقلة حرة.
    }
lets-win =
    { $opponent ->
        [you] { the-move } تتيح لك الفوز بالمباراة في { cell-name }.
       *[other] { the-move } تتيح لـ{ $opponent } الفوز بالمباراة في { cell-name }.
    }
lets-double-threat =
    { $opponent ->
        [you] { the-move } تتيح لك اللعب في { cell-name } والتهديد بالفوز في مكانين معًا.
       *[other] { the-move } تتيح لـ{ $opponent } اللعب في { cell-name } والتهديد بالفوز في مكانين معًا.
    }
lets-trap =
    { $opponent ->
        [you] { the-move } تتيح لك اللعب في { cell-name }، وبعدها يخسر كل رد فورًا.
       *[other] { the-move } تتيح لـ{ $opponent } اللعب في { cell-name }، وبعدها يخسر كل رد فورًا.
    }
lets-stop-row =
    { $opponent ->
        [you] { the-move } تتيح لك الصد في { cell-name }.
       *[other] { the-move } تتيح لـ{ $opponent } الصد في { cell-name }.
    }
lets-stop-win =
    { $opponent ->
        [you] { the-move } تتيح لك صد علامة الفوز في { grid-name }.
       *[other] { the-move } تتيح لـ{ $opponent } صد علامة الفوز في { grid-name }.
    }
lets-build =
    { $opponent ->
        [you] { the-move } تتيح لك كسب { grid-name }، وجمع شبكتين على { line-name }.
       *[other] { the-move } تتيح لـ{ $opponent } كسب { grid-name }، وجمع شبكتين على { line-name }.
    }
lets-cut =
    { $opponent ->
        [you] { $player ->
            [you] { the-move } تتيح لك كسب { grid-name }، وصدك على { line-name }.
           *[other] { the-move } تتيح لك كسب { grid-name }، وصد { $player } على { line-name }.
        }
       *[other] { $player ->
            [you] { the-move } تتيح لـ{ $opponent } كسب { grid-name }، وصدك على { line-name }.
           *[other] { the-move } تتيح لـ{ $opponent } كسب { grid-name }، وصد { $player } على { line-name }.
        }
    }
lets-spoil =
    { $opponent ->
        [you] { $player ->
            [you] { the-move } تتيح لك جعل إكمال { line-name } مستحيلًا عليك.
           *[other] { the-move } تتيح لك جعل إكمال { line-name } مستحيلًا على { $player }.
        }
       *[other] { $player ->
            [you] { the-move } تتيح لـ{ $opponent } جعل إكمال { line-name } مستحيلًا عليك.
           *[other] { the-move } تتيح لـ{ $opponent } جعل إكمال { line-name } مستحيلًا على { $player }.
        }
    }
lets-sacrifice =
    { $opponent ->
        [you] { the-move } تتيح لك التخلي عن { grid-name } مقابل شبكة أفضل.
       *[other] { the-move } تتيح لـ{ $opponent } التخلي عن { grid-name } مقابل شبكة أفضل.
    }
lets-squeeze =
    { $price ->
        [grid] { $opponent ->
            [you] { the-move } تتيح لك اللعب في { cell-name }، وبعدها يفرّط كل رد في شبكة.
           *[other] { the-move } تتيح لـ{ $opponent } اللعب في { cell-name }، وبعدها يفرّط كل رد في شبكة.
        }
        [free-move] { $opponent ->
            [you] { the-move } تتيح لك اللعب في { cell-name }، وبعدها يمنح كل رد نقلة حرة.
           *[other] { the-move } تتيح لـ{ $opponent } اللعب في { cell-name }، وبعدها يمنح كل رد نقلة حرة.
        }
       *[either] { $opponent ->
            [you] { the-move } تتيح لك اللعب في { cell-name }، وبعدها يفرّط كل رد في شبكة أو يمنح نقلة حرة.
           *[other] { the-move } تتيح لـ{ $opponent } اللعب في { cell-name }، وبعدها يفرّط كل رد في شبكة أو يمنح نقلة حرة.
        }
    }
lets-take =
    { $opponent ->
        [you] { the-move } تتيح لك كسب { grid-name }.
       *[other] { the-move } تتيح لـ{ $opponent } كسب { grid-name }.
    }
lets-two-in-a-row =
    { $opponent ->
        [you] { the-move } تتيح لك جمع علامتين على خط باللعب في { cell-name }.
       *[other] { the-move } تتيح لـ{ $opponent } جمع علامتين على خط باللعب في { cell-name }.
    }
lets-threaten-win =
    { $opponent ->
        [you] { the-move } تتيح لك التهديد بالفوز بالمباراة في { grid-name }.
       *[other] { the-move } تتيح لـ{ $opponent } التهديد بالفوز بالمباراة في { grid-name }.
    }
lets-fork =
    { $opponent ->
        [you] { the-move } تتيح لك تهديد { grid-name } في مكانين معًا.
       *[other] { the-move } تتيح لـ{ $opponent } تهديد { grid-name } في مكانين معًا.
    }
lets-block =
    { $opponent ->
        [you] { the-move } تتيح لك صد التهديد في { grid-name }.
       *[other] { the-move } تتيح لـ{ $opponent } صد التهديد في { grid-name }.
    }
lets-threaten =
    { $opponent ->
        [you] { the-move } تتيح لك التهديد بكسب { grid-name }.
       *[other] { the-move } تتيح لـ{ $opponent } التهديد بكسب { grid-name }.
    }

count-safe-replies =
    { $opponent ->
        [you] { $count ->
            [one] هذه النقلة تترك لك ردًا واحدًا بلا تفريط في شبكة ولا منح نقلة حرة.
            [two] هذه النقلة تترك لك ردين بلا تفريط في شبكة ولا منح نقلة حرة.
            [few] هذه النقلة تترك لك { $count } ردود بلا تفريط في شبكة ولا منح نقلة حرة.
            [many] هذه النقلة تترك لك { $count } ردًا بلا تفريط في شبكة ولا منح نقلة حرة.
           *[other] هذه النقلة تترك لك { $count } رد بلا تفريط في شبكة ولا منح نقلة حرة.
        }
       *[other] { $count ->
            [one] هذه النقلة تترك لـ{ $opponent } ردًا واحدًا بلا تفريط في شبكة ولا منح نقلة حرة.
            [two] هذه النقلة تترك لـ{ $opponent } ردين بلا تفريط في شبكة ولا منح نقلة حرة.
            [few] هذه النقلة تترك لـ{ $opponent } { $count } ردود بلا تفريط في شبكة ولا منح نقلة حرة.
            [many] هذه النقلة تترك لـ{ $opponent } { $count } ردًا بلا تفريط في شبكة ولا منح نقلة حرة.
           *[other] هذه النقلة تترك لـ{ $opponent } { $count } رد بلا تفريط في شبكة ولا منح نقلة حرة.
        }
    }
count-target-lines =
    { $opponent ->
        [you] { $count ->
            [0] هذه النقلة ترسلك إلى { grid-name }، وهي لا تقع على أي خط من خطوط الشبكات التي ما زالت متاحة لك.
            [one] هذه النقلة ترسلك إلى { grid-name }، وهي تقع على خط واحد من خطوط الشبكات التي ما زالت متاحة لك.
            [two] هذه النقلة ترسلك إلى { grid-name }، وهي تقع على خطين من خطوط الشبكات التي ما زالت متاحة لك.
            [few] هذه النقلة ترسلك إلى { grid-name }، وهي تقع على { $count } خطوط من خطوط الشبكات التي ما زالت متاحة لك.
            [many] هذه النقلة ترسلك إلى { grid-name }، وهي تقع على { $count } خطًا من خطوط الشبكات التي ما زالت متاحة لك.
           *[other] هذه النقلة ترسلك إلى { grid-name }، وهي تقع على { $count } خط من خطوط الشبكات التي ما زالت متاحة لك.
        }
       *[other] { $count ->
            [0] هذه النقلة ترسل { $opponent } إلى { grid-name }، وهي لا تقع على أي خط من خطوط الشبكات التي ما زالت متاحة له.
            [one] هذه النقلة ترسل { $opponent } إلى { grid-name }، وهي تقع على خط واحد من خطوط الشبكات التي ما زالت متاحة له.
            [two] هذه النقلة ترسل { $opponent } إلى { grid-name }، وهي تقع على خطين من خطوط الشبكات التي ما زالت متاحة له.
            [few] هذه النقلة ترسل { $opponent } إلى { grid-name }، وهي تقع على { $count } خطوط من خطوط الشبكات التي ما زالت متاحة له.
            [many] هذه النقلة ترسل { $opponent } إلى { grid-name }، وهي تقع على { $count } خطًا من خطوط الشبكات التي ما زالت متاحة له.
           *[other] هذه النقلة ترسل { $opponent } إلى { grid-name }، وهي تقع على { $count } خط من خطوط الشبكات التي ما زالت متاحة له.
        }
    }
count-grid-lines =
    { $player ->
        [you] { $count ->
            [0] هذه النقلة في { grid-name }، وهي شبكة لا تقع على أي خط من خطوط الشبكات التي ما زالت متاحة لك.
            [one] هذه النقلة في { grid-name }، وهي شبكة تقع على خط واحد من خطوط الشبكات التي ما زالت متاحة لك.
            [two] هذه النقلة في { grid-name }، وهي شبكة تقع على خطين من خطوط الشبكات التي ما زالت متاحة لك.
            [few] هذه النقلة في { grid-name }، وهي شبكة تقع على { $count } خطوط من خطوط الشبكات التي ما زالت متاحة لك.
            [many] هذه النقلة في { grid-name }، وهي شبكة تقع على { $count } خطًا من خطوط الشبكات التي ما زالت متاحة لك.
           *[other] هذه النقلة في { grid-name }، وهي شبكة تقع على { $count } خط من خطوط الشبكات التي ما زالت متاحة لك.
        }
       *[other] { $count ->
            [0] هذه النقلة في { grid-name }، وهي شبكة لا تقع على أي خط من خطوط الشبكات التي ما زالت متاحة لـ{ $player }.
            [one] هذه النقلة في { grid-name }، وهي شبكة تقع على خط واحد من خطوط الشبكات التي ما زالت متاحة لـ{ $player }.
            [two] هذه النقلة في { grid-name }، وهي شبكة تقع على خطين من خطوط الشبكات التي ما زالت متاحة لـ{ $player }.
            [few] هذه النقلة في { grid-name }، وهي شبكة تقع على { $count } خطوط من خطوط الشبكات التي ما زالت متاحة لـ{ $player }.
            [many] هذه النقلة في { grid-name }، وهي شبكة تقع على { $count } خطًا من خطوط الشبكات التي ما زالت متاحة لـ{ $player }.
           *[other] هذه النقلة في { grid-name }، وهي شبكة تقع على { $count } خط من خطوط الشبكات التي ما زالت متاحة لـ{ $player }.
        }
    }
count-cell-lines =
    { $player ->
        [you] { $count ->
            [0] هذه العلامة، داخل شبكتها، لا تقع على أي خط من الخطوط التي ما زالت متاحة لك.
            [one] هذه العلامة، داخل شبكتها، تقع على خط واحد من الخطوط التي ما زالت متاحة لك.
            [two] هذه العلامة، داخل شبكتها، تقع على خطين من الخطوط التي ما زالت متاحة لك.
            [few] هذه العلامة، داخل شبكتها، تقع على { $count } خطوط من الخطوط التي ما زالت متاحة لك.
            [many] هذه العلامة، داخل شبكتها، تقع على { $count } خطًا من الخطوط التي ما زالت متاحة لك.
           *[other] هذه العلامة، داخل شبكتها، تقع على { $count } خط من الخطوط التي ما زالت متاحة لك.
        }
       *[other] { $count ->
            [0] هذه العلامة، داخل شبكتها، لا تقع على أي خط من الخطوط التي ما زالت متاحة لـ{ $player }.
            [one] هذه العلامة، داخل شبكتها، تقع على خط واحد من الخطوط التي ما زالت متاحة لـ{ $player }.
            [two] هذه العلامة، داخل شبكتها، تقع على خطين من الخطوط التي ما زالت متاحة لـ{ $player }.
            [few] هذه العلامة، داخل شبكتها، تقع على { $count } خطوط من الخطوط التي ما زالت متاحة لـ{ $player }.
            [many] هذه العلامة، داخل شبكتها، تقع على { $count } خطًا من الخطوط التي ما زالت متاحة لـ{ $player }.
           *[other] هذه العلامة، داخل شبكتها، تقع على { $count } خط من الخطوط التي ما زالت متاحة لـ{ $player }.
        }
    }
count-of-rival =
    { $which ->
       *[best] ومع أفضل نقلة يكون العدد { $count }.
        [better] ومع نقلة أفضل يكون العدد { $count }.
        [weaker] ومع نقلة أضعف يكون العدد { $count }.
    }

leads-to-double-threat =
    { $player ->
        [you] { the-move } تقود إلى فوز حتمي لك، بتهديد بالفوز في مكانين معًا.
       *[other] { the-move } تقود إلى فوز حتمي لـ{ $player }، بتهديد بالفوز في مكانين معًا.
    }
leads-to-trap =
    { $player ->
        [you] { the-move } تقود إلى فوز حتمي لك، بفخ يخسر فيه كل رد فورًا.
       *[other] { the-move } تقود إلى فوز حتمي لـ{ $player }، بفخ يخسر فيه كل رد فورًا.
    }
leads-to-sacrifice =
    { $player ->
        [you] { the-move } تقود إلى فوز حتمي لك، بالتخلي عن { grid-name }.
       *[other] { the-move } تقود إلى فوز حتمي لـ{ $player }، بالتخلي عن { grid-name }.
    }
leads-to-line =
    { $player ->
        [you] { the-move } تقود إلى فوز حتمي لك، بكسب { grid-name } ثم إكمال { line-name }.
       *[other] { the-move } تقود إلى فوز حتمي لـ{ $player }، بكسب { grid-name } ثم إكمال { line-name }.
    }
leads-to-count-by-grid =
    { $player ->
        [you] { the-move } تقود إلى فوز حتمي لك، بكسب { grid-name } ثم بعدد الشبكات، { $won } مقابل { $lost }.
       *[other] { the-move } تقود إلى فوز حتمي لـ{ $player }، بكسب { grid-name } ثم بعدد الشبكات، { $won } مقابل { $lost }.
    }
leads-to-count =
    { $player ->
        [you] { the-move } تقود إلى فوز حتمي لك بعدد الشبكات، { $won } مقابل { $lost }.
       *[other] { the-move } تقود إلى فوز حتمي لـ{ $player } بعدد الشبكات، { $won } مقابل { $lost }.
    }
leads-to-no-safe-move =
    { $opponent ->
        [you] { $player ->
            [you] { the-move } تقود إلى فوز حتمي لك: تنفد النقلات الآمنة لديك أولًا.
           *[other] { the-move } تقود إلى فوز حتمي لـ{ $player }: تنفد النقلات الآمنة لديك أولًا.
        }
       *[other] { $player ->
            [you] { the-move } تقود إلى فوز حتمي لك: تنفد النقلات الآمنة لدى { $opponent } أولًا.
           *[other] { the-move } تقود إلى فوز حتمي لـ{ $player }: تنفد النقلات الآمنة لدى { $opponent } أولًا.
        }
    }
leads-to-last-move =
    { $player ->
        [you] { the-move } تقود إلى فوز حتمي لك بآخر نقلة، إذ لا يُكمل أحد خطًا من الشبكات.
       *[other] { the-move } تقود إلى فوز حتمي لـ{ $player } بآخر نقلة، إذ لا يُكمل أحد خطًا من الشبكات.
    }

leads-to-win =
    { $player ->
        [you] هذه النقلة تقود إلى فوز حتمي لك.
       *[other] هذه النقلة تقود إلى فوز حتمي لـ{ $player }.
    }
leads-to-draw = مع أفضل لعب، تقود هذه النقلة إلى التعادل.
lies-deeper = السبب أبعد من العلامات القليلة القادمة.

refuted-by-count = هذا ينهي المباراة، ولدى { $opponent } شبكات أكثر.
refuted-by-draw = هذا ينهي المباراة بالتعادل.
refuted-as-slow =
    { $marks ->
        [one] يرد { $opponent } في { cell-name }، فيحتاج فوزك إلى علامة واحدة بدلًا من { $most }.
        [two] يرد { $opponent } في { cell-name }، فيحتاج فوزك إلى علامتين بدلًا من { $most }.
        [few] يرد { $opponent } في { cell-name }، فيحتاج فوزك إلى { $marks } علامات بدلًا من { $most }.
        [many] يرد { $opponent } في { cell-name }، فيحتاج فوزك إلى { $marks } علامة بدلًا من { $most }.
       *[other] يرد { $opponent } في { cell-name }، فيحتاج فوزك إلى { $marks } علامة بدلًا من { $most }.
    }
refuted-as-loss = يرد { $opponent } في { cell-name }، ثم يفوز.
refuted-as-draw = يرد { $opponent } في { cell-name }، ويحفظ التعادل.

why-only-move = هذه هي النقلة الوحيدة.
why-all-alike = كل النقلات هنا متكافئة تقريبًا.
why-all-win = كل نقلة هنا تفوز.
why-all-draw = كل نقلة هنا تتعادل.
why-all-lose = كل نقلة هنا تخسر.
why-best = هذه أفضل نقلة.
why-among-best = هذه من أفضل النقلات.
why-near-equal = هذه بجودة أفضل نقلة تقريبًا.
why-about-as-good = بالجودة نفسها تقريبًا.
why-slower-win = هذه تفوز، لكن هناك نقلة تفوز أسرع.
why-sooner-loss = هذه تخسر، وهناك نقلة تصمد أطول.
why-trails =
    { $points ->
        [one] هذه تضيّع نحو نقطة واحدة مقارنةً بأفضل نقلة.
        [two] هذه تضيّع نحو نقطتين مقارنةً بأفضل نقلة.
        [few] هذه تضيّع نحو { $points } نقاط مقارنةً بأفضل نقلة.
        [many] هذه تضيّع نحو { $points } نقطة مقارنةً بأفضل نقلة.
       *[other] هذه تضيّع نحو { $points } نقطة مقارنةً بأفضل نقلة.
    }
why-best-avoids = أفضل نقلة لا تسمح بذلك.
why-best-does-not = أفضل نقلة لا تفعل ذلك.
why-this-does-not = هذه النقلة لا تفعل ذلك.
why-best-wins = أفضل نقلة تفوز.
why-best-draws = أفضل نقلة تحفظ التعادل.
why-cannot-lose =
    { $player ->
        [you] مع أفضل لعب، لا يمكن أن تخسر بعدها.
       *[other] مع أفضل لعب، لا يمكن أن يخسر { $player } بعدها.
    }
why-cannot-win =
    { $player ->
        [you] أمام أفضل لعب، لا يمكن أن تفوز بعدها.
       *[other] أمام أفضل لعب، لا يمكن أن يفوز { $player } بعدها.
    }
why-traps =
    { $count ->
        [0] { $opponent ->
            [you] وهي لا تترك لك أي فرصة للخطأ.
           *[other] وهي لا تترك لـ{ $opponent } أي فرصة للخطأ.
        }
        [one] { $opponent ->
            [you] وهي تترك لك فرصة واحدة للخطأ، من أصل { $replies }.
           *[other] وهي تترك لـ{ $opponent } فرصة واحدة للخطأ، من أصل { $replies }.
        }
        [two] { $opponent ->
            [you] وهي تترك لك فرصتين للخطأ، من أصل { $replies }.
           *[other] وهي تترك لـ{ $opponent } فرصتين للخطأ، من أصل { $replies }.
        }
        [few] { $opponent ->
            [you] وهي تترك لك { $count } فرص للخطأ، من أصل { $replies }.
           *[other] وهي تترك لـ{ $opponent } { $count } فرص للخطأ، من أصل { $replies }.
        }
       *[other] { $opponent ->
            [you] وهي تترك لك { $count } فرصة للخطأ، من أصل { $replies }.
           *[other] وهي تترك لـ{ $opponent } { $count } فرصة للخطأ، من أصل { $replies }.
        }
    }
why-most-traps = لا نقلة بجودتها تترك فرصًا أكثر.
why-fewer-traps =
    { $count ->
        [one] هناك نقلة بجودتها تترك فرصة واحدة.
        [two] هناك نقلة بجودتها تترك فرصتين.
        [few] هناك نقلة بجودتها تترك { $count } فرص.
        [many] هناك نقلة بجودتها تترك { $count } فرصة.
       *[other] هناك نقلة بجودتها تترك { $count } فرصة.
    }

conclusion-lost-at =
    { $player ->
        [you] خسرت المباراة عند النقلة { $number }.
       *[other] خسر { $player } المباراة عند النقلة { $number }.
    }
conclusion-win-slipped =
    { $player ->
        [you] ضيّعت فوزًا عند النقلة { $number }.
       *[other] ضيّع { $player } فوزًا عند النقلة { $number }.
    }
conclusion-worst-error =
    { $player ->
        [you] أسوأ نقلاتك هي النقلة { $number }.
       *[other] أسوأ نقلات { $player } هي النقلة { $number }.
    }
conclusion-worst-weak =
    { $player ->
        [you] يبدو أن أسوأ نقلاتك هي النقلة { $number }.
       *[other] يبدو أن أسوأ نقلات { $player } هي النقلة { $number }.
    }
conclusion-never-a-chance =
    { $player ->
        [you] لم تكن لديك أي فرصة: المباراة خاسرة من البداية.
       *[other] لم تكن لدى { $player } أي فرصة: المباراة خاسرة من البداية.
    }
conclusion-started-lost =
    { $player ->
        [you] بدأت من وضعية خاسرة، ولم تضيّع فرصة واضحة.
       *[other] بدأ { $player } من وضعية خاسرة، ولم يضيّع فرصة واضحة.
    }
conclusion-slow-loss =
    { $player ->
        [you] ساء وضعك شيئًا فشيئًا.
       *[other] ساء وضع { $player } شيئًا فشيئًا.
    }
conclusion-one-drop = أكبر هفوة كانت عند النقلة { $first }.
conclusion-two-drops = أكبر هفوتين كانتا عند النقلتين { $first } و{ $second }.
conclusion-three-drops = أكبر الهفوات كانت عند النقلات { $first } و{ $second } و{ $third }.
conclusion-steepest-fall = لا تبرز نقلة بعينها، لكن أسرع هبوط في الفرص كان بعد النقلة { $number }.
conclusion-no-mistake = لم يرتكب أي من اللاعبَين خطأً واضحًا.

theme-title =
    { $theme ->
        [winning-move] نقلة الفوز
        [block] الصد
        [double-threat] التهديد المزدوج
        [trap] الفخ
        [free-move] النقلة الحرة
        [gives-grid] التفريط في شبكة
        [line-of-grids] خط الشبكات
        [sacrifice] التضحية
        [squeeze] الحصار
        [threat] التهديد
        [safe-moves] النقلات الآمنة
        [grid-count] عدّ الشبكات
       *[line] بُعد النظر
    }

two-sentences = { $first } { $second }
