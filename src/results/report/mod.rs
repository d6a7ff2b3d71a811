//! What a reading has to say, as data that each front words in its own way.

mod advice;
mod error;
mod place;
mod preview;
mod remark;
mod text;

pub use self::advice::Advice;
pub use self::error::{Error, ErrorKind, Result};
pub use self::place::Place;
pub use self::preview::Preview;
pub use self::remark::{Count, Counts, Remark, RemarkKind};
pub use self::text::{UNDECODED, listed, quoted, shown};
