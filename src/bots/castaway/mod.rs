//! The Castaway bot.
