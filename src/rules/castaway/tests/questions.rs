//! What the view works out for the screens: odds, warnings, deadlines and the log.

use std::sync::Arc;

use super::kit::*;
use crate::rules::castaway::forecast::{Caution, Odds, Rescuer};

#[test]
fn the_odds_of_dying_count_the_cards_left_that_you_have_no_cure_for() {
    let deck = [Hunger, Hunger, Thirst, Rope, Rope, Rope];
    let odds = |cards: &[_]| {
        let game = island("1").holding(FIRST, cards.to_vec()).with_deck(&deck);
        let odds = game.view().death_odds(FIRST);
        (odds.ways, odds.of, odds.percent())
    };
    assert_eq!(odds(&[]), (0, 1, 0));
    assert_eq!(odds(&[Hunger]), (1, 3, 33));
    assert_eq!(odds(&[Hunger, Thirst]), (1, 2, 50));
    assert_eq!(odds(&[Hunger, Thirst, Food]), (1, 6, 17));
}

#[test]
fn the_odds_come_from_the_discards_once_the_deck_is_used_up() {
    let game = island("1").holding(FIRST, [Thirst]).with_deck(&[]);
    let odds = game.view().death_odds(FIRST);
    assert_eq!(odds.ways * 64, game.discarded(Thirst) * odds.of);
}

#[test]
fn the_odds_allow_for_the_letters_being_near_the_top_in_a_short_game() {
    let mut game = island("1")
        .holding(FIRST, [Hunger])
        .with_deck(&[LetterH, Hunger, Rope, Rope]);
    Arc::make_mut(&mut game.game.view.setting).short = true;
    game.tabletop().drawn = 34;
    assert_eq!(game.view().death_odds(FIRST), Odds { ways: 1, of: 6 });
}

#[test]
fn a_draw_is_warned_of_unless_the_signal_beside_the_token_would_cook_your_cure() {
    let game = island("1 o . . o")
        .holding(FIRST, [Hunger, RawFood])
        .with_signal(flat(5, 0), true);
    let caution = |column| game.view().caution(FIRST, &Move(square(column, 0)));
    assert_eq!(
        caution(1),
        Some(Caution::MayKill(game.view().death_odds(FIRST)))
    );
    assert_eq!((caution(2), caution(4)), (None, None));
}

#[test]
fn discarding_a_letter_or_shunting_yourself_needs_confirming() {
    let game = island("X1 2").holding(FIRST, [Backpack, Machete, LetterP, Water]);
    let caution = |action| game.view().caution(FIRST, &action);
    assert_eq!(
        caution(Discard(LetterP)),
        Some(Caution::DiscardsLetter(LetterP))
    );
    assert_eq!(caution(Discard(Machete)), Some(Caution::ShuntsYou));
    assert_eq!(
        caution(give(FIRST, SECOND, Machete)),
        Some(Caution::ShuntsYou)
    );
    assert_eq!(caution(Discard(Water)), None);
}

#[test]
fn a_pending_attack_shows_its_deadline_and_who_can_get_there() {
    let mut game = island("1 o . . . . . . . . . . . 2");
    game.draw(AnimalAttack);
    game.act(EndTurn);

    let attack = &game.view().attacks()[0];

    assert_eq!(
        (attack.victim, attack.turns_left, attack.dog_steps),
        (FIRST, 2, None)
    );
    let odds = Odds { ways: 1, of: 12 };
    assert_eq!(
        attack.rescuers,
        [Rescuer {
            seat: SECOND,
            steps: 11,
            odds
        }]
    );
}

#[test]
fn a_turn_ends_by_itself_only_when_nothing_useful_is_left() {
    let ends_after = |mut game: Table, card| {
        game.draw(card);
        game.view().nothing_left_to_do()
    };
    let alone = |cards: &[_]| island("1 o").holding(FIRST, cards.to_vec());
    assert!(ends_after(alone(&[]), Water));
    assert!(ends_after(island("1 o 2"), Hunger));

    assert!(!ends_after(island("1 o 2"), Water));
    assert!(!ends_after(island("1 o 2").holding(SECOND, [Food]), Hunger));
    assert!(!ends_after(alone(&[Thirst]), Water));
    assert!(!ends_after(alone(&[OneUseFire]), RawFood));
    assert!(!ends_after(alone(&[]), Branches));
    assert!(!ends_after(alone(&[]), EnergyDrink));
    assert!(!ends_after(alone(&[LetterH]), Water));
    assert!(!ends_after(alone(&[]).with_signal(flat(2, 0), false), Fire));
    assert!(!ends_after(island("H H H o 1\nH H H"), LetterH));
}

#[test]
fn a_turn_does_not_end_by_itself_before_the_roll_or_with_steps_left() {
    let mut game = island("1");
    assert!(!game.view().nothing_left_to_do());
    game.roll(&[1, 2]);
    game.walk(2, 0);
    assert!(!game.view().nothing_left_to_do());
    game.walk(3, 0);
    assert!(game.view().nothing_left_to_do());
}
