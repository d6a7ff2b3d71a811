//! A streaming scanner for contest input, with errors that name their line and column.
//!
//! Input passes through these files in turn:
//!
//! 1. `decode.rs` drops a byte-order mark, and turns UTF-16 into UTF-8.
//! 2. `scanner.rs` buffers the bytes, reads numbers and line ends, and knows its line and column.
//! 3. `row.rs` reads a row of a table or a board, which `pack.rs` turns into bits.
//! 4. `cases.rs` calls a problem's own reader for one case after another.
//!
//! Each byte is scanned O(1) times, and the buffer has a fixed size.

mod cases;
mod decode;
mod error;
mod pack;
mod row;
mod scanner;

pub use self::cases::Cases;
pub(crate) use self::cases::{CaseCounter, only_case};
#[cfg(feature = "judge")]
pub(crate) use self::decode::Decoder;
pub use self::error::{ReadError, SizeError};
pub(crate) use self::pack::{Symbols, pack_nonzero, vectorised};
pub(crate) use self::scanner::Scanner;
