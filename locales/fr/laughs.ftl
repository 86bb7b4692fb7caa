laughs-refusal-no-sentence = On ne peut rire que d’une phrase terminée de cette histoire.
laughs-refusal-already = Chaque personne ne rit qu’une fois d’une phrase.
laughs-refusal-too-many = Cette histoire a { $most } rires, et ne peut pas en garder plus.
laughs-laugh = Rire de la phrase { $sentence }
laughs-count =
    { $count ->
        [one] { $count } rire
       *[other] { $count } rires
    }
laughs-best = La meilleure phrase
laughs-invitation = Ris de ta phrase préférée pour la couronner.
laughs-text =
    { $count ->
        [one] { $sentence } ({ $count } rire)
       *[other] { $sentence } ({ $count } rires)
    }
laughs-text-best = La meilleure phrase : { $sentence }
