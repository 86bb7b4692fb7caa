laughs-refusal-no-sentence = Solo puedes reírte de una frase terminada de esta historia.
laughs-refusal-already = Cada persona se ríe de una frase una sola vez.
laughs-refusal-too-many = Esta historia tiene { $most } risas, y no le caben más.
laughs-laugh = Reírse de la frase { $sentence }
laughs-count =
    { $count ->
        [one] { $count } risa
       *[other] { $count } risas
    }
laughs-best = La mejor frase
laughs-invitation = Ríete de tu frase favorita para coronarla.
laughs-text =
    { $count ->
        [one] { $sentence } ({ $count } risa)
       *[other] { $sentence } ({ $count } risas)
    }
laughs-text-best = La mejor frase: { $sentence }
