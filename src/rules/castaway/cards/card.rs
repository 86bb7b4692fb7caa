//! The table that says what each card is.
//!
//! A new card needs a row here. The compiler then asks for its drawing in `public/art`, its effect
//! in `effect.rs` and its words in `wording`.

use serde::{Deserialize, Serialize};

use Card::*;

macro_rules! cards {
    ($($card:ident: $typed_name:literal, $slug:literal, $nature:expr;)*) => {
        /// A kind of card. Stored games hold these names, so none ever changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Card {
            $($card),*
        }

        // Counted apart from the rows: an array's length that called their `const fn`s would make
        // the optimiser's questions run in a circle.
        const ROW_COUNT: usize = [$($slug),*].len();

        const ROWS: &[Row] = &[$(
            Row { card: $card, typed_name: $typed_name, slug: $slug, nature: $nature }
        ),*];

        $(const _: &[u8] = include_bytes!(concat!(
            env!("CARGO_MANIFEST_DIR"), "/public/art/card-", $slug, ".svg"
        ));)*
    };
}

// The card, its name in a typed deck, its drawing, and what it is. A typed deck leaves out the usual
// hands, so changing those would change the decks that people have made.
cards! {
    LetterH:          "Letter H",           "letter-h",           LETTER;
    LetterE:          "Letter E",           "letter-e",           LETTER;
    LetterL:          "Letter L",           "letter-l",           LETTER;
    LetterP:          "Letter P",           "letter-p",           LETTER;
    Hunger:           "Hunger!",            "hunger",             EVENT;
    Thirst:           "Thirst!",            "thirst",             EVENT;
    AnimalAttack:     "Animal Attack!",     "animal-attack",      EVENT;
    Snakebite:        "Snakebite!",         "snakebite",          EVENT;
    Pitfall:          "Pitfall!",           "pitfall",            EVENT;
    BrushFire:        "Brush Fire!",        "brush-fire",         EVENT.single();
    Storm:            "Storm!",             "storm",              EVENT;
    Sick:             "Sick!",              "sick",               EVENT;
    Dog:              "Dog!",               "dog",                EVENT.single();
    Food:             "Food",               "food",               item(1).cures(Hunger);
    RawFood:          "Raw Food",           "raw-food",           item(1).cooks_into(CookedFood);
    Water:            "Water",              "water",              item(1).cures(Thirst);
    RawWater:         "Raw Water",          "raw-water",          item(1).cooks_into(BoiledWater);
    Fire:             "Fire",               "fire",               item(1).fire();
    OneUseFire:       "One-use Fire",       "one-use-fire",       item(0).fire();
    Branches:         "Branches",           "branches",           item(2).wood();
    HollowLog:        "Hollow Log",         "hollow-log",         item(2).wood().floats();
    Machete:          "Machete",            "machete",            item(1);
    FloatationDevice: "Floatation Device",  "floatation-device",  item(1).floats();
    Backpack:         "Backpack",           "backpack",           item(0);
    Rope:             "Rope",               "rope",               item(0);
    Gum:              "Gum",                "gum",                item(0).cures(Hunger);
    EnergyDrink:      "Energy Drink",       "energy-drink",       item(0);
    CookedFood:       "Cooked Food",        "food",               item(1).cures(Hunger).cooked_from(RawFood);
    BoiledWater:      "Boiled Water",       "water",              item(1).cures(Thirst).cooked_from(RawWater);
}

struct Row {
    card: Card,
    typed_name: &'static str,
    slug: &'static str,
    nature: Nature,
}

#[derive(PartialEq)]
enum Sort {
    Letter,
    Event,
    Item,
}

struct Nature {
    sort: Sort,
    hands: u8,
    single: bool,
    wood: bool,
    fire: bool,
    floats: bool,
    cures: Option<Card>,
    cooks_into: Option<Card>,
    /// Such a card exists only in someone's hands.
    cooked_from: Option<Card>,
}

const LETTER: Nature = Nature {
    sort: Sort::Letter,
    ..item(2).single()
};

const EVENT: Nature = Nature {
    sort: Sort::Event,
    ..item(0)
};

const fn item(hands: u8) -> Nature {
    Nature {
        sort: Sort::Item,
        hands,
        single: false,
        wood: false,
        fire: false,
        floats: false,
        cures: None,
        cooks_into: None,
        cooked_from: None,
    }
}

impl Nature {
    const fn single(mut self) -> Self {
        self.single = true;
        self
    }

    const fn wood(mut self) -> Self {
        self.wood = true;
        self
    }

    const fn fire(mut self) -> Self {
        self.fire = true;
        self
    }

    const fn floats(mut self) -> Self {
        self.floats = true;
        self
    }

    const fn cures(mut self, ailment: Card) -> Self {
        self.cures = Some(ailment);
        self
    }

    const fn cooks_into(mut self, cooked: Card) -> Self {
        self.cooks_into = Some(cooked);
        self
    }

    const fn cooked_from(mut self, raw: Card) -> Self {
        self.cooked_from = Some(raw);
        self
    }
}

/// How many kinds are printed, and so can be in a deck.
const PRINTED: usize = {
    let (mut count, mut row) = (0, 0);
    while row < ROWS.len() {
        count += ROWS[row].nature.cooked_from.is_none() as usize;
        row += 1;
    }
    count
};

impl Card {
    /// Every kind that a deck can hold.
    pub const ALL: [Card; PRINTED] = {
        let (mut all, mut count, mut row) = ([LetterH; PRINTED], 0, 0);
        while count < PRINTED {
            all[count] = ROWS[row].card;
            count += ROWS[row].nature.cooked_from.is_none() as usize;
            row += 1;
        }
        all
    };

    pub const LETTERS: [Card; 4] = [LetterH, LetterE, LetterL, LetterP];

    /// The length of an array that [`Card::index`] indexes.
    pub(super) const KINDS: usize = ROW_COUNT;

    pub(super) fn index(self) -> usize {
        self.printed() as usize
    }

    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// As a typed deck has it, in any language.
    pub fn typed_name(self) -> &'static str {
        self.row().typed_name
    }

    /// Names the card's drawing. A cooked card looks like a ready one.
    pub fn slug(self) -> &'static str {
        self.row().slug
    }

    pub fn is_letter(self) -> bool {
        self.row().nature.sort == Sort::Letter
    }

    pub fn is_event(self) -> bool {
        self.row().nature.sort == Sort::Event
    }

    /// Whether a deck may hold only one.
    pub fn is_single(self) -> bool {
        self.row().nature.single
    }

    pub fn is_wood(self) -> bool {
        self.row().nature.wood
    }

    pub fn is_fire(self) -> bool {
        self.row().nature.fire
    }

    pub fn floats(self) -> bool {
        self.row().nature.floats
    }

    /// The ailment that this card cures just as it is.
    pub fn cures(self) -> Option<Card> {
        self.row().nature.cures
    }

    /// What cooking makes of this card, if it needs any.
    pub fn cooked(self) -> Option<Card> {
        self.row().nature.cooks_into
    }

    /// The card as it is in the deck: cooked cards return raw.
    pub fn printed(self) -> Card {
        self.row().nature.cooked_from.unwrap_or(self)
    }

    /// The hands that it takes, unless a deck says otherwise.
    pub fn usual_hands(self) -> u8 {
        self.row().nature.hands
    }
}
