//! What a screen reader calls each square.

use super::viewpoint::Viewpoint;
use crate::{
    rules::{
        castaway::{Card, Square, SquareSet},
        seat::Seat,
    },
    wording::{cards, names, t},
};

/// Each word that may follow a square's terrain, with the squares that it is true of.
#[derive(Clone, PartialEq)]
pub struct SquareContents {
    words: Vec<(String, SquareSet)>,
    separator: String,
}

/// "H12, grass", which never changes.
pub fn place_name(here: &Viewpoint, square: Square) -> String {
    let terrain = names::terrain(here.view.island().terrain(square));
    t!("castaway-square", square = square.to_string(), terrain)
}

impl SquareContents {
    pub fn of(here: &Viewpoint) -> Self {
        let (view, tabletop) = (&here.view, here.view.now());
        let letters = Card::LETTERS.map(|letter| {
            let slot = view.island().slot(letter);
            let laid = slot.filter(|_| tabletop.letters.contains(&letter));
            (
                cards::name(letter),
                laid.map(|slot| slot.squares()).unwrap_or_default(),
            )
        });
        let signal = |lit| {
            let signal = tabletop.signal.filter(|signal| signal.lit == lit);
            signal
                .map(|signal| signal.patch.squares())
                .unwrap_or_default()
        };
        let things = [
            (t!("castaway-square.lit-signal"), signal(true)),
            (t!("castaway-square.unlit-signal"), signal(false)),
            (t!("castaway-square.on-fire"), view.burning()),
            (t!("castaway-square.token"), view.tokens()),
            (
                t!("castaway-square.dog"),
                tabletop.dog.iter().map(|dog| dog.at).collect(),
            ),
        ];
        let pieces = tabletop
            .players
            .iter()
            .map(|player| SquareSet::of(player.at));
        let flags = Seat::all(view.seats()).map(|seat| {
            let word = t!("plan-flag", name = here.name(seat));
            (word, view.heading(seat).into_iter().collect())
        });
        let words = (letters.into_iter().chain(things))
            .chain(here.names.iter().cloned().zip(pieces))
            .chain(flags)
            .chain([(t!("castaway-square.in-reach"), here.targets)]);
        Self {
            words: words.collect(),
            separator: t!("castaway-square.separator"),
        }
    }

    /// The place's name, and then all that is on it.
    pub fn label(&self, place_name: &str, square: Square) -> String {
        let true_here = self
            .words
            .iter()
            .filter(|(_, squares)| squares.contains(square));
        true_here.fold(place_name.to_owned(), |label, (word, _)| {
            label + &self.separator + word
        })
    }

    /// The squares whose labels differ.
    pub fn changed_since(&self, before: &Self) -> SquareSet {
        if self.words.len() != before.words.len() {
            return SquareSet::ALL;
        }
        let pairs = self.words.iter().zip(&before.words);
        pairs.fold(
            SquareSet::NONE,
            |changed, ((word, now), (old_word, then))| {
                let same = if word == old_word {
                    *now & *then
                } else {
                    SquareSet::NONE
                };
                changed | ((*now | *then) - same)
            },
        )
    }
}
