//! What the property tests share.

use proptest::{prelude::*, test_runner::RngSeed};

use super::chance::Seeded;

/// So many cases, the same on every run, with nothing written to disk.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Dice for a case whose choices depend on how its game goes.
pub fn chance() -> impl Strategy<Value = Seeded> {
    any::<u64>().no_shrink().prop_map(Seeded::from_number)
}

/// `text` after a few slips, each of which deletes some characters and types one of `scraps`.
pub fn mistyped(text: String, scraps: &'static [&'static str]) -> impl Strategy<Value = String> {
    let slip = (
        any::<prop::sample::Index>(),
        0..3_usize,
        prop::sample::select(scraps),
    );
    prop::collection::vec(slip, 1..5).prop_map(move |slips| {
        let mut text: Vec<char> = text.chars().collect();
        for (at, deleted, typed) in slips {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + deleted), typed.chars());
        }
        String::from_iter(text)
    })
}
