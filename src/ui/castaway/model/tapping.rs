//! What choosing a square means.

use super::{
    aim::Aim,
    plans::carry_on,
    press::{OpenSheet, Press},
    task::Task,
    viewpoint::Viewpoint,
};
use crate::{
    rules::{
        castaway::{Action, Plan, Square},
        seat::Seat,
    },
    wording::t,
};

/// The first choice of a square aims, and a second one plays.
pub fn choose(here: &Viewpoint, aim: &Aim, square: Square) -> Option<Press> {
    if !here.targets.contains(square) {
        return explain(here, square);
    }
    let again = aim.square == Some(square);
    Some(match aim.intent(here).filter(|_| again) {
        Some((seat, action)) => Press::Play(seat, action),
        None => Press::Aim(aim.at(here, square)),
    })
}

/// Answers the choice of a square that is no target.
fn explain(here: &Viewpoint, square: Square) -> Option<Press> {
    let view = &here.view;
    let standing = Seat::all(view.seats()).find(|seat| view.player(*seat).at == square);
    let why = match (&here.task, standing) {
        (Task::Shunt(seat), _) => here.why_not(*seat, &Action::Shunt(square)),
        (Task::Place(..), _) => Some(t!("castaway-only-bright-squares")),
        (_, Some(seat)) => return Some(Press::Open(OpenSheet::Player(seat))),
        (Task::MakeRoom(seat), _) => here.why_not(*seat, &Action::Move(square)),
        (Task::Turn(_) | Task::Watch, _) => return head_for(here, square),
    };
    why.map(Press::Explain)
}

/// The first choice of a square out of reach flags it, and a second one sets off.
fn head_for(here: &Viewpoint, square: Square) -> Option<Press> {
    let me = here.me()?;
    if here.view.heading(me) == Some(square) {
        let not_yet = || here.why_not(me, &Action::Move(square)).map(Press::Explain);
        return carry_on(here).map(|onward| onward.press).or_else(not_yet);
    }
    let flag = Action::Plan(Plan::HeadFor(square));
    Some(
        here.why_not(me, &flag)
            .map_or(Press::Play(me, flag), Press::Explain),
    )
}

/// Whether the keyboard's next stop is the grid, and not a button.
pub fn awaits_a_square(here: &Viewpoint, aim: &Aim) -> bool {
    aim.hint.is_none()
        && match here.task {
            Task::Turn(_) => here.view.steps_left() > 0 && here.view.onward().is_none(),
            Task::Shunt(_) | Task::Place(..) => true,
            Task::Watch | Task::MakeRoom(_) => false,
        }
}
