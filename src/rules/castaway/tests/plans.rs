//! Headings and requests.

use super::kit::*;
use crate::rules::Damage;
use crate::rules::castaway::{
    self, Action, Favour, Game, Objection, Refusal, Standing, plans::Heading,
};

fn head_for(column: usize, row: usize) -> Action {
    Plan(castaway::Plan::HeadFor(square(column, row)))
}

fn ask(favour: Favour) -> Action {
    Plan(castaway::Plan::Ask(SECOND, favour))
}

fn carry_on(game: &mut Table) {
    game.act(Move(game.view().onward().unwrap()));
}

#[test]
fn a_heading_is_followed_over_turns_round_other_tokens_and_clears_on_arrival() {
    let mut game = island("1 . . o . . . . . .");
    assert_eq!(game.act(head_for(9, 0)), []);
    assert_eq!(game.view().onward(), None);
    game.roll(&[2, 3]);
    carry_on(&mut game);
    assert_eq!(
        (game.player(FIRST).at.column(), game.view().cards_drawn()),
        (5, 0)
    );
    game.pass_round();
    assert_eq!(game.view().heading(FIRST), Some(square(9, 0)));
    game.roll(&[6, 6]);
    carry_on(&mut game);
    assert_eq!(game.player(FIRST).at, square(9, 0));
    assert_eq!(game.view().heading(FIRST), None);
}

#[test]
fn a_heading_for_a_teammate_ends_beside_them() {
    let mut game = island("1 . . . 2");
    game.act(head_for(4, 0));
    game.roll(&[6, 6]);
    carry_on(&mut game);
    assert!(game.view().are_beside(FIRST, SECOND));
    assert_eq!(game.view().heading(FIRST), None);
}

#[test]
fn a_heading_clears_when_its_token_goes_or_its_ground_is_barred() {
    let mut game = island("1 o X . 2 3").holding(THIRD, [Machete]);
    game.play(SECOND, head_for(1, 0));
    game.play(THIRD, head_for(2, 0));
    game.draw(Rope);
    assert_eq!(game.view().heading(SECOND), None);
    assert_eq!(game.view().heading(THIRD), Some(square(2, 0)));
    game.play(THIRD, Discard(Machete));
    assert_eq!(game.view().heading(THIRD), None);
}

#[test]
fn a_plan_takes_nobodys_undo_and_outlasts_it() {
    let mut game = island("1 . . . 2");
    game.act(head_for(2, 0));
    game.walk(2, 0);
    game.act(Undo);
    assert_eq!(game.view().heading(FIRST), Some(square(2, 0)));

    game.walk(1, 0);
    assert!(!head_for(9, 9).is_turn_decision());
    game.play(SECOND, head_for(9, 9));
    game.act(Undo);
    assert_eq!(game.player(FIRST).at, square(0, 0));
    assert_eq!(game.view().heading(SECOND), Some(square(9, 9)));
}

#[test]
fn a_plan_that_makes_no_sense_is_refused() {
    use castaway::Plan::*;
    let mut game = island("1 2 ~ ~ ~\n. . ~ X ~\n. . ~ ~ ~").holding(FIRST, [Machete]);
    for (action, refusal) in [
        (head_for(0, 0), Refusal::AlreadyThere),
        (head_for(2, 0), Refusal::NeedsFloat),
        (head_for(3, 1), Refusal::NoWayThere),
        (Plan(StopHeading), Refusal::NoHeading),
        (ask(Favour::Come), Refusal::AlreadyBeside),
        (ask(Favour::Bring(Rope)), Refusal::TheyLack(Rope)),
        (ask(Favour::Place(Machete)), Refusal::NotALetter),
        (Plan(Ask(FIRST, Favour::Come)), Refusal::AskedYourself),
        (Plan(Promise(SECOND)), Refusal::NoSuchRequest),
    ] {
        assert_eq!(game.refusal(FIRST, action), refusal);
    }
}

#[test]
fn a_request_lapses_with_its_card_and_is_forgotten_at_the_askers_roll() {
    let mut game = island("1 . . 2").holding(SECOND, [Rope]);
    game.act(ask(Favour::Bring(Rope)));
    assert_eq!(
        game.refusal(FIRST, ask(Favour::Bring(Rope))),
        Refusal::AlreadyAsked
    );
    game.play(SECOND, Discard(Rope));
    let request = game.view().position.plans.request(FIRST, SECOND).unwrap();
    assert_eq!(request.standing, Standing::Refused(Objection::Gone));
    game.roll(&[1, 1]);
    assert_eq!(game.view().position.plans.requests, []);
}

#[test]
fn asking_for_a_letter_to_be_placed_is_consent_to_take_only_that() {
    let mut game = island("1 2").holding(FIRST, [LetterH, Rope]);
    game.act(ask(Favour::Place(LetterH)));
    game.play(SECOND, Plan(castaway::Plan::Promise(FIRST)));
    game.play(SECOND, Trade(swap(SECOND, &[], FIRST, &[LetterH, Rope])));
    assert_eq!(game.player(SECOND).items, []);
    game.play(SECOND, Trade(swap(SECOND, &[], FIRST, &[LetterH])));
    assert_eq!(game.player(SECOND).items, [LetterH]);
}

#[test]
fn plans_are_stored_and_damaged_ones_are_caught() {
    let mut game = island("1 . . 2");
    game.act(head_for(1, 0));
    game.act(ask(Favour::Come));
    let saved = serde_json::to_string(&game.game).unwrap();
    assert!(saved.contains(concat!(
        r#""plans":{"headings":[{"seat":0,"to":1}],"#,
        r#""requests":[{"from":0,"to":1,"favour":"come","standing":"asked"}]}"#
    )));
    assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), game.game);

    let unseated = saved.replace(r#""from":0,"to":1"#, r#""from":0,"to":5"#);
    let unseated: Game = serde_json::from_str(&unseated).unwrap();
    assert_eq!(unseated.validate(), Err(Damage::Plan));
    let (seat, to) = (FIRST, square(2, 2));
    game.game
        .view
        .position
        .plans
        .headings
        .push(Heading { seat, to });
    assert_eq!(game.game.validate(), Err(Damage::Plan));
}
