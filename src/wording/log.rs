//! The journal as lines of the log.

use crate::table::Entry;

/// The lines for one entry, given the players' names by seat.
pub fn lines(entry: &Entry, names: &[String]) -> Vec<String> {
    entry.tell(names)
}
