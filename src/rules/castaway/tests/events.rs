//! Rules 21 to 28: the events.

use super::kit::*;
use crate::rules::Outcome;
use crate::rules::castaway::{Decision, Event, Refusal, Square, SquareSet, Terrain};

#[test]
fn rule_21_two_of_one_kind_kill_and_neighbours_are_too_late() {
    for ailment in [Hunger, Thirst] {
        let mut game = island("1 o 2")
            .holding(FIRST, [ailment])
            .holding(SECOND, [Food, Water]);
        game.draw(ailment);
        assert_eq!(game.view().death(), Some((FIRST, ailment)));
    }
}

#[test]
fn rule_21_a_cure_in_your_own_hands_is_used_by_itself() {
    for cure in [
        &[Food][..],
        &[Gum],
        &[RawFood, Fire],
        &[RawFood, OneUseFire],
    ] {
        let mut game = island("1 o")
            .holding(FIRST, [Hunger])
            .holding(FIRST, cure.to_vec());
        game.draw(Hunger);
        assert_eq!(game.view().outcome(), None);
        assert_eq!(game.player(FIRST).ailments, [Hunger]);
    }
}

#[test]
fn rule_21_the_automatic_cure_keeps_the_gum_and_then_a_one_use_fire_for_last() {
    for (cards, kept) in [
        ([RawFood, Food, Gum], [RawFood, Gum]),
        ([Gum, RawFood, Fire], [Gum, Fire]),
    ] {
        let mut game = island("1 o").holding(FIRST, [Hunger]).holding(FIRST, cards);
        game.draw(Hunger);
        assert_eq!(game.player(FIRST).items, kept);
        assert!(!game.player(FIRST).chewed);
    }

    let mut game = island("1 o").holding(FIRST, [Hunger, RawFood, OneUseFire, Gum]);
    game.draw(Hunger);
    assert_eq!(game.player(FIRST).items, [RawFood, OneUseFire, Gum]);
    assert!(game.player(FIRST).chewed);
}

#[test]
fn rule_21_a_raw_card_that_you_cannot_cook_does_not_save_you() {
    let mut game = island("1 o").holding(FIRST, [Thirst, RawWater, Gum]);
    game.draw(Thirst);
    assert_eq!(game.view().outcome(), Some(Outcome::Lost));
}

#[test]
fn rule_22_the_attack_lands_when_your_next_regular_turn_would_start() {
    let mut game = island("1 o").holding(FIRST, [LetterH, EnergyDrink]);
    game.draw(AnimalAttack);
    game.act(ExtraTurn);
    game.pass();
    game.pass();
    assert_eq!(game.player(FIRST).items, [LetterH]);

    game.pass();

    assert_eq!(game.player(FIRST).items, []);
    assert_eq!(
        (game.discarded(LetterH), game.discarded(AnimalAttack)),
        (1, 1)
    );
}

#[test]
fn rule_22_the_attack_lands_even_on_a_missed_turn_and_can_shunt_you() {
    let mut game = island("X2 .\nX X\n. 1").holding(SECOND, [Machete, AnimalAttack, Sick]);
    game.pass();
    assert_eq!(
        (game.player(SECOND).at, game.view().turn()),
        (square(1, 0), THIRD)
    );
}

#[test]
fn rule_22_a_teammate_who_only_passes_by_stops_the_attack_and_its_repeat() {
    let mut game = island(
        "
        1 . . . . . .
        X X X 2 X X X
    ",
    )
    .holding(SECOND, [Water, AnimalAttack, AnimalAttack]);

    let events = game.walk(6, 0);

    assert!(events.contains(&Event::Rescued(SECOND, Some(FIRST))));
    assert_eq!(game.discarded(AnimalAttack), 2);
}

#[test]
fn rule_22_a_teammate_already_beside_you_stops_the_attack_at_once() {
    let mut game = island("1 o 2");
    game.draw(AnimalAttack);
    assert_eq!(game.player(FIRST).ailments, []);
}

#[test]
fn rule_23_the_dog_appears_on_the_open_square_closest_to_his_finder_and_blocks_nothing() {
    let mut game = island(
        "
        ~1 ~o ~ .
        ~  ~  ~ ~
        ~  ~  ~ ~ 2
    ",
    )
    .holding(FIRST, [FloatationDevice]);
    game.draw(Dog);
    assert_eq!(game.dog(), square(3, 0));

    game.pass();
    game.walk(3, 0);

    assert_eq!(game.player(SECOND).at, game.dog());
}

