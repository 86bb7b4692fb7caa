//! The languages that the screens are written in, and the one being written now.

use std::{cell::Cell, future::poll_fn};

use unic_langid::{CharacterDirection, LanguageIdentifier};

#[derive(Clone, Copy)]
pub struct Language {
    /// The name of its folder in `locales`, such as `es`.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    /// A browser fetches only the one that it needs.
    #[cfg(not(target_family = "wasm"))]
    pub(super) messages: &'static str,
}

macro_rules! language {
    ($tag:literal, $name:literal) => {
        Language {
            tag: $tag,
            name: $name,
            #[cfg(not(target_family = "wasm"))]
            messages: include_str!(concat!(env!("OUT_DIR"), "/", $tag, ".ftl")),
        }
    };
}

thread_local! {
    static CURRENT: Cell<Language> = Cell::new(Language::english());
}

impl Language {
    /// Where a browser says which language its owner chose.
    pub const COOKIE: &str = "stragglers-language";

    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    pub fn find(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|one| one.tag == tag)
    }

    pub fn english() -> Self {
        Self::find("en").expect("locales has a folder for English")
    }

    /// The page's language in a browser. Elsewhere it is English, except in [`Self::write`].
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Every sentence that `words` asks for is in this language.
    pub fn write<T>(self, words: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                self.0.make_current();
            }
        }
        let _before = Restore(CURRENT.replace(self));
        words()
    }

    /// The same for work that waits, and so may move between threads.
    pub fn write_during<T>(self, work: impl Future<Output = T>) -> impl Future<Output = T> {
        let mut work = Box::pin(work);
        poll_fn(move |context| self.write(|| work.as_mut().poll(context)))
    }

    pub(super) fn make_current(self) {
        CURRENT.set(self);
    }

    pub fn identifier(self) -> LanguageIdentifier {
        self.tag.parse().unwrap_or_default()
    }

    pub fn is_right_to_left(self) -> bool {
        self.identifier().character_direction() == CharacterDirection::RTL
    }

    /// As HTML's `dir` has it.
    pub fn direction(self) -> &'static str {
        if self.is_right_to_left() {
            "rtl"
        } else {
            "ltr"
        }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}
