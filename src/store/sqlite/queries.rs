//! What is asked of SQLite. One thread writes and another reads, so that a slow disk or a locked
//! file never stops a room from opening.

use std::{fs::File, path::Path, sync::mpsc, thread};

use rusqlite::{Connection, OptionalExtension, params};
use tokio::sync::oneshot;

use super::{
    connection::{connect, stopped},
    files,
    schema::{self, APPLICATION_ID},
    writer::Writer,
};
use crate::store::{Latest, Row, Snapshot, Stored, Summons, Whole, now};

#[derive(PartialEq)]
pub enum Use {
    /// A server keeps rooms in memory, so it must be the only one.
    Server,
    Tool,
}

type Read = Box<dyn FnOnce(&Connection) + Send>;

pub struct Sqlite {
    reads: mpsc::Sender<Read>,
    pub(super) writer: Writer,
    _claim: Option<File>,
}

impl Sqlite {
    pub fn open(path: &Path, purpose: Use) -> Stored<Self> {
        files::prepare(path)?;
        let mut writer = connect(path)?;
        schema::version(&writer)?;
        let claim = (purpose == Use::Server)
            .then(|| files::claim(path))
            .transpose()?;
        schema::migrate(&mut writer)?;
        // Keep the pages of a thousand busy rooms in memory, and let each take several moves
        // before a checkpoint writes it a second time.
        writer.pragma_update(None, "cache_size", -8192)?;
        writer.pragma_update(None, "wal_autocheckpoint", 4000)?;
        let reader = connect(path)?;
        let (reads, to_read) = mpsc::channel::<Read>();
        thread::spawn(move || to_read.iter().for_each(|read| read(&reader)));
        let writer = Writer::start(writer);
        Ok(Self {
            reads,
            writer,
            _claim: claim,
        })
    }

    pub async fn create(&self, room: &Whole) -> Stored<bool> {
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

    pub async fn commit(
        &self,
        code: &str,
        snapshot: String,
        row: Row,
        summonses: Vec<Summons>,
    ) -> Stored<bool> {
        const UPDATE: &str = "UPDATE rooms SET version = ?2, touched = ?3, snapshot = ?4
            WHERE code = ?1 AND version = ?2 - 1 AND (?5 = '' OR NOT EXISTS (
                SELECT 1 FROM journal INDEXED BY journal_by_id WHERE code = ?1 AND command_id = ?5
            ))";
        let code = code.to_owned();
        let commit = move |db: &Connection| {
            let changed = db.prepare_cached(UPDATE)?.execute(params![
                code,
                row.version,
                now(),
                snapshot,
                row.command_id
            ])?;
            if changed > 0 {
                append(db, &code, &row)?;
                for summons in &summonses {
                    summon(db, &code, summons)?;
                }
            }
            Ok(changed > 0)
        };
        self.writer.write(commit).await
    }

    pub async fn load(&self, code: &str) -> Stored<Option<Snapshot>> {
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

    pub async fn journal(&self, code: &str, after: u32, until: u32) -> Stored<Vec<Row>> {
        const SELECT: &str = "SELECT version, command_id, entry, chat FROM journal
            WHERE code = ? AND version > ? AND version <= ? ORDER BY version";
        self.select(SELECT, (code.to_owned(), after, until), journal_row)
            .await
    }

    pub async fn latest(&self, code: &str, wanted: Latest) -> Stored<Vec<Row>> {
        const SELECT: &str = "
            SELECT version, command_id, entry, chat FROM journal INDEXED BY journal_by_kind
            WHERE code = ? AND chat = ? AND version > ? AND version <= ?
            ORDER BY version DESC LIMIT ?";
        let values = (
            code.to_owned(),
            wanted.chat,
            wanted.after,
            wanted.until,
            wanted.most_rows,
        );
        self.read(move |db| {
            let (mut rows, mut bytes) = (Vec::new(), 0);
            for row in db.prepare_cached(SELECT)?.query_map(values, journal_row)? {
                let row = row?;
                bytes += row.entry.len();
                if bytes > wanted.most_bytes as usize {
                    break;
                }
                rows.push(row);
            }
            rows.reverse();
            Ok(rows)
        })
        .await
    }

    pub async fn has_command(&self, code: &str, command_id: &str) -> Stored<bool> {
        const SELECT: &str =
            "SELECT 1 FROM journal INDEXED BY journal_by_id WHERE code = ? AND command_id = ?";
        let values = (code.to_owned(), command_id.to_owned());
        self.read(move |db| db.prepare_cached(SELECT)?.exists(values))
            .await
    }

    pub async fn played_before(&self, time: i64) -> Stored<Vec<(String, i64)>> {
        const SELECT: &str = "SELECT code, touched FROM rooms WHERE touched < ?";
        self.select(SELECT, [time], |row| Ok((text(row, 0)?, row.get(1)?)))
            .await
    }

    pub async fn last_played(&self, within: i64, before: i64) -> Stored<Vec<String>> {
        const SELECT: &str = "SELECT code FROM rooms
            WHERE touched >= (SELECT max(touched) FROM rooms) - ? AND touched < ?";
        self.select(SELECT, [within, before], |row| text(row, 0))
            .await
    }

    pub async fn count(&self) -> Stored<usize> {
        let count = self
            .read(|db| db.query_row("SELECT count(*) FROM rooms", [], |row| row.get::<_, u32>(0)));
        Ok(count.await? as usize)
    }

    pub async fn delete_if_idle(&self, code: &str, before: i64) -> Stored<bool> {
        let code = code.to_owned();
        let delete = move |db: &Connection| {
            let deleted = db.execute(
                "DELETE FROM rooms WHERE code = ? AND touched < ?",
                params![code, before],
            )?;
            if deleted > 0 {
                db.execute("DELETE FROM journal WHERE code = ?", [&code])?;
                db.execute("DELETE FROM subscriptions WHERE code = ?", [&code])?;
            }
            Ok(deleted > 0)
        };
        self.writer.write(delete).await
    }

    /// Really writes a page, since only that notices a full disk.
    pub async fn check(&self) -> Stored<()> {
        let stamp = |db: &Connection| {
            db.pragma_update(None, "application_id", APPLICATION_ID)?;
            Ok(false)
        };
        self.writer.write(stamp).await.map(drop)
    }

    pub(super) async fn select<T: Send + 'static>(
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

fn append(db: &Connection, code: &str, row: &Row) -> rusqlite::Result<()> {
    db.prepare_cached("INSERT INTO journal VALUES (?, ?, ?, ?, ?)")?
        .execute(params![
            code,
            row.version,
            row.command_id,
            row.entry,
            row.chat
        ])
        .map(drop)
}

pub(super) fn summon(db: &Connection, code: &str, summons: &Summons) -> rusqlite::Result<bool> {
    const SUMMON: &str =
        "UPDATE subscriptions SET message = ? WHERE code = ? AND member = ? AND device = ?";
    let values = params![summons.message, code, summons.member, summons.device];
    Ok(db.prepare_cached(SUMMON)?.execute(values)? > 0)
}

/// Damaged text is passed on for its reader to judge, so that it fails one room and not the store.
fn text(row: &rusqlite::Row, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes()?).into_owned())
}

fn journal_row(row: &rusqlite::Row) -> rusqlite::Result<Row> {
    Ok(Row {
        version: row.get(0)?,
        command_id: text(row, 1)?,
        entry: text(row, 2)?,
        chat: row.get(3)?,
    })
}
