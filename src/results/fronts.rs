//! What our own fronts need, besides the public API.

pub use super::cells::name::key;
use super::decide::sample::Sample;
use super::decide::settings::naming;
pub use super::decide::unnamed::ListKind;
use super::details::Details;
use super::header::Header;
pub use super::intake::files::{Open, Shared, read_files, with_sheets};
pub use super::intake::memory::{list_kind, read_ballots, read_frame, read_wins};
use super::model::Results;
use super::options::Options;
use super::report::{Error, Remark};
pub use super::report::{Preview, listed, quoted};
use super::row::Row;
use super::setting::{Choice, Setting, Takes};
pub use super::source::memory::Column;

/// The options with which a table by points is read.
pub fn with_details(options: Options) -> Options {
    options.keep_details()
}

/// What was kept for a table by points.
pub fn details(results: &Results) -> &Details {
    &results.details
}

/// The options with which only the first few games are kept, for [`example`].
pub fn with_examples(options: Options) -> Options {
    options.keep_examples()
}

/// One of the first games in words, if any was kept.
pub fn example(results: &Results) -> Option<String> {
    results.examples().next()
}

/// How the file began, and which of its columns were used.
pub fn preview(results: &Results) -> &Preview {
    &results.preview
}

/// What had been seen of the file when it was refused.
pub fn preview_of(error: &Error) -> &Preview {
    error.preview()
}

/// The setting that names these columns of a preview, from 0, as a plan would. None is no setting.
pub fn choice_for(setting: Setting, columns: &[usize], headers: &[String]) -> Option<Choice> {
    (!columns.is_empty()).then(|| naming(setting, columns, &header_of(headers)))
}

/// The columns of a preview that a setting names, from 0. There are none if it does not fit.
pub fn columns_of(setting: Setting, value: &str, headers: &[String]) -> Vec<usize> {
    let options = Options::new().with(setting, value);
    let sample = Sample::of_header(header_of(headers), &options);
    match setting.takes() {
        Takes::Column => sample.named(value, setting).into_iter().collect(),
        Takes::Columns => sample.all_given(setting).unwrap_or_default(),
        _ => Vec::new(),
    }
}

fn header_of(cells: &[String]) -> Header {
    Header::written(&Row::default().with_cells(cells))
}

/// The file or sheet that an error is in, if the league has several.
pub fn file_of(error: &Error) -> Option<&str> {
    error.file()
}

/// The same for a remark, unless it is about the whole league.
pub fn file_of_remark(remark: &Remark) -> Option<&str> {
    remark.file.as_deref()
}

/// The player's name exactly as it was most often given.
pub fn written(results: &Results, player: usize) -> &str {
    &results.written[player]
}
