//! What one cell holds, however a spreadsheet formatted it.

use crate::rules::typed::{Cause, digit, excerpt, half_width, is_digit, whole_number};

/// 12, 12.00, 12,00, 1.2E+01 or １２.
pub fn number(cell: &str) -> Option<u32> {
    if !cell.contains(is_digit) {
        return None;
    }
    let ascii = |c| {
        digit(c)
            .and_then(|it| char::from_digit(it, 10))
            .unwrap_or(half_width(c))
    };
    let typed: String = cell.chars().map(ascii).collect();
    // A spreadsheet marks a number that is kept as text.
    let typed = typed.trim_start_matches(['\'', '=']).trim_matches('"');
    let (digits, power) = typed.split_once(['E', 'e']).unwrap_or((typed, "0"));
    let (whole, fraction) = digits.split_once(['.', ',', '٫']).unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = power
        .parse::<u32>()
        .ok()?
        .checked_sub(fraction.len() as u32)?;
    whole_number(&format!("{whole}{fraction}"))?.checked_mul(10_u32.checked_pow(zeros)?)
}

/// Whether this is meant for one number, whole or not.
pub fn is_number(cell: &str) -> bool {
    let is_part = |c| is_digit(c) || ".,-+".contains(half_width(c));
    cell.contains(is_digit) && cell.chars().all(is_part) || number(cell).is_some()
}

/// Whether a cell is empty, or says that it is.
pub fn is_blank(cell: &str) -> bool {
    let says_so = |it: &&str| it.eq_ignore_ascii_case(cell);
    cell.chars().all(|c| "-–—".contains(c)) || cell == "NULL" || ["n/a", "n.a."].iter().any(says_so)
}

/// Whether a cell is the like of `#REF!`, which a formula leaves when it fails.
pub fn is_failed_formula(cell: &str) -> bool {
    let is_shouted =
        |name: &str| name.len() > 2 && !name.contains(|c: char| c.is_lowercase() || c == ' ');
    cell == "#N/A" || cell.starts_with('#') && cell.ends_with(['!', '?']) && is_shouted(cell)
}

/// The number in a cell that must hold one, or else `cause` with the cell in it.
pub fn required_number(cell: &str, cause: fn(String) -> Cause) -> Result<u32, Cause> {
    number(cell).ok_or_else(|| match excerpt(cell, 20) {
        typed if is_failed_formula(cell) => Cause::FailedFormula { typed },
        typed => cause(typed),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_may_be_formatted_in_any_usual_way() {
        for typed in [
            "12", "012", "12.00", "12,0", "1.2E+01", "1,20e1", "１２", "١٢", "'12", "=\"12\"",
        ] {
            assert_eq!(number(typed), Some(12), "{typed}");
        }
        for typed in ["", "1.5", "1,5", "-1", "1,2,3", "e", "12 0", "1e99"] {
            assert_eq!(number(typed), None, "{typed}");
        }
    }
}
