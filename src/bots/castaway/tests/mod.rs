//! The bot's choices in set scenes, and whole games.

mod choices;
mod games;
mod islands;
