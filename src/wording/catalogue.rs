//! The Fluent catalogue, made from the files in `locales/`.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

type Catalogue = FluentBundle<FluentResource>;

static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();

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

/// Gives the browser the catalogue that it fetched, before anything is drawn.
pub fn install(source: String) {
    CATALOGUE.get_or_init(|| read(source));
}

fn read(source: String) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // Marks round every number and name would reach the API and the command line. See `isolated`.
    catalogue.set_use_isolating(false);
    let messages = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
    catalogue.add_resource_overriding(messages);
    catalogue
}

#[cfg(target_family = "wasm")]
fn catalogue() -> &'static Catalogue {
    CATALOGUE.get().expect("it is installed at start-up")
}

#[cfg(not(target_family = "wasm"))]
fn catalogue() -> &'static Catalogue {
    CATALOGUE.get_or_init(|| read(include_str!(concat!(env!("OUT_DIR"), "/en.ftl")).to_owned()))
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

/// A player's text, fenced off so that a right-to-left name leaves a sentence in order.
pub fn isolated(text: &str) -> String {
    if text.is_ascii() {
        text.to_owned()
    } else {
        format!("\u{2068}{text}\u{2069}")
    }
}
