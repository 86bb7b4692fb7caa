//! Rules 9 to 17: items.

use super::kit::*;
use crate::rules::castaway::{Action, Decision, Deck, Event, Hands, Refusal, Setting, Stage};

#[test]
fn rule_09_you_have_two_hands_and_a_letter_takes_both() {
    let game = island("1").holding(FIRST, [LetterH, Rope, Gum]);
    assert_eq!(
        game.view().hands(FIRST),
        Hands {
            used: 2,
            capacity: 2
        }
    );
}

#[test]
fn rule_10_play_waits_while_an_overloaded_player_discards_uses_or_passes() {
    let cards = [Food, Machete, Hunger];
    for way_out in [Discard(Machete), Consume(Food), give(FIRST, SECOND, Water)] {
        let mut game = island("1 o 2").holding(FIRST, cards);
        game.draw(Water);
        assert_eq!(game.view().decision(), Some(Decision::Overloaded(FIRST)));
        assert_eq!(game.refusal(FIRST, EndTurn), Refusal::HandsTooFull);

        game.act(way_out);

        assert_eq!(game.view().decision(), None);
    }
}

#[test]
fn rule_10_losing_a_backpack_overloads_you() {
    let mut game = island("1 . 2").holding(SECOND, [Backpack, LetterH, Water]);
    game.play(SECOND, Discard(Backpack));

    assert_eq!(game.view().waiting_on(), Some(SECOND));
    assert_eq!(game.refusal(FIRST, Roll), Refusal::AwaitingHands);
}

#[test]
fn rule_10_wood_drawn_into_full_hands_can_be_laid_at_once() {
    let mut game = island("1 o").holding(FIRST, [Food, Water]);
    game.draw(Branches);
    game.act(lay(Branches, flat(2, 0)));
    assert_eq!(game.view().decision(), None);
}

#[test]
fn rule_11_a_gift_that_fits_is_instant_between_neighbours_even_out_of_turn() {
    let mut game = island("1 . 2 3")
        .holding(SECOND, [Water, Food])
        .holding(THIRD, [Fire]);
    assert_eq!(
        game.refusal(SECOND, give(SECOND, FIRST, Water)),
        Refusal::NotBeside
    );

    game.play(SECOND, give(SECOND, THIRD, Water));

    assert_eq!(game.player(THIRD).items, [Fire, Water]);
    assert_eq!(
        game.refusal(SECOND, give(SECOND, THIRD, Food)),
        Refusal::WouldNotFit
    );
}

#[test]
fn rule_11_two_full_players_can_swap_with_consent() {
    let mut game = island("1 2")
        .holding(FIRST, [LetterH])
        .holding(SECOND, [Food, Water]);
    let trade = swap(FIRST, &[LetterH], SECOND, &[Food, Water]);

    game.act(Trade(trade.clone()));
    assert_eq!(game.player(FIRST).items, [LetterH]);
    assert_eq!(
        game.refusal(FIRST, Accept(trade.clone())),
        Refusal::NotYourTrade
    );
    game.play(SECOND, Accept(trade));

    assert_eq!(game.player(FIRST).items, [Food, Water]);
    assert_eq!(game.player(SECOND).items, [LetterH]);
}

#[test]
fn rule_11_nobody_can_give_away_another_players_item() {
    let mut game = island("1 2").holding(SECOND, [Rope]);
    assert_eq!(
        game.refusal(FIRST, give(SECOND, FIRST, Rope)),
        Refusal::NotYourTrade
    );
}

#[test]
fn rule_11_an_unanswered_offer_holds_nothing_up_and_lapses_when_the_two_part() {
    let mut game = island("1 2").holding(SECOND, [Rope]);
    let ask = swap(FIRST, &[], SECOND, &[Rope]);
    game.act(Trade(ask.clone()));

    game.pass();
    assert_eq!(game.view().position.offers.len(), 1);
    game.walk(5, 0);

    assert_eq!(game.refusal(SECOND, Accept(ask)), Refusal::NoSuchOffer);
}

