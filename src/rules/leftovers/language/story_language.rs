//! A story's language, and how it is stored.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    definition::{Definition, FreeWord, Joining, LISTED},
    own_words::OwnWords,
};
use crate::rules::leftovers::{
    Refusal,
    story::{letter::is_letter, name, parting, typography::Typography, word},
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
        let is_named = |it: &Self| it.names().iter().any(|it| word::same_word(it, name));
        (by(name).or_else(|| by(name.split_once(['-', '_'])?.0)))
            .or_else(|| Self::all().find(is_named))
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
        match self.is_english() {
            true => word::same_word(known, typed),
            false => self.0.spelling().is_form(&[known], &[typed]),
        }
    }

    /// How many of `words` spell a name, if they start with it.
    pub(in crate::rules::leftovers) fn name_in(&self, name: &str, words: &[&str]) -> Option<usize> {
        let name = parting::split(name);
        let mut counts = 1..=name.len().min(words.len());
        let is_bent = |count: &usize| self.0.spelling().is_form(&name, &words[..*count]);
        name::spelt_by(&name, words).or_else(|| counts.find(is_bent))
    }

    /// How many of `words` spell a free word, if they start with it. "And" and "but" are spelt
    /// exactly, because Spanish "más" is not "mas".
    pub(in crate::rules::leftovers) fn free_word_in(
        &self,
        free: FreeWord,
        words: &[&str],
    ) -> Option<usize> {
        let spelt = |form: &String| match free {
            FreeWord::Monster => self.name_in(form, words),
            FreeWord::And | FreeWord::But => {
                let form = parting::split(form);
                let mut pairs = form.iter().zip(words.get(..form.len())?);
                (pairs.all(|(form, typed)| word::same_word(form, typed))).then_some(form.len())
            }
        };
        self.forms(free).iter().filter_map(spelt).max()
    }

    /// The bytes of the "and" that is joined to the front of `typed`, if it is.
    pub(in crate::rules::leftovers) fn joined_and(&self, typed: &str) -> Option<usize> {
        let is_whole = |whole: &&str| word::same_word(whole, typed);
        if self.joining() != Joining::Prefix || self.0.whole_words.iter().any(is_whole) {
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

    /// The comma that the language puts before a part that begins like this, if any.
    pub fn comma_before(&self, part: &str) -> &'static str {
        let opens_with = |form: &&str| match self.joining() {
            Joining::None => part.starts_with(form),
            Joining::Spaces | Joining::Prefix => {
                let first = part.split_whitespace().next();
                first.is_some_and(|first| word::same_word(form, first))
            }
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
