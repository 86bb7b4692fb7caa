//! Each theme's words, and maps made up from them.

use super::{Ink, Map, Printed, Theme, print::track};
use crate::rules::{
    chance::{Chance, Seeded, pick, shuffle},
    leftovers::StoryLanguage,
};

/// Items that turn up in every dungeon.
const LITTER: &str = "sock sandwich ladle candle teapot biscuit kazoo rope slipper cheese";

const MOODS: [&str; 10] = [
    "Lesser",
    "Unpleasant",
    "Forgotten",
    "Bottomless",
    "Second",
    "Regrettable",
    "Whispering",
    "Unfinished",
    "Haunted",
    "Surprising",
];

impl Theme {
    /// Nouns that suit this theme: items in pink, scenery in black.
    pub fn nouns(self, ink: Ink) -> Vec<&'static str> {
        let (items, scenery) = match self {
            Theme::Spleen => (
                "mop pickle umbrella sponge snorkel soap towel plunger",
                "slime tonsils puddle goo bubbles stench gristle ooze veins leeches bile lump \
                 drool ribs mucus valve warts blob",
            ),
            Theme::Pit => (
                "sausage bucket marshmallow mittens fan kettle crumpet tongs",
                "smoke ledge lava ash imps cauldron embers geyser soot sparks crater fumes \
                 boulder flames chasm bats furnace rubble",
            ),
            Theme::Burrow => (
                "carrot spoon blanket trumpet lettuce radish trowel bonnet",
                "fluff roots turnips mud bunnies whiskers droppings burrow teeth worms paws straw \
                 moles clover beetles tunnel moss toadstools",
            ),
            Theme::Spikes => (
                "cork helmet bandage balloon cushion trousers thimble magnet",
                "spikes lever needles rust forks trapdoor chains cactus hedgehog blades tripwire \
                 splinters thorns cogs pendulum nails skeleton darts",
            ),
        };
        match ink {
            Ink::Pink => items.split(' ').chain(LITTER.split(' ')).collect(),
            Ink::Black => scenery.split(' ').collect(),
        }
    }

    /// The same in a language. One with maps of its own lends this theme's map's words.
    pub fn nouns_in(self, ink: Ink, language: &StoryLanguage) -> Vec<String> {
        if !lends_words(language) {
            return self.nouns(ink).into_iter().map(String::from).collect();
        }
        let printed = Map::of_theme_for(self, language)
            .spaces
            .into_iter()
            .flatten();
        printed
            .filter(|it| it.ink == ink)
            .map(|it| it.word)
            .collect()
    }

    fn places(self) -> [&'static str; 7] {
        match self {
            Theme::Spleen => [
                "Gizzard", "Gland", "Appendix", "Duct", "Kidney", "Sinus", "Belly",
            ],
            Theme::Pit => ["Crater", "Forge", "Vent", "Oven", "Chasm", "Flue", "Hearth"],
            Theme::Burrow => [
                "Warren", "Hutch", "Larder", "Nest", "Hollow", "Parlour", "Den",
            ],
            Theme::Spikes => [
                "Armoury", "Gauntlet", "Thicket", "Vault", "Gallery", "Rack", "Maze",
            ],
        }
    }
}

fn lends_words(language: &StoryLanguage) -> bool {
    !language.is_english() && language.map_text(Theme::Spleen.key()).is_some()
}

impl Map {
    /// A map like the built-in ones: three to six chambers, and a printed word every eight to ten
    /// spaces, a third of them pink.
    pub fn surprise(theme: Theme, seed: u64, language: &StoryLanguage) -> Map {
        let chance = &mut Seeded::from_number(seed);
        let chambers = 2 + chance.die(4) as usize;
        let chamber_length = 31 + chance.index(7);
        let spaces = scatter(theme, chambers * chamber_length, language, chance);

        let titles = titles(theme, language, chance);
        let mut text = format!("name: {}\ntheme: {}\n", titles[chambers], theme.key());
        if let Some(tag) = language.tag().filter(|_| !language.is_english()) {
            text += &format!("language: {tag}\n");
        }
        for (at, chamber) in spaces.chunks(chamber_length).enumerate() {
            text += &format!("[{}]\n{}\n", titles[at], track(chamber));
        }
        Map::ours(&text)
    }
}

/// At least seven, in some order.
fn titles(theme: Theme, language: &StoryLanguage, chance: &mut dyn Chance) -> Vec<String> {
    if lends_words(language) {
        let chambers = Map::built_in_for(language)
            .into_iter()
            .flat_map(|map| map.chambers);
        let mut titles: Vec<String> = chambers.map(|chamber| chamber.title).collect();
        shuffle(chance, &mut titles);
        return titles;
    }
    let (mut moods, mut places) = (MOODS, theme.places());
    shuffle(chance, &mut moods);
    shuffle(chance, &mut places);
    let title = |(mood, place)| format!("The {mood} {place}");
    moods.into_iter().zip(places).map(title).collect()
}

/// In some order, to be taken from the end. One map has too few, so the others' lie under its own.
fn nouns(theme: Theme, ink: Ink, language: &StoryLanguage, chance: &mut dyn Chance) -> Vec<String> {
    let others = Theme::ALL
        .into_iter()
        .filter(|it| *it != theme && lends_words(language));
    let mut spare: Vec<String> = others.flat_map(|it| it.nouns_in(ink, language)).collect();
    let mut own = theme.nouns_in(ink, language);
    shuffle(chance, &mut spare);
    shuffle(chance, &mut own);
    [spare, own].concat()
}

fn scatter(
    theme: Theme,
    length: usize,
    language: &StoryLanguage,
    chance: &mut dyn Chance,
) -> Vec<Option<Printed>> {
    let [mut items, mut scenery] =
        [Ink::Pink, Ink::Black].map(|ink| nouns(theme, ink, language, chance));
    let mut spaces = vec![None; length];
    let mut at = 5 + chance.index(4);
    for ink in [Ink::Black, Ink::Pink, Ink::Black].into_iter().cycle() {
        let nouns = if ink == Ink::Pink {
            &mut items
        } else {
            &mut scenery
        };
        let Some(word) = nouns.pop().filter(|_| at + 1 < length) else {
            break;
        };
        spaces[at] = Some(Printed { word, ink });
        at += pick(chance, &[8, 9, 10]);
    }
    spaces
}
