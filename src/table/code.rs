//! Room codes: short enough to say aloud, and one in 25 billion to guess.

use std::fmt;

use crate::rules::chance::{Chance, pick};

/// No two of these look alike, and few sound alike.
const ALPHABET: &[u8] = b"ACFHJKLMPQRTWXY34679";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; Code::LENGTH]);

/// Why some text is not a room code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeMistake {
    Length(usize),
    Symbol(char),
}

impl Code {
    pub const LENGTH: usize = 8;

    pub fn random(chance: &mut dyn Chance) -> Self {
        Self(std::array::from_fn(|_| *pick(chance, ALPHABET)))
    }

    /// Reads a code in any case, with stray spaces or dashes, or from a whole pasted link.
    pub fn read(typed: &str) -> Result<Self, CodeMistake> {
        let typed = typed.to_ascii_uppercase().replace("%20", " ");
        let code = match typed.rsplit_once("/R/") {
            Some((_, rest)) => rest.split(['/', '?', '#']).next().unwrap_or_default(),
            None => &typed,
        };
        let symbols: Vec<char> = code.chars().filter(|c| c.is_ascii_alphanumeric()).collect();
        if symbols.len() != Self::LENGTH {
            return Err(CodeMistake::Length(symbols.len()));
        }
        match symbols.iter().find(|c| !ALPHABET.contains(&(**c as u8))) {
            Some(odd) => Err(CodeMistake::Symbol(*odd)),
            None => Ok(Self(std::array::from_fn(|at| symbols[at] as u8))),
        }
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }

    /// In two halves, for reading out.
    pub fn spoken(&self) -> String {
        let (first, second) = self.as_str().split_at(Self::LENGTH / 2);
        format!("{first} {second}")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed_or_pasted() {
        for typed in [
            "ACFH3467",
            " acfh 3467\n",
            "acfh-3467",
            "a c f h\u{a0}3 4 6 7",
            "https://games.example/r/ACFH3467",
            "Come and play: games.example/r/acfh3467/?from=chat#tv",
            "acfh%203467",
        ] {
            assert_eq!(Code::read(typed).unwrap().as_str(), "ACFH3467", "{typed}");
        }
    }

    #[test]
    fn a_mistyped_code_is_explained() {
        assert!(
            Code::read("ACFH346")
                .unwrap_err()
                .to_string()
                .contains("this has 7")
        );
        assert!(
            Code::read("ACFH346O")
                .unwrap_err()
                .to_string()
                .contains("\"O\"")
        );
    }
}
