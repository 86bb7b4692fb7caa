workshop-title = الورشة
workshop-about = اصنع مكانًا تتوهون فيه، أو أدخل الألواح التي تملكها. يبقى عملك على هذا الجهاز حتى تشاركه.
workshop-start =
    { $kind ->
        [map] احفر سردابًا
        [island] ارسم جزيرة
       *[deck] كوّن رزمة
    }
workshop-start-about =
    { $kind ->
        [map] للعبة «البقايا». اكتب مسارًا، وانثر فيه الكلمات.
        [island] للعبة «العالقون». ارسم الأحراش والبحيرات والشواطئ.
       *[deck] للعبة «العالقون». قرّر ما يُعثر عليه، وما يعضّ.
    }
workshop-new =
    { $kind ->
        [map] خريطة جديدة
        [island] جزيرة جديدة
       *[deck] رزمة جديدة
    }
workshop-copy-of = أو عدّل نسخة من
workshop-creations = تصاميمك
workshop-tile-unsaved = غير محفوظة: افتحها ونزّلها
workshop-tile-faulty = فيها خطأ يحتاج إلى تصحيح
workshop-delete = حذف { $name }
workshop-deleted = حُذفت { $name }.
workshop-open-file = فتح ملف
workshop-file-refused = تعذّر فتح { $name }: { $why }.
workshop-file-is-a-game = الملف لعبة محفوظة؛ استوردها من الصفحة الرئيسية
workshop-link-opened = { $name } في ورشتك الآن.
workshop-link-refused = تعذّر فتح الرابط: { $why }.
workshop-link-not-here = يشير إلى شيء ليس على هذا الجهاز؛ اطلب الرابط الذي يعطيه زر «مشاركة»
workshop-blank-name =
    { $kind ->
        [map] سردابي
        [island] جزيرتي
       *[deck] رزمتي
    }
workshop-copy-name = نسختي من { $name }
workshop-first-chamber = المدخل
workshop-added-chamber = أعمق فأعمق
workshop-back = العودة إلى الورشة
workshop-edit =
    { $kind ->
        [map] عدّل خريطتك
        [island] عدّل جزيرتك
       *[deck] عدّل رزمتك
    }
workshop-as-text =
    { $kind ->
        [map] نص الخريطة
        [island] نص الجزيرة
       *[deck] نص الرزمة
    }
workshop-name = الاسم
workshop-nothing-to-undo = لا شيء للتراجع عنه.
workshop-redo = إعادة
workshop-nothing-to-redo = لا شيء لإعادته.
workshop-unsaved = مساحة تخزين هذا المتصفح ممتلئة أو محظورة، فسيضيع عملك عند إغلاق الصفحة.
workshop-play = العبها
workshop-show-mistake = أرني
workshop-skipped = صفوف وأعمدة تخطّيناها
workshop-mend-first = صحّح هذا أولًا: { $mistake }.
workshop-map-text = المسار
    .key = العدد يعني خانات فارغة بقدره. الكلمة تُطبع بالأسود، والمسبوقة *بنجمة بالوردي. و[العنوان] يبدأ حجرة.
workshop-map-drawn = رسم السرداب
workshop-monster-line = في السطر { $line } شيء لا أهضمه.
workshop-monster-overall = لا أستطيع التربص هنا بعد.
workshop-theme = الطابع
workshop-add-pink = كلمة وردية
workshop-add-black = كلمة سوداء
workshop-add-chamber = حجرة
workshop-island-text = اكتبها أو الصقها
    .key = عشرون صفًا في كل منها عشرون: «.» عشب، «:» شاطئ، «X» أحراش، «~» ماء، وحروف HELP للمواضع.
workshop-canvas = الجزيرة
    .keys = الأسهم للتحرك، والمسافة للرسم، وShift مع سهم للاثنين معًا، والأرقام من 1 إلى 8 لاختيار الطلاء.
workshop-under-brush = { $square }: { $terrain }. اسحب لرسم { $paint }.
workshop-at-square = المربع { $square }: { $mistake }
workshop-paint = الطلاء
workshop-wide-brush = فرشاة عريضة
workshop-sideways = بالعرض
workshop-deck-text = اكتبها أو الصقها
    .key = عدد وبطاقة في كل سطر، مثل «{ "\u2068" }2 Machete, 2 hands{ "\u2069" }». وتصلح صفوف جداول البيانات أيضًا.
workshop-deck-events = الأحداث
workshop-deck-items = الأغراض
workshop-deck-letters = الحروف
workshop-deck-cards =
    { $cards ->
        [zero] { $cards } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $cards } بطاقات
        [many] { $cards } بطاقة
       *[other] { $cards } بطاقة
    }
workshop-deck-fewer = إنقاص { $card }
workshop-deck-more = زيادة { $card }
workshop-deck-hands = تغيير عدد الأيدي لبطاقة { $card }، حاليًا { $hands }
workshop-deck-has-none = ليس في الرزمة بطاقة «{ $card }».
workshop-out-of-ideas = نفدت أفكارك؟
workshop-surprise = فاجئني
    .islands = جزيرة القطرس / صخرة المحار / جزيرة جوز الهند / جزيرة الصدف / جزيرة الحطام / صخرة النورس / جزيرة السلطعون / جزيرة القرم / جزيرة البجع / صخرة قنفذ البحر / جزيرة السلاحف / جزيرة الخف الضائع
