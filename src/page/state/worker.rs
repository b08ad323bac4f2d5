//! The line to a worker, and the downloads that feed it.

use super::Trouble;
use crate::error::Error;
use crate::session::{Command, Outline, Request};
use futures_channel::oneshot;
use js_sys::{Array, Uint8Array};
use leptos::prelude::window;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::cell::{Cell, RefCell};
use std::{collections::VecDeque, rc::Rc};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageEvent, Response, WorkerOptions, WorkerType};

pub struct Worker {
    worker: web_sys::Worker,
    /// The requests that have no answer yet, oldest first.
    waiting: Rc<RefCell<VecDeque<oneshot::Sender<JsValue>>>>,
    stopped: Rc<Cell<bool>>,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_error: Closure<dyn Fn()>,
}

/// A request that has been sent.
pub struct Pending(oneshot::Receiver<JsValue>);

/// A file's contents, which pass between the workers and the user without entering the page's memory.
#[derive(Serialize, Deserialize)]
pub struct Opaque(#[serde(with = "serde_wasm_bindgen::preserve")] pub Blob);

/// A [`crate::session::Reply`], with its snapshot still packed for the painter.
#[derive(Deserialize)]
pub struct Reply {
    pub outline: Option<Outline>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub snapshot: Uint8Array,
}

impl Worker {
    /// A worker may tell what share of a request is done, as a bare number, before it answers.
    pub fn new(worker: web_sys::Worker, on_progress: impl Fn(f64) + 'static) -> Self {
        let (waiting, stopped) =
            (Rc::<RefCell<VecDeque<oneshot::Sender<_>>>>::default(), Rc::<Cell<bool>>::default());
        let asker = waiting.clone();
        let on_message = Closure::new(move |event: MessageEvent| match event.data().as_f64() {
            Some(share) => on_progress(share),
            None => drop(asker.borrow_mut().pop_front().map(|asker| asker.send(event.data()))),
        });
        let (asker, has_stopped) = (waiting.clone(), stopped.clone());
        let on_error = Closure::new(move || {
            has_stopped.set(true);
            asker.take();
        });
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Self { worker, waiting, stopped, _on_message: on_message, _on_error: on_error }
    }

    /// `script` is a file of the site.
    pub fn start(script: &str, on_progress: impl Fn(f64) + 'static) -> Result<Self, Trouble> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(script, &options);
        Ok(Self::new(worker.map_err(|_| Trouble::WorkerStopped)?, on_progress))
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
        self.request(&Request::Run(command)).await
    }

    pub async fn request<T: DeserializeOwned>(&self, request: &Request) -> Result<T, Trouble> {
        self.send(request, None).await
    }

    pub async fn send<T: DeserializeOwned>(
        &self,
        request: &impl Serialize,
        file: Option<&Blob>,
    ) -> Result<T, Trouble> {
        self.post(request, file).answer().await
    }

    /// Answers come in the order of their requests, except that a request with a file must be the only one.
    pub fn post(&self, request: &impl Serialize, file: Option<&Blob>) -> Pending {
        self.dispatch(request, file.map_or(&JsValue::UNDEFINED, AsRef::as_ref), &Array::new())
    }

    /// The `bytes` move to the worker, and leave no copy to be collected.
    pub fn hand_over(&self, request: &impl Serialize, bytes: Option<Uint8Array>) -> Pending {
        let moved = bytes.iter().map(Uint8Array::buffer).collect();
        self.dispatch(request, &bytes.into(), &moved)
    }

    fn dispatch(&self, request: &impl Serialize, attached: &JsValue, moved: &Array) -> Pending {
        let (sender, answer) = oneshot::channel();
        let sent = serde_wasm_bindgen::to_value(request).is_ok_and(|request| {
            self.worker.post_message_with_transfer(&Array::of2(&request, attached), moved).is_ok()
        });
        if sent && !self.stopped.get() {
            self.waiting.borrow_mut().push_back(sender);
        }
        Pending(answer)
    }
}

impl Pending {
    /// `T` is the request's kind of answer.
    pub async fn answer<T: DeserializeOwned>(self) -> Result<T, Trouble> {
        let answer = self
            .0
            .await
            .ok()
            .and_then(|answer| serde_wasm_bindgen::from_value::<Result<T, Error>>(answer).ok());
        answer.ok_or(Trouble::WorkerStopped)?.map_err(Trouble::Refused)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A file of the site.
pub async fn download(path: &str) -> Result<Blob, Trouble> {
    let fetch = async {
        let response: Response =
            JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
        let body = response.ok().then(|| response.blob().ok())??;
        Some(JsFuture::from(body).await.ok()?.unchecked_into())
    };
    fetch.await.ok_or(Trouble::DownloadFailed)
}
