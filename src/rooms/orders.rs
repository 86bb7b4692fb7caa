//! A member's command on its way through a room.

use std::sync::Arc;

use super::{Key, Room, applied::Applied, room::State};
use crate::{
    table::{
        Command, Sender, Update,
        wire::{Failure, Fault, Reply},
    },
    wording::t,
};

const MAX_COMMAND_ID: usize = 64;

/// A command from the last game may still be resent after a rematch; this many are remembered.
const IDS_FROM_LAST_GAME: u32 = 64;

/// A member's command, as it arrives.
pub struct Order {
    pub key: Key,
    pub id: String,
    pub step: u32,
    pub command: Command,
    /// The version that the sender has.
    pub since: Option<u32>,
}

impl Room {
    pub async fn command(self: Arc<Self>, order: Order) -> Result<Reply, Failure> {
        if !(1..=MAX_COMMAND_ID).contains(&order.id.len()) || order.id.contains(char::is_control) {
            return Err(Fault::Malformed.saying(t!("failure-bad-id", most = MAX_COMMAND_ID)));
        }
        to_the_end(async move {
            let reply = self.obey(&order).await;
            reply.inspect_err(|_| _ = self.node.metrics.refusals.inc())
        })
        .await
    }

    async fn obey(self: &Arc<Self>, order: &Order) -> Result<Reply, Failure> {
        let mut state = self.hold().await?;
        self.catch_up_to(&mut state, order.since).await?;
        // Moves and talk go straight to the commit, whose version check finds out a stale copy.
        // The rest can turn on who is present, which has no version.
        let mut fresh = !matches!(order.command, Command::Play { .. } | Command::Say(_));
        if fresh {
            self.refresh(&mut state).await?;
        }
        let update = loop {
            match self.carry_out(&mut state, order).await {
                // A refusal has been through no version check, so it must not rest on a stale copy.
                Err(failure) if failure.error != Fault::Storage && !fresh => {
                    self.refresh(&mut state).await?;
                    fresh = true;
                }
                done => break done?,
            }
        };
        match update.filter(|update| order.since == Some(update.after)) {
            Some(update) => Ok(self.reply_with(&state, Some(order.key), Some(update))),
            None => self.reply(&state, Some(order.key), order.since).await,
        }
    }

    /// None if the command had been applied already.
    async fn carry_out(
        self: &Arc<Self>,
        state: &mut State,
        order: &Order,
    ) -> Result<Option<Update>, Failure> {
        loop {
            let known = state.record.member(Some(order.key));
            let member = known.unwrap_or(state.record.table.roster().newcomer);
            // Ids are each member's own, so two programs that both count from 1 do not collide.
            let id = format!("{}:{}", member.0, order.id);
            if known.is_some() && self.has_applied(state, &id).await? {
                return Ok(None);
            }
            let mut present = self.audience.presence().members;
            present.push(member);
            let sender = Sender::Member {
                id: member,
                present: &present,
            };
            let mut record = state.record.clone();
            let entry = record.table.apply(sender, order.step, &order.command)?;
            record.set_key(member, order.key);
            if let Some(update) = self.commit(state, record, id, entry).await? {
                return Ok(Some(update));
            }
        }
    }

    async fn has_applied(&self, state: &mut State, command_id: &str) -> Result<bool, Failure> {
        if let Some(applied) = &state.applied {
            return Ok(applied.has(command_id));
        }
        let (store, table) = (&self.node.store, &state.record.table);
        let after = table.began().saturating_sub(IDS_FROM_LAST_GAME);
        let ids = store
            .command_ids(self.code.as_str(), after, table.version())
            .await?;
        let applied = state.applied.insert(Applied::default());
        ids.iter().for_each(|id| applied.add(id));
        Ok(applied.has(command_id))
    }

    /// Gives a member's seats to the holder of `new`. The old key stops working.
    pub async fn change_device(self: Arc<Self>, old: Key, new: Key) -> Result<Reply, Failure> {
        to_the_end(async move {
            let mut state = self.hold().await?;
            self.refresh(&mut state).await?;
            while let Some(member) = state.record.member(Some(old)).filter(|_| old != new) {
                let holder = state.record.member(Some(new));
                if holder.is_some_and(|other| state.record.table.roster().has_a_say(other)) {
                    return Err(Fault::Refused.saying(t!("failure-already-seated")));
                }
                let mut record = state.record.clone();
                let entry = record.table.note_new_device(member);
                record.set_key(member, new);
                self.commit(&mut state, record, String::new(), entry)
                    .await?;
            }
            if state.record.member(Some(new)).is_none() {
                return Err(Fault::Forbidden.saying(t!("failure-link-used")));
            }
            self.reply(&state, Some(new), None).await
        })
        .await
    }
}

/// Runs in a task of its own, so that a disconnect cannot come between commit and publish.
async fn to_the_end(
    work: impl Future<Output = Result<Reply, Failure>> + Send + 'static,
) -> Result<Reply, Failure> {
    let done = tokio::spawn(work).await;
    done.unwrap_or_else(|_| Err(Fault::Refused.saying(t!("failure-move-failed"))))
}
