//! What makes a game the same game wherever it travels.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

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