#[test]
fn rule_11_a_late_yes_cannot_agree_to_a_changed_offer() {
    let mut game = island("1 2").holding(SECOND, [Rope, Water]);
    let [rope, water] = [Rope, Water].map(|card| swap(FIRST, &[], SECOND, &[card]));
    game.act(Trade(rope.clone()));
    game.act(Trade(water.clone()));

    assert_eq!(game.refusal(SECOND, Accept(rope)), Refusal::NoSuchOffer);
    game.play(SECOND, Decline(water));
    assert_eq!(game.view().position.offers, []);
}

#[test]
fn rule_11_others_do_not_trade_while_a_draw_is_unresolved() {
    let mut game = island("1 o . 2 3")
        .holding(FIRST, [LetterH])
        .holding(SECOND, [Rope]);
    game.draw(Water);
    assert_eq!(
        game.refusal(SECOND, give(SECOND, THIRD, Rope)),
        Refusal::AwaitingHands
    );
}

#[test]
fn rule_11_a_neighbour_may_take_from_an_overloaded_player_who_agrees() {
    let mut game = island("1 o 2")
        .holding(FIRST, [LetterH])
        .holding(SECOND, [Rope]);
    game.draw(Water);
    assert_eq!(
        game.refusal(SECOND, give(SECOND, FIRST, Rope)),
        Refusal::AwaitingHands
    );
    let request = swap(SECOND, &[], FIRST, &[Water]);
    game.play(SECOND, Trade(request.clone()));
    assert!(game.player(FIRST).holds(Water));

    game.play(FIRST, Accept(request));
    assert_eq!(game.player(SECOND).items, [Rope, Water]);
    assert_eq!(game.view().decision(), None);
}

#[test]
fn rule_11_a_swap_is_one_action_and_undoing_it_leaves_no_offer() {
    let mut game = island("1 2").holding(FIRST, [Food]).holding(SECOND, [Rope]);
    let (before, trade) = (game.view().clone(), swap(FIRST, &[Food], SECOND, &[Rope]));
    assert_eq!(game.act(Swap(trade.clone())), [Event::Traded(trade)]);
    game.act(Undo);
    assert_eq!(*game.view(), before);
}

#[test]
fn rule_11_events_never_pass() {
    let mut game = island("1 2").holding(FIRST, [Hunger]);
    assert_eq!(
        game.refusal(FIRST, give(FIRST, SECOND, Hunger)),
        Refusal::NotHeld(Hunger)
    );
    assert_eq!(
        game.refusal(FIRST, Discard(Hunger)),
        Refusal::NotHeld(Hunger)
    );
}

#[test]
fn rule_12_a_used_up_deck_is_made_again_from_the_discards_and_cooked_cards_return_raw() {
    let mut game = island("1 o").holding(FIRST, [CookedFood]).with_deck(&[]);
    game.act(Discard(CookedFood));
    assert_eq!(game.discarded(RawFood), 3);

    let events = game.walk(1, 0);

    assert_eq!(events[1], Event::Reshuffled);
    assert_eq!(game.game.pile.len(), 64);
}

#[test]
fn rule_12_with_both_piles_empty_nothing_is_drawn() {
    let mut game = island("1 o")
        .with_letters([LetterH, LetterE, LetterL, LetterP])
        .with_signal(flat(5, 5), false)
        .holding(SECOND, [Fire]);
    game.game.pile.clear();
    let deck = Deck::parse("1 H\n1 E\n1 L\n1 P\n1 Branches\n1 Fire").unwrap();
    game.game.view.setting = Setting {
        island: game.view().island().clone(),
        in_play: Some(deck.cards()),
        deck,
        ..Setting::default()
    }
    .into();

    let events = game.walk(1, 0);

    assert_eq!(events[1], Event::Drew(FIRST, None));
    assert_eq!(
        (game.view().cards_drawn(), game.view().stage()),
        (0, Stage::Drawn)
    );
}

