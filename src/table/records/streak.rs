//! Days in a row. They are counted afresh from the calendar, so a wrong clock erases none.

use crate::rules::daily::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub days: usize,
    /// If yesterday was missed, the days before it, which playing it now would keep.
    pub at_stake: usize,
}

impl Streak {
    /// It lasts while today is still to play. After flying west, tomorrow may have been played too.
    pub fn on(today: Day, counts: impl Fn(Day) -> bool) -> Self {
        let yesterday = today.plus(-1);
        let mut latest = [today.plus(1), today, yesterday].into_iter();
        let latest = latest.find(|day| counts(*day) && counts(today.min(*day)));
        Self {
            days: latest.map_or(0, |day| run_to(day, &counts)),
            at_stake: match counts(yesterday) {
                true => 0,
                false => run_to(today.plus(-2), &counts),
            },
        }
    }

    /// `days` are in order, with none twice.
    pub fn longest(days: &[Day]) -> usize {
        let runs = days.chunk_by(|one, next| next.days_since(*one) == 1);
        runs.map(<[Day]>::len).max().unwrap_or(0)
    }
}

fn run_to(last: Day, counts: &dyn Fn(Day) -> bool) -> usize {
    let before = |day: &Day| Some(day.plus(-1)).filter(|earlier| earlier != day);
    let back = std::iter::successors(Some(last), before);
    back.take_while(|day| counts(*day)).count()
}
