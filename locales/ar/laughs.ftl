laughs-refusal-no-sentence = لا ضحك إلا على جملة مكتملة من هذه القصة.
laughs-refusal-already = لكل شخص ضحكة واحدة على الجملة.
laughs-refusal-too-many = بلغت ضحكات هذه القصة { $most }، ولا تتسع لأكثر.
