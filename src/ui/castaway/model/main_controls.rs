//! The bottom row: the one main button, the way back, and the hint.

use super::{
    aim::Aim,
    control::Control,
    plans::carry_on,
    press::{OpenSheet, Press},
    task::Task,
    viewpoint::Viewpoint,
};
use crate::{rules::castaway::Action, wording::t};

#[derive(PartialEq)]
pub struct MainControls {
    /// What stands in for the main button when there is nothing to press.
    pub prompt: Option<String>,
    pub controls: Vec<Control>,
}

/// `counting` is whether the turn is about to end by itself.
pub fn main_controls(here: &Viewpoint, aim: &Aim, counting: bool) -> MainControls {
    // A discard has an element of its own, so that it cannot inherit the focus.
    let key = if aim.hints_at_a_discard() {
        "discard"
    } else {
        "main"
    };
    let main = main_button(here, aim, counting).map(|main| main.key(key));
    let helpers = way_back(here, aim).map(|back| {
        let hint = Control::new(t!("castaway-hint"), Press::Hint).icon_only("hint");
        [back.key("back"), hint]
    });
    MainControls {
        prompt: main.is_none().then(|| prompt(here)),
        controls: main
            .into_iter()
            .chain(helpers.into_iter().flatten())
            .collect(),
    }
}

fn main_button(here: &Viewpoint, aim: &Aim, counting: bool) -> Option<Control> {
    if let Some((seat, action)) = aim.intent(here) {
        let go = match aim.hint {
            Some(_) => Control {
                next: !aim.hints_at_a_discard(),
                ..Control::new(t!("castaway-do-it"), Press::Play(seat, action))
            },
            None => Control::play(here, seat, action),
        };
        return Some(go.look("primary"));
    }
    if let Some(onward) = carry_on(here) {
        return Some(onward.look("primary").next());
    }
    Some(match here.task {
        Task::Turn(seat) if here.allows(seat, &Action::Roll) => {
            let roll = Control::play(here, seat, Action::Roll);
            roll.icon("dice").look("primary").next()
        }
        Task::Turn(seat) => {
            let end = Control::play(here, seat, Action::EndTurn);
            match here.view.steps_left() {
                0 if counting => end.look("primary counting").next(),
                0 => end.look("primary").next(),
                _ => end.look("main"),
            }
        }
        Task::MakeRoom(seat) => {
            let open = Press::Open(OpenSheet::TooFull(seat));
            let make_room = Control::new(t!("castaway-make-room"), open);
            make_room.icon("hand").look("primary").next()
        }
        Task::Shunt(_) | Task::Place(..) | Task::Watch => return None,
    })
}

fn prompt(here: &Viewpoint) -> String {
    match (&here.task, here.view.waiting_on()) {
        (Task::Watch, Some(seat)) => t!("castaway-is-playing", name = here.name(seat)),
        (Task::Watch, None) => String::new(),
        _ => t!("castaway-choose-bright-square"),
    }
}

/// When the aim has taken over the main button, the way back is to drop the aim.
fn way_back(here: &Viewpoint, aim: &Aim) -> Option<Control> {
    let me = here.me()?;
    let walking = aim.square.is_some() && matches!(here.task, Task::Turn(_));
    Some(if walking || aim.hint.is_some() {
        Control {
            next: aim.hints_at_a_discard(),
            ..Control::new(t!("castaway-never-mind"), Press::DropAim).icon_only("close")
        }
    } else {
        let undoer = here.view.position.undo.filter(|seat| here.plays(*seat));
        Control::play(here, undoer.unwrap_or(me), Action::Undo).icon_only("undo")
    })
}
