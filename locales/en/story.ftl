## The story's language: the one that the players write in, which may not be that of the screens.

# A mistake in a typed map, after "line 3: ". 'language:' is typed in English.
story-unknown-language = no language called '{ $typed }'; give a tag such as es, or leave out 'language:' and type the free words at set-up
story-misspelt-language = no language called '{ $typed }'; did you mean { $meant }?

# A free word is the story's word for "and", "but" or "The Monster".
story-word-blank = A free word needs at least one letter.
story-word-too-long = A free word can be up to { $words } words and { $letters } letters.
story-too-many-forms = A free word can have up to { $most } forms.
