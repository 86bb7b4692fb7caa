//! The line that says what must be done.

use super::{task::Task, viewpoint::Viewpoint};
use crate::{
    rules::{
        Outcome,
        castaway::{Decision, Stage},
    },
    wording::t,
};

pub fn status(here: &Viewpoint) -> String {
    let view = &here.view;
    let Some(seat) = view.waiting_on() else {
        return match view.outcome() {
            Some(Outcome::Won) => t!("castaway-status-won"),
            _ => t!("castaway-status-lost"),
        };
    };
    let whose = if here.plays(seat) { "ours" } else { "theirs" };
    let laying = matches!(here.task, Task::Place(_, card, _) if card.is_wood());
    match (view.decision(), view.stage()) {
        _ if laying => t!("castaway-status-wood"),
        (Some(Decision::Shunt(_)), _) => t!("castaway-status-shunt", whose),
        (Some(Decision::PlaceFire(_)), _) => t!("castaway-status-fire", whose),
        (Some(Decision::Overloaded(_)), _) => t!("castaway-status-overloaded", whose),
        _ if view.player(seat).pit > 0 => t!("castaway-status-pit"),
        (None, Stage::ToRoll) => t!("castaway-status-roll", whose),
        (None, Stage::Moving(steps)) if !view.reach().squares.is_empty() => {
            t!("castaway-status-moving", steps)
        }
        (None, Stage::Moving(_) | Stage::Drawn) => t!("castaway-status-finish", whose),
    }
}
