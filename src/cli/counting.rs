//! Plurals for the command line, which is always in English.

/// "1 room", "3 rooms".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
