stage-last-line = الجملة الأخيرة
stage-bust = عثرة!
    .why = رمية زائدة من { $name }. هذه الجملة للوحش.
stage-monster-grows = الوحش يكبر
    .detail =
        بعد { $left ->
            [zero] { $left } قرص
            [one] قرص واحد
            [two] قرصين
            [few] { $left } أقراص
            [many] { $left } قرصًا
           *[other] { $left } قرص
        } سيلتهمكم جميعًا.
stage-monster-full = اكتمل نمو الوحش
    .detail = وما زال جائعًا.
stage-draft = اكتب مسودة جزئك
stage-draft-words-left =
    مسودتك: الباقي { $words ->
        [zero] { $words } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $words } كلمات
        [many] { $words } كلمة
       *[other] { $words } كلمة
    }
stage-not-yet = ليس بعد
    .why = الكتابة ما زالت عند { $name }. ستجد مسودتك هنا حين يأتي دورك.
stage-draft-private = لا يرى أحد هذا حتى يأتي دورك.
stage-reading = القصة من أولها
    .title = كان يا ما كان…
    .line = الجملة { $line } من { $lines }
stage-read-back = اقرأها من أولها
stage-skip = تخطٍّ
    .everyone = تخطٍّ للجميع
stage-aloud = قراءة صوتية
    .tv = بصوت التلفاز
stage-no-voice = ليس في هذا الجهاز صوت للغة القصة. تناوبوا على قراءتها!
stage-voice-refused = رفض المتصفح النطق. اضغط «قراءة صوتية» على هذه الشاشة لتحاول مجددًا.
prefer-read-aloud = قراءة القصة صوتيًا
    .about = عند النهاية، إن كان في هذا الجهاز صوت للغتها.
