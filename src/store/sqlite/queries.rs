//! Reading and writing rooms.

use std::{path::Path, sync::mpsc, thread, time::Duration};

use rusqlite::{Connection, ErrorCode, OptionalExtension, TransactionBehavior, params};
use tokio::sync::oneshot;

use super::writer::{Writer, stopped};
use crate::{
    store::{Row, Snapshot, StoreError, Stored, Whole, known_schema, now},
    wording::t,
};

/// Each brings the schema from its index to the next version.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        touched INTEGER NOT NULL,
        snapshot TEXT NOT NULL
    ) STRICT;
    CREATE TABLE journal (
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        command_id TEXT NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (code, version)
    ) STRICT, WITHOUT ROWID;
"];

/// How long to wait for another program's lock.
pub(super) const PATIENCE: Duration = Duration::from_secs(2);

/// "STRG", by which tools such as `file` know the database for ours.
const APPLICATION_ID: u32 = 0x5354_5247;

type Read = Box<dyn FnOnce(&Connection) + Send>;

pub struct Sqlite {
    reads: mpsc::Sender<Read>,
    writer: Writer,
}

impl Sqlite {
    pub(in crate::store) fn open(path: &Path) -> Stored<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)
                .map_err(|error| StoreError(format!("its folder cannot be made: {error}")))?;
        }
        let mut writer = connect(path)?;
        migrate(&mut writer)?;
        // Keep the pages of a thousand busy rooms in memory, and let each take several moves
        // before a checkpoint writes it a second time.
        writer.pragma_update(None, "cache_size", -8192)?;
        writer.pragma_update(None, "wal_autocheckpoint", 4000)?;
        let reader = connect(path)?;
        let (reads, to_read) = mpsc::channel::<Read>();
        thread::spawn(move || to_read.iter().for_each(|read| read(&reader)));
        let writer = Writer::start(writer);
        Ok(Self { reads, writer })
    }

    pub(in crate::store) async fn create(&self, room: &Whole) -> Stored<bool> {
        let Whole {
            code,
            touched,
            snapshot,
            journal,
        } = room.clone();
        let create = move |db: &Connection| {
            let made = db
                .prepare_cached("INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING")?
                .execute(params![code, snapshot.version, touched, snapshot.text])?;
            if made > 0 {
                journal.iter().try_for_each(|row| append(db, &code, row))?;
            }
            Ok(made > 0)
        };
        self.writer.write(create).await
    }

    pub(in crate::store) async fn commit(
        &self,
        code: &str,
        snapshot: String,
        row: Row,
    ) -> Stored<bool> {
        const UPDATE: &str = "UPDATE rooms SET version = ?2, touched = ?3, snapshot = ?4
            WHERE code = ?1 AND version = ?2 - 1";
        let code = code.to_owned();
        let commit = move |db: &Connection| {
            let changed =
                db.prepare_cached(UPDATE)?
                    .execute(params![code, row.version, now(), snapshot])?;
            if changed > 0 {
                append(db, &code, &row)?;
            }
            Ok(changed > 0)
        };
        self.writer.write(commit).await
    }

    pub(in crate::store) async fn load(&self, code: &str) -> Stored<Option<Snapshot>> {
        let code = code.to_owned();
        let snapshot = |row: &rusqlite::Row| {
            Ok(Snapshot {
                version: row.get(0)?,
                text: text(row, 1)?,
            })
        };
        self.read(move |db| {
            db.prepare_cached("SELECT version, snapshot FROM rooms WHERE code = ?")?
                .query_row([code], snapshot)
                .optional()
        })
        .await
    }

    pub(in crate::store) async fn journal(
        &self,
        code: &str,
        after: u32,
        until: u32,
    ) -> Stored<Vec<Row>> {
        const SELECT: &str = "SELECT version, command_id, entry FROM journal
            WHERE code = ? AND version > ? AND version <= ? ORDER BY version";
        let row = |row: &rusqlite::Row| {
            Ok(Row {
                version: row.get(0)?,
                command_id: text(row, 1)?,
                entry: text(row, 2)?,
            })
        };
        self.select(SELECT, (code.to_owned(), after, until), row)
            .await
    }

    pub(in crate::store) async fn command_ids(
        &self,
        code: &str,
        after: u32,
        until: u32,
    ) -> Stored<Vec<String>> {
        const SELECT: &str =
            "SELECT command_id FROM journal WHERE code = ? AND version > ? AND version <= ?";
        self.select(SELECT, (code.to_owned(), after, until), |row| text(row, 0))
            .await
    }

    pub(in crate::store) async fn played_before(&self, time: i64) -> Stored<Vec<(String, i64)>> {
        const SELECT: &str = "SELECT code, touched FROM rooms WHERE touched < ?";
        self.select(SELECT, [time], |row| Ok((text(row, 0)?, row.get(1)?)))
            .await
    }

    pub(in crate::store) async fn count(&self) -> Stored<usize> {
        let count = self
            .read(|db| db.query_row("SELECT count(*) FROM rooms", [], |row| row.get::<_, u32>(0)));
        Ok(count.await? as usize)
    }

    pub(in crate::store) async fn delete_if_idle(&self, code: &str, before: i64) -> Stored<bool> {
        let code = code.to_owned();
        let delete = move |db: &Connection| {
            let deleted = db.execute(
                "DELETE FROM rooms WHERE code = ? AND touched < ?",
                params![code, before],
            )?;
            if deleted > 0 {
                db.execute("DELETE FROM journal WHERE code = ?", [&code])?;
            }
            Ok(deleted > 0)
        };
        self.writer.write(delete).await
    }

    /// Really writes a page, since only that notices a full disk.
    pub(in crate::store) async fn check(&self) -> Stored<()> {
        let stamp = |db: &Connection| {
            db.pragma_update(None, "application_id", APPLICATION_ID)?;
            Ok(false)
        };
        self.writer.write(stamp).await.map(drop)
    }

    async fn select<T: Send + 'static>(
        &self,
        query: &'static str,
        values: impl rusqlite::Params + Send + 'static,
        row: fn(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Stored<Vec<T>> {
        self.read(move |db| db.prepare_cached(query)?.query_map(values, row)?.collect())
            .await
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Stored<T> {
        let (done, answer) = oneshot::channel();
        let read: Read = Box::new(move |db| drop(done.send(query(db))));
        self.reads.send(read).map_err(|_| stopped())?;
        Ok(answer.await.map_err(|_| stopped())??)
    }
}

fn connect(path: &Path) -> Stored<Connection> {
    let db = Connection::open(path)?;
    db.busy_timeout(PATIENCE)?;
    db.pragma_update(None, "synchronous", "FULL")?;
    // Without this, macOS acknowledges writes that are still in the drive's cache.
    db.pragma_update(None, "fullfsync", "ON")?;
    Ok(db)
}

fn migrate(db: &mut Connection) -> Stored<()> {
    let schema = |db: &Connection| {
        let found = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        known_schema(found, MIGRATIONS.len())
    };
    // Asked before anything is written, so that a newer database is left untouched.
    schema(db)?;
    db.pragma_update(None, "journal_mode", "WAL")?;
    let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[schema(&change)?..] {
        change.execute_batch(migration)?;
    }
    change.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    change.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(change.commit()?)
}

fn append(db: &Connection, code: &str, row: &Row) -> rusqlite::Result<()> {
    db.prepare_cached("INSERT INTO journal VALUES (?, ?, ?, ?)")?
        .execute(params![code, row.version, row.command_id, row.entry])
        .map(drop)
}

/// Damaged text is passed on for its reader to judge, so that it fails one room and not the store.
fn text(row: &rusqlite::Row, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes()?).into_owned())
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => t!("store-full"),
            Some(ErrorCode::SystemIoFailure) => {
                t!("store-failing")
            }
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                t!("store-locked")
            }
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => {
                t!("store-read-only")
            }
            Some(ErrorCode::NotADatabase) => "the file is not a SQLite database".into(),
            _ => error.to_string(),
        })
    }
}
