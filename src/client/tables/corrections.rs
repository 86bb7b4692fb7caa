//! The breaks that a writer has added or taken out, which follow their letters as the text changes.

use serde::{Deserialize, Serialize};

/// Places in the text, in code points, each with whether a word begins there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Corrections(Vec<(usize, bool)>);

impl Corrections {
    pub fn set(&mut self, place: usize, is_break: bool) {
        self.0.retain(|(other, _)| *other != place);
        self.0.push((place, is_break));
    }

    pub fn apply(&self, mut breaks: Vec<usize>) -> Vec<usize> {
        breaks.retain(|place| self.0.iter().all(|(corrected, _)| corrected != place));
        let added = self.0.iter().filter(|(_, is_break)| *is_break);
        breaks.extend(added.map(|(place, _)| place));
        breaks
    }

    /// A correction lasts while the letters on both sides of it do.
    pub fn follow_edit(&mut self, old: &str, new: &str) {
        let (old_length, new_length) = (old.chars().count(), new.chars().count());
        let is_same = |(one, other): &(char, char)| one == other;
        let head = old.chars().zip(new.chars()).take_while(is_same).count();
        let tail = old.chars().rev().zip(new.chars().rev()).take_while(is_same);
        let tail = tail.take(old_length.min(new_length) - head).count();
        self.0.retain_mut(|(place, _)| {
            let is_in_tail = (old_length - tail + 1..old_length).contains(place);
            if is_in_tail {
                *place = *place + new_length - old_length;
            }
            is_in_tail || *place < head
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_correction_overrules_the_suggestion() {
        let mut corrections = Corrections::default();
        corrections.set(1, true);
        corrections.set(1, false);
        corrections.set(3, true);
        assert_eq!(corrections.apply(vec![1, 2]), [2, 3]);
    }

    #[test]
    fn a_correction_follows_its_letters_and_goes_with_them() {
        for (new, expected) in [
            ("暗い廊下を", &[3][..]),
            ("𠮷は暗い廊下", &[5]),
            ("廊下", &[1]),
            ("暗い廊", &[]),
            ("暗い廊の下", &[]),
        ] {
            let mut corrections = Corrections(vec![(3, true)]);
            corrections.follow_edit("暗い廊下", new);
            assert_eq!(corrections.apply(Vec::new()), expected, "{new}");
        }
    }
}
