//! Painting an island, by pointer or keyboard.

mod canvas;
mod layers;
mod paintbrush;
mod painting;

pub use self::{layers::Coordinates, painting::IslandPainting};
