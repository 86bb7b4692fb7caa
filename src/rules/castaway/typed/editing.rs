//! Changing a deck or an island where it is typed, so that its comments, titles, order and other
//! columns all stay.

use std::ops::Range;

use super::{
    decklist::{DeckRow, Decklist},
    reading::Reading,
};
use crate::rules::{
    castaway::{Card, SIDE, Sketch, Square, Terrain},
    typed::{Mistake, Record, SEPARATORS, is_digit, is_line_break, is_number},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckEdit {
    More,
    Fewer,
    Hands(u8),
}

/// Every line, so that a line's number finds it.
fn all_lines(text: &str) -> Vec<String> {
    let text = text.replace("\r\n", "\n");
    text.split(is_line_break).map(str::to_owned).collect()
}

impl Sketch {
    /// The text with the squares that `paint` changes retyped.
    pub fn edit(text: &str, paint: impl FnOnce(&mut Sketch)) -> Result<String, Mistake> {
        let (mut sketch, numbers) = Sketch::read_numbered(text)?;
        paint(&mut sketch);
        let mut lines = all_lines(text);
        for (row, number) in numbers.into_iter().enumerate() {
            let squares = (0..SIDE).filter_map(|column| Square::at(column, row));
            let mut wanted = squares.map(|square| sketch.terrain(square));
            let retype = |symbol| {
                let change = Terrain::from_symbol(symbol)
                    .and_then(|old| wanted.next().filter(|new| *new != old));
                change.map_or(symbol, Terrain::symbol)
            };
            let line = &mut lines[number - 1];
            *line = line.replace('…', "...").chars().map(retype).collect();
        }
        Ok(lines.join("\n"))
    }
}

impl Decklist {
    /// The text with one card's count or hands changed. A line whose count falls to 0 stays.
    pub fn edit(text: &str, card: Card, edit: DeckEdit) -> Result<String, Mistake> {
        let reading = Reading::of(text)?;
        let list = Decklist::from(&reading);
        let rows = list.rows.iter().copied().enumerate();
        let mut own = rows.filter(|(_, row)| row.card.printed() == card);
        let mut deck = DeckText::new(text, &reading);
        match edit {
            DeckEdit::More => match own.next_back() {
                Some((at, row)) => deck.set_count(at, row.count.saturating_add(1)),
                None => deck.add(card),
            },
            DeckEdit::Fewer => {
                if let Some((at, row)) = own.rfind(|(_, row)| row.count > 0) {
                    deck.set_count(at, row.count - 1);
                }
            }
            DeckEdit::Hands(hands) => {
                for (at, _) in own.filter(|(_, row)| row.hands != hands) {
                    deck.set_hands(at, hands);
                }
            }
        }
        Ok(deck.lines.join("\n"))
    }
}

/// A row can be typed in many ways, and only the reader knows which number means what. So each
/// change offers it some small edits, and keeps the first that reads back as the rows that are wanted.
struct DeckText {
    lines: Vec<String>,
    rows: Vec<DeckRow>,
    /// The line that each row is on.
    numbers: Vec<usize>,
    has_counts: bool,
    separator: Option<char>,
}

impl DeckText {
    /// A row that a quoted cell takes over several lines is kept as one.
    fn new(text: &str, reading: &Reading) -> DeckText {
        let (mut lines, mut numbers, mut joined) = (all_lines(text), Vec::new(), 0);
        for row in &reading.rows {
            let place = row.line.number - 1 - joined..row.line.last - joined;
            numbers.push(place.start + 1);
            joined += place.len() - 1;
            let whole = lines[place.clone()].join("\n");
            lines.splice(place, [whole]);
        }
        DeckText {
            lines,
            rows: Decklist::from(reading).rows,
            numbers,
            has_counts: reading.has_counts,
            separator: reading.rows.last().and_then(|row| row.line.separator),
        }
    }

    fn set_count(&mut self, at: usize, count: u32) {
        let index = self.numbers[at] - 1;
        // Where each line is one card, a line is repeated or removed.
        if !self.has_counts {
            let copies = vec![self.lines[index].clone(); count as usize];
            self.lines.splice(index..=index, copies);
            return;
        }
        self.rows[at].count = count;
        let line = &self.lines[index];
        let renumber =
            |span: Range<usize>| format!("{}{count}{}", &line[..span.start], &line[span.end..]);
        let edits = (numbers_in(line).map(renumber)).chain([format!("{count} {line}")]);
        self.retype_row(at, edits.collect());
    }

    fn set_hands(&mut self, at: usize, hands: u8) {
        self.rows[at].hands = hands;
        let line = &self.lines[self.numbers[at] - 1];
        let labelled = labelled(hands);
        let renumber = |span: Range<usize>| {
            let (before, after) = (&line[..span.start], &line[span.end..]);
            match after.strip_prefix(" hands").or(after.strip_prefix(" hand")) {
                Some(after) => format!("{before}{labelled}{after}"),
                None => format!("{before}{hands}{after}"),
            }
        };
        let in_each_cell = |added: String| {
            let ends = line
                .match_indices(SEPARATORS)
                .map(|(end, _)| end)
                .chain([line.len()]);
            ends.map(move |end| format!("{}{added}{}", &line[..end], &line[end..]))
        };
        let appended = match self.separator.filter(|by| line.contains(*by)) {
            Some(separator) => format!("{line}{separator}{hands}"),
            None => format!("{}, {labelled}", line.trim_end()),
        };
        let edits = (numbers_in(line).map(renumber))
            .chain(in_each_cell(hands.to_string()))
            .chain([appended])
            .chain(in_each_cell(format!(" ({labelled})")));
        self.retype_row(at, edits.collect());
    }

    /// If no edit will do, the old line becomes a comment above a plain one.
    fn retype_row(&mut self, at: usize, edits: Vec<String>) {
        let (DeckRow { card, count, hands }, index) = (self.rows[at], self.numbers[at] - 1);
        let (old, name) = (&self.lines[index], card.typed_name());
        let (old, card) = (old.replace('\n', "\n# "), self.plain(count, name));
        let plain = format!("# {old}\n{card} ({})", labelled(hands));
        self.retype(index, edits, plain);
    }

    fn plain(&self, count: u32, name: &str) -> String {
        match self.has_counts {
            true => format!("{count} {name}"),
            false => name.to_owned(),
        }
    }

    /// Adds a row below the last, in the same columns.
    fn add(&mut self, card: Card) {
        let (count, hands, name) = (1, card.usual_hands(), card.typed_name());
        self.rows.push(DeckRow { card, count, hands });
        let (index, edits) = match self.numbers.last() {
            Some(&last) => (last, self.rows_like(&self.lines[last - 1], name)),
            None => (
                self.lines
                    .iter()
                    .rposition(|line| !line.is_empty())
                    .map_or(0, |last| last + 1),
                Vec::new(),
            ),
        };
        self.lines.insert(index, String::new());
        let plain = self.plain(count, name);
        // In a numbered list, a count at the start would be taken for the row's number.
        let lines = [plain.clone(), format!("{name} x{count}")];
        self.retype(index, edits.into_iter().chain(lines).collect(), plain);
    }

    /// Rows for one of a card, with as many cells as `line`, and the count where that has a number.
    fn rows_like(&self, line: &str, card: &str) -> Vec<String> {
        let Some(separator) = self.separator.filter(|_| self.has_counts) else {
            return Vec::new();
        };
        let cells = Record::read(line, separator).cells;
        let (counts, names): (Vec<usize>, Vec<usize>) =
            (0..cells.len()).partition(|at| is_number(cells[*at].trim()));
        let row = |count: usize, name: usize| {
            let mut row = vec![""; cells.len()];
            (row[count], row[name]) = ("1", card);
            row.join(&separator.to_string())
        };
        let places = counts
            .iter()
            .flat_map(|count| names.iter().map(move |name| (*count, *name)));
        places.map(|(count, name)| row(count, name)).collect()
    }

    fn retype(&mut self, index: usize, edits: Vec<String>, otherwise: String) {
        for edit in edits {
            self.lines[index] = edit;
            if Decklist::read(&self.lines.join("\n")).is_ok_and(|list| list.rows == self.rows) {
                return;
            }
        }
        self.lines[index] = otherwise;
    }
}

fn labelled(hands: u8) -> String {
    format!("{hands} {}", if hands == 1 { "hand" } else { "hands" })
}

/// Where a line may have a number, such as 12, 12.00 or 1.2E+01.
fn numbers_in(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].find(is_digit)?;
        let mut runs = line[start..].split(|c: char| !is_digit(c) && !".Ee+".contains(c));
        end = start + runs.next()?.trim_end_matches(|c: char| !is_digit(c)).len();
        Some(start..end)
    })
}

