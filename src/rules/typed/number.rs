//! Numbers, in the digits of any keyboard that the app's languages use.

/// Full-width letters, digits and punctuation as their usual selves.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        _ => c,
    }
}

pub fn digit(c: char) -> Option<u32> {
    match c {
        '٠'..='٩' => Some(c as u32 - '٠' as u32),
        '۰'..='۹' => Some(c as u32 - '۰' as u32),
        _ => half_width(c).to_digit(10),
    }
}

pub fn is_digit(c: char) -> bool {
    digit(c).is_some()
}

/// 12, １２ or ١٢. One that is too big to hold is the biggest that can be.
pub fn whole_number(typed: &str) -> Option<u32> {
    let append = |number: u32, c| Some(number.saturating_mul(10).saturating_add(digit(c)?));
    (typed.chars().try_fold(0, append)).filter(|_| !typed.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_is_digits_and_nothing_else() {
        for typed in ["12", "012", "１２", "١٢", "۱۲"] {
            assert_eq!(whole_number(typed), Some(12), "{typed}");
        }
        for typed in ["", "1.0", "-1", "+1", "1e1", "1 2"] {
            assert_eq!(whole_number(typed), None, "{typed}");
        }
    }
}
