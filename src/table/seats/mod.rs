//! Who is at a table, and arranging that.

mod bot_seats;
mod hosting;
mod lobby;
pub mod roster;
mod seating;
