//! Saved games: whole when they should be, and explained when they are not.

use saved::{Save, Unreadable};

use super::*;
use crate::rules::{Damage, castaway, chance::Chance};

/// One game of each kind for every format ever released, in the middle of play.
const FIXTURES: [(&str, Kind); 2] = [
    (
        include_str!("../../../tests/fixtures/leftovers.v1.stragglers.json"),
        Kind::Leftovers,
    ),
    (
        include_str!("../../../tests/fixtures/castaway.v1.stragglers.json"),
        Kind::Castaway,
    ),
];

fn why(text: &str) -> Unreadable {
    Save::read(text).err().expect("the text was accepted")
}

#[test]
fn a_game_saved_in_any_released_format_opens_whole_and_plays_to_its_end() {
    for (text, kind) in FIXTURES {
        let Save {
            mut table, journal, ..
        } = Save::read(text).unwrap();
        assert_eq!(table.view().setting.kind(), kind);
        assert_eq!(journal.len(), table.version as usize);
        while table.bot_moves().is_some() {}
        assert!(table.is_over());
    }
}

/// A browser test checks the wasm against the same files. After changing the bots on purpose,
/// run this with `UPDATE_EXPECTED=1`.
#[test]
fn a_saved_game_goes_on_natively_as_it_does_in_wasm() {
    for (text, kind) in FIXTURES {
        let mut table = Save::read(text).unwrap().table;
        let moves = std::iter::from_fn(|| table.bot_moves()).take(40);
        let played: String = moves
            .map(|entry| serde_json::to_string(&entry).unwrap() + "\n")
            .collect();
        let path = format!("tests/fixtures/{}.next-moves.jsonl", kind.slug());
        if std::env::var_os("UPDATE_EXPECTED").is_some() {
            std::fs::write(&path, &played).unwrap();
        }
        assert_eq!(played, std::fs::read_to_string(path).unwrap());
    }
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

#[test]
fn no_change_to_a_number_in_a_save_can_make_a_table_panic() {
    let mut chance = Seeded::from_number(9);
    let mut accepted = 0;
    for kind in Kind::ALL {
        let text = serde_json::to_string(&bot_game(kind, 3, 25).table).unwrap();
        let digits: Vec<usize> = text
            .match_indices(|c: char| c.is_ascii_digit())
            .map(|(at, _)| at)
            .collect();
        for _ in 0..300 {
            let at = digits[chance.index(digits.len())];
            let changed = format!("{}{}{}", &text[..at], chance.index(30), &text[at + 1..]);
            if let Some(mut table) = serde_json::from_str::<Table>(&changed)
                .ok()
                .filter(|table| table.validate().is_ok())
            {
                accepted += 1;
                (0..4).for_each(|_| drop(table.bot_moves()));
                table.validate().unwrap();
            }
        }
    }
    assert!(accepted > 50);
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
