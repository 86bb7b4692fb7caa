//! Rooms on a server: load, apply, commit, and only then publish.

mod audience;
mod bots;
mod key;
mod limits;
mod metrics;
mod record;
mod room;

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use self::record::Record;
pub use self::{
    audience::{News, Watcher},
    key::Key,
    limits::{Allowance, Guard, Limits},
    metrics::Metrics,
    record::to_json,
    room::{Order, Room},
};
use crate::{
    rules::chance::Seeded,
    store::{self, Store, StoreError},
    table::{
        Code, Table,
        save::{Save, Unreadable},
        wire::{Failure, Fault, Opening},
    },
};

pub struct Rooms {
    pub store: Store,
    pub guard: Guard,
    pub metrics: Metrics,
    /// Held weakly, so a room that nobody is in costs no memory.
    open: Mutex<HashMap<Code, Weak<Room>>>,
    stored: AtomicUsize,
}

impl Rooms {
    pub fn new(store: Store, limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            store,
            guard: Guard::new(limits),
            metrics: Metrics::default(),
            open: Mutex::default(),
            stored: AtomicUsize::new(0),
        })
    }

    /// Makes a room whose host is the holder of `host`.
    pub async fn create(&self, from: IpAddr, host: Key, opening: Opening) -> Result<Code, Failure> {
        self.guard.new_room(from, self.stored.load(Relaxed))?;
        let (table, journal) = match opening {
            Opening::Game(kind) => (
                Table::new(kind.default_setting(), fresh_chance()),
                Vec::new(),
            ),
            Opening::Setting(setting) => (Table::new(setting, fresh_chance()), Vec::new()),
            Opening::Save(text) => {
                let save = Save::read(&text).map_err(bad_upload)?;
                let moved = Save::moved(
                    &save.table.view(),
                    &save.journal,
                    fresh_chance(),
                    save.played,
                );
                (moved.table, moved.journal)
            }
        };
        let snapshot = Record::new(table, host).snapshot();
        let rows: Vec<_> = journal
            .iter()
            .map(|entry| record::row(String::new(), entry))
            .collect();
        loop {
            let code = Code::random(&mut fresh_chance());
            if self
                .store
                .create(code.as_str(), snapshot.clone(), rows.clone())
                .await?
            {
                self.stored.fetch_add(1, Relaxed);
                self.metrics.rooms_created.add();
                tracing::info!("room created");
                return Ok(code);
            }
        }
    }

    /// Opens the room with this code, as typed. Once an address has guessed wrongly too often,
    /// only a member's key gets it an answer.
    pub async fn find(
        self: &Arc<Self>,
        from: IpAddr,
        typed: &str,
        key: Option<Key>,
    ) -> Result<Arc<Room>, Failure> {
        let code = Code::read(typed).map_err(|why| Fault::NoRoom.saying(why))?;
        let may_guess = self.guard.may_guess(from);
        let room = self.room(code);
        match room.member(key).await {
            Ok(Some(_)) => Ok(room),
            Err(failure) if failure.error == Fault::NoRoom => {
                may_guess?;
                self.guard.guessed_wrong(from);
                Err(failure)
            }
            found => may_guess.and(found).map(|_| room),
        }
    }

    fn room(self: &Arc<Self>, code: Code) -> Arc<Room> {
        let mut open = lock(&self.open);
        open.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room::new(code, self.clone()));
            open.insert(code, Arc::downgrade(&room));
            room
        })
    }

    fn forget(&self, code: Code) {
        let mut open = lock(&self.open);
        // Someone may have opened it again already.
        if open.get(&code).is_some_and(|room| room.strong_count() == 0) {
            open.remove(&code);
        }
    }

    /// Deletes the rooms that have been idle too long, and counts the rest.
    pub async fn sweep(&self) -> Result<(), StoreError> {
        let idle = i64::from(self.guard.limits.keep_days) * 24 * 60 * 60;
        let expired = self.store.expire(store::now() - idle).await?;
        if expired > 0 {
            tracing::info!(expired, "idle rooms deleted");
        }
        self.stored.store(self.store.count().await?, Relaxed);
        Ok(())
    }

    /// Everything measured, as Prometheus text.
    pub fn report(&self) -> String {
        let open = lock(&self.open).len();
        self.metrics
            .report(open, self.stored.load(Relaxed), self.guard.sockets())
    }
}

fn fresh_chance() -> Seeded {
    Seeded::new(rand::random())
}

/// A panic elsewhere must not take every room with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn bad_upload(why: Unreadable) -> Failure {
    let fault = if why == Unreadable::TooBig {
        Fault::TooLarge
    } else {
        Fault::Malformed
    };
    fault.saying(format!("That game cannot be moved to a room: {why}."))
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the store failed");
        Fault::Storage.saying(format!(
            "The server cannot save just now: {error}. Nothing played so far is lost."
        ))
    }
}
