//! Reads a typed map. Every mistake names its line, its cause and the fix.

use super::{
    Chamber, Ink, Map, Printed, SPACES, Theme,
    sheet::{self, Part, is_header, misspelt_header},
};
use crate::rules::{
    leftovers::{MAX_WORD, StoryLanguage, story::word},
    typed::{
        self, Cause, MAX_BYTES, MAX_NAME, Mistake, Skip, Skipped, TypedLine, did_you_mean,
        is_decimal_zeros, is_number,
        labels::{is_failed_formula, is_total},
        whole_number, without_comment,
    },
};

/// What comes between the items of a track, as typed or as a spreadsheet saves it.
const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '"'];

/// Without a `par:` line, par is one sentence for this many spaces.
const SPACES_PER_SENTENCE: usize = 12;

pub const MAX_PAR: usize = 999;

impl Map {
    pub fn parse(text: &str) -> Result<Map, Mistake> {
        Map::read(text, &mut Skipped::default())
    }

    /// The rows and columns of a text that are not read.
    pub fn skipped(text: &str) -> Vec<Skip> {
        let mut skipped = Skipped::default();
        drop(Map::read(text, &mut skipped));
        skipped.list()
    }

    fn read(text: &str, skipped: &mut Skipped) -> Result<Map, Mistake> {
        if let Some(map) = Map::as_printed(text) {
            return Ok(map);
        }
        let lines = typed::lines_and_comments(text)?;
        let parts = sheet::parts(&lines, skipped)?;
        let mut map = MapSoFar::default();
        for (line, part) in &parts {
            match part {
                Part::Header => skipped.beside(line, &map.read_header(line)?),
                Part::Track(_) if map.is_total(line) => skipped.row(line),
                Part::Track(pieces) => {
                    (pieces.iter()).try_for_each(|piece| map.read_track(line, piece))?;
                }
                Part::Labelled(_) | Part::Title => {}
            }
        }
        // These only stand in for a missing `key:` line.
        for (line, part) in &parts {
            let value = line.filled_cells().nth(1).unwrap_or_default();
            match part {
                Part::Labelled("theme") if map.theme.is_none() => {
                    map.theme = Some(theme(line, value)?)
                }
                Part::Labelled("par") if map.par.is_none() => map.par = Some(par(line, value)?),
                Part::Labelled("language") if map.language.is_none() => {
                    map.language = Some(language(line, value)?)
                }
                Part::Labelled("name") | Part::Title
                    if map.name.is_none() && line.title().is_some() =>
                {
                    let title = word::tidy(&line.title().unwrap_or_default());
                    let title = String::from_iter(title.chars().take(MAX_NAME));
                    map.name = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
                }
                Part::Labelled(_) | Part::Title => skipped.row(line),
                Part::Header | Part::Track(_) => {}
            }
        }
        map.finish()
    }

    /// Games store their maps as printed. No guess about spreadsheets may change one of those, even
    /// if its words are "Spaces" and "Word".
    fn as_printed(text: &str) -> Option<Map> {
        let mut map = MapSoFar::default();
        for line in &typed::unbroken_lines(text).ok()? {
            match is_header(line) {
                true => drop(map.read_header(line).ok()?),
                false => map.read_track(line, &line.text).ok()?,
            }
        }
        map.finish().ok().filter(|map| map.text == text)
    }
}

/// A header's value, less any comment and any notes in later columns.
fn setting(line: &TypedLine, key: &str) -> Option<String> {
    let typed = line.header(key)?;
    let mut cells = line.filled_cells();
    let own = cells
        .next()?
        .split_once([':', '：'])
        .map(|(_, own)| own.trim());
    let own = own.filter(|own| !own.is_empty()).or_else(|| cells.next());
    let is_note = |cell: &str| !cell.contains([':', '*', '[', '_']) && !is_number(cell);
    let own = own.filter(|_| cells.clone().next().is_some() && cells.all(is_note));
    Some(without_comment(own.unwrap_or(&typed)).to_owned())
}

#[derive(Default)]
struct MapSoFar {
    name: Option<String>,
    theme: Option<Theme>,
    par: Option<usize>,
    language: Option<StoryLanguage>,
    spaces: Vec<Option<Printed>>,
    chambers: Vec<Chamber>,
    /// The line that last added a space or a chamber.
    last_line: usize,
}

