//! What has two readings is asked about, and each answer gives its own.

use super::*;
use crate::{
    importing::{Meaning, settled},
    table::ContentKind,
};

/// A map's track with every question given the same answer.
fn track(sheet: &str, reading: usize) -> String {
    let mut choices = Choices::default();
    loop {
        let read = Import::of(sheet, &choices).unwrap();
        match &read.open_question {
            Some(question) => choices.answer(question, reading),
            None => return read.text.lines().skip(1).collect::<Vec<_>>().join(" "),
        }
    }
}

#[test]
fn each_doubt_names_both_readings_and_each_answer_is_followed() {
    for (sheet, doubt, readings) in [
        (
            "Spaces,Word\n4,mud\n9,moss\n15,rock\n30,",
            "column 1 (Spaces) could be 'Spaces before' or 'Position'",
            ["4 mud 9 moss 15 rock 30", "3 mud 4 moss 5 rock 15"],
        ),
        (
            "Word,Spaces\nmud,9\nmoss,4\n,8",
            "column 2 (Spaces) could be 'Spaces after' or 'Spaces before'",
            ["mud 9 moss 12", "9 mud 4 moss 8"],
        ),
        (
            "Spaces,Word,Ink\n9,mud,B\n4,mop,Fuchsia\n3,hat,Fuchsia\n8,,",
            "line 3: 'Fuchsia' could mean black or pink",
            ["9 mud 4 mop 3 hat 8", "9 mud 4 *mop 3 *hat 8"],
        ),
        (
            "name: A\nRutor;Ord\n20;mud\n3;",
            "line 2: 'Rutor, Ord' could be printed words or a heading",
            ["Rutor Ord 20 mud 3", "20 mud 3"],
        ),
    ] {
        assert!(said(sheet).starts_with(doubt), "{}", said(sheet));
        assert_eq!([0, 1].map(|reading| track(sheet, reading)), readings);
        assert!(settled(ContentKind::Map, sheet).is_none());
    }
}

#[test]
fn two_columns_that_could_be_the_count_are_asked_about() {
    let sheet = "Card,Count,Copies\nH,1,1\nE,1,1\nL,1,1\nP,1,1\nFire,1,2\nBranches,1,3";
    assert!(said(sheet).starts_with("column 2 (Count) could be 'Count' or 'Notes (skipped)'"));
}

#[test]
fn a_column_may_be_given_any_meaning() {
    let sheet = "Spaces,Word,Notes\n9,mud,Hall\n12,,Den";
    let mut choices = Choices::default();
    choices
        .columns
        .extend([(1, Meaning::PinkWords), (2, Meaning::Chamber)]);
    let read = Import::of(sheet, &choices).unwrap();
    assert_eq!(read.text, "name: Untitled map\n[Hall] 9 *mud\n[Den] 12\n");
    assert_eq!(read.skipped, []);
}
