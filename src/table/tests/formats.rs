//! Games stored by every release, and by builds with other cards and other modes.

use saved::Save;
use serde_json::{Value, json};

use super::*;
use crate::rules::castaway::{Card, CastawayView, Mode};

/// Exported by the app in the middle of play, and never edited or made again.
const FIXTURES: [&str; 8] = [
    "leftovers.v1",
    "custom-map.v1",
    "castaway.v1",
    "easy.v1",
    "hard.v1",
    "custom-deck.v1",
    "leftovers.v2",
    "easy.v2",
];

fn text(fixture: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{fixture}.stragglers.json")).unwrap()
}

/// A fixture's table, after an edit to its game of Castaway.
fn edited(fixture: &str, edit: impl FnOnce(&mut Value)) -> Table {
    let mut file: Value = serde_json::from_str(&text(fixture)).unwrap();
    edit(&mut file["game"]["table"]["stage"]["playing"]["castaway"]);
    let format = file["stragglers"].as_u64().unwrap() as u32;
    let table: Table = saved::read(format, &file["game"]["table"].to_string()).unwrap();
    assert_eq!(table.validate(), Ok(()), "{fixture}");
    table
}

fn castaway(table: &Table) -> CastawayView {
    match table.view().game {
        Some(GameView::Castaway(view)) => (*view).clone(),
        _ => panic!("it is not a game of Castaway"),
    }
}

fn finish(table: &mut Table) {
    while table.bot_moves().is_some() {}
    assert!(table.is_over());
}

#[test]
fn a_game_saved_in_any_released_format_opens_whole_and_plays_to_its_end() {
    for fixture in FIXTURES {
        let mut save = Save::read(&text(fixture)).unwrap();
        assert_eq!(save.journal.len(), save.table.version as usize, "{fixture}");
        assert!(Save::read(&save.write()).as_ref() == Ok(&save), "{fixture}");
        finish(&mut save.table);
    }
}

/// A browser test checks the wasm against the same files. After changing the bots on purpose,
/// run this with `UPDATE_EXPECTED=1`.
#[test]
fn a_saved_game_goes_on_natively_as_it_does_in_wasm() {
    for kind in Kind::ALL {
        let mut table = Save::read(&text(&format!("{}.v1", kind.slug())))
            .unwrap()
            .table;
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

/// What the first release itself showed for this game, in which only white space parted words.
#[test]
fn a_stored_story_keeps_its_count_its_stones_and_its_score() {
    let save = Save::read(&text("words.v1")).unwrap();
    let save = Save::read(&save.write()).unwrap();
    let Some(GameView::Leftovers(view)) = save.table.view().game else {
        panic!("it is not a game of The Leftovers");
    };
    let mut replay = leftovers::Retelling::default();
    for event in save.journal.iter().flat_map(|entry| &entry.events) {
        if let Event::Leftovers(event) = event {
            replay.apply(event);
        }
    }
    assert_eq!(replay, view.retelling());
    let stones = replay.board().stones.into_iter();
    let stones: Vec<String> = stones
        .map(|it| it.written.map_or("-".into(), |it| it.word))
        .collect();
    assert_eq!(
        stones.join("|"),
        "door—which|-|-|rope|-|cheese…but|we|wait...nothing|-|\
         太郎は暗い廊下をそっと歩いて、扉を開けた。|、「行こう。」|-|socks,shoes,hats|wait...what,|\
         小明悄悄地走过走廊，|، يمشي|gold-plated|10,000|แมวเดินช้าๆ|“run!”—“hide”|a--b|— end —|\
         on—and—on|on—and—on"
    );
    assert_eq!((view.position.story.len(), view.over_par()), (7, 1));
}

#[test]
fn the_first_format_gives_up_its_cards_in_play_and_its_discards() {
    for (fixture, in_play) in [
        ("castaway.v1", 65),
        ("easy.v1", 57),
        ("hard.v1", 56),
        ("custom-deck.v1", 22),
    ] {
        let table = edited(fixture, |_| {});
        assert_eq!(castaway(&table).setting.cards().len(), in_play, "{fixture}");
    }
    let discards = castaway(&edited("easy.v1", |_| {})).now().discards;
    assert_eq!(
        json!(discards),
        json!({"sick": 1, "food": 1, "gum": 1, "energy_drink": 1})
    );
}

#[test]
fn a_stored_game_keeps_its_cards_when_its_mode_has_another_list_by_now() {
    // To this build, a Hard game labelled Easy is an Easy game from when the list was different.
    for (fixture, mode) in [
        ("hard.v1", Mode::Easy),
        ("castaway.v1", Mode::Easy),
        ("easy.v2", Mode::Hard),
    ] {
        let began_with = castaway(&edited(fixture, |_| {})).setting.cards();
        let mut table = edited(fixture, |game| {
            game["view"]["setting"]["mode"] = json!(mode)
        });
        let todays = castaway(&table).setting.for_next_game().cards();
        assert_ne!(began_with, todays);
        finish(&mut table);
        assert_eq!(castaway(&table).setting.cards(), began_with);
        table.ask(ANN, Command::Again(Next::Rematch)).unwrap();
        assert_eq!(castaway(&table).setting.cards(), todays);
    }
}

#[test]
fn a_game_stored_before_a_card_was_added_opens_wherever_the_card_is_listed() {
    let stored = edited("easy.v2", |_| {});
    let (view, mut tried) = (castaway(&stored), 0);
    let is_undrawn =
        |card: &Card| view.remaining().count(*card) == view.setting.cards().count(*card);
    for card in Card::ALL
        .into_iter()
        .filter(|card| is_undrawn(card) && !card.is_letter())
    {
        // The same game, as a build that had never heard of this card would have stored it.
        let (name, row) = (json!(card), format!(" {}", card.typed_name()));
        let mut table = edited("easy.v2", |game| {
            game["pile"]
                .as_array_mut()
                .unwrap()
                .retain(|other| *other != name);
            let setting = &mut game["view"]["setting"];
            setting["cards"]
                .as_object_mut()
                .unwrap()
                .remove(name.as_str().unwrap());
            let rows = setting["deck"].as_str().unwrap().lines();
            let rows = rows.filter(|line| line.trim_start_matches(char::is_numeric) != row);
            setting["deck"] = rows.collect::<Vec<_>>().join("\n").into();
            assert!(!game.to_string().contains(&name.to_string()));
        });
        assert_eq!(castaway(&table).now(), view.now());
        assert!(table.bot_moves().is_some());
        tried += 1;
    }
    assert!(tried >= 10, "{tried}");
}

#[test]
fn a_first_format_game_with_a_card_that_its_deck_lacks_is_damaged() {
    let mut file: Value = serde_json::from_str(&text("easy.v1")).unwrap();
    let table = &mut file["game"]["table"];
    table["stage"]["playing"]["castaway"]["pile"][0] = json!(Card::LetterH);
    let table: Table = saved::read(1, &table.to_string()).unwrap();
    assert_eq!(table.validate(), Err(crate::rules::Damage::WrongCards));
}
