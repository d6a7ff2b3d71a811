//! Turns bytes into text: by the byte-order mark, else by the user's label, else as UTF-8.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::results::report::{Error, Remark, RemarkKind, UNDECODED};
use crate::results::setting::{Choice, Setting};

const AS_UTF_8: &str = "save all the files as UTF-8, and leave out";

/// A file is read through [`reader`](Self::reader), and the parts that are kept go through
/// [`text`](Self::text).
#[derive(Clone, Copy)]
pub struct Decoding {
    encoding: &'static Encoding,
    has_bom: bool,
    /// Whether the text is UTF-8, though one byte for each letter is named. Only ASCII is then sure.
    garbles: bool,
}

impl Decoding {
    /// For a file that begins with `start`.
    pub fn new(label: Option<&str>, start: &[u8]) -> Self {
        let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
        let named = label.and_then(|label| Encoding::for_label(label.as_bytes()));
        Self {
            encoding: marked.or(named).unwrap_or(UTF_8),
            has_bom: marked.is_some(),
            garbles: false,
        }
    }

    /// `input` as UTF-8. What should be UTF-8 already is passed on unchecked.
    pub fn reader<R: Read>(self, input: R) -> impl Read {
        let other = Some(self.encoding).filter(|&encoding| encoding != UTF_8);
        DecodeReaderBytesBuilder::new().encoding(other).utf8_passthru(true).build(input)
    }

    /// Bytes from the reader, with [`UNDECODED`] wherever the file's could not be decoded.
    #[inline]
    pub fn text(self, bytes: &[u8]) -> Cow<'_, str> {
        let mark = || UNDECODED.to_string();
        match str::from_utf8(bytes) {
            Ok(text) if self.encoding == UTF_8 => text.into(),
            Ok(text) if self.garbles => text.replace(|c: char| !c.is_ascii(), &mark()).into(),
            Ok(text) => text.replace(char::REPLACEMENT_CHARACTER, &mark()).into(),
            Err(_) => (bytes.utf8_chunks())
                .flat_map(|chunk| {
                    let bad = (!chunk.invalid().is_empty()).then_some(UNDECODED);
                    chunk.valid().chars().chain(bad)
                })
                .collect(),
        }
    }

    /// Looks for UTF-8 at the start of a file that is read as one byte for each letter. Other text is
    /// seldom valid UTF-8, so even a few such lines get a warning.
    pub fn check(&mut self, start: &[u8]) -> Option<Remark> {
        let mut lines = start.split(|byte| b"\n\r".contains(byte)).filter(|it| !it.is_ascii());
        let has_utf8 = self.encoding.is_single_byte()
            && !start.contains(&0)
            && lines.any(|line| str::from_utf8(line).is_ok());
        // The last letter may be cut short.
        self.garbles =
            has_utf8 && str::from_utf8(start).err().is_none_or(|it| it.error_len().is_none());
        let text = "some lines seem to be UTF-8, so the named encoding may split a player in two";
        let remark =
            Remark::new(RemarkKind::Doubt, text).advise(AS_UTF_8, [Setting::Encoding.any()]);
        (has_utf8 && !self.garbles).then_some(remark)
    }

    /// Puts the ways out first in an error that the wrong encoding may have caused.
    pub fn advise(self, mut error: Error) -> Error {
        let name = self.encoding.name();
        let has_mark =
            |choice: &Choice| choice.value().is_some_and(|value| value.contains(UNDECODED));
        error.advice_mut().retain(|advice| !advice.choices().iter().any(has_mark));
        if self.has_bom {
            return error.help(format!("the file is marked as {name}; mend it, or save it again"));
        } else if self.garbles {
            let text = format!("the text is UTF-8, not {name}: {AS_UTF_8}");
            return error.advise_first(text, [Setting::Encoding.any()]);
        }
        let text = format!("if the file is not {name}, name its encoding with");
        let error = error.advise_first(text, [Setting::Encoding.any()]);
        if self.encoding != UTF_8 {
            return error;
        }
        let text = "for a CSV that Excel saved in Western Europe or the Americas, use";
        error.advise_first(text, [Setting::Encoding.is("windows-1252")])
    }
}
