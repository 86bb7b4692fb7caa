//! Reading a map's rows into its track.

use std::collections::BTreeSet;

use super::{
    guessing::{WORDS, guess, ink},
    spreading::spread,
    track::{Piece, Track},
};
use crate::{
    importing::{
        cell::{is_failed_formula, is_number, number, required_number},
        columns::{Cells, Meanings},
        draft::{Draft, label},
        grid::Row,
        guess::{Meaning, Question},
        list::unmarked,
        outline::{Outline, Shape},
        terms::{Term, Terms, words},
    },
    rules::{
        leftovers::{Ink, Map, SPACES, folded},
        typed::{Cause, is_digit, without_comment},
    },
};

const SHAPE: Shape = Shape {
    headings: &[
        Term::Notes,
        Term::Track,
        Term::Ink,
        Term::Before,
        Term::After,
        Term::Position,
        Term::Spaces,
        Term::Pink,
        Term::Black,
        Term::Word,
        Term::Chamber,
        Term::Numbering,
        Term::Count,
    ],
    holds: has_track,
    is_map: true,
};

/// Fewer words than this are not taken for a list.
pub const FEWEST_ENTRIES: usize = 3;

fn has_track(row: &Row) -> bool {
    // A year in a title is too big to be spaces.
    let is_blanks = |cell: &str| cell.starts_with('_') || number(cell).is_some_and(|it| it < 1000);
    Map::marks_a_track(row.first())
        || row.text.contains(['*', '[', '＊', '［'])
        || row
            .filled()
            .any(|cell| is_blanks(cell) || is_failed_formula(cell))
}

pub fn read(rows: &[Row], draft: &mut Draft) {
    let mut outline = Outline::of(rows, &SHAPE, draft);
    if outline.header.is_none() {
        take_heading(&mut outline, draft);
    }
    let (mut track, mut is_inked) = (Track::default(), false);
    if outline.is_sheet() {
        let mut columns = Cells::all(&outline);
        guess(&mut columns, &outline);
        let mut sheet = Sheet::new(Meanings::settle(columns, &outline, draft));
        for row in &outline.body {
            sheet
                .read(row, &mut track, draft)
                .unwrap_or_else(|cause| draft.refuse(row, cause));
        }
        is_inked = sheet
            .meanings
            .span(&[Meaning::Ink, Meaning::PinkWords])
            .is_some();
    } else if let Some(list) = as_list(&outline.body) {
        track = list;
    } else {
        for row in &outline.body {
            read_typed(row, &mut track, draft).unwrap_or_else(|cause| draft.refuse(row, cause));
        }
    }
    if is_list(&track) {
        let (spaced, how) = spread(track, draft.choices.spaces, is_inked);
        (track, draft.spread) = (spaced, Some(how));
    }
    draft.lines.extend(track.lines());
}

fn is_list(track: &Track) -> bool {
    let entries = track
        .pieces
        .iter()
        .filter(|(_, it)| matches!(it, Piece::Entry { .. }));
    track.blanks == 0 && entries.count() >= FEWEST_ENTRIES
}

/// The rows' entries, if they are words alone once their bullets and numbers are gone.
fn as_list(rows: &[&Row]) -> Option<Track> {
    let mut list = Track::default();
    for (row, text) in rows.iter().zip(unmarked(rows)) {
        list.add_cell(row.line, &text, false).ok()?;
    }
    is_list(&list).then_some(list)
}

/// Takes the first row out of the body if it is a title, or headings that we do not know.
fn take_heading(outline: &mut Outline, draft: &mut Draft) {
    let [first, rest @ ..] = &outline.body[..] else {
        return;
    };
    let (first, text) = (*first, first.first());
    // None is a doubt.
    let guess = if first.is_wide() {
        let heads_numbers =
            |(at, _)| rest.len() > 1 && rest.iter().take(3).all(|it| is_number(it.cell(at)));
        if has_track(first) || !first.placed().any(heads_numbers) {
            return;
        }
        None
    } else if draft.is_named {
        return;
    } else if !rest.is_empty() && as_list(rest).or_else(|| as_list(&outline.body)).is_some() {
        let is_marked = |rows: &[&Row]| unmarked(rows)[0] != rows[0].joined();
        let is_capital = |row: &&Row| row.first().starts_with(char::is_uppercase);
        let is_set_off = |rows: &[&Row]| rows[1].line > rows[0].line + 1;
        let stands_out = is_capital(&first) && !rest.iter().any(is_capital)
            || Terms::within(text).has(Term::Word)
            || words(text).count() > 3;
        let is_title = text.ends_with([':', '：'])
            || text.contains(is_digit)
            || is_marked(rest)
            || is_set_off(&outline.body) && !(rest.len() > 1 && is_set_off(rest));
        match is_title && !is_marked(&outline.body) {
            false if stands_out => None,
            is_title => Some(is_title),
        }
    } else if has_track(first) || rest.is_empty() {
        return;
    } else {
        Some(true)
    };
    if guess.is_none() {
        draft.ask(Question::FirstRow {
            line: first.line,
            text: label(&first.joined()),
        });
    }
    let is_heading = draft
        .choices
        .first_row_is_heading
        .or(guess)
        .unwrap_or(false);
    draft.first_row_is_heading = guess.map(|_| is_heading);
    if is_heading {
        outline.body.remove(0);
        match first.is_wide() {
            true => outline.header = Some(first),
            false => draft.title(first),
        }
    }
}

