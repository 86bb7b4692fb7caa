//! Getting people into a room: its code, its link and a QR code.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    client::{browser, files},
    table::Code,
    ui::{
        App, Route,
        parts::{all, button},
    },
};

/// What a private link has in its fragment, before the token. Fragments never reach a server.
pub const SEAT_LINK: &str = "seat=";

pub fn link(code: Code) -> String {
    Route::Room(code.to_string()).link()
}

pub fn invite(code: Code) -> AnyView {
    view! {
        <div class="invite">
            {qr_code(&link(code), "QR code of the room's link")}
            <div>
                <small>"Room code"</small>
                <p class="code">{code.spoken()}</p>
                {link_to_share(link(code), "Room link")}
            </div>
        </div>
    }
    .into_any()
}

/// A link in a field, with the ways to pass it on.
pub fn link_to_share(link: String, label: &'static str) -> AnyView {
    let app = App::get();
    let (to_copy, to_share) = (link.clone(), link.clone());
    let share = files::can_share().then(|| {
        button("Share")
            .icon("share")
            .class("small")
            .on(move || files::share("Stragglers", &to_share))
    });
    view! {
        <input type="text" class="link" readonly aria-label=label value=link />
        <div class="row">
            {button("Copy link").icon("copy").class("small").on(move || copy(app, to_copy.clone(), "Link copied."))}
            {all(share)}
        </div>
    }
    .into_any()
}

pub fn copy(app: App, text: String, done: &'static str) {
    browser::spawn(async move {
        if files::copy(&text).await {
            app.say(done);
        } else {
            app.warn("The browser would not copy that. Select it and copy it yourself.");
        }
    });
}

pub fn qr_code(link: &str, label: &str) -> AnyView {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok();
    let size = code.as_ref().map_or(0, QrCode::size);
    let dark = (0..size * size)
        .map(|at| (at % size, at / size))
        .filter(|(x, y)| code.as_ref().is_some_and(|code| code.get_module(*x, *y)));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let drawing = format!(
        r#"<svg viewBox="-3 -3 {0} {0}"><path d="{path}"/></svg>"#,
        size + 6
    );
    view! { <div class="qr" role="img" aria-label=label.to_owned() inner_html=drawing></div> }
        .into_any()
}
