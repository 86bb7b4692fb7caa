//! A test for each numbered rule and each answer in the designer's FAQ, then the properties.

mod cards;
pub mod deck_text;
mod ending;
mod events;
mod faq;
mod hostile;
pub mod island_text;
mod items;
pub mod kit;
mod moving;
mod placing;
mod plans;
mod questions;
mod random;
mod retelling;
mod undo;
