//! Sharing a creation as a file, or as a link that holds it whole. A fragment never reaches a server.

use leptos::prelude::*;

use super::{div, open, paragraph};
use crate::{
    client::{browser, creations::Creation, files, packing},
    table::ContentKind,
    ui::{
        App, Route,
        parts::{button, live, sheet},
        table::link_to_share,
    },
};

/// Some chat apps cut messages off at about this length.
const LONG_LINK: usize = 2000;

pub fn download(creation: &Creation) {
    files::download(&creation.name(), creation.kind.noun(), &creation.text);
}

pub fn offer(creation: Creation, close: Callback<()>) -> AnyView {
    let link = RwSignal::new(Ok(String::new()));
    let (text, noun) = (creation.text.clone(), creation.kind.noun());
    let start = format!("{}#{noun}=", Route::Workshop.link());
    browser::spawn(async move {
        let packed = packing::pack(&text).await;
        link.try_set(
            packed
                .map(|packed| start + &packed)
                .map_err(|failure| failure.why()),
        );
    });
    let by_link = live(move || match link.get() {
        Ok(link) if link.is_empty() => paragraph("muted", "Making the link…"),
        Ok(link) => {
            let about = match link.len() {
                ..LONG_LINK => {
                    format!("The whole {noun} is inside this link. Later changes need a new one.")
                }
                _ => {
                    "This link is so long that some apps will cut it off. The file is safer.".into()
                }
            };
            div(
                "stack",
                vec![paragraph("", about), link_to_share(link, "Link to share")],
            )
        }
        Err(why) => paragraph("refusal", format!("There is no link: {why}.")),
    });
    let body = vec![
        by_link,
        paragraph(
            "",
            "Or keep it as a text file, which any workshop can open.",
        ),
        button("Download the file")
            .icon("download")
            .on(move || download(&creation)),
    ];
    sheet(
        &format!("Share this {noun}"),
        Some(close),
        div("stack", body),
    )
}

/// Opens what a fragment holds, or says why not.
pub fn receive(fragment: String, refusal: RwSignal<String>) {
    if fragment.is_empty() {
        return;
    }
    let app = App::get();
    browser::spawn(async move {
        let received = unpack(&fragment).await;
        if app.fragment.get_untracked() != fragment {
            return;
        }
        app.drop_fragment();
        match received {
            Ok(creation) => {
                open(app, &creation);
                app.say(format!("{} is now in your workshop.", creation.name()));
            }
            Err(why) => drop(refusal.try_set(format!("That link cannot be opened: {why}."))),
        }
    });
}

async fn unpack(fragment: &str) -> Result<Creation, String> {
    let (noun, packed) = fragment.split_once('=').unwrap_or_default();
    let kind = ContentKind::ALL
        .into_iter()
        .find(|kind| kind.noun() == noun);
    let kind = kind.ok_or(
        "it names something that is not on this device; ask for the link that Share gives",
    )?;
    let text = packing::unpack(packed)
        .await
        .map_err(|failure| failure.why())?;
    Ok(Creation::keep(kind, &text))
}
