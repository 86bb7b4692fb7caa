//! What gets a moment of its own on the TV, and for how long.

use crate::{
    rules::{
        castaway::{Card, CastawayView, Event},
        seat::Seat,
    },
    ui::table::Beat,
};

/// How long a card lies face down: as long as the walk to it, or long enough to dread it.
const GLANCE_MS: u64 = 600;
const SUSPENSE_MS: u64 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum Drama {
    Draw(Draw),
    /// With all that the animal took.
    Attack(Seat, Vec<Card>),
    /// By this teammate, or else by the Dog.
    Rescue(Seat, Option<Seat>),
    /// With every letter that is now down, this one last.
    Letter(Seat, Vec<Card>),
    Lighting(Seat),
    Dousing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub seat: Seat,
    pub card: Card,
    /// The chance that it had of killing, as a percentage.
    pub peril: usize,
    pub fatal: bool,
}

impl Draw {
    /// Every draw that could kill gets the pause, or the pause would give the card away.
    pub fn is_tense(self) -> bool {
        self.peril > 0 || self.fatal
    }

    pub fn face_down_ms(self) -> u64 {
        if self.is_tense() {
            SUSPENSE_MS
        } else {
            GLANCE_MS
        }
    }
}

impl Drama {
    /// A phone is needed for playing, so it stops only for the draw that ends the game.
    pub fn beat(&self) -> Beat {
        let (tv, phone, kept) = match self {
            Drama::Draw(draw) if draw.fatal => (SUSPENSE_MS + 3000, SUSPENSE_MS + 1600, true),
            Drama::Draw(draw) => (draw.face_down_ms() + 2600, 0, draw.is_tense()),
            Drama::Attack(..) | Drama::Lighting(_) => (3800, 0, true),
            Drama::Rescue(..) | Drama::Letter(..) | Drama::Dousing => (2800, 0, false),
        };
        Beat { tv, phone, kept }
    }
}

/// Those of one move. `view` is the game before it.
pub fn dramas(mut view: CastawayView, events: &[&Event]) -> Vec<Drama> {
    let fatal = events.iter().any(|event| matches!(event, Event::Died(..)));
    let stage = |event: &&Event| {
        let drama = drama(&view, event, fatal);
        view.position.tabletop.apply(event);
        drama
    };
    events.iter().filter_map(stage).collect()
}

fn drama(before: &CastawayView, event: &Event, fatal: bool) -> Option<Drama> {
    use Event::*;
    Some(match *event {
        Drew(seat, card) => Drama::Draw(Draw {
            seat,
            card: card?,
            peril: before.death_odds(seat).percent(),
            fatal,
        }),
        Attacked(seat) => Drama::Attack(seat, before.player(seat).items.clone()),
        Rescued(seat, by) => Drama::Rescue(seat, by),
        LetterPlaced(seat, letter) => {
            Drama::Letter(seat, [&before.now().letters[..], &[letter]].concat())
        }
        SignalLit(seat) => Drama::Lighting(seat),
        SignalDoused => Drama::Dousing,
        Opened(_) | TurnBegan(..) | TurnMissed(_) | Rolled(..) | Walked(..) | Fetched(..)
        | Reshuffled | TokenMoved(..) | TideTurned(_) | Shunted(..) | Offered(_) | Declined(..)
        | Traded(_) | Discarded(..) | Spent(..) | Cooked(..) | Consumed(..) | SignalLaid(..)
        | FirePlaced(..) | Trapped(..) | Ended(..) | DogFound(..) | DogMoved(_) | DogRan(..)
        | Died(..) | Won | Undone(..) => return None,
    })
}
