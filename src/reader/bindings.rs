//! The JavaScript API of `pkg/reader.js`. `docs/javascript.md` documents it.

use crate::experiment::Reading;
use js_sys::{Array, Function, Uint8Array};
use serde_wasm_bindgen::to_value;
use wasm_bindgen::prelude::*;

/// A CSV file in any encoding, or a sheet of an xlsx workbook, as the UTF-8 bytes that the engine reads.
#[wasm_bindgen]
pub fn decode(
    file: &[u8],
    encoding: Option<String>,
    sheet: Option<String>,
) -> Result<Vec<u8>, JsError> {
    let reading = Reading { encoding, sheet, ..Reading::default() };
    Ok(super::decode(file, &reading, &mut |_| ())?.0.into_bytes())
}

/// For the lab's own page: the text, and where it came from or why there is none. May change with any release.
#[wasm_bindgen(js_name = decodeForPage, unchecked_return_type = "[Uint8Array<ArrayBuffer>, { Ok: unknown } | { Err: unknown }]")]
pub fn decode_for_page(
    file: &[u8],
    encoding: Option<String>,
    sheet: Option<String>,
    progress: &Function,
) -> Result<Array, JsValue> {
    let reading = Reading { encoding, sheet, ..Reading::default() };
    let mut report = |share: f64| drop(progress.call1(&JsValue::NULL, &share.into()));
    let (text, origin) = match super::decode(file, &reading, &mut report) {
        Ok((text, origin)) => (text, Ok(origin)),
        Err(error) => (String::new(), Err(error)),
    };
    Ok(Array::of2(&Uint8Array::from(text.as_bytes()), &to_value(&origin)?))
}
