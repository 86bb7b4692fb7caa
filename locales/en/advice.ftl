## Hints in Castaway: Offers

advice-they-can-use-it = Your teammate can make use of it.
advice-keeps-draw-safe = That card is what keeps your next draw safe.
advice-needed-to-carry = You could not carry your things without that.
advice-needed-to-stay = You need that to stay where you are.
advice-needed-elsewhere = Another teammate needs that more.

## Hints in Castaway: Items

advice-cure-now = Cure your { $card } now, before another comes.
advice-cooking-is-free = Cooking costs nothing here.
advice-worth-the-fire = Someone needs this cooked, so it is worth the Fire.
advice-neighbour-needs-cure = Your neighbour needs this cure.
advice-bring-fire-and-raw-together = Bring the Fire and the raw card together, and someone is cured.
advice-pass-the-gum = You have had your chew, and your neighbour has not.
advice-make-room = Make room for your neighbour's { $card }.
advice-neighbour-has-room = Your neighbour has room for this, so nothing is lost.
advice-missed-least = Of all you carry, the team will miss { $card } least.

## Hints in Castaway: Placing

advice-nearest-the-slots = This square is nearest to the slots.
advice-fire-out-of-the-way = The fire is least in the way here.
advice-letter-is-safe = A letter on the beach is safe for good.
advice-signal-frees-hands = Laying the signal frees your hands and keeps the wood safe.
advice-signal-must-be-lit = The signal must be lit to win, and anyone beside it can cook.

## Hints in Castaway: Errands

advice-scare-animal-off = Go to your teammate at { $at } to scare the animal off.
advice-bring-cure = Go to your teammate at { $at } with { $card }, which they need.
advice-fetch-cure = Go to your teammate at { $at } for the cure that they carry.
advice-get-them-moving = Go to your teammate at { $at } to get them moving again.
advice-wait-beside = Go to your teammate at { $at } and wait: a draw has a { $percent }% chance of killing you.
advice-carry-letter = Take { $card } to its slot, where it is safe.
advice-carry-fire = Take your Fire to the signal.
advice-carry-wood = Take the wood to where a signal fits.
advice-cook-at-signal = Go to the signal to cook what someone needs.

## Hints in Castaway: The turn

advice-roll = Roll to see how far you can go.
advice-safe-to-draw = You can draw safely, so take this token.
advice-worth-the-risk = Someone has to draw, and your { $percent }% risk is worth taking.
advice-head-for-token = No token is in reach, so head for the nearest.
advice-only-way-out = Being shunted is the only way out.
advice-no-token-in-reach = Nobody can reach a token.
advice-let-the-tide-turn = Without this the tide can turn, and someone safer can draw.
advice-give-way = Step aside, so that your teammate's Rope can reach the token in the flames.
advice-no-room-for-rope = There is no room to use the Rope, and without it the tide can turn.
advice-miss-the-extra-turn = The extra turn can be the one that you miss.
advice-climb-out-sooner = The extra turn counts towards climbing out.
advice-reach-teammate-in-time = Another turn may get you to a teammate in time.
advice-deliver-letter-sooner = Another turn gets your letter to the beach sooner.
advice-no-more-cards-needed = The team needs no more cards.
advice-wait-here = Wait here: a draw has a { $percent }% chance of killing you.
advice-nothing-more-to-do = There is nothing more to do this turn.
