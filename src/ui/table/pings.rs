//! "Look here", on a square of the island or a space of the map.

use leptos::prelude::*;

use super::flash::{Flash, flashes};
use crate::{client::Session, table::wire::Signal};

#[derive(Clone, Copy)]
pub struct Pings {
    session: Session,
    aiming: RwSignal<bool>,
    shown: ReadSignal<Option<Flash<u16>>>,
}

impl Pings {
    pub(super) fn new(session: Session) -> Self {
        Self {
            session,
            aiming: RwSignal::new(false),
            shown: flashes(session, |signal| match signal {
                Signal::Ping(at) => Some(at),
                _ => None,
            }),
        }
    }

    /// Makes the player's next tap on the board a ping.
    pub(super) fn aim(self) {
        self.aiming.set(true);
    }

    pub fn is_aiming(self) -> bool {
        self.aiming.get()
    }

    pub fn send(self, at: usize) {
        self.aiming.set(false);
        self.session.signal(Signal::Ping(at as u16));
    }

    /// Who is pointing, and at which index. The board must check that the index is on it.
    pub fn shown(self) -> Option<(String, usize)> {
        let ping = self.shown.get()?;
        Some((ping.from, ping.content.into()))
    }
}
