//! What a player may ask for, and why it may be refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{MAX_TEXT, MAX_WORD};
use crate::rules::{counted, seat::Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll(u8),
    Stop,
    Write {
        text: String,
        /// The writer's pink words to spend. One that the text does not use is kept.
        #[serde(default)]
        spend: Vec<String>,
    },
    Pass,
    Give {
        to: Seat,
        tokens: u8,
    },
    TakeBack,
    /// A Storyteller on ten or more makes all the gifts that save the party.
    Rescue,
    /// A Storyteller on ten or more keeps the tokens, and the game is lost.
    Perish,
}

impl Action {
    /// Gifts are not: they come at any time, and never void someone's sentence.
    pub fn is_turn_decision(&self) -> bool {
        !matches!(self, Action::Give { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchSeat,
    GameOver,
    WaitingFor(String),
    NotRolling,
    NotWriting,
    RollSize,
    ThreeDiceOnly,
    PoolShort(u8),
    NothingRolled,
    NoWords,
    TextTooLong,
    WordTooLong,
    TooManyWords(usize),
    PinkOnlyOpens,
    PinkNotOwned,
    NothingToTakeBack,
    EmptyGift,
    GiftToSelf,
    TooFewTokens(u8),
    NoRoom { name: String, room: u8 },
    NoRescueNeeded,
    NameNotOneWord,
    NameTooLong,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Refusal::*;
        f.write_str(match self {
            NoSuchSeat => "There is no such seat at this table.",
            GameOver => "This game is over.",
            WaitingFor(name) => return write!(f, "It is {name}'s turn."),
            NotRolling => "The rolling is over for this sentence.",
            NotWriting => "It is not time to write.",
            RollSize => "Roll one, two or three dice.",
            ThreeDiceOnly => "In this game every roll is three dice.",
            PoolShort(1) => "Only one die is left in the pool.",
            PoolShort(left) => return write!(f, "Only {left} dice are left in the pool."),
            NothingRolled => "Roll at least one die first.",
            NoWords => "Write at least one word, or pass.",
            TextTooLong => return write!(f, "Keep your part to {MAX_TEXT} characters."),
            WordTooLong => return write!(f, "A word can have at most {MAX_WORD} characters."),
            TooManyWords(extra) => {
                let extra = counted(*extra, "word");
                return write!(f, "That is {extra} more than you can pay for.");
            }
            PinkOnlyOpens => "Pink words are free only when you begin a sentence.",
            PinkNotOwned => "You can spend only the pink words that you own.",
            NothingToTakeBack => "You can take your part back only until the next one is written.",
            EmptyGift => "Give at least one token.",
            GiftToSelf => "Give tokens to someone else.",
            TooFewTokens(0) => "You have no tokens to give.",
            TooFewTokens(held) => {
                return write!(f, "You have only {}.", counted((*held).into(), "token"));
            }
            NoRoom { name, room: 0 } => {
                return write!(
                    f,
                    "{name} has no room: a gift cannot take anyone above nine."
                );
            }
            NoRoom { name, room } => {
                return write!(
                    f,
                    "{name} has room for only {room}: a gift cannot take anyone above nine."
                );
            }
            NoRescueNeeded => "Nobody needs rescuing just now.",
            NameNotOneWord => "A name is one word, with a letter or a digit in it.",
            NameTooLong => return write!(f, "A name can have at most {MAX_WORD} characters."),
        })
    }
}
