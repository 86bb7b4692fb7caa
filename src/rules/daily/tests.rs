use std::{collections::BTreeSet, sync::Arc};

use super::{
    dungeon::{CHAMBERS, OCCASIONS, TITLES, WORDS},
    *,
};
use crate::rules::{
    castaway::{self, Card},
    chance::Chance,
    leftovers::{Ink, Map, StoryLanguage},
};
use crate::table::saved::checksum;

pub fn english() -> StoryLanguage {
    StoryLanguage::default()
}

pub fn on(date: &str) -> Day {
    Day::read(date).unwrap()
}

/// The year that begins with the first release to have daily games.
pub fn a_year() -> impl Iterator<Item = Day> {
    (0..366).map(|days| on("2026-12-26").plus(days))
}

pub fn dungeon(daily: Daily, language: &StoryLanguage) -> Map {
    Dungeon(daily.day)
        .map("Today", language, daily.par)
        .unwrap()
}

pub fn island(day: Day) -> Arc<castaway::Setting> {
    Arc::new(castaway::Setting {
        island: Isle(day).island("Today").unwrap(),
        deck: Isle(day).deck("Today").unwrap(),
        ..castaway::Setting::default()
    })
}

pub fn languages() -> impl Iterator<Item = StoryLanguage> {
    StoryLanguage::all().filter(StoryLanguage::has_folder)
}

fn shape(map: &Map) -> Vec<Option<Ink>> {
    let inks = map.spaces().iter();
    inks.map(|space| Some(space.as_ref()?.ink)).collect()
}

fn printed(map: &Map) -> Vec<&str> {
    map.spaces().iter().flatten().map(|it| &*it.word).collect()
}

fn dice(daily: Daily) -> Vec<u32> {
    let mut chance = daily.chance();
    (0..8).map(|_| chance.die(6)).collect()
}

/// All of a day's dungeon that does not depend on how a map is stored.
fn dungeon_as_dealt(day: Day) -> String {
    let daily = Daily::dungeon(day);
    let map = dungeon(daily, &english());
    let spaces = map.spaces().iter().enumerate();
    let words = spaces.filter_map(|(at, space)| {
        let printed = space.as_ref()?;
        let mark = if printed.ink == Ink::Pink { "*" } else { "" };
        Some(format!("{at}{mark}{}", printed.word))
    });
    let (words, theme) = (words.collect::<Vec<_>>().join(" "), map.theme().key());
    format!("{theme}, par {}, {:?}, {words}", map.par(), dice(daily))
}

/// The terrain, the tokens, the order of the deck and the dice that follow.
fn island_as_dealt(day: Day, seats: usize) -> String {
    let (daily, setting) = (Daily::island(day), island(day));
    let chance = &mut daily.chance();
    let game = serde_json::to_value(castaway::Game::new(setting.clone(), seats, chance).0).unwrap();
    let terrain = castaway::Square::all().map(|at| setting.island.terrain(at).symbol());
    let hands = Card::ALL.map(|card| setting.deck.hands(card) * setting.cards().count(card));
    format!(
        "par {}, land {}, hands {}, tokens {}, deck {}, dice {:?}",
        daily.par,
        checksum(&String::from_iter(terrain)),
        hands.iter().sum::<usize>(),
        game["view"]["position"]["scene"]["tokens"],
        game["pile"].to_string().replace('"', ""),
        [(); 4].map(|()| chance.die(6)),
    )
}

// People have played these days and compared their scores. If one of these three tests fails, it is
// the change that is wrong.

#[test]
fn a_known_date_always_has_the_same_dungeon() {
    assert_eq!(
        dungeon_as_dealt(on("2026-12-26")),
        "spikes, par 7, [1, 5, 3, 3, 6, 5, 1, 1], 4*buffet 13*key 23*vampire 32*toothpick \
         38*butler 47*pillow 57*bat 64*garlic 72*coffin 81*cape"
    );
}

#[test]
fn a_known_date_always_has_the_same_island() {
    assert_eq!(
        island_as_dealt(on("2026-12-26"), 3),
        "par 11, land 1904365015, hands 18, \
         tokens [264,255,384,120,174,144,277,228,111,184,81,333,360,315], \
         deck [floatation_device,thirst,letter_h,thirst,branches,letter_p,machete,letter_e,\
         energy_drink,thirst,letter_l,fire,hunger,water,energy_drink,sick,branches,backpack,\
         energy_drink,hunger,energy_drink,water,gum,hunger,fire], dice [5, 2, 5, 3]"
    );
}

