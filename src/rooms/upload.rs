//! Taking in a saved game, which may have been written by anyone.

use super::{
    history::MOST_ENTRIES,
    record::{self, MAX_SNAPSHOT},
    to_json,
};
use crate::{
    rules::{Damage, chance::Seeded, ensure},
    store::Row,
    table::{
        MAX_LIST, Table,
        saved::{Save, Unreadable, shape},
        wire::{Failure, Fault},
    },
    wording::t,
};

/// The table, and as much of its history as a room would ever send.
pub fn read(text: &str, chance: Seeded) -> Result<(Table, Vec<Row>), Failure> {
    let save = Save::read(text).map_err(refusal)?;
    let table = Save::moved(&save.table.view(), &[], chance, save.played).table;
    let latest = save.journal.iter().rev().filter(|entry| entry.is_play());
    let latest = latest.take(MOST_ENTRIES as usize);
    let mut rows: Vec<Row> = latest.map(|it| record::row(String::new(), it)).collect();
    rows.reverse();
    let bounded = is_bounded(&to_json(&table)) && rows.iter().all(|row| is_bounded(&row.entry));
    ensure(bounded, Damage::LongList).map_err(|why| refusal(why.into()))?;
    Ok((table, rows))
}

/// Judged on the JSON, so that a list added to the rules later is bounded too.
fn is_bounded(json: &str) -> bool {
    json.len() <= MAX_SNAPSHOT && shape::longest_list(json) <= MAX_LIST
}

fn refusal(why: Unreadable) -> Failure {
    let fault = match why {
        Unreadable::TooBig | Unreadable::Damaged(Damage::LongList) => Fault::TooLarge,
        _ => Fault::Malformed,
    };
    fault.saying(t!("failure-bad-upload", why = why.to_string()))
}
