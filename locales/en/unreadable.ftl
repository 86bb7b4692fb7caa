## Why a stored game cannot be opened. Each is a clause that follows a colon

unreadable-empty = it is empty
unreadable-too-big = it is over { $most } MB, the limit for a saved game
unreadable-not-a-save = it is not a game saved by Stragglers
unreadable-cut-short = it is cut short: the end is missing
unreadable-garbled = it is garbled at line { $line }, column { $column }
unreadable-newer = it was saved by a newer Stragglers (format { $format }; this one reads up to { $known }), so update the app
unreadable-edited = it was edited or damaged after it was saved: its checksum does not match
unreadable-damaged = it is damaged: { $damage }
unreadable-square = a square is a number from 0 to 399

## Damage: Either game

damage-senseless = a part of it is missing or makes no sense
damage-player-count = it does not have 3 to 6 players
damage-empty-seat = it names an empty seat
damage-name = a name or a kept word is empty, repeated or far too long

## Damage: Castaway

damage-undo-history = the undo history is impossible
damage-wrong-cards = its cards are not those of its deck
damage-misplaced-card = a card is where it cannot be
damage-token-count = it has too many tokens, or none
damage-shared-square = two pieces share a square
damage-card-off-board = a card lies where it may not
damage-roll = its roll is impossible
damage-fire-unplaceable = the Brush Fire! has nowhere to go
damage-offer = an offer is impossible

## Damage: The Leftovers

damage-part-count = a sentence is not in three parts
damage-spaces-filled = the story does not fit the spaces filled
damage-ending = the ending does not fit the story
damage-out-of-turn = a part was written out of turn
damage-long-part = a part is too long
damage-tokens = a character's tokens are impossible
damage-monster-tokens = The Monster's tokens are impossible
damage-rescue = the rescue on offer cannot work
damage-dice-count = there are more dice than the pool holds
damage-turn = the turn does not fit its dice and words

## Damage: The table

damage-move-counts = its move counts disagree
damage-seat-count = its seats do not match its game
damage-crowded = it has too many seats or members
damage-no-host = it has no host
damage-ownerless-seat = a seat belongs to nobody at the table
damage-history-order = its history is out of order
damage-uncommitted = its version is not the one that was committed
damage-long-list = it holds a list that is far longer than any game needs
