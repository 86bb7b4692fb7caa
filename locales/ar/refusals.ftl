refusal-too-late = سبقت نقلةٌ أخرى نقلتك بلحظة، فلم تُنفَّذ نقلتك. انظر من جديد.
refusal-other-game = هذه النقلة تخص اللعبة الأخرى.
refusal-not-joined = انضم إلى الغرفة أولًا.
refusal-already-joined = أنت في هذه الغرفة بالفعل.
refusal-locked = هذه الغرفة مقفلة. اطلب من المضيف فتحها.
refusal-not-your-seat = هذا ليس مقعدك.
refusal-only-watching = أنت تشاهد فقط. اطلب ذلك من أحد اللاعبين.
refusal-host-only = هذا للمضيف وحده.
refusal-chat-off = أوقف المضيف الدردشة.
refusal-needs-consent = أُخرجت من هذه الغرفة، فلا بد أن يعطيك أحد اللاعبين مقعدًا.
refusal-already-seated = لدى { $name } مقعد بالفعل.
refusal-nothing-to-put-back = لم يعد ممكنًا إرجاع ذلك المقعد.
refusal-bad-room-name =
    اسم الغرفة سطر واحد لا يزيد على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
refusal-too-many-starts = مربعات البداية أكثر من اللازم: الحد { $most }.
refusal-host-stays = لا يمكن إخراج المضيف.
refusal-no-such-seat = لا يوجد مقعد كهذا.
refusal-no-such-member = هذا الشخص ليس في الغرفة.
refusal-no-seat-left = المقاعد الستة كلها مشغولة.
refusal-too-few-seats = تحتاج اللعبة إلى ثلاثة مقاعد، أو مقعدين مع خيار «لاعبان». أضف صديقًا أو روبوتًا.
refusal-not-started = لم تبدأ اللعبة بعد.
refusal-already-started = بدأت اللعبة بالفعل.
refusal-not-over = لم تنتهِ اللعبة بعد.
refusal-no-survivors = لا ينتقل إلى خريطة أخرى إلا من خرج حيًا من البقايا.
refusal-nothing-said = اكتب رسالة أولًا.
refusal-still-here = { $name } هنا، ولا يسلّم المقعدَ إلا صاحبه.
refusal-name-taken = الاسم { $name } مستخدم هنا. اختر اسمًا آخر.
refusal-seat-gone = لم يعد هناك مقعد باسم { $name }، فلم يتغير أي اسم.
refusal-room-full =
    في هذه الغرفة { $most ->
        [zero] { $most } شخص
        [one] شخص واحد
        [two] شخصان
        [few] { $most } أشخاص
        [many] { $most } شخصًا
       *[other] { $most } شخص
    }، وهذا هو الحد.
refusal-chat-too-long =
    في هذه الرسالة { $length ->
        [zero] { $length } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $length } أحرف
        [many] { $length } حرفًا
       *[other] { $length } حرف
    }، والحد { $most }.
refusal-leftovers-no-such-seat = لا يوجد مقعد كهذا على هذه الطاولة.
refusal-leftovers-game-over = انتهت هذه اللعبة.
refusal-leftovers-not-rolling = انتهى الرمي لهذه الجملة.
refusal-leftovers-not-writing = ليس هذا وقت الكتابة.
refusal-leftovers-roll-size = ارمِ نردًا أو اثنين أو ثلاثة.
refusal-leftovers-three-dice-only = في هذه اللعبة كل رمية بثلاثة من النرد.
refusal-leftovers-nothing-rolled = ارمِ نردًا واحدًا على الأقل أولًا.
refusal-leftovers-no-words = اكتب كلمة واحدة على الأقل، أو مرّر.
refusal-leftovers-pink-only-opens = الكلمات الوردية مجانية فقط حين تبدأ جملة.
refusal-leftovers-pink-not-owned = لا تنفق من الكلمات الوردية إلا ما تملكه.
refusal-leftovers-nothing-to-take-back = لا يمكنك سحب جزئك بعد كتابة الجزء التالي.
refusal-leftovers-empty-gift = أهدِ قرصًا واحدًا على الأقل.
refusal-leftovers-gift-to-self = أهدِ الأقراص إلى غيرك.
refusal-leftovers-no-rescue-needed = لا أحد يحتاج إلى إنقاذ الآن.
refusal-leftovers-name-blank = لا بد للاسم من حرف أو رقم ظاهر.
refusal-leftovers-name-over-accented = في هذا الاسم حركات كثيرة على حرف واحد.
refusal-leftovers-name-too-many-words =
    لا يزيد الاسم على { $most ->
        [zero] { $most } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $most } كلمات
        [many] { $most } كلمة
       *[other] { $most } كلمة
    }.
refusal-leftovers-break-past-end = هناك فاصل بعد نهاية النص. تُحسب الفواصل بنقاط الترميز.
refusal-leftovers-waiting-for = إنه دور { $name }.
refusal-leftovers-pool-short =
    { $left ->
        [zero] لم يبقَ أي نرد.
        [one] لم يبقَ إلا نرد واحد.
        [two] لم يبقَ إلا نردان.
       *[other] لم يبقَ من النرد إلا { $left }.
    }
refusal-leftovers-text-too-long =
    لا تزد في جزئك على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
refusal-leftovers-too-many-words =
    هذا يفوق رصيدك بمقدار { $extra ->
        [zero] { $extra } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $extra } كلمات
        [many] { $extra } كلمة
       *[other] { $extra } كلمة
    }.
refusal-leftovers-too-few-tokens =
    { $held ->
        [0] ليس معك أقراص لتهديها.
        [one] معك قرص واحد فقط.
        [two] معك قرصان فقط.
        [few] معك { $held } أقراص فقط.
        [many] معك { $held } قرصًا فقط.
       *[other] معك { $held } قرص فقط.
    }
