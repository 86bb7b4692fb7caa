//! The embedded store. One thread writes, putting every waiting room's command into one commit;
//! another reads, so that a slow disk or a locked file never stops a room from opening.

use std::{path::Path, sync::mpsc, thread, time::Duration};

use rusqlite::{Connection, ErrorCode, OptionalExtension, TransactionBehavior, params};
use tokio::sync::oneshot;

use super::{Row, Snapshot, StoreError, Stored, now};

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
const PATIENCE: Duration = Duration::from_secs(2);
const MOST_IN_ONE_COMMIT: usize = 512;

type Read = Box<dyn FnOnce(&Connection) + Send>;

/// It says how many rooms it touched.
type Change = Box<dyn Fn(&Connection) -> rusqlite::Result<usize> + Send>;

struct Write {
    change: Change,
    done: oneshot::Sender<Stored<usize>>,
}

pub struct Sqlite {
    reads: mpsc::Sender<Read>,
    writes: mpsc::Sender<Write>,
}

impl Sqlite {
    pub fn open(path: &Path) -> Stored<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)
                .map_err(|error| StoreError(format!("its folder cannot be made: {error}")))?;
        }
        let mut writer = connect(path)?;
        migrate(&mut writer)?;
        let reader = connect(path)?;
        let (reads, to_read) = mpsc::channel::<Read>();
        let (writes, to_write) = mpsc::channel();
        thread::spawn(move || to_read.iter().for_each(|read| read(&reader)));
        thread::spawn(move || write_in_batches(writer, &to_write));
        Ok(Self { reads, writes })
    }

    /// False if the code is taken.
    pub async fn create(&self, code: &str, snapshot: Snapshot, journal: Vec<Row>) -> Stored<bool> {
        let code = code.to_owned();
        let made = self.write(move |db| {
            let made = db
                .prepare_cached("INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING")?
                .execute(params![code, snapshot.version, now(), snapshot.text])?;
            journal
                .iter()
                .filter(|_| made > 0)
                .try_for_each(|row| append(db, &code, row))?;
            Ok(made)
        });
        Ok(made.await? > 0)
    }

    /// Writes the snapshot and the row together. False if the room is not at the version before.
    pub async fn commit(&self, code: &str, snapshot: String, row: Row) -> Stored<bool> {
        let code = code.to_owned();
        let changed = self.write(move |db| {
            let changed = db
                .prepare_cached("UPDATE rooms SET version = ?2, touched = ?3, snapshot = ?4 WHERE code = ?1 AND version = ?2 - 1")?
                .execute(params![code, row.version, now(), snapshot])?;
            if changed > 0 {
                append(db, &code, &row)?;
            }
            Ok(changed)
        });
        Ok(changed.await? > 0)
    }

    pub async fn load(&self, code: &str) -> Stored<Option<Snapshot>> {
        let code = code.to_owned();
        self.read(move |db| {
            db.prepare_cached("SELECT version, snapshot FROM rooms WHERE code = ?")?
                .query_row([code], |row| {
                    let text = String::from_utf8_lossy(row.get_ref(1)?.as_bytes()?).into_owned();
                    Ok(Snapshot {
                        version: row.get(0)?,
                        text,
                    })
                })
                .optional()
        })
        .await
    }

    /// The rows after one version, up to and including another.
    pub async fn journal(&self, code: &str, after: u32, until: u32) -> Stored<Vec<Row>> {
        let code = code.to_owned();
        self.read(move |db| {
            db.prepare_cached(
                "SELECT version, command_id, entry FROM journal WHERE code = ? AND version > ? AND version <= ? ORDER BY version",
            )?
            .query_map(params![code, after, until], |row| {
                Ok(Row { version: row.get(0)?, command_id: row.get(1)?, entry: row.get(2)? })
            })?
            .collect()
        })
        .await
    }

    pub async fn count(&self) -> Stored<usize> {
        let count = self
            .read(|db| db.query_row("SELECT count(*) FROM rooms", [], |row| row.get::<_, u32>(0)));
        Ok(count.await? as usize)
    }

    /// Deletes the rooms last played before this time, and says how many there were.
    pub async fn expire(&self, before: i64) -> Stored<usize> {
        self.write(move |db| {
            db.execute(
                "DELETE FROM journal WHERE code IN (SELECT code FROM rooms WHERE touched < ?)",
                [before],
            )?;
            db.execute("DELETE FROM rooms WHERE touched < ?", [before])
        })
        .await
    }

    /// Succeeds if the database can be read and its write lock taken.
    pub async fn check(&self) -> Stored<()> {
        let probe = self.write(|db| db.execute("DELETE FROM rooms WHERE code = ''", []));
        probe.await.map(drop)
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

    async fn write(
        &self,
        change: impl Fn(&Connection) -> rusqlite::Result<usize> + Send + 'static,
    ) -> Stored<usize> {
        let (done, answer) = oneshot::channel();
        let change = Box::new(change);
        self.writes
            .send(Write { change, done })
            .map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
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
    let schema = |db: &Connection| -> Stored<usize> {
        let found =
            db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
        if found > MIGRATIONS.len() {
            return Err(StoreError(format!(
                "it was written by a newer Stragglers (schema {found}; this one knows {})",
                MIGRATIONS.len()
            )));
        }
        Ok(found)
    };
    // Asked before anything is written, so that a newer database is left untouched.
    schema(db)?;
    db.pragma_update(None, "journal_mode", "WAL")?;
    let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[schema(&change)?..] {
        change.execute_batch(migration)?;
    }
    change.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(change.commit()?)
}

fn append(db: &Connection, code: &str, row: &Row) -> rusqlite::Result<()> {
    db.prepare_cached("INSERT INTO journal VALUES (?, ?, ?, ?)")?
        .execute(params![code, row.version, row.command_id, row.entry])
        .map(drop)
}

fn write_in_batches(mut db: Connection, writes: &mpsc::Receiver<Write>) {
    while let Ok(first) = writes.recv() {
        let waiting = writes.try_iter().take(MOST_IN_ONE_COMMIT);
        let batch: Vec<Write> = std::iter::once(first).chain(waiting).collect();
        match commit_together(&mut db, &batch) {
            Ok(counts) => batch
                .into_iter()
                .zip(counts)
                .for_each(|(write, count)| drop(write.done.send(Ok(count)))),
            // One damaged room must not fail the others that shared its commit.
            Err(error)
                if batch.len() > 1
                    && error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) =>
            {
                for write in batch {
                    let alone = commit_together(&mut db, std::slice::from_ref(&write));
                    drop(
                        write
                            .done
                            .send(alone.map(|counts| counts[0]).map_err(StoreError::from)),
                    );
                }
            }
            Err(error) => {
                let error = StoreError::from(error);
                batch
                    .into_iter()
                    .for_each(|write| drop(write.done.send(Err(error.clone()))));
            }
        }
    }
}

fn commit_together(db: &mut Connection, batch: &[Write]) -> rusqlite::Result<Vec<usize>> {
    let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let counts = batch
        .iter()
        .map(|write| (write.change)(&change))
        .collect::<Result<_, _>>()?;
    change.commit()?;
    Ok(counts)
}

fn stopped() -> StoreError {
    StoreError("the database has been closed".into())
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => "the disk is full".into(),
            Some(ErrorCode::SystemIoFailure) => {
                "the disk cannot be written to, and may be full".into()
            }
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                "the database is locked by another program".into()
            }
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => {
                "the database file or its folder is not writable".into()
            }
            Some(ErrorCode::NotADatabase) => "the file is not a SQLite database".into(),
            _ => error.to_string(),
        })
    }
}
