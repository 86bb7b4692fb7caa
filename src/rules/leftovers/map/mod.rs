//! Dungeons: what they hold, and how they are typed, printed and made up.

mod built_in;
mod parse;
mod print;
mod surprise;
mod theme;
mod track;

pub use parse::MAX_PAR;
pub use theme::Theme;
pub use track::{Chamber, Ink, Map, Printed, SPACES};
