//! Taking back what left nothing to chance.

use crate::rules::castaway::game::History;
use crate::rules::castaway::{Action, Game};
use crate::rules::{Rules, chance::Chance, seat::Seat};

/// How many actions in a row can be undone.
pub const MOST_UNDOS: usize = 32;

impl Game {
    /// The history as it will be if this action proves to leave nothing to chance.
    pub(in crate::rules::castaway) fn history_with(
        &mut self,
        seat: Seat,
        action: &Action,
    ) -> Option<History> {
        let same_seat = self.view.position.undo.take() == Some(seat);
        let earlier = self.history.take();
        let mut history = match earlier.filter(|past| same_seat && past.actions.len() < MOST_UNDOS)
        {
            Some(history) => history,
            None if *action == Action::Roll || self.is_formality(action) => return None,
            None => History {
                from: self.view.position.clone(),
                actions: Vec::new(),
            },
        };
        history.actions.push(action.clone());
        Some(history)
    }

    /// A turn that ends by itself would only end again if that alone were undone.
    fn is_formality(&self, action: &Action) -> bool {
        *action == Action::EndTurn && self.view.nothing_left_to_do()
    }

    /// Goes back to the start of the history and does all but its last action again.
    pub(in crate::rules::castaway) fn undo(&mut self, seat: Seat, chance: &mut dyn Chance) {
        while let Some(History { from, mut actions }) = self.history.take() {
            let undone = actions.pop();
            self.view.position = from;
            for action in &actions {
                if self.apply(seat, action, chance).is_err() {
                    break;
                }
            }
            if !undone.is_some_and(|action| self.is_formality(&action)) {
                break;
            }
        }
    }
}
