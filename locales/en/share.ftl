## Link previews. $place is the name of a built-in map or island, and $game the game's.

# The players say these four of themselves, to friends who were not there.
share-escaped = We got out alive!
share-perished = We did not get out alive
share-rescued = We were rescued!
share-stranded = No ship came for us
# $headline is one of those four.
share-title = { $headline } · { $game }
    .at = { $headline } · { $place } · { $game }
share-invitation = Join a game of { $game }: { $place } · Stragglers
share-workshop-description = Make your own maps, islands and decks, or open one that a friend has made.
