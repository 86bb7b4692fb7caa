//! Changes to the database that are made together or not at all.

use std::collections::BTreeMap;

/// Texts by their keys.
pub type Records = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Put(String),
    /// Fails the whole batch if the key is taken.
    Add(String),
    Delete,
    /// Deletes every key that starts with this one.
    DeleteAll,
}

/// In order of key, so a `DeleteAll` comes before whatever is written beneath it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch(BTreeMap<String, Change>);

impl Batch {
    pub fn push(&mut self, key: String, change: Change) {
        if change == Change::DeleteAll {
            self.0.retain(|earlier, _| !earlier.starts_with(&key));
        }
        self.0.insert(key, change);
    }

    pub fn append(&mut self, later: Self) {
        for (key, change) in later.0 {
            self.push(key, change);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn changes(&self) -> impl Iterator<Item = (&String, &Change)> {
        self.0.iter()
    }

    /// Makes the changes to records that were read from under `prefix`.
    pub fn lay_over(&self, prefix: &str, records: &mut Records) {
        for (key, change) in &self.0 {
            match change {
                Change::DeleteAll => records.retain(|held, _| !held.starts_with(key)),
                _ if !key.starts_with(prefix) => {}
                Change::Delete => drop(records.remove(key)),
                Change::Put(text) | Change::Add(text) => {
                    records.insert(key.clone(), text.clone());
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn change() -> impl Strategy<Value = (String, Change)> {
        let key = || prop::sample::select(&["a/1", "a/2", "b/1"][..]).prop_map(String::from);
        prop_oneof![
            (key(), any::<u8>().prop_map(|n| Change::Put(n.to_string()))),
            (key(), Just(Change::Delete)),
            Just(("a/".to_owned(), Change::DeleteAll)),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(13),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn batches_held_back_and_joined_do_what_they_would_have_done_in_turn(
            changes in prop::collection::vec(change(), 0..12),
        ) {
            let mut in_turn = Records::from([("a/1".into(), "old".into())]);
            let (mut at_once, mut joined) = (in_turn.clone(), Batch::default());
            for (key, change) in changes {
                let mut batch = Batch::default();
                batch.push(key, change);
                batch.lay_over("", &mut in_turn);
                joined.append(batch);
            }
            joined.lay_over("", &mut at_once);
            prop_assert_eq!(at_once, in_turn);
        }
    }
}
