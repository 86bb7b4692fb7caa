//! A room's bots play at a pace that people can follow, and only while someone is watching.

use std::{sync::Arc, time::Duration};

use super::{
    Room,
    limits::{Charge, Need, Storing},
    room::State,
};
use crate::table::{
    Sender, Table,
    wire::{Failure, Fault},
};

/// A wait before the bots' next move, which holds for one step.
struct Pause {
    step: u32,
    length: Duration,
}

impl Pause {
    fn at(table: &Table) -> Self {
        Self {
            step: table.step(),
            length: Duration::from_millis(table.bot_pause().into()),
        }
    }
}

impl Room {
    pub(super) fn wake_bots(self: &Arc<Self>, state: &mut State) {
        let table = &state.record.table;
        if state.bots_awake || !table.has_bots_playing() || self.audience.is_empty() {
            return;
        }
        state.bots_awake = true;
        let (room, mut pause) = (self.clone(), Pause::at(table));
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(pause.length).await;
                match room.bot_turn(pause.step).await {
                    Ok(Some(next)) => pause = next,
                    Ok(None) => break,
                    Err(failure) if room.bots_give_up(&failure).await => break,
                    Err(_) => {}
                }
            }
        });
    }

    /// Bots wait for a failing store for as long as anyone is watching.
    async fn bots_give_up(&self, failure: &Failure) -> bool {
        let mut state = self.state.lock().await;
        let give_up = failure.error != Fault::Storage || self.audience.is_empty();
        if let Some(state) = &mut *state {
            state.bots_awake = !give_up;
        }
        give_up
    }

    /// Makes one bot's move and returns the next pause, or sends the bots to sleep.
    async fn bot_turn(self: &Arc<Self>, paused_at: u32) -> Result<Option<Pause>, Failure> {
        let mut state = self.hold().await?;
        let step = state.record.table.step();
        if step != paused_at {
            // Someone has just moved; give the table time to see it.
            return Ok(Some(Pause::at(&state.record.table)));
        }
        let mut record = state.record.clone();
        let command = record
            .table
            .bot_command()
            .filter(|_| !self.audience.is_empty());
        let Some(command) = command else {
            state.bots_awake = false;
            return Ok(None);
        };
        let entry = record
            .table
            .apply(Sender::Bot, step, &command)
            .inspect_err(|refusal| tracing::error!(%refusal, "a bot's move was refused"))?;
        let charge = Charge {
            address: None,
            need: Need::Play,
            storing: Storing::Play,
        };
        // The version check lets only one node's bot make this move.
        self.commit(&mut state, record, String::new(), entry, charge)
            .await?;
        Ok(Some(Pause::at(&state.record.table)))
    }
}
