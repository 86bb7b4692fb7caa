//! One open room, and a command's way through it.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    sync::Arc,
    time::Instant,
};

use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};

use super::{
    Key, Rooms,
    audience::Audience,
    record::{self, Record},
};
use crate::table::{
    Code, Command, Entry, Kind, MemberId, Refusal, Sender, Update,
    wire::{Failure, Fault, Frame, Reply},
};

const MAX_COMMAND_ID: usize = 64;

/// A command from the last game may still be resent after a rematch; this many are remembered.
const IDS_FROM_LAST_GAME: u32 = 64;

pub struct Room {
    pub code: Code,
    pub(super) rooms: Arc<Rooms>,
    pub(super) audience: Audience,
    /// None until it is first needed. Holding this lock is what orders a room's commands.
    state: Mutex<Option<State>>,
}

pub(super) struct State {
    pub record: Record,
    /// The store may be ahead of `record`.
    stale: bool,
    /// The commands applied so far, by a hash of their ids.
    applied: HashSet<u64>,
    hasher: RandomState,
    pub bots_awake: bool,
}

pub(super) type Held<'a> = MappedMutexGuard<'a, State>;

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
    pub(super) fn new(code: Code, rooms: Arc<Rooms>) -> Self {
        Self {
            code,
            rooms,
            audience: Audience::new(),
            state: Mutex::new(None),
        }
    }

    /// Takes the room's lock, loading it first if need be.
    pub(super) async fn hold(self: &Arc<Self>) -> Result<Held<'_>, Failure> {
        let mut slot = self.state.lock().await;
        let state = match slot.take() {
            Some(state) => state,
            None => self.load().await?,
        };
        let mut state = MutexGuard::map(slot, |slot| slot.insert(state));
        if state.stale {
            self.catch_up(&mut state).await?;
        }
        Ok(state)
    }

    async fn load(&self) -> Result<State, Failure> {
        let mut state = State {
            record: self.read_record().await?,
            stale: false,
            applied: HashSet::new(),
            hasher: RandomState::new(),
            bots_awake: false,
        };
        let table = &state.record.table;
        let after = table.began().saturating_sub(IDS_FROM_LAST_GAME);
        for row in self
            .rooms
            .store
            .journal(self.code.as_str(), after, table.version())
            .await?
        {
            state.remember(&row.command_id);
        }
        Ok(state)
    }

    async fn read_record(&self) -> Result<Record, Failure> {
        let Some(snapshot) = self.rooms.store.load(self.code.as_str()).await? else {
            return Err(Fault::NoRoom.saying(format!(
                "There is no room {}. Check the code, or ask for a new link: rooms are deleted after {} days without a move.",
                self.code.spoken(),
                self.rooms.guard.limits.keep_days
            )));
        };
        Record::read(&snapshot).map_err(|why| {
            tracing::error!(room = %self.code, %why, "a room cannot be opened");
            Fault::Unreadable.saying(format!(
                "This room cannot be opened: {why}. It has been left as it is."
            ))
        })
    }

    /// Learns of commits that this copy of the room has not seen, and tells its watchers.
    async fn catch_up(self: &Arc<Self>, state: &mut State) -> Result<(), Failure> {
        let record = self.read_record().await?;
        let (known, latest) = (state.record.table.version(), record.table.version());
        if latest != known {
            let rows = self
                .rooms
                .store
                .journal(self.code.as_str(), known, latest)
                .await?;
            rows.iter().for_each(|row| state.remember(&row.command_id));
            let mut entries = record::entries(&rows);
            entries.retain(|entry| entry.version > record.table.began());
            let update = Update::whole(&record.table.view(), known, entries);
            self.adopt(state, record, &Frame::Update(update));
        }
        state.stale = false;
        Ok(())
    }

    /// Moves on to a record that is safely in the store.
    fn adopt(self: &Arc<Self>, state: &mut State, record: Record, frame: &Frame) {
        let same_standing = record.admits_as(&state.record);
        state.record = record;
        if !same_standing {
            self.audience.review();
            self.audience.count(&state.record);
        }
        self.audience.tell(frame);
        self.wake_bots(state);
    }

    /// Saves `record`, one command on from the room's, and only then publishes it.
    /// None if another writer got there first, in which case the room has caught up.
    pub(super) async fn commit(
        self: &Arc<Self>,
        state: &mut State,
        record: Record,
        id: String,
        entry: Entry,
    ) -> Result<Option<Update>, Failure> {
        self.rooms
            .guard
            .another_command(state.record.table.version())?;
        let started = Instant::now();
        // If the commit fails, it may still have landed.
        state.stale = true;
        let row = record::row(id.clone(), &entry);
        let saving = self
            .rooms
            .store
            .commit(self.code.as_str(), record.snapshot().text, row);
        if !saving
            .await
            .inspect_err(|_| self.rooms.metrics.store_errors.add())?
        {
            self.catch_up(state).await?;
            return Ok(None);
        }
        state.stale = false;
        state.remember(&id);
        self.rooms.metrics.committed(started.elapsed());
        let update = Update::between(&state.record.table.view(), &record.table.view(), entry);
        self.adopt(state, record, &Frame::Update(update.clone()));
        Ok(Some(update))
    }

    pub async fn command(self: Arc<Self>, order: Order) -> Result<Reply, Failure> {
        if !(1..=MAX_COMMAND_ID).contains(&order.id.len()) || order.id.contains(char::is_control) {
            return Err(Fault::Malformed.saying(format!(
                "A command id is 1 to {MAX_COMMAND_ID} printable characters."
            )));
        }
        to_the_end(async move {
            let reply = self.obey(&order).await;
            reply.inspect_err(|_| self.rooms.metrics.refusals.add())
        })
        .await
    }

    async fn obey(self: &Arc<Self>, order: &Order) -> Result<Reply, Failure> {
        let key = Some(order.key);
        let mut state = self.hold().await?;
        self.catch_up_to(&mut state, order.since).await?;
        loop {
            let known = state.record.member(key);
            let member = known.unwrap_or(state.record.table.company().newcomer);
            // Ids are each member's own, so two programs that both count from 1 do not collide.
            let id = format!("{}:{}", member.0, order.id);
            if known.is_some() && state.has_applied(&id) {
                return self.reply(&state, key, order.since).await;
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
            match self.commit(&mut state, record, id, entry).await? {
                Some(update) if order.since == Some(update.after) => {
                    return Ok(self.reply_with(&state, key, Some(update)));
                }
                Some(_) => return self.reply(&state, key, order.since).await,
                None => {}
            }
        }
    }

    /// Gives a member's seats to the holder of `new`. The old key stops working.
    pub async fn change_device(self: Arc<Self>, old: Key, new: Key) -> Result<Reply, Failure> {
        to_the_end(async move {
            let mut state = self.hold().await?;
            while let Some(member) = state.record.member(Some(old)).filter(|_| old != new) {
                if state
                    .record
                    .member(Some(new))
                    .is_some_and(|other| state.record.table.company().has_a_say(other))
                {
                    return Err(Fault::Refused
                        .saying("This device already has a seat here. Open the link on another."));
                }
                let mut record = state.record.clone();
                let entry = record.table.note_new_device(member);
                record.set_key(member, new);
                self.commit(&mut state, record, String::new(), entry)
                    .await?;
            }
            if state.record.member(Some(new)).is_none() {
                return Err(Fault::Forbidden.saying(
                    "That seat link has been used already. Ask the table to hand you the seat.",
                ));
            }
            self.reply(&state, Some(new), None).await
        })
        .await
    }

    pub(super) async fn member(
        self: &Arc<Self>,
        key: Option<Key>,
    ) -> Result<Option<MemberId>, Failure> {
        Ok(self.hold().await?.record.member(key))
    }

    pub async fn kind(self: &Arc<Self>) -> Result<Kind, Failure> {
        Ok(self.hold().await?.record.table.view().setting.kind())
    }

    /// A caller who has seen a later version than this copy's knows something that it does not.
    pub(super) async fn catch_up_to(
        self: &Arc<Self>,
        state: &mut State,
        seen: Option<u32>,
    ) -> Result<(), Failure> {
        if seen.is_some_and(|seen| seen > state.record.table.version()) {
            self.catch_up(state).await?;
        }
        Ok(())
    }

    /// All that the holder of `key`, who has version `since`, needs to be up to date.
    pub(super) async fn reply(
        &self,
        state: &State,
        key: Option<Key>,
        since: Option<u32>,
    ) -> Result<Reply, Failure> {
        let table = &state.record.table;
        if !state.record.is_open() && state.record.member(key).is_none() {
            return Err(Refusal::Locked.into());
        } else if since == Some(table.version()) {
            return Ok(self.reply_with(state, key, None));
        }
        // A caller ahead of the store is looking at a room since restored from a backup.
        let after = since
            .filter(|since| *since < table.version())
            .unwrap_or(0)
            .max(table.began());
        let rows = self
            .rooms
            .store
            .journal(self.code.as_str(), after, table.version())
            .await?;
        let update = Update::whole(&table.view(), after, record::entries(&rows));
        Ok(self.reply_with(state, key, Some(update)))
    }

    fn reply_with(&self, state: &State, key: Option<Key>, update: Option<Update>) -> Reply {
        Reply {
            you: state.record.member(key),
            presence: self.audience.presence(),
            update,
        }
    }
}

impl State {
    fn remember(&mut self, command_id: &str) {
        self.applied.insert(self.hasher.hash_one(command_id));
    }

    fn has_applied(&self, command_id: &str) -> bool {
        self.applied.contains(&self.hasher.hash_one(command_id))
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.rooms.forget(self.code);
    }
}

/// Runs in a task of its own, so that a disconnect cannot come between commit and publish.
async fn to_the_end(
    work: impl Future<Output = Result<Reply, Failure>> + Send + 'static,
) -> Result<Reply, Failure> {
    let done = tokio::spawn(work).await;
    done.unwrap_or_else(|_| {
        Err(Fault::Refused.saying("The server could not make that move. The game is unchanged."))
    })
}
