//! The kinds of card, and piles of them.

use serde::{Deserialize, Serialize};

/// A kind of card. Stored piles count cards in this order, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    LetterH,
    LetterE,
    LetterL,
    LetterP,
    Hunger,
    Thirst,
    AnimalAttack,
    Snakebite,
    Pitfall,
    BrushFire,
    Storm,
    Sick,
    Dog,
    Food,
    RawFood,
    Water,
    RawWater,
    Fire,
    OneUseFire,
    Branches,
    HollowLog,
    Machete,
    FloatationDevice,
    Backpack,
    Rope,
    Gum,
    EnergyDrink,
    /// Raw Food that has been cooked. It exists only in someone's hands.
    CookedFood,
    /// Raw Water that has been boiled. It exists only in someone's hands.
    BoiledWater,
}

use Card::*;

const KINDS: usize = 27;

impl Card {
    /// Every kind that a deck can hold.
    #[rustfmt::skip]
    pub const ALL: [Card; KINDS] = [
        LetterH, LetterE, LetterL, LetterP,
        Hunger, Thirst, AnimalAttack, Snakebite, Pitfall, BrushFire, Storm, Sick, Dog,
        Food, RawFood, Water, RawWater, Fire, OneUseFire, Branches, HollowLog,
        Machete, FloatationDevice, Backpack, Rope, Gum, EnergyDrink,
    ];

    pub const LETTERS: [Card; 4] = [LetterH, LetterE, LetterL, LetterP];

    /// Name, slug and effect.
    #[rustfmt::skip]
    fn face(self) -> (&'static str, &'static str, &'static str) {
        match self {
            LetterH => ("Letter H", "letter-h", "Carry it to the H on the beach."),
            LetterE => ("Letter E", "letter-e", "Carry it to the E on the beach."),
            LetterL => ("Letter L", "letter-l", "Carry it to the L on the beach."),
            LetterP => ("Letter P", "letter-p", "Carry it to the P on the beach."),
            Hunger => ("Hunger!", "hunger", "Stays until you eat. A second one kills."),
            Thirst => ("Thirst!", "thirst", "Stays until you drink. A second one kills."),
            AnimalAttack => ("Animal Attack!", "animal-attack", "Lose every item at your next turn, unless a teammate or the Dog reaches you."),
            Snakebite => ("Snakebite!", "snakebite", "Roll one die until a teammate ends a turn beside you."),
            Pitfall => ("Pitfall!", "pitfall", "No moving for two turns, unless you or a neighbour has a Rope."),
            BrushFire => ("Brush Fire!", "brush-fire", "Place it by you. Its dry squares burn for the rest of the game."),
            Storm => ("Storm!", "storm", "Puts out the signal. The wood stays."),
            Sick => ("Sick!", "sick", "Miss a turn. You can still trade and eat."),
            Dog => ("Dog!", "dog", "He follows you about, and runs to stop an Animal Attack!"),
            Food => ("Food", "food", "Cures one Hunger!"),
            RawFood => ("Raw Food", "raw-food", "Once cooked, cures one Hunger!"),
            CookedFood => ("Cooked Food", "food", "Cures one Hunger!"),
            Water => ("Water", "water", "Cures one Thirst!"),
            RawWater => ("Raw Water", "raw-water", "Once boiled, cures one Thirst!"),
            BoiledWater => ("Boiled Water", "water", "Cures one Thirst!"),
            Fire => ("Fire", "fire", "Cooks, boils and lights the signal, as often as you like."),
            OneUseFire => ("One-use Fire", "one-use-fire", "Cooks or boils one card, or lights the signal once."),
            Branches => ("Branches", "branches", "Lay them on open land to make the signal."),
            HollowLog => ("Hollow Log", "hollow-log", "Float on it, or lay it on open land to make the signal."),
            Machete => ("Machete", "machete", "Lets you enter brush."),
            FloatationDevice => ("Floatation Device", "floatation-device", "Lets you enter water."),
            Backpack => ("Backpack", "backpack", "Carry three more hands of items."),
            Rope => ("Rope", "rope", "Fetches a token from flames, and frees you or a neighbour from a pit."),
            Gum => ("Gum", "gum", "Each player may chew it once to cure one Hunger!"),
            EnergyDrink => ("Energy Drink", "energy-drink", "Drink it as your turn ends to take another."),
        }
    }

