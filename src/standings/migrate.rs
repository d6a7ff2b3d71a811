//! Keeps saved proofs and stored leagues usable, whose results had no encoding named.
//!
//! Earlier releases took text for UTF-16 if half its bytes were zero, and
//! took each line or JSON string that is not UTF-8 for Windows-1252. No new file is read that way.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::results::{Options, Setting};

/// So many bytes were looked at for the zeros of UTF-16.
const SAMPLE_BYTES: usize = 512;
/// A file is held in memory to be decoded as they did.
const LARGEST: u64 = 1 << 30;
/// How workbooks and Parquet start.
const BINARY_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"PAR1\x15"];

/// A file as those releases decoded it with these options. Text that they decoded otherwise than
/// today becomes UTF-8 with a byte-order mark, which overrules a named encoding.
pub fn as_saved<'a>(mut file: impl Read + 'a, options: &Options) -> io::Result<Box<dyn Read + 'a>> {
    let mut bytes = Vec::new();
    let is_whole = file.by_ref().take(LARGEST).read_to_end(&mut bytes)? < LARGEST as usize;
    let named = options.get(Setting::Encoding).and_then(|it| Encoding::for_label(it.as_bytes()));
    let text = match named {
        _ if !is_whole => return Ok(Box::new(Cursor::new(bytes).chain(file))),
        None => text_as_saved(&bytes),
        // They followed the name even if the text was UTF-8.
        Some(named) => str::from_utf8(&bytes).is_ok().then(|| named.decode(&bytes).0.into()),
    };
    Ok(Box::new(Cursor::new(text.map_or(bytes, |text| format!("\u{feff}{text}").into()))))
}

/// The text that those releases saw in a file, unless it is the same today.
pub fn text_as_saved(file: &[u8]) -> Option<String> {
    let is_marked_utf16 = Encoding::for_bom(file).is_some_and(|(encoding, _)| encoding != UTF_8);
    if is_marked_utf16 || BINARY_STARTS.iter().any(|start| file.starts_with(start)) {
        return None;
    } else if let Some(encoding) = unmarked_utf16(&file[..file.len().min(SAMPLE_BYTES)]) {
        return encoding.decode_without_bom_handling_and_without_replacement(file).map(Into::into);
    } else if str::from_utf8(file).is_ok() || file.contains(&0) {
        return None;
    }
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let mut opening = file.iter().filter(|byte| !byte.is_ascii_whitespace());
    let is_json = matches!(
        [opening.next(), opening.next()],
        [Some(b'{'), _] | [Some(b'['), Some(b'{' | b'[')]
    );
    let mut text = String::with_capacity(file.len());
    for part in file.split_inclusive(|&byte| b"\n\r".contains(&byte) || (is_json && byte == b'"')) {
        match str::from_utf8(part) {
            Ok(part) => text.push_str(part),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(part).0),
        }
    }
    Some(text)
}

fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half| start.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let is_zero_half = |half: usize| zeros(half) > start.len() / 16 + 4 * zeros(1 - half);
    [(UTF_16BE, 0), (UTF_16LE, 1)].into_iter().find(|it| is_zero_half(it.1)).map(|it| it.0)
}
