//! `stragglers check`: reads a file as the app would, and says what it holds or what is wrong.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use clap::{Args, builder::RangedU64ValueParser};
use serde_json::{Value, json};

use super::Done;
use crate::{
    importing::{self, Choices, Column, Import, Meaning, Question, Skip, Spread},
    rules::{
        Outcome,
        leftovers::{Ink, SPACES},
        typed::Mistake,
    },
    table::{
        Content,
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
    /// Print it in the plain format, which is how to convert a spreadsheet or a list of words
    #[arg(long, conflicts_with = "json")]
    print: bool,
    /// The length of the map that a list of words becomes
    #[arg(long, value_parser = RangedU64ValueParser::<usize>::new().range(*SPACES.start() as u64..=*SPACES.end() as u64))]
    spaces: Option<usize>,
}

/// The same facts for a person and for a program.
pub struct Report {
    pub text: String,
    pub json: Value,
}

impl Report {
    fn with_guess(mut self, import: &Import) -> Self {
        let columns = import.table.iter().flat_map(|table| &table.columns);
        let read: Vec<_> = columns
            .filter(|it| it.meaning != Meaning::Skipped)
            .collect();
        if !read.is_empty() {
            let as_json =
                |it: &&Column| json!({ "column": it.index + 1, "meaning": it.meaning.key() });
            let as_text = |it: &&Column| format!("{} as '{}'", it.index + 1, it.meaning);
            self.json["columns"] = read.iter().map(as_json).collect();
            self.text += &format!(
                "\nRead column {}.",
                Vec::from_iter(read.iter().map(as_text)).join(", ")
            );
        }
        if let Some(Spread { entries, .. }) = import.spread {
            self.json["entries"] = entries.into();
            self.text += &format!(
                "\nSpread a list of {entries} entries along it; --spaces sets its length."
            );
        }
        self
    }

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

impl From<Question> for Problem {
    fn from(question: Question) -> Self {
        let line = match question {
            Question::Column { .. } => None,
            Question::Ink { line, .. } | Question::FirstRow { line, .. } => Some(line),
        };
        let text = question.to_string();
        Self { text, line }
    }
}

/// What a text comes to, unless that rests on a question that nobody is here to answer.
pub fn settle(import: &Import) -> Result<Content, Problem> {
    match import.open_question.clone().filter(|_| !import.is_partial) {
        Some(question) => Err(question.into()),
        None => Ok(import.content.clone()?),
    }
}

impl Check {
    fn report(&self, skipped: &mut Vec<Skip>) -> Result<Report, Problem> {
        let text = read(&self.file)?;
        if Save::resembles(&text) && !self.print {
            return game(&text);
        }
        let choices = Choices {
            spaces: self.spaces,
            ..Choices::default()
        };
        let import = Import::of(&text, &choices)?;
        skipped.clone_from(&import.skipped);
        let made = settle(&import)?;
        let spread = import.spread.map(|spread| spread.spaces);
        if self.spaces.is_some_and(|spaces| Some(spaces) != spread) {
            return Err(Problem::overall(match spread {
                Some(least) => format!("this list needs at least {least} spaces; raise --spaces"),
                None => "--spaces is for a bare list of words; leave it out".into(),
            }));
        }
        let mut report = content(&made).with_guess(&import);
        if self.print {
            report.text = made.to_string().trim_end().to_owned();
        }
        Ok(report)
    }

    pub fn run(self) -> Done {
        let mut skipped = Vec::new();
        let problem = match self.report(&mut skipped) {
            Ok(report) if self.print => {
                // Standard output is the file that is being made.
                skipped
                    .iter()
                    .for_each(|skip| drop(writeln!(io::stderr(), "{skip}")));
                return report.print(false);
            }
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
    Ok(importing::decode(&bytes))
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
