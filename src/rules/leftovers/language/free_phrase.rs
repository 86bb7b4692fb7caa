//! Finding a role's free words in a part: a name, "The Monster", "and" or "but" (rule 11).

use super::{definition::FreeWord, lexicon::Lexicon, story_language::StoryLanguage};
use crate::rules::leftovers::story::{
    name, parting,
    word::{MAX_NAME, folded},
};

pub struct FreePhrase<'a> {
    /// The folded words of each form.
    forms: Vec<Vec<String>>,
    /// Only a name bends. "And" and "but" are spelt exactly, because Spanish "más" is not "mas".
    bent: Option<Lexicon<'a>>,
}

impl<'a> FreePhrase<'a> {
    pub fn word(language: &'a StoryLanguage, word: FreeWord) -> Self {
        let forms: Vec<&str> = language.forms(word).iter().map(String::as_str).collect();
        Self::new(language, &forms, word == FreeWord::Monster)
    }

    pub fn name(language: &'a StoryLanguage, name: &str) -> Self {
        Self::new(language, &name::forms(name), true)
    }

    fn new(language: &'a StoryLanguage, forms: &[&str], bends: bool) -> Self {
        let words = |form: &&str| parting::split(form).into_iter().map(folded).collect();
        let mut forms: Vec<Vec<String>> = forms.iter().map(words).collect();
        // Only an edited save has such a name.
        forms.retain(|form| (1..=MAX_NAME / 2).contains(&form.len()));
        let mut numbered = forms.iter().map(|form| form.concat()).enumerate();
        let bent = bends.then(|| Lexicon::new(language, &mut numbered));
        Self { forms, bent }
    }

    /// How many of the folded `words` spell it, if they start with it. "Pudd's" counts as "Pudd".
    /// A name never fills more spaces than it has words.
    pub fn spelt_by(&self, words: &[String]) -> Option<usize> {
        let Some(bent) = &self.bent else {
            let forms = self.forms.iter().filter(|form| words.starts_with(form));
            return forms.map(Vec::len).max();
        };
        let longest = self.forms.iter().map(Vec::len).max()?;
        let (mut typed, mut exact, mut loose) = (String::new(), None, None);
        for (count, word) in (1..=longest).zip(words) {
            typed += word;
            let is_exact = |form: &Vec<String>| {
                let rest = (form.iter()).try_fold(&*typed, |rest, word| rest.strip_prefix(word));
                form.len() >= count && matches!(rest, Some("" | "'s"))
            };
            let is_long_enough = |form: usize| self.forms[form].len() >= count;
            if self.forms.iter().any(is_exact) {
                exact = Some(count);
            } else if (bent.find(&typed, 0..usize::MAX, &is_long_enough)).is_some() {
                loose.get_or_insert(count);
            }
        }
        exact.or(loose)
    }
}
