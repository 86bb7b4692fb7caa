//! What spreadsheets call their columns and their odd rows.

use super::spelling::squeezed;

/// Likeliest first, as a sheet may have both a row's number and its count.
pub const COUNT: [&str; 7] = [
    "count", "qty", "quantity", "copies", "amount", "many", "number",
];

/// Columns that are for people to read.
pub const NOTES: [&str; 10] = [
    "note",
    "notes",
    "comment",
    "comments",
    "remark",
    "remarks",
    "description",
    "details",
    "source",
    "status",
];

/// Whether one of a cell's words is among `labels`.
pub fn has_label(cell: &str, labels: &[&str]) -> bool {
    let mut words = cell.split([' ', '_', '/']);
    words.any(|word| labels.contains(&&*squeezed(word)))
}

/// Whether a column with this heading may only number the rows.
pub fn is_numbering(heading: &str) -> bool {
    let labels = ["no", "nr", "id", "row", "index", "number", "position"];
    heading.contains(['#', '№']) || has_label(heading, &labels)
}

pub fn is_total(cell: &str) -> bool {
    has_label(cell, &["total", "totals", "subtotal", "sum"])
}

/// Whether a cell is empty, or says that it is.
pub fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| "-–—".contains(c))
        || ["n/a", "n.a.", "na", "#n/a", "null"].contains(&&*cell.to_ascii_lowercase())
}

/// Whether a cell is the like of `#REF!`, which a formula leaves when it fails.
pub fn is_failed_formula(cell: &str) -> bool {
    let errors = [
        "#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!",
    ];
    errors.contains(&cell)
}
