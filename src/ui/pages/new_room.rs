//! Making a room, and going there.

use leptos::prelude::*;

use crate::{
    client::{browser, rooms, shelf},
    table::wire::Opening,
    ui::{
        Route,
        context::{Router, Toasts},
    },
    wording::t,
};

/// Asking again before the answer has come makes no second room. `moving` is the id of the
/// game on this device that goes into the room, if one does.
pub fn room_opener(moving: Option<String>) -> Callback<Opening> {
    let (router, toasts) = (Router::get(), Toasts::get());
    let asking = StoredValue::new(false);
    Callback::new(move |opening| {
        if std::mem::replace(&mut asking.write_value(), true) {
            return;
        }
        let moving = moving.clone();
        browser::spawn(async move {
            match rooms::create(opening).await {
                Ok(code) => {
                    if let Some(id) = moving {
                        shelf::note_move(&id, code);
                    }
                    router.go(&Route::Room(code.to_string()));
                }
                Err(failure) => toasts.warn(t!("room-not-made", why = failure.to_string())),
            }
            asking.try_set_value(false);
        });
    })
}
