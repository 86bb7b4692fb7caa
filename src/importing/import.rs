//! One text, read with one set of choices.

use super::{
    deck,
    draft::Draft,
    grid,
    guess::{Choices, Question, Skip, Spread, Table},
    island, map,
    recognising::{kind_of, lists_letters, refuse_others},
};
use crate::{
    rules::{
        castaway::Decklist,
        typed::{MAX_BYTES, Mistake, too_big},
    },
    table::{Content, ContentKind},
};

#[derive(Clone, PartialEq)]
pub struct Import {
    pub kind: ContentKind,
    /// The plain text, with the comments that the source had.
    pub text: String,
    /// What that text is. A mistake's line is the source's.
    pub content: Result<Content, Mistake>,
    /// Whether a cell could not be read, so that `text` lacks something.
    pub is_partial: bool,
    pub table: Option<Table>,
    pub spread: Option<Spread>,
    /// What the first row was taken for, if that may be overruled but is not in question.
    pub first_row_is_heading: Option<bool>,
    /// Those that the choices answer, too.
    pub questions: Vec<Question>,
    /// The first question that they do not.
    pub open_question: Option<Question>,
    pub skipped: Vec<Skip>,
}

impl Import {
    /// Refuses only what is no map, island or deck at all.
    pub fn of(source: &str, choices: &Choices) -> Result<Import, Mistake> {
        if source.len() > MAX_BYTES {
            return Err(too_big());
        }
        refuse_others(source)?;
        let is_wanted = |kind: &ContentKind| choices.kind.is_none_or(|wanted| wanted == *kind);
        // Almost any words and numbers make a track, so the stricter formats go first.
        let mut kinds = ContentKind::ALL.into_iter().rev().filter(is_wanted);
        let mut plain = kinds.find_map(|kind| kind.parse(source).ok());
        let rows = grid::rows(source, plain.is_none() && Decklist::read(source).is_err())?;
        plain.take_if(|it| {
            choices.kind.is_none() && !is_beyond_doubt(it, source) && lists_letters(&rows)
        });
        let kind = match plain.as_ref().map(Content::kind).or(choices.kind) {
            Some(kind) => kind,
            None => kind_of(&rows)?,
        };
        let mut draft = Draft::new(choices);
        let is_beyond_doubt = plain
            .as_ref()
            .is_some_and(|plain| is_beyond_doubt(plain, source));
        match kind {
            _ if is_beyond_doubt => {
                draft.lines = (1..).zip(source.lines().map(String::from)).collect()
            }
            ContentKind::Map => map::read(&rows, &mut draft),
            ContentKind::Island => island::read(&rows, &mut draft),
            ContentKind::Deck => deck::read(&rows, &mut draft),
        }
        if !draft.is_named && (draft.table.is_some() || draft.spread.is_some()) {
            let untitled = choices.untitled.map(|name| name(kind));
            draft.name(
                0,
                &untitled.unwrap_or_else(|| format!("Untitled {}", kind.key())),
            );
        }
        Ok(Import::from_draft(kind, draft))
    }

    fn from_draft(kind: ContentKind, mut draft: Draft) -> Import {
        draft.lines.sort_by_key(|(line, _)| *line);
        let text: String = draft
            .lines
            .iter()
            .flat_map(|(_, text)| [text, "\n"])
            .collect();
        let in_source = |mistake: Mistake| Mistake {
            line: (mistake.line.and_then(|line| draft.lines.get(line - 1))).map(|(line, _)| *line),
            ..mistake
        };
        let is_open = |question: &&Question| draft.choices.answer_to(question).is_none();
        Import {
            kind,
            content: (draft.mistake.clone())
                .map_or_else(|| kind.parse(&text).map_err(in_source), Err),
            text,
            is_partial: draft.mistake.is_some(),
            skipped: draft.skipped(),
            open_question: draft.questions.iter().find(is_open).cloned(),
            questions: draft.questions,
            table: draft.table,
            spread: draft.spread,
            first_row_is_heading: draft.first_row_is_heading,
        }
    }

    /// Whether the rules would make something else of the source as it stands.
    pub fn differs_from(&self, source: &str) -> bool {
        !self.is_partial && self.content != self.kind.parse(source)
    }

    /// Whether it took something for something, or left something out, which a person should see.
    pub fn is_a_guess(&self) -> bool {
        self.table.is_some()
            || self.spread.is_some()
            || !(self.skipped.is_empty() && self.questions.is_empty())
    }
}

/// A typed map may have a heading or a total that the rules would take for printed words. One that
/// we printed has not, and neither has an island or a deck that the rules accept.
fn is_beyond_doubt(plain: &Content, source: &str) -> bool {
    plain.kind() != ContentKind::Map
        || plain.to_string() == source && !source.contains(['＊', '［', '＿'])
}

/// What a text is, if that can be told without asking anyone anything.
pub fn settled(kind: ContentKind, text: &str) -> Option<Content> {
    let choices = Choices {
        kind: Some(kind),
        ..Choices::default()
    };
    let import = Import::of(text, &choices).ok()?;
    import
        .content
        .ok()
        .filter(|_| import.open_question.is_none())
}
