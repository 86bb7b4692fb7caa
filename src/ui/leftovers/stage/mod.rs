//! The story performed: each sentence held, laughed at, and read back at the end.

mod card;
mod laughing;
mod line;
mod reading;
mod spotlight;

pub use self::{
    card::ReadingCard,
    laughing::{Crown, LaughButton},
    line::LastLine,
    reading::Reading,
    spotlight::Spotlit,
};
