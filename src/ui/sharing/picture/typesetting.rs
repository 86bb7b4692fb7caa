//! Breaking text into lines, which a canvas leaves to us.

use unicode_segmentation::UnicodeSegmentation;

use crate::rules::{leftovers::joints, seat::Seat};

/// Words in one colour: their author's, if they have one.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub author: Option<Seat>,
}

/// `text` in the pieces that a line may end after. `starts` are where a dictionary says that its
/// words begin, for a script without spaces. Punctuation stays with its word.
fn pieces<'a>(text: &'a str, starts: Option<&[usize]>) -> Vec<&'a str> {
    let joints = joints(text).into_iter();
    let breaks = joints.filter(|joint| {
        let is_word = starts.is_none_or(|starts| starts.contains(&joint.place));
        joint.is_firm || is_word
    });
    let mut from = 0;
    (breaks.map(|joint| joint.byte).chain([text.len()]))
        .map(|to| &text[std::mem::replace(&mut from, to)..to])
        .collect()
}

/// The runs cut into their [`pieces`].
pub fn words(runs: &[Run], starts: impl Fn(&str) -> Option<Vec<usize>>) -> Vec<Run> {
    let mut words = Vec::new();
    for Run { text, author } in runs {
        let pieces = pieces(text, starts(text).as_deref()).into_iter();
        words.extend(pieces.map(|piece| Run {
            text: piece.to_owned(),
            author: *author,
        }));
    }
    words
}

/// Lines no wider than `most`, in reading order. An author's words on a line are one run, so that
/// the canvas joins their letters and orders their directions.
pub fn wrap(words: &[Run], most: f64, width_of: &dyn Fn(&str) -> f64) -> Vec<Vec<Run>> {
    let (mut lines, mut used): (Vec<Vec<Run>>, f64) = (vec![Vec::new()], 0.0);
    for Run { text, author } in words {
        let pieces = match width_of(text.trim_end()) > most {
            true => text.graphemes(true).collect(),
            false => vec![text.as_str()],
        };
        for piece in pieces {
            if used > 0.0 && used + width_of(piece.trim_end()) > most {
                lines.push(Vec::new());
                used = 0.0;
            }
            used += width_of(piece);
            let line = lines.last_mut().expect("there is always a line");
            match line.last_mut() {
                Some(run) if run.author == *author => run.text += piece,
                _ => line.push(Run {
                    text: piece.to_owned(),
                    author: *author,
                }),
            }
        }
    }
    for last in lines.iter_mut().filter_map(|line| line.last_mut()) {
        last.text.truncate(last.text.trim_end().len());
    }
    lines
}

/// As many lines as [`wrap`] gives, but of even length, so that no word is left alone at the end.
pub fn balance(words: &[Run], most: f64, width_of: &dyn Fn(&str) -> f64) -> Vec<Vec<Run>> {
    let widest = words.iter().map(|word| width_of(&word.text));
    let least = widest.fold(most / 2.0, f64::max);
    let widths = (1..10).map(|step| most * (1.0 - f64::from(step) / 20.0));
    let full = wrap(words, most, width_of);
    let narrower = (widths.take_while(|width| *width > least))
        .map(|width| wrap(words, width, width_of))
        .take_while(|lines| lines.len() == full.len());
    narrower.last().unwrap_or(full)
}

/// Leaves off the lines past the `most` that there is room for, and shows that it has.
pub fn cut(lines: &mut Vec<Vec<Run>>, most: usize) {
    if lines.len() > most {
        lines.truncate(most);
        if let Some(run) = lines.last_mut().and_then(|line| line.last_mut()) {
            run.text.push('…');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(texts: &[&str], starts: Option<Vec<usize>>, most: u8) -> Vec<Vec<Run>> {
        let run = |(seat, text): (u8, &&str)| Run {
            text: text.to_string(),
            author: Some(Seat(seat)),
        };
        let runs: Vec<Run> = (0..).zip(texts).map(run).collect();
        let letters = |text: &str| text.chars().count() as f64;
        balance(&words(&runs, |_| starts.clone()), most.into(), &letters)
    }

    fn read(lines: &[Vec<Run>]) -> Vec<String> {
        let texts = |line: &Vec<Run>| line.iter().map(|run| run.text.clone()).collect::<Vec<_>>();
        lines.iter().map(|line| texts(line).join("|")).collect()
    }

    #[test]
    fn lines_are_even_and_each_author_has_one_run_on_a_line() {
        let lines = set(&["Ann mops ", "and the mop bites."], None, 22);
        assert_eq!(read(&lines), ["Ann mops |and", "the mop bites."]);
    }

    #[test]
    fn unspaced_text_breaks_between_words_and_never_before_its_full_stop() {
        let lines = set(&["廊下を走る。"], Some(vec![0, 2, 3, 5]), 5);
        assert_eq!(read(&lines), ["廊下を", "走る。"]);
    }

    #[test]
    fn a_word_wider_than_the_picture_is_broken_and_too_many_lines_are_cut() {
        let mut lines = set(&["Aaaaaaaaaargh"], None, 5);
        assert_eq!(read(&lines), ["Aaaaa", "aaaaa", "rgh"]);
        cut(&mut lines, 2);
        assert_eq!(read(&lines), ["Aaaaa", "aaaaa…"]);
    }
}
