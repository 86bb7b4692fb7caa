//! Where an edit changed a text.

/// In bytes.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    /// How much of the old text went.
    pub removed: usize,
    /// Where the change ends in the new text.
    pub end: usize,
}

pub fn between(old: &str, new: &str) -> Difference {
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let same = |(old, new): &(&u8, &u8)| old == new;
    let head = old.iter().zip(new).take_while(same).count();
    let tails = old[head..].iter().rev().zip(new[head..].iter().rev());
    let tail = tails.take_while(same).count();
    Difference {
        removed: old.len() - head - tail,
        end: new.len() - tail,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_lies_between_the_unchanged_ends_counts() {
        assert_eq!(
            between("8 goo 9", "8 goop 9"),
            Difference { removed: 0, end: 6 }
        );
        assert_eq!(
            between("8 goo 9", "8 x 9"),
            Difference { removed: 3, end: 3 }
        );
        assert_eq!(between("aaaa", "aa"), Difference { removed: 2, end: 2 });
    }
}