    pub fn name(self) -> &'static str {
        self.face().0
    }

    /// Names the card's drawing. A cooked card looks like a ready one.
    pub fn slug(self) -> &'static str {
        self.face().1
    }

    pub fn effect(self) -> &'static str {
        self.face().2
    }

    pub fn is_letter(self) -> bool {
        self <= LetterP
    }

    pub fn is_event(self) -> bool {
        (Hunger..=Dog).contains(&self)
    }

    pub fn is_wood(self) -> bool {
        matches!(self, Branches | HollowLog)
    }

    pub fn is_fire(self) -> bool {
        matches!(self, Fire | OneUseFire)
    }

    pub fn floats(self) -> bool {
        matches!(self, FloatationDevice | HollowLog)
    }

    /// The ailment that this card cures just as it is.
    pub fn cures(self) -> Option<Card> {
        match self {
            Food | CookedFood | Gum => Some(Hunger),
            Water | BoiledWater => Some(Thirst),
            _ => None,
        }
    }

    /// What cooking makes of this card, if it needs any.
    pub fn cooked(self) -> Option<Card> {
        match self {
            RawFood => Some(CookedFood),
            RawWater => Some(BoiledWater),
            _ => None,
        }
    }

    /// The card as it is in the deck: cooked cards return raw.
    pub fn printed(self) -> Card {
        match self {
            CookedFood => RawFood,
            BoiledWater => RawWater,
            card => card,
        }
    }

    /// The hands that it takes, unless a deck says otherwise.
    pub fn usual_hands(self) -> u8 {
        match self {
            _ if self.is_letter() || self.is_wood() => 2,
            _ if self.is_event() => 0,
            OneUseFire | Backpack | Rope | Gum | EnergyDrink => 0,
            _ => 1,
        }
    }

    /// Its place in [`Card::ALL`].
    pub(super) fn index(self) -> usize {
        self.printed() as usize
    }
}

/// Cards in no order: how many there are of each kind in [`Card::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pile([u8; KINDS]);

impl Pile {
    pub fn count(&self, card: Card) -> usize {
        self.0[card.index()].into()
    }

    pub fn count_where(&self, wanted: fn(Card) -> bool) -> usize {
        let kinds = self.kinds().filter(|(card, _)| wanted(*card));
        kinds.map(|(_, count)| count).sum()
    }

    pub fn len(&self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Pile::default()
    }

    /// Each kind that is there, with its count.
    pub fn kinds(self) -> impl Iterator<Item = (Card, usize)> {
        let counted = Card::ALL.into_iter().zip(self.0.map(usize::from));
        counted.filter(|(_, count)| *count > 0)
    }

    pub(super) fn cards(self) -> impl Iterator<Item = Card> {
        self.kinds()
            .flat_map(|(card, count)| std::iter::repeat_n(card, count))
    }

    pub(super) fn add(&mut self, card: Card) {
        self.0[card.index()] = self.0[card.index()].saturating_add(1);
    }

    pub(super) fn remove(&mut self, card: Card) {
        self.0[card.index()] = self.0[card.index()].saturating_sub(1);
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Pile {
        let mut pile = Pile::default();
        cards.into_iter().for_each(|card| pile.add(card));
        pile
    }
}

/// Takes one card of a kind out of a hand, and says whether there was one.
pub(super) fn take(hand: &mut Vec<Card>, card: Card) -> bool {
    let found = hand.iter().position(|held| *held == card);
    found.map(|at| hand.remove(at)).is_some()
}
