## Laughing at the sentences of The Leftovers

laughs-refusal-no-sentence = Only a finished sentence of this story can be laughed at.
laughs-refusal-already = Each person laughs at a sentence once.
laughs-refusal-too-many = This story has { $most } laughs, which is all that it can keep.
