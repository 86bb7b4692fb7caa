## Why a table says no

refusal-too-late = Another move got in just before yours, so yours was not made. Look again.
refusal-other-game = That move belongs to the other game.
refusal-not-joined = Join the room first.
refusal-already-joined = You are in this room already.
refusal-locked = This room is locked. Ask the host to unlock it.
refusal-not-your-seat = That seat is not yours to play.
refusal-only-watching = You are watching. Ask a player to do that.
refusal-host-only = Only the host can do that.
refusal-chat-off = The host has turned chat off.
refusal-needs-consent = You were removed from this room, so a player must give you a seat.
refusal-already-seated = { $name } has a seat already.
refusal-nothing-to-put-back = That seat can no longer be put back.
refusal-bad-room-name = A room's name is one line of at most { $most } characters.
refusal-too-many-starts = There are too many starting squares: the limit is { $most }.
refusal-host-stays = The host cannot be removed.
refusal-no-such-seat = There is no such seat.
refusal-no-such-member = That person is not in the room.
refusal-no-seat-left = All six seats are taken.
refusal-too-few-seats = The game needs three seats, or two for "Two players". Add a friend or a bot.
refusal-not-started = The game has not started yet.
refusal-already-started = The game has already started.
refusal-not-over = The game is not over yet.
refusal-no-survivors = Only Leftovers who got out can go on to another map.
refusal-nothing-said = Type a message first.
refusal-still-here = { $name } is still here, so only they can hand over their seat.
refusal-name-taken = Someone here is already called { $name }. Choose another name.
refusal-seat-gone = No seat is called { $name } any more, so nothing was renamed.
refusal-room-full = This room has { $most } people in it, which is the limit.
refusal-chat-too-long =
    { $length ->
        [one] That message has { $length } character, and the limit is { $most }.
       *[other] That message has { $length } characters, and the limit is { $most }.
    }

## Why The Leftovers says no

refusal-leftovers-no-such-seat = There is no such seat at this table.
refusal-leftovers-game-over = This game is over.
refusal-leftovers-not-rolling = The rolling is over for this sentence.
refusal-leftovers-not-writing = It is not time to write.
refusal-leftovers-roll-size = Roll one, two or three dice.
refusal-leftovers-three-dice-only = In this game every roll is three dice.
refusal-leftovers-nothing-rolled = Roll at least one die first.
refusal-leftovers-no-words = Write at least one word, or pass.
refusal-leftovers-pink-only-opens = Pink words are free only when you begin a sentence.
refusal-leftovers-pink-not-owned = You can spend only the pink words that you own.
refusal-leftovers-nothing-to-take-back = You can take your part back only until the next one is written.
refusal-leftovers-empty-gift = Give at least one token.
refusal-leftovers-gift-to-self = Give tokens to someone else.
refusal-leftovers-no-rescue-needed = Nobody needs rescuing just now.
refusal-leftovers-name-blank = A name needs a letter or a digit that can be seen.
refusal-leftovers-name-over-accented = That name has too many accents on one letter.
refusal-leftovers-name-too-many-words = A name can have at most { $most } words.
refusal-leftovers-break-past-end = A break lies past the end of the text. Breaks are counted in code points.
refusal-leftovers-waiting-for = It is { $name }'s turn.
refusal-leftovers-pool-short =
    { $left ->
        [one] Only one die is left in the pool.
       *[other] Only { $left } dice are left in the pool.
    }
refusal-leftovers-text-too-long = Keep your part to { $most } characters.
refusal-leftovers-too-many-words =
    { $extra ->
        [one] That is { $extra } word more than you can pay for.
       *[other] That is { $extra } words more than you can pay for.
    }
refusal-leftovers-too-few-tokens =
    { $held ->
        [0] You have no tokens to give.
        [one] You have only { $held } token.
       *[other] You have only { $held } tokens.
    }
refusal-leftovers-no-room =
    { $room ->
        [0] { $name } has no room: a gift cannot take anyone above nine.
       *[other] { $name } has room for only { $room }: a gift cannot take anyone above nine.
    }
