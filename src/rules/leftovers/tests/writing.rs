//! Writing: rules 9 to 16, taking a part back, and the designer's examples.

use super::{Fault::*, Payer::*, *};

#[test]
fn the_designers_first_example_earns_pudd_three_tokens() {
    let mut party = party().with_dice(3, 2, 1);
    party.sentence([
        "Pudd flings his torch",
        "and peeks inside.",
        "but flinches.",
    ]);
    assert_eq!(
        party.view().story_text(),
        "Pudd flings his torch and peeks inside but flinches."
    );
    assert_eq!((party.view().pen(), party.tokens()), (9, vec![3, 0, 0, 0]));
}

#[test]
fn the_designers_second_example_earns_the_monster_two_tokens() {
    let mut party = party().with_dice(2, 4, 2);
    party.sentence([
        "The Monster smells meat",
        "and hungers for fresh dinner",
        "but is sleeping",
    ]);
    assert_eq!((party.view().pen(), party.view().position.monster), (12, 2));
    assert_eq!(party.tokens(), [0; 4]);
}

#[test]
fn the_designers_third_example_claims_food_and_slime() {
    let mut party = party_on("2 *food 4 slime 20");
    party.earn(0);
    let mut party = party.with_dice(1, 1, 3);
    party.sentence(["Crud finds food", "in", "a pool of slime"]);
    assert_eq!(party.track(), "Crud finds food in a pool of slime");
    assert_eq!(party.leftover(CRUD).pink, ["food"]);
    assert_eq!(party.leftover(CLIK).black, ["slime"]);
    assert_eq!(party.tokens(), [0, 1, 0, 0]);
}

#[test]
fn rule_9_three_writers_take_turns_and_every_word_fills_a_space() {
    let mut party = party().with_dice(1, 1, 1);
    assert_eq!(
        party.refusal(OHNO, write("and")),
        Refusal::WaitingFor("Pudd".into())
    );
    party.play(PUDD, write("Pudd runs"));
    assert_eq!(
        party.refusal(CRUD, write("but")),
        Refusal::WaitingFor("Ohno".into())
    );
    party.play(OHNO, write("and hides"));
    party.play(CRUD, write("but sneezes"));
    assert_eq!(party.track(), "Pudd runs and hides but sneezes");
    assert_eq!(party.refusal(CRUD, write("again")), Refusal::NotWriting);
}

#[test]
fn rule_10_each_writer_has_their_dice_and_their_roles_free_word() {
    let mut party = party().with_tokens([1, 0, 0, 0]).with_dice(1, 2, 1);
    assert_eq!(
        party.payers("Pudd and but so"),
        [Ok(Free), Ok(Die), Ok(Token), Err(Extra)]
    );
    assert_eq!(
        party.refusal(PUDD, write("a b c d")),
        Refusal::TooManyWords(2)
    );
    party.write("Pudd");
    assert_eq!(
        party.payers("and but Ohno so"),
        [Ok(Free), Ok(Die), Ok(Die), Err(Extra)]
    );
    party.write("and");
    assert_eq!(party.payers("but and so"), [Ok(Free), Ok(Die), Err(Extra)]);
}

#[test]
fn rule_10_after_a_bust_the_monster_is_free_in_place_of_the_name() {
    let party = party().with_tokens([1, 0, 0, 0]).with_dice(1, 4, 0);
    assert_eq!(
        party.payers("The Monster eats Pudd"),
        [Ok(Free), Ok(Free), Ok(Die), Ok(Token)]
    );
    assert_eq!(party.payers("Monster the"), [Ok(Die), Ok(Token)]);
    assert_eq!(
        super::party().with_dice(2, 0, 0).payers("The Monster"),
        [Ok(Die); 2]
    );
}

#[test]
fn rule_11_a_free_word_is_free_once_anywhere_in_the_part() {
    let mut party = party().with_dice(2, 2, 0);
    assert_eq!(
        party.payers("Poor Pudd’s Pudd"),
        [Ok(Die), Ok(Free), Ok(Die)]
    );
    party.write("Pudd");
    assert_eq!(party.payers("on and and"), [Ok(Die), Ok(Free), Ok(Die)]);

    let bust = super::party().with_dice(3, 4, 0);
    assert_eq!(
        bust.payers("the the monster's The Monster"),
        [Ok(Die), Ok(Free), Ok(Free), Ok(Die), Ok(Die)]
    );
}

#[test]
fn rule_12_ordinary_words_use_blanks_before_tokens() {
    let party = party().with_tokens([5, 0, 0, 0]).with_dice(2, 0, 0);
    assert_eq!(party.payers("a b c"), [Ok(Die), Ok(Die), Ok(Token)]);
    assert_eq!(party.view().preview("a b c", &[]).words_left, 4);
}

#[test]
fn rule_13_tokens_are_not_spent_and_give_an_ally_nothing() {
    let mut party = party().with_tokens([2, 0, 0, 5]).with_dice(0, 1, 0);
    party.write("a b");
    assert_eq!(party.payers("a b"), [Ok(Die), Err(Extra)]);
    party.write("a");
    party.write("");
    assert_eq!(party.tokens(), [2, 0, 0, 5]);
}

