//! The breaks that a story's language leaves to the writer, in a script that has spaces: inside a
//! number such as "10 000", and after an "and" that is joined to its word (rule 15).

use super::{
    ahead::Ahead,
    name,
    parting::{self, Joint},
    word::{self, MAX_TEXT, folded},
};
use crate::rules::leftovers::{
    FreeWord, Joining, LeftoversView, Role,
    language::{FreePhrase, Lexicon},
};

impl LeftoversView {
    /// Where the current writer's words begin, or may.
    pub fn joints(&self, text: &str) -> Vec<Joint> {
        let role = self.writer().unwrap_or(Role::Storyteller);
        self.joints_for(role, word::head(text, MAX_TEXT))
    }

    /// Whether the current writer has any say in where the words of `text` part.
    pub fn has_choices(&self, text: &str) -> bool {
        self.joints(text).iter().any(|joint| !joint.is_firm)
    }

    pub(in crate::rules::leftovers) fn joints_for(&self, role: Role, text: &str) -> Vec<Joint> {
        let (language, mut joints) = (self.language(), parting::joints(text));
        if language.spaces_thousands() {
            for joint in &mut joints {
                joint.is_firm &= !parting::is_after_thousands(text, joint.byte);
            }
        }
        if role != Role::RightAlly || language.joining() != Joining::Prefix {
            return joints;
        }
        let leftovers = self.position.leftovers.iter();
        let names = leftovers.flat_map(|one| name::forms(&one.name));
        let names = names.flat_map(parting::split).map(folded);
        let names = Lexicon::new(language, &mut names.enumerate());
        let pieces = parting::cut(text, joints.iter().map(|joint| joint.byte));
        let mut all: Vec<Joint> = Vec::new();
        for (at, piece) in pieces.into_iter().enumerate() {
            let (from, counted) = all.last().map_or((0, 0), |it| (it.byte, it.place));
            let word = &text[piece.clone()];
            if let Some(and) = language.joined_and(word)
                && !is_one_of(&names, word, and)
                && let Some(before) = word[..and].chars().next_back()
                && let Some(after) = word[and..].chars().next()
            {
                let byte = piece.start + and;
                all.push(Joint {
                    byte,
                    place: counted + text[from..byte].chars().count(),
                    is_firm: false,
                    before,
                    after,
                });
            }
            all.extend(joints.get(at));
        }
        all
    }

    /// Whether a part is best taken to open with a joined "and", which ends at `joint`. It is then
    /// free, and fills a space, as in any other language.
    pub(super) fn opens_with_and(&self, text: &str, joint: &Joint) -> bool {
        let (language, words) = (self.language(), parting::split(text));
        let ([word, later @ ..], Some(role @ Role::RightAlly)) = (&words[..], self.writer()) else {
            return false;
        };
        let Some(and) = language.joined_and(word).filter(|_| !joint.is_firm) else {
            return false;
        };
        let free = FreePhrase::word(language, FreeWord::And);
        let later: Vec<String> = later.iter().map(|word| folded(word)).collect();
        let has_another = (0..later.len()).any(|at| free.spelt_by(&later[at..]).is_some());
        let black = self.allowance(role).black;
        let black = black.iter().map(|word| folded(word));
        let black = Lexicon::new(language, &mut black.enumerate());
        let is_whole = |whole: &&str| word::same_word(whole, word);
        // Parted, the "and" would cross out the word that is printed under the pen.
        let ahead = Ahead::new(self, 1);
        !has_another
            && !language.whole_words().iter().any(is_whole)
            && !is_one_of(&black, word, and)
            && ahead.claim_at(ahead.pen, &folded(word)).is_none()
    }
}

/// Whether `word` is among the `known` only while it keeps its first `and` bytes.
fn is_one_of(known: &Lexicon, word: &str, and: usize) -> bool {
    known.has(&folded(word)) && !known.has(&folded(&word[and..]))
}
