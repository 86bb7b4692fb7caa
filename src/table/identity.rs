//! What makes a game the same game wherever it travels.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Table, state::Stage};

/// Written as text, because JavaScript would round such a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(&format_args!("{:016x}", self.0))
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let number = u64::from_str_radix(&String::deserialize(input)?, 16);
        number.map(Self).map_err(de::Error::custom)
    }
}

impl Table {
    /// None in the lobby.
    pub fn id(&self) -> Option<GameId> {
        self.id
    }

    /// For a game that begins at a table of which there may be other copies.
    pub fn set_id(&mut self, id: GameId) {
        self.id = self.id.and(Some(id));
    }

    /// Gives a game its id, as it begins or is read from a release that gave none. It comes from the
    /// seed, so every copy of an old save gets the same.
    pub fn identify(&mut self) {
        if matches!(self.stage, Stage::Playing(_)) {
            let chance = self.own_chance.as_ref().unwrap_or(&self.chance);
            self.id = self.id.or(Some(GameId(chance.aside(self.began))));
        }
    }
}
