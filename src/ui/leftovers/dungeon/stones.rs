//! What is on each flagstone.

use std::hash::{Hash, Hasher};

use crate::rules::{
    leftovers::{Board, Fault, Map, Payer, Preview, Printed, Role},
    seat::Seat,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flagstone {
    pub space: usize,
    pub printed: Option<Printed>,
    pub word: Option<StoneWord>,
    pub crossed_out: bool,
    /// The next word goes here.
    pub has_pen: bool,
    /// Who is pointing at it.
    pub pinged_by: Option<String>,
}

/// A flagstone is its own key in a list, and no two in one list share a space.
impl Hash for Flagstone {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.space.hash(state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoneWord {
    Written {
        author: Seat,
        text: String,
    },
    /// It has a place in the draft instead of a text, so that most keystrokes change no stone.
    Typed {
        author: Seat,
        index: usize,
        role: Role,
        paid: Result<Payer, Fault>,
    },
}

impl StoneWord {
    pub fn author(&self) -> Seat {
        match self {
            Self::Written { author, .. } | Self::Typed { author, .. } => *author,
        }
    }
}

/// One flagstone for each space.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stones(pub Vec<Flagstone>);

impl Stones {
    pub fn unplayed(map: &Map) -> Self {
        let spaces = map.spaces().iter().enumerate();
        let stones = spaces.map(|(space, printed)| Flagstone {
            space,
            printed: printed.clone(),
            ..Flagstone::default()
        });
        Self(stones.collect())
    }

    /// The story as written.
    pub fn of(board: &Board) -> Self {
        let spaces = board.stones.iter().enumerate();
        let stones = spaces.map(|(space, stone)| Flagstone {
            space,
            printed: stone.printed.clone(),
            word: stone.written.as_ref().map(|written| StoneWord::Written {
                author: written.author,
                text: written.word.clone(),
            }),
            crossed_out: stone.crossed_out,
            has_pen: space == board.pen,
            pinged_by: None,
        });
        Self(stones.collect())
    }

    /// Lays on a part that is still being typed, and moves the pen past it.
    pub fn lay(&mut self, preview: &Preview, author: Seat, role: Role) {
        for (index, word) in preview.words.iter().enumerate() {
            for stone in self.0.get_mut(word.crosses.clone()).unwrap_or_default() {
                stone.crossed_out = true;
            }
            if let Some(stone) = word.space.and_then(|space| self.0.get_mut(space)) {
                stone.word = Some(StoneWord::Typed {
                    author,
                    index,
                    role,
                    paid: word.paid,
                });
            }
        }
        for stone in &mut self.0 {
            stone.has_pen = stone.space == preview.pen;
        }
    }

    /// A space that is not on the map is ignored.
    pub fn ping(&mut self, space: usize, by: String) {
        if let Some(stone) = self.0.get_mut(space) {
            stone.pinged_by = Some(by);
        }
    }

    /// The space to keep in view: a pinged one, or else the pen's, or else the last.
    pub fn focus(&self) -> usize {
        let pinged = self.0.iter().find(|stone| stone.pinged_by.is_some());
        let stone = pinged.or_else(|| self.0.iter().find(|stone| stone.has_pen));
        stone.or(self.0.last()).map_or(0, |stone| stone.space)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::leftovers::samples::writing_on;

    fn typing(text: &str) -> Stones {
        let view = writing_on("2 *food 1 slime 200", [3, 0, 0]);
        let mut stones = Stones::of(&view.retelling().board());
        stones.lay(&view.preview(text, &[]), Seat(0), Role::Storyteller);
        stones
    }

    fn changed(before: &str, after: &str) -> Vec<usize> {
        let pairs = typing(before).0.into_iter().zip(typing(after).0);
        let changed = pairs.filter(|(before, after)| before != after);
        changed.map(|(stone, _)| stone.space).collect()
    }

    #[test]
    fn a_keystroke_inside_a_word_changes_no_stone() {
        assert!(changed("Ann fi", "Ann fin").is_empty());
    }

    #[test]
    fn a_new_word_changes_only_its_stone_and_the_pens() {
        assert_eq!(changed("Ann ", "Ann f"), [1, 2]);
    }

    #[test]
    fn a_printed_word_is_crossed_out_until_it_is_typed_in_full() {
        assert!(typing("Ann finds foo").0[2].crossed_out);
        let claimed = typing("Ann finds food");
        assert!(!claimed.0[2].crossed_out && claimed.0[2].word.is_some());
        assert_eq!(claimed.0[3].word, None);
    }

    #[test]
    fn the_view_follows_a_ping_before_the_pen() {
        let mut stones = typing("Ann");
        stones.ping(9999, "Bo".into());
        assert_eq!(stones.focus(), 1);
        stones.ping(40, "Bo".into());
        assert_eq!(stones.focus(), 40);
    }
}