#[test]
fn rule_14_unused_words_lapse_and_anyone_may_pass() {
    let mut party = party().with_dice(3, 1, 3);
    party.write("");
    assert_eq!(party.view().preview("", &[]).words_left, 1);
    party.write("");
    party.write("");
    assert_eq!(
        (party.view().pen(), party.view().position.story.len()),
        (0, 1)
    );
    assert_eq!(party.view().position.dice, Dice::default());
}

#[test]
fn rule_15_a_word_holds_a_letter_or_digit_and_punctuation_sticks_to_its_neighbour() {
    let party = party().with_dice(9, 0, 0);
    let text = " … well-fed ,\u{a0}can't “ 42 ” 怪 🙂\nשלום (";
    let words = party.view().preview(text, &[]).words;
    let words: Vec<&str> = words.into_iter().map(|word| &text[word.range]).collect();
    assert_eq!(
        words,
        ["… well-fed ,", "can't", "“ 42 ”", "怪 🙂", "שלום ("]
    );
}

#[test]
fn rule_15_a_word_may_be_as_long_as_its_part() {
    let mut party = party().with_dice(9, 0, 0);
    for word in [
        "Haftpflichtversicherungspolice",
        "blink-and-you-will-miss-it",
        &"a".repeat(MAX_TEXT),
    ] {
        assert_eq!(party.payers(word), [Ok(Die)]);
    }
    assert_eq!(party.refusal(PUDD, write("?! 🙂")), Refusal::NoWords);
    assert_eq!(
        party.refusal(PUDD, write(&format!("a{}", "!".repeat(MAX_TEXT)))),
        Refusal::TextTooLong
    );
}

#[test]
fn rule_15_matching_ignores_case_punctuation_apostrophes_and_normal_form() {
    for (one, other) in [
        ("slime", "“SLIME!”"),
        ("o'er", "O’er"),
        ("café", "CAFE\u{301},"),
        ("Straße", "STRASSE"),
        ("λόγος", "ΛΌΓΟΣ"),
    ] {
        assert!(same_word(one, other), "{one}");
    }
    for (one, other) in [
        ("cafe", "cafe\u{301}"),
        ("slime", "slimes"),
        ("re-cover", "recover"),
    ] {
        assert!(!same_word(one, other), "{one}");
    }
}

#[test]
fn rule_16_an_earlier_full_stop_goes_when_the_sentence_continues() {
    for (parts, expected) in [
        (
            ["Pudd runs.", "and hides.", "but no."],
            "Pudd runs and hides but no.",
        ),
        (["Pudd runs.", "", "but no!"], "Pudd runs but no!"),
        (["Pudd runs.", "", ""], "Pudd runs."),
        (
            ["Pudd runs...", "and “hides.”", ", but no,"],
            "Pudd runs... and “hides”, but no.",
        ),
        (
            ["Pudd fights!", "Monster the", ""],
            "Pudd fights! Monster the.",
        ),
    ] {
        let mut party = party().with_dice(1, 2, 1);
        party.sentence(parts);
        assert_eq!(
            party.view().position.story[0].text(party.view().language()),
            expected
        );
    }
}

#[test]
fn rule_16_the_story_reads_by_author() {
    let mut party = party().with_dice(1, 0, 1);
    party.sentence(["Pudd  runs.", "", "but trips"]);
    let passages = party.view().position.story[0].passages(party.view().language());
    let passages: Vec<_> = passages
        .iter()
        .map(|passage| (passage.seat, &*passage.text))
        .collect();
    assert_eq!(passages, [(PUDD, "Pudd runs "), (CRUD, "but trips.")]);
    assert_eq!(party.track(), "Pudd runs but trips");
}

#[test]
fn taking_a_part_back_restores_spaces_and_words_but_gifts_stand() {
    let mut party = party_on("1 slime mud 20")
        .owning(PUDD, "mop", Ink::Pink)
        .with_tokens([0, 0, 2, 0])
        .with_dice(1, 1, 1);
    let before = party.view().clone();
    party.play(PUDD, spending("Pudd slime mop", &["mop"]));
    party.play(CLIK, give(PUDD, 2));
    party.play(PUDD, Action::TakeBack);
    assert_eq!(party.tokens(), [2, 0, 0, 0]);
    assert_eq!(party.with_tokens([0, 0, 2, 0]).view(), &before);
}

#[test]
fn a_part_can_be_taken_back_only_until_the_next_is_written() {
    let mut party = party().with_dice(1, 1, 1);
    assert_eq!(
        party.refusal(PUDD, Action::TakeBack),
        Refusal::NothingToTakeBack
    );
    party.write("Pudd runs");
    party.write("and hides");
    assert_eq!(
        party.refusal(PUDD, Action::TakeBack),
        Refusal::NothingToTakeBack
    );
    party.play(OHNO, Action::TakeBack);
    party.write("and waits");
    party.write("but trips");
    assert_eq!(
        party.refusal(CRUD, Action::TakeBack),
        Refusal::NothingToTakeBack
    );
    assert_eq!(party.track(), "Pudd runs and waits but trips");
}
