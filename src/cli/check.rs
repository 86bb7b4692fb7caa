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
        typed::{self, Mistake},
    },
    table::{
        Content,
        save::{self, Save},
    },
};

/// Enough to pass the largest limit, even in UTF-16.
const MOST_READ: u64 = 2 * save::MAX_BYTES as u64 + 8;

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

impl Check {
    pub fn run(self) -> Done {
        let checked = read(&self.file).and_then(|text| match Save::resembles(&text) {
            true => game(&text),
            false => Content::read(&text).map(|read| content(&read)),
        });
        let mistake = match checked {
            Ok(report) => return report.print(self.json),
            Err(mistake) => mistake,
        };
        let text = format!("{}: {mistake}", self.file.display());
        let json = json!({ "error": mistake.to_string(), "line": mistake.line });
        let report = Report { text, json };
        if self.json {
            report.print(true)?;
        }
        Err(report.text)
    }
}

/// A file's text. One that is too big is cut short, past where every parser refuses it.
pub fn read(path: &Path) -> Result<String, Mistake> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_READ).read_to_end(&mut bytes))
        .map_err(|error| Mistake::overall(format!("cannot read it: {error}")))?;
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
    json["kind"] = content.kind().noun().into();
    json["name"] = content.name().into();
    let text = format!(
        "{} is a playable {}: {}.",
        content.name(),
        content.kind().noun(),
        content.sizes()
    );
    Report { text, json }
}

fn game(text: &str) -> Result<Report, Mistake> {
    let save = Save::read(text)
        .map_err(|why| Mistake::overall(format!("this cannot be opened as a saved game: {why}")))?;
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
            kind.title(),
            players.join(", ")
        ),
        json: json!({
            "kind": "game", "game": kind.slug(), "name": name, "players": players, "outcome": view.outcome(),
        }),
    })
}
