story-unknown-language = لا لغة باسم «{ "\u2068" }{ $typed }{ "\u2069" }»؛ اكتب رمزًا مثل ar، أو احذف «{ "\u2068" }language:{ "\u2069" }» واكتب الكلمات المجانية عند الإعداد
story-misspelt-language = لا لغة باسم «{ "\u2068" }{ $typed }{ "\u2069" }»؛ أتقصد { $meant }؟
story-word-blank = لا بد للكلمة المجانية من حرف واحد على الأقل.
story-word-too-long =
    لا تزيد الكلمة المجانية على { $words ->
        [zero] { $words } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $words } كلمات
        [many] { $words } كلمة
       *[other] { $words } كلمة
    } و{ $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $letters } أحرف
        [many] { $letters } حرفًا
       *[other] { $letters } حرف
    }.
story-too-many-forms = الحد الأقصى لصيغ الكلمة المجانية { $most }.
story-language = لغة القصة
    .whole = بخرائطها وروبوتاتها
    .free-words = الكلمات المجانية فقط
    .other = لغة أخرى…
    .unnamed = تُختار عند الإعداد
story-free-words = الكلمات المجانية: «{ $and }» و«{ $but }» و«{ $monster }».
story-no-folder = تكتب الروبوتات وزر «فكرة» بالإنجليزية. والخرائط الجاهزة بالإنجليزية أيضًا، ولك أن تصنع خرائطك في الورشة.
story-not-fetched = تعذّر تنزيل الخرائط وعبارات الروبوتات للغة { $language }. ما زال بوسعك الكتابة، لكن الروبوتات تنتظر عودة اتصالك.
story-words = كلماتك المجانية
    .about = اكتب الكلمات الثلاث بلغة القصة. وإن كان لإحداها أكثر من صيغة فضع بينها فواصل.
    .and = ما يقابل «و»
    .but = ما يقابل «لكن»
    .monster = اسم «الوحش»
    .done = استخدام هذه الكلمات
    .change = تغيير الكلمات
story-right-to-left = من اليمين إلى اليسار
    .about = يبدأ المسار والقصة من اليمين.
story-joining = بين الكلمات
    .spaces = مسافات
    .none = بلا مسافات
    .prefix = مسافات، وتتصل «و» بما بعدها
story-map-language = تحدد الكلمات المجانية والنرد واتجاه المسار.
story-map-sizes = { $sizes }، اللغة: { $language }
