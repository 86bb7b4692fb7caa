//! The end: rules 26 to 30.

use super::*;

fn overloaded() -> Party {
    let mut party = party().with_tokens([9, 8, 7, 9]);
    party.earn(3);
    party
}

fn twenty_words() -> String {
    "la ".repeat(20)
}

#[test]
fn rule_26_a_storyteller_on_ten_is_offered_the_gifts_that_save_the_party() {
    let mut party = overloaded();
    assert_eq!(party.view().position.phase, Phase::Rescue);
    assert_eq!(
        party.view().rescue(),
        [
            Gift {
                to: CLIK,
                tokens: 2
            },
            Gift {
                to: CRUD,
                tokens: 1
            }
        ]
    );
    party.play(PUDD, Action::Rescue);
    assert_eq!(
        (party.tokens(), party.view().waiting_on()),
        (vec![9; 4], Some(CRUD))
    );
    assert_eq!(party.refusal(CRUD, Action::Perish), Refusal::NoRescueNeeded);
}

#[test]
fn rule_26_the_rescue_can_be_made_gift_by_gift() {
    let mut party = overloaded();
    party.play(PUDD, give(CRUD, 1));
    assert_eq!(party.view().position.phase, Phase::Rescue);
    party.play(PUDD, give(CLIK, 2));
    assert_eq!(party.view().waiting_on(), Some(CRUD));
}

#[test]
fn rule_26_a_storyteller_who_keeps_ten_tokens_loses_the_game() {
    let mut party = overloaded();
    party.play(PUDD, Action::Perish);
    assert_eq!(party.view().loss(), Some(Loss::Tokens));
}

#[test]
fn rule_26_a_party_past_saving_is_warned_and_then_lost() {
    let mut party = party().with_tokens([9, 9, 9, 8]).with_dice(2, 0, 0);
    assert_eq!(party.view().preview("a", &[]).warning, None);
    assert_eq!(
        party.view().preview("a b", &[]).warning,
        Some(Warning(Loss::Tokens))
    );
    party.sentence(["a b", "", ""]);
    assert_eq!(party.view().loss(), Some(Loss::Tokens));
}

#[test]
fn rule_26_ten_or_more_on_the_monster_ends_the_game_after_a_warning() {
    for opening in ["a b", "a b c"] {
        let mut party = party().with_monster(8).with_dice(3, 4, 0);
        assert_eq!(party.view().preview("a", &[]).warning, None);
        assert_eq!(
            party.view().preview(opening, &[]).warning,
            Some(Warning(Loss::Monster))
        );
        party.sentence([opening, "", ""]);
        assert_eq!(party.view().loss(), Some(Loss::Monster));
    }
}

#[test]
fn rule_27_short_of_the_exit_everyone_perishes_and_nothing_is_carried_on() {
    let mut party = overloaded().owning(CLIK, "mop", Ink::Pink);
    party.play(PUDD, Action::Perish);
    assert_eq!(
        (party.view().outcome(), party.view().waiting_on()),
        (Some(Outcome::Lost), None)
    );
    assert_eq!(party.refusal(PUDD, give(CLIK, 1)), Refusal::GameOver);
    let next = party.onward("30");
    assert!(next.leftover(CLIK).pink.is_empty());
}

#[test]
fn rule_28_the_last_sentence_runs_on_in_the_margin_and_collects_no_tokens() {
    let mut party = party_on("20").with_tokens([9; 4]).with_dice(11, 1, 1);
    assert_eq!(party.view().preview(&twenty_words(), &[]).warning, None);
    party.write(&twenty_words());
    assert_eq!(party.view().outcome(), None);
    assert_eq!(party.view().preview("and", &[]).words[0].space, None);
    assert_eq!(
        party.refusal(OHNO, write("and on on")),
        Refusal::TooManyWords(1)
    );
    party.write("and on");
    party.write("but out");
    assert_eq!(
        (party.view().outcome(), party.tokens()),
        (Some(Outcome::Won), vec![9; 4])
    );
    assert_eq!(party.view().retelling().board().margin.len(), 4);
}

#[test]
fn rule_28_any_writer_can_fill_the_last_space_even_in_a_monster_sentence() {
    for (last, outcome) in [("but la", Outcome::Won), ("but", Outcome::Lost)] {
        let mut party = party_on("20")
            .with_monster(9)
            .with_tokens([9, 0, 0, 0])
            .with_dice(5, 4, 1);
        party.sentence([&"la ".repeat(14), "la la la la", last]);
        assert_eq!(party.view().outcome(), Some(outcome));
    }
}

#[test]
fn rule_29_survivors_go_on_with_only_their_unspent_pink_words() {
    let mut party = party_on("20")
        .owning(PUDD, "mop", Ink::Pink)
        .owning(PUDD, "cork", Ink::Pink)
        .owning(PUDD, "goo", Ink::Black)
        .with_tokens([9, 1, 0, 0])
        .with_monster(4)
        .with_dice(11, 0, 0);
    party.play(PUDD, spending(&(twenty_words() + "mop"), &["mop"]));
    party.write("");
    party.write("");
    let next = party.onward("30");
    assert_eq!(
        next.leftover(PUDD),
        &Leftover::new("Pudd", &["cork".into()])
    );
    assert_eq!(
        (next.tokens(), next.view().position.monster),
        (vec![0; 4], 0)
    );
    assert_eq!(next.view().spaces_left(), 30);
}

#[test]
fn rule_30_the_score_is_sentences_against_par() {
    let mut party = party_on("par: 2\n50");
    for over in [-1, 0, 1] {
        party.earn(1);
        assert_eq!(party.view().over_par(), over);
    }
}

#[test]
fn rule_30_the_strict_option_rolls_in_threes_and_every_blank_gives_its_token() {
    assert!(!Setting::default().strict);
    let mut party = party().strict();
    assert_eq!(party.refusal(PUDD, Action::Roll(2)), Refusal::ThreeDiceOnly);
    party.earn(0);
    assert_eq!(party.tokens(), [3, 0, 0, 0]);
}
