//! A room's bots play at a pace that people can follow. Unwatched, they play on to a
//! person's turn, and a table of bots alone stops.

use std::{sync::Arc, time::Duration};

use super::{Room, Rooms, limits::Charge, room::State, slow};
use crate::{
    store,
    table::{
        Code, Sender, Table,
        wire::{Failure, Fault},
    },
};

/// How often a node looks for rooms that another, now dead, left on a bot's turn.
const ROUND: Duration = Duration::from_secs(60);
/// Bots never pause for this many seconds.
const STALLED: i64 = 15;

/// How long bots wait before they try again, once their allowance is used up.
const OVERDRAWN: Duration = Duration::from_secs(30);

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

impl Rooms {
    /// Wakes the bots that a stopped server left in mid-turn. They were moving until it stopped,
    /// so theirs are among the last rooms to have been played.
    pub async fn resume_bots(self: Arc<Self>) {
        let mut before = i64::MAX;
        loop {
            let codes = self
                .store
                .last_played(2 * ROUND.as_secs() as i64, before)
                .await;
            for code in codes
                .iter()
                .flatten()
                .filter_map(|code| Code::read(code).ok())
            {
                let room = self.room(code);
                if let Ok(mut state) = room.hold().await
                    && state.record.table.awaits_a_bot()
                {
                    room.wake_bots(&mut state);
                }
            }
            if self.store.shared().is_none() {
                return;
            }
            tokio::time::sleep(ROUND).await;
            before = store::now() - STALLED;
        }
    }
}

impl Room {
    fn bots_may_play(&self, table: &Table) -> bool {
        table.has_a_person_seated() || !self.audience.is_empty()
    }

    pub(super) fn wake_bots(self: &Arc<Self>, state: &mut State) {
        let table = &state.record.table;
        if state.bots_awake || !table.has_bots_playing() || !self.bots_may_play(table) {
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
                    Err(failure) if failure.error == Fault::Limit => {
                        room.node.metrics.bots_held_back.inc();
                        pause.length = OVERDRAWN;
                    }
                    Err(_) => {}
                }
            }
        });
    }

    /// Bots wait for a failing store for as long as they would have played, and for their
    /// allowance while anyone is watching.
    async fn bots_give_up(&self, failure: &Failure) -> bool {
        let mut state = self.state.lock().await;
        let may_play = |state: &State| self.bots_may_play(&state.record.table);
        let give_up = match failure.error {
            Fault::Storage => !state.as_ref().is_some_and(may_play),
            Fault::Limit => self.audience.is_empty(),
            _ => true,
        };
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
        let may_play = self.bots_may_play(&state.record.table);
        let think = || {
            let command = state.record.table.bot_command().filter(|_| may_play)?;
            let mut record = state.record.clone();
            let entry = record.table.apply(Sender::Bot, step, &command);
            Some((record, entry))
        };
        let Some((record, entry)) = slow::run(state.size, think).await else {
            state.bots_awake = false;
            return Ok(None);
        };
        let entry =
            entry.inspect_err(|refusal| tracing::error!(%refusal, "a bot's move was refused"))?;
        // The version check lets only one node's bot make this move.
        self.commit(&mut state, record, String::new(), entry, Charge::BOT)
            .await?;
        Ok(Some(Pause::at(&state.record.table)))
    }
}
