//! Hints for the other nodes.

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use crate::table::{Code, MemberId, wire::Signal};

/// Hints beyond this many are dropped while the database is slow.
const BACKLOG: usize = 4096;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    /// The room has reached this version.
    Moved(u32),
    /// Someone has come or gone.
    Presence,
    Signal(MemberId, Signal),
}

/// The way to the other nodes, if there can be any.
pub struct Peers(Option<mpsc::Sender<(Code, Hint)>>);

pub type Outbox = mpsc::Receiver<(Code, Hint)>;

impl Peers {
    pub fn new(shared: bool) -> (Self, Outbox) {
        let (sender, outbox) = mpsc::channel(BACKLOG);
        (Self(shared.then_some(sender)), outbox)
    }

    pub fn tell(&self, code: Code, hint: impl FnOnce() -> Hint) {
        if let Some(sender) = &self.0 {
            drop(sender.try_send((code, hint())));
        }
    }
}