#[cfg(test)]
mod tests {
    use super::{DeckEdit::*, *};
    use crate::rules::castaway::{Deck, Island};

    const SHEET: &str = "My box\n# counted twice\nBox,Card,Notes,Count,Hands\n\
                         7,Rope,\"2 frayed, 1 new\",2,\n8,Food,,4,1\nTotal,,,,\n";

    #[track_caller]
    fn assert_edit(text: &str, card: Card, edit: DeckEdit, (from, to): (&str, &str)) {
        assert!(text.contains(from));
        assert_eq!(
            Decklist::edit(text, card, edit).unwrap(),
            text.replacen(from, to, 1)
        );
    }

    #[test]
    fn a_sheet_changes_in_one_cell_and_keeps_its_notes() {
        assert_edit(SHEET, Card::Rope, More, ("new\",2,", "new\",3,"));
        assert_edit(SHEET, Card::Food, Fewer, (",4,1", ",3,1"));
        assert_edit(SHEET, Card::Food, Hands(2), (",4,1", ",4,2"));
        assert_edit(SHEET, Card::Rope, Hands(2), ("new\",2,", "new\",2,2"));
    }

    #[test]
    fn a_new_card_gets_a_row_like_the_last() {
        assert_edit(SHEET, Card::Gum, More, ("Total", ",Gum,,1,\nTotal"));
        assert_edit("Food\t14\n", Card::Gum, More, ("14\n", "14\nGum\t1\n"));
        assert_edit("1 Rope, 2 hands\n# end", Card::Gum, More, ("#", "1 Gum\n#"));
        assert_edit("name: A\n", Card::Gum, More, ("A\n", "A\n1 Gum\n"));
    }

