//! What a writer may write, and what typed text would do (rules 10 to 21).

use std::ops::Range;

use super::{parting, word};
use crate::rules::leftovers::{
    FreeWord, Joining, LeftoversView, MAX_TEXT, Part, Payer, Refusal, Role, StoryLanguage, Warning,
    same_word,
};
use crate::rules::seat::Seat;

/// The words that one writer has for this sentence (rule 10).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub seat: Seat,
    pub role: Role,
    /// One word each.
    pub dice: usize,
    /// One word each. An Ally's count for nothing.
    pub tokens: usize,
    /// Free once: the name, "The Monster", "and" or "but", in the story's language.
    pub free: String,
    /// Free if the writer chooses to spend them. An Ally's are not listed.
    pub pink: Vec<String>,
    pub black: Vec<String>,
}

impl Allowance {
    /// How many words of the writer's own choosing.
    pub fn words(&self) -> usize {
        self.dice + self.tokens
    }
}

/// Why a typed word cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Extra,
    TooLong,
}

/// One typed word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    /// Its bytes in the text, with its punctuation.
    pub range: Range<usize>,
    /// None in the margin, past the exit.
    pub space: Option<usize>,
    /// [`Payer::Printed`] claims the word printed on `space`.
    pub paid: Result<Payer, Fault>,
    /// The printed spaces that it crosses out on its way.
    pub crosses: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub words: Vec<Typed>,
    /// Words that dice and tokens can still pay for.
    pub words_left: usize,
    /// The next space to fill after this text. At the exit it is the map's length.
    pub pen: usize,
    /// The tokens that an opening earns, for its writer or The Monster, if the exit is not reached.
    pub earns: u8,
    pub refusal: Option<Refusal>,
    pub warning: Option<Warning>,
}

impl Preview {
    /// The part that `seat` writes, if `text` is what this is a preview of.
    pub fn part(&self, seat: Seat, text: &str) -> Part {
        let words = || self.words.iter();
        let ranges: Vec<_> = words().map(|word| word.range.clone()).collect();
        let paid = words().filter_map(|word| word.paid.ok()).collect();
        let claims = words().filter(|word| word.paid == Ok(Payer::Printed));
        Part {
            skips: claims.flat_map(|word| word.crosses.clone()).collect(),
            ..Part::new(seat, text, &ranges, paid)
        }
    }
}

/// As much of `text` as a part can hold.
pub fn within_limit(text: &str) -> &str {
    let cut = text.char_indices().nth(MAX_TEXT);
    cut.map_or(text, |(at, _)| &text[..at])
}

impl LeftoversView {
    /// None where it is the Storyteller's own name.
    pub fn free_word(&self, role: Role) -> Option<FreeWord> {
        match role {
            Role::Storyteller => self.position.dice.is_bust().then_some(FreeWord::Monster),
            Role::RightAlly => Some(FreeWord::And),
            Role::LeftAlly => Some(FreeWord::But),
        }
    }

    pub fn allowance(&self, role: Role) -> Allowance {
        let seat = self.seat_of(role);
        let writer = &self.position.leftovers[seat.index()];
        let opens = role == Role::Storyteller;
        let free = self.free_word(role);
        let free = free.map_or(&*writer.name, |free| self.language().word(free));
        Allowance {
            seat,
            role,
            dice: self.dice_of(role).into(),
            tokens: if opens { writer.tokens.into() } else { 0 },
            free: free.to_owned(),
            pink: if opens {
                writer.pink.clone()
            } else {
                Vec::new()
            },
            black: self.unused_black(role),
        }
    }

    /// A black word is free once in a sentence, and of two players one writes two parts of it.
    fn unused_black(&self, role: Role) -> Vec<String> {
        let (seat, parts) = (self.seat_of(role), &self.position.parts);
        let mut black = self.position.leftovers[seat.index()].black.clone();
        for (word, part, payer) in super::words(&parts[..parts.len().min(role as usize)]) {
            if part.seat == seat && payer == Payer::Black {
                black.retain(|own| !same_word(own, &word));
            }
        }
        black
    }

