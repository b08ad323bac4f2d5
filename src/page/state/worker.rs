//! The line to a worker, and the downloads that feed it.

use super::Trouble;
use crate::error::Error;
use crate::session::{self, Command, Outline, Request, Snapshot};
use futures_channel::oneshot;
use js_sys::{Array, Uint8Array};
use leptos::prelude::window;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::cell::{Cell, RefCell};
use std::{collections::VecDeque, rc::Rc, sync::Arc};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageEvent, Response, WorkerOptions, WorkerType};

pub struct Worker {
    worker: web_sys::Worker,
    /// The requests that have no answer yet, oldest first.
    waiting: Rc<RefCell<VecDeque<oneshot::Sender<JsValue>>>>,
    stopped: Rc<Cell<bool>>,
    has_answered: Rc<Cell<bool>>,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_error: Closure<dyn Fn()>,
}

/// A request that has been sent.
pub struct Pending(oneshot::Receiver<JsValue>);

/// A file's contents, which pass between the workers and the user without entering the page's memory.
#[derive(Serialize, Deserialize)]
pub struct Opaque(#[serde(with = "serde_wasm_bindgen::preserve")] pub Blob);

/// A [`session::Reply`], with its bytes for the painter.
pub struct Reply {
    pub outline: Option<Outline>,
    pub snapshot: Arc<Snapshot>,
    pub packed: Uint8Array,
}

impl Reply {
    /// `E` is what a refusal is read as.
    pub fn unpack<E: DeserializeOwned>(packed: Uint8Array) -> Result<Self, E> {
        let reply: Result<session::Reply, E> =
            postcard::from_bytes(&packed.to_vec()).expect("the engine packed it");
        reply.map(|reply| Self { outline: reply.outline, snapshot: reply.snapshot.into(), packed })
    }
}

pub fn pack(value: &impl Serialize) -> Uint8Array {
    postcard::to_vec(value).expect("it is plain data")[..].into()
}

impl Worker {
    /// `script` is a file of the site. A worker may tell what share of a request is done, as a bare
    /// number, before it answers.
    pub fn start(script: &str, on_progress: impl Fn(f64) + 'static) -> Result<Self, Trouble> {
        Self::watched(script, Box::new(on_progress), Box::new(|| ()))
    }

    /// `on_stop` is called if it fails, even while it is idle.
    pub fn watched(
        script: &str,
        on_progress: Box<dyn Fn(f64)>,
        on_stop: Box<dyn Fn()>,
    ) -> Result<Self, Trouble> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(script, &options)
            .map_err(|_| Trouble::WorkerStopped)?;
        let waiting = Rc::<RefCell<VecDeque<oneshot::Sender<_>>>>::default();
        let [stopped, has_answered] = <[Rc<Cell<bool>>; 2]>::default();
        let (asker, answered) = (waiting.clone(), has_answered.clone());
        let on_message = Closure::new(move |event: MessageEvent| {
            answered.set(true);
            match event.data().as_f64() {
                Some(share) => on_progress(share),
                None => drop(asker.borrow_mut().pop_front().map(|asker| asker.send(event.data()))),
            }
        });
        let (asker, has_stopped) = (waiting.clone(), stopped.clone());
        let on_error = Closure::new(move || {
            has_stopped.set(true);
            asker.take();
            on_stop();
        });
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Ok(Self {
            worker,
            waiting,
            stopped,
            has_answered,
            _on_message: on_message,
            _on_error: on_error,
        })
    }

    pub fn has_stopped(&self) -> bool {
        self.stopped.get()
    }

    /// One that stops before it has said anything did not arrive whole.
    pub fn has_answered(&self) -> bool {
        self.has_answered.get()
    }

    /// Ends it in the middle of whatever it does. A request under way fails.
    pub fn stop(&self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
        self.stopped.set(true);
        self.waiting.take();
    }

    pub async fn ask(&self, command: Command) -> Result<Reply, Trouble> {
        self.order(&command, None).reply().await
    }

    pub fn order(&self, command: &Command, table: Option<&Blob>) -> Pending {
        self.dispatch(&pack(command), &table.cloned().into(), &Array::new())
    }

    pub async fn request<T: DeserializeOwned>(&self, request: &Request) -> Result<T, Trouble> {
        self.send(request, None).await
    }

    pub async fn send<T: DeserializeOwned>(
        &self,
        request: &impl Serialize,
        file: Option<&Blob>,
    ) -> Result<T, Trouble> {
        let request = serde_wasm_bindgen::to_value(request).expect("a request is plain data");
        let answer = self.dispatch(&request, &file.cloned().into(), &Array::new()).answer().await?;
        let answer = serde_wasm_bindgen::from_value::<Result<T, Error>>(answer);
        answer.map_err(|_| Trouble::WorkerStopped)?.map_err(Trouble::Refused)
    }

    /// The `bytes` move to the worker, and leave no copy to be collected.
    pub fn hand_over(&self, request: &JsValue, bytes: Option<Uint8Array>) -> Pending {
        let moved = bytes.iter().map(Uint8Array::buffer).collect();
        self.dispatch(request, &bytes.into(), &moved)
    }

    /// Answers come in the order of their requests, except that a request with a file must be the only one.
    fn dispatch(&self, request: &JsValue, attached: &JsValue, moved: &Array) -> Pending {
        let (sender, answer) = oneshot::channel();
        let sent = self.worker.post_message_with_transfer(&Array::of2(request, attached), moved);
        if sent.is_ok() && !self.stopped.get() {
            self.waiting.borrow_mut().push_back(sender);
        }
        Pending(answer)
    }
}

impl Pending {
    pub async fn answer(self) -> Result<JsValue, Trouble> {
        self.0.await.map_err(|_| Trouble::WorkerStopped)
    }

    /// The answer to a [`Command`].
    pub async fn reply(self) -> Result<Reply, Trouble> {
        Reply::unpack(self.answer().await?.unchecked_into()).map_err(Trouble::Refused)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A file of the site, or `None` if the site has no such file.
async fn fetch(path: &str) -> Result<Option<Blob>, Trouble> {
    let fetch = async {
        let response: Response =
            JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
        if response.status() == 404 {
            return Some(None);
        }
        let body = response.ok().then(|| response.blob().ok())??;
        Some(Some(JsFuture::from(body).await.ok()?.unchecked_into()))
    };
    fetch.await.ok_or(Trouble::DownloadFailed)
}

pub async fn download(path: &str) -> Result<Blob, Trouble> {
    fetch(path).await?.ok_or(Trouble::DownloadFailed)
}

/// `None` if the site has no such file.
pub async fn download_bytes(path: &str) -> Result<Option<Vec<u8>>, Trouble> {
    let Some(file) = fetch(path).await? else { return Ok(None) };
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Trouble::DownloadFailed)?;
    Ok(Some(Uint8Array::new(&buffer).to_vec()))
}

/// A file that `mlp-lab site` has packed.
pub async fn download_packed<T: DeserializeOwned>(path: &str) -> Result<T, Trouble> {
    let bytes = download_bytes(path).await?;
    bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()).ok_or(Trouble::DownloadFailed)
}