refusal-leftovers-no-room =
    { $room ->
        [0] لا متسع عند { $name }: الهدية لا ترفع أحدًا فوق تسعة.
       *[other] المتسع عند { $name } { $room } فقط: الهدية لا ترفع أحدًا فوق تسعة.
    }
refusal-leftovers-name-too-long =
    لا يزيد الاسم على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
warning-monster = هذا يمنح الوحش قرصه العاشر. سيهلك الجميع ما لم تبلغ هذه الجملة المخرج.
warning-tokens = هذا يمنح أقراصًا أكثر مما تستطيع الجماعة توزيعه. سيهلك الجميع ما لم تبلغ هذه الجملة المخرج.
refusal-castaway-game-over = انتهت اللعبة.
refusal-castaway-no-such-seat = لا أحد يجلس في ذلك المقعد.
refusal-castaway-not-your-turn = ليس هذا دورك.
refusal-castaway-awaiting-shunt = على اللاعب المُزاح أن يختار مربعًا أولًا.
refusal-castaway-awaiting-fire = يجب وضع «حريق!» أولًا.
refusal-castaway-awaiting-hands = اللعب متوقف حتى يفسح زميل مكانًا في يديه.
refusal-castaway-hands-too-full = حملك زائد. ارمِ غرضًا أو استخدمه أو مرّره أولًا.
refusal-castaway-roll-first = ارمِ النرد أولًا. ولك بعدها أن تبقى مكانك.
refusal-castaway-already-rolled = رميت النرد في هذا الدور بالفعل.
refusal-castaway-in-pit = لا يمكنك الحركة وأنت في الحفرة.
refusal-castaway-move-over = انتهت حركتك في هذا الدور.
refusal-castaway-occupied = هناك من يقف في ذلك المربع.
refusal-castaway-needs-machete = تحتاج إلى منجل لدخول الأحراش.
refusal-castaway-needs-float = تحتاج إلى عوّامة أو الجذع الأجوف لدخول الماء.
refusal-castaway-burning = لا أحد يمشي في اللهب.
refusal-castaway-out-of-reach = خطواتك الباقية لا توصلك إلى هناك.
refusal-castaway-nothing-to-fetch = لا يجلب الحبل قرصًا إلا من لهب بجوارك.
refusal-castaway-not-a-letter = المواضع لحروف HELP وحدها.
refusal-castaway-not-wood = تُصنع الإشارة من الأغصان أو الجذع الأجوف.
refusal-castaway-too-far-to-place = يجب أن تكون في مكان البطاقة أو بجواره.
refusal-castaway-off-the-board = يجب أن تقع البطاقة كلها داخل اللوح.
refusal-castaway-covers-slot = يجب أن تبقى مواضع الحروف خالية.
refusal-castaway-covers-signal = لا يجوز أن يغطي «حريق!» الإشارة.
refusal-castaway-not-open-land = تحتاج الإشارة إلى ستة مربعات خالية من الأحراش والماء والنار.
refusal-castaway-nothing-to-burn = يجب أن يغطي «حريق!» بعض اليابسة.
refusal-castaway-cuts-land = هذا سيشطر الأرض المكشوفة.
refusal-castaway-takes-last-room = هذا لن يترك مكانًا للإشارة.
refusal-castaway-signal-already-laid = هناك إشارة بالفعل.
refusal-castaway-no-signal = ضع الأغصان أو الجذع الأجوف قبل إشعال الإشارة.
refusal-castaway-already-lit = الإشارة مشتعلة بالفعل.
refusal-castaway-too-far-to-light = يجب أن تكون على الإشارة أو بجوارها لتشعلها.
refusal-castaway-no-fire = تحتاج إلى نار لإشعال الإشارة.
refusal-castaway-no-fire-to-place = ليس معك «حريق!» لتضعه.
refusal-castaway-not-shunted = لا إزاحة عليك الآن.
refusal-castaway-not-closest = اختر واحدًا من أقرب المربعات الخالية.
refusal-castaway-tokens-in-reach = لا يأتي المدّ إلا حين يعجز الجميع عن بلوغ قرص.
refusal-castaway-nothing-to-undo = لا تراجع إلى ما قبل رمية أو سحب أو فعل لاعب آخر.
refusal-castaway-not-your-trade = قرار هذه المبادلة ليس لك.
refusal-castaway-empty-trade = اختر غرضًا واحدًا على الأقل للتبادل.
refusal-castaway-not-beside = لا تبادل إلا مع زميل بجوارك.
refusal-castaway-would-not-fit = سيزيد الحمل على أحدكما.
refusal-castaway-no-such-offer = لم يعد ذلك العرض قائمًا.
refusal-castaway-already-offered = قدّمت هذا العرض بالفعل.
refusal-castaway-not-a-cure = لا علاج إلا بالطعام والماء والعلكة.
refusal-castaway-needs-cooking = هذا يحتاج إلى طهو أولًا.
refusal-castaway-nothing-to-cure = ليس بك ما يعالجه هذا، ولا أكل مقدمًا.
refusal-castaway-already-chewed = مضغت العلكة من قبل. مرّرها لغيرك.
refusal-castaway-not-raw = لا يحتاج إلى النار إلا الطعام النيء والماء العكر.
refusal-castaway-nothing-to-cook-on = للطهو، احمل نارًا أو قف بجوار الإشارة المشتعلة.
refusal-castaway-not-held = ليست معك بطاقة «{ $card }» لتستخدمها.
refusal-castaway-they-lack = ليست مع زميلك بطاقة «{ $card }» ليبادلها.
