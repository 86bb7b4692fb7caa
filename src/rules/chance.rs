//! Dice and shuffles. The samplers are our own because rand's change between releases, and a
//! saved game must roll the same everywhere.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha12Rng;
use serde::{Deserialize, Serialize};

/// Where every roll and shuffle comes from.
pub trait Chance {
    /// Rolls a fair die: 1 to `sides`.
    fn die(&mut self, sides: u32) -> u32;

    /// A fair index into something of length `len`, which is not zero.
    fn index(&mut self, len: usize) -> usize {
        self.die(len as u32) as usize - 1
    }
}

pub fn shuffle<T>(chance: &mut dyn Chance, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, chance.index(last + 1));
    }
}

/// One of `items`, which is not empty.
pub fn pick<'a, T>(chance: &mut dyn Chance, items: &'a [T]) -> &'a T {
    &items[chance.index(items.len())]
}

/// A place in a ChaCha stream. It is saved with the game, so a reload never rerolls.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seeded {
    seed: [u32; 8],
    drawn: u32,
}

impl Seeded {
    /// From the system's entropy, for real games.
    pub fn new(entropy: [u8; 32]) -> Self {
        let word = |at: usize| u32::from_le_bytes(std::array::from_fn(|i| entropy[at * 4 + i]));
        Self {
            seed: std::array::from_fn(word),
            drawn: 0,
        }
    }

    /// From a number, for simulations, bots and generated content.
    pub fn from_number(number: u64) -> Self {
        let mut entropy = [0; 32];
        entropy[..8].copy_from_slice(&number.to_le_bytes());
        Self::new(entropy)
    }

    /// The `nth` number of a stream of its own, which draws no dice and tells nothing of them.
    pub fn aside(&self, nth: u32) -> u64 {
        let mut stream = self.stream();
        stream.set_stream(1);
        stream.set_word_pos(2 * u128::from(nth));
        stream.next_u64()
    }

    fn stream(&self) -> ChaCha12Rng {
        let bytes = std::array::from_fn(|at| self.seed[at / 4].to_le_bytes()[at % 4]);
        ChaCha12Rng::from_seed(bytes)
    }

    fn next_word(&mut self) -> u32 {
        let mut stream = self.stream();
        stream.set_word_pos(self.drawn.into());
        self.drawn = self.drawn.wrapping_add(1);
        stream.next_u32()
    }
}

impl Chance for Seeded {
    fn die(&mut self, sides: u32) -> u32 {
        // Words past the last whole multiple of `sides` would favour the low faces.
        let fair = u32::MAX - u32::MAX % sides;
        loop {
            let word = self.next_word();
            if word < fair {
                return word % sides + 1;
            }
        }
    }
}

impl std::fmt::Debug for Seeded {
    /// Keeps the seed out of every log.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Seeded")
    }
}

/// Dice that show the listed faces first, and seeded ones after that.
#[cfg(test)]
pub struct Scripted {
    faces: std::collections::VecDeque<u32>,
    after: Seeded,
}

#[cfg(test)]
impl Scripted {
    pub fn new(faces: impl IntoIterator<Item = u32>) -> Self {
        Self {
            faces: faces.into_iter().collect(),
            after: Seeded::from_number(0),
        }
    }

    pub fn then(&mut self, faces: impl IntoIterator<Item = u32>) {
        self.faces.extend(faces);
    }
}

#[cfg(test)]
impl Chance for Scripted {
    fn die(&mut self, sides: u32) -> u32 {
        let Some(face) = self.faces.pop_front() else {
            return self.after.die(sides);
        };
        assert!((1..=sides).contains(&face), "a d{sides} has no {face}");
        face
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_rolls_the_same_dice() {
        let mut chance = Seeded::from_number(1);
        let rolls: Vec<u32> = (0..12).map(|_| chance.die(6)).collect();
        assert_eq!(rolls, [1, 2, 5, 6, 4, 5, 6, 2, 3, 2, 5, 3]);
    }

    #[test]
    fn a_seed_always_shuffles_the_same_way() {
        let mut cards = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        shuffle(&mut Seeded::from_number(2), &mut cards);
        assert_eq!(cards, [4, 3, 8, 9, 7, 6, 0, 5, 1, 2]);
    }

    #[test]
    fn saved_chance_carries_on_where_it_stopped() {
        let mut chance = Seeded::from_number(3);
        chance.die(20);
        let saved = serde_json::to_string(&chance).unwrap();
        let mut loaded: Seeded = serde_json::from_str(&saved).unwrap();
        for _ in 0..100 {
            assert_eq!(loaded.die(20), chance.die(20));
        }
    }
}
