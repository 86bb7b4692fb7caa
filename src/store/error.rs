//! How a store fails.

use std::fmt;

/// Why the database could not be used, as a clause: "the disk is full".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreError(pub String);

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub type Stored<T> = Result<T, StoreError>;

/// Passes on a schema's version if this build has a migration for it.
pub(super) fn known_schema(found: i64, known: usize) -> Stored<usize> {
    let usable = usize::try_from(found).ok().filter(|found| *found <= known);
    usable.ok_or_else(|| {
        StoreError(format!(
            "it was written by a newer Stragglers (schema {found}; this one knows {known})"
        ))
    })
}
