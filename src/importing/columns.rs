//! A sheet turned on its side, so that each column can be judged by its own cells.

use super::{
    cell::{is_number, number},
    draft::{Draft, label},
    grid::Row,
    guess::{Column, Meaning, Question, Table},
    outline::Outline,
    terms::Terms,
};

/// How many rows of a sheet are shown.
const SHOWN: usize = 40;

/// A wider sheet is shown only this far.
const WIDEST: usize = 30;

pub struct Cells<'a> {
    pub index: usize,
    pub heading: &'a str,
    pub terms: Terms,
    /// Those that are filled, each with its row.
    pub cells: Vec<(&'a Row, &'a str)>,
    pub numbers: Vec<u32>,
    pub meaning: Meaning,
    /// A second reading, which is as likely as `meaning`.
    pub or: Option<Meaning>,
}

impl<'a> Cells<'a> {
    /// The columns that have a heading or a cell. Each is skipped until it is given a meaning.
    pub fn all(outline: &Outline<'a>) -> Vec<Self> {
        let mut columns = Vec::<Vec<_>>::new();
        columns.resize(outline.header.map_or(0, |it| it.cells.len()), Vec::new());
        // A lone remark says nothing about the column that it happens to be in.
        let is_in_columns = |row: &&&Row| {
            row.is_wide()
                || is_number(row.first())
                || outline.header.is_some() && row.cells.len() > 1
        };
        for row in outline.body.iter().filter(is_in_columns) {
            columns.resize(columns.len().max(row.cells.len()), Vec::new());
            row.placed()
                .for_each(|(at, cell)| columns[at].push((*row, cell)));
        }
        let column = |(index, cells): (usize, Vec<(&'a Row, &'a str)>)| {
            let heading = outline.header.map_or("", |header| header.cell(index));
            (!cells.is_empty() || !heading.is_empty()).then(|| Cells {
                index,
                heading,
                terms: Terms::within(heading),
                numbers: cells.iter().filter_map(|(_, cell)| number(cell)).collect(),
                cells,
                meaning: Meaning::Skipped,
                or: None,
            })
        };
        columns.into_iter().enumerate().filter_map(column).collect()
    }

    pub fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().map(|(_, cell)| *cell)
    }

    pub fn is_numeric(&self) -> bool {
        2 * self.numbers.len() > self.cells.len()
    }

    pub fn rises(&self) -> bool {
        self.numbers.len() > 3 && self.numbers.is_sorted_by(|one, next| one < next)
    }

    pub fn counts_rows(&self) -> bool {
        counts_up(&self.numbers)
    }

    fn label(&self) -> String {
        let first = self.texts().next().filter(|_| self.heading.is_empty());
        label(first.unwrap_or(self.heading))
    }
}

/// 1, 2, 3 and so on.
pub fn counts_up(numbers: &[u32]) -> bool {
    let steps_by_one = |pair: &[u32]| pair[1].checked_sub(pair[0]) == Some(1);
    numbers.len() > 2 && numbers[0] <= 1 && numbers.windows(2).all(steps_by_one)
}

/// What each column of a sheet is taken for, once a person has had their say.
pub struct Meanings<'a> {
    header: Option<&'a Row>,
    by_index: Vec<Meaning>,
}

impl<'a> Meanings<'a> {
    /// Also gives `draft` its table and its questions.
    pub fn settle(mut columns: Vec<Cells>, outline: &Outline<'a>, draft: &mut Draft) -> Self {
        let mut by_index = vec![Meaning::Skipped; columns.last().map_or(0, |it| it.index + 1)];
        for column in &mut columns {
            let (index, meaning) = (column.index, column.meaning);
            if let Some(or) = column.or {
                draft.ask(Question::Column {
                    index,
                    label: column.label(),
                    readings: [meaning, or],
                });
            }
            column.meaning = draft
                .choices
                .columns
                .get(&index)
                .copied()
                .unwrap_or(meaning);
            by_index[index] = column.meaning;
        }
        columns.truncate(WIDEST);
        let column = |it: &Cells| Column {
            index: it.index,
            label: it.label(),
            meaning: it.meaning,
        };
        let row = |row: &&Row| {
            (
                row.line,
                columns.iter().map(|it| label(row.cell(it.index))).collect(),
            )
        };
        draft.table = Some(Table {
            columns: columns.iter().map(column).collect(),
            has_headings: outline.header.is_some(),
            rows: outline.body.iter().take(SHOWN).map(row).collect(),
            more: outline.body.len().saturating_sub(SHOWN),
        });
        Meanings {
            header: outline.header,
            by_index,
        }
    }

    pub fn of(&self, index: usize) -> Meaning {
        self.by_index
            .get(index)
            .copied()
            .unwrap_or(Meaning::Skipped)
    }

    /// The first and the last column that have one of these meanings.
    pub fn span(&self, wanted: &[Meaning]) -> Option<(usize, usize)> {
        let is_wanted = |meaning: &Meaning| wanted.contains(meaning);
        (self.by_index.iter().position(is_wanted)).zip(self.by_index.iter().rposition(is_wanted))
    }

    pub fn is_headed(&self, index: usize) -> bool {
        self.header
            .is_some_and(|header| !header.cell(index).is_empty())
    }

    /// Notes that a cell was left out.
    pub fn skip(&self, index: usize, cell: &str, draft: &mut Draft) {
        let heading = self.header.map(|header| header.cell(index));
        draft.skip_column(index, heading.filter(|it| !it.is_empty()).unwrap_or(cell));
    }
}
