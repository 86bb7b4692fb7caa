//! The screens' language: taking it up, and remembering a choice.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, Response};

use super::{formats, storage};
use crate::wording::{self, Language};

/// public/language.js reads it too.
const CHOSEN: &str = "language";
const YEAR_IN_SECONDS: u32 = 365 * 24 * 60 * 60;

/// From now on the page is in `language`.
pub fn take_up(language: Language, messages: String) {
    wording::install(language, messages, formats::number);
    if let Some(root) = document().document_element() {
        drop(root.set_attribute("lang", language.tag));
        drop(root.set_attribute("dir", language.direction()));
    }
    // Safari drops a script's cookie after a week, so each visit sets it again.
    if storage::get::<String>(CHOSEN).is_some_and(|tag| tag == language.tag) {
        let (name, tag) = (Language::COOKIE, language.tag);
        let cookie = format!("{name}={tag}; path=/; max-age={YEAR_IN_SECONDS}; samesite=lax");
        drop(
            document()
                .unchecked_ref::<HtmlDocument>()
                .set_cookie(&cookie),
        );
    }
}

/// Fetches a language from the folder of `assets`, and remembers it. None if it cannot be had.
pub async fn choose(language: Language, assets: &str) -> Option<()> {
    let request = window().fetch_with_str(&format!("{assets}/{}.ftl", language.tag));
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let text = response.text().ok().filter(|_| response.ok())?;
    let messages = JsFuture::from(text).await.ok()?.as_string()?;
    storage::set(CHOSEN, &language.tag);
    take_up(language, messages);
    Some(())
}
