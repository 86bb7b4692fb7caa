timer = مؤقت الدور
    .about = لكل قرار. إذا نفد الوقت كُتبت الكلمات المدخلة إن صلحت، وإلا اتخذ روبوت ذلك القرار وحده، ولا يسحب أبدًا بطاقة قد تقتل.
timer-off = متوقف
timer-seconds =
    { $count ->
        [zero] { $count } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }
timer-minutes =
    { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
timer-left =
    الباقي { $count ->
        [zero] { $count } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }
timer-resting = لم يلعب أحد منذ مدة، فتوقف المؤقت. تكفي نقلة أو رسالة ليعمل من جديد.
timer-moved-for-you = نفد الوقت، فلعب روبوت تلك النقلة عنك.
timer-wrote-for-you = انتهى الوقت، فكُتبت كلماتك كما هي.
log-timer-set =
    ضُبط مؤقت الدور على { $count ->
        [zero] { $count } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    } بطلب من { $name }.
log-timer-off = أُوقف مؤقت الدور بطلب من { $name }.
log-timed-out = نفد وقت { $seat }، فلعب روبوت تلك النقلة.
log-timed-out-typing = انتهى وقت { $seat }، فكُتبت الكلمات كما هي.
refusal-bad-timer = مدة مؤقت الدور بالثواني من { $least } إلى { $most }.
away-turn = دورك
away-turn-with = دورك، مع { $names }
away-trade = وصلك عرض تبادل من { $name }
away-nudge = نكزة من { $name }: حان دورك
away-waiting = بانتظار { $name }
away-lobby = لم تبدأ بعد
away-lobby-with = لم تبدأ بعد، مع { $names }
away-over = انتهت
away-over-with = انتهت، مع { $names }
away-game-in-room = «{ $game }»، في { $room }
returning = أهلًا بعودتك
returning-room = غرفة فيها { $names }
returning-carry-on = متابعة: { $place }
returning-on-device = «{ $game }»، على هذا الجهاز
returning-unread =
    { $count ->
        [zero] { $count } رسالة غير مقروءة
        [one] رسالة واحدة غير مقروءة
        [two] رسالتان غير مقروءتين
        [few] { $count } رسائل غير مقروءة
        [many] { $count } رسالة غير مقروءة
       *[other] { $count } رسالة غير مقروءة
    }
returning-unread-many = الرسائل غير المقروءة أكثر من { $count }
returning-unreachable = تعذّر الوصول إلى الخادم، فلا أخبار عن غرفك.
nudge = نكز { $name }
    .short = نكز
nudge-not-looking = اللعبة ليست أمام { $name } الآن.
nudge-sent = جارٍ إرسال إشعار إلى { $name }.
nudge-looking = اللعبة أمام { $name } الآن.
nudge-unsubscribed = لا تصل الإشعارات إلى { $name }. جرّب أن ترسل رسالة بنفسك.
failure-nobody-to-nudge = النكز للاعبين فقط، ولا يُنكز إلا من عليه الدور.
failure-limit-nudges =
    لا يُنكز اللاعب إلا مرة كل { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }.
notify-off = حين يأتي دورك، أو ينتظرك تبادل، أو ينكزك صديق.
notify-asking = جارٍ الإعداد…
notify-pushing = مفعّلة، حتى عند إغلاق Stragglers.
notify-tab-only-server = مفعّلة ما دام تبويب اللعبة مفتوحًا فقط: هذا الخادم لا يرسل إشعارات فورية.
notify-tab-only-browser = مفعّلة ما دام تبويب اللعبة مفتوحًا فقط: ليس لهذا المتصفح خدمة إشعارات فورية يمكن استخدامها.
notify-tab-only-failed = مفعّلة ما دام تبويب اللعبة مفتوحًا فقط. { $why }
notify-denied = محظورة في إعدادات المتصفح لهذا الموقع. اسمح بها هناك أولًا.
notify-insecure = غير ممكنة هنا: لا تسمح بها المتصفحات إلا عبر HTTPS.
notify-install = على iPhone أو iPad، ثبّت التطبيق أولًا: «مشاركة»، ثم «إضافة إلى الشاشة الرئيسية». بعدها انقل مقعدك إليه من «{ menu-people }».
notify-unsupported = لا إشعارات في هذا المتصفح.
failure-push-off = هذا الخادم لا يرسل إشعارات فورية.
failure-push-service = لا يرسل هذا الخادم إلا عبر HTTPS، وإلى خدمات الإشعارات التي في قائمته، وخدمة هذا المتصفح ليست منها.
failure-push-keys = تعذّرت قراءة مفاتيح الاشتراك.
failure-push-language = ليست هذه اللغة في هذا الخادم.
failure-too-many-rooms = الحد الأقصى للغرف في الطلب الواحد { $most }.
failure-seat-moved = انتقل مقعدك إلى جهاز آخر.
failure-no-such-game = ليس في هذه الغرفة لعبة منتهية كهذه.
