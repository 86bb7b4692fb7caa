//! How often each tip has been shown on this device.

use std::collections::BTreeMap;

use super::settings;

const SEEN: &str = "tips-seen";
/// The first release wrote a line here for each showing.
const EARLIER: &str = "tips";

fn counts() -> BTreeMap<String, usize> {
    settings::get(SEEN).unwrap_or_default()
}

pub fn times_seen(tip: &str) -> usize {
    let earlier = settings::small().stored_text(EARLIER).unwrap_or_default();
    let earlier = earlier.lines().filter(|line| *line == tip).count();
    earlier + counts().get(tip).unwrap_or(&0)
}

pub fn count_as_seen(tip: &str, times: usize) {
    let mut counts = counts();
    *counts.entry(tip.to_owned()).or_default() += times;
    settings::set(SEEN, &counts);
}
