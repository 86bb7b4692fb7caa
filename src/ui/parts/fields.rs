//! Form controls, each with its label.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::{all, icon};
use crate::client::{browser, files};

/// An on-or-off option, with a line about what it does.
pub fn switch(label: &str, about: &str, on: bool, set: impl Fn(bool) + 'static) -> AnyView {
    fn erased(label: String, about: String, on: bool, set: Box<dyn Fn(bool)>) -> AnyView {
        view! {
            <label class="switch">
                <input type="checkbox" checked=on prop:checked=on on:change=move |event| set(event_target_checked(&event)) />
                <span>{label}<small>{about}</small></span>
            </label>
        }
        .into_any()
    }
    erased(label.into(), about.into(), on, Box::new(set))
}

/// One of several, as radio buttons dressed as tiles. Each option is what its tile shows.
pub fn choice(
    legend: &str,
    class: &str,
    options: Vec<AnyView>,
    chosen: Option<usize>,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    fn erased(
        legend: &str,
        class: &str,
        options: Vec<AnyView>,
        chosen: Option<usize>,
        choose: std::rc::Rc<dyn Fn(usize)>,
    ) -> AnyView {
        let tiles = options.into_iter().enumerate().map(|(at, tile)| {
            let (choose, on) = (choose.clone(), chosen == Some(at));
            view! {
                <label class="tile">
                    <input type="radio" name=legend.to_owned() checked=on prop:checked=on on:change=move |_| choose(at) />
                    {tile}
                </label>
            }
            .into_any()
        });
        let tiles = all(tiles);
        view! {
            <fieldset class="choice">
                <legend>{legend.to_owned()}</legend>
                <div class=format!("tiles {class}")>{tiles}</div>
            </fieldset>
        }
        .into_any()
    }
    erased(legend, class, options, chosen, std::rc::Rc::new(choose))
}

/// Opens a file of at most `limit` bytes. `take` gets its name, and its text or why not.
pub fn file_button(
    label: &str,
    limit: usize,
    take: Callback<(String, Result<String, String>)>,
) -> AnyView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            browser::spawn(async move {
                take.try_run((file.name(), files::read(&file, limit).await));
                // So that choosing the same file again counts as a change.
                input.set_value("");
            });
        }
    };
    view! {
        <label class="button small file">
            {icon("upload")}{label.to_owned()}<input type="file" class="unseen" on:change=chosen />
        </label>
    }
    .into_any()
}
