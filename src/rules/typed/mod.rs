//! Reading text as people really save and type it. Every typed format starts here.

mod encoding;
mod line;
mod mistake;
mod spelling;

pub use encoding::decode;
pub use line::{
    MAX_BYTES, MAX_NAME, TypedLine, header, is_line_break, lines, too_big, unquote, with_header,
};
pub use mistake::{Cause, Mistake};
pub use spelling::{did_you_mean, squeezed};
