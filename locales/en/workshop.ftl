### The workshop. $kind is "map", "island" or "deck". $why and $mistake are clauses.

## The front page

workshop-title = The workshop
workshop-about = Make something to get lost in, or type in the boards that you own. It stays on this device until you share it.
workshop-start =
    { $kind ->
        [map] Dig a dungeon
        [island] Paint an island
       *[deck] Stack a deck
    }
workshop-start-about =
    { $kind ->
        [map] For The Leftovers. Type a track, and litter it with words.
        [island] For Castaway. Brush on thickets, lagoons and beaches.
       *[deck] For Castaway. Decide what is lying about, and what bites.
    }
workshop-new =
    { $kind ->
        [map] New map
        [island] New island
       *[deck] New deck
    }
workshop-copy-of = Or change a copy of
workshop-creations = Your creations
workshop-tile-unsaved = Not saved: open it and download it
workshop-tile-faulty = Has a mistake to put right
workshop-delete = Delete { $name }
workshop-deleted = { $name } is deleted.

## Files and links that are opened

workshop-open-file = Open a file
workshop-file-refused = { $name } cannot be opened: { $why }.
workshop-file-is-a-game = it is a saved game; import it on the home page
workshop-link-opened = { $name } is now in your workshop.
workshop-link-refused = That link cannot be opened: { $why }.
workshop-link-not-here = it names something that is not on this device; ask for the link that Share gives

## What a new creation is called

workshop-blank-name =
    { $kind ->
        [map] My Dungeon
        [island] My Island
       *[deck] My Deck
    }
workshop-copy-name = My { $name }
workshop-first-chamber = The Way In
workshop-added-chamber = Deeper Still

## Every editor

workshop-back = Back to the workshop
workshop-edit =
    { $kind ->
        [map] Edit your map
        [island] Edit your island
       *[deck] Edit your deck
    }
workshop-as-text =
    { $kind ->
        [map] The map as text
        [island] The island as text
       *[deck] The deck as text
    }
workshop-name = Name
workshop-nothing-to-undo = There is nothing to undo.
workshop-redo = Redo
workshop-nothing-to-redo = There is nothing to redo.
workshop-unsaved = This browser's storage is full or blocked, so your work will go when the page closes.
workshop-play = Play it
workshop-show-mistake = Show me
workshop-skipped = Rows and columns that were skipped
workshop-mend-first = First put this right: { $mistake }.

## Maps

workshop-map-text = The track
    .key = A number is that many blank spaces. A word is printed in black, and a *starred one in pink. A [Title] starts a chamber.
workshop-map-drawn = The dungeon as drawn
workshop-monster-line = Something on line { $line } disagrees with me.
workshop-monster-overall = I can't lurk in this yet.
workshop-theme = Theme
workshop-add-pink = Pink word
workshop-add-black = Black word
workshop-add-chamber = Chamber

## Islands

workshop-island-text = Type or paste it
    .key = Twenty rows of twenty: . grass, : beach, X brush, ~ water, and H, E, L and P for the slots.
workshop-canvas = The island
    .keys = The arrows move, Space paints, Shift and an arrow does both, and 1 to 8 choose the paint.
workshop-under-brush = { $square } is { $terrain }. Drag to paint { $paint }.
workshop-at-square = square { $square }: { $mistake }
workshop-paint = Paint
workshop-wide-brush = Wide brush
workshop-sideways = Sideways

## Decks

workshop-deck-text = Type or paste it
    .key = A count and a card on each line, like 2 Machete, 2 hands. Rows from a spreadsheet work too.
workshop-deck-events = Events
workshop-deck-items = Items
workshop-deck-letters = Letters
workshop-deck-cards =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
workshop-deck-fewer = Fewer { $card }
workshop-deck-more = More { $card }
workshop-deck-hands = Change the hands for { $card }, now { $hands }
workshop-deck-has-none = The deck has no { $card } card.

## Surprises

workshop-out-of-ideas = Out of ideas?
# The names of surprise islands are parted by slashes, and there may be any number.
workshop-surprise = Surprise me
    .islands = Albatross Atoll / Barnacle Rock / Coconut Cay / Conch Island / Flotsam Holm / Gannet Rock / Limpet Isle / Mangrove Cay / Pelican Island / Samphire Holm / Turtle Atoll / Whelk Isle / Castanet Crab Cay / Lost Sandal Isle / Puffin Rock / Seaweed Atoll / Starfish Island / Urchin Holm
