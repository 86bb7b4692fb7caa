//! The log, as players read it.

use super::{castaway, leftovers, lines};
use crate::{
    rules::{
        self,
        castaway::tests::kit::*,
        leftovers::tests::{CRUD, OHNO, PUDD, party_on},
    },
    table::{Entry, Kind, saved, tests::bot_game},
};

#[test]
fn the_log_tells_a_turn_of_castaway() {
    let mut game = island("1 o 2").holding(FIRST, [Rope]);
    game.dice.then([3, 4]);
    let events = [
        game.act(Roll),
        game.draw(Thirst),
        game.act(give(FIRST, SECOND, Rope)),
    ]
    .concat();
    let names = ["Ann".into(), "Bo".into()];
    let log = events
        .iter()
        .filter_map(|event| castaway::line(event, &names));
    assert_eq!(
        log.collect::<Vec<_>>().join(" "),
        "Ann rolled 3 and 4. Ann walked to B1. Ann drew Thirst! The token went to S1. \
         Ann gave Bo a Rope."
    );
}

#[test]
fn the_log_tells_a_turn_of_the_leftovers() {
    use rules::leftovers::Action;
    let write = |text: &str| Action::Write {
        text: text.into(),
        spend: Vec::new(),
        breaks: None,
    };
    let mut party = party_on("1 *mop 20").with_dice(1, 0, 0);
    let events = [
        party.play(PUDD, write("Pudd's mop drips")),
        party.play(OHNO, Action::Pass),
        party.play(CRUD, write("but...")),
    ]
    .concat();
    let names = ["Pudd", "Crud", "Clik", "Ohno"].map(String::from);
    let log = events
        .iter()
        .filter_map(|event| leftovers::line(event, &names, &Default::default()));
    assert_eq!(
        log.collect::<Vec<_>>(),
        [
            "Pudd writes “Pudd's mop drips”",
            "Ohno passes.",
            "Crud writes “but...”",
            "Pudd claims the pink word “mop”.",
            "Pudd collects 1 token."
        ]
    );
}

#[test]
fn only_a_storm_is_said_to_blow_over() {
    for card in rules::castaway::Card::ALL {
        let line = castaway::line(&rules::castaway::Event::Ended(FIRST, card), &[]);
        assert_eq!(
            line.is_some_and(|line| line.contains("storm")),
            card == Storm
        );
    }
}

#[test]
fn whole_games_are_told_in_sentences_even_with_no_names_to_hand() {
    for kind in Kind::ALL {
        let journal = bot_game(kind, 1, usize::MAX).journal;
        for line in journal
            .iter()
            .flat_map(|entry| lines(entry, &[], &Default::default()))
        {
            assert!(
                line.ends_with(['.', '!', '”']) && !line.contains('{'),
                "{line}"
            );
        }
    }
}

#[test]
fn a_notice_shows_whether_it_was_stored_typed_or_as_a_sentence() {
    for (event, line) in [
        (r#"{"notice":"Ann sat down."}"#, "Ann sat down."),
        (
            r#"{"seating":{"sat_down":{"name":"Ann"}}}"#,
            "Ann sat down.",
        ),
        (
            r#"{"seating":{"locked":{"name":""}}}"#,
            "The host locked the room.",
        ),
    ] {
        let row = format!(r#"{{"version":1,"events":[{event}]}}"#);
        let entry: Entry = saved::read_entry(&row).unwrap();
        assert_eq!(lines(&entry, &[], &Default::default()), [line]);
    }
}
