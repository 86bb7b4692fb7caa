//! The screens' language: taking it up, and remembering a choice. And a story's: fetching it.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, Response};

use super::{formats, settings};
use crate::{
    rules::leftovers::StoryLanguage,
    wording::{self, Language},
};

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
    if settings::get::<String>(CHOSEN).is_some_and(|tag| tag == language.tag) {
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
    let messages = fetch(assets, &format!("{}.ftl", language.tag)).await?;
    settings::set(CHOSEN, &language.tag);
    take_up(language, messages);
    Some(())
}

/// The screens' language, as a story's.
pub fn of_stories() -> StoryLanguage {
    StoryLanguage::find(Language::current().tag).unwrap_or_default()
}

/// The one that a new story is told in. A browser may ask for one that the screens lack, and gets
/// it unless the screens' language was picked by hand. Only a browser can say.
pub fn of_new_story() -> StoryLanguage {
    let asked = window().navigator().languages();
    let mut asked = asked.iter().filter_map(|tag| tag.as_string());
    let first = asked.find_map(|tag| StoryLanguage::of_browser(&tag));
    let has_screens = |story: &StoryLanguage| story.tag().and_then(Language::find).is_some();
    let is_picked = settings::get::<String>(CHOSEN).is_some();
    (first.filter(|story| !is_picked && !has_screens(story))).unwrap_or_else(of_stories)
}

/// Fetches a story language's maps and phrases, unless they are here. False if they cannot be had.
pub async fn fetch_story(language: &StoryLanguage, assets: &str) -> bool {
    match language.missing_asset() {
        Some(name) => (fetch(assets, &name).await).is_some_and(|text| language.install(text)),
        None => true,
    }
}

async fn fetch(assets: &str, name: &str) -> Option<String> {
    let request = window().fetch_with_str(&format!("{assets}/{name}"));
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let text = response.text().ok().filter(|_| response.ok())?;
    JsFuture::from(text).await.ok()?.as_string()
}
