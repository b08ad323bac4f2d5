//! From a file as it was saved, gzipped or not, to UTF-8 text: workbooks and legacy encodings.
//! Its libraries are large, so in the browser it is a module of its own, `pkg/reader.js`.

#[cfg(feature = "reader")]
mod bindings;
mod workbook;

use crate::data::Origin;
use crate::data::read::{Progress, unpack};
use crate::error::{Cause, Result};
use crate::experiment::Reading;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The encoding is guessed from so many bytes, starting at the first that is not ASCII.
const SAMPLE: usize = 200_000;
const DOCUMENTS: [&str; 9] = ["%PDF", "<!", "<?", "<html", "{\"", "{\n", "{\r", "[{", "[\n"];

pub fn decode(bytes: &[u8], reading: &Reading, progress: Progress) -> Result<(String, Origin)> {
    let bytes = unpack(bytes)?;
    let (text, origin) = match &*bytes {
        [b'P', b'K', 3, 4, ..] => workbook::to_csv(&bytes, reading.sheet.as_deref(), progress)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(Cause::NotAWorkbook.into()),
        _ => {
            let (text, encoding, _) = encoding_of(&bytes, reading)?.decode(&bytes);
            let start = || text.bytes().take(4096);
            let controls = start().filter(|&byte| byte < 9 || (14..27).contains(&byte)).count();
            let is_a_document = DOCUMENTS.iter().any(|start| text.starts_with(start));
            Cause::NotText.unless(25 * controls <= start().count() && !is_a_document, "")?;
            (
                text.into_owned(),
                Origin::Text { encoding: encoding.name().replace("EUC-KR", "CP949") },
            )
        }
    };
    // macOS stores Hangul and accents as their parts.
    Ok((if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() }, origin))
}

fn encoding_of(bytes: &[u8], reading: &Reading) -> Result<&'static Encoding> {
    if let Some(label) = &reading.encoding {
        // The Encoding Standard's EUC-KR is Windows' CP949, but does not go by that name.
        let known = Encoding::for_label(label.to_lowercase().replace("cp949", "euc-kr").as_bytes());
        return known.ok_or_else(|| Cause::UnknownEncoding(label.clone()).at("data.read.encoding"));
    }
    if std::str::from_utf8(bytes).is_ok() {
        return Ok(UTF_8);
    }
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(8)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE)], rest.len() <= SAMPLE);
    // A few Hangul labels pass for Cyrillic without the hint of a Korean address, and "°C" for Hangul with it.
    let [anywhere, in_korea] =
        [None, Some(&b"kr"[..])].map(|hint| detector.guess(hint, Utf8Detection::Allow));
    Ok(if anywhere == WINDOWS_1252 { anywhere } else { in_korea })
}
