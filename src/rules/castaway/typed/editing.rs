//! Changing a deck or an island where it is typed, so that its comments and its order stay.

use super::decklist::{DeckRow, Decklist};
use crate::rules::{
    castaway::{Card, SIDE, Sketch, Square, Terrain},
    typed::{Mistake, is_line_break, without_comment},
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
        let (list, numbers) = Decklist::read_numbered(text)?;
        let mut lines = all_lines(text);
        let rows = list.rows.iter().copied().zip(numbers.iter().copied());
        let mut own = rows.filter(|(row, _)| row.card.printed() == card);
        let mut retype = |row: DeckRow, number: usize| {
            lines[number - 1] = retyped(&lines[number - 1], row);
        };
        match edit {
            DeckEdit::More => match own.next_back() {
                Some((row, number)) => {
                    let count = row.count.saturating_add(1);
                    retype(DeckRow { count, ..row }, number);
                }
                None => {
                    let said = lines.iter().rposition(|line| !line.is_empty());
                    let last = numbers.last().copied().or(said.map(|at| at + 1));
                    lines.insert(last.unwrap_or(0), format!("1 {}", card.typed_name()));
                }
            },
            DeckEdit::Fewer => {
                if let Some((row, number)) = own.rfind(|(row, _)| row.count > 0) {
                    let count = row.count - 1;
                    retype(DeckRow { count, ..row }, number);
                }
            }
            DeckEdit::Hands(hands) => {
                own.for_each(|(row, number)| retype(DeckRow { hands, ..row }, number));
            }
        }
        Ok(lines.join("\n"))
    }
}

/// A row's line with new numbers, and with its own spelling of the card and its comment.
fn retyped(line: &str, row: DeckRow) -> String {
    let said = without_comment(line);
    let counted = said.split(',').next().unwrap_or_default().trim();
    let (_, name) = counted.split_once(char::is_whitespace).unwrap_or_default();
    row.line(name.trim()) + &line[said.len()..]
}

#[cfg(test)]
mod tests {
    use super::{DeckEdit::*, *};
    use crate::rules::castaway::{Deck, Island};

    const LIST: &str = "# counted twice\n2 cuerda # 1 is frayed\n4 Food, 2 hands\n0 Rope\n# end";

    #[track_caller]
    fn assert_edit(text: &str, card: Card, edit: DeckEdit, (from, to): (&str, &str)) {
        assert!(text.contains(from));
        assert_eq!(
            Decklist::edit(text, card, edit).unwrap(),
            text.replacen(from, to, 1)
        );
    }

    #[test]
    fn a_line_changes_only_in_its_numbers() {
        assert_edit(LIST, Card::Rope, Fewer, ("2 cuerda", "1 cuerda"));
        assert_edit(LIST, Card::Food, More, ("4 Food", "5 Food"));
        assert_edit(LIST, Card::Food, Hands(0), ("2 hands", "0 hands"));
        assert_edit(LIST, Card::Food, Hands(1), (", 2 hands", ""));
    }

    #[test]
    fn a_new_card_goes_below_the_last() {
        assert_edit(LIST, Card::Gum, More, ("# end", "1 Gum\n# end"));
        assert_edit("name: A\n", Card::Gum, More, ("A\n", "A\n1 Gum\n"));
    }

    #[test]
    fn every_edit_of_every_card_changes_that_card_alone() {
        for text in [&Deck::default().to_string(), LIST, "２　ロープ"] {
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
            }
        }
    }

    #[test]
    fn painting_an_island_retypes_only_the_painted_square() {
        let printed = Island::default().to_string().to_lowercase();
        let text = printed.replace('\n', "\n# a note\n").replace('~', "~ ");
        let square = Square::at(0, 19).unwrap();
        let painted = Sketch::edit(&text, |sketch| sketch.paint(square, Terrain::SlotP)).unwrap();
        let mut wanted = text.clone();
        let at = text.rfind("\n~").unwrap() + 1;
        wanted.replace_range(at..=at, "P");
        assert_eq!(painted, wanted);
    }
}
