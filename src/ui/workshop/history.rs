//! A creation's earlier texts, which outlive a reload.

use std::mem;

use serde::{Deserialize, Serialize};

use crate::{client::settings, rules::typed};

const MOST_STEPS: usize = 100;

/// For each of undo and redo. Any playable text fits.
const MOST_BYTES: usize = typed::MAX_BYTES;

/// Only the creations that were edited last keep theirs, as storage is small.
const MOST_CREATIONS: usize = 6;

/// The keys of those creations, latest first.
const KEPT: &str = "undo-kept";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    earlier: Vec<String>,
    undone: Vec<String>,
}

fn storage_key(creation: &str) -> String {
    format!("undo.{creation}")
}

/// Drops the oldest texts to make room, but never the one that is added.
fn push(texts: &mut Vec<String>, text: String) {
    texts.push(text);
    let weight = |texts: &[String]| texts.iter().map(String::len).sum::<usize>();
    while texts.len() > MOST_STEPS || texts.len() > 1 && weight(texts) > MOST_BYTES {
        texts.remove(0);
    }
}

/// Swaps `text` for the last in `from` that differs from it.
fn step(from: &mut Vec<String>, to: &mut Vec<String>, text: &mut String) {
    if let Some(other) = std::iter::from_fn(|| from.pop()).find(|other| other != text) {
        push(to, mem::replace(text, other));
    }
}

impl History {
    pub fn load(creation: &str) -> Self {
        settings::get(&storage_key(creation)).unwrap_or_default()
    }

    pub fn store(&self, creation: &str) {
        let mut kept: Vec<String> = settings::get(KEPT).unwrap_or_default();
        kept.retain(|key| key != creation);
        kept.insert(0, creation.to_owned());
        for stale in kept.drain(MOST_CREATIONS.min(kept.len())..) {
            settings::remove(&storage_key(&stale));
        }
        let mut stored = self.clone();
        for texts in [&mut stored.earlier, &mut stored.undone] {
            texts.retain(|text| text.len() <= MOST_BYTES);
        }
        settings::set(KEPT, &kept);
        settings::set(&storage_key(creation), &stored);
    }

    /// Notes the text from before a new step.
    pub fn record(&mut self, text: String) {
        push(&mut self.earlier, text);
        self.undone.clear();
    }

    pub fn can_undo(&self, text: &str) -> bool {
        self.earlier.iter().any(|earlier| earlier != text)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, text: &mut String) {
        step(&mut self.earlier, &mut self.undone, text);
    }

    pub fn redo(&mut self, text: &mut String) {
        step(&mut self.undone, &mut self.earlier, text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(texts: impl IntoIterator<Item = String>) -> History {
        let mut history = History::default();
        texts.into_iter().for_each(|text| history.record(text));
        history
    }

    #[test]
    fn undo_skips_steps_that_changed_nothing_and_redo_returns() {
        let (mut history, mut text) = (of(["a", "b"].map(String::from)), "b".to_owned());
        history.undo(&mut text);
        assert_eq!((&*text, history.can_undo(&text)), ("a", false));
        history.redo(&mut text);
        assert_eq!((&*text, history.can_redo()), ("b", false));
    }

    #[test]
    fn a_new_step_ends_what_could_be_redone() {
        let mut history = of(["a".to_owned()]);
        history.undo(&mut "b".to_owned());
        history.record("a".into());
        assert!(!history.can_redo());
    }

    #[test]
    fn the_oldest_steps_go_first_and_the_last_never() {
        let many = of((0..150).map(|step| step.to_string()));
        assert_eq!((many.earlier.len(), &*many.earlier[0]), (MOST_STEPS, "50"));
        let heavy = of(["a".into(), "b".repeat(MOST_BYTES + 1)]);
        assert_eq!(heavy.earlier, ["b".repeat(MOST_BYTES + 1)]);
    }
}
