//! What happens by itself after a pause, once there has been time to see the last card.

use leptos::prelude::*;

use super::{
    bits::{after, focus_soon},
    shore::{Sheet, Shore, game_at},
    task::Task,
};
use crate::{
    client::{browser, preferences::Preference},
    rules::castaway::{Action, Event},
    table,
    ui::parts::effect,
};

const PAUSE_MS: u32 = 1500;

/// Whether the turn is about to end by itself. It never does straight after an Undo.
pub fn is_idle(shore: Shore) -> bool {
    let undone = || {
        let journal = shore.table.session.journal.read();
        let last = journal
            .iter()
            .rfind(|entry| entry.is_play())
            .and_then(|entry| entry.events.first());
        matches!(last, Some(table::Event::Castaway(Event::Undone(..))))
    };
    matches!(shore.task.get(), Task::Turn(_))
        && shore.table.app.prefers(Preference::EndTurns)
        && shore.open.read().is_none()
        && shore.view.get().nothing_left_to_do()
        && !undone()
}

pub fn end_idle_turns(shore: Shore) {
    effect(move || {
        if is_idle(shore) {
            end_turn_soon(shore, untrack(|| shore.table.session.step()));
        }
    });
}

fn end_turn_soon(shore: Shore, step: u32) {
    // Of two windows on one seat, the one in use goes first, and the other finds the turn over.
    let in_use = document().has_focus().unwrap_or(true);
    after(if in_use { PAUSE_MS } else { 2 * PAUSE_MS }, move || {
        let session = shore.table.session;
        if shore.is_gone() || session.step() != step || !is_idle(shore) {
        } else if browser::is_hidden()
            || session.busy.get()
            || browser::find("dialog[open]").is_some()
        {
            end_turn_soon(shore, step);
        } else {
            let (seat, action) = (
                shore.view.get().turn(),
                table::Action::Castaway(Action::EndTurn),
            );
            session.send_quietly(table::Command::Play { seat, action });
        }
    });
}

/// Opens the sheet for hands that are too full, and closes it once they are not.
pub fn ask_for_room(shore: Shore) {
    effect(move || {
        let task = shore.task.get();
        if matches!(shore.open.get_untracked(), Some(Sheet::TooFull(seat)) if task != Task::MakeRoom(seat))
        {
            shore.close();
        }
        let Task::MakeRoom(seat) = task else {
            return;
        };
        after(PAUSE_MS, move || {
            let unanswered = || shore.task.get() == task && shore.aim.read().hint.is_none();
            if !shore.is_gone() && unanswered() && browser::find("dialog[open]").is_none() {
                shore.show(Sheet::TooFull(seat));
            }
        });
    });
}

/// Whether the ending is on show. It waits for the smoke to rise or the fatal card to turn.
pub fn curtain(shore: Shore) -> Memo<bool> {
    let table = shore.table;
    let is_over = move || game_at(table).is_some_and(|game| game.outcome().is_some());
    let fallen = RwSignal::new(untrack(is_over));
    effect(move || {
        if is_over() && !fallen.get_untracked() {
            after(PAUSE_MS * 3 / 2, move || {
                if fallen.try_get_untracked() == Some(false) {
                    fallen.set(true);
                    focus_soon(".ending .next");
                }
            });
        }
    });
    Memo::new(move |_| fallen.get() && !table.replay.is_on())
}
