//! A deck as typed or listed, which may not be playable yet.

use std::fmt;

use super::columns::{COUNT_LABELS, Columns, HANDS_LABELS};
use super::heading::{CELL_BREAKS, Heading, name_line};
use crate::rules::castaway::Card;
use crate::rules::typed::{Cause, Mistake, TypedLine, did_you_mean, lines, squeezed, unquote};

/// Other ways that people write a card, in lower case without punctuation.
const ALIASES: [(&str, Card); 9] = [
    ("h", Card::LetterH),
    ("e", Card::LetterE),
    ("l", Card::LetterL),
    ("p", Card::LetterP),
    ("flotationdevice", Card::FloatationDevice),
    ("flotation", Card::FloatationDevice),
    ("floatation", Card::FloatationDevice),
    ("onetimeusefire", Card::OneUseFire),
    ("fireoneuse", Card::OneUseFire),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeckRow {
    pub card: Card,
    pub count: u32,
    pub hands: u8,
}

/// A name and rows of cards. [`Decklist::check`] makes a deck of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decklist {
    pub name: String,
    pub rows: Vec<DeckRow>,
}

impl Decklist {
    pub fn read(text: &str) -> Result<Decklist, Mistake> {
        Decklist::read_numbered(text).map(|(list, _)| list)
    }

    /// Also gives the line that each row was on.
    pub(in crate::rules::castaway) fn read_numbered(
        text: &str,
    ) -> Result<(Decklist, Vec<usize>), Mistake> {
        let mut heading = Heading::default();
        let (mut rows, mut numbers) = (Vec::new(), Vec::new());
        let (mut columns, mut hands_come_first) = (None::<Columns>, false);
        for (index, line) in lines(text)?.iter().enumerate() {
            if heading.take_name(line)? {
                continue;
            }
            let typed = columns.as_ref().and_then(|columns| columns.typed(line));
            let entry = Entry::split(typed.as_ref().unwrap_or(line));
            if let Some(hands_first) = entry.column_order() {
                columns = Columns::read(line);
                hands_come_first = hands_first && columns.is_none();
            } else if typed.is_some() && entry.is_empty() {
                continue;
            } else if rows.is_empty() && typed.is_none() && entry.is_title(index == 0) {
                heading.take_title(line);
            } else if squeezed(&entry.card_name()) != "total" {
                rows.push(entry.row(hands_come_first)?);
                numbers.push(line.number);
            }
        }
        let name = heading.name_or("Untitled deck");
        Ok((Decklist { name, rows }, numbers))
    }

    /// One row for every kind of card, in the usual order, as an editor lists them.
    pub fn every_row(&self) -> Vec<DeckRow> {
        let gather = |card: Card| {
            let rows = self.rows.iter().filter(|row| row.card.printed() == card);
            DeckRow {
                card,
                count: rows
                    .clone()
                    .fold(0, |sum, row| row.count.saturating_add(sum)),
                hands: rows
                    .max_by_key(|row| row.count)
                    .map_or(card.usual_hands(), |row| row.hands),
            }
        };
        Card::ALL.into_iter().map(gather).collect()
    }
}

