//! What this device is being asked for.

use crate::rules::{
    castaway::{Card, CastawayView, Decision, Patch, SquareSet},
    seat::Seat,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Watch,
    Turn(Seat),
    Shunt(Seat),
    /// Wood or the Brush Fire!, and everywhere that it may go.
    Place(Seat, Card, Vec<Patch>),
    MakeRoom(Seat),
}

impl Task {
    /// `wood` is what the player has asked to lay.
    pub fn of(view: &CastawayView, own: &[Seat], wood: Option<Card>) -> Task {
        let Some(seat) = view.waiting_on().filter(|seat| own.contains(seat)) else {
            return Task::Watch;
        };
        let wood = wood.filter(|wood| wood.is_wood() && view.player(seat).holds(*wood));
        match (view.decision(), wood) {
            (Some(Decision::Shunt(_)), _) => Task::Shunt(seat),
            (Some(Decision::PlaceFire(_)), _) => {
                Task::Place(seat, Card::BrushFire, view.fire_places(seat))
            }
            (_, Some(wood)) => Task::Place(seat, wood, view.signal_places(seat)),
            (Some(Decision::Overloaded(_)), _) => Task::MakeRoom(seat),
            (None, None) => Task::Turn(seat),
        }
    }

    /// The squares that can be chosen.
    pub fn targets(&self, view: &CastawayView) -> SquareSet {
        match self {
            Task::Watch | Task::MakeRoom(_) => SquareSet::NONE,
            Task::Turn(seat) => view.reach().squares | view.rope_targets(*seat),
            Task::Shunt(seat) => view.shunt_choices(*seat),
            Task::Place(_, _, places) => {
                (places.iter()).fold(SquareSet::NONE, |all, place| all | place.squares())
            }
        }
    }
}
