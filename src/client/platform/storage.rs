//! The two places where a browser keeps things.

use super::{Batch, Records, Task};

/// Storage could not be used. That says nothing of what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocked;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Saved,
    /// A key to be added was taken: another tab got there first.
    Clashed,
    /// Storage is blocked or full.
    Refused,
}

/// Texts by key, for games and creations.
pub trait Database {
    /// Opens it, unless it is open. Browsers close it under a page that has slept.
    fn connect(&self) -> Task<()>;
    /// Every record whose key starts with `prefix`.
    fn read(&self, prefix: &str) -> Task<Result<Records, Blocked>>;
    /// The batch is out of the page's hands when this returns, and is written even if the page closes.
    fn write(&self, batch: &Batch) -> Task<Written>;
    fn tell_other_tabs(&self, item: &str);
    /// Asks that nothing be wiped. True if it still may be, merely for not being visited.
    fn ask_to_persist(&self) -> Task<bool>;
}

/// Texts by key, read and written at once.
pub trait SmallStore {
    fn get(&self, key: &str) -> Result<Option<String>, Blocked>;
    fn set(&self, key: &str, text: &str) -> Result<(), Blocked>;
    fn remove(&self, key: &str) -> Result<(), Blocked>;
    fn keys(&self) -> Result<Vec<String>, Blocked>;
}
