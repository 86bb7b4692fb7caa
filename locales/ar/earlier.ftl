unwritten-use = استخدمها الآن
unwritten-copy = نسخ
    .done = نُسخت كلماتك.
unwritten-part = لم يُكتب. كنت قد أدخلت: «{ $text }»
unwritten-chat = لم يُرسل: «{ $text }»
unwritten-send = أرسله الآن

earlier = الألعاب السابقة
earlier-none = ليس في هذه الغرفة لعبة سابقة لعرضها.
earlier-retry = حاول مجددًا
earlier-open = فتح { $title }
earlier-ended-early = أُنهيت مبكرًا
earlier-ended = انتهت في غيابك: { $place }
earlier-ended-unseen = انتهت لعبة في غيابك: { $place }.
earlier-not-kept = تعذّر حفظ اللعبة: مساحة تخزين المتصفح محظورة أو ممتلئة.
