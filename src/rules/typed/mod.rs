//! Reading text as people really save and type it. Every typed format starts here.

mod cells;
mod encoding;
pub mod labels;
mod line;
mod mistake;
mod number;
mod skip;
mod spelling;

pub use cells::{Record, SEPARATORS, unquote};
pub use encoding::decode;
pub use line::{
    MAX_BYTES, MAX_NAME, TypedLine, header, is_line_break, lines, lines_and_comments, too_big,
    unbroken_lines, with_header, without_comment,
};
pub use mistake::{Cause, Mistake};
pub use number::{half_width, is_decimal_zeros, is_digit, is_number, whole_number};
pub use skip::{Skip, Skipped, excerpt};
pub use spelling::{did_you_mean, squeezed};