impl fmt::Display for Decklist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", name_line(&self.name))?;
        for row in &self.rows {
            write!(f, "{} {}", row.count, row.card.printed().typed_name())?;
            if row.hands != row.card.usual_hands() {
                let label = if row.hands == 1 { "hand" } else { "hands" };
                write!(f, ", {} {label}", row.hands)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// One line, sorted into its numbers and its words.
struct Entry<'a> {
    line: &'a TypedLine,
    words: Vec<&'a str>,
    numbers: Vec<&'a str>,
    /// Numbers that were followed by "hands".
    hands: Vec<&'a str>,
}

impl<'a> Entry<'a> {
    fn split(line: &'a TypedLine) -> Entry<'a> {
        let is_break = |c: char| CELL_BREAKS.contains(&c) || " \"'|:=()×*•".contains(c);
        let (mut words, mut numbers, mut hands) = (Vec::new(), Vec::new(), Vec::new());
        for token in line.text.split(is_break) {
            let bare = token.trim_matches(['x', 'X']);
            let is_number = whole_number(bare).is_some()
                || bare.contains(|c: char| c.is_ascii_digit())
                    && !bare.contains(char::is_alphabetic);
            match &*squeezed(token) {
                _ if is_number => numbers.push(bare),
                "hand" | "hands" if !numbers.is_empty() => hands.extend(numbers.pop()),
                "" | "x" => {}
                _ => words.push(token),
            }
        }
        Entry {
            line,
            words,
            numbers,
            hands,
        }
    }

    fn is_empty(&self) -> bool {
        self.words.is_empty() && self.numbers.is_empty() && self.hands.is_empty()
    }

    fn card_name(&self) -> String {
        self.words.join(" ")
    }

    /// If this is a header row, whether its hands column is before its count.
    fn column_order(&self) -> Option<bool> {
        let place = |labels: &[&str]| {
            let mut words = self.words.iter();
            words.position(|word| labels.contains(&&*squeezed(word)))
        };
        let count = place(&COUNT_LABELS).filter(|_| self.numbers.is_empty())?;
        Some(place(&HANDS_LABELS).is_some_and(|hands| hands < count))
    }

    /// A title may hold a number ("Deck 2") only at the very top, and not where a count would be.
    fn is_title(&self, at_the_top: bool) -> bool {
        let name = self.card_name();
        let has_count = (self.line.text.split(CELL_BREAKS))
            .any(|cell| unquote(cell).starts_with(|c: char| c.is_ascii_digit()));
        card_called(&name).is_none()
            && (self.numbers.is_empty() && self.hands.is_empty()
                || at_the_top && !has_count && suggestion(&name).is_none())
    }

    fn row(&self, hands_come_first: bool) -> Result<DeckRow, Mistake> {
        let card = self.card()?;
        let (count, hands) = match (&self.numbers[..], &self.hands[..]) {
            ([], _) => return Err(self.line.mistake(Cause::NoCount { card })),
            ([count], []) => (count, None),
            ([hands, count], []) if hands_come_first => (count, Some(hands)),
            ([count], [hands]) | ([count, hands], []) => (count, Some(hands)),
            _ => return Err(self.line.mistake(Cause::TooManyNumbers { card })),
        };
        let hands = hands.map(|hands| self.number(hands)).transpose()?;
        Ok(DeckRow {
            card,
            count: self.number(count)?,
            hands: hands.map_or(card.usual_hands(), |hands| {
                hands.try_into().unwrap_or(u8::MAX)
            }),
        })
    }

    fn card(&self) -> Result<Card, Mistake> {
        let name = self.card_name();
        card_called(&name).ok_or_else(|| {
            let typed = name.chars().take(40).collect();
            self.line.mistake(match suggestion(&name) {
                _ if name.is_empty() => Cause::NoCard,
                Some(meant) => Cause::MisspeltCard { typed, meant },
                None => Cause::UnknownCard { typed },
            })
        })
    }

    fn number(&self, typed: &str) -> Result<u32, Mistake> {
        whole_number(typed).ok_or_else(|| {
            let typed = typed.chars().take(20).collect();
            self.line.mistake(Cause::NotACount { typed })
        })
    }
}

/// As typed, or as a spreadsheet formats it: 12, 12.00 or 1.2E+01.
fn whole_number(typed: &str) -> Option<u32> {
    let (digits, power) = typed.split_once(['E', 'e']).unwrap_or((typed, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = power
        .parse::<u32>()
        .ok()?
        .checked_sub(fraction.len() as u32)?;
    let digits: u32 = format!("{whole}{fraction}").parse().ok()?;
    digits.checked_mul(10_u32.checked_pow(zeros)?)
}

fn card_called(name: &str) -> Option<Card> {
    let name = squeezed(name);
    let is = |known: &str| name == known || name.strip_suffix('s') == Some(known);
    let alias = ALIASES.iter().find(|(alias, _)| is(alias));
    let named = || {
        Card::ALL
            .into_iter()
            .find(|card| is(&squeezed(card.typed_name())))
    };
    alias.map(|(_, card)| *card).or_else(named)
}

fn suggestion(name: &str) -> Option<&'static str> {
    did_you_mean(name, Card::ALL.into_iter().map(Card::typed_name))
}
