failure-bad-upload = تعذّر نقل اللعبة إلى غرفة: { $why }.
failure-storage = لا يستطيع الخادم الحفظ حاليًا: { $error }. لم يضِع شيء مما لُعب.
failure-bad-token = رمز الدخول من 32 إلى 128 حرفًا عشوائيًا.
failure-bad-id =
    معرّف الأمر من حرف إلى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    } مما يقبل الطباعة.
failure-already-seated = لهذا الجهاز مقعد هنا بالفعل. افتح الرابط على جهاز آخر.
failure-link-used = رابط المقعد هذا استُخدم أو انتهت صلاحيته. أنشئ رابطًا جديدًا، أو اطلب من اللاعبين تسليمك المقعد.
failure-move-failed = لم يستطع الخادم تنفيذ النقلة. لم يتغير شيء في اللعبة.
failure-no-room =
    لا توجد غرفة بالرمز { $code }. تحقق من الرمز أو اطلب رابطًا جديدًا: تُحذف الغرف بعد { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } بلا لعب.
failure-unreadable = تعذّر فتح هذه الغرفة: { $why }. تُركت على حالها.
failure-limit-requests = بلغ الخادم حدّ الطلبات في الدقيقة من عنوان واحد ({ $limit }).
failure-limit-rooms = بلغ الخادم حدّ الغرف ({ $limit }).
failure-limit-new-rooms = بلغ الخادم حدّ الغرف الجديدة في الدقيقة من عنوان واحد ({ $limit }).
failure-limit-guesses = بلغ الخادم حدّ رموز الغرف الخاطئة في الدقيقة من عنوان واحد ({ $limit }).
failure-limit-commands = بلغ الخادم حدّ الأوامر في الغرفة الواحدة ({ $limit }).
failure-limit-watchers = بلغ الخادم حدّ الاتصالات بالغرفة الواحدة ({ $limit }).
failure-limit-sockets = بلغ الخادم حدّ المقابس ({ $limit }).
failure-limit-own-sockets = بلغ الخادم حدّ المقابس من عنوان واحد ({ $limit }).
failure-limit-stored =
    بلغ الخادم حدّ { $what ->
        [uploads] الألعاب المرفوعة
        [chat] الدردشة
       *[play] اللعب
    } في اليوم من عنوان واحد ({ $limit } ميغابايت).
failure-limit-open-rooms = بلغ الخادم حدّ الغرف المفتوحة من عنوان واحد ({ $limit } ميغابايت).
failure-limit-own-connections = بلغ الخادم حدّ اتصالات الشخص الواحد بالغرفة ({ $limit }).
failure-limit-room-size = بلغ الخادم حدّ حجم اللعبة الواحدة ({ $limit } كيلوبايت).
failure-removed = أُخرجت من الغرفة. وهي مقفلة، فلا يمكنك العودة إلا إذا فتحها المضيف.
failure-malformed = تعذّرت قراءة الطلب: { $why }
failure-cut-short = وصل الطلب مبتورًا.
failure-slow = تجاوز وصول الطلب المهلة ({ $seconds } ث).
failure-too-large = الطلب يتجاوز الحد، وهو { $limit } كيلوبايت.
failure-origin = قيمة Origin للمقبس ليست هذا الموقع. على الخادم الوكيل تمرير ترويسة Host.
failure-not-a-socket = هذا العنوان يتطلب WebSocket: { $why }
failure-watch-first = الرسالة الأولى تحدد الغرفة المراد متابعتها.
failure-message-too-large = لا تزيد الرسالة على { $limit } كيلوبايت.
failure-message-malformed = تعذّرت قراءة الرسالة: { $why }
failure-unreachable = تعذّر الوصول إلى الخادم. تحقق من اتصالك.
failure-outdated = هناك إصدار جديد من Stragglers. أعد التحميل للمتابعة.
failure-limit-connections = بلغ الخادم حدّ الاتصالات للعنوان الواحد ({ $limit }).
failure-limit-receiving =
    بلغ الخادم حدّ { $whose ->
        [address] الطلبات قيد الاستلام للعنوان الواحد
       *[server] الطلبات قيد الاستلام
    } ({ $limit } ميغابايت).
failure-limit-sending =
    بلغ الخادم حدّ { $whose ->
        [address] الردود التي تنتظر القراءة للعنوان الواحد
       *[server] الردود التي تنتظر القراءة
    } ({ $limit } ميغابايت).
store-full = قرص التخزين ممتلئ
store-failing = تتعذر الكتابة على قرص التخزين، وقد يكون ممتلئًا
store-locked = قاعدة البيانات يقفلها برنامج آخر
store-read-only = ملف قاعدة البيانات أو مجلده غير قابل للكتابة
store-closed = قاعدة البيانات مغلقة
store-silent = قاعدة البيانات لا تستجيب
store-refused = رد PostgreSQL: { $message }
store-unreachable = تعذّر الوصول إلى قاعدة البيانات ({ $why })
