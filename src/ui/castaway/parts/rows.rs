//! Keeping a keyed row up to date.

use leptos::prelude::*;

/// The newest version of a `<For>`'s row. One that has left the list keeps its last, because its
/// effects may run once more before it is dropped.
pub fn latest<T>(rows: impl Into<Signal<Vec<T>>>, first: T, same: fn(&T, &T) -> bool) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let rows = rows.into();
    Memo::new(move |last: Option<&T>| {
        let rows = rows.read();
        let now = rows.iter().find(|row| same(row, &first));
        now.or(last).unwrap_or(&first).clone()
    })
}
