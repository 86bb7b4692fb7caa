//! How often each tip has been shown on this device.

use super::storage;

const SEEN: &str = "tips";

pub fn times_seen(tip: &str) -> usize {
    let seen = storage::read(SEEN).unwrap_or_default();
    seen.lines().filter(|line| *line == tip).count()
}

pub fn count_as_seen(tip: &str, times: usize) {
    let seen = storage::read(SEEN).unwrap_or_default();
    storage::write(SEEN, &(seen + &format!("{tip}\n").repeat(times)));
}
