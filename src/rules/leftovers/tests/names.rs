//! Names: rules 2 and 11.

use super::{Payer::*, *};

#[test]
fn a_name_has_up_to_three_words() {
    for name in [
        "María José",
        "Sir Pudd III",
        "山田 太郎",
        "می\u{200c}نا",
        "Zoë 👩\u{200d}🚀",
    ] {
        assert_eq!(check_name(name), Ok(name.into()));
    }
    assert_eq!(check_name(" Mary\u{a0}\n Ann"), Ok("Mary Ann".into()));
    for name in ["a b c d", "a,b,c,d"] {
        assert_eq!(check_name(name), Err(Refusal::NameTooManyWords));
    }
}

#[test]
fn a_name_can_be_seen_and_hides_nothing() {
    for name in [
        "\u{3164}",
        "\u{ffa0}",
        "\u{115f}\u{1160}",
        "\u{2800}",
        "\u{200b}",
        "\u{345}",
    ] {
        assert_eq!(check_name(name), Err(Refusal::NameBlank), "{name:?}");
    }
    assert_eq!(check_name("\u{202e}Ann\u{3164}\u{2800}"), Ok("Ann".into()));
    let piled = format!("A{}", "\u{301}\u{34f}".repeat(40));
    assert_eq!(check_name(&piled), Err(Refusal::NameOverAccented));
}

#[test]
fn names_that_look_alike_are_the_same() {
    for name in [
        "MARY ANN",
        "MaryAnn",
        "Ｍary Ann!",
        "Mary A\u{200d}nn",
        "M\u{430}ry \u{391}nn",
    ] {
        assert!(same_name("Mary Ann", name), "{name}");
    }
    assert!(same_name("Ваня", "ВАНЯ"));
    for name in ["Mary", "Mary Anne", "Máry Ann"] {
        assert!(!same_name("Mary Ann", name), "{name}");
    }
}

#[test]
fn a_name_is_free_as_a_whole_and_fills_a_space_for_each_word() {
    let mut party = party_on("3 maría 30")
        .called("María José")
        .with_dice(3, 0, 0);
    assert_eq!(
        party.payers("poor maría José’s"),
        [Ok(Die), Ok(Free), Ok(Free)]
    );
    assert_eq!(party.payers("María runs José"), [Ok(Die); 3]);
    assert_eq!(
        party.payers("a b c María José")[3..],
        [Ok(Printed), Ok(Free)]
    );
    party.sentence(["María José runs", "", ""]);
    assert_eq!((party.view().pen(), party.tokens()[0]), (3, 1));
}

#[test]
fn a_name_cut_in_pieces_is_not_free() {
    assert_eq!(party().with_dice(2, 0, 0).payers("Pu dd"), [Ok(Die); 2]);
}
