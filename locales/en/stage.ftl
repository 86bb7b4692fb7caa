### The Leftovers on show: its moments, drafting ahead, and reading the story back

stage-last-line = The last sentence

## Shown very large on a TV, for about three seconds

stage-bust = Bust!
    .why = { $name } rolled too far. This sentence is The Monster’s.
stage-monster-grows = The Monster grows
    .detail =
        { $left ->
            [one] { $left } more token, and it eats you all.
           *[other] { $left } more tokens, and it eats you all.
        }
stage-monster-full = The Monster is full grown
    .detail = And it is still hungry.

## An Ally types their part while an earlier writer is still at work

stage-draft = Draft your part
stage-draft-words-left =
    { $words ->
        [one] Your draft: { $words } word left
       *[other] Your draft: { $words } words left
    }
# In place of the Write button.
stage-not-yet = Not yet
    .why = { $name } is still writing. Your draft will be here when your part comes.
stage-draft-private = Nobody sees this until your part comes.

## Reading the story back, at the ending

stage-reading = The story, read back
    .title = Once upon a time…
    .line = Sentence { $line } of { $lines }
stage-read-back = Read it back
stage-skip = Skip
    .everyone = Skip for everyone
stage-aloud = Read aloud
    .tv = Aloud on the TV
stage-no-voice = This device has no voice for the story’s language. Take turns to read it out!
stage-voice-refused = The browser would not speak. Press “Read aloud” on this screen to try again.
prefer-read-aloud = Read the story aloud
    .about = At the ending, if this device has a voice for its language.
