//! What this device is being asked for, and what choosing a square means because of it.

use leptos::prelude::*;

use super::shore::{Sheet, Shore};
use crate::{
    bots::castaway::Advice,
    rules::{
        castaway::{Action, Card, CastawayView, Decision, Patch, Square, SquareSet},
        seat::Seat,
    },
};

#[derive(Clone, PartialEq)]
pub enum Task {
    Watch,
    Turn(Seat),
    Shunt(Seat),
    /// Wood or the Brush Fire!, and everywhere that it may go.
    Place(Seat, Card, Vec<Patch>),
    MakeRoom(Seat),
}

/// What has been chosen but not yet played.
#[derive(Clone, Default)]
pub struct Aim {
    pub square: Option<Square>,
    pub patch: Option<Patch>,
    pub hint: Option<(Seat, Advice)>,
}

impl Task {
    pub fn of(view: &CastawayView, own: &[Seat], laying: Option<Card>) -> Task {
        let Some(seat) = view.waiting_on().filter(|seat| own.contains(seat)) else {
            return Task::Watch;
        };
        let wood = laying.filter(|wood| view.player(seat).holds(*wood));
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

impl Aim {
    pub fn advised(seat: Seat, advice: Advice) -> Aim {
        let square = match advice.action {
            Action::Move(to) | Action::Fetch(to) | Action::Shunt(to) => Some(to),
            _ => None,
        };
        let hint = Some((seat, advice));
        Aim {
            square,
            patch: None,
            hint,
        }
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

impl Shore {
    /// Where the card in hand would go. At first that is somewhere clear of everyone's feet.
    fn patch(self, places: &[Patch]) -> Option<Patch> {
        let view = self.view.get();
        let taken = view.pieces() | view.tokens();
        let clear = || places.iter().find(|place| !place.squares().meets(taken));
        let chosen = self.aim.read().patch.filter(|patch| places.contains(patch));
        chosen.or_else(|| clear().or(places.first()).copied())
    }

    /// The action that the aim stands for, which the board previews.
    pub fn intent(self) -> Option<(Seat, Action)> {
        let (view, aim) = (self.view.get(), self.aim.get());
        if let Some((seat, advice)) = aim.hint {
            return Some((seat, advice.action));
        }
        let (seat, action) = match self.task.get() {
            Task::Watch | Task::MakeRoom(_) => return None,
            Task::Turn(seat) if view.flames().contains(aim.square?) => {
                (seat, Action::Fetch(aim.square?))
            }
            Task::Turn(seat) => (seat, Action::Move(aim.square?)),
            Task::Shunt(seat) => (seat, Action::Shunt(aim.square?)),
            Task::Place(seat, Card::BrushFire, places) => {
                (seat, Action::PlaceFire(self.patch(&places)?))
            }
            Task::Place(seat, wood, places) => {
                let patch = self.patch(&places)?;
                (seat, Action::LaySignal { wood, patch })
            }
        };
        view.check(seat, &action).is_ok().then_some((seat, action))
    }

    /// A tap or Enter on a square. The first one aims, and a second one plays.
    pub fn choose(self, square: Square) {
        let (view, task) = (self.view.get(), self.task.get());
        if !task.targets(&view).contains(square) {
            return self.explain(square);
        }
        let again = self.aim.read().square == Some(square);
        if let Some((seat, action)) = self.intent().filter(|_| again) {
            return self.act(seat, action);
        }
        let patch = match &task {
            Task::Place(_, _, places) => {
                (self.patch(places)).and_then(|now| nearest(places, square, now.upright))
            }
            _ => None,
        };
        self.aim.set(Aim {
            square: Some(square),
            patch,
            hint: None,
        });
    }

    /// The card in hand turned the other way round, if there is room for that anywhere.
    pub fn rotated(self, places: &[Patch]) -> Option<Patch> {
        let now = self.patch(places)?;
        let turned: Vec<Patch> = (places.iter().copied())
            .filter(|place| place.upright != now.upright)
            .collect();
        nearest(&turned, grip(now), !now.upright)
    }

    /// Answers the choice of a square that is no target.
    fn explain(self, square: Square) {
        let view = self.view.get();
        let standing = Seat::all(view.seats()).find(|seat| view.player(*seat).at == square);
        let why = match (self.task.get(), standing) {
            (Task::Shunt(seat), _) => self.why_not(seat, &Action::Shunt(square)),
            (Task::Place(..), _) => Some("The card can only go on the bright squares.".into()),
            (_, Some(seat)) => return self.show(Sheet::Player(seat)),
            (Task::Turn(seat) | Task::MakeRoom(seat), _) => {
                self.why_not(seat, &Action::Move(square))
            }
            (Task::Watch, _) => None,
        };
        if let Some(why) = why {
            self.table.app.say(why);
        }
    }
}
