# What this language calls itself, in the picker.
-language = English
