//! The plain text as it is being written, with all that there is to say about it.

use std::collections::BTreeMap;

use super::{
    grid::Row,
    guess::{Choices, Question, Skip, Spread, Table},
};
use crate::rules::typed::{Cause, MAX_NAME, Mistake, excerpt, name_line};

/// Enough of a row or a heading to know it by, in characters.
const EXCERPT: usize = 30;

/// As many as are asked at a time. Answering them brings on the rest.
const MOST_QUESTIONS: usize = 8;

pub struct Draft<'a> {
    pub choices: &'a Choices,
    /// Each with the line that it came from.
    pub lines: Vec<(usize, String)>,
    pub is_named: bool,
    pub table: Option<Table>,
    pub spread: Option<Spread>,
    /// Whether the first row was taken for a heading, if it may be taken either way.
    pub first_row_is_heading: Option<bool>,
    pub questions: Vec<Question>,
    /// The first that the plain text does not show.
    pub mistake: Option<Mistake>,
    unanswered: usize,
    skipped_rows: Vec<Skip>,
    skipped_columns: BTreeMap<usize, String>,
}

pub fn label(text: &str) -> String {
    excerpt(text, EXCERPT)
}

impl<'a> Draft<'a> {
    pub fn new(choices: &'a Choices) -> Self {
        Draft {
            choices,
            lines: Vec::new(),
            is_named: false,
            table: None,
            spread: None,
            first_row_is_heading: None,
            questions: Vec::new(),
            mistake: None,
            unanswered: 0,
            skipped_rows: Vec::new(),
            skipped_columns: BTreeMap::new(),
        }
    }

    pub fn write(&mut self, line: usize, text: String) {
        self.lines.push((line, text));
    }

    pub fn name(&mut self, line: usize, name: &str) {
        self.is_named = true;
        self.write(line, name_line(name));
    }

    /// Names the creation, unless it has a name already.
    pub fn title(&mut self, row: &Row) {
        let is_prose = !row.is_wide() || row.text.contains(", ");
        let title = row.joined();
        let title = title.trim_matches(['=', '*', ':', '：', ' ']);
        match is_prose && !self.is_named && !title.is_empty() {
            true => self.name(row.line, &String::from_iter(title.chars().take(MAX_NAME))),
            false => self.skip_row(row),
        }
    }

    pub fn ask(&mut self, question: Question) {
        if self.unanswered < MOST_QUESTIONS {
            self.unanswered += usize::from(self.choices.answer_to(&question).is_none());
            self.questions.push(question);
        }
    }

    pub fn refuse(&mut self, row: &Row, cause: Cause) {
        self.mistake.get_or_insert(Mistake::on(row.line, cause));
    }

    pub fn skip_row(&mut self, row: &Row) {
        let (line, text) = (row.line, label(&row.joined()));
        self.skipped_rows.push(Skip::Row { line, text });
    }

    pub fn skip_column(&mut self, index: usize, text: &str) {
        self.skipped_columns
            .entry(index + 1)
            .or_insert_with(|| label(text));
    }

    pub fn skipped(&self) -> Vec<Skip> {
        let columns = self.skipped_columns.clone().into_iter();
        let columns = columns.map(|(number, text)| Skip::Column { number, text });
        let mut skipped: Vec<Skip> = columns.chain(self.skipped_rows.clone()).collect();
        skipped.sort();
        skipped
    }
}
