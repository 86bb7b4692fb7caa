//! What kind of dungeon a map is.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    Spleen,
    Pit,
    Burrow,
    Spikes,
}

impl Theme {
    pub const ALL: [Theme; 4] = [Theme::Spleen, Theme::Pit, Theme::Burrow, Theme::Spikes];

    /// As it is typed in a map.
    pub fn key(self) -> &'static str {
        match self {
            Theme::Spleen => "spleen",
            Theme::Pit => "pit",
            Theme::Burrow => "burrow",
            Theme::Spikes => "spikes",
        }
    }
}
