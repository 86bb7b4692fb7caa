//! The lists at the head of a `phrases.txt`, which say how its language works.

/// A word without its punctuation.
pub fn core(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric())
}

/// A word as the lists have it.
pub fn plain(word: &str) -> String {
    core(word).to_lowercase().replace('’', "'")
}

pub fn capitalised(text: &str) -> String {
    let at = text.find(char::is_alphanumeric).unwrap_or(0);
    let mut letters = text[at..].chars();
    let first: String = letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .collect();
    [&text[..at], &first, letters.as_str()].concat()
}

#[derive(Default)]
pub struct List(Vec<&'static str>);

impl List {
    pub fn has(&self, word: &str) -> bool {
        self.0.contains(&word)
    }

    pub fn iter(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().copied()
    }

    /// Of a list of `left:right`.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.iter().map(|it| it.split_once(':').unwrap_or((it, "")))
    }
}

/// `docs/phrases.md` says what each list means.
#[derive(Default)]
pub struct Grammar {
    pub traits: List,
    pub joiners: List,
    pub prefixes: List,
    pub closings: List,
    pub noun_starts: List,
    pub unlike_nouns: List,
    pub before_nouns: List,
    pub after_nouns: List,
    pub pronouns: List,
    pub clause_starts: List,
    pub adjectives: List,
    pub links: List,
    pub stops: List,
    pub dull_nouns: List,
    pub elided: List,
    pub names: List,
    pub titles: List,
    pub honorifics: List,
    pub not_names: List,
    /// Lines that name no list.
    pub mistakes: Vec<&'static str>,
}

impl Grammar {
    pub fn add(&mut self, line: &'static str) {
        let (name, words) = line.split_once(" = ").unwrap_or_default();
        let list = match name {
            "traits" => &mut self.traits,
            "joiners" => &mut self.joiners,
            "prefixes" => &mut self.prefixes,
            "closings" => &mut self.closings,
            "noun-starts" => &mut self.noun_starts,
            "unlike-nouns" => &mut self.unlike_nouns,
            "before-nouns" => &mut self.before_nouns,
            "after-nouns" => &mut self.after_nouns,
            "pronouns" => &mut self.pronouns,
            "clause-starts" => &mut self.clause_starts,
            "adjectives" => &mut self.adjectives,
            "links" => &mut self.links,
            "stops" => &mut self.stops,
            "dull-nouns" => &mut self.dull_nouns,
            "elided" => &mut self.elided,
            "names" => &mut self.names,
            "titles" => &mut self.titles,
            "honorifics" => &mut self.honorifics,
            "not-names" => &mut self.not_names,
            _ => return self.mistakes.push(line),
        };
        list.0.extend(words.split_whitespace());
    }

    /// `text` with the ending that it takes when it closes a sentence, if that is another.
    pub fn closed(&self, text: &str) -> Option<String> {
        let mut closings = self.closings.pairs();
        closings.find_map(|(open, closed)| Some([text.strip_suffix(open)?, closed].concat()))
    }

    pub fn without_prefix<'a>(&self, word: &'a str) -> Option<&'a str> {
        self.prefixes.iter().find_map(|it| word.strip_prefix(it))
    }

    /// Whether a word could be a noun, by its spelling alone.
    pub fn looks_like_noun(&self, word: &str) -> bool {
        let starts = &self.noun_starts;
        (starts.0.is_empty() || starts.iter().any(|start| word.starts_with(start)))
            && !self.unlike_nouns.iter().any(|end| word.ends_with(end))
            && !self.stops.has(word)
            && word.chars().all(char::is_alphabetic)
    }
}
