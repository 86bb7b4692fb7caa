//! Games end on any island that the workshop accepts, however cramped.

use std::sync::Arc;

use proptest::prelude::*;

use crate::bots::Ending;
use crate::bots::castaway::{Policy, play_out};
use crate::rules::castaway::tests::island_text::wilderness;
use crate::rules::castaway::{Island, Mode, Patch, SIDE, Setting, Sketch, Square, Terrain};
use crate::rules::chance::{Chance, pick};
use crate::rules::property::{cases, chance};

/// Slots, a small beach and a clearing, anywhere in the wild, joined by paths one square wide.
fn narrow(chance: &mut dyn Chance) -> Island {
    use Terrain::{Beach, Brush, Grass, Water};
    loop {
        let wilds = *pick(chance, &[&[Water][..], &[Brush], &[Water, Brush]]);
        let mut sketch = Sketch::blank("Narrows");
        Square::all().for_each(|square| sketch.paint(square, *pick(chance, wilds)));
        let places: Vec<Patch> = Patch::all().collect();
        let mut patches = [(); 6].map(|()| *pick(chance, &places));
        patches[2..].sort_by_key(|slot| slot.corner.index());
        for pair in patches.windows(2) {
            let (mut at, goal) = (pair[0].corner, pair[1].corner);
            while at != goal {
                let nearer = at.around().iter();
                let nearer = nearer.filter(|step| step.span(goal) < at.span(goal));
                at = *pick(chance, &nearer.collect::<Vec<_>>());
                sketch.paint(at, Grass);
            }
        }
        let terrains = [Grass, Beach].into_iter().chain(Terrain::SLOTS);
        for (patch, terrain) in patches.into_iter().zip(terrains) {
            (patch.squares().iter()).for_each(|square| sketch.paint(square, terrain));
        }
        if let Ok(island) = sketch.check() {
            return island;
        }
    }
}

/// The only room for a signal is at the far end of a causeway from the slots.
fn causeway() -> Island {
    let text = format!(
        "name: Causeway\n{}{}~~~::::::::::::::~~~\n{}",
        "~~~~~~~~...~~~~~~~~~\n".repeat(2),
        "~~~~~~~~~.~~~~~~~~~~\n".repeat(SIDE - 6),
        "~~~:HH:EE:LL:PP::~~~\n".repeat(3)
    );
    Island::parse(&text).unwrap()
}

fn assert_ends(island: Island, mode: Mode, seats: usize, seed: u64) {
    let setting = Arc::new(Setting {
        island,
        mode,
        ..Setting::default()
    });
    let ending = play_out(setting.clone(), seats, Policy::Bot, seed).ending;
    assert!(
        matches!(ending, Ending::Won | Ending::Lost(_)),
        "{ending:?} with seed {seed} on {}",
        setting.island
    );
}

#[test]
fn six_bots_do_not_block_each_other_on_a_causeway() {
    // With this seed they fill the one square from which a Rope reaches the signal.
    assert_ends(causeway(), Mode::Easy, 6, 260);
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(12) })]

    #[test]
    fn bots_are_never_stuck_on_a_generated_island(
        is_narrow in prop::bool::weighted(0.75),
        mode in prop::sample::select(&Mode::ALL),
        seats in 3..=6_usize,
        seed: u64,
        mut chance in chance(),
    ) {
        let island = match is_narrow {
            true => narrow(&mut chance),
            false => wilderness(chance.die(6), &mut chance),
        };
        assert_ends(island, mode, seats, seed);
    }
}
