//! Rules 1 to 8: set-up and moving.

use std::sync::Arc;

use super::kit::*;
use crate::rules::castaway::*;
use crate::rules::chance::{Scripted, Seeded};

#[test]
fn rule_01_three_to_six_players_start_apart_on_the_bottom_beach() {
    for island in Island::built_in() {
        for seats in 3..=6 {
            let setting = Setting {
                island: island.clone(),
                ..Setting::default()
            };
            let (game, _) = Game::new(Arc::new(setting), seats, &mut Seeded::from_number(1));
            let pieces = game.view().pieces();
            assert_eq!(pieces.len(), seats);
            assert!(
                pieces
                    .iter()
                    .all(|at| at.row() >= 15 && island.terrain(at) == Terrain::Beach)
            );
        }
    }
}

#[test]
fn rule_01_chosen_starts_are_kept_and_unusable_ones_replaced() {
    let (beach, inland) = (square(3, 19), square(5, 5));
    let setting = Setting {
        starts: vec![inland, beach, beach],
        ..Setting::default()
    };

    let starts = setting.starts_for(4);

    assert_eq!(starts[1], beach);
    assert_eq!(
        (starts.into_iter().collect::<SquareSet>() & setting.island.landing()).len(),
        4
    );
}

#[test]
fn rule_01_play_goes_clockwise() {
    let mut game = island("1");
    assert_eq!(game.refusal(SECOND, Roll), Refusal::NotYourTurn);
    for next in [SECOND, THIRD, FIRST] {
        game.pass();
        assert_eq!(game.view().waiting_on(), Some(next));
    }
}

#[test]
fn rule_02_tokens_are_rerolled_only_off_a_player_or_a_token() {
    let setting = Setting {
        starts: vec![square(3, 19)],
        ..Setting::default()
    };
    let (water, brush) = (square(0, 0), square(11, 0));
    assert!(setting.island.water().contains(water) && setting.island.brush().contains(brush));
    let mut dice = Scripted::new([1, 1, 4, 20, 1, 1, 12, 1]);

    let (game, _) = Game::new(Arc::new(setting), 3, &mut dice);

    assert_eq!(game.view().now().tokens[..2], [water, brush]);
    assert_eq!(game.view().tokens().len(), 14);
}

#[test]
fn rule_02_a_token_can_land_in_the_fire() {
    let mut game = island("1 o").with_fire(flat(4, 4));
    game.stack(Rope);
    game.dice.then([1, 1, 5, 5]);
    game.act(Roll);
    game.act(Move(square(1, 0)));
    assert_eq!(
        game.view().tokens() & game.view().burning(),
        squares(&[(4, 4)])
    );
}

#[test]
fn rule_03_games_that_differ_only_in_seed_and_undrawn_order_have_identical_views() {
    let mut table = island("1 o");
    table.draw(Machete);
    let [one, other] =
        [1, 2].map(|seed| Game::from_view(table.view().clone(), &mut Seeded::from_number(seed)));

    assert_ne!(one.pile, other.pile);
    let bytes = |game: &Game| serde_json::to_vec(game.view()).unwrap();
    assert_eq!(bytes(&one), bytes(&other));
    assert_eq!(other.view().player(FIRST).items, [Machete]);
}

#[test]
fn rule_04_you_move_up_to_the_roll_with_diagonals_costing_one() {
    let mut game = island("1");
    assert_eq!(game.refusal(FIRST, Move(square(1, 1))), Refusal::RollFirst);
    game.roll(&[1, 2]);

    assert_eq!(game.refusal(FIRST, Roll), Refusal::AlreadyRolled);
    assert_eq!(game.view().reach().squares.len(), 15);
    assert_eq!(game.refusal(FIRST, Move(square(4, 0))), Refusal::OutOfReach);
    game.act(Move(square(3, 3)));
    assert_eq!(game.refusal(FIRST, Move(square(3, 4))), Refusal::MoveOver);
}

#[test]
fn rule_04_you_may_move_zero_squares() {
    let mut game = island("1");
    assert_eq!(game.refusal(FIRST, EndTurn), Refusal::RollFirst);
    game.roll(&[3, 4]);
    game.act(EndTurn);
    assert_eq!(
        (game.player(FIRST).at, game.view().turn()),
        (square(0, 0), SECOND)
    );
}

#[test]
fn rule_05_you_pass_through_a_player_but_cannot_stop_on_one() {
    let mut game = island(
        "
        1 2 .
        X X X
    ",
    );
    game.roll(&[1, 1]);

    assert_eq!(game.refusal(FIRST, Move(square(1, 0))), Refusal::Occupied);
    let walked = Event::Walked(FIRST, vec![square(1, 0), square(2, 0)]);
    assert_eq!(game.act(Move(square(2, 0))), [walked]);
}