impl MapSoFar {
    /// Gives the value that it read.
    fn read_header(&mut self, line: &TypedLine) -> Result<String, Mistake> {
        let (key, repeated, value) = if let Some(name) = line.name().transpose()? {
            ("name", self.name.replace(name.clone()).is_some(), name)
        } else if let Some(typed) = setting(line, "theme") {
            (
                "theme",
                self.theme.replace(theme(line, &typed)?).is_some(),
                typed,
            )
        } else if let Some(typed) = setting(line, "par") {
            ("par", self.par.replace(par(line, &typed)?).is_some(), typed)
        } else if let Some(typed) = setting(line, "language") {
            let before = self.language.replace(language(line, &typed)?);
            ("language", before.is_some(), typed)
        } else {
            let meant = misspelt_header(line).unwrap_or("name");
            return Err(line.mistake(Cause::MisspeltHeader { meant }));
        };
        match repeated {
            true => Err(line.mistake(Cause::SecondHeader { key })),
            false => Ok(value),
        }
    }

    /// Whether a row is called a total, and adds up the track so far.
    fn is_total(&self, line: &TypedLine) -> bool {
        let blanks = self.spaces.iter().filter(|space| space.is_none()).count();
        let adds_up = |sum: u32| sum > 0 && [blanks, self.spaces.len()].contains(&(sum as usize));
        let items = line.filled_cells().flat_map(str::split_whitespace);
        self.spaces.len() >= *SPACES.start()
            && items.clone().count() <= 4
            && !line.text.contains(['*', '[', '_'])
            && line.filled_cells().any(is_total)
            && items.filter_map(whole_number).any(adds_up)
    }

    fn read_track(&mut self, line: &TypedLine, track: &str) -> Result<(), Mistake> {
        for (at, mut piece) in track.split('[').enumerate() {
            if at > 0 {
                let unclosed = || line.mistake(Cause::UnclosedTitle);
                let (title, rest) = piece.split_once(']').ok_or_else(unclosed)?;
                self.start_chamber(line, title)?;
                piece = rest;
            }
            let mut before = "";
            for item in piece.split(SEPARATORS).filter(|item| !item.is_empty()) {
                if is_number(std::mem::replace(&mut before, item)) && is_decimal_zeros(item) {
                    continue;
                }
                let (space, count) = read_item(item).map_err(|why| line.mistake(why))?;
                self.add(line, space, count)?;
            }
        }
        Ok(())
    }

    fn start_chamber(&mut self, line: &TypedLine, title: &str) -> Result<(), Mistake> {
        self.check_last_chamber()?;
        let mut title = word::tidy(title);
        // A spreadsheet doubles the quotes in a cell.
        while title.contains("\"\"") {
            title = title.replace("\"\"", "\"");
        }
        match title.chars().count() {
            0 => Err(line.mistake(Cause::EmptyTitle)),
            1..=MAX_NAME => {
                let spaces = self.spaces.len()..self.spaces.len();
                self.chambers.push(Chamber { title, spaces });
                self.last_line = line.number;
                Ok(())
            }
            length => Err(line.mistake(Cause::LongTitle { length })),
        }
    }

    fn check_last_chamber(&self) -> Result<(), Mistake> {
        match self.chambers.last() {
            Some(Chamber { title, spaces }) if spaces.is_empty() => Err(Mistake::on(
                self.last_line,
                Cause::EmptyChamber {
                    title: title.clone(),
                },
            )),
            _ => Ok(()),
        }
    }

    fn add(
        &mut self,
        line: &TypedLine,
        space: Option<Printed>,
        count: usize,
    ) -> Result<(), Mistake> {
        let (end, most) = (self.spaces.len().saturating_add(count), *SPACES.end());
        if end > most {
            return Err(line.mistake(Cause::LongTrack));
        }
        self.spaces.resize(end, space);
        match self.chambers.last_mut() {
            Some(chamber) => chamber.spaces.end = end,
            None => self.chambers.push(Chamber {
                title: String::new(),
                spaces: 0..end,
            }),
        }
        self.last_line = line.number;
        Ok(())
    }

