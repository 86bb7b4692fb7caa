//! Numbers, as people type them and as spreadsheets format them.

/// Full-width letters, digits and punctuation as their usual selves.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        _ => c,
    }
}

/// 12, 12.00, 12,00, 1.2E+01 or １２.
pub fn whole_number(typed: &str) -> Option<u32> {
    let typed: String = typed.chars().map(half_width).collect();
    // A spreadsheet marks a number that is kept as text.
    let typed = typed.trim_start_matches(['\'', '=']).trim_matches('"');
    let (digits, power) = typed.split_once(['E', 'e']).unwrap_or((typed, "0"));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let power: u32 = power.parse().ok()?;
    let zeros = power.checked_sub(fraction.len() as u32)?;
    let digits: u32 = format!("{whole}{fraction}").parse().ok()?;
    digits.checked_mul(10_u32.checked_pow(zeros)?)
}

pub fn is_digit(c: char) -> bool {
    half_width(c).is_ascii_digit()
}

/// Whether this is meant for one number, whole or not.
pub fn is_number(typed: &str) -> bool {
    let is_part = |c| is_digit(c) || ".,-+".contains(half_width(c));
    whole_number(typed).is_some() || typed.contains(is_digit) && typed.chars().all(is_part)
}

/// Whether this is the end of a number such as 2,00 that was split at its comma.
pub fn is_decimal_zeros(typed: &str) -> bool {
    typed.len() > 1 && typed.bytes().all(|byte| byte == b'0')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_may_be_formatted_in_any_usual_way() {
        for typed in [
            "12", "012", "12.00", "12,0", "1.2E+01", "1,20e1", "１２", "'12", "=\"12\"",
        ] {
            assert_eq!(whole_number(typed), Some(12), "{typed}");
        }
        for typed in ["", "1.5", "1,5", "-1", "1,2,3", "e", "12 0", "1e99"] {
            assert_eq!(whole_number(typed), None, "{typed}");
        }
    }
}
