//! Which commands a room has applied, so that one sent again acts once.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
};

/// The commands applied so far, by a hash of their ids.
#[derive(Default)]
pub(super) struct Applied {
    hashes: HashSet<u64>,
    hasher: RandomState,
}

impl Applied {
    pub fn add(&mut self, command_id: &str) {
        self.hashes.insert(self.hasher.hash_one(command_id));
    }

    pub fn has(&self, command_id: &str) -> bool {
        self.hashes.contains(&self.hasher.hash_one(command_id))
    }
}
