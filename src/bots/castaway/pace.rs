//! How long a bot waits before it acts, so that people can follow.

use crate::rules::castaway::{CastawayView, Stage};

/// With company there is talk between moves, and perhaps a TV that acts each one out.
const IN_COMPANY_MS: u32 = 1000;

/// In milliseconds. Someone `alone` with bots has nothing else to do, so each pause is only as
/// long as what came before it takes to see. A drawn card stays on show through the next turn.
pub fn pause(view: &CastawayView, alone: bool) -> u32 {
    let rolled: usize = view.now().dice.iter().copied().map(usize::from).sum();
    match view.stage() {
        _ if !alone => IN_COMPANY_MS,
        Stage::ToRoll => 50,
        Stage::Moving(_) if view.steps_left() == rolled => 120,
        Stage::Moving(_) => 240,
        Stage::Drawn => 900,
    }
}
