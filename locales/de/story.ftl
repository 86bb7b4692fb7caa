story-unknown-language = Es gibt keine Sprache „{ $typed }“; gib ein Kürzel wie de an, oder lass „language:“ weg und tippe die Gratiswörter beim Einrichten
story-misspelt-language = Es gibt keine Sprache „{ $typed }“; meinst du { $meant }?
story-word-blank = Ein Gratiswort braucht mindestens einen Buchstaben.
story-word-too-long = Ein Gratiswort darf bis zu { $words } Wörter und { $letters } Buchstaben haben.
story-too-many-forms = Ein Gratiswort darf bis zu { $most } Formen haben.