refusal-leftovers-name-too-long = A name can have at most { $most } characters.
warning-monster = This gives The Monster its tenth token. Everyone perishes unless this sentence reaches the exit.
warning-tokens = This earns more tokens than the party can share out. Everyone perishes unless this sentence reaches the exit.

## Why Castaway says no

refusal-castaway-game-over = The game is over.
refusal-castaway-no-such-seat = Nobody sits in that seat.
refusal-castaway-not-your-turn = It is not your turn.
refusal-castaway-awaiting-shunt = The shunted player must choose a square first.
refusal-castaway-awaiting-fire = The Brush Fire! must be placed first.
refusal-castaway-awaiting-hands = Play waits until a teammate has made room in their hands.
refusal-castaway-hands-too-full = Your hands are too full. Discard, use or pass something first.
refusal-castaway-roll-first = Roll first. You may then stay where you are.
refusal-castaway-already-rolled = You have already rolled this turn.
refusal-castaway-in-pit = You cannot move while you are in the pit.
refusal-castaway-move-over = Your move is over for this turn.
refusal-castaway-occupied = Someone is already standing there.
refusal-castaway-needs-machete = You need a Machete to enter brush.
refusal-castaway-needs-float = You need a Floatation Device or the Hollow Log to enter water.
refusal-castaway-burning = Nobody can walk into flames.
refusal-castaway-out-of-reach = You cannot get there with the steps that you have left.
refusal-castaway-nothing-to-fetch = A Rope only fetches a token from flames that you are beside.
refusal-castaway-not-a-letter = Only H, E, L and P go in the slots.
refusal-castaway-not-wood = The signal is made of Branches or the Hollow Log.
refusal-castaway-too-far-to-place = You must be on or beside the place where the card goes.
refusal-castaway-off-the-board = The whole card must lie on the board.
refusal-castaway-covers-slot = The letters' slots must stay clear.
refusal-castaway-covers-signal = The Brush Fire! may not cover the signal.
refusal-castaway-not-open-land = The signal needs six squares clear of brush, water and fire.
refusal-castaway-nothing-to-burn = The Brush Fire! must cover some dry land.
refusal-castaway-cuts-land = That would cut the open land in two.
refusal-castaway-takes-last-room = That would leave no room for a signal.
refusal-castaway-signal-already-laid = There is already a signal.
refusal-castaway-no-signal = Lay Branches or the Hollow Log before you light the signal.
refusal-castaway-already-lit = The signal is already lit.
refusal-castaway-too-far-to-light = You must be on or beside the signal to light it.
refusal-castaway-no-fire = You need a Fire to light the signal.
refusal-castaway-no-fire-to-place = You have no Brush Fire! to place.
refusal-castaway-not-shunted = You are not being shunted.
refusal-castaway-not-closest = Choose one of the closest free squares.
refusal-castaway-tokens-in-reach = The tide only turns when nobody can reach a token.
refusal-castaway-nothing-to-undo = Undo cannot go back past a roll, a draw or another player's action.
refusal-castaway-not-your-trade = That trade is not yours to decide.
refusal-castaway-empty-trade = Choose at least one item to trade.
refusal-castaway-not-beside = You can only trade with a teammate beside you.
refusal-castaway-would-not-fit = One of you would have too much to carry.
refusal-castaway-no-such-offer = That offer is no longer open.
refusal-castaway-already-offered = You have already made that offer.
refusal-castaway-not-a-cure = Only Food, Water and the Gum cure anything.
refusal-castaway-needs-cooking = That needs cooking first.
refusal-castaway-nothing-to-cure = You have nothing that it would cure, and you cannot eat in advance.
refusal-castaway-already-chewed = You have already chewed the Gum. Pass it on.
refusal-castaway-not-raw = Only Raw Food and Raw Water need cooking.
refusal-castaway-nothing-to-cook-on = To cook, hold a Fire or stand beside the lit signal.
refusal-castaway-not-held = You have no { $card } to use.
refusal-castaway-they-lack = They have no { $card } to trade.
