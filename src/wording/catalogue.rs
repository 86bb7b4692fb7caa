//! The Fluent catalogue, made from the files in `locales/`.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::Language;

type Catalogue = FluentBundle<FluentResource>;

/// One for each of [`Language::ALL`].
static CATALOGUES: [OnceLock<Catalogue>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

/// The server and the command line write plain digits.
static NUMBER: OnceLock<fn(f64) -> String> = OnceLock::new();

/// A message from the catalogue: `t!("seats-ready", count = 3)`, or `t!("card-rope.effect")` for
/// an attribute. Keys are literals, so that a test can check every use against the catalogue.
macro_rules! t {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::wording::message(
            $key,
            &[$((stringify!($name), $crate::wording::t!(@value $name $($value)?).into())),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use t;

/// Gives the browser its language, the messages that it fetched, and its way of writing numbers.
pub fn install(language: Language, messages: String, number: fn(f64) -> String) {
    language.make_current();
    NUMBER.get_or_init(|| number);
    slot(language).get_or_init(|| read(language, messages));
}

fn slot(language: Language) -> &'static OnceLock<Catalogue> {
    let at = Language::ALL.iter().position(|one| *one == language);
    &CATALOGUES[at.unwrap_or_default()]
}

fn read(language: Language, messages: String) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec![language.identifier()]);
    // Marks round every number and name would reach the API and the command line. See `isolated`.
    catalogue.set_use_isolating(false);
    catalogue.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => NUMBER.get().map(|write| write(number.value)),
        _ => None,
    }));
    drop(catalogue.add_function("STARTS", starts));
    let messages = FluentResource::try_new(messages).unwrap_or_else(|(readable, _)| readable);
    catalogue.add_resource_overriding(messages);
    catalogue
}

/// `STARTS($name, with: "i hi", unless: "hie")` is `yes` or `no`, for a word whose form depends on
/// the sound after it.
fn starts<'a>(given: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = given else {
        return FluentValue::Error;
    };
    let word = (text.trim_start_matches(|c: char| !c.is_alphanumeric())).to_lowercase();
    let has = |list| match named.get(list) {
        Some(FluentValue::String(list)) => list.split(' ').any(|start| word.starts_with(start)),
        _ => false,
    };
    let is_so = has("with") && !has("unless");
    FluentValue::from(if is_so { "yes" } else { "no" })
}

#[cfg(target_family = "wasm")]
fn catalogue() -> &'static Catalogue {
    let installed = slot(Language::current()).get();
    installed.expect("it is installed at start-up")
}

#[cfg(not(target_family = "wasm"))]
fn catalogue() -> &'static Catalogue {
    let language = Language::current();
    slot(language).get_or_init(|| read(language, language.messages.to_owned()))
}

/// What [`t!`] calls. A key that the catalogue lacks shows as itself.
pub fn message(key: &str, arguments: &[(&str, FluentValue)]) -> String {
    let catalogue = catalogue();
    let pattern = || match key.split_once('.') {
        Some((id, attribute)) => Some(catalogue.get_message(id)?.get_attribute(attribute)?.value()),
        None => catalogue.get_message(key)?.value(),
    };
    let Some(pattern) = pattern() else {
        return key.to_owned();
    };
    let arguments: FluentArgs = arguments.iter().cloned().collect();
    catalogue
        .format_pattern(pattern, Some(&arguments), &mut Vec::new())
        .into_owned()
}

/// A player's text, fenced off so that a name that runs the other way leaves a sentence in order.
pub fn isolated(text: &str) -> String {
    if text.is_ascii() && !Language::current().is_right_to_left() {
        text.to_owned()
    } else {
        format!("\u{2068}{text}\u{2069}")
    }
}
