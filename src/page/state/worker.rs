//! The line to the worker that trains, and the downloads that feed it.

use super::Trouble;
use crate::error::Error;
use crate::session::{Command, Reply, Request};
use futures_channel::oneshot;
use js_sys::Uint8Array;
use leptos::prelude::window;
use serde::de::DeserializeOwned;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Response};

pub struct Worker {
    worker: web_sys::Worker,
    waiting: Rc<Cell<Option<oneshot::Sender<JsValue>>>>,
    stopped: Rc<Cell<bool>>,
}

impl Worker {
    pub fn new(worker: web_sys::Worker) -> Self {
        let worker = Self { worker, waiting: Rc::default(), stopped: Rc::default() };
        let waiting = worker.waiting.clone();
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            waiting.take().map(|asker| asker.send(event.data()));
        });
        let (waiting, stopped) = (worker.waiting.clone(), worker.stopped.clone());
        let on_error = Closure::<dyn Fn()>::new(move || {
            stopped.set(true);
            waiting.take();
        });
        worker.worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        worker
    }

    pub async fn ask(&self, command: Command) -> Result<Reply, Trouble> {
        self.request(&Request::Run(command)).await
    }

    /// One request at a time. `T` is its kind of answer.
    pub async fn request<T: DeserializeOwned>(&self, request: &Request) -> Result<T, Trouble> {
        let (sender, answer) = oneshot::channel();
        self.waiting.set(Some(sender));
        let sent = serde_wasm_bindgen::to_value(request)
            .is_ok_and(|message| self.worker.post_message(&message).is_ok());
        if !sent || self.stopped.get() {
            return Err(Trouble::WorkerStopped);
        }
        let answer = answer
            .await
            .ok()
            .and_then(|answer| serde_wasm_bindgen::from_value::<Result<T, Error>>(answer).ok());
        answer.ok_or(Trouble::WorkerStopped)?.map_err(Trouble::Refused)
    }
}

/// A file of the site.
pub async fn download(path: &str) -> Result<Vec<u8>, Trouble> {
    let fetch = async {
        let response: Response =
            JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
        let body = response.ok().then(|| response.array_buffer().ok())??;
        Some(Uint8Array::new(&JsFuture::from(body).await.ok()?).to_vec())
    };
    fetch.await.ok_or(Trouble::DownloadFailed)
}
