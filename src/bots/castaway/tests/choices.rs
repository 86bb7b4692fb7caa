//! What a good teammate does.

use crate::bots::castaway::advise;
use crate::rules::Outcome;
use crate::rules::castaway::Action;
use crate::rules::castaway::tests::kit::*;
use crate::rules::seat::Seat;

fn choice(game: &Table, seat: Seat) -> Option<Action> {
    advise(game.view(), seat).map(|advice| advice.action)
}

/// The bot plays the first seat's turn with a roll of twelve, and nobody else does anything.
fn first_turn(mut game: Table) -> Table {
    game.dice.then([6, 6]);
    while game.view().waiting_on() == Some(FIRST) {
        game.play(FIRST, choice(&game, FIRST).unwrap());
    }
    game
}

#[test]
fn it_collects_a_token_and_has_nothing_to_do_out_of_turn() {
    let mut game = island("1 . . o");
    game.stack(Rope);
    assert_eq!(choice(&game, SECOND), None);
    assert_eq!(first_turn(game).player(FIRST).items, [Rope]);
}

#[test]
fn it_leaves_a_draw_that_could_kill_to_someone_healthier_and_says_why() {
    let mut game = island("1 o").holding(FIRST, [Thirst]);
    game.roll(&[1, 1]);

    let advice = advise(game.view(), FIRST).unwrap();

    assert!(matches!(advice.action, Move(to) if !game.view().tokens().contains(to)));
    assert!(
        advice
            .reason
            .to_string()
            .contains("11% chance of killing you"),
        "{}",
        advice.reason
    );
}

#[test]
fn it_draws_when_nobody_is_safer() {
    let mut game = island("1 o").holding(FIRST, [Hunger]);
    game = game
        .holding(SECOND, [Thirst])
        .holding(THIRD, [Thirst, Hunger]);
    game.roll(&[1, 1]);
    assert_eq!(choice(&game, FIRST), Some(Move(square(1, 0))));
}

#[test]
fn it_carries_water_to_whoever_is_thirsty() {
    let game = island("1 o . . . . . . . . . . . 2")
        .holding(FIRST, [Water])
        .holding(SECOND, [Thirst]);
    assert_eq!(first_turn(game).player(SECOND).items, [Water]);
}

#[test]
fn it_cooks_for_a_teammate_and_hands_the_meal_over_out_of_turn() {
    let mut game = island("1 2")
        .holding(FIRST, [Hunger])
        .holding(SECOND, [RawFood, OneUseFire]);
    while let Some(action) = choice(&game, SECOND) {
        game.play(SECOND, action);
    }
    assert_eq!(game.player(FIRST).items, [CookedFood]);
}

#[test]
fn it_makes_room_for_a_cure_that_a_neighbour_holds() {
    let game = island("1 2")
        .holding(FIRST, [Water])
        .holding(SECOND, [Thirst, Food, Machete]);
    assert_eq!(choice(&game, SECOND), Some(Discard(Machete)));
}

#[test]
fn it_runs_to_stop_an_attack() {
    let game = island("1 o . . . . . . . . . . . 2").holding(SECOND, [LetterH, AnimalAttack]);
    assert_eq!(first_turn(game).player(SECOND).items, [LetterH]);
}

#[test]
fn it_keeps_a_letter_and_passes_what_it_can_before_discarding() {
    let mut game = island("1 o 2")
        .holding(FIRST, [Food, Water])
        .holding(SECOND, [Fire]);
    game.draw(LetterH);
    let game = first_turn(game);
    assert_eq!(game.player(FIRST).items, [LetterH]);
    assert_eq!(game.player(SECOND).items.len(), 2);
}

#[test]
fn it_agrees_to_a_harmless_offer_but_keeps_what_it_stands_on() {
    let mut game = island("1 ~2").holding(SECOND, [Rope, FloatationDevice]);
    let [rope, float] = [Rope, FloatationDevice].map(|card| swap(FIRST, &[], SECOND, &[card]));
    game.act(Trade(rope.clone()));
    assert_eq!(choice(&game, SECOND), Some(Accept(rope)));
    game.act(Trade(float.clone()));
    assert_eq!(choice(&game, SECOND), Some(Decline(float)));
}

#[test]
fn it_places_the_last_letter_builds_the_signal_and_lights_it_without_another_draw() {
    let game = island("H H H . . o . 1\nH H H")
        .with_letters([LetterE, LetterL, LetterP])
        .holding(FIRST, [Backpack, LetterH, Branches, OneUseFire]);
    let game = first_turn(game);
    assert_eq!(
        (game.view().outcome(), game.view().cards_drawn()),
        (Some(Outcome::Won), 0)
    );
}

#[test]
fn it_takes_a_token_that_bars_the_only_way_to_a_slot() {
    let mut game = island(
        "
        H H H . X
        H H H . o . 1
        X X X X X
    ",
    )
    .holding(FIRST, [LetterH]);
    game.roll(&[2, 2]);
    assert_eq!(choice(&game, FIRST), Some(Move(square(4, 1))));
}

#[test]
fn it_drops_its_float_to_get_out_of_a_pond_ringed_by_brush() {
    let game = island("~1 X\nX X").holding(FIRST, [FloatationDevice]);
    assert_eq!(choice(&game, FIRST), Some(Discard(FloatationDevice)));
}

/// The only token on land is in the lit signal, and player 1 or 2 has the one square beside that.
fn bottleneck(beside: char, behind: char) -> Table {
    let sea = "~o ".repeat(13);
    island(&format!(
        "o . . X\n. . . X\nX {beside} X X\n. {behind}\n.\n{sea}"
    ))
    .with_signal(flat(0, 0), true)
}

#[test]
fn it_steps_aside_for_a_teammates_rope() {
    let game = first_turn(bottleneck('1', '2').holding(SECOND, [Rope]));
    assert_ne!(game.player(FIRST).at, square(1, 2));
}

#[test]
fn it_gives_up_its_rope_and_turns_the_tide_if_a_teammate_never_steps_aside() {
    let blocked = || bottleneck('2', '1').holding(FIRST, [Rope]);
    assert_eq!(first_turn(blocked()).player(FIRST).items, [Rope]);

    let mut game = blocked();
    game.tabletop().round = 20;
    game.play(FIRST, choice(&game, FIRST).unwrap());
    assert_eq!(game.discarded(Rope), 1);
    assert_eq!(choice(&game, FIRST), Some(TurnTide));
}