    /// What `text` would do as the current writer's part, spending the pink words in `spend`.
    /// Without the writer's `breaks`, it guesses.
    pub fn preview_parted(
        &self,
        text: &str,
        spend: &[String],
        breaks: Option<&[usize]>,
    ) -> Preview {
        let mut preview = Preview {
            pen: self.pen(),
            ..Preview::default()
        };
        let Some(role) = self.writer() else {
            preview.refusal = Some(Refusal::NotWriting);
            return preview;
        };
        let (is_cut, text) = (text.chars().count() > MAX_TEXT, within_limit(text));
        let mut breaks = breaks.map_or_else(|| self.suggest_breaks(text, None), <[_]>::to_vec);
        breaks.sort_unstable();
        breaks.dedup();
        let is_astray = breaks
            .last()
            .is_some_and(|last| *last > text.chars().count());
        breaks.truncate(MAX_TEXT);
        let mut purse = Purse::new(self, role);
        let spending = purse.choose_pink(spend);
        let ranges = self.keep_whole(text, parting::ranges(text, &breaks), &purse.left);
        let ranges = self.part_joined_and(text, ranges, role);
        self.lay_out(text, ranges, &mut purse, &mut preview);

        preview.words_left = purse.left.words();
        preview.refusal = match (is_cut, is_astray) {
            (true, _) => Some(Refusal::TextTooLong),
            (_, true) => Some(Refusal::BreakPastEnd),
            _ => spending.err().or_else(|| fault_in(&preview.words)),
        };
        if role == Role::Storyteller {
            preview.earns = self.earnings(usize::from(self.dice_of(role)) - purse.left.dice);
            let short_of_exit = preview.pen < self.map().spaces().len();
            preview.warning = self
                .doom(preview.earns)
                .filter(|_| short_of_exit)
                .map(Warning);
        }
        preview
    }

    /// A map may print what would otherwise be several words, such as "and/or". It is one.
    fn keep_whole(
        &self,
        text: &str,
        mut words: Vec<Range<usize>>,
        own: &Allowance,
    ) -> Vec<Range<usize>> {
        let printed = self.map().spaces().iter().flatten().map(|it| &it.word);
        let known = printed.chain(&own.pink).chain(&own.black);
        for whole in known.filter(|word| !word.chars().all(char::is_alphanumeric)) {
            let (more, mut at) = (parting::split(whole).len().saturating_sub(1), 0);
            while more > 0 && at + more < words.len() {
                let span = words[at].start..words[at + more].end;
                if same_word(&text[span.clone()], whole) {
                    words.drain(at..at + more);
                    words[at] = span;
                }
                at += 1;
            }
        }
        words
    }

    /// An "and" that is joined to its word is free, and fills a space, as in any other language.
    fn part_joined_and(
        &self,
        text: &str,
        mut ranges: Vec<Range<usize>>,
        role: Role,
    ) -> Vec<Range<usize>> {
        let language = self.language();
        if role != Role::RightAlly || language.joining() != Joining::Prefix {
            return ranges;
        }
        let words: Vec<&str> = ranges.iter().map(|word| &text[word.clone()]).collect();
        let stands_alone = |at| language.free_word_in(FreeWord::And, &words[at..]).is_some();
        if (0..words.len()).any(stands_alone) {
            return ranges;
        }
        // Parted, the "and" would cross out the word that is printed under the pen.
        let printed = self.map().printed(self.pen());
        let claims = |word| printed.is_some_and(|it| language.is_form(&it.word, word));
        let mut open = (words.iter().enumerate()).filter(|(at, word)| *at > 0 || !claims(word));
        if let Some((at, and)) = open.find_map(|(at, word)| Some((at, language.joined_and(word)?)))
        {
            let rest = ranges[at].start + and..ranges[at].end;
            ranges[at].end = rest.start;
            ranges.insert(at + 1, rest);
        }
        ranges
    }

