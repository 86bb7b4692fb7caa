//! The one thread that writes. Every change that is waiting goes into the same commit, so many
//! rooms share the cost of flushing the disk.

use std::{sync::mpsc, thread, time::Duration};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use tokio::sync::oneshot;

use super::connection::stopped;
use crate::store::{StoreError, Stored};

const MOST_IN_ONE_COMMIT: usize = 512;

/// When rooms are queueing for the disk, the next commit waits this long for more to join it.
/// A flush costs more processor time than a move. A room that has the disk to itself never waits.
const GATHER: Duration = Duration::from_millis(4);

/// It says whether it changed a room.
type Change = Box<dyn Fn(&Connection) -> rusqlite::Result<bool> + Send>;

struct Write {
    change: Change,
    done: oneshot::Sender<Stored<bool>>,
}

pub struct Writer(mpsc::Sender<Write>);

impl Writer {
    pub fn start(mut db: Connection) -> Self {
        let (writes, waiting) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                let others = waiting.try_iter().take(MOST_IN_ONE_COMMIT);
                let batch: Vec<Write> = std::iter::once(first).chain(others).collect();
                let size = batch.len();
                settle(&mut db, batch);
                if (2..MOST_IN_ONE_COMMIT).contains(&size) {
                    thread::sleep(GATHER);
                }
            }
        });
        Self(writes)
    }

    /// Returns once the change is on the disk.
    pub async fn write(
        &self,
        change: impl Fn(&Connection) -> rusqlite::Result<bool> + Send + 'static,
    ) -> Stored<bool> {
        let (done, answer) = oneshot::channel();
        let change = Box::new(change);
        self.0.send(Write { change, done }).map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }
}

fn settle(db: &mut Connection, batch: Vec<Write>) {
    let locked =
        |error: &rusqlite::Error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy);
    match commit_together(db, &batch) {
        Ok(changed) => {
            for (write, changed) in batch.into_iter().zip(changed) {
                drop(write.done.send(Ok(changed)));
            }
        }
        // One damaged room must not fail the others that shared its commit.
        Err(error) if batch.len() > 1 && !locked(&error) => {
            for write in batch {
                settle(db, vec![write]);
            }
        }
        Err(error) => {
            let error = StoreError::from(error);
            for write in batch {
                drop(write.done.send(Err(error.clone())));
            }
        }
    }
}

fn commit_together(db: &mut Connection, batch: &[Write]) -> rusqlite::Result<Vec<bool>> {
    let commit = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let changed = batch.iter().map(|write| (write.change)(&commit));
    let changed = changed.collect::<Result<_, _>>()?;
    commit.commit()?;
    Ok(changed)
}
