//! A story's language, and how it is stored.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    definition::{Definition, FreeWord, Joining, LISTED},
    own_words::OwnWords,
    spelling::Spelling,
};
use crate::rules::leftovers::{
    Refusal,
    story::{letter::is_letter, typography::Typography, word},
};

/// A listed language, stored as its tag, or three words that players typed. English by default.
#[derive(Clone)]
pub struct StoryLanguage(Arc<Definition>);

impl StoryLanguage {
    /// Every listed language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        LISTED.iter().cloned().map(Self)
    }

    /// By its tag, its own name or its English name. A region that is not listed is ignored.
    pub fn find(name: &str) -> Option<Self> {
        let by = |wanted: &str| {
            let is_tag = |it: &Self| it.tag().is_some_and(|tag| tag.eq_ignore_ascii_case(wanted));
            Self::all().find(is_tag)
        };
        let by_name = || {
            let name = word::folded(name);
            Self::all().find(|it| it.names().iter().any(|it| word::folded(it) == name))
        };
        (by(name).or_else(|| by(name.split_once(['-', '_'])?.0))).or_else(by_name)
    }

    /// By a tag as browsers give them, such as `zh-Hant-HK`.
    pub fn of_browser(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split('-').collect();
        Self::find(match parts[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => "zh-TW",
            ["tl", ..] => "fil",
            _ => parts[0],
        })
    }

    pub fn typed(words: &OwnWords) -> Result<Self, Refusal> {
        Ok(Self(Arc::new(words.define()?)))
    }

    /// Such as `es`, for `lang` and for speech. None if players typed the words.
    pub fn tag(&self) -> Option<&'static str> {
        self.0.tag
    }

    /// What it calls itself. Empty if players typed the words.
    pub fn name(&self) -> &'static str {
        self.0.name
    }

    /// Its own name, and its English one.
    pub fn names(&self) -> [&'static str; 2] {
        [self.0.name, self.0.english_name]
    }

    pub fn is_english(&self) -> bool {
        self.tag() == Some("en")
    }

    /// What players typed, if they did.
    pub fn own_words(&self) -> Option<OwnWords> {
        self.tag().is_none().then(|| OwnWords::of(&self.0))
    }

    /// The form that is shown, on a die or as a suggestion.
    pub fn word(&self, word: FreeWord) -> &str {
        self.forms(word).first().map_or("", String::as_str)
    }

    /// Every form that is free.
    pub fn forms(&self, word: FreeWord) -> &[String] {
        &self.0.forms[word as usize]
    }

    pub fn joining(&self) -> Joining {
        self.0.joining
    }

    pub fn is_right_to_left(&self) -> bool {
        self.0.typography.is_right_to_left
    }

    /// None for English. Every game that names no language is English, whatever it is written in,
    /// so there the words themselves decide.
    pub fn typography(&self) -> Option<Typography> {
        (!self.is_english()).then_some(self.0.typography)
    }

    /// Whether `typed` is a way to write a printed or an owned word: "l'éponge" for "éponge".
    pub fn is_form(&self, known: &str, typed: &str) -> bool {
        let spelling = self.spelling();
        let [known, typed] = [known, typed].map(|it| spelling.level(word::folded(it)));
        let stems = spelling.stems_of_known(&known);
        (spelling.stems_of_typed(&typed).iter()).any(|stem| stems.contains(stem))
    }

    pub(super) fn spelling(&self) -> &Spelling {
        self.0.spelling()
    }

    pub(in crate::rules::leftovers) fn spaces_thousands(&self) -> bool {
        self.0.spaces_thousands
    }

    /// Words that only seem to hold an "and" or a "but".
    pub(in crate::rules::leftovers) fn whole_words(&self) -> &[&'static str] {
        &self.0.whole_words
    }

    /// The bytes of what may be an "and" joined to the front of `typed`.
    pub(in crate::rules::leftovers) fn joined_and(&self, typed: &str) -> Option<usize> {
        if self.joining() != Joining::Prefix {
            return None;
        }
        let and = self.word(FreeWord::And);
        let letters = typed.grapheme_indices(true);
        let mut letters = letters.filter(|(_, letter)| letter.starts_with(is_letter));
        let (rest, _) = letters.nth(and.graphemes(true).count())?;
        // One letter is no word.
        letters.next()?;
        word::same_word(&typed[..rest], and).then_some(rest)
    }

    /// Whether `earlier` ends on an "and" that is waiting for `later` to join it.
    pub(in crate::rules::leftovers) fn joins(&self, earlier: &str, later: &str) -> bool {
        let last = earlier.rsplit(' ').next().unwrap_or_default();
        let and = self.word(FreeWord::And);
        self.joining() == Joining::Prefix
            && word::plain(last) == word::plain(and)
            && later.starts_with(is_letter)
            // A "but" such as ولكن has an "and" of its own.
            && (!later.starts_with(and) || self.comma_before(later).is_empty())
    }

    /// The comma that the language puts before a part that begins like this, if any.
    pub fn comma_before(&self, part: &str) -> &'static str {
        let first = part.split_whitespace().next().map(word::folded);
        let opens_with = |form: &&str| match self.joining() {
            Joining::None => part.starts_with(form),
            Joining::Spaces | Joining::Prefix => first.as_ref() == Some(&word::folded(form)),
        };
        match self.0.after_comma.iter().any(opens_with) {
            true => self.0.comma,
            false => "",
        }
    }
}

impl Default for StoryLanguage {
    fn default() -> Self {
        Self(LISTED[0].clone())
    }
}

impl PartialEq for StoryLanguage {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag() && self.own_words() == other.own_words()
    }
}

impl Eq for StoryLanguage {}

impl fmt::Debug for StoryLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tag() {
            Some(tag) => f.write_str(tag),
            None => self.own_words().fmt(f),
        }
    }
}

impl Serialize for StoryLanguage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.tag() {
            Some(tag) => serializer.serialize_str(tag),
            None => OwnWords::of(&self.0).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for StoryLanguage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TagOrWords)
    }
}

/// An untagged enum would say only that neither fitted.
struct TagOrWords;

impl<'de> de::Visitor<'de> for TagOrWords {
    type Value = StoryLanguage;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a listed language's tag, or an object with `and`, `but` and `monster`")
    }

    fn visit_str<E: de::Error>(self, tag: &str) -> Result<StoryLanguage, E> {
        let unlisted = de::Unexpected::Other("a language that is not listed");
        StoryLanguage::find(tag).ok_or_else(|| E::invalid_value(unlisted, &self))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<StoryLanguage, A::Error> {
        let words = OwnWords::deserialize(de::value::MapAccessDeserializer::new(map))?;
        StoryLanguage::typed(&words).map_err(de::Error::custom)
    }
}