#[test]
fn rule_23_the_dog_catches_up_as_each_of_his_finders_turns_ends() {
    let mut game = island("1 o");
    game.draw(Dog);
    game.pass_round();
    game.walk(9, 9);
    assert!(!game.dog().touches(square(9, 9)));

    game.act(EndTurn);

    assert_eq!(game.dog().distance(square(9, 9)), 1);
}

#[test]
fn rule_23_the_dog_runs_one_die_towards_the_earliest_victim_after_every_turn() {
    let mut game = island("1 o . . . . . . . . . . 3");
    game.draw(Dog);
    let mut game = game
        .holding(SECOND, [AnimalAttack])
        .holding(THIRD, [AnimalAttack]);
    let (start, victim) = (game.dog(), game.player(SECOND).at);

    game.dice.then([4]);
    game.act(EndTurn);

    assert_eq!(game.dog().distance(victim), start.distance(victim) - 4);
}

#[test]
fn rule_23_the_dog_gets_out_of_a_signal_that_is_lit() {
    let mut game = island("1 o")
        .holding(FIRST, [Fire])
        .with_signal(flat(2, 0), false);
    game.draw(Dog);
    game.tabletop().dog.as_mut().unwrap().at = square(3, 0);
    game.act(LightSignal);
    assert!(!game.view().flames().contains(game.dog()));
}

#[test]
fn rule_24_sick_costs_a_turn_but_you_can_still_trade_and_eat() {
    let mut game = island("1 o 2").holding(FIRST, [Rope, Water, Thirst]);
    game.draw(Sick);
    game.pass();
    game.play(FIRST, Consume(Water));
    game.play(FIRST, give(FIRST, SECOND, Rope));
    game.pass();

    let events = game.pass();

    assert!(events.contains(&Event::TurnMissed(FIRST)));
    assert_eq!((game.view().turn(), game.view().rounds()), (SECOND, 2));
    assert_eq!(game.discarded(Sick), 1);
}

#[test]
fn rule_24_a_repeated_sick_costs_another_turn() {
    let mut game = island("1").with_another(Sick).holding(SECOND, [Sick, Sick]);
    for _ in 0..2 {
        assert!(game.pass().contains(&Event::TurnMissed(SECOND)));
        game.pass();
    }

    game.pass();

    assert_eq!((game.view().turn(), game.discarded(Sick)), (SECOND, 2));
}

#[test]
fn rule_25_a_storm_puts_out_the_signal_and_leaves_the_wood() {
    let mut game = island("1 o").with_signal(flat(4, 4), true);
    game.draw(Storm);
    assert_eq!(
        game.view().now().signal.map(|signal| signal.lit),
        Some(false)
    );
    assert_eq!(game.discarded(Storm), 1);
}

#[test]
fn rule_26_the_drawer_places_the_fire_and_only_its_dry_squares_burn() {
    let mut game = island(
        "
        1 o ~3 .
        . . ~  2
    ",
    )
    .holding(THIRD, [FloatationDevice]);
    game.draw(BrushFire);
    assert_eq!(game.view().decision(), Some(Decision::PlaceFire(FIRST)));
    assert_eq!(game.refusal(FIRST, EndTurn), Refusal::AwaitingFire);
    assert_eq!(
        game.refusal(FIRST, PlaceFire(flat(3, 0))),
        Refusal::TooFarToPlace
    );

    game.act(PlaceFire(flat(2, 0)));

    assert_eq!(
        game.view().burning(),
        squares(&[(3, 0), (4, 0), (3, 1), (4, 1)])
    );
    assert_eq!(game.view().decision(), Some(Decision::Shunt(SECOND)));
    assert_eq!(game.player(THIRD).at, square(2, 0));
}

