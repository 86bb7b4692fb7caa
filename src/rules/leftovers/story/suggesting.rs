//! Where to part words that no rule parts, until the writer says otherwise (rule 15).

use icu_properties::props::Script;

use super::{
    kana,
    known::Known,
    letter::{is_unspaced, script},
    parting::{self, Joint},
    word::{self, MAX_TEXT},
};
use crate::rules::leftovers::LeftoversView;

/// Thai and Lao vowels that are written before their syllable, and signs that close one.
const LEADING_VOWELS: &str = "เแโใไເແໂໃໄ";
const CLOSING_SIGNS: &str = "ะๆະໆ";

impl LeftoversView {
    /// The breaks for `text`, from those of a `dictionary` if there is one, which are in order.
    /// Names, free and owned words and the printed words ahead are made words of their own.
    pub fn suggest_breaks(&self, text: &str, dictionary: Option<&[usize]>) -> Vec<usize> {
        let text = word::head(text, MAX_TEXT);
        let joints = self.joints(text);
        if joints.iter().all(|joint| joint.is_firm) {
            return Vec::new();
        }
        let starts = joints.iter().map(|joint| joint.byte);
        let pieces: Vec<&str> = (parting::cut(text, starts).into_iter())
            .map(|piece| &text[piece])
            .collect();
        // Joint `n` lies between pieces `n` and `n + 1`.
        let proposed: Vec<bool> = (joints.iter())
            .map(|joint| match dictionary {
                _ if joint.is_firm || !joint.is_unspaced() => joint.is_firm,
                Some(breaks) => breaks.binary_search(&joint.place).is_ok(),
                None => guess(joint),
            })
            .collect();
        let mut parted = proposed.clone();
        parted[0] |= self.opens_with_and(text, &joints[0]);
        if text.contains(is_unspaced) {
            if dictionary.is_some() {
                kana::mend(&joints, &pieces, &mut parted);
            }
            let dictionary = dictionary.map(|_| &proposed[..]);
            Known::new(self, &joints, &pieces, dictionary).set_apart(&mut parted);
        }
        let chosen = (joints.iter().zip(parted)).filter(|(it, parted)| *parted && !it.is_firm);
        chosen.map(|(joint, _)| joint.place).collect()
    }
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
