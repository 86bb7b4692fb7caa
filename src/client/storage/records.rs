//! Records, each under a key of its own, so that two tabs never overwrite each other's and a damaged
//! one costs only itself.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{changes, small};
use crate::{
    rules::daily::Day,
    table::{
        Kind,
        records::{Attempt, Finish},
    },
};

const RECORDS: &str = "record.";
/// Then the game and the date.
const DAY: &str = "day.";
/// Then [`Finish::key`].
const GAME: &str = "game.";

/// Far more than six names and all that they could carry.
const MAX_BYTES: usize = 64 << 10;

/// As a backup holds them.
pub type Pooled = BTreeMap<String, Box<RawValue>>;

fn day_key(kind: Kind, day: Day) -> String {
    format!("{RECORDS}{DAY}{}.{day}", kind.slug())
}

fn read_day_key(key: &str) -> Option<(Kind, Day)> {
    let (slug, day) = key.strip_prefix(DAY)?.split_once('.')?;
    let kind = Kind::ALL.into_iter().find(|kind| kind.slug() == slug)?;
    Some((kind, Day::read(day)?))
}

/// It tracks storage, as the other readers do.
pub fn attempt(kind: Kind, day: Day) -> Option<Attempt> {
    changes::track();
    small::get(&day_key(kind, day))
}

pub fn attempts() -> Vec<(Kind, Day, Attempt)> {
    changes::track();
    let days = small::keys(RECORDS).into_iter();
    let days = days.filter_map(|key| read_day_key(&key));
    days.filter_map(|(kind, day)| Some((kind, day, attempt(kind, day)?)))
        .collect()
}

/// False if that is what was stored already.
pub fn put_attempt(kind: Kind, day: Day, new: &Attempt) -> bool {
    let is_new = small::get(&day_key(kind, day)).as_ref() != Some(new);
    if is_new {
        small::set(&day_key(kind, day), new);
        changes::notify();
    }
    is_new
}

pub fn finish(key: &str) -> Option<Finish> {
    changes::track();
    small::get(&format!("{RECORDS}{GAME}{key}"))
}

pub fn finishes() -> Vec<Finish> {
    changes::track();
    let keys = small::keys(&format!("{RECORDS}{GAME}")).into_iter();
    keys.filter_map(|key| finish(&key)).collect()
}

pub fn put_finish(key: &str, new: &Finish) {
    small::set(&format!("{RECORDS}{GAME}{key}"), new);
    changes::notify();
}

pub fn are_any() -> bool {
    changes::track();
    !small::keys(RECORDS).is_empty()
}

pub fn pooled() -> Pooled {
    let keys = small::keys(RECORDS).into_iter();
    keys.filter_map(|key| small::get(&format!("{RECORDS}{key}")).map(|json| (key, json)))
        .collect()
}

/// Takes in a record from a backup, and says whether it added anything. None if it is no record.
pub fn merge(key: &str, json: &RawValue) -> Option<bool> {
    if let Some((kind, day)) = read_day_key(key) {
        let theirs: Attempt = serde_json::from_slice(json.get().as_bytes()).ok()?;
        let merged = attempt(kind, day).map_or(theirs.clone(), |ours| ours.merged(theirs));
        return Some(put_attempt(kind, day, &merged));
    }
    // A finished game never changes, so it need not be read, which keeps that code off this page.
    let hex = key.strip_prefix(GAME)?;
    let is_key = hex.len() == 16 && hex.bytes().all(|digit| digit.is_ascii_hexdigit());
    (is_key && json.get().starts_with('{') && json.get().len() <= MAX_BYTES).then_some(())?;
    let key = format!("{RECORDS}{key}");
    let is_new = small::get::<Box<RawValue>>(&key).is_none();
    if is_new {
        small::set(&key, &json);
        changes::notify();
    }
    Some(is_new)
}
