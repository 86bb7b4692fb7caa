//! `/healthz`, which anyone may ask as often as they like without wearing out the disk.

use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::store::{Store, Stored};

/// How long SQLite's last flushed write speaks for the disk.
const FRESH: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Health(Mutex<Option<(Instant, Stored<()>)>>);

impl Health {
    /// One check runs at a time, and answers everyone who was waiting for it.
    pub async fn check(&self, store: &Store) -> Stored<()> {
        let asked = Instant::now();
        let mut last = self.0.lock().await;
        if let Some((at, result)) = &*last {
            // PostgreSQL's check writes nothing.
            let fresh = result.is_ok() && store.shared().is_none() && at.elapsed() < FRESH;
            if fresh || *at >= asked {
                return result.clone();
            }
        }
        // Stamped first too, so that hanging up in mid-check does not buy another.
        if let Some((at, _)) = &mut *last {
            *at = asked;
        }
        let result = store.check().await;
        *last = Some((Instant::now(), result.clone()));
        result
    }
}
