//! Strips under the bar, for what needs saying until it is put right.

mod away;
mod connection;
mod missed;
mod newcomer;
mod nudge;
mod standing;

pub use self::{
    away::SomeoneAway, connection::ConnectionBanner, missed::MissedMoves, newcomer::Newcomer,
    standing::OwnStanding,
};
