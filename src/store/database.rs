//! The one face of both databases.

use super::{
    Delivery, Latest, Location, Postgres, PushKey, Row, Snapshot, Stored, Subscription, Summons,
    Whole,
    sqlite::{Sqlite, Use},
};

pub enum Store {
    Sqlite(Sqlite),
    Postgres(Box<Postgres>),
}

/// Asks whichever database is in use. PostgreSQL's futures are boxed because they are many times
/// the size of SQLite's, and every task that can wait for one carries it.
macro_rules! either {
    ($store:ident.$method:ident($($argument:expr),*)) => {
        match $store {
            Store::Sqlite(db) => db.$method($($argument),*).await,
            Store::Postgres(db) => Box::pin(db.$method($($argument),*)).await,
        }
    };
}

impl Store {
    /// Makes the tables if need be. A database from a newer version is refused, untouched.
    pub async fn open(location: &Location) -> Stored<Self> {
        Self::open_for(Use::Tool, location).await
    }

    /// As [`Self::open`], but a SQLite file is refused if another server has it.
    pub async fn open_to_serve(location: &Location) -> Stored<Self> {
        Self::open_for(Use::Server, location).await
    }

    async fn open_for(purpose: Use, location: &Location) -> Stored<Self> {
        Ok(match location {
            Location::File(path) => Self::Sqlite(Sqlite::open(path, purpose)?),
            Location::Server(url) => Self::Postgres(Box::new(Postgres::open(url).await?)),
        })
    }

    /// The database, if other nodes may be using it too.
    pub fn shared(&self) -> Option<&Postgres> {
        match self {
            Self::Sqlite(_) => None,
            Self::Postgres(db) => Some(db),
        }
    }

    /// False if the code is taken.
    pub async fn create(&self, room: &Whole) -> Stored<bool> {
        either!(self.create(room))
    }

    /// Writes the snapshot, the row and any pushes together. False if the room is not at the version
    /// before, or if the row has a command id and the journal holds it already.
    pub async fn commit(
        &self,
        code: &str,
        snapshot: String,
        row: Row,
        summonses: Vec<Summons>,
    ) -> Stored<bool> {
        either!(self.commit(code, snapshot, row, summonses))
    }

    pub async fn load(&self, code: &str) -> Stored<Option<Snapshot>> {
        either!(self.load(code))
    }

    /// The rows after one version, up to and including another.
    pub async fn journal(&self, code: &str, after: u32, until: u32) -> Stored<Vec<Row>> {
        either!(self.journal(code, after, until))
    }

    /// As many of the latest rows as fit, oldest first.
    pub async fn latest(&self, code: &str, wanted: Latest) -> Stored<Vec<Row>> {
        either!(self.latest(code, wanted))
    }

    pub async fn has_command(&self, code: &str, command_id: &str) -> Stored<bool> {
        either!(self.has_command(code, command_id))
    }

    /// The codes of the rooms last played before this time, and when that was.
    pub async fn played_before(&self, time: i64) -> Stored<Vec<(String, i64)>> {
        either!(self.played_before(time))
    }

    /// The rooms played within so many seconds of the latest move of all, and not since `before`.
    pub async fn last_played(&self, within: i64, before: i64) -> Stored<Vec<String>> {
        either!(self.last_played(within, before))
    }

    pub async fn count(&self) -> Stored<usize> {
        either!(self.count())
    }

    /// Deletes the rooms last played before this time, and says how many there were. They go one
    /// at a time, so that no move waits for them all.
    pub async fn expire(&self, before: i64) -> Stored<usize> {
        let mut deleted = 0;
        for (code, _) in self.played_before(before).await? {
            deleted += usize::from(either!(self.delete_if_idle(&code, before))?);
        }
        Ok(deleted)
    }

    /// Succeeds if the database can take a commit.
    pub async fn check(&self) -> Stored<()> {
        either!(self.check())
    }

    /// Copies a room as it is, readable or not. False if `to` has that code already.
    pub async fn copy(&self, code: &str, touched: i64, to: &Store) -> Stored<bool> {
        let Some(snapshot) = self.load(code).await? else {
            return Ok(false);
        };
        let room = Whole {
            code: code.to_owned(),
            touched,
            journal: self.journal(code, 0, snapshot.version).await?,
            snapshot,
        };
        to.create(&room).await
    }
}

/// Web Push. Times are in seconds since 1970.
impl Store {
    pub async fn push_key(&self) -> Stored<Option<PushKey>> {
        either!(self.push_key())
    }

    /// It is kept if there is no key, or with `replace` if nobody has subscribed to the present one.
    pub async fn offer_push_key(&self, key: &PushKey, replace: bool) -> Stored<()> {
        either!(self.offer_push_key(key, replace))
    }

    /// It replaces the member's earlier one, but not a message that is waiting for them.
    pub async fn subscribe(&self, subscription: &Subscription) -> Stored<()> {
        either!(self.subscribe(subscription))
    }

    pub async fn unsubscribe(&self, code: &str, member: u32) -> Stored<()> {
        either!(self.unsubscribe(code, member))
    }

    pub async fn subscriptions(&self, code: &str) -> Stored<Vec<Subscription>> {
        either!(self.subscriptions(code))
    }

    pub async fn summon(&self, code: &str, summons: Summons) -> Stored<()> {
        either!(self.summon(code, summons))
    }

    /// As [`Self::summon`], but false if the member was nudged less than `gap` seconds ago.
    pub async fn nudge(&self, code: &str, summons: Summons, now: i64, gap: i64) -> Stored<bool> {
        either!(self.nudge(code, summons, now, gap))
    }

    /// When the first waiting message may be sent.
    pub async fn next_push(&self) -> Stored<Option<i64>> {
        either!(self.next_push())
    }

    /// Messages that are due. Nobody else is given them until they are settled, or until `until`.
    pub async fn claim_pushes(&self, now: i64, until: i64, most: u32) -> Stored<Vec<Subscription>> {
        either!(self.claim_pushes(now, until, most))
    }

    /// A message that came while this one was claimed goes on waiting.
    pub async fn settle_push(&self, claimed: &Subscription, delivery: Delivery) -> Stored<()> {
        either!(self.settle_push(claimed, delivery))
    }

    /// Says whether `to` has this store's key now. Subscriptions are of no use under another.
    pub async fn copy_push_key(&self, to: &Store) -> Stored<bool> {
        let Some(key) = self.push_key().await? else {
            return Ok(true);
        };
        to.offer_push_key(&key, true).await?;
        Ok(to.push_key().await? == Some(key))
    }

    pub async fn copy_subscriptions(&self, code: &str, to: &Store) -> Stored<()> {
        for subscription in self.subscriptions(code).await? {
            to.subscribe(&subscription).await?;
        }
        Ok(())
    }
}
