//! The designer's FAQ, answer by answer, in his order.

use super::kit::*;
use crate::rules::castaway::{Event, Refusal};

#[test]
fn faq_you_can_squeeze_diagonally_between_brush_and_trade_and_place_across_a_corner() {
    let mut game = island(
        "
        1 X . .
        X . . .
        . . . 2
    ",
    )
    .holding(FIRST, [Rope, Branches]);
    game.roll(&[1, 1]);

    game.act(Move(square(2, 1)));
    game.act(give(FIRST, SECOND, Rope));
    game.act(lay(Branches, flat(3, 2)));

    assert_eq!(game.player(FIRST).items, []);
}

#[test]
fn faq_items_without_hands_are_unlimited_but_an_attack_still_takes_them() {
    let light = [Rope, Rope, Rope, Gum, OneUseFire, OneUseFire, EnergyDrink];
    let mut game = island("1")
        .holding(SECOND, light)
        .holding(SECOND, [LetterH, AnimalAttack]);
    assert!(!game.view().is_overloaded(SECOND));

    game.pass();

    assert_eq!(game.player(SECOND).items, []);
}

#[test]
fn faq_you_may_discard_your_machete_for_the_h_and_it_is_lost_until_the_reshuffle() {
    let mut game = island(
        "
        X1 Xo X
        X  X  .
    ",
    )
    .holding(FIRST, [Machete]);
    game.draw(LetterH);

    game.act(Discard(Machete));

    assert_eq!(game.player(FIRST).at, square(2, 1));
    assert_eq!(game.player(FIRST).items, [LetterH]);
    let in_deck = game.view().remaining().count(Machete);
    assert_eq!(in_deck + 1, game.view().setting.cards().count(Machete));
}

#[test]
fn faq_one_hunger_and_one_thirst_do_not_kill() {
    let mut game = island("1 o").holding(FIRST, [Hunger]);
    game.draw(Thirst);
    assert_eq!(game.view().outcome(), None);
    assert_eq!(game.player(FIRST).ailments, [Hunger, Thirst]);
}

#[test]
fn faq_backpacks_take_you_from_two_hands_to_five_eight_and_eleven() {
    let capacity = |packs| {
        island("1")
            .holding(FIRST, vec![Backpack; packs])
            .view()
            .hands(FIRST)
            .capacity
    };
    assert_eq!([0, 1, 2, 3].map(capacity), [2, 5, 8, 11]);
}

#[test]
fn faq_cooked_food_stays_cooked_when_it_is_passed_on() {
    let mut game = island("1 2")
        .holding(FIRST, [RawFood, Fire])
        .holding(SECOND, [Hunger]);
    game.act(Cook(RawFood));
    game.act(give(FIRST, SECOND, CookedFood));
    game.play(SECOND, Consume(CookedFood));
    assert_eq!(game.player(SECOND).ailments, []);
}

#[test]
fn faq_a_one_use_fire_cooks_only_one_thing() {
    let mut game = island("1").holding(FIRST, [RawFood, RawWater, OneUseFire]);
    game.act(Cook(RawFood));
    assert_eq!(
        game.refusal(FIRST, Cook(RawWater)),
        Refusal::NothingToCookOn
    );
}

#[test]
fn faq_branches_or_the_hollow_log_lie_unlit_until_they_are_lit() {
    for wood in [Branches, HollowLog] {
        let mut game = island("1").holding(FIRST, [wood, OneUseFire]);
        game.act(lay(wood, flat(1, 1)));
        assert_eq!(game.view().now().lit_signal(), None);
        game.act(LightSignal);
        assert_eq!(game.view().now().lit_signal(), Some(flat(1, 1)));
    }
}

#[test]
fn faq_you_can_cook_beside_the_lit_signal_but_not_the_brush_fire() {
    let cook = || island("1").holding(FIRST, [RawFood]);
    for mut game in [
        cook().with_fire(flat(1, 1)),
        cook().with_signal(flat(1, 1), false),
    ] {
        assert_eq!(game.refusal(FIRST, Cook(RawFood)), Refusal::NothingToCookOn);
    }
    let mut game = cook().with_signal(flat(1, 1), true);
    game.act(Cook(RawFood));
    assert_eq!(game.player(FIRST).items, [CookedFood]);
}

#[test]
fn faq_the_storm_does_not_put_out_the_brush_fire() {
    let mut game = island("1 o").with_fire(flat(4, 4));
    game.draw(Storm);
    assert_eq!(game.view().burning().len(), 6);
}

#[test]
fn faq_used_gum_can_be_passed_on_and_used_again() {
    let mut game = island("1 2")
        .holding(FIRST, [Gum, Hunger])
        .holding(SECOND, [Hunger]);
    game.act(Consume(Gum));
    game.act(give(FIRST, SECOND, Gum));
    game.play(SECOND, Consume(Gum));
    assert_eq!(game.discarded(Hunger), 2);
}

#[test]
fn faq_a_token_on_a_letter_can_be_walked_to() {
    let mut game = island("H H Ho 1\nH H H").with_letters([LetterH]);
    game.draw(Water);
    assert_eq!(game.player(FIRST).at, square(2, 0));
}

#[test]
fn faq_a_token_on_the_brush_fire_or_the_lit_signal_needs_a_rope() {
    let shore = || island("1 o\n2").holding(SECOND, [Rope]);
    for mut game in [
        shore().with_fire(flat(1, 0)),
        shore().with_signal(flat(1, 0), true),
    ] {
        game.stack(Water);
        game.roll(&[1, 1]);
        assert_eq!(game.refusal(FIRST, Move(square(1, 0))), Refusal::Burning);
        assert_eq!(
            game.refusal(FIRST, Fetch(square(1, 0))),
            Refusal::NotHeld(Rope)
        );

        game.play(SECOND, give(SECOND, FIRST, Rope));
        game.act(Fetch(square(1, 0)));

        assert_eq!(game.view().last_draw(), Some((FIRST, Water)));
    }
}

#[test]
fn faq_the_dog_prevents_an_attack_only_if_he_arrives_in_time() {
    for (die, items) in [(4, vec![Water]), (3, vec![])] {
        let mut game = island("1 o . . . . . 2\nX X X");
        game.draw(Dog);
        game.tabletop().dog.as_mut().unwrap().at = square(2, 0);
        let mut game = game.holding(SECOND, [Water, AnimalAttack]);

        game.dice.then([die]);
        game.act(EndTurn);

        assert_eq!(game.player(SECOND).items, items);
    }
}

#[test]
fn faq_events_work_in_water_except_a_brush_fire_with_no_dry_square_beside_you() {
    let afloat = |picture| island(picture).holding(FIRST, [FloatationDevice]);
    let open_sea = "~1 ~o ~\n~ ~ ~";
    for event in [AnimalAttack, Snakebite, Pitfall, Sick] {
        let mut game = afloat(open_sea);
        game.draw(event);
        assert_eq!(game.player(FIRST).ailments, [event]);
    }
    assert!(
        afloat(open_sea)
            .draw(BrushFire)
            .contains(&Event::Ended(FIRST, BrushFire))
    );

    let mut game = afloat("~1 ~o ~\n~ ~ .");
    game.draw(BrushFire);
    assert_eq!(game.player(FIRST).ailments, [BrushFire]);
}

#[test]
fn faq_the_energy_drink_cancels_out_sick() {
    let mut game = island("1 o").holding(FIRST, [EnergyDrink]);
    game.draw(Sick);

    assert!(game.act(ExtraTurn).contains(&Event::TurnMissed(FIRST)));

    game.pass();
    game.pass();
    assert_eq!(game.view().turn(), FIRST);
}
