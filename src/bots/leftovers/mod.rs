//! The Leftovers bot.
