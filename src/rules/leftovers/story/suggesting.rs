//! Where to part a script that has no spaces, until the writer says otherwise (rule 15).

use icu_properties::props::Script;

use super::{
    letter::{is_unspaced, script},
    parting::{self, Joint},
    preview::within_limit,
    word::{self, MAX_WORD},
};
use crate::rules::leftovers::{LeftoversView, Payer};

/// Japanese words of grammar, which stand alone.
const PARTICLES: &str = "は が を に へ と で も の や か ね よ から まで より だけ しか など なら ほど \
    こそ さえ には では とは にも でも への との です という";

/// Browsers cut these off the verbs and adjectives that they end.
const VERB_ENDINGS: &str =
    "ます まし ました ません ない なか なかった たい れる られる れた てい した して";

/// Thai and Lao vowels that are written before their syllable, and signs that close one.
const LEADING_VOWELS: &str = "เแโใไເແໂໃໄ";
const CLOSING_SIGNS: &str = "ะๆະໆ";

/// Bounds the work that one text can cause.
const MAX_TRIALS: usize = 12;

impl LeftoversView {
    /// The breaks for `text`, from those of a `dictionary` if there is one. Names, free and owned
    /// words and the printed words ahead are made words of their own.
    pub fn suggest_breaks(&self, text: &str, dictionary: Option<&[usize]>) -> Vec<usize> {
        let text = within_limit(text);
        if !text.contains(is_unspaced) {
            return Vec::new();
        }
        let joints = parting::joints(text);
        let starts = joints.iter().map(|joint| joint.byte);
        let pieces: Vec<&str> = (parting::cut(text, starts).into_iter())
            .map(|piece| &text[piece])
            .collect();
        // Joint `n` lies between pieces `n` and `n + 1`.
        let mut parted: Vec<bool> = (joints.iter())
            .map(|joint| match dictionary {
                _ if joint.is_firm => true,
                Some(breaks) => breaks.contains(&joint.place),
                None => guess(joint),
            })
            .collect();
        if dictionary.is_some() {
            rejoin_endings(&joints, &pieces, &mut parted);
        }
        self.set_known_words_apart(text, &joints, &pieces, &mut parted);
        places(&joints, &parted)
    }

    fn set_known_words_apart(
        &self,
        text: &str,
        joints: &[Joint],
        pieces: &[&str],
        parted: &mut Vec<bool>,
    ) {
        let mut known = self.known_words(pieces.len());
        let always = known.len();
        let free = self.writer().and_then(|role| self.free_word(role));
        let forms = free.map_or(&[][..], |free| self.language().forms(free));
        known.extend(forms.iter().map(|form| word::folded(form)));
        let pieces: Vec<String> = pieces.iter().map(|piece| word::folded(piece)).collect();
        let (mut at, mut trials) = (0, 0..MAX_TRIALS);
        while at < pieces.len() {
            let Some(length) = longest_known(&known, &pieces[at..], &joints[at..]) else {
                at += 1;
                continue;
            };
            let mut apart = parted.clone();
            apart[at..at + length - 1].fill(false);
            for edge in [at.checked_sub(1), Some(at + length - 1)]
                .into_iter()
                .flatten()
            {
                if let Some(edge) = apart.get_mut(edge) {
                    *edge = true;
                }
            }
            // One character is often part of another word, so it is set apart only to be used.
            let unpaid = |parted: &[bool]| self.unpaid_words(text, &places(joints, parted));
            if length > 1
                || apart != *parted && trials.next().is_some() && unpaid(&apart) > unpaid(parted)
            {
                *parted = apart;
            }
            // It is free only once, and later it may be part of another word.
            if length > 1 && known[always..].contains(&pieces[at..at + length].concat()) {
                known.truncate(always);
            }
            at += length;
        }
    }

