//! What has been chosen but not yet played.

use super::{task::Task, viewpoint::Viewpoint};
use crate::{
    bots::castaway::{Advice, advise},
    rules::{
        castaway::{Action, Card, Patch, Square},
        seat::Seat,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aim {
    /// The wood that the player has asked to lay.
    pub wood: Option<Card>,
    pub square: Option<Square>,
    /// Where the player has put the card that they are placing.
    pub patch: Option<Patch>,
    pub hint: Option<(Seat, Advice)>,
}

impl Aim {
    pub fn holding(wood: Option<Card>) -> Aim {
        Aim {
            wood,
            ..Aim::default()
        }
    }

    /// Aimed at nothing, but with the wood still in hand.
    pub fn dropped(&self) -> Aim {
        Aim::holding(self.wood)
    }

    /// What a bot would do. Seats that are waiting go first, before a neighbour walks off.
    pub fn advised(&self, here: &Viewpoint) -> Option<Aim> {
        let view = &here.view;
        let seats = view.seats_after(view.waiting_on()?);
        let mut own = seats.filter(|seat| here.plays(*seat));
        let (seat, advice) = own.find_map(|seat| Some((seat, advise(view, seat)?)))?;
        let square = match advice.action {
            Action::Move(to) | Action::Fetch(to) | Action::Shunt(to) => Some(to),
            _ => None,
        };
        Some(Aim {
            square,
            hint: Some((seat, advice)),
            ..self.dropped()
        })
    }

    pub fn hints_at_a_discard(&self) -> bool {
        (self.hint.as_ref()).is_some_and(|(_, advice)| matches!(advice.action, Action::Discard(_)))
    }

    pub fn at(&self, here: &Viewpoint, square: Square) -> Aim {
        let patch = match &here.task {
            Task::Place(_, _, places) => {
                (self.place(here, places)).and_then(|now| nearest(places, square, now.upright))
            }
            _ => None,
        };
        Aim {
            square: Some(square),
            patch,
            ..self.dropped()
        }
    }

    /// The card in hand turned the other way round, if there is room for that anywhere.
    pub fn rotated(&self, here: &Viewpoint, places: &[Patch]) -> Option<Aim> {
        let now = self.place(here, places)?;
        let turned: Vec<Patch> = (places.iter().copied())
            .filter(|place| place.upright != now.upright)
            .collect();
        Some(Aim {
            patch: Some(nearest(&turned, grip(now), !now.upright)?),
            ..self.dropped()
        })
    }

    /// The action that the aim stands for, which the board previews.
    pub fn intent(&self, here: &Viewpoint) -> Option<(Seat, Action)> {
        let (seat, action) = match (&self.hint, &here.task) {
            (Some((seat, advice)), _) => (*seat, advice.action.clone()),
            (None, Task::Watch | Task::MakeRoom(_)) => return None,
            (None, Task::Turn(seat)) if here.view.flames().contains(self.square?) => {
                (*seat, Action::Fetch(self.square?))
            }
            (None, Task::Turn(seat)) => (*seat, Action::Move(self.square?)),
            (None, Task::Shunt(seat)) => (*seat, Action::Shunt(self.square?)),
            (None, Task::Place(seat, wood, places)) if wood.is_wood() => {
                let (wood, patch) = (*wood, self.place(here, places)?);
                (*seat, Action::LaySignal { wood, patch })
            }
            (None, Task::Place(seat, _, places)) => {
                (*seat, Action::PlaceFire(self.place(here, places)?))
            }
        };
        (here.plays(seat) && here.allows(seat, &action)).then_some((seat, action))
    }

    /// Where the card in hand would go. At first that is somewhere clear of everyone's feet.
    fn place(&self, here: &Viewpoint, places: &[Patch]) -> Option<Patch> {
        let taken = here.view.pieces() | here.view.tokens();
        let clear = || places.iter().find(|place| !place.squares().meets(taken));
        let chosen = self.patch.filter(|patch| places.contains(patch));
        chosen.or_else(|| clear().or(places.first()).copied())
    }
}

/// The square by which a card is held: the first of its two middle ones.
fn grip(patch: Patch) -> Square {
    let (east, south) = if patch.upright { (0, 1) } else { (1, 0) };
    patch.corner.offset(east, south).unwrap_or(patch.corner)
}

/// The place that best covers a square, lying the given way round if it can.
fn nearest(places: &[Patch], square: Square, upright: bool) -> Option<Patch> {
    places.iter().copied().min_by_key(|place| {
        (
            !place.squares().contains(square),
            place.upright != upright,
            grip(*place).span(square),
        )
    })
}
