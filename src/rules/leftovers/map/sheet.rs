//! Telling a map's track from its titles, its header row and its other columns.

use super::columns::{Column, has_track_marks, is_above_a_table, is_lone_heading, is_plain_words};
use crate::rules::leftovers::StoryLanguage;
use crate::rules::typed::{
    Cause, Mistake, Skipped, TypedLine, did_you_mean, excerpt, is_number,
    labels::{is_blank, is_failed_formula, is_total},
    squeezed, whole_number, without_comment,
};

const KEYS: [&str; 4] = ["name", "theme", "par", "language"];

/// What a line gives to a map.
pub enum Part {
    /// It is a `key: value` line.
    Header,
    /// A key with no colon, whose value is in the next cell.
    Labelled(&'static str),
    Title,
    /// Pieces of track, as they would be typed.
    Track(Vec<String>),
}

pub fn is_header(line: &TypedLine) -> bool {
    KEYS.iter().any(|key| line.header(key).is_some()) || misspelt_header(line).is_some()
}

pub fn misspelt_header(line: &TypedLine) -> Option<&'static str> {
    let (key, _) = line
        .text
        .split_once(':')
        .filter(|_| !line.text.contains('['))?;
    did_you_mean(
        key.trim_matches([' ', '\t', ',', ';', '"']),
        KEYS.into_iter(),
    )
}

fn labelled(line: &TypedLine) -> Option<&'static str> {
    let fits = |key: &&str| {
        let value = line.labelled(key);
        value.is_some_and(|value| {
            is_number(value) == (*key == "par")
                && !value.starts_with(['*', '_'])
                && (*key != "language" || StoryLanguage::find(value).is_some())
        })
    };
    let has_more_track = line.filled_cells().skip(2).any(has_track_marks);
    KEYS.into_iter().find(fits).filter(|_| !has_more_track)
}

/// Sorts a map's lines, comments and all.
pub fn parts<'a>(
    lines: &'a [TypedLine],
    skipped: &mut Skipped,
) -> Result<Vec<(&'a TypedLine, Part)>, Mistake> {
    let is_said = |line: &&TypedLine| !line.is_comment() && !is_header(line);
    let start = lines.iter().position(starts_track).unwrap_or(lines.len());
    let header = (0..start).rev().find_map(|at| {
        let columns = Column::all(&lines[at], &lines[at + 1..]).filter(|_| !is_header(&lines[at]));
        Some((at, columns?))
    });
    // Plain words above the headers are a title, if the track comes later.
    let first_key = lines
        .iter()
        .position(|line| !line.is_comment() && is_header(line));
    let first_key =
        first_key.filter(|at| *at < start && lines[*at..].iter().any(|line| is_said(&line)));
    let titles = first_key
        .max(header.as_ref().map(|(at, _)| *at))
        .unwrap_or(0);
    let track = lines.iter().skip(start).filter(is_said).collect::<Vec<_>>();
    let mut sheet = match header {
        Some((at, columns)) => Some(Sheet::new(Some(&lines[at]), columns)),
        None => Column::guessed(&track).map(|columns| Sheet::new(None, columns)),
    };
    let mut parts = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let headings = sheet.as_ref().and_then(|sheet| sheet.header);
        let is_first = !parts.iter().any(|(_, part)| matches!(part, Part::Track(_)));
        let part = if headings.is_some_and(|it| it.cells == line.cells) {
            skipped.row(line);
            continue;
        } else if line.is_comment() {
            continue;
        } else if is_header(line) {
            Part::Header
        } else if let Some(key) = labelled(line).filter(|_| at < start) {
            Part::Labelled(key)
        } else if at < titles && !line.text.contains('[') {
            Part::Title
        } else if at < start && is_lone_heading(line) {
            skipped.row(line);
            continue;
        } else if is_first
            && headings.is_none()
            && is_plain_words(line)
            && is_above_a_table(line, &lines[at + 1..])
        {
            return Err(line.mistake(Cause::HeadingsOrWords));
        } else {
            let sheet = sheet.as_mut().filter(|sheet| sheet.holds(line));
            Part::Track(match sheet {
                Some(sheet) => sheet.track(line, skipped)?,
                None => vec![typed_track(line)?],
            })
        };
        parts.push((line, part));
    }
    Ok(parts)
}

/// Whether a line has spaces for certain, and so cannot be above a header row.
fn starts_track(line: &TypedLine) -> bool {
    let after_title = line.text.rsplit(']').next().unwrap_or_default();
    let is_title_alone = !after_title.contains(|c: char| c.is_alphanumeric() || c == '_');
    let is_track = line.filled_cells().next().is_some_and(has_track_marks)
        || line.text.contains(['*', '['])
        || line
            .filled_cells()
            .any(|cell| cell.starts_with('_') || whole_number(cell).is_some_and(|it| it < 1000));
    is_track
        && !is_title_alone
        && !line.is_comment()
        && !is_header(line)
        && labelled(line).is_none()
}

