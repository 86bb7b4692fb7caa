//! The game's screens.

use super::table::{Screens, side_feed};

pub const SCREENS: Screens = Screens {
    board: side_feed,
    status: |table| table.session.names().join(", "),
};
