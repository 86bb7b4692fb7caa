//! Undo goes back as far as the last roll or draw, and never across another player's action.

use super::kit::*;
use crate::rules::castaway::Refusal;
use crate::rules::castaway::turn::MOST_UNDOS;

#[test]
fn undo_steps_back_one_action_at_a_time_as_far_as_the_roll() {
    let mut game = island("1 . . 2").holding(FIRST, [Rope, LetterH]);
    game.roll(&[3, 3]);
    let mut before = Vec::new();
    for action in [
        Move(square(2, 0)),
        give(FIRST, SECOND, Rope),
        Discard(LetterH),
        EndTurn,
    ] {
        before.push(game.game.clone());
        game.act(action);
    }

    while let Some(earlier) = before.pop() {
        game.play(FIRST, Undo);
        assert_eq!(game.game, earlier);
    }
    assert_eq!(game.refusal(FIRST, Undo), Refusal::NothingToUndo);
}

#[test]
fn undo_never_crosses_a_draw() {
    let mut game = island("1 . o");
    game.walk(1, 0);
    game.draw(Water);
    assert_eq!(game.refusal(FIRST, Undo), Refusal::NothingToUndo);
}

#[test]
fn undo_never_crosses_or_takes_back_another_players_action() {
    let mut game = island("1").holding(SECOND, [Rope]);
    game.walk(1, 0);
    assert_eq!(game.refusal(SECOND, Undo), Refusal::NothingToUndo);

    game.play(SECOND, Discard(Rope));
    game.play(SECOND, Undo);

    assert_eq!(game.refusal(FIRST, Undo), Refusal::NothingToUndo);
}

#[test]
fn undo_never_crosses_the_dogs_roll() {
    let mut game = island("1 o");
    game.draw(Dog);
    let mut game = game.holding(THIRD, [AnimalAttack]).holding(FIRST, [Rope]);
    game.act(Discard(Rope));
    game.act(EndTurn);
    assert_eq!(game.refusal(FIRST, Undo), Refusal::NothingToUndo);
}

#[test]
fn undo_never_crosses_the_turn_of_the_tide() {
    let thicket = "Xo Xo Xo Xo Xo Xo Xo\n".repeat(2);
    let mut game = island(&thicket).holding(FIRST, [Gum]);
    game.act(Discard(Gum));
    game.act(TurnTide);
    assert_eq!(game.refusal(FIRST, Undo), Refusal::NothingToUndo);
}

#[test]
fn undoing_a_turn_that_ended_by_itself_also_takes_back_the_move_that_ended_it() {
    let mut game = island("1");
    game.roll(&[1, 1]);
    let rolled = game.game.clone();
    game.walk(2, 2);
    game.act(EndTurn);

    game.play(FIRST, Undo);

    assert_eq!(game.game, rolled);
}

#[test]
fn the_history_stays_short_however_long_someone_dithers() {
    let mut game = island("1 2").holding(SECOND, [Rope]);
    let ask = swap(FIRST, &[], SECOND, &[Rope]);
    for _ in 0..MOST_UNDOS {
        game.act(Trade(ask.clone()));
        game.act(Decline(ask.clone()));
    }
    assert_eq!(game.game.history.unwrap().actions.len(), MOST_UNDOS);
}
