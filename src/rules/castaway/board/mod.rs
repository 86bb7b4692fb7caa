//! The island: its squares and terrain, routes across it, and where cards may lie.

mod island;
mod patch;
mod placing;
mod routes;
mod sketch;
mod square;
mod square_set;
mod surprise;
mod terrain;

pub use island::Island;
pub use patch::Patch;
pub use routes::Ripples;
pub use sketch::Sketch;
pub use square::{OffTheBoard, SIDE, Square};
pub use square_set::SquareSet;
pub use terrain::Terrain;
