//! Saved games: whole when they should be, and explained when they are not.

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use saved::{Save, Unreadable};

use super::*;
use crate::rules::{Damage, castaway, property::cases};

fn why(text: &str) -> Unreadable {
    Save::read(text).err().expect("the text was accepted")
}

#[test]
fn layout_and_line_endings_make_no_difference() {
    let save = bot_game(Kind::Castaway, 2, 20);
    let text = save.write().replace("\":{", "\" :\r\n\t{") + "\r\n";
    assert!(Save::read(&text) == Ok(save));
}

#[test]
fn a_bad_file_is_told_by_its_cause() {
    let mut save = bot_game(Kind::Leftovers, 2, 12);
    let text = save.write();
    assert_eq!(why(&text[..text.len() - 40]), Unreadable::CutShort);
    assert_eq!(why(&text.replace("Clik", "Clak")), Unreadable::Edited);
    assert_eq!(why(&text.replacen(":2,", ":3,", 1)), Unreadable::Newer(3));
    assert!(matches!(
        why(&text.replacen(',', ";", 1)),
        Unreadable::Garbled { line: 1, .. }
    ));
    assert_eq!(why(" \n"), Unreadable::Empty);
    assert_eq!(why("{\"hello\":1}"), Unreadable::NotASave);
    assert_eq!(why(&" ".repeat(saved::MAX_BYTES + 1)), Unreadable::TooBig);
    save.table.roster.seats.pop();
    assert_eq!(why(&save.write()), Unreadable::Damaged(Damage::SeatCount));
}

/// A stored table with one of its digits replaced by a number.
fn misnumbered() -> impl Strategy<Value = String> {
    let stored = Kind::ALL.map(|kind| serde_json::to_string(&bot_game(kind, 3, 25).table).unwrap());
    (select(stored.to_vec()), any::<Index>(), 0..30).prop_map(|(text, digit, number)| {
        let digits: Vec<_> = text.match_indices(|c: char| c.is_ascii_digit()).collect();
        let (at, _) = *digit.get(&digits);
        format!("{}{number}{}", &text[..at], &text[at + 1..])
    })
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn no_change_to_a_number_in_a_save_can_make_a_table_panic(text in misnumbered()) {
        let table = serde_json::from_str::<Table>(&text).ok();
        let table = table.filter(|table| table.validate().is_ok());
        prop_assume!(table.is_some());
        let mut table = table.unwrap();
        (0..4).for_each(|_| drop(table.bot_moves()));
        prop_assert_eq!(table.validate(), Ok(()));
    }
}

fn cards_drawn(mut table: Table) -> Vec<castaway::Card> {
    let mut cards = Vec::new();
    while let Some(entry) = table.bot_moves() {
        cards.extend(entry.events.iter().filter_map(|event| match event {
            Event::Castaway(castaway::Event::Drew(_, card)) => *card,
            _ => None,
        }));
    }
    cards
}

#[test]
fn a_moved_game_looks_the_same_and_has_another_future() {
    let save = bot_game(Kind::Castaway, 4, 30);
    let moved = Save::moved(
        &save.table.view(),
        &save.journal,
        Seeded::from_number(77),
        0,
    );
    assert!(Save::read(&moved.write()).is_ok());
    assert!(moved.journal == save.journal);
    assert_eq!(
        moved.table.view().game.map(|game| game.waiting_on()),
        save.table.view().game.map(|game| game.waiting_on())
    );
    assert_ne!(cards_drawn(moved.table)[..5], cards_drawn(save.table)[..5]);
}

#[test]
fn a_room_copied_to_a_device_has_every_seat_there_and_none_of_the_talk() {
    let mut table = started(Kind::Leftovers);
    let said = table.ask(BO, Command::Say("A secret".into())).unwrap();
    let copy = Save::moved(&table.view(), &[said], Seeded::from_number(1), 0);
    assert_eq!(copy.table.players(), [Player::Person(Roster::HOST); 3]);
    assert!(!copy.write().contains("secret"));
}
