//! The wasm's entry point, and the pages that only a browser can draw.

use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{App, Route, Site, castaway, leftovers, pages, parts::keyed, root, table, workshop};
use crate::{
    client::Session,
    table::{Code, Kind},
};

#[wasm_bindgen]
pub fn start(catalogue: String) {
    crate::wording::install(catalogue);
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into())
    }));
    let Some(html) = document().document_element() else {
        return;
    };
    Site {
        assets: html.get_attribute("data-assets").unwrap_or_default(),
        exported: html.has_attribute("data-exported"),
    }
    .install();
    let page: fn() -> AnyView = || root(Route::current().0);
    // The offline shell is empty, so there is nothing to hydrate.
    if html.has_attribute("data-rendered") {
        leptos::mount::hydrate_body(page);
    } else {
        leptos::mount::mount_to_body(page);
    }
}

pub fn page(route: Route) -> AnyView {
    let app = App::get();
    let complain = Callback::new(move |why| app.warn(why));
    match route {
        Route::Play(id) => table::page(Session::on_device(&id, complain), screens),
        Route::Room(_) if Site::get().exported => {
            pages::lost("This site has no rooms", pages::NO_ROOMS)
        }
        Route::Room(typed) => match Code::read(&typed) {
            Ok(code) => room(code, complain),
            Err(why) => pages::lost("That is not a room's link", &why),
        },
        _ => workshop::page(),
    }
}

fn room(code: Code, complain: Callback<String>) -> AnyView {
    let app = App::get();
    // A private link may be pasted into a tab that is already in the room.
    let old_token = Memo::new(move |earlier: Option<&Option<String>>| {
        let given = app
            .fragment
            .read()
            .strip_prefix(table::SEAT_LINK)
            .map(str::to_owned);
        given.or_else(|| earlier?.clone())
    });
    keyed(
        move || old_token.get(),
        move |old_token| {
            if old_token.is_some() {
                app.drop_fragment();
            }
            table::page(Session::in_room(code, old_token, complain), screens)
        },
    )
}

fn screens(kind: Kind) -> table::Screens {
    match kind {
        Kind::Leftovers => leftovers::SCREENS,
        Kind::Castaway => castaway::SCREENS,
    }
}