    fn finish(self) -> Result<Map, Mistake> {
        self.check_last_chamber()?;
        let name = self
            .name
            .ok_or_else(|| Mistake::overall(Cause::UnnamedMap))?;
        let (count, least) = (self.spaces.len(), *SPACES.start());
        if count < least {
            return Err(Mistake::overall(Cause::ShortTrack { spaces: count }));
        }
        if let Some(Some(Printed { word, .. })) = self.spaces.last() {
            return Err(Mistake::on(
                self.last_line,
                Cause::EndsOnWord { word: word.clone() },
            ));
        }
        let mut map = Map {
            name,
            theme: self.theme.unwrap_or(Theme::Spleen),
            par: self.par.unwrap_or(count.div_ceil(SPACES_PER_SENTENCE)),
            language: self.language,
            spaces: self.spaces,
            chambers: self.chambers,
            text: String::new(),
        };
        map.text = map.print();
        // Printing adds the optional headers, and what is printed must load again.
        if map.text.len() > MAX_BYTES {
            Err(typed::too_big())
        } else {
            Ok(map)
        }
    }
}

fn theme(line: &TypedLine, typed: &str) -> Result<Theme, Mistake> {
    let found = Theme::ALL
        .into_iter()
        .find(|theme| theme.key().eq_ignore_ascii_case(typed));
    found.ok_or_else(|| {
        let meant = did_you_mean(typed, Theme::ALL.map(Theme::key).into_iter());
        let typed = excerpt(typed);
        line.mistake(match meant {
            Some(meant) => Cause::MisspeltTheme { typed, meant },
            None => Cause::UnknownTheme { typed },
        })
    })
}

fn language(line: &TypedLine, typed: &str) -> Result<StoryLanguage, Mistake> {
    StoryLanguage::find(typed).ok_or_else(|| {
        let meant = did_you_mean(typed, StoryLanguage::all().flat_map(|it| it.names()));
        let typed = excerpt(typed);
        line.mistake(match meant {
            Some(meant) => Cause::MisspeltLanguage { typed, meant },
            None => Cause::UnknownLanguage { typed },
        })
    })
}

fn par(line: &TypedLine, typed: &str) -> Result<usize, Mistake> {
    let par = whole_number(typed).map(|par| par as usize);
    let par = par.filter(|par| (1..=MAX_PAR).contains(par));
    par.ok_or_else(|| {
        line.mistake(Cause::NotAPar {
            typed: excerpt(typed),
        })
    })
}

/// One item of a track: a space and how many of it, or what is wrong.
fn read_item(item: &str) -> Result<(Option<Printed>, usize), Cause> {
    let (word, ink) = item
        .strip_prefix('*')
        .map_or((item, Ink::Black), |word| (word, Ink::Pink));
    let typed = excerpt(item);
    Err(if item.bytes().all(|byte| byte == b'_') {
        return Ok((None, item.len()));
    } else if let Some(count) = whole_number(item) {
        match count {
            0 => Cause::NoSpaces { typed },
            _ => return Ok((None, count as usize)),
        }
    } else if item.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok((None, item.parse().unwrap_or(usize::MAX)));
    } else if is_failed_formula(item) {
        Cause::FailedFormula { typed }
    } else if word.contains('#') {
        Cause::CommentInTrack { typed }
    } else if word.contains(':') {
        Cause::HeaderInTrack { typed }
    } else if word.contains(']') {
        Cause::UnopenedTitle { typed }
    } else if word.is_empty() || word.contains('*') {
        Cause::StrayStar { typed }
    } else if !word.contains(char::is_alphabetic) {
        Cause::NeitherWordNorNumber { typed }
    } else if word.contains('_') || word.starts_with(|c: char| c.is_ascii_digit()) {
        Cause::SpacesAndWord { typed }
    } else if word::is_keepable(word) {
        let word = word.to_owned();
        return Ok((Some(Printed { word, ink }), 1));
    } else {
        Cause::LongWord { typed }
    })
}

/// Enough of some typed text to find it by.
fn excerpt(text: &str) -> String {
    typed::excerpt(text, MAX_WORD)
}