/// A whole line as track. A comma in a cell that is one number is its decimal point.
fn typed_track(line: &TypedLine) -> Result<String, Mistake> {
    let mut text = without_comment(&line.text).to_owned();
    for cell in line
        .filled_cells()
        .filter(|cell| cell.matches(',').count() == 1 && is_number(cell))
    {
        if !text.split('[').skip(1).any(|it| {
            it.split(']')
                .next()
                .is_some_and(|title| title.contains(cell))
        }) {
            text = text.replacen(cell, &spaces(line, cell)?.to_string(), 1);
        }
    }
    Ok(text)
}

fn spaces(line: &TypedLine, cell: &str) -> Result<u32, Mistake> {
    whole_number(cell).ok_or_else(|| not_spaces(line, cell))
}

fn not_spaces(line: &TypedLine, cell: &str) -> Mistake {
    let typed = excerpt(cell, 20);
    line.mistake(match is_failed_formula(cell) {
        true => Cause::FailedFormula { typed },
        false => Cause::NotSpaces { typed },
    })
}

struct Sheet<'a> {
    header: Option<&'a TypedLine>,
    columns: Vec<Column>,
    /// A sheet may name the chamber on each of its rows.
    chamber: String,
}

impl<'a> Sheet<'a> {
    fn new(header: Option<&'a TypedLine>, columns: Vec<Column>) -> Self {
        let chamber = String::new();
        Sheet {
            header,
            columns,
            chamber,
        }
    }

    /// False for a line that was typed among the rows.
    fn holds(&self, line: &TypedLine) -> bool {
        let cuts_a_title = |cell: &str| cell.contains('[') != cell.contains(']');
        line.separator.is_some()
            && self
                .header
                .is_none_or(|header| header.separator == line.separator)
            && !line.filled_cells().next().is_some_and(cuts_a_title)
    }

    fn track(&mut self, line: &TypedLine, skipped: &mut Skipped) -> Result<Vec<String>, Mistake> {
        let column = |at: usize| self.columns.get(at).copied().unwrap_or(Column::Bare);
        let cells = (line.cells.iter().enumerate())
            .map(|(at, cell)| (at, column(at), without_comment(cell)));
        let is_said =
            |column, cell| !is_blank(cell) || column == Column::Spaces && is_failed_formula(cell);
        let cells: Vec<_> = cells
            .filter(|(_, column, cell)| is_said(*column, cell))
            .collect();
        let is_remark = |(_, column, cell): &(usize, Column, &str)| match column {
            Column::Words | Column::PinkWords | Column::Track | Column::Bare => false,
            Column::Spaces if cells.len() == 1 => cell.starts_with(char::is_uppercase),
            _ => is_total(cell) && *column != Column::Notes && *column != Column::Unknown,
        };
        if cells.iter().any(is_remark) {
            skipped.row(line);
            return Ok(Vec::new());
        }
        let is_pink = cells.iter().any(|(_, column, cell)| {
            *column == Column::Ink
                && ["pink", "item", "yes", "y", "true", "x", "1"].contains(&&*squeezed(cell))
        });
        let mut track = Vec::new();
        for &(at, column, cell) in &cells {
            match column {
                Column::Ink => {}
                Column::Chamber
                    if is_number(cell) || !has_track_marks(cell) || cell.ends_with(']') =>
                {
                    if std::mem::replace(&mut self.chamber, cell.to_owned()) != cell {
                        track.insert(0, format!("[{}]", cell.trim_matches(['[', ']'])));
                    }
                }
                Column::Notes | Column::Unknown | Column::Numbering | Column::Bare => {
                    let label = self
                        .header
                        .map(|it| it.cell(at))
                        .filter(|it| !it.is_empty());
                    skipped.column(at, label.unwrap_or(cell));
                }
                _ if is_number(cell) => match spaces(line, cell)? {
                    0 => {}
                    count => track.push(count.to_string()),
                },
                Column::Spaces if !has_track_marks(cell) && cells.len() > 1 => {
                    return Err(not_spaces(line, cell));
                }
                Column::Words | Column::PinkWords if is_pink || column == Column::PinkWords => {
                    let star = |word: &str| match has_track_marks(word) {
                        true => word.to_owned(),
                        false => format!("*{word}"),
                    };
                    track.extend(cell.split_whitespace().map(star));
                }
                _ => track.push(cell.to_owned()),
            }
        }
        // Where no column counts spaces, each numbered row is one.
        let counts_spaces = self
            .columns
            .iter()
            .any(|it| matches!(it, Column::Spaces | Column::Track));
        let is_numbered = cells
            .iter()
            .any(|(_, column, _)| *column == Column::Numbering);
        if is_numbered && !counts_spaces && track.iter().all(|piece| piece.ends_with(']')) {
            track.push("_".into());
        }
        Ok(track)
    }
}
