//! Reads a typed map. Every mistake names its line, its cause and the fix.

use super::{Chamber, Ink, Map, Printed, SPACES, Theme};
use crate::rules::{
    leftovers::{MAX_WORD, story::word},
    typed::{self, Cause, MAX_BYTES, MAX_NAME, Mistake, TypedLine, did_you_mean},
};

const HEADERS: [&str; 3] = ["name", "theme", "par"];

/// What comes between the items of a track, as typed or as a spreadsheet saves it.
const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '"'];

/// Without a `par:` line, par is one sentence for this many spaces.
const SPACES_PER_SENTENCE: usize = 12;

pub const MAX_PAR: usize = 999;

impl Map {
    pub fn parse(text: &str) -> Result<Map, Mistake> {
        let lines = typed::lines(text)?;
        let mut map = MapSoFar::default();
        for line in without_title(&lines) {
            if !map.read_header(line)? {
                map.read_track(line)?;
            }
        }
        map.finish()
    }
}

fn is_header(line: &TypedLine) -> bool {
    HEADERS.iter().any(|key| line.header(key).is_some())
}

/// Plain words above the headers are a title or column headings, if the track comes later.
fn without_title(lines: &[TypedLine]) -> &[TypedLine] {
    let (above, rest) = lines.split_at(lines.iter().position(is_header).unwrap_or(0));
    let is_title = |line: &TypedLine| {
        let text = line.text.trim_start_matches(SEPARATORS);
        let is_track = text.contains(['[', '*', '_']) || text.starts_with(char::is_numeric);
        !is_track && misspelt_header(line).is_none()
    };
    if above.iter().all(is_title) && !rest.iter().all(is_header) {
        rest
    } else {
        lines
    }
}

fn misspelt_header(line: &TypedLine) -> Option<&'static str> {
    let (key, _) = line.text.split_once(':')?;
    did_you_mean(key.trim_matches(SEPARATORS), HEADERS.into_iter())
}

#[derive(Default)]
struct MapSoFar {
    name: Option<String>,
    theme: Option<Theme>,
    par: Option<usize>,
    spaces: Vec<Option<Printed>>,
    chambers: Vec<Chamber>,
    /// The line that last added a space or a chamber.
    last_line: usize,
}

impl MapSoFar {
    /// False if the line is no header.
    fn read_header(&mut self, line: &TypedLine) -> Result<bool, Mistake> {
        let (key, repeated) = if let Some(name) = line.name() {
            ("name", self.name.replace(name?).is_some())
        } else if let Some(typed) = line.header("theme") {
            ("theme", self.theme.replace(theme(line, &typed)?).is_some())
        } else if let Some(typed) = line.header("par") {
            ("par", self.par.replace(par(line, &typed)?).is_some())
        } else if let Some(meant) = misspelt_header(line).filter(|_| !line.text.contains('[')) {
            return Err(line.mistake(Cause::MisspeltHeader { meant }));
        } else {
            return Ok(false);
        };
        match repeated {
            true => Err(line.mistake(Cause::SecondHeader { key })),
            false => Ok(true),
        }
    }

    fn read_track(&mut self, line: &TypedLine) -> Result<(), Mistake> {
        for (at, mut piece) in line.text.split('[').enumerate() {
            if at > 0 {
                let unclosed = || line.mistake(Cause::UnclosedTitle);
                let (title, rest) = piece.split_once(']').ok_or_else(unclosed)?;
                self.start_chamber(line, title)?;
                piece = rest;
            }
            for item in piece.split(SEPARATORS).filter(|item| !item.is_empty()) {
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

fn par(line: &TypedLine, typed: &str) -> Result<usize, Mistake> {
    let par = typed.parse().ok().filter(|par| (1..=MAX_PAR).contains(par));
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
    } else if item.bytes().all(|byte| byte == b'0') {
        Cause::NoSpaces { typed }
    } else if item.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok((None, item.parse().unwrap_or(usize::MAX)));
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
    match text.char_indices().nth(MAX_WORD) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