/// Whether a row is called a total, and adds up the track so far.
fn is_total(row: &Row, track: &Track) -> bool {
    let items = || row.filled().flat_map(words);
    let adds_up = |sum: u32| sum > 0 && [track.blanks, track.length()].contains(&sum);
    track.length() as usize >= *SPACES.start()
        && items().nth(4).is_none()
        && items().filter_map(number).any(adds_up)
        && !row.text.contains(['*', '[', '_'])
        && row
            .filled()
            .any(|cell| Terms::within(cell).has(Term::Total))
}

fn read_typed(row: &Row, track: &mut Track, draft: &mut Draft) -> Result<(), Cause> {
    if is_total(row, track) {
        draft.skip_row(row);
        return Ok(());
    }
    for cell in row.filled() {
        track.add_cell(row.line, cell, false)?;
        if without_comment(cell) != cell {
            break;
        }
    }
    Ok(())
}

struct Sheet<'a> {
    meanings: Meanings<'a>,
    /// The first and the last column of words.
    words: (usize, usize),
    /// A sheet may name the chamber on each of its rows, and not always in the same case.
    chamber: Option<String>,
    /// Whether positions count from 0.
    is_from_zero: bool,
    asked: BTreeSet<&'a str>,
}

impl<'a> Sheet<'a> {
    fn new(meanings: Meanings<'a>) -> Self {
        let words = meanings.span(&WORDS).unwrap_or_default();
        Sheet {
            meanings,
            words,
            chamber: None,
            is_from_zero: false,
            asked: BTreeSet::new(),
        }
    }

    /// Cells are read from left to right, but for those whose meaning says otherwise.
    fn turn(&self, at: usize) -> isize {
        match self.meanings.of(at) {
            Meaning::Ink => -4,
            Meaning::Position => -3,
            Meaning::Chamber => -2,
            Meaning::SpacesBefore if at > self.words.1 => -1,
            Meaning::SpacesAfter if at < self.words.0 => isize::MAX,
            _ => at as isize,
        }
    }

    fn read(&mut self, row: &'a Row, track: &mut Track, draft: &mut Draft) -> Result<(), Cause> {
        use Meaning::*;
        let is_remark = |(at, cell): (usize, &str)| {
            [SpacesBefore, SpacesAfter, Position].contains(&self.meanings.of(at))
                && !Map::marks_a_track(cell)
                && (Terms::within(cell).has(Term::Total)
                    || !row.is_wide() && cell.starts_with(char::is_uppercase))
        };
        if is_total(row, track) || row.placed().any(is_remark) {
            draft.skip_row(row);
            return Ok(());
        }
        // A line that was typed among the rows.
        if row.cells.len() == 1 && !is_number(row.first()) {
            return read_typed(row, track, draft);
        }
        let mut cells: Vec<_> = row.placed().collect();
        cells.sort_by_key(|(at, _)| self.turn(*at));
        let (line, mut is_pink, mut position) = (row.line, false, 0);
        for (at, cell) in cells {
            match self.meanings.of(at) {
                _ if row.cells.len() == 1 && self.meanings.of(at) != Position => {
                    track.add_cell(line, cell, false)?
                }
                Skipped | Card | Count | Hands => self.meanings.skip(at, cell, draft),
                // A lookup that found nothing.
                Words | PinkWords | Ink | Chamber if cell == "#N/A" => {}
                _ if is_failed_formula(cell) => {
                    return Err(Cause::FailedFormula { typed: cell.into() });
                }
                Ink => is_pink |= self.is_pink(row, cell, draft),
                Position => {
                    let not_one = |typed| Cause::NotAPosition { typed };
                    position = required_number(cell, not_one)?;
                    self.is_from_zero |= position == 0 && track.length() == 0;
                    position = position.saturating_add(self.is_from_zero.into());
                    let gap = position.checked_sub(track.length().saturating_add(1));
                    track.add_blanks(line, gap.ok_or_else(|| not_one(label(cell)))?);
                }
                Chamber if self.chamber.replace(folded(cell)) == self.chamber => {}
                Chamber => track.add_title(line, cell.trim_matches(['[', ']', '［', '］'])),
                SpacesBefore | SpacesAfter if row.is_wide() && !Map::marks_a_track(cell) => {
                    return Err(Cause::NotSpaces { typed: label(cell) });
                }
                meaning => track.add_cell(line, cell, is_pink || meaning == PinkWords)?,
            }
        }
        // A position with no word on it is a blank space.
        track.add_blanks(line, position.saturating_sub(track.length()));
        Ok(())
    }

    fn is_pink(&mut self, row: &Row, cell: &'a str, draft: &mut Draft) -> bool {
        let (line, typed) = (row.line, label(cell));
        let (known, chosen) = (ink(cell), draft.choices.inks.get(&typed).copied());
        if known.is_none() && self.asked.insert(cell) {
            draft.ask(Question::Ink { line, typed });
        }
        known.or(chosen) == Some(Ink::Pink)
    }
}
