//! One line or row of a deck, sorted into its numbers and its words.

use super::{
    columns::Columns,
    naming::{card_called, card_in, suggestion},
};
use crate::rules::{
    castaway::Card,
    typed::{
        Cause, Mistake, SEPARATORS, TypedLine, excerpt, half_width, is_decimal_zeros, is_digit,
        is_number,
        labels::{is_blank, is_failed_formula, is_numbering},
        squeezed, whole_number, without_comment,
    },
};

#[derive(Clone)]
pub struct Entry<'a> {
    pub line: &'a TypedLine,
    pub words: Vec<String>,
    pub numbers: Vec<String>,
    /// Numbers that are known to be hands.
    pub hands: Vec<String>,
    /// The column of its first number, if that may only number the row.
    pub numbering: Option<usize>,
    /// The columns with something in them that was not read.
    pub unread: Vec<usize>,
    /// What is wrong with it, if it is a card's row at all.
    pub fault: Option<Cause>,
}

impl<'a> Entry<'a> {
    fn of<'b>(line: &'a TypedLine, cells: impl IntoIterator<Item = &'b str>) -> Self {
        let mut entry = Entry {
            line,
            words: Vec::new(),
            numbers: Vec::new(),
            hands: Vec::new(),
            numbering: None,
            unread: Vec::new(),
            fault: None,
        };
        cells.into_iter().for_each(|cell| entry.take(cell));
        entry
    }

    fn take(&mut self, cell: &str) {
        let is_one_number = is_number(cell);
        let is_break =
            |c: char| !is_one_number && (SEPARATORS.contains(&c) || " \"'|:=()×*•、".contains(c));
        let cell: String = cell.chars().map(half_width).collect();
        for token in cell.split(is_break) {
            let bare = token.trim_matches(['x', 'X']);
            let is_number =
                is_number(bare) || bare.contains(is_digit) && !bare.contains(char::is_alphabetic);
            let follows_number = self.numbers.last().is_some_and(|it| !it.starts_with('0'));
            match &*squeezed(token) {
                _ if is_decimal_zeros(bare) && follows_number => {}
                _ if is_number => self.numbers.push(bare.to_owned()),
                "hand" | "hands" if !self.numbers.is_empty() => {
                    self.hands.extend(self.numbers.pop());
                }
                "copy" | "copies" | "pcs" if !self.numbers.is_empty() => {}
                "" | "x" => {}
                _ => self.words.push(token.to_owned()),
            }
        }
    }

    /// The whole of a line, less any comment at its end.
    pub fn whole(line: &'a TypedLine) -> Self {
        let cells = said_cells(line);
        let mut entry = Entry::of(line, cells.iter().copied());
        // "Food # 4" has no comment.
        if entry.numbers.is_empty() && without_comment(&line.text) != line.text {
            let all = Entry::of(line, line.filled_cells());
            entry = Some(all)
                .filter(|all| all.card().is_some())
                .unwrap_or(entry);
        }
        let first = cells.iter().position(|cell| !cell.is_empty());
        entry.numbering = first.filter(|at| cells[*at].starts_with(is_digit));
        if let (Some(card), [count, hands]) = (entry.card(), &entry.numbers[..])
            && hands == "0"
            && line.text.contains(&format!("{count},0"))
            && (cells.iter()).any(|cell| card_in(cell).is_some() && cell.contains(is_digit))
        {
            entry.fault = Some(Cause::DecimalOrHands { card });
        }
        entry
    }

    /// A line under no header row. If one cell names a card, other cells of words are notes.
    /// `has_numbers` says which columns hold numbers in any row.
    pub fn without_header(line: &'a TypedLine, has_numbers: &[bool]) -> Self {
        let (whole, cells) = (Entry::whole(line), said_cells(line));
        let parts: Vec<Entry> = cells.iter().map(|cell| Entry::of(line, [*cell])).collect();
        let Some(own) = parts.iter().position(|part| part.card().is_some()) else {
            return whole;
        };
        if whole.card().is_some() {
            return whole;
        }
        let is_note = |at: &usize| {
            let (cell, part) = (cells[*at], &parts[*at]);
            let speaks_of_hands = squeezed(cell).contains("hand") && cell.split(' ').count() < 3;
            let is_counted = !part.numbers.is_empty() && cell.starts_with(is_digit);
            *at != own && !part.words.is_empty() && !is_counted && !speaks_of_hands
        };
        let (notes, read): (Vec<usize>, Vec<usize>) = (0..cells.len()).partition(is_note);
        let mut entry = Entry::of(line, read.iter().map(|at| cells[*at]));
        let stands_for_a_number = |at: &&usize| {
            has_numbers.get(**at) == Some(&true)
                && (!is_blank(cells[**at]) || cells[**at..].iter().any(|it| is_number(it)))
        };
        let names_another =
            |part: &Entry| part.card().is_some_and(|it| Some(it) != parts[own].card());
        entry.fault = match notes.iter().find(stands_for_a_number) {
            _ if parts.iter().any(names_another) => Some(Cause::SeveralCards),
            Some(at) => Some(not_a_count(cells[*at])),
            None => None,
        };
        entry.unread = notes
            .into_iter()
            .filter(|at| !is_blank(cells[*at]))
            .collect();
        entry.numbering = whole.numbering;
        entry
    }

    /// A row under a header row.
    pub fn in_columns(line: &'a TypedLine, columns: &Columns) -> Self {
        let cell = |at: Option<usize>| at.map_or("", |at| without_comment(line.cell(at)));
        let (card, count, hands) = (
            cell(Some(columns.card)),
            cell(columns.count),
            cell(columns.hands),
        );
        let mut entry = Entry::of(line, [card]);
        let counted = Entry::of(line, [count]);
        if entry.card().is_some() && !counted.words.is_empty() && count.contains(is_digit) {
            entry.fault = Some(not_a_count(count));
        } else if count.contains(is_digit) {
            entry = Entry::of(line, [count, card]);
        }
        let held = Entry::of(line, [hands]);
        if ["none", "no"].contains(&&*squeezed(hands)) {
            entry.hands.push("0".into());
        } else if held.words.is_empty() {
            entry
                .hands
                .extend(held.numbers.into_iter().chain(held.hands));
        } else if !is_blank(hands) && !entry.card().is_some_and(Card::is_event) {
            let typed = excerpt(hands, 20);
            entry.fault.get_or_insert(Cause::NotHands { typed });
        }
        let is_numbered = |at: &usize| is_numbering(columns.header.cell(*at)) && is_number(count);
        entry.numbering = columns.count.filter(is_numbered);
        let is_unread = |at: &usize| !columns.is_read(*at) && !line.cell(*at).is_empty();
        entry.unread = (0..line.cells.len()).filter(is_unread).collect();
        entry
    }

    pub fn name(&self) -> String {
        self.words.join(" ")
    }

    pub fn card(&self) -> Option<Card> {
        card_called(&self.name())
    }

    pub fn has_numbers(&self) -> bool {
        !self.numbers.is_empty() || !self.hands.is_empty()
    }

    /// Its card, or why it has none that can be trusted.
    pub fn sound_card(&self) -> Result<Card, Mistake> {
        let (name, card) = (self.name(), self.card());
        let typed = name.chars().take(40).collect();
        Err(self
            .line
            .mistake(match (&self.fault, card, suggestion(&name)) {
                (None, Some(card), _) => return Ok(card),
                (Some(fault), ..) => fault.clone(),
                (None, None, _) if name.is_empty() => Cause::NoCard,
                (None, None, Some(meant)) => Cause::MisspeltCard { typed, meant },
                (None, None, None) => Cause::UnknownCard { typed },
            }))
    }

    pub fn number(&self, typed: &str) -> Result<u32, Mistake> {
        whole_number(typed).ok_or_else(|| self.line.mistake(not_a_count(typed)))
    }
}

/// A line's cells, up to any comment.
fn said_cells(line: &TypedLine) -> Vec<&str> {
    let mut cells = Vec::new();
    for cell in &line.cells {
        let said = without_comment(cell);
        cells.push(said);
        if said != cell {
            break;
        }
    }
    cells
}

fn not_a_count(typed: &str) -> Cause {
    let (is_formula, typed) = (is_failed_formula(typed), typed.chars().take(20).collect());
    match is_formula {
        true => Cause::FailedFormula { typed },
        false => Cause::NotACount { typed },
    }
}
