//! Printed words: rules 17 to 21.

use super::{Fault::*, Payer::*, *};

#[test]
fn rule_17_a_printed_word_is_worked_in_or_crossed_out_and_skipped() {
    let mut party = party_on("1 *mop 1 slime 20").with_dice(2, 0, 0);
    party.sentence(["Pudd's mop falls over", "", ""]);
    assert_eq!(party.track(), "Pudd's mop falls - over");
    assert_eq!(party.leftover(PUDD).pink, ["mop"]);
    assert!(party.leftover(PUDD).black.is_empty());
}

#[test]
fn rule_18_a_claim_costs_nothing_and_earns_nothing() {
    let mut party = party_on("1 slime 20").with_dice(1, 0, 0);
    assert_eq!(party.payers("Mmm, Slime!"), [Ok(Die), Ok(Printed)]);
    assert_eq!(party.payers("slime Pudd"), [Ok(Die), Ok(Free)]);
    party.sentence(["Pudd slime", "", ""]);
    assert_eq!(party.tokens(), [0; 4]);
}

#[test]
fn rule_18_any_other_word_lands_on_the_next_blank_space() {
    let party = party_on("1 slime goo 20").with_dice(2, 0, 0);
    let word = party.view().preview("Pudd runs", &[]).words.remove(1);
    assert_eq!(
        (word.crosses, word.space, word.paid),
        (1..3, Some(3), Ok(Die))
    );
}

#[test]
fn rule_18_a_printed_word_waits_for_the_next_writer() {
    let mut party = party_on("2 slime 20").with_dice(1, 0, 0);
    party.sentence(["Pudd eats", "", "slime"]);
    assert_eq!(party.track(), "Pudd eats slime");
}

#[test]
fn rule_19_the_claimer_owns_the_word_from_the_next_sentence() {
    let mut party = party_on("1 slime 20").with_dice(1, 0, 0);
    party.write("Pudd");
    assert_eq!(party.payers("slime slime"), [Ok(Printed), Err(Extra)]);
    party.write("slime");
    assert!(party.leftover(OHNO).black.is_empty());
    party.write("");
    assert_eq!(party.leftover(OHNO).black, ["slime"]);
    assert_eq!(party.with_dice(0, 1, 0).payers("slime"), [Err(Extra)]);
}

#[test]
fn rule_20_a_pink_word_is_free_once_and_only_by_choice() {
    let owner = || party().owning(PUDD, "mop", Ink::Pink).with_dice(1, 0, 0);
    for (action, pink_left, tokens) in [
        (write("Mop"), 1, 1),
        (spending("Pudd", &["mop"]), 1, 0),
        (spending("Mop!", &["mop"]), 0, 0),
        (spending("mop mop", &["mop"]), 0, 1),
    ] {
        let mut party = owner();
        party.play(PUDD, action);
        party.write("");
        party.write("");
        assert_eq!(
            (party.leftover(PUDD).pink.len(), party.tokens()[0]),
            (pink_left, tokens)
        );
    }
    assert_eq!(
        owner().refusal(PUDD, spending("mop", &["mop", "mop"])),
        Refusal::PinkNotOwned
    );
}

#[test]
fn rule_20_an_ally_cannot_spend_a_pink_word() {
    let mut party = party().owning(OHNO, "mop", Ink::Pink).with_dice(1, 1, 0);
    party.write("Pudd");
    assert_eq!(
        party.refusal(OHNO, spending("mop", &["mop"])),
        Refusal::PinkOnlyOpens
    );
}

#[test]
fn rule_21_a_black_word_is_free_in_any_role_once_a_sentence() {
    let mut party = party()
        .owning(CRUD, "goo", Ink::Black)
        .owning(CRUD, "Goo", Ink::Black)
        .with_dice(1, 0, 1);
    party.write("Pudd");
    party.write("");
    assert_eq!(party.payers("goo goo"), [Ok(Black), Ok(Die)]);
    party.write("goo");
    assert_eq!(
        party.with_dice(1, 0, 0).payers("goo goo"),
        [Ok(Black), Ok(Die)]
    );
}

#[test]
fn rule_18_a_word_claims_any_of_the_printed_words_in_a_row() {
    for (text, track, pink, black) in [
        ("Pudd rope", "Pudd - rope", 1, 0),
        ("Pudd mud goo", "Pudd mud - goo", 0, 2),
        ("Pudd goo mud", "Pudd - - goo mud", 0, 1),
    ] {
        let mut party = party_on("1 mud *rope goo 30").with_dice(1, 0, 0);
        party.sentence([text, "", ""]);
        let pudd = party.leftover(PUDD);
        assert_eq!(
            (&*party.track(), pudd.pink.len(), pudd.black.len()),
            (track, pink, black)
        );
        assert_eq!(party.view().validate(), Ok(()));
    }
}

#[test]
fn rule_18_a_printed_word_is_claimed_beside_punctuation_or_with_it_inside() {
    let party = party_on("2 *cheese and/or 40").with_dice(3, 0, 0);
    assert_eq!(
        party.payers("Pudd finds cheese…but"),
        [Ok(Free), Ok(Die), Ok(Printed), Ok(Die)]
    );
    assert_eq!(
        party.payers("Pudd finds And/or!"),
        [Ok(Free), Ok(Die), Ok(Printed)]
    );
}
