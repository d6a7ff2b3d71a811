//! The reader of results files.

pub use crate::results::details::{Award, Details, Side, Unplayed};
pub use crate::results::fronts::{
    Column, ListKind, Open, Preview, Shared, choice_for, columns_of, details, example, file_of,
    file_of_remark, key, list_kind, listed, preview, preview_of, quoted, read_ballots, read_files,
    read_frame, read_wins, with_details, with_examples, with_sheets, written,
};
