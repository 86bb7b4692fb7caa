## Words that were typed and never got where they were meant for

unwritten-use = Use it now
unwritten-copy = Copy
    .done = Your words are copied.
unwritten-part = Not written. You had typed: “{ $text }”
unwritten-chat = Not sent: “{ $text }”
unwritten-send = Send it now

## The games that a room has left behind

earlier = Earlier games
earlier-none = This room has no earlier game to show.
earlier-retry = Try again
earlier-open = Open { $title }
earlier-ended-early = Ended early
earlier-ended = Ended while you were away: { $place }
earlier-ended-unseen = A game ended while you were away: { $place }.
earlier-not-kept = The game could not be kept: the browser's storage is blocked or full.
