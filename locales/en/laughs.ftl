## Laughing at the sentences of The Leftovers

laughs-refusal-no-sentence = Only a finished sentence of this story can be laughed at.
laughs-refusal-already = Each person laughs at a sentence once.
laughs-refusal-too-many = This story has { $most } laughs, which is all that it can keep.

laughs-laugh = Laugh at sentence { $sentence }
laughs-count =
    { $count ->
        [one] { $count } laugh
       *[other] { $count } laughs
    }
laughs-best = The best line
laughs-invitation = Laugh at your favourite line to crown it.

## In the story as plain text. $sentence is the players' own.

laughs-text =
    { $count ->
        [one] { $sentence } ({ $count } laugh)
       *[other] { $sentence } ({ $count } laughs)
    }
laughs-text-best = The best line: { $sentence }