    fn lay_out(
        &self,
        text: &str,
        ranges: Vec<Range<usize>>,
        purse: &mut Purse,
        preview: &mut Preview,
    ) {
        let map = self.map();
        let words: Vec<&str> = ranges.iter().map(|word| &text[word.clone()]).collect();
        for (at, range) in ranges.into_iter().enumerate() {
            let pen = preview.pen;
            let mut in_a_row = (pen..).map_while(|space| Some((space, map.printed(space)?)));
            let claimed =
                in_a_row.find(|(_, printed)| self.language().is_form(&printed.word, words[at]));
            purse.look_for_free_words(&words, at, claimed.is_some());
            let (paid, space) = match claimed {
                Some((space, _)) => (Ok(Payer::Printed), Some(space)),
                None => (purse.pay(&words, at), map.next_blank(pen)),
            };
            preview.pen = space.map_or(pen, |space| space + 1);
            preview.words.push(Typed {
                range,
                space,
                paid: if word::too_long(words[at]) {
                    Err(Fault::TooLong)
                } else {
                    paid
                },
                crosses: pen..space.unwrap_or(pen),
            });
        }
    }
}

fn fault_in(words: &[Typed]) -> Option<Refusal> {
    let with = |fault| words.iter().filter(|word| word.paid == Err(fault)).count();
    match (with(Fault::TooLong), with(Fault::Extra)) {
        (0, 0) => words.is_empty().then_some(Refusal::NoWords),
        (0, extra) => Some(Refusal::TooManyWords(extra)),
        _ => Some(Refusal::WordTooLong),
    }
}

/// An allowance as it is used up.
struct Purse<'a> {
    left: Allowance,
    language: &'a StoryLanguage,
    free: Option<FreeWord>,
    /// Which of the typed words are the role's free ones, once they have been met.
    free_at: Option<Range<usize>>,
}

impl<'a> Purse<'a> {
    fn new(view: &'a LeftoversView, role: Role) -> Self {
        Self {
            left: view.allowance(role),
            language: view.language(),
            free: view.free_word(role),
            free_at: None,
        }
    }

    /// Keeps only the pink words that their owner chooses to spend (rule 20).
    fn choose_pink(&mut self, spend: &[String]) -> Result<(), Refusal> {
        let mut owned = std::mem::take(&mut self.left.pink);
        for word in spend {
            if self.left.role != Role::Storyteller {
                return Err(Refusal::PinkOnlyOpens);
            }
            self.left
                .pink
                .push(take(&mut owned, |own| same_word(own, word)).ok_or(Refusal::PinkNotOwned)?);
        }
        Ok(())
    }

    /// The cheapest way to pay, except that dice go before tokens (rule 12).
    fn pay(&mut self, words: &[&str], at: usize) -> Result<Payer, Fault> {
        let left = &mut self.left;
        let is_typed = |own: &str| self.language.is_form(own, words[at]);
        if self.free_at.as_ref().is_some_and(|free| free.contains(&at)) {
            Ok(Payer::Free)
        } else if take(&mut left.black, is_typed).is_some() {
            Ok(Payer::Black)
        } else if take(&mut left.pink, is_typed).is_some() {
            Ok(Payer::Pink)
        } else if left.dice > 0 {
            left.dice -= 1;
            Ok(Payer::Die)
        } else if left.tokens > 0 {
            left.tokens -= 1;
            Ok(Payer::Token)
        } else {
            Err(Fault::Extra)
        }
    }

    /// Notes the role's free phrase, if it starts at this word (rule 11). A lone word that is
    /// claimed from the map does not use it up.
    fn look_for_free_words(&mut self, words: &[&str], at: usize, is_claimed: bool) {
        if self.free_at.is_some() {
            return;
        }
        let count = match self.free {
            Some(free) => self.language.free_word_in(free, &words[at..]),
            None => self.language.name_in(&self.left.free, &words[at..]),
        };
        let count = count.filter(|count| *count > usize::from(is_claimed));
        self.free_at = count.map(|count| at..at + count);
    }
}

fn take(owned: &mut Vec<String>, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    let at = owned.iter().position(|own| is_wanted(own))?;
    Some(owned.remove(at))
}
