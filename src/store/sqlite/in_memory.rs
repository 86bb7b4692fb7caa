//! A database for simulations. It has no threads, so a seed gives the same run every time.

use std::sync::{Arc, Mutex};

use rusqlite::Connection;

use super::{connection::stopped, schema};
use crate::store::Stored;

#[derive(Clone)]
pub struct InMemory(Arc<Mutex<Option<Connection>>>);

impl InMemory {
    pub fn empty() -> Self {
        Self::holding("")
    }

    pub fn holding(dump: &str) -> Self {
        let mut db = Connection::open_in_memory().unwrap();
        db.execute_batch(dump).unwrap();
        schema::migrate(&mut db).unwrap();
        Self(Arc::new(Mutex::new(Some(db))))
    }

    /// The same data, out of reach of whoever still holds this, as after a crash.
    pub fn reopen(&self) -> Self {
        Self(Arc::new(Mutex::new(self.0.lock().unwrap().take())))
    }

    pub fn execute(&self, sql: &str) {
        self.run(|db| db.execute_batch(sql)).unwrap();
    }

    pub(super) fn run<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Stored<T> {
        let mut db = self.0.lock().unwrap();
        let change = db.as_mut().ok_or_else(stopped)?.transaction()?;
        let done = work(&change)?;
        change.commit()?;
        Ok(done)
    }
}
