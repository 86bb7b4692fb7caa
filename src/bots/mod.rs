//! Players that see only a view and act through ordinary actions.

pub mod castaway;
pub mod leftovers;

/// One game played to its end by bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playout {
    pub ending: Ending,
    /// Sentences in The Leftovers, rounds in Castaway.
    pub length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// With a short name for the cause.
    Lost(&'static str),
    /// Nobody had anything to do, or the game would not end.
    Stuck,
    /// The rules refused a bot's action.
    Refused,
}