#[test]
fn no_day_of_a_year_ever_changes_and_nor_does_the_almanac() {
    let dungeons: String = a_year().map(dungeon_as_dealt).collect();
    let islands: String = a_year().map(|day| island_as_dealt(day, 3)).collect();
    let almanacs = [
        include_str!("dungeons.almanac"),
        include_str!("islands.almanac"),
    ];
    assert_eq!(
        [&*dungeons, &islands, almanacs[0], almanacs[1]].map(checksum),
        [2696687058, 1600780697, 744490254, 4220708553]
    );
}

#[test]
fn any_number_of_friends_get_the_same_tokens_deck_and_dice() {
    for day in a_year().step_by(13) {
        let alone = island_as_dealt(day, 3);
        assert!(
            (4..=6).all(|seats| island_as_dealt(day, seats) == alone),
            "{day}"
        );
    }
}

#[test]
fn a_dungeon_has_the_same_shape_and_par_in_every_language() {
    // These are all the occasions with all the twists.
    for daily in a_year().take(24 * 7).map(Daily::dungeon) {
        let first = dungeon(daily, &english());
        for language in languages() {
            let map = dungeon(daily, &language);
            let same = shape(&map) == shape(&first) && map.par() == first.par();
            assert!(
                same && map.chambers().len() == 3,
                "{language:?}, {}",
                daily.day
            );
        }
    }
}

#[test]
fn every_language_has_different_words_for_every_place_in_a_line() {
    for language in languages() {
        let lines = OCCASIONS.map(|key| (key, WORDS)).into_iter();
        for (key, count) in lines.chain(CHAMBERS.map(|key| (key, TITLES))) {
            let list: BTreeSet<&str> = words::list(&language, key).into_iter().collect();
            assert_eq!(list.len(), count, "{language:?}: {key}");
        }
    }
}

#[test]
fn each_twist_does_what_it_says() {
    for day in a_year().take(28) {
        let map = dungeon(Daily::dungeon(day), &english());
        let (words, shape) = (printed(&map), shape(&map));
        let own = words::list(&english(), Dungeon(day).occasion());
        let holds = match Dungeon(day).twist() {
            WordTwist::Gatecrashers => words.iter().filter(|word| !own.contains(word)).count() == 5,
            WordTwist::DejaVu => words[..8] == words[8..],
            WordTwist::Treasure => map.count(Ink::Black) == 0,
            WordTwist::Hoard => shape[map.chambers()[0].spaces.clone()]
                .iter()
                .all(Option::is_none),
            WordTwist::Keepsakes => map.count(Ink::Pink) == 0,
            WordTwist::Echo => words.iter().step_by(2).all(|word| *word == words[0]),
            WordTwist::Pairs => shape
                .split(Option::is_none)
                .all(|run| matches!(run.len(), 0 | 2)),
        };
        assert!(holds && words.len() >= WORDS, "{day}");
    }
}

#[test]
fn a_week_has_seven_decks_and_no_two_days_of_a_year_share_an_island() {
    let decks = a_year().take(7).map(|day| island(day).deck.to_string());
    assert_eq!(decks.collect::<BTreeSet<_>>().len(), 7);
    let islands = a_year()
        .step_by(4)
        .map(|day| island(day).island.to_string());
    assert_eq!(islands.collect::<BTreeSet<_>>().len(), 92);
}

#[test]
fn any_date_that_a_clock_can_give_has_its_games() {
    for day in ["1970-01-01", "2025-12-31", "2030-02-20", "9999-12-31"].map(on) {
        assert_eq!(dungeon(Daily::dungeon(day), &english()).spaces().len(), 90);
        assert!(Daily::island(day).par > 0 && island(day).cards().len() > 20);
    }
    assert_eq!(on("9999-12-31").plus(1), on("9999-12-31"));
    assert_eq!(on("1970-01-01").plus(-1), on("1970-01-01"));
}

#[test]
fn only_a_real_date_is_a_day() {
    assert_eq!(on("2028-2-29").to_string(), "2028-02-29");
    for text in [
        "",
        "today",
        "2027-02-29",
        "2026-13-01",
        "1969-12-31",
        "2026-12-26-1",
    ] {
        assert_eq!(Day::read(text), None, "{text}");
    }
}

#[test]
fn a_language_that_lacks_the_words_gives_no_dungeon() {
    let dutch = StoryLanguage::find("nl").unwrap();
    assert!(!has_words(&dutch) && Dungeon(Day::FIRST).map("Vandaag", &dutch, 7).is_none());
}
