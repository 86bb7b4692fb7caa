//! A room in a line, for the home page and for notifications.

use super::{isolated, list, names, t};
use crate::table::wire::{Glance, Need, Play};

/// What the room wants of its member or, failing that, what it is doing.
pub fn headline(glance: &Glance) -> String {
    let nudge = (glance.nudged_by.clone()).map(|from| Need::Nudge { from });
    match (&nudge.or(glance.need.clone()), &glance.play) {
        (Some(Need::Turn), _) if glance.with.is_empty() => t!("away-turn"),
        (Some(Need::Turn), _) => t!("away-turn-with", names = company(glance)),
        (Some(Need::Trade { from }), _) => t!("away-trade", name = isolated(from)),
        (Some(Need::Nudge { from }), _) => {
            t!("away-nudge", name = isolated(&names::or_host(from)))
        }
        (None, Play::WaitingFor(seat)) => t!("away-waiting", name = isolated(seat)),
        (None, Play::Lobby) if glance.with.is_empty() => t!("away-lobby"),
        (None, Play::Lobby) => t!("away-lobby-with", names = company(glance)),
        (None, Play::Over) if glance.with.is_empty() => t!("away-over"),
        (None, Play::Over) => t!("away-over-with", names = company(glance)),
    }
}

/// The game, and the room's name if it has one.
pub fn whereabouts(glance: &Glance) -> String {
    let game = names::game(glance.game);
    match &*glance.name {
        "" => game,
        room => t!("away-game-in-room", game, room = isolated(room)),
    }
}

fn company(glance: &Glance) -> String {
    list(glance.with.iter().map(|name| isolated(name)))
}
