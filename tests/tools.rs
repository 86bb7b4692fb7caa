//! `stragglers check` and `stragglers simulate`, run as people run them.

#![cfg(feature = "ssr")]

use std::{
    fs,
    process::{Command, Output},
};

use serde_json::{Value, json};

const MAP: &str = "tests/samples/larder.map";
const DECK: &str = "tests/samples/lean-times.deck";
const GAME: &str = "tests/samples/game.stragglers.json";
const ISLAND: &str = "src/rules/castaway/content/driftwood-cay.island";

fn run(args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stragglers"));
    command.args(args).output().unwrap()
}

fn printed(args: &[&str]) -> String {
    let output = run(args);
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && complaint.is_empty(),
        "{args:?}: {complaint}"
    );
    String::from_utf8(output.stdout).unwrap()
}

fn answer(args: &[&str]) -> Value {
    serde_json::from_str(&printed(&[args, &["--json"]].concat())).unwrap()
}

fn assert_refused(args: &[&str], cause: &str) {
    let output = run(args);
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{args:?}");
    assert!(complaint.contains(cause), "{args:?}: {complaint}");
}

/// Its name says nothing about its kind.
fn scratch(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = format!("{}/tools-{name}.txt", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, bytes).unwrap();
    path
}

fn text(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn check_gives_each_kind_its_name_and_sizes() {
    assert_eq!(
        answer(&["check", MAP]),
        json!({ "kind": "map", "name": "The Larder", "spaces": 45, "pink": 2, "black": 2, "par": 5, "theme": "burrow" })
    );
    assert_eq!(
        answer(&["check", DECK]),
        json!({ "kind": "deck", "name": "Lean Times", "cards": 25 })
    );
    let count = |symbol| text(ISLAND).matches(symbol).count();
    assert_eq!(
        answer(&["check", ISLAND]),
        json!({ "kind": "island", "name": "Driftwood Cay", "brush": count('X'), "water": count('~') })
    );
    let game = answer(&["check", GAME]);
    assert_eq!([&game["kind"], &game["game"]], ["game", "castaway"]);
    assert_eq!(
        printed(&["check", DECK]),
        "Lean Times is a playable deck: 25 cards.\n"
    );
}

#[test]
fn check_lists_the_rows_and_columns_that_it_skipped() {
    let path = scratch("skipping", text(MAP) + "Total,45\n");
    assert!(printed(&["check", &path]).ends_with("par 5.\nSkipped line 9: Total, 45\n"));
    assert_eq!(
        answer(&["check", &path])["skipped"],
        json!([{ "line": 9, "text": "Total, 45" }])
    );
}

#[test]
fn check_says_how_it_read_a_sheet_and_prints_it_as_plain_text() {
    let sheet = "Cave\nCases;Mot;Encre;Remarques\n9;suie;noir;sale\n5;clé;rose\n8;;";
    let path = scratch("sheet", encoding_rs::WINDOWS_1252.encode(sheet).0);
    assert_eq!(
        printed(&["check", &path]),
        "Cave is a playable map: 24 spaces (1 pink, 1 black), par 2.\n\
         Read column 1 as 'Spaces before', 2 as 'Word', 3 as 'Ink'.\n\
         Skipped column 4: Remarques\n"
    );
    let columns = &answer(&["check", &path])["columns"];
    assert_eq!(columns[2], json!({ "column": 3, "meaning": "ink" }));
    let Output { stdout, stderr, .. } = run(&["check", "--print", &path]);
    assert_eq!(
        stdout,
        "name: Cave\ntheme: spleen\npar: 2\n\n9 suie 5 *clé 8\n".as_bytes()
    );
    assert_eq!(stderr, b"Skipped column 4: Remarques\n");
}

#[test]
fn check_refuses_what_has_two_readings_and_names_both() {
    let path = scratch("doubtful", "Word,Spaces\nmud,9\nmoss,4\n,8");
    for command in ["check", "check --print", "simulate leftovers --map"] {
        let args = [&words(command)[..], &[&path]].concat();
        assert_refused(&args, "could be 'Spaces after' or 'Spaces before'");
        assert!(run(&args).stdout.is_empty());
    }
}

#[test]
fn check_makes_a_map_of_a_list_at_the_length_that_is_asked_for() {
    let path = scratch("list", "Autumn words\n1. gloomy\n2. run away\n3. mutter");
    let plain = printed(&["check", "--print", "--spaces", "60", &path]);
    let map = answer(&["check", &scratch("list-as-map", plain)]);
    assert_eq!(
        (&map["name"], &map["spaces"]),
        (&json!("Autumn words"), &json!(60))
    );
    assert_eq!(answer(&["check", &path])["entries"], 3);
    assert_refused(&["check", "--spaces", "60", MAP], "is for a bare list");
    assert_refused(&["check", "--spaces", "5", &path], "20..=600");
}

#[test]
fn check_reads_files_as_windows_saves_them() {
    for path in [MAP, DECK, ISLAND, GAME] {
        let windows = format!("\u{feff}\r\n{}\r\n", text(path).replace('\n', " \r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [windows.into_bytes(), utf16] {
            assert_eq!(
                answer(&["check", &scratch("windows", bytes)]),
                answer(&["check", path])
            );
        }
    }
}

#[test]
fn check_names_the_line_and_the_cause_in_text_and_in_json() {
    let short_row = text(ISLAND).replace("....XXX.....XX......", "....XXX.....XX.....");
    for (text, message) in [
        (short_row, "line 7: this row has 19 squares, not 20"),
        (
            "name: A\n4 Food\n2 Macheet".into(),
            "line 3: no card called 'Macheet'; did you mean Machete?",
        ),
        (text(MAP) + "door", "line 9: the track ends on 'door'"),
        (text(GAME)[..500].into(), "cut short"),
        (
            text(GAME).replacen("\"version\":", "\"version\":1", 1),
            "edited",
        ),
        (text(GAME).replacen(":1,", ":99,", 1), "newer"),
        (String::new(), "empty"),
    ] {
        let path = scratch("faulty", text);
        assert_refused(&["check", &path], message);
        assert_refused(&["check", &path, "--json"], message);
        let json: Value = serde_json::from_slice(&run(&["check", &path, "--json"]).stdout).unwrap();
        assert!(json["error"].as_str().unwrap().contains(message), "{json}");
    }
    assert_refused(&["check", "no-such-file"], "no-such-file: cannot read it");
    assert_refused(&["check", "tests"], "tests: cannot read it");
}

#[test]
fn check_refuses_a_huge_file_without_reading_it_all() {
    for (start, limit) in [("name: A\n", "over 64 KB"), ("{", "over 2 MB")] {
        let path = scratch("huge", start);
        // Sparse, so it takes no room; but it would not fit in memory.
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_len(1 << 38).unwrap();
        assert_refused(&["check", &path], limit);
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn simulate_accounts_for_every_game_and_repeats_itself_for_a_seed() {
    for game in [
        "leftovers --policy casual --map pit --games 30",
        "castaway --short --games 3",
    ] {
        let simulate = |seed: u64| {
            answer(&words(&format!(
                "simulate {game} --players 3 --seed {seed}"
            )))
        };
        let first = simulate(1);
        let number = |key: &str| first[key].as_f64().unwrap();
        assert_eq!(number("won") + number("lost"), number("games"));
        assert_eq!(number("stuck") + number("refused"), 0.0);
        let causes = first["losses"].as_object().unwrap().values();
        assert_eq!(
            causes.filter_map(Value::as_f64).sum::<f64>(),
            number("lost")
        );
        let [low, high] = [0, 1].map(|end| first["interval"][end].as_f64().unwrap());
        assert!((low..=high).contains(&number("win_rate")), "{first}");
        assert_eq!(simulate(1), first);
        assert_ne!(simulate(2)["mean_length"], first["mean_length"]);
    }
}

#[test]
fn simulate_counts_the_taps_and_waits_of_playing_alone() {
    let alone = answer(&words("simulate castaway --alone --short --games 4"));
    let bots = answer(&words("simulate castaway --players 3 --short --games 4"));
    assert_eq!(alone["won"], bots["won"]);
    let mean = |key: &str| alone[key]["mean"].as_f64().unwrap();
    assert!(mean("taps") > mean("rounds"), "{alone}");
    assert!(mean("waiting_seconds") < mean("bot_moves") / 2.0, "{alone}");
    assert_refused(&["simulate", "leftovers", "--alone"], "is for Castaway");
}

#[test]
fn simulate_takes_a_forgiving_name_or_a_file() {
    for (game, typed, name) in [
        ("leftovers", "The Spleen", "The Spleen"),
        ("leftovers", "the-pit", "The Pit"),
        ("leftovers", "SPIKES", "The Room of Spiky Things"),
        ("leftovers", MAP, "The Larder"),
        ("castaway", "hourglass", "Hourglass Isle"),
    ] {
        assert_eq!(
            answer(&["simulate", game, "--games", "1", "--map", typed])["map"],
            name
        );
    }
    let report = printed(&words(&format!(
        "simulate castaway --games 1 --mode hard --deck {DECK}"
    )));
    for part in ["Lean Times deck, hard", "95% interval", "rounds on average"] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn check_and_simulate_follow_a_maps_language() {
    let map = "locales/de/maps/pit.map";
    assert_eq!(answer(&["check", map])["language"], "de");
    let simulate = |more: &str| answer(&words(&format!("simulate leftovers --games 1 {more}")));
    assert_eq!(simulate(&format!("--map {map}"))["language"], "de");
    assert_eq!(simulate("--map pit --language es")["map"], "El Foso");
    assert_refused(
        &["simulate", "leftovers", "--language", "tlh"],
        "choose from: en,",
    );
}

#[test]
fn simulate_says_what_is_wrong_with_its_arguments() {
    for (args, cause) in [
        ("chess", "leftovers, castaway"),
        ("castaway --players 1", "3 to 6 players"),
        ("castaway --players 2", "use --players 4"),
        ("castaway --games 0", "1..=1000000"),
        ("castaway --mode brutal", "easy, standard, hard"),
        ("castaway --policy casual", "use bot or baseline"),
        ("leftovers --policy baseline", "use bot or casual"),
        ("leftovers --mode hard", "are for Castaway"),
        ("leftovers --map splean", "did you mean Spleen?"),
        ("leftovers --map the", "choose from: The Spleen"),
        (&format!("castaway --map {MAP}"), "not the island format"),
    ] {
        assert_refused(&words(&format!("simulate {args}")), cause);
    }
}
