laughs-refusal-no-sentence = لا ضحك إلا على جملة مكتملة من هذه القصة.
laughs-refusal-already = لكل شخص ضحكة واحدة على الجملة.
laughs-refusal-too-many = بلغت ضحكات هذه القصة { $most }، ولا تتسع لأكثر.
laughs-laugh = اضحك على الجملة { $sentence }
laughs-count =
    { $count ->
        [one] ضحكة واحدة
        [two] ضحكتان
        [few] { $count } ضحكات
       *[other] { $count } ضحكة
    }
laughs-best = أفضل جملة
laughs-invitation = اضحك على جملتك المفضلة لتتوّجها.
laughs-text =
    { $sentence } ({ $count ->
        [one] ضحكة واحدة
        [two] ضحكتان
        [few] { $count } ضحكات
       *[other] { $count } ضحكة
    })
laughs-text-best = أفضل جملة: { $sentence }
