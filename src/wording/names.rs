//! What the games, and the things chosen for them, are called.

use crate::{
    rules::castaway::{Mode, Terrain},
    table::Kind,
};

pub fn game(kind: Kind) -> String {
    kind.title().to_owned()
}

pub fn mode(mode: Mode) -> String {
    mode.name().to_owned()
}

pub fn terrain(terrain: Terrain) -> String {
    terrain.name().to_owned()
}
