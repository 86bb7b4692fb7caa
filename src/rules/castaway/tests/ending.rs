//! Rules 29 to 31: winning, losing, the score and the tide.

use super::kit::*;
use crate::rules::Outcome;
use crate::rules::castaway::{Event, Refusal};

/// All 14 tokens are out at sea.
const ADRIFT: &str = "~o ~o ~o ~o ~o ~o ~o ~o ~o ~o ~o ~o ~o ~o\n1";

#[test]
fn rule_29_lighting_the_signal_after_the_last_letter_wins_at_once() {
    let mut game = island("1 2")
        .with_letters([LetterH, LetterE, LetterL, LetterP])
        .with_signal(flat(0, 0), false)
        .holding(FIRST, [Fire]);
    assert_eq!(game.view().outcome(), None);

    assert_eq!(game.act(LightSignal).last(), Some(&Event::Won));

    assert_eq!(game.view().waiting_on(), None);
    assert!(!game.view().flames().meets(game.view().pieces()));
}

#[test]
fn rule_29_the_last_letter_after_lighting_wins_at_once() {
    let mut game = island("H H H 1\nH H H")
        .with_letters([LetterE, LetterL, LetterP])
        .with_signal(flat(5, 5), true)
        .holding(FIRST, [LetterH]);
    game.act(PlaceLetter(LetterH));
    assert_eq!(game.view().outcome(), Some(Outcome::Won));
    assert_eq!(game.refusal(FIRST, Undo), Refusal::GameOver);
}

#[test]
fn rule_29_one_death_loses_for_everyone_at_once() {
    let mut game = island("1 o 2")
        .holding(FIRST, [Thirst])
        .holding(SECOND, [Water]);
    game.draw(Thirst);
    assert_eq!(game.view().outcome(), Some(Outcome::Lost));
    assert_eq!(
        game.refusal(SECOND, give(SECOND, FIRST, Water)),
        Refusal::GameOver
    );
}

#[test]
fn rule_30_there_is_no_clock_and_the_score_is_rounds_played() {
    let mut game = island("1 o");
    game.draw(Rope);
    (0..50).for_each(|_| game.pass_round());
    let view = game.view();
    assert_eq!(
        (view.outcome(), view.rounds(), view.cards_drawn()),
        (None, 51, 1)
    );
}

#[test]
fn rule_31_the_tide_rerolls_every_token_for_a_round_when_none_can_be_reached() {
    let mut game = island(ADRIFT);
    let before = game.view().tokens();

    game.act(TurnTide);

    assert_ne!(game.view().tokens(), before);
    assert_eq!((game.view().rounds(), game.view().turn()), (2, FIRST));
    assert_eq!(game.refusal(FIRST, TurnTide), Refusal::TokensInReach);
}

#[test]
fn rule_31_the_tide_stays_while_anyones_tool_reaches_a_token() {
    assert!(
        !island(ADRIFT)
            .holding(THIRD, [HollowLog])
            .view()
            .tide_may_turn()
    );

    let in_fire = || island(&ADRIFT.replacen("~o", "o", 1).replace('1', "")).with_fire(flat(0, 0));
    assert!(in_fire().view().tide_may_turn());
    assert!(!in_fire().holding(THIRD, [Rope]).view().tide_may_turn());
}
