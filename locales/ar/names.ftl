name-leftovers = البقايا
name-castaway = العالقون
name-easy = سهل
name-standard = عادي
name-hard = صعب
name-driftwood-cay = جزيرة الأخشاب الطافية
name-bramble-rings = حلقات العوسج
name-hourglass-isle = جزيرة الساعة الرملية
name-grass = عشب
name-beach = شاطئ
name-brush = أحراش
name-water = ماء
name-slot = موضع { $letter }
name-spleen = طحال
name-pit = هاوية
name-burrow = جحر
name-spikes = أشواك
name-blank = فارغ
name-storyteller = الراوي
name-right-ally = الحليف الأيمن
name-left-ally = الحليف الأيسر
name-host = المضيف
defeat-ailment =
    { $slug ->
        [hunger] الجوع
        [thirst] العطش
       *[other] { $card }
    }
defeat-monster = الوحش
defeat-tokens = كثرة الأقراص
sizes-map =
    { $spaces ->
        [zero] { $spaces } خانة
        [one] خانة واحدة
        [two] خانتان
        [few] { $spaces } خانات
        [many] { $spaces } خانة
       *[other] { $spaces } خانة
    } (الوردية { $pink }، السوداء { $black })، المعدّل { $par }
sizes-island =
    { $brush ->
        [zero] { $brush } مربع
        [one] مربع واحد
        [two] مربعان
        [few] { $brush } مربعات
        [many] { $brush } مربعًا
       *[other] { $brush } مربع
    } من الأحراش و{ $water } من الماء
sizes-deck =
    { $cards ->
        [zero] { $cards } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $cards } بطاقات
        [many] { $cards } بطاقة
       *[other] { $cards } بطاقة
    }
