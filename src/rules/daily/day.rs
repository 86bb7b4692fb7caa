//! A date, with no time zone: a day's game is the same wherever it is that day.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use time::{Date, Month};

/// After this many days the games come round again, so every date has one, whatever a clock says.
/// It is a whole number of weeks, and of turns through the themes.
pub const CYCLE: usize = 1512;

/// Between 1970 and 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// The almanac's first line, and the first page of the calendar.
    pub const FIRST: Day = match Date::from_calendar_date(2026, Month::January, 1) {
        Ok(date) => Day(date),
        Err(_) => unreachable!(),
    };

    /// January is month 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let date = Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?;
        (1970..=9999).contains(&year).then_some(Self(date))
    }

    /// As in `2026-12-26`.
    pub fn read(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    pub fn date(self) -> Date {
        self.0
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    pub fn of_month(self) -> u8 {
        self.0.day()
    }

    pub fn days_since_monday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// Past either end of the calendar, it stays where it is.
    pub fn plus(self, days: i32) -> Self {
        let date = Date::from_julian_day(self.0.to_julian_day().saturating_add(days)).ok();
        date.filter(|date| date.year() >= 1970).map_or(self, Self)
    }

    pub fn days_since(self, earlier: Self) -> i32 {
        self.0.to_julian_day() - earlier.0.to_julian_day()
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.of_month()))
    }

    /// Its place in the cycle, which is all that decides its games.
    pub fn turn(self) -> usize {
        self.days_since(Self::FIRST).rem_euclid(CYCLE as i32) as usize
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = (self.year(), self.month(), self.of_month());
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let day = Self::read(&String::deserialize(deserializer)?);
        day.ok_or_else(|| de::Error::custom("a day is written as 2026-12-26"))
    }
}