#[test]
fn rule_26_the_fire_may_not_cover_the_slots_or_the_signal_or_cut_the_land() {
    let mut game = island(
        "
        H H . . . . . .
        H H . 1 o . . .
        H H . . . . . .
        X X X X X . . .
    ",
    )
    .with_signal(flat(5, 4), false);
    game.draw(BrushFire);
    assert_eq!(
        game.refusal(FIRST, PlaceFire(flat(1, 0))),
        Refusal::CoversSlot
    );
    assert_eq!(
        game.refusal(FIRST, PlaceFire(upright(5, 2))),
        Refusal::CoversSignal
    );
    assert_eq!(
        game.refusal(FIRST, PlaceFire(upright(3, 0))),
        Refusal::CutsLand
    );
}

#[test]
fn rule_26_the_fire_may_not_take_the_last_room_for_a_signal() {
    let mut sketch = meadow();
    let room = flat(4, 14).squares();
    for wild in Square::all().filter(|at| at.row() < 16 || at.row() < 19 && at.column() % 3 == 0) {
        sketch.paint(wild, Terrain::Brush);
    }
    let ends = SquareSet::block(square(0, 16), 4, 3) | SquareSet::block(square(15, 16), 5, 3);
    ends.iter().for_each(|at| sketch.paint(at, Terrain::Brush));
    room.iter().for_each(|at| sketch.paint(at, Terrain::Grass));
    let island = sketch.check().unwrap();

    assert_eq!(
        island.check_fire(flat(4, 13), None),
        Err(Refusal::TakesLastRoom)
    );
    assert_eq!(island.check_fire(flat(4, 12), None), Ok(()));
}

#[test]
fn rule_26_a_fire_with_no_legal_place_is_discarded() {
    let mut game = island(
        "
        o . . . . . .
        1 ~ ~ ~ ~ ~ .
        . ~ ~ ~ . . .
        . ~ ~ ~ . . .
        . ~ . . . . .
        . ~ . . . . .
        . ~ . . . . .
        ~ ~ . . . . .
    ",
    );
    game.draw(BrushFire);
    assert_eq!(
        (game.view().now().fire, game.discarded(BrushFire)),
        (None, 1)
    );
}

#[test]
fn rule_27_a_snakebite_costs_a_die_until_a_teammate_ends_a_turn_beside_you() {
    let mut game = island("1 o . . 2");
    game.draw(Snakebite);
    game.pass_round();
    game.roll(&[5]);
    assert_eq!(game.view().now().dice, [5]);
    game.pass();

    game.walk(2, 0);
    assert_eq!(game.view().dice_for(FIRST), 1);
    game.act(EndTurn);

    assert_eq!(
        (game.view().dice_for(FIRST), game.discarded(Snakebite)),
        (2, 1)
    );
}

#[test]
fn rule_27_a_repeated_snakebite_ends_with_the_first() {
    let mut game = island("1 2")
        .with_another(Snakebite)
        .holding(SECOND, [Snakebite, Snakebite]);
    assert_eq!(game.view().dice_for(SECOND), 1);

    game.pass();

    assert_eq!(game.player(SECOND).ailments, []);
    assert_eq!(game.discarded(Snakebite), 2);
}

#[test]
fn rule_28_a_pitfall_holds_you_for_your_next_two_turns() {
    let mut game = island("1 o");
    game.draw(Pitfall);
    for _ in 0..2 {
        game.pass_round();
        assert_eq!(game.refusal(FIRST, Roll), Refusal::InPit);
    }
    game.pass_round();
    game.act(Roll);
    assert_eq!(game.discarded(Pitfall), 1);
}

#[test]
fn rule_28_missed_and_extra_turns_count_towards_a_pitfall() {
    let mut game = island("1 o").holding(FIRST, [EnergyDrink]);
    game.draw(Pitfall);
    game.act(ExtraTurn);
    let mut game = game.holding(FIRST, [Sick]);
    game.pass_round();
    assert_eq!(game.player(FIRST).ailments, []);
}

#[test]
fn rule_28_a_rope_in_your_hands_or_a_neighbours_frees_you_at_once() {
    let mut game = island("1 o").holding(FIRST, [Rope]);
    game.draw(Pitfall);
    assert_eq!(game.player(FIRST).pit, 0);

    let mut game = island("1 . . 2")
        .holding(FIRST, [Rope])
        .holding(SECOND, [Pitfall]);
    game.walk(2, 0);
    assert_eq!(game.player(SECOND).ailments, []);
}
