//! A league's table, in every format.

pub use crate::standings::formats::Format;
pub use crate::standings::formats::columns::{Column, Part, parts};
pub use crate::standings::migrate::{as_saved, text_as_saved};
pub use crate::standings::order::By;
pub use crate::standings::points::rules::Rule;
pub use crate::standings::points::scheme::{Adjustment, Bye, Extras, Overtime, Points};
pub use crate::standings::progress::{Budget, Stage, Step};
pub use crate::standings::proof::Proof;
pub use crate::standings::report::Report;
pub use crate::standings::settings::{Settings, Upsets};
pub use crate::standings::table::{Row, Table};
pub use crate::standings::verify::check;
pub use crate::standings::why::answer::{Answer, Game};
pub use crate::standings::why::questions::{InputSize, Questions};
