//! `stragglers check`: reads a file as the app would, and says what it holds or what is wrong.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use serde_json::{Value, json};

use super::Done;
use crate::{
    rules::{
        Outcome,
        leftovers::Ink,
        typed::{self, Mistake, Skip},
    },
    table::{
        Content, ContentKind,
        saved::{self, Save},
    },
    wording::names,
};

/// Enough to pass the largest limit, even in UTF-16.
const MOST_READ: u64 = 2 * saved::MAX_BYTES as u64 + 8;

#[derive(Args)]
pub struct Check {
    /// The file; what it holds decides its kind, whatever its name
    file: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

/// The same facts for a person and for a program.
pub struct Report {
    pub text: String,
    pub json: Value,
}

impl Report {
    fn with(mut self, skipped: &[Skip]) -> Self {
        let as_json = |skip: &Skip| match skip {
            Skip::Column { number, text } => json!({ "column": number, "text": text }),
            Skip::Row { line, text } => json!({ "line": line, "text": text }),
        };
        if !skipped.is_empty() {
            self.json["skipped"] = skipped.iter().map(as_json).collect();
            (self.text).extend(skipped.iter().map(|skip| format!("\n{skip}")));
        }
        self
    }

    pub fn print(&self, json: bool) -> Done {
        let text = if json {
            &self.json.to_string()
        } else {
            &self.text
        };
        match writeln!(io::stdout(), "{text}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("cannot print the result: {error}"))
            }
            _ => Ok(()),
        }
    }
}

/// Why a file is no use, and the line at fault if there is one.
pub struct Problem {
    pub text: String,
    line: Option<usize>,
}

impl Problem {
    fn overall(text: String) -> Self {
        Self { text, line: None }
    }
}

impl From<Mistake> for Problem {
    fn from(mistake: Mistake) -> Self {
        let (text, line) = (mistake.to_string(), mistake.line);
        Self { text, line }
    }
}

impl Check {
    pub fn run(self) -> Done {
        let mut skipped = Vec::new();
        let checked = read(&self.file).and_then(|text| {
            if Save::resembles(&text) {
                return game(&text);
            }
            let kind = ContentKind::of(&text)?;
            skipped = kind.skipped(&text);
            Ok(content(&kind.parse(&text)?))
        });
        let problem = match checked {
            Ok(report) => return report.with(&skipped).print(self.json),
            Err(problem) => problem,
        };
        let text = format!("{}: {}", self.file.display(), problem.text);
        let json = json!({ "error": problem.text, "line": problem.line });
        let report = Report { text, json }.with(&skipped);
        if self.json {
            report.print(true)?;
        }
        Err(report.text)
    }
}

/// A file's text. One that is too big is cut short, past where every parser refuses it.
pub fn read(path: &Path) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_READ).read_to_end(&mut bytes))
        .map_err(|error| Problem::overall(format!("cannot read it: {error}")))?;
    Ok(typed::decode(&bytes))
}

fn content(content: &Content) -> Report {
    let mut json = match content {
        Content::Map(map) => json!({
            "spaces": map.spaces().len(), "pink": map.count(Ink::Pink), "black": map.count(Ink::Black),
            "par": map.par(), "theme": map.theme().key(),
        }),
        Content::Island(island) => {
            json!({ "brush": island.brush().len(), "water": island.water().len() })
        }
        Content::Deck(deck) => json!({ "cards": deck.cards().len() }),
    };
    if let Content::Map(map) = content
        && let Some(named) = map.language()
    {
        json["language"] = json!(named);
    }
    json["kind"] = content.kind().key().into();
    json["name"] = content.name().into();
    let text = format!(
        "{} is a playable {}: {}.",
        content.name(),
        content.kind().key(),
        names::sizes(content)
    );
    Report { text, json }
}

fn game(text: &str) -> Result<Report, Problem> {
    let save = Save::read(text)
        .map_err(|why| Problem::overall(format!("this cannot be opened as a saved game: {why}")))?;
    let view = save.table.view();
    let (kind, name) = (view.setting.kind(), view.setting.place());
    let players = view.roster.names();
    let state = match view.outcome() {
        None => "unfinished",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
    };
    Ok(Report {
        text: format!(
            "This is a saved game of {} ({name}), {state}, with {}.",
            names::game(kind),
            players.join(", ")
        ),
        json: json!({
            "kind": "game", "game": kind.slug(), "name": name, "players": players, "outcome": view.outcome(),
        }),
    })
}
