//! What is drawn on the ground.

use super::{task::Task, viewpoint::Viewpoint};
use crate::rules::{
    castaway::{Action, CastawayView, Square, SquareSet},
    seat::Seat,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// How far a teammate can go. Onlookers see this, and have nothing dimmed.
    pub range: SquareSet,
    /// What stays bright while the rest of the island is dimmed.
    pub bright: SquareSet,
    /// A dot on each square that can be chosen.
    pub dots: SquareSet,
    /// Where the player's letters go.
    pub errands: Vec<SquareSet>,
    /// The squares of those under attack, beside whom someone must stand.
    pub victims: Vec<Square>,
}

pub fn marks(here: &Viewpoint) -> Marks {
    let view = &here.view;
    let with_mover = |squares: SquareSet| match squares.is_empty() {
        true => squares,
        false => squares | SquareSet::of(here.spotlight()),
    };
    let (range, bright) = match here.task {
        Task::Watch => (with_mover(view.reach().squares), SquareSet::NONE),
        Task::Turn(_) => (SquareSet::NONE, with_mover(here.targets)),
        Task::Shunt(_) | Task::Place(..) | Task::MakeRoom(_) => (SquareSet::NONE, here.targets),
    };
    let items = view.player(view.turn()).items.iter();
    let slots = items.filter_map(|item| view.island().slot(*item));
    Marks {
        range,
        bright,
        dots: here.targets,
        errands: slots.map(|slot| slot.squares()).collect(),
        victims: view
            .victims()
            .map(|victim| view.player(victim).at)
            .collect(),
    }
}

/// What an action would do on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// From the piece's own square on. Empty for a card.
    pub route: Vec<Square>,
    /// The north-west square of what is framed.
    pub corner: Square,
    pub width: usize,
    pub height: usize,
}

pub fn preview(view: &CastawayView, seat: Seat, action: &Action) -> Option<Preview> {
    let (steps, to) = match *action {
        Action::Move(to) => (view.reach().route_to(to)?, to),
        Action::Fetch(to) | Action::Shunt(to) => (vec![to], to),
        Action::LaySignal { patch, .. } | Action::PlaceFire(patch) => {
            return Some(Preview {
                route: Vec::new(),
                corner: patch.corner,
                width: patch.width(),
                height: patch.height(),
            });
        }
        _ => return None,
    };
    Some(Preview {
        route: [view.player(seat).at].into_iter().chain(steps).collect(),
        corner: to,
        width: 1,
        height: 1,
    })
}
