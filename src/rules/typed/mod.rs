//! What the plain formats of maps, islands and decks share. Nothing here guesses: spreadsheets and
//! loosely typed text go through `importing` first.

mod line;
mod mistake;
mod number;
mod spelling;

pub use line::{
    MAX_BYTES, MAX_NAME, TypedLine, header, is_line_break, lines, name_line, refuse_cells, tidied,
    too_big, unquote, with_header, without_comment,
};
pub use mistake::{Cause, Mistake, excerpt};
pub use number::{digit, half_width, is_digit, whole_number};
pub use spelling::{did_you_mean, squeezed};
