//! Passing a link on.

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use super::Button;
use crate::{
    client::files,
    ui::{context::Toasts, flow::Show},
    wording::t,
};

/// A link in a field, with the ways to pass it on.
#[component]
pub fn LinkToShare(#[prop(into)] link: Signal<String>, label: String) -> impl IntoView {
    let toasts = Toasts::get();
    let share = move || {
        let link = link.get_untracked();
        toasts.share(files::share("Stragglers", &link), link, t!("link-copied"));
    };
    view! {
        <input type="text" class="link" readonly aria-label=label value=link />
        <div class="row">
            <Button
                label=t!("link-copy")
                icon="copy"
                class="small"
                on_press=move || toasts.copy(link.get_untracked(), t!("link-copied"))
            />
            <Show when=files::can_share>
                <Button label=t!("link-share") icon="share" class="small" on_press=share />
            </Show>
        </div>
    }
}

#[component]
pub fn QrCode(link: String, label: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let size = code.size();
    let dark: String = (0..size * size)
        .map(|at| (at % size, at / size))
        .filter(|(x, y)| code.get_module(*x, *y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    Some(view! {
        <div class="qr" role="img" aria-label=label>
            <svg viewBox=format!("-3 -3 {0} {0}", size + 6)>
                <path d=dark></path>
            </svg>
        </div>
    })
}
