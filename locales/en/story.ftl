## The story's language: the one that the players write in, which may not be that of the screens.

# A mistake in a typed map, after "line 3: ". 'language:' is typed in English.
story-unknown-language = no language called '{ $typed }'; give a tag such as es, or leave out 'language:' and type the free words at set-up
story-misspelt-language = no language called '{ $typed }'; did you mean { $meant }?

# A free word is the story's word for "and", "but" or "The Monster".
story-word-blank = A free word needs at least one letter.
story-word-too-long = A free word can be up to { $words } words and { $letters } letters.
story-too-many-forms = A free word can have up to { $most } forms.

# A list of languages. .whole and .free-words head its two groups.
story-language = Story language
    .whole = With their own maps and bots
    .free-words = Free words only
    .other = Another language…
    .unnamed = Chosen at set-up
# The arguments are the story's own words for "and", "but" and "The Monster".
story-free-words = Free words: “{ $and }”, “{ $but }” and “{ $monster }”.
story-no-folder = Bots and Idea write in English. So do the built-in maps, and you can make your own in the workshop.
# $language is what the language calls itself, such as Español.
story-not-fetched = The maps and the bots' phrases for { $language } could not be downloaded. You can still write, but bots wait until you are back online.

story-words = Your own free words
    .about = Type the three words as the story's language has them. If one has several forms, put commas between them.
    .and = The word for “and”
    .but = The word for “but”
    .monster = The name for “The Monster”
    .done = Use these words
    .change = Change the words
story-right-to-left = Right to left
    .about = The track and the story run from the right.
story-joining = Between words
    .spaces = Spaces
    .none = No spaces
    .prefix = Spaces, but “and” joins its word

# In the workshop, under the list of languages.
story-map-language = It sets the free words, the dice and the direction of the track.
# $sizes says how long a map is, and $language is what its language calls itself.
story-map-sizes = { $sizes }, in { $language }
