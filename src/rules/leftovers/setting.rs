//! What the players choose before the game.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Map, StoryLanguage, Theme};

/// What is chosen before a game and never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub map: Map,
    /// Every roll is three dice, and every BLANK gives its token (rule 30).
    pub strict: bool,
    pub language: StoryLanguage,
}

impl Default for Setting {
    fn default() -> Self {
        Self::on(Map::of_theme(Theme::Spleen))
    }
}

impl Setting {
    /// The usual rules, in the language that the map names, or else English.
    pub fn on(map: Map) -> Self {
        Self {
            language: map.language().cloned().unwrap_or_default(),
            map,
            strict: false,
        }
    }

    /// The same on another map, and in its language if it names one.
    pub fn moved_to(&self, map: Map) -> Self {
        Self {
            language: map.language().unwrap_or(&self.language).clone(),
            map,
            ..self.clone()
        }
    }

    /// The same in another language. A built-in map follows it, and a typed one stays.
    pub fn told_in(&self, language: StoryLanguage) -> Self {
        let map = match self.map.is_built_in() {
            true => Map::of_theme_for(self.map.theme(), &language),
            false => self.map.clone(),
        };
        Self {
            map,
            language,
            ..self.clone()
        }
    }

    /// The same on the next built-in map. The last, and any typed map, lead to the first.
    pub fn onward(&self) -> Self {
        let themes = Theme::ALL.into_iter();
        let mut later = themes.skip_while(|it| *it != self.map.theme()).skip(1);
        let theme = later.next().filter(|_| self.map.is_built_in());
        Self {
            map: Map::of_theme_for(theme.unwrap_or(Theme::Spleen), &self.language),
            ..self.clone()
        }
    }
}

/// With no language, it is the one that the map names, or else English.
#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    map: Cow<'a, Map>,
    strict: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<StoryLanguage>,
}

impl Serialize for Setting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let goes_unsaid = self.language.is_english() && self.map.language().is_none();
        let stored = Stored {
            map: Cow::Borrowed(&self.map),
            strict: self.strict,
            language: (!goes_unsaid).then(|| self.language.clone()),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        let usual = Self::on(stored.map.into_owned());
        Ok(Self {
            strict: stored.strict,
            language: stored.language.unwrap_or(usual.language),
            map: usual.map,
        })
    }
}
