//! Making a room, and going there.

use leptos::prelude::*;

use crate::{
    client::{browser, rooms},
    table::wire::Opening,
    ui::{
        Route,
        context::{Router, Toasts},
    },
    wording::t,
};

/// Asking again before the answer has come makes no second room.
pub fn room_opener() -> Callback<Opening> {
    let (router, toasts) = (Router::get(), Toasts::get());
    let asking = StoredValue::new(false);
    Callback::new(move |opening| {
        if std::mem::replace(&mut asking.write_value(), true) {
            return;
        }
        browser::spawn(async move {
            match rooms::create(opening).await {
                Ok(code) => router.go(&Route::Room(code.to_string())),
                Err(failure) => toasts.warn(t!("room-not-made", why = failure.to_string())),
            }
            asking.try_set_value(false);
        });
    })
}