#[test]
fn rule_13_raw_cards_need_cooking_and_a_lasting_fire_stays() {
    let mut game = island("1 2")
        .holding(FIRST, [RawWater, Thirst])
        .holding(SECOND, [Fire]);
    assert_eq!(
        game.refusal(FIRST, Consume(RawWater)),
        Refusal::NeedsCooking
    );
    assert_eq!(
        game.refusal(FIRST, Cook(RawWater)),
        Refusal::NothingToCookOn
    );

    game.play(SECOND, give(SECOND, FIRST, Fire));
    game.act(Cook(RawWater));

    assert_eq!(game.player(FIRST).items, [Fire, BoiledWater]);
}

#[test]
fn rule_13_a_one_use_fire_is_kept_when_there_is_a_free_way_to_cook() {
    let mut game = island("1")
        .holding(FIRST, [RawFood, OneUseFire])
        .with_signal(flat(1, 0), true);
    game.act(Cook(RawFood));
    assert_eq!(game.player(FIRST).items, [OneUseFire, CookedFood]);
}

#[test]
fn rule_13_a_one_use_fire_can_light_the_signal_instead() {
    let mut game = island("1")
        .holding(FIRST, [OneUseFire])
        .with_signal(flat(1, 0), false);
    game.act(LightSignal);
    assert_eq!(game.discarded(OneUseFire), 1);
}

#[test]
fn rule_14_food_and_water_cure_at_any_time_but_never_in_advance() {
    let mut game = island("1").holding(SECOND, [Food, Water, Thirst]);
    assert_eq!(game.refusal(SECOND, Consume(Food)), Refusal::NothingToCure);

    game.play(SECOND, Consume(Water));

    assert_eq!(game.player(SECOND).ailments, []);
    assert_eq!((game.discarded(Water), game.discarded(Thirst)), (1, 1));
}

#[test]
fn rule_15_a_rope_fetches_a_token_from_flames_in_place_of_stepping_on_one() {
    let mut game = island("1 . . o o")
        .with_fire(flat(2, 0))
        .holding(FIRST, [Rope]);
    game.stack(Water);
    game.roll(&[2, 2]);
    assert_eq!(
        game.refusal(FIRST, Fetch(square(4, 0))),
        Refusal::NothingToFetch
    );

    game.act(Move(square(1, 0)));
    game.act(Fetch(square(4, 0)));

    assert_eq!(game.player(FIRST).items, [Rope, Water]);
    assert_eq!(game.refusal(FIRST, Fetch(square(3, 0))), Refusal::MoveOver);
    assert_eq!(game.refusal(FIRST, Move(square(0, 0))), Refusal::MoveOver);
}

#[test]
fn rule_15_a_rope_works_only_on_your_turn_and_only_on_flames() {
    let mut game = island("2 o\n1").with_signal(flat(1, 0), false);
    game = game.holding(FIRST, [Rope]).holding(SECOND, [Rope]);
    assert_eq!(
        game.refusal(FIRST, Fetch(square(1, 0))),
        Refusal::NothingToFetch
    );
    assert_eq!(
        game.refusal(SECOND, Fetch(square(1, 0))),
        Refusal::NotYourTurn
    );
}

#[test]
fn rule_16_the_energy_drink_gives_another_turn_and_is_discarded() {
    let mut game = island("1").holding(FIRST, [EnergyDrink]);
    game.walk(3, 3);

    game.act(Action::ExtraTurn);

    let view = game.view();
    assert_eq!(
        (view.turn(), view.stage(), view.rounds()),
        (FIRST, Stage::ToRoll, 1)
    );
    assert_eq!(game.discarded(EnergyDrink), 1);
}

#[test]
fn rule_17_each_player_may_chew_the_gum_once() {
    let mut game = island("1 o").holding(FIRST, [Gum, Hunger]);
    game.act(Consume(Gum));
    assert_eq!(game.player(FIRST).items, [Gum]);

    game.draw(Hunger);

    assert_eq!(game.refusal(FIRST, Consume(Gum)), Refusal::AlreadyChewed);
}
