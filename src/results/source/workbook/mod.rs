//! Workbooks from Excel and OpenDocument.

#[cfg(feature = "ods")]
mod ods;
mod package;
#[cfg(feature = "xlsx")]
mod parts;
mod sheet;
#[cfg(feature = "xlsx")]
mod xlsx;

use self::package::{LARGEST, Package};
use super::input::Input;
use super::{Consumer, Workbook};
use crate::results::report::{Error, ErrorKind, Remark, RemarkKind, Result, listed, quoted};
use crate::results::row::{Buffered, HEAD_ROWS, SAMPLE_BYTES, SAMPLE_ROWS};
use crate::results::setting::Setting;

/// The most bytes in the cells of a sheet's first rows, which are held in memory.
const LARGEST_HEAD: u64 = 32 << 20;
/// The same for all the sheets together, each of which may have an equal share.
const LARGEST_HEADS: u64 = 512 << 20;

pub fn read(input: &mut Input, consumer: &mut dyn Consumer) -> Result<()> {
    let workbook = match input.workbook.take() {
        Some(workbook) => workbook,
        None => open(Package::open(input.whole(LARGEST)?)?)?,
    };
    read_sheet(input.workbook.insert(workbook).as_mut(), consumer)
}

fn open(package: Package) -> Result<Box<dyn Workbook>> {
    let (cause, help) = match ["content.xml", "_rels/.rels"].map(|part| package.has(part)) {
        #[cfg(feature = "ods")]
        [true, _] => return Ok(Box::new(ods::Ods::open(package)?)),
        #[cfg(feature = "xlsx")]
        [_, true] => return Ok(Box::new(xlsx::Xlsx::open(package)?)),
        [false, false] => ("this is a zip archive, but no workbook", "unpack it"),
        #[cfg(not(all(feature = "ods", feature = "xlsx")))]
        _ => ("this build cannot read this kind of workbook", "save it as CSV"),
    };
    Err(Error::new(ErrorKind::Unsupported, cause).help(help))
}

/// Reads the sheet that the options name, or else the first visible one that holds results.
fn read_sheet(workbook: &mut dyn Workbook, consumer: &mut dyn Consumer) -> Result<()> {
    let names: Vec<String> = workbook.sheets().iter().map(|sheet| sheet.name.clone()).collect();
    consumer.sheets(&names, None);
    let sheet = match consumer.sheet() {
        Some(named) => (names.iter().position(|name| name == named))
            .or_else(|| names.iter().position(|name| name.to_lowercase() == named.to_lowercase())),
        None => choose(workbook, consumer)?,
    };
    let Some(sheet) = sheet else {
        let names = listed(names.iter().map(|name| quoted(name)), 20);
        let cause = format!("no such sheet with results; the sheets are {names}");
        let error = Error::new(ErrorKind::Sheet, cause);
        return Err(error.advise("name one with", [Setting::Sheet.any()]));
    };
    consumer.sheets(&names, Some(sheet));
    consumer.read_table(None, workbook.rows(sheet, LARGEST)?.as_mut())
}

/// The first visible sheet with results. Failing that it is the first with any rows, since more of
/// them may show results, and if not, reading it says what is wrong.
fn choose(workbook: &mut dyn Workbook, consumer: &mut dyn Consumer) -> Result<Option<usize>> {
    let (sheets, recogniser) = (workbook.sheets().to_vec(), consumer.recogniser());
    let room = LARGEST_HEAD.min(LARGEST_HEADS / sheets.len().max(1) as u64);
    let visible: Vec<usize> = (0..sheets.len()).filter(|&sheet| sheets[sheet].is_visible).collect();
    let (mut found, mut unclear, mut cut_short) = (Vec::new(), None, Vec::new());
    for &sheet in &visible {
        let mut rows = workbook.rows(sheet, room)?;
        let mut rows = Buffered::new(rows.as_mut());
        rows.look_ahead(HEAD_ROWS, usize::MAX);
        rows.fault().cloned().map_or(Ok(()), Err)?;
        let mut has_results = recogniser.check(None, rows.start()).is_ok();
        // A later sheet must not be chosen just because this one's evidence comes late.
        if !has_results && !rows.is_whole() && found.is_empty() && visible.len() > 1 {
            rows.look_ahead(SAMPLE_ROWS, SAMPLE_BYTES);
            has_results = recogniser.check(None, rows.start()).is_ok();
            let is_cut_short = !rows.is_whole() || rows.fault().is_some();
            cut_short.extend((!has_results && is_cut_short).then_some(sheet));
        }
        if has_results {
            found.push(sheet);
        } else if !rows.start().is_empty() || sheets.len() == 1 {
            unclear.get_or_insert(sheet);
        }
    }
    let others = found.get(1..).unwrap_or_default();
    for (kind, why, unread) in [
        (RemarkKind::LeftOut, "also with results, but not read", others),
        (RemarkKind::Doubt, "not read, since the first rows show no results", &cut_short),
    ] {
        if !unread.is_empty() {
            let names = listed(unread.iter().map(|&sheet| quoted(&sheets[sheet].name)), 5);
            let remark = Remark::new(kind, format!("{why}: {names}"));
            consumer.remark(remark.advise("choose with", [Setting::Sheet.any()]));
        }
    }
    Ok(found.first().copied().or(unclear))
}