    /// Folded, and without the printed words that lie beyond `reach` more words.
    fn known_words(&self, reach: usize) -> Vec<String> {
        let leftovers = &self.position.leftovers;
        let names = leftovers.iter().flat_map(|one| parting::split(&one.name));
        let writer = self.waiting_on().and_then(|it| self.position.leftover(it));
        let owned = (writer.into_iter()).flat_map(|one| one.pink.iter().chain(&one.black));
        let mut blanks = 0;
        let ahead = self.map().spaces().iter().skip(self.pen());
        let ahead = ahead.take_while(|printed| {
            blanks += usize::from(printed.is_none());
            blanks <= reach
        });
        let words = owned.chain(ahead.flatten().map(|printed| &printed.word));
        let words = names.chain(words.map(String::as_str));
        words.map(word::folded).collect()
    }

    fn unpaid_words(&self, text: &str, breaks: &[usize]) -> usize {
        let pink = self.writer().map(|role| self.allowance(role).pink);
        let preview = self.preview_parted(text, &pink.unwrap_or_default(), Some(breaks));
        let payers = preview.words.iter().filter_map(|word| word.paid.ok());
        (payers.filter(|payer| !matches!(payer, Payer::Die | Payer::Token))).count()
    }
}

fn places(joints: &[Joint], parted: &[bool]) -> Vec<usize> {
    let chosen = (joints.iter().zip(parted)).filter(|(joint, parted)| **parted && !joint.is_firm);
    chosen.map(|(joint, _)| joint.place).collect()
}

/// How many of `pieces` make the longest known word that they start with.
fn longest_known(known: &[String], pieces: &[String], joints: &[Joint]) -> Option<usize> {
    let unparted = joints.iter().take(MAX_WORD).take_while(|it| !it.is_firm);
    let (mut spelt, mut longest) = (String::new(), None);
    for (at, piece) in pieces.iter().enumerate().take(unparted.count() + 1) {
        spelt += piece;
        if !known.iter().any(|word| word.starts_with(&spelt)) {
            break;
        } else if known.contains(&spelt) {
            longest = Some(at + 1);
        }
    }
    longest
}

/// With no dictionary: each Chinese character is a word and keeps the hiragana after it, a run of
/// katakana is one, and Thai and its neighbours part where their spelling shows a syllable's edge.
fn guess(joint: &Joint) -> bool {
    let (before, after) = (joint.before, joint.after);
    match (script(before), script(after)) {
        _ if before == 'を' || after == 'を' => true,
        _ if "々ーｰ".contains(after) || CLOSING_SIGNS.contains(after) => false,
        (Script::Han, Script::Han) | (Script::Tibetan, Script::Tibetan) => true,
        (Script::Han, Script::Hiragana) => false,
        (one, other) if one != other => true,
        _ => LEADING_VOWELS.contains(after) || CLOSING_SIGNS.contains(before),
    }
}

/// Browsers give 開, け and た where a reader sees 開けた.
fn rejoin_endings(joints: &[Joint], pieces: &[&str], parted: &mut [bool]) {
    let word_from = |first: usize, parted: &[bool]| {
        let more = parted[first..].iter().take_while(|parted| !**parted);
        word::core(&pieces[first..=first + more.count()].concat()).to_owned()
    };
    let mut first = 0;
    for (at, joint) in joints.iter().enumerate() {
        if !parted[at] {
            continue;
        }
        let (stem, ending) = (word_from(first, parted), word_from(at + 1, parted));
        let is_among = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
        let is_stem = matches!(script(joint.before), Script::Han | Script::Hiragana)
            && !is_among(PARTICLES, &stem);
        // After ん, as in 読んで, で is no particle.
        let is_particle = is_among(PARTICLES, &ending) && (joint.before, &*ending) != ('ん', "で");
        let is_fragment = [&stem, &ending].iter().any(|it| it.chars().count() == 1)
            || ending.starts_with(['っ', 'ん'])
            || ending.ends_with('っ')
            || is_among(VERB_ENDINGS, &ending);
        let is_ending = script(joint.after) == Script::Hiragana && is_fragment && !is_particle;
        if is_stem && is_ending && !joint.is_firm {
            parted[at] = false;
        } else {
            first = at + 1;
        }
    }
}
