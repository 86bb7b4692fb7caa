//! What may be done in a turn, and all that follows from it.

mod drawing;
mod items;
mod legality;
mod moving;
mod passing;
mod play;
mod recording;
mod undo;

pub use drawing::{deal, scatter};
pub use items::Hands;
pub use moving::Reach;
pub(super) use play::Play;
pub use undo::MOST_UNDOS;