workshop-surprised = Surprise! { $name } is still in your workshop.
workshop-seed = Seed
    .placeholder = any number
    .refused = A seed is a whole number, such as 42.

## Trying it on the bots

workshop-trial = Try it on the bots
workshop-trial-start = How hard is it?
workshop-trial-with-island = Try it on another island or difficulty
workshop-trial-with-deck = Try it with another deck or difficulty
workshop-trial-about =
    { $games ->
        [one] Four bots will play it once, and tell you how they got on.
       *[other] Four bots will play it { $games } times, and tell you how they got on.
    }
workshop-trial-playing = The bots are playing…
workshop-trial-progress = Game { $game } of { $games }
workshop-trial-stroll = A stroll: { $rate }% won
workshop-trial-friendly = Friendly: { $rate }% won
workshop-trial-fair = A fair fight: { $rate }% won
workshop-trial-hard = Hard going: { $rate }% won
workshop-trial-brutal = Brutal: { $rate }% won
workshop-trial-won =
    { $kind ->
        [map] Casual bots won { $won } of { $games } games, so their true rate is probably { $low } to { $high }%.
       *[other] Bots on Standard won { $won } of { $games } games, so their true rate is probably { $low } to { $high }%.
    }
# $losses is a list of workshop-trial-loss.
workshop-trial-lost = Lost to: { $losses }.
workshop-trial-loss = { $cause } ({ $count })
workshop-trial-unfinished = They could not finish { $unfinished }.
workshop-par-median =
    { $par ->
        [one] Half of their wins took { $par } sentence or fewer.
       *[other] Half of their wins took { $par } sentences or fewer.
    }
workshop-par-set = Set par to { $par }
workshop-par-already = Par is { $par } already.

## Sharing

workshop-share = Share
workshop-share-title =
    { $kind ->
        [map] Share this map
        [island] Share this island
       *[deck] Share this deck
    }
workshop-share-file = Or keep it as a text file, which any workshop can open.
workshop-download = Download the file
workshop-link = Link to share
workshop-link-making = Making the link…
workshop-link-about =
    { $kind ->
        [map] The whole map is inside this link. Later changes need a new one.
        [island] The whole island is inside this link. Later changes need a new one.
       *[deck] The whole deck is inside this link. Later changes need a new one.
    }
workshop-link-long = This link is so long that some apps will cut it off. The file is safer.
workshop-link-none = There is no link: { $why }.

## Printouts

workshop-print = Print
workshop-print-map = The Leftovers · { $sizes } · one word to a stone
workshop-print-island = Castaway: { $name }
workshop-print-assembly = Cut out the next four sheets and join them for a full-size board, on which a card covers 2 by 3 squares. You also need a piece each, two six-sided dice, a twenty-sided die and these tokens.
workshop-print-north-west = { $name }, north-west
workshop-print-north-east = { $name }, north-east
workshop-print-south-west = { $name }, south-west
workshop-print-south-east = { $name }, south-east
workshop-print-cards = { $name }, sheet { $number }

## Converting a sheet or a list

import-paste = Paste a sheet or a list
import-title = Make it ready to play
import-source = Your sheet or list
    .placeholder = Paste cells from a spreadsheet, or type a list of words, one to a line.
import-nothing-yet = Paste or type something to begin.
import-answer-first = Answer each question first.
import-accept = Use this
import-needed = this is not in the plain format yet; convert it to play it
import-convert = Convert
import-kind = Read it as
    .name =
        { $kind ->
            [map] A map
            [island] An island
           *[deck] A deck
        }
import-columns = The sheet as it was read
    .about = Each menu says what its column was taken for. Change any that is wrong.
import-line = Line
import-column = Meaning of column { $number }, { $label }
import-more-rows = Rows that are read but not shown here: { $rows }
import-more-skipped = More that were skipped: { $rows }
import-outcome = What it becomes
import-ask-column = What is in column { $number }, “{ $label }”?
import-ask-ink = Which ink is “{ $typed }”?
    .black = Black
    .pink = Pink
import-ask-first-row = What is “{ $text }”?
    .words = Printed words
    .heading = A heading
import-length = Length in spaces
import-length-about = Entries to spread along the track: { $entries }. It can have { $least } to { $most } spaces.
import-titled = The first line is a title
    .about = It names the map, and is not printed on the track.
