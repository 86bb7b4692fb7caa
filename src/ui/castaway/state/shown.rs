//! The game on show: as it stands, or as the replay has it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    rules::castaway::{CastawayView, Event, Position},
    table::{self, GameView},
    ui::table::AtTable,
};

/// None once the table has gone on to something else.
pub fn live_view(table: AtTable) -> Option<Arc<CastawayView>> {
    match table.session.view.read().as_ref()?.game.as_ref()? {
        GameView::Castaway(view) => Some(view.clone()),
        GameView::Leftovers(_) => None,
    }
}

pub fn shown_view(table: AtTable) -> Option<Arc<CastawayView>> {
    let live = live_view(table)?;
    if !table.replay.is_on() {
        return Some(live);
    }
    let mut position = Position::default();
    table.replay.fold(&mut |event| {
        if let Some(event) = castaway_event(event) {
            position.tabletop.apply(event);
        }
    });
    let setting = live.setting.clone();
    Some(Arc::new(CastawayView { setting, position }))
}

pub fn castaway_event(event: &table::Event) -> Option<&Event> {
    if let table::Event::Castaway(event) = event {
        Some(event)
    } else {
        None
    }
}
