//! Measuring JSON without building it, which can take a hundred times its size in memory.

/// The bytes outside its strings.
fn marks(json: &str) -> impl Iterator<Item = u8> {
    let (mut in_string, mut escaped) = (false, false);
    json.bytes().filter(move |byte| {
        in_string ^= *byte == b'"' && !escaped;
        escaped = *byte == b'\\' && !escaped;
        !in_string
    })
}

/// About how many values it holds.
pub fn values(json: &str) -> usize {
    marks(json).filter(|mark| b",[{".contains(mark)).count()
}

/// How many items its longest list has, or fields its largest object. An empty one counts as one.
pub fn longest_list(json: &str) -> usize {
    let (mut outer, mut items, mut longest) = (Vec::new(), 0, 0);
    for mark in marks(json) {
        match mark {
            b'[' | b'{' => outer.push(std::mem::replace(&mut items, 1)),
            b',' => items += 1,
            b']' | b'}' => {
                longest = longest.max(items);
                items = outer.pop().unwrap_or(0);
            }
            _ => {}
        }
    }
    longest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_in_a_string_does_not_count() {
        let json = r#"{"a":[1,[2,3,4],"\\"],"b":"\",[,,,,,"}"#;
        assert_eq!((values(json), longest_list(json)), (8, 3));
    }
}
