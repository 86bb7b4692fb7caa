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
