//! A table that the user brought: the file as it came, and its text once that has been asked for.

use super::Trouble;
use super::worker::{Opaque, Worker, download};
use crate::data::Origin;
use crate::data::read::MEGABYTE;
use crate::error::Limited;
use crate::experiment::{Builtin, Experiment, Reading};
use js_sys::Array;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, Response};

pub struct OwnTable {
    /// Tells apart two files of one name.
    pub id: u32,
    pub file: File,
    /// Its place among the site's experiments, if it came from there. Such a table is not stored.
    pub of_the_site: Option<usize>,
    decoded: RefCell<Option<Decoded>>,
}

#[derive(Clone)]
struct Decoded {
    /// The encoding and the sheet that were asked for.
    asked: [Option<String>; 2],
    text: Blob,
    origin: Origin,
}

/// For a caller that will not cancel it.
pub fn start_reader() -> Result<Rc<Worker>, Trouble> {
    Worker::start("read.js", drop).map(Rc::new)
}

/// Starts `www/read.js`. Whoever may want to cancel it keeps a handle.
pub type StartReader<'a> = &'a dyn Fn() -> Result<Rc<Worker>, Trouble>;

impl PartialEq for OwnTable {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl OwnTable {
    pub fn new(id: u32, file: File) -> Rc<Self> {
        Rc::new(Self { id, file, of_the_site: None, decoded: RefCell::new(None) })
    }

    pub fn of_the_site(place: usize, file: File) -> Rc<Self> {
        Rc::new(Self {
            id: place as u32,
            file,
            of_the_site: Some(place),
            decoded: RefCell::new(None),
        })
    }

    /// A copy, as a `File` can no longer be read once it is saved again on disk.
    pub async fn copy_of(file: &File) -> Result<Rc<Self>, Trouble> {
        check_size(file)?;
        let copy = async {
            let stream = Response::new_with_opt_readable_stream(Some(&file.stream()))?;
            File::new_with_blob_sequence(
                &Array::of1(&JsFuture::from(stream.blob()?).await?),
                &file.name(),
            )
        };
        let id = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        Ok(Self::new(id, copy.await.map_err(|_| Trouble::FileUnreadable)?))
    }

    /// What the file was last found to be.
    pub fn origin(&self) -> Option<Origin> {
        Some(self.decoded.borrow().as_ref()?.origin.clone())
    }

    pub async fn text(
        &self,
        reading: &Reading,
        start_reader: StartReader<'_>,
    ) -> Result<Blob, Trouble> {
        let asked = [reading.encoding.clone(), reading.sheet.clone()];
        if let Some(decoded) =
            self.decoded.borrow().as_ref().filter(|decoded| decoded.asked == asked)
        {
            return Ok(decoded.text.clone());
        }
        let reader = start_reader()?;
        let answer = reader.send::<(Origin, Opaque)>(&asked, Some(&self.file)).await;
        // A wasm memory never shrinks.
        reader.stop();
        let (origin, text) = answer.map(|(origin, text)| (origin, text.0)).map_err(|trouble| {
            if trouble == Trouble::WorkerStopped { Trouble::ReaderStopped } else { trouble }
        })?;
        self.decoded.replace(Some(Decoded { asked, text: text.clone(), origin }));
        Ok(text)
    }
}

pub fn check_size(file: &File) -> Result<(), Trouble> {
    Limited::Megabytes
        .check((file.size() / MEGABYTE as f64).ceil() as usize, "")
        .map_err(Trouble::Refused)
}

/// The bytes that the engine needs for an experiment. A generated table has none.
pub async fn table_of(
    experiment: &Experiment,
    own: Option<&OwnTable>,
    start_reader: StartReader<'_>,
) -> Result<Option<Blob>, Trouble> {
    match (own, experiment.builtin().and_then(Builtin::file)) {
        (Some(own), _) => own.text(&experiment.data.read, start_reader).await.map(Some),
        (None, Some(file)) => download(&file).await.map(Some),
        (None, None) => Ok(None),
    }
}
