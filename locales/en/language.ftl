# What this language calls itself, in the picker.
-language = English

language = Language
    .about = Every language but English is model-translated, and has not been checked by native speakers.
    .failed = { $language } could not be downloaded. Check your connection and try again.

# Joins the last two items of a list, and list-more the rest: "Ann, Bo and Cy".
list-and = { $first } and { $second }
list-more = { $first }, { $second }
# Joins every item in a caption: "Ann, Bo, Cy".
list-series = { $first }, { $second }

# Names to offer a new character: at least twelve, parted by spaces. Each is one short word, the
# noise that a coward makes in a dungeon. Invent your language's own.
name-suggestions = Step Clik Ohno Aagh Eep Thud Gulp Oops Yelp Bonk Splat Uhoh Wince Oof Dibs Snag Plop Yikes Mope Clonk Fret Erm Squib Welp

# The small label on each house ruling in the rules.
rules-house-mark = House
