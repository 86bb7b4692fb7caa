//! The one face of both databases.

use super::{
    Latest, Location, Postgres, Row, Snapshot, Stored, Whole,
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

    /// Writes the snapshot and the row together. False if the room is not at the version before,
    /// or if the row has a command id and the journal holds it already.
    pub async fn commit(&self, code: &str, snapshot: String, row: Row) -> Stored<bool> {
        either!(self.commit(code, snapshot, row))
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
