//! What the board draws, in live play and in replay.

use std::sync::Arc;

use super::{Event, LeftoversView, Map, Payer, Position, Printed, Setting, story};
use crate::rules::seat::Seat;

/// A game as its events tell it. Unlike a [`LeftoversView`], it need not be a possible game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Retelling {
    /// None before the opening event.
    pub setting: Option<Arc<Setting>>,
    /// Tokens, dice, owned words and the story.
    pub position: Position,
}

/// The words on the map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// One for each space.
    pub stones: Vec<Stone>,
    /// The words that ran on past the exit.
    pub margin: Vec<Written>,
    /// The next space to fill.
    pub pen: usize,
}

/// One space. A printed word that is also written has been claimed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stone {
    pub printed: Option<Printed>,
    pub written: Option<Written>,
    pub crossed_out: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// With its punctuation.
    pub word: String,
    pub author: Seat,
    pub payer: Payer,
    /// Its sentence, counted from 0.
    pub sentence: usize,
    /// Whether that sentence is about The Monster.
    pub bust: bool,
}

impl LeftoversView {
    pub fn retelling(&self) -> Retelling {
        Retelling {
            setting: Some(self.setting.clone()),
            position: self.position.clone(),
        }
    }
}

impl Retelling {
    /// Moves on by one event, whatever it is.
    pub fn apply(&mut self, event: &Event) {
        if let Event::Began { setting, .. } = event {
            self.setting = Some(setting.clone());
        }
        self.position.record(event);
    }

    pub fn board(&self) -> Board {
        let Some(setting) = &self.setting else {
            return Board::default();
        };
        let Position {
            story, parts, dice, ..
        } = &self.position;
        let finished = story
            .iter()
            .map(|sentence| (&sentence.parts, sentence.bust));
        let mut board = Board::empty(&setting.map);
        for (sentence, (parts, bust)) in finished.chain([(parts, dice.is_bust())]).enumerate() {
            for (word, part, payer) in story::words(parts) {
                board.lay(
                    setting.map.landing(board.pen, payer, part),
                    Written {
                        word,
                        author: part.seat,
                        payer,
                        sentence,
                        bust,
                    },
                );
            }
        }
        board
    }
}

impl Board {
    fn empty(map: &Map) -> Board {
        let bare = |printed: &Option<Printed>| Stone {
            printed: printed.clone(),
            written: None,
            crossed_out: false,
        };
        Board {
            stones: map.spaces().iter().map(bare).collect(),
            ..Board::default()
        }
    }

    fn lay(&mut self, landing: Option<usize>, written: Written) {
        let Some(space) = landing else {
            return self.margin.push(written);
        };
        for skipped in &mut self.stones[self.pen..space] {
            skipped.crossed_out = true;
        }
        self.stones[space].written = Some(written);
        self.pen = space + 1;
    }
}
