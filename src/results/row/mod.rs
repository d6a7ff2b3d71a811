//! Rows of cells: what `source` gives, and `profile` and `read` take.

mod notes;
mod single;
mod stream;

pub use self::single::{Row, Source};
pub use self::stream::{
    Buffered, HEAD_ROWS, Held, Rows, SAMPLE_BYTES, SAMPLE_ROWS, count, each, preview, take,
};
