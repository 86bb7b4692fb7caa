//! Mending what a browser's dictionary makes of Japanese. It gives 開, け and た where a reader sees
//! 開けた, and knows few words that are spelt in kana alone. In doubt, pieces are joined: two words
//! on a stone read better than half of one.

use icu_properties::props::Script;

use super::{letter::script, parting::Joint, word};

/// Words of grammar, which stand alone after the word that they belong to.
const PARTICLES: &str = "は が を に へ と で も の や か ね よ から まで より だけ しか など なら ほど \
    こそ さえ には では とは にも でも への との です という";

/// Words that lead into a clause, so that no particle follows them.
const CONJUNCTIONS: &str = "でも そして しかし だけど けど けれど だが それで すると また";

/// Browsers cut these off the verbs and adjectives that they end.
const VERB_ENDINGS: &str =
    "ます まし ました ません ない なか なかった たい れる られる れた てい した して";

/// No word begins with one of these.
const NEVER_FIRST: &str = "っんゃゅょぁぃぅぇぉーッンャュョァィゥェォ";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_hiragana(word: &str) -> bool {
    word.chars().all(|c| script(c) == Script::Hiragana)
}

fn is_one_kana(word: &str) -> bool {
    let is_kana = |c| matches!(script(c), Script::Hiragana | Script::Katakana);
    word.starts_with(is_kana) && word.chars().nth(1).is_none()
}

fn cannot_begin(word: &str) -> bool {
    word.starts_with(|c| NEVER_FIRST.contains(c))
}

/// Whether these letters cannot be a word by themselves.
pub fn is_fragment(letters: &str) -> bool {
    let letters = word::core(letters);
    cannot_begin(letters) || is_one_kana(letters) && !is_among(PARTICLES, letters)
}

/// What the last word so far is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    /// One that a particle may follow.
    Word,
    /// One kana, which needs more.
    Start,
    Particle,
}

/// Takes out the breaks that would leave part of a word on a stone. Joint `n` lies between pieces
/// `n` and `n + 1`.
pub fn mend(joints: &[Joint], pieces: &[&str], parted: &mut [bool]) {
    let breaks = (0..joints.len()).filter(|at| parted[*at]);
    let starts: Vec<usize> = [0].into_iter().chain(breaks.map(|at| at + 1)).collect();
    let ends = starts.iter().skip(1).copied().chain([pieces.len()]);
    let tokens: Vec<String> = (starts.iter().zip(ends))
        .map(|(start, end)| word::core(&pieces[*start..end].concat()).to_owned())
        .collect();
    let soft_before = |token: usize| {
        let joint = joints.get(starts.get(token)?.checked_sub(1)?)?;
        (!joint.is_firm).then_some(joint)
    };
    let (mut word, mut last) = (String::new(), Last::Particle);
    for (at, token) in tokens.iter().enumerate() {
        let next = soft_before(at + 1).map(|_| tokens[at + 1].as_str());
        let next = next.filter(|next| *next != "を");
        let joint = soft_before(at);
        let joins = joint.is_some_and(|joint| continues(&word, last, joint, token, next));
        let is_particle = joint.is_some()
            && !joins
            && match last {
                Last::Word | Last::Start => is_among(PARTICLES, token),
                Last::Particle => is_second_particle(&word, token, next),
            };
        if joins {
            parted[starts[at] - 1] = false;
        } else {
            word.clear();
        }
        word += token;
        last = if is_particle || word == "を" || is_among(CONJUNCTIONS, &word) {
            Last::Particle
        } else if is_one_kana(&word) {
            Last::Start
        } else {
            Last::Word
        };
    }
}

/// Whether `token` is more of `word`. The `next` token is none where nothing could join it.
fn continues(word: &str, last: Last, joint: &Joint, token: &str, next: Option<&str>) -> bool {
    let is_short = |word: &str| is_hiragana(word) && word.chars().nth(2).is_none();
    match (script(joint.before), script(joint.after)) {
        _ if word == "を" || token == "を" => false,
        (Script::Katakana, Script::Katakana) => true,
        // お宝 is one word, and と猫 two.
        (Script::Hiragana, Script::Han) => last == Last::Start && is_fragment(word),
        (Script::Hiragana, Script::Katakana) => token.starts_with('ー'),
        (Script::Han | Script::Hiragana | Script::Katakana, Script::Hiragana) => match last {
            Last::Start => true,
            // What seemed a particle began a word, as で does in でた.
            Last::Particle => cannot_begin(token) || is_fragment(token) && next.is_none(),
            // After ん, as in 読んで, で is no particle.
            Last::Word if is_among(PARTICLES, token) => (joint.before, token) == ('ん', "で"),
            Last::Word if is_among(CONJUNCTIONS, token) => false,
            Last::Word if script(joint.before) == Script::Katakana => {
                is_fragment(token) && !next.is_some_and(is_hiragana)
            }
            Last::Word => {
                is_fragment(token)
                    || is_short(word)
                    || word.chars().nth(1).is_none()
                    || word.ends_with('っ')
                    || token.ends_with('っ')
                    || is_among(VERB_ENDINGS, token)
            }
        },
        _ => false,
    }
}

/// Whether `token` is a particle although one comes before it. Most often it is the first kana of
/// a word, as に is in ねこがにげた.
fn is_second_particle(first: &str, token: &str, next: Option<&str>) -> bool {
    let is_rest = |next: &str| is_hiragana(next) && next.chars().nth(3).is_none();
    is_among(PARTICLES, token)
        && (token == "が"
            || is_among(PARTICLES, &[first, token].concat())
            || !next.is_some_and(is_rest))
}
