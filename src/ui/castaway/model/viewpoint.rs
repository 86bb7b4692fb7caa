//! The game as one device sees it.

use std::sync::Arc;

use super::task::Task;
use crate::{
    rules::{
        castaway::{Action, Card, CastawayView, Square, SquareSet},
        seat::Seat,
    },
    wording::isolated,
};

#[derive(Clone, PartialEq)]
pub struct Viewpoint {
    pub view: Arc<CastawayView>,
    /// By seat.
    pub names: Vec<String>,
    /// The seats that may be played from here, now.
    pub own: Vec<Seat>,
    pub task: Task,
    /// The squares that can be chosen.
    pub targets: SquareSet,
}

impl Viewpoint {
    pub fn new(
        view: Arc<CastawayView>,
        names: Vec<String>,
        own: Vec<Seat>,
        wood: Option<Card>,
    ) -> Self {
        let task = Task::of(&view, &own, wood);
        let targets = task.targets(&view);
        Self {
            view,
            names,
            own,
            task,
            targets,
        }
    }

    /// The name as it goes in a sentence.
    pub fn name(&self, seat: Seat) -> String {
        let name = self.names.get(seat.index());
        name.map(|name| isolated(name)).unwrap_or_default()
    }

    pub fn plays(&self, seat: Seat) -> bool {
        self.own.contains(&seat)
    }

    /// Whose things the controls are about: of our seats, the one that acts soonest.
    pub fn me(&self) -> Option<Seat> {
        let later = self.view.seats_after(self.view.turn());
        let mut soonest = [self.view.waiting_on()?].into_iter().chain(later);
        soonest.find(|seat| self.plays(*seat))
    }

    /// Where the piece that play waits for stands.
    pub fn spotlight(&self) -> Square {
        let seat = self.view.waiting_on().unwrap_or(self.view.turn());
        self.view.player(seat).at
    }

    pub fn allows(&self, seat: Seat, action: &Action) -> bool {
        self.view.check(seat, action).is_ok()
    }

    pub fn why_not(&self, seat: Seat, action: &Action) -> Option<String> {
        Some(self.view.check(seat, action).err()?.to_string())
    }
}
