//! Getting people into a room: its code, its link and a QR code.

use leptos::prelude::*;

use crate::{
    client::rooms,
    table::Code,
    ui::{
        Route,
        components::{LinkToShare, QrCode},
    },
    wording::t,
};

/// What a private link has in its fragment, before the token. Fragments never reach a server.
pub const SEAT_LINK: &str = "seat=";

pub fn link(code: Code) -> String {
    Route::Room(code.to_string()).link()
}

#[component]
pub fn Invitation(code: Code) -> impl IntoView {
    view! {
        <div class="invite">
            <QrCode link=link(code) label=t!("invite-qr") />
            <div>
                <small>{t!("invite-code")}</small>
                <p class="code" translate="no">
                    {code.spoken()}
                </p>
                <LinkToShare link=link(code) label=t!("invite-link") />
            </div>
        </div>
    }
}

/// The private link that takes this device's seats to another.
#[component]
pub fn SeatLink(code: Code) -> impl IntoView {
    let link = format!("{}#{SEAT_LINK}{}", link(code), rooms::token(code));
    view! {
        <details>
            <summary>{t!("seat-link")}</summary>
            <p>{t!("seat-link.about")}</p>
            <div class="invite">
                <QrCode link=link.clone() label=t!("seat-link.qr") />
                <div>
                    <LinkToShare link label=t!("seat-link.field") />
                </div>
            </div>
        </details>
    }
}