workshop-surprised = مفاجأة! ما زالت { $name } في ورشتك.
workshop-seed = البذرة
    .placeholder = أي عدد
    .refused = البذرة عدد صحيح، مثل 42.
workshop-trial = جرّبها على الروبوتات
workshop-trial-start = ما مدى صعوبتها؟
workshop-trial-with-island = جرّبها على جزيرة أخرى أو بصعوبة أخرى
workshop-trial-with-deck = جرّبها برزمة أخرى أو صعوبة أخرى
workshop-trial-about =
    ستلعبها أربعة روبوتات { $games ->
        [zero] { $games } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $games } مرات
        [many] { $games } مرة
       *[other] { $games } مرة
    }، ثم تخبرك بما جرى.
workshop-trial-playing = الروبوتات تلعب…
workshop-trial-progress = اللعبة { $game } من { $games }
workshop-trial-stroll = نزهة: الفوز { $rate }%
workshop-trial-friendly = لطيفة: الفوز { $rate }%
workshop-trial-fair = نزال عادل: الفوز { $rate }%
workshop-trial-hard = شاقة: الفوز { $rate }%
workshop-trial-brutal = لا ترحم: الفوز { $rate }%
workshop-trial-won =
    { $kind ->
        [map] فازت روبوتات هاوية
       *[other] فازت الروبوتات في المستوى العادي
    } في { $won } من { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }، فنسبتها الحقيقية على الأرجح بين { $low } و{ $high }%.
workshop-trial-lost = أسباب الخسارة: { $losses }.
workshop-trial-loss = { $cause } ({ $count })
workshop-trial-unfinished = لم تستطع إكمال { $unfinished } منها.
workshop-par-median =
    تحقق نصف انتصاراتها في { $par ->
        [zero] { $par } جملة
        [one] جملة واحدة
        [two] جملتين
        [few] { $par } جمل
        [many] { $par } جملة
       *[other] { $par } جملة
    } أو أقل.
workshop-par-set = اجعل المعدّل { $par }
workshop-par-already = المعدّل { $par } بالفعل.
workshop-share = مشاركة
workshop-share-title =
    { $kind ->
        [map] مشاركة هذه الخريطة
        [island] مشاركة هذه الجزيرة
       *[deck] مشاركة هذه الرزمة
    }
workshop-share-file = أو احفظها ملفًا نصيًا تفتحه أي ورشة.
workshop-download = تنزيل الملف
workshop-link = رابط المشاركة
workshop-link-making = جارٍ إنشاء الرابط…
workshop-link-about =
    { $kind ->
        [map] الخريطة
        [island] الجزيرة
       *[deck] الرزمة
    } كلها داخل هذا الرابط. أي تعديل لاحق يحتاج إلى رابط جديد.
workshop-link-long = هذا الرابط طويل جدًا وقد تبتره بعض التطبيقات. الملف أضمن.
workshop-link-none = لا يوجد رابط: { $why }.
workshop-print = طباعة
workshop-print-map = البقايا · { $sizes } · كلمة لكل حجر
workshop-print-island = العالقون: { $name }
workshop-print-assembly = قصّ الأوراق الأربع التالية وصِلها لتحصل على لوح بالحجم الكامل، تغطي البطاقة فيه مربعين في ثلاثة. تحتاجون أيضًا إلى قطعة لكل لاعب، ونردين سداسيين، ونرد بعشرين وجهًا، وهذه الأقراص.
workshop-print-north-west = { $name }، الشمال الغربي
workshop-print-north-east = { $name }، الشمال الشرقي
workshop-print-south-west = { $name }، الجنوب الغربي
workshop-print-south-east = { $name }، الجنوب الشرقي
workshop-print-cards = { $name }، الورقة { $number }

## Converting a sheet or a list

import-paste = لصق جدول أو قائمة
import-title = جهّزه للّعب
import-source = جدولك أو قائمتك
    .placeholder = الصق خلايا من جدول بيانات، أو اكتب قائمة كلمات، واحدة في كل سطر.
import-nothing-yet = الصق شيئًا أو اكتبه لتبدأ.
import-answer-first = أجب عن كل سؤال أولًا.
import-accept = استخدام هذا
import-needed = هذا ليس بالصيغة البسيطة بعد؛ حوّله لتلعب به
import-convert = تحويل
import-kind = يُقرأ على أنه
    .name =
        { $kind ->
            [map] خريطة
            [island] جزيرة
           *[deck] رزمة
        }
import-columns = الجدول كما قرأناه
    .about = تبيّن كل قائمة كيف فهمنا عمودها. غيّر ما ليس صحيحًا.
import-line = السطر
import-column = معنى العمود { $number }، { $label }
import-more-rows = صفوف قرأناها ولا تظهر هنا: { $rows }
import-more-skipped = وتخطّينا أيضًا: { $rows }
import-outcome = النتيجة
import-ask-column = ماذا في العمود { $number }، «{ $label }»؟
import-ask-ink = أي حبر هو «{ $typed }»؟
    .black = أسود
    .pink = وردي
import-ask-first-row = ما هو «{ $text }»؟
    .words = كلمات مطبوعة
    .heading = عنوان
import-length = الطول بالخانات
import-length-about = المدخلات التي تُوزَّع على المسار: { $entries }. يمكن أن يكون عدد خاناته من { $least } إلى { $most }.
import-titled = السطر الأول عنوان
    .about = يصير اسم الخريطة، ولا يُطبع على المسار.
