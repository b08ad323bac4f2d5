//! Hands a file to the browser to save.

use crate::export::BYTE_ORDER_MARK;
use js_sys::Array;
use leptos::prelude::{document, set_timeout};
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// The browser may ask where to save before it reads the file.
const TIME_TO_SAVE: Duration = Duration::from_secs(60);

pub fn save(name: &str, file: &Blob) {
    let (Ok(link), Ok(address)) =
        (document().create_element("a"), Url::create_object_url_with_blob(file))
    else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&address)), TIME_TO_SAVE);
}

pub fn save_csv(name: &str, csv: &Blob) {
    save(name, &joined(&Array::of2(&BYTE_ORDER_MARK.into(), csv), "text/csv"));
}

pub fn text_file(text: &str, media_type: &str) -> Blob {
    joined(&Array::of1(&text.into()), media_type)
}

fn joined(parts: &Array, media_type: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(parts, &options)
        .expect("strings and blobs make a blob")
}

/// `tables/wine.csv.gz` gives `wine`.
pub fn file_stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default().trim_end_matches(".gz");
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
