//! Backing up everything on this device, and restoring it.

use leptos::prelude::*;

use crate::{
    client::{
        backup::{self, Tally},
        browser,
    },
    ui::{
        components::{Button, FileButton},
        context::Toasts,
    },
    wording::{isolated, t},
};

#[component]
pub fn BackupButtons() -> impl IntoView {
    let toasts = Toasts::get();
    let back_up = move || {
        browser::spawn(async move {
            match backup::download().await {
                0 => toasts.say(t!("shelf-backed-up")),
                count => toasts.warn(t!("shelf-backed-up-in-part", count)),
            }
        });
    };
    let restore = move |(file, text): (String, Result<String, String>)| {
        browser::spawn(async move {
            match async { backup::restore(&text?).await }.await {
                Ok(added) => toasts.say(restored(&added)),
                Err(why) => toasts.warn(t!("shelf-restore-failed", file = isolated(&file), why)),
            }
        });
    };

    view! {
        <div class="shelf-backup">
            <div class="row">
                <Button label=t!("shelf-back-up") icon="download" class="small" on_press=back_up />
                <FileButton
                    label=t!("shelf-restore")
                    limit=backup::MAX_BYTES
                    on_open=Callback::new(restore)
                />
            </div>
            <small class="muted">{t!("shelf-back-up-about")}</small>
        </div>
    }
}

fn restored(added: &Tally) -> String {
    let Tally {
        games,
        creations,
        seats,
        records: count,
        left_out: skipped,
    } = *added;
    match (games + creations + seats + skipped, count) {
        (0, 0) => t!("shelf-restored-nothing"),
        (0, _) => t!("records-restored", count),
        (_, 0) => t!("shelf-restored", games, creations, seats, skipped),
        _ => {
            t!("shelf-restored", games, creations, seats, skipped)
                + " "
                + &t!("records-restored", count)
        }
    }
}
