list-and = { $first } and { $second }
cards-none = nothing
cards-event = event
cards-hands =
    { $hands ->
        [0] no hands
        [one] { $hands } hand
       *[other] { $hands } hands
    }