    #[test]
    fn hands_are_added_wherever_the_layout_can_hold_them() {
        assert_edit("1 Rope", Card::Rope, Hands(2), ("Rope", "Rope, 2 hands"));
        assert_edit(
            "1 Rope, 2 hands",
            Card::Rope,
            Hands(1),
            ("2 hands", "1 hand"),
        );
        let no_column = "Card;Count;Notes\nRope;1;old";
        assert_edit(no_column, Card::Rope, Hands(2), ("Rope", "Rope (2 hands)"));
    }

    #[test]
    fn counts_change_however_they_were_typed() {
        assert_edit("rope x9", Card::Rope, More, ("9", "10"));
        assert_edit("Rope,1.2E+01", Card::Rope, More, ("1.2E+01", "13"));
        assert_edit(
            "1 Rope\n1 Gum\n0 Rope",
            Card::Rope,
            Fewer,
            ("1 Rope", "0 Rope"),
        );
    }

    #[test]
    fn every_edit_of_every_card_changes_that_card_alone() {
        for text in [
            &Deck::default().to_string(),
            SHEET,
            "Hands\tQty\tName\n1\t2\tFood",
            "#;Card;Notes;Count\n1;Food;\"two\nlines\";2,00\n2;Rope;\"a\n\nb\";１",
            "Food\nFood\nRope",
            "1. H\n2. E\n3. L\n4. P\n5. Food",
            "1,H,1\n2,E,1\n3,L,1\n4,P,1\n5,Food,4",
        ] {
            let before = Decklist::read(text).unwrap().every_row();
            for card in Card::ALL {
                let mut edited = text.to_owned();
                for edit in [More, More, Hands(2), Fewer] {
                    edited = Decklist::edit(&edited, card, edit).unwrap();
                }
                let wanted = before.iter().map(|row| match row.card == card {
                    true => DeckRow {
                        card,
                        count: row.count + 1,
                        hands: 2,
                    },
                    false => *row,
                });
                let after = Decklist::read(&edited).unwrap().every_row();
                assert_eq!(after, wanted.collect::<Vec<_>>(), "{edited}");
                assert_eq!(
                    edited.matches('#').count(),
                    text.matches('#').count(),
                    "{edited}"
                );
            }
        }
    }

    #[test]
    fn painting_a_pasted_island_retypes_only_the_painted_square() {
        let printed = Island::default().to_string().to_lowercase();
        let row = |(row, number): (&str, usize)| {
            let cells: String = row.chars().map(|symbol| format!(",{symbol}")).collect();
            format!("{number}{cells}\n# after row {number}\n")
        };
        let rows: String = printed.lines().skip(1).zip(1..).map(row).collect();
        let text = format!("Our island\nFrom the box\n{rows}");
        let square = Square::at(0, 11).unwrap();
        let painted = Sketch::edit(&text, |sketch| sketch.paint(square, Terrain::SlotP)).unwrap();
        let mut wanted = text.clone();
        let at = text.find("\n12,").unwrap() + 4;
        wanted.replace_range(at..=at, "P");
        assert_eq!(painted, wanted);
    }
}
