shelf-title = ألعابك
shelf-empty = تُحفظ كل لعبة وأنت تلعبها، وتنتظرك هنا.
shelf-not-read = تتعذر قراءة مساحة تخزين المتصفح حاليًا، فلا يظهر ما حُفظ فيها. لم يُحذف شيء.
shelf-import = استيراد لعبة
shelf-import-failed = تعذّر استيراد { $file }: { $why }.
shelf-here-already = كانت هذه اللعبة موجودة هنا من قبل.
shelf-more = عرض المزيد (الباقي { $count })
shelf-room = الغرفة { $code }
shelf-unreadable = لعبة يتعذر فتحها
    .about = ما زالت محفوظة. افتحها لتعرف السبب.
shelf-kind =
    { $kind ->
        [map] خريطة
        [island] جزيرة
       *[deck] رزمة
    }
shelf-return = عودة
    .label = عودة إلى { $title }
shelf-resume = متابعة
    .label = متابعة { $title }
shelf-reread = قراءة
    .label = قراءة { $title }
shelf-review = مراجعة
    .label = مراجعة { $title }
shelf-open = فتح
    .label = فتح لمعرفة السبب
shelf-export = تصدير { $title }
shelf-export-unreadable = تصديرها
shelf-export-failed = تعذّر تصدير اللعبة: { $why }.
shelf-delete = حذف { $title }
shelf-forget = نسيان { $title }
shelf-deleted = أُزيلت { $title } من الرف.
shelf-forgotten =
    أُزيلت { $title } من الرف. يبقى مقعدك، والاستضافة إن كانت لك، في «المحذوفة مؤخرًا» لمدة { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }، ثم يزولان نهائيًا.
shelf-lobby = لم تبدأ
shelf-writing =
    { $filled } من { $spaces ->
        [zero] { $spaces } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $spaces } خانات
        [many] { $spaces } خانة
       *[other] { $spaces } خانة
    }
shelf-escaped =
    هروب في { $sentences ->
        [zero] { $sentences } جملة
        [one] جملة واحدة
        [two] جملتين
        [few] { $sentences } جمل
        [many] { $sentences } جملة
       *[other] { $sentences } جملة
    } (المعدّل { $par })
shelf-perished = هلاك عند الخانة { $filled } من { $spaces }
shelf-stranded =
    { $letters ->
        [0] الجولة { $round }
        [one] الجولة { $round }، وُضع حرف واحد
        [two] الجولة { $round }، وُضع حرفان
       *[other] الجولة { $round }، وُضعت { $letters } حروف
    }
shelf-rescued =
    نجاة في { $rounds ->
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }
shelf-lost = خسارة في الجولة { $round }
shelf-moved = نُقلت إلى الغرفة { $code }
shelf-version = النسخة { $nth } من { $count }
shelf-unsent = هناك ما ينتظر الإرسال
shelf-unsaved = غير محفوظة: مساحة تخزين المتصفح محظورة أو ممتلئة
shelf-just-now = الآن
shelf-minutes-ago =
    قبل { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
shelf-hours-ago =
    قبل { $count ->
        [zero] { $count } ساعة
        [one] ساعة
        [two] ساعتين
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    }
shelf-days-ago =
    قبل { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
shelf-recently-deleted = المحذوفة مؤخرًا
shelf-days-left =
    الباقي { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
shelf-put-back = إرجاع { $title }
    .short = إرجاع
shelf-erase = محو { $title } الآن
    .title = أتمحوها نهائيًا؟
    .question = لن يمكن استرجاع { $title } بعد ذلك.
    .question-room = لن يمكن بعد ذلك استرجاع مقعدك في { $title }، ولا الاستضافة إن كانت لك.
    .go-ahead = محو
shelf-back-up = نسخ احتياطي للكل
shelf-back-up-about = تضم النسخة الاحتياطية ألعابك وإنجازاتك وتصاميمك ومقاعدك في الغرف. ومن يملك الملف يستطيع اللعب باسمك فيها.
shelf-restore = استعادة
shelf-restore-failed = تعذّرت استعادة { $file }: { $why }.
shelf-backed-up = اكتمل النسخ الاحتياطي. في الملف مقاعدك، فاحتفظ به لنفسك.
shelf-backed-up-unread = هذه النسخة الاحتياطية ناقصة: تتعذر قراءة مساحة تخزين المتصفح حاليًا. احتفظ بالنسخ السابقة وأعد المحاولة لاحقًا.
shelf-not-backed-up = لم تُنشأ نسخة احتياطية: تتعذر قراءة مساحة تخزين المتصفح حاليًا.
shelf-backed-up-in-part =
    تخلو النسخة من { $count ->
        [zero] { $count } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    } لتعذّر القراءة. في الملف مقاعدك، فاحتفظ به لنفسك.
shelf-restored-nothing = كل ما في تلك النسخة موجود هنا بالفعل.
shelf-restored =
    ما استُعيد: { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }، و{ $creations ->
        [zero] { $creations } تصميم
        [one] تصميم واحد
        [two] تصميمان
        [few] { $creations } تصاميم
        [many] { $creations } تصميمًا
       *[other] { $creations } تصميم
    }، و{ $seats ->
        [zero] { $seats } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $seats } مقاعد
        [many] { $seats } مقعدًا
       *[other] { $seats } مقعد
    }. { $skipped ->
        [0] لم يُستبدل شيء.
        [one] استُبعد عنصر واحد: إما أنه تالف، وإما أن لك مقعدًا آخر في تلك الغرفة.
        [two] استُبعد عنصران: إما أنهما تالفان، وإما أن لك مقاعد أخرى في تلك الغرف.
       *[other] استُبعد { $skipped } من العناصر: إما أنها تالفة، وإما أن لك مقاعد أخرى في تلك الغرف.
    }
shelf-not-kept = لم يُحفظ: { $things }. مساحة تخزين المتصفح محظورة أو ممتلئة، فاحتفظ بالملف واستعده من جديد.
shelf-count-games =
    { $count ->
        [zero] { $count } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }
shelf-count-creations =
    { $count ->
        [zero] { $count } تصميم
        [one] تصميم واحد
        [two] تصميمان
        [few] { $count } تصاميم
        [many] { $count } تصميمًا
       *[other] { $count } تصميم
    }
shelf-count-seats =
    { $count ->
        [zero] { $count } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $count } مقاعد
        [many] { $count } مقعدًا
       *[other] { $count } مقعد
    }
shelf-count-records =
    { $count ->
        [zero] { $count } إنجاز
        [one] إنجاز واحد
        [two] إنجازان
        [few] { $count } إنجازات
        [many] { $count } إنجازًا
       *[other] { $count } إنجاز
    }

wiping = قد يمحو Safari ألعابك إن غبت أسبوعًا.
wiping-install = انسخها احتياطيًا. ولحفظها دائمًا أضف Stragglers إلى الشاشة الرئيسية أو Dock من قائمة المشاركة، ثم استعد النسخة هناك.
wiping-last-backup = آخر نسخة احتياطية: { $when }.
wiping-no-backup = لم تُنسخ احتياطيًا بعد.
