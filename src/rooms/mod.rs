//! Rooms on a server: load, apply, commit, and only then publish.

mod audience;
mod bots;
mod key;
mod limits;
mod metrics;
mod orders;
mod peers;
mod record;
mod room;
mod watcher;

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

pub use self::{
    audience::News,
    key::Key,
    limits::{Allowance, Guard, Limits},
    metrics::Metrics,
    orders::Order,
    record::to_json,
    room::Room,
    watcher::Watcher,
};
use self::{peers::Peers, record::Record};
use crate::{
    rules::chance::Seeded,
    store::{self, Store, StoreError, Whole},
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
    peers: Peers,
    /// Held weakly, so a room that nobody is in costs no memory.
    open: Mutex<HashMap<Code, Weak<Room>>>,
    stored: AtomicUsize,
}

impl Rooms {
    pub fn new(store: Store, limits: Limits) -> Arc<Self> {
        let (peers, outbox) = Peers::new(store.shared().is_some());
        let rooms = Arc::new(Self {
            store,
            peers,
            guard: Guard::new(limits),
            metrics: Metrics::default(),
            open: Mutex::default(),
            stored: AtomicUsize::new(0),
        });
        tokio::spawn(rooms.clone().keep_in_step(outbox));
        rooms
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
            Opening::Lobby { setting, seats } => (
                Table::with_seats(setting, &seats, fresh_chance())?,
                Vec::new(),
            ),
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
        let rows = journal
            .iter()
            .map(|entry| record::row(String::new(), entry));
        let mut room = Whole {
            code: String::new(),
            touched: store::now(),
            snapshot: Record::new(table, host).snapshot(),
            journal: rows.collect(),
        };
        loop {
            let code = Code::random(&mut fresh_chance());
            room.code = code.to_string();
            if self.store.create(&room).await? {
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
        let room = self.room(code);
        let is_member = room.is_member(key).await;
        if is_member != Ok(true) {
            let wrong = matches!(&is_member, Err(failure) if failure.error == Fault::NoRoom);
            self.guard.guess(from, !wrong)?;
        }
        is_member.map(|_| room)
    }

    fn if_open(&self, code: Code) -> Option<Arc<Room>> {
        lock(&self.open).get(&code)?.upgrade()
    }

    fn all_open(&self) -> Vec<Arc<Room>> {
        lock(&self.open)
            .values()
            .filter_map(Weak::upgrade)
            .collect()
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

    /// Deletes the rooms that have been idle too long.
    pub async fn expire(&self) -> Result<(), StoreError> {
        let idle = i64::from(self.guard.limits.keep_days) * 24 * 60 * 60;
        let expired = self.store.expire(store::now() - idle).await?;
        if expired > 0 {
            tracing::info!(expired, "idle rooms deleted");
        }
        Ok(())
    }

    /// Forgets visitors who have gone, and counts the rooms, which other nodes may have made too.
    pub async fn tidy(&self) -> Result<(), StoreError> {
        self.guard.tidy();
        self.stored.store(self.store.count().await?, Relaxed);
        match self.store.shared() {
            Some(db) => db.forget_old_announcements().await,
            None => Ok(()),
        }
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