#[test]
fn rule_05_a_move_may_be_split_round_a_trade() {
    let mut game = island(
        "
        1 . . . . . . o
        . . . 2 . . . .
    ",
    )
    .holding(FIRST, [Water]);
    game.roll(&[3, 4]);

    game.act(Move(square(2, 0)));
    game.act(give(FIRST, SECOND, Water));
    assert_eq!(game.view().steps_left(), 5);
    game.draw(Rope);

    assert_eq!(game.player(FIRST).at, square(7, 0));
    assert_eq!(game.player(SECOND).items, [Water]);
}

#[test]
fn rule_06_brush_needs_a_machete_which_does_not_wear_out() {
    let mut game = island(". 1 X X\n. 2 . .").holding(SECOND, [Machete]);
    game.roll(&[2, 2]);
    assert_eq!(
        game.refusal(FIRST, Move(square(2, 0))),
        Refusal::NeedsMachete
    );

    game.play(SECOND, give(SECOND, FIRST, Machete));
    game.walk(3, 0);

    assert_eq!(game.player(FIRST).items, [Machete]);
}

#[test]
fn rule_06_water_needs_a_floatation_device_or_the_hollow_log() {
    let mut game = island("1 ~").holding(FIRST, [Machete]);
    game.roll(&[1, 1]);
    assert_eq!(game.refusal(FIRST, Move(square(1, 0))), Refusal::NeedsFloat);

    for float in [FloatationDevice, HollowLog] {
        let mut game = island("1 ~").holding(FIRST, [float]);
        game.walk(1, 0);
        assert_eq!(game.player(FIRST).at, square(1, 0));
    }
}

#[test]
fn rule_06_nobody_enters_flames_but_unlit_wood_can_be_walked_on() {
    let mut game = island("1")
        .with_fire(flat(2, 0))
        .with_signal(flat(0, 4), true);
    game.roll(&[6, 6]);
    assert_eq!(game.refusal(FIRST, Move(square(2, 0))), Refusal::Burning);
    assert_eq!(game.refusal(FIRST, Move(square(0, 4))), Refusal::Burning);

    let mut game = island("1").with_signal(flat(0, 4), false);
    game.walk(0, 4);
    assert_eq!(game.player(FIRST).at, square(0, 4));
}

#[test]
fn rule_07_a_token_ends_the_move_draws_a_card_and_is_rerolled() {
    let mut game = island("1 o 2");

    let events = game.draw(Water);

    let rerolled = Event::TokenMoved(square(1, 0), square(18, 0));
    assert_eq!(events[1..], [Event::Drew(FIRST, Some(Water)), rerolled]);
    assert_eq!(game.refusal(FIRST, Move(square(0, 0))), Refusal::MoveOver);
    game.act(give(FIRST, SECOND, Water));
    assert_eq!(game.view().turn(), FIRST);
}

#[test]
fn rule_07_routes_go_round_tokens_that_you_did_not_choose() {
    let mut game = island(
        "
        1 o .
        . o .
        . . .
    ",
    );
    game.roll(&[1, 2]);
    assert_eq!(game.refusal(FIRST, Move(square(2, 0))), Refusal::OutOfReach);

    let route = vec![square(0, 1), square(1, 2), square(2, 1)];
    assert_eq!(
        game.view().reach().route_to(square(2, 1)),
        Some(route.clone())
    );
    assert_eq!(game.act(Move(square(2, 1))), [Event::Walked(FIRST, route)]);
}

#[test]
fn rule_08_dropping_the_machete_in_brush_shunts_you_to_the_closest_open_square() {
    let mut game = island(
        "
        X X X  .
        X X X1 X
        X X X  X
    ",
    )
    .holding(FIRST, [Machete]);

    game.act(Discard(Machete));

    assert_eq!(game.player(FIRST).at, square(3, 0));
}

#[test]
fn rule_08_the_shunted_player_picks_among_the_closest_free_squares_even_out_of_turn() {
    let mut game = island(
        "
        ~ ~  1
        ~ ~2 o
        ~ .  .
    ",
    )
    .holding(SECOND, [FloatationDevice]);

    game.play(SECOND, give(SECOND, FIRST, FloatationDevice));

    assert_eq!(game.view().decision(), Some(Decision::Shunt(SECOND)));
    assert_eq!(
        game.view().shunt_choices(SECOND),
        squares(&[(1, 2), (2, 2)])
    );
    assert_eq!(game.refusal(FIRST, Roll), Refusal::AwaitingShunt);
    assert_eq!(
        game.refusal(SECOND, Shunt(square(2, 1))),
        Refusal::NotClosest
    );
    game.play(SECOND, Shunt(square(1, 2)));
    assert_eq!(game.view().waiting_on(), Some(FIRST));
}

#[test]
fn rule_08_a_shunt_may_end_on_terrain_that_another_tool_opens() {
    let mut game = island(
        "
        X1 ~ X
        X  X X
    ",
    )
    .holding(FIRST, [Machete, FloatationDevice]);
    game.act(Discard(Machete));
    assert_eq!(game.player(FIRST).at, square(1, 0));
}
