//! Reads a typed map. Every mistake names its line, its cause and the fix.

use super::{Chamber, Ink, Map, Printed, SPACES, Theme};
use crate::rules::{
    counted,
    leftovers::{MAX_WORD, word},
    typed::{self, Line, MAX_BYTES, MAX_NAME, Mistake, did_you_mean},
};

const HEADERS: [&str; 3] = ["name", "theme", "par"];

/// What comes between the items of a track, as typed or as a spreadsheet saves it.
const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '"'];

/// Without a `par:` line, par is one sentence for this many spaces.
const SPACES_PER_SENTENCE: usize = 12;

const MAX_PAR: usize = 999;

impl Map {
    pub fn parse(text: &str) -> Result<Map, Mistake> {
        let lines = typed::lines(text)?;
        let mut draft = Draft::default();
        for line in without_title(&lines) {
            if !draft.read_header(line)? {
                draft.read_track(line)?;
            }
        }
        draft.finish()
    }
}

fn is_header(line: &Line) -> bool {
    HEADERS.iter().any(|key| line.header(key).is_some())
}

/// Plain words above the headers are a title or column headings, if the track comes later.
fn without_title(lines: &[Line]) -> &[Line] {
    let (above, rest) = lines.split_at(lines.iter().position(is_header).unwrap_or(0));
    let is_title = |line: &Line| {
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

fn misspelt_header(line: &Line) -> Option<&'static str> {
    let (key, _) = line.text.split_once(':')?;
    did_you_mean(key.trim_matches(SEPARATORS), HEADERS.into_iter())
}

#[derive(Default)]
struct Draft {
    name: Option<String>,
    theme: Option<Theme>,
    par: Option<usize>,
    spaces: Vec<Option<Printed>>,
    chambers: Vec<Chamber>,
    /// The line that last added a space or a chamber.
    last_line: usize,
}

impl Draft {
    /// False if the line is no header.
    fn read_header(&mut self, line: &Line) -> Result<bool, Mistake> {
        let (key, repeated) = if let Some(name) = line.name() {
            ("name", self.name.replace(name?).is_some())
        } else if let Some(typed) = line.header("theme") {
            ("theme", self.theme.replace(theme(line, &typed)?).is_some())
        } else if let Some(typed) = line.header("par") {
            ("par", self.par.replace(par(line, &typed)?).is_some())
        } else if let Some(key) = misspelt_header(line).filter(|_| !line.text.contains('[')) {
            return Err(line.mistake(format!("a map has no such heading; did you mean '{key}:'?")));
        } else {
            return Ok(false);
        };
        match repeated {
            true => Err(line.mistake(format!("this is a second '{key}:' line; keep only one"))),
            false => Ok(true),
        }
    }

    fn read_track(&mut self, line: &Line) -> Result<(), Mistake> {
        for (at, mut piece) in line.text.split('[').enumerate() {
            if at > 0 {
                let unclosed = || line.mistake("this chamber's title is not closed; end it with ]");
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

    fn start_chamber(&mut self, line: &Line, title: &str) -> Result<(), Mistake> {
        self.check_last_chamber()?;
        let mut title = word::tidy(title);
        // A spreadsheet doubles the quotes in a cell.
        while title.contains("\"\"") {
            title = title.replace("\"\"", "\"");
        }
        match title.chars().count() {
            0 => Err(line.mistake("this chamber has no title; type one between [ and ]")),
            1..=MAX_NAME => {
                let spaces = self.spaces.len()..self.spaces.len();
                self.chambers.push(Chamber { title, spaces });
                self.last_line = line.number;
                Ok(())
            }
            long => Err(line.mistake(format!(
                "this chamber's title has {long} characters; shorten it to {MAX_NAME}"
            ))),
        }
    }

    fn check_last_chamber(&self) -> Result<(), Mistake> {
        match self.chambers.last() {
            Some(Chamber { title, spaces }) if spaces.is_empty() => Err(Mistake::on(
                self.last_line,
                format!("the chamber '{title}' has no spaces; add some after it, or remove it"),
            )),
            _ => Ok(()),
        }
    }

    fn add(&mut self, line: &Line, space: Option<Printed>, count: usize) -> Result<(), Mistake> {
        let (end, most) = (self.spaces.len().saturating_add(count), *SPACES.end());
        if end > most {
            return Err(line.mistake(format!(
                "the track passes {most} spaces here, the most that a map can have; shorten it"
            )));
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
        let name = self.name.ok_or_else(|| {
            Mistake::overall("the map has no name; start with a line such as 'name: The Larder'")
        })?;
        let (count, least) = (self.spaces.len(), *SPACES.start());
        if count < least {
            return Err(Mistake::overall(format!(
                "the track has {}, and a map needs {least}; add {} more (a number is that many blank spaces)",
                counted(count, "space"),
                least - count
            )));
        }
        if let Some(Some(Printed { word, .. })) = self.spaces.last() {
            return Err(Mistake::on(
                self.last_line,
                format!(
                    "the track ends on '{word}', but the last space must be blank; add _ after it"
                ),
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

fn theme(line: &Line, typed: &str) -> Result<Theme, Mistake> {
    let found = Theme::ALL
        .into_iter()
        .find(|theme| theme.key().eq_ignore_ascii_case(typed));
    found.ok_or_else(|| {
        let fix = match did_you_mean(typed, Theme::ALL.map(Theme::key).into_iter()) {
            Some(key) => format!("did you mean {key}?"),
            None => "choose spleen, pit, burrow or spikes".into(),
        };
        line.mistake(format!("no theme called '{}'; {fix}", excerpt(typed)))
    })
}

fn par(line: &Line, typed: &str) -> Result<usize, Mistake> {
    let par = typed.parse().ok().filter(|par| (1..=MAX_PAR).contains(par));
    par.ok_or_else(|| {
        line.mistake(format!(
            "'{}' cannot be a par; type a number of sentences from 1 to {MAX_PAR}",
            excerpt(typed)
        ))
    })
}

/// One item of a track: a space and how many of it, or what is wrong.
fn read_item(item: &str) -> Result<(Option<Printed>, usize), String> {
    let (word, ink) = item
        .strip_prefix('*')
        .map_or((item, Ink::Black), |word| (word, Ink::Pink));
    let why = if item.bytes().all(|byte| byte == b'_') {
        return Ok((None, item.len()));
    } else if item.bytes().all(|byte| byte == b'0') {
        "is no spaces at all; type 1 or more, or remove it"
    } else if item.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok((None, item.parse().unwrap_or(usize::MAX)));
    } else if word.contains('#') {
        "has a # in it; put a comment on a line of its own"
    } else if word.contains(':') {
        "looks like a heading; a map has only 'name:', 'theme:' and 'par:', each on its own line"
    } else if word.contains(']') {
        "closes a title that was not opened; start the chamber's title with ["
    } else if word.is_empty() || word.contains('*') {
        "has a star out of place; type a pink word like *cheese"
    } else if !word.contains(char::is_alphabetic) {
        "is neither a word nor a whole number; type a word, a number of blank spaces or _"
    } else if word.contains('_') || word.starts_with(|c: char| c.is_ascii_digit()) {
        "could be one word, or blank spaces and a word; put a space between them"
    } else if word::is_keepable(word) {
        let word = word.to_owned();
        return Ok((Some(Printed { word, ink }), 1));
    } else {
        &format!("is too long for one space; shorten it to {MAX_WORD} characters")
    };
    Err(format!("'{}' {why}", excerpt(item)))
}

/// Enough of some typed text to find it by.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_WORD) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
