//! Rules 18 to 20: placing cards.

use super::kit::*;
use crate::rules::castaway::{Decision, Refusal};

#[test]
fn rule_18_you_place_on_or_beside_yourself_and_on_your_own_turn() {
    let mut game = island("1 . . 2")
        .holding(FIRST, [Branches])
        .holding(SECOND, [Branches]);
    assert_eq!(
        game.refusal(FIRST, lay(Branches, flat(2, 0))),
        Refusal::TooFarToPlace
    );
    assert_eq!(
        game.refusal(SECOND, lay(Branches, flat(2, 0))),
        Refusal::NotYourTurn
    );
    assert_eq!(game.view().signal_places(FIRST).len(), 8);

    game.act(lay(Branches, flat(0, 0)));

    assert_eq!(game.view().now().signal.unwrap().patch.squares().len(), 6);
}

#[test]
fn rule_19_letters_go_into_their_own_slots_in_any_order_for_good() {
    let mut game = island(
        "
        H H . E E .
        H H . E E 1
        H H . E E .
    ",
    )
    .holding(FIRST, [Backpack, LetterH, LetterE]);
    assert_eq!(
        game.refusal(FIRST, PlaceLetter(LetterH)),
        Refusal::TooFarToPlace
    );
    assert_eq!(
        game.refusal(FIRST, PlaceLetter(Backpack)),
        Refusal::NotALetter
    );

    game.act(PlaceLetter(LetterE));
    game.walk(2, 1);
    game.act(PlaceLetter(LetterH));

    assert_eq!(game.view().now().letters, [LetterE, LetterH]);
    assert_eq!(
        game.refusal(FIRST, Discard(LetterE)),
        Refusal::NotHeld(LetterE)
    );
}

#[test]
fn rule_20_the_signal_is_placed_first_and_lit_after_with_a_fire() {
    let mut game = island("1 2")
        .holding(FIRST, [HollowLog])
        .holding(SECOND, [Fire]);
    assert_eq!(game.refusal(FIRST, LightSignal), Refusal::NoSignal);
    game.act(lay(HollowLog, upright(0, 1)));
    assert_eq!(game.refusal(FIRST, LightSignal), Refusal::NoFire);
    game.play(SECOND, give(SECOND, FIRST, Fire));
    game.walk(4, 0);
    assert_eq!(game.refusal(FIRST, LightSignal), Refusal::TooFarToLight);

    game.walk(2, 0);
    game.act(LightSignal);

    assert_eq!(game.view().now().lit_signal(), Some(upright(0, 1)));
    assert_eq!(game.player(FIRST).items, [Fire]);
    assert_eq!(game.refusal(FIRST, LightSignal), Refusal::AlreadyLit);
}

#[test]
fn rule_20_there_is_one_signal_at_a_time() {
    let mut game = island("1")
        .holding(FIRST, [Branches])
        .with_signal(flat(8, 8), false);
    assert_eq!(
        game.refusal(FIRST, lay(Branches, flat(0, 0))),
        Refusal::SignalAlreadyLaid
    );
}

#[test]
fn rule_20_the_signal_needs_six_open_squares_clear_of_the_slots_and_the_fire() {
    let mut game = island(
        "
        H H . . . X
        H H . . . .
        H H . 1 . .
    ",
    )
    .holding(FIRST, [Branches])
    .with_fire(flat(4, 4));
    assert_eq!(
        game.refusal(FIRST, lay(Branches, flat(1, 1))),
        Refusal::CoversSlot
    );
    assert_eq!(
        game.refusal(FIRST, lay(Branches, flat(3, 0))),
        Refusal::NotOpenLand
    );
    assert_eq!(
        game.refusal(FIRST, lay(Branches, flat(2, 3))),
        Refusal::NotOpenLand
    );
}

#[test]
fn rule_20_the_signal_may_not_cut_the_open_land_in_two() {
    let mut game = island(
        "
        . . 1 . . .
        . . . . . .
        X X X X X .
    ",
    )
    .holding(FIRST, [Branches]);
    assert_eq!(
        game.refusal(FIRST, lay(Branches, flat(1, 0))),
        Refusal::CutsLand
    );
    game.act(lay(Branches, flat(0, 0)));
}

#[test]
fn rule_20_lighting_shunts_anyone_standing_on_the_signal() {
    let mut game = island(
        "
        2 . . 1
        . . . .
    ",
    )
    .holding(FIRST, [Fire])
    .with_signal(flat(0, 0), false);

    game.act(LightSignal);

    assert_eq!(game.view().decision(), Some(Decision::Shunt(SECOND)));
    assert_eq!(
        game.view().shunt_choices(SECOND),
        squares(&[(0, 2), (1, 2), (2, 2)])
    );
}
