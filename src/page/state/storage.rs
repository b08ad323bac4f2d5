//! What the browser keeps, above all the user's table in IndexedDB. `docs/tables.md` documents the format.

use super::OwnTable;
use crate::experiment::Experiment;
use js_sys::Promise;
use leptos::prelude::window;
use serde::{Deserialize, Serialize};
use std::{rc::Rc, sync::Arc};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "mlp-lab";
const STORE: &str = "tables";

/// The user's table with an experiment on it.
#[derive(Clone, PartialEq)]
pub struct Work {
    pub table: Rc<OwnTable>,
    pub experiment: Arc<Experiment>,
}

#[derive(Clone, Copy)]
pub enum Slot {
    /// The table last trained on.
    Trained,
    /// One that has been read since, and not trained on.
    Draft,
}

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    table: u32,
    /// Whether it was on the screen.
    shown: bool,
    experiment: Experiment,
}

impl Slot {
    /// Of its record and of its file.
    fn keys(self) -> [JsValue; 2] {
        match self {
            Self::Trained => ["trained", "trained.file"],
            Self::Draft => ["draft", "draft.file"],
        }
        .map(JsValue::from)
    }

    /// `None` if the browser has no room, or forbids it.
    pub async fn keep(self, Work { table, experiment }: &Work, shown: bool) -> Option<()> {
        let (store, [key, file_key]) = (open().await?, self.keys());
        // Another tab may have put its own file there.
        if record(&store, &key).await.is_none_or(|stored| stored.table != table.id) {
            store.put_with_key(&table.file, &file_key).ok()?;
        }
        let record = Record {
            version: 1,
            table: table.id,
            shown,
            experiment: Experiment::clone(experiment),
        };
        store.put_with_key(&serde_json::to_string(&record).ok()?.into(), &key).ok()?;
        commit(&store).await
    }

    /// Also returns whether it was on the screen.
    pub async fn restore(self) -> Option<(Work, bool)> {
        let (store, [key, file_key]) = (open().await?, self.keys());
        let Record { table, shown, experiment, .. } = record(&store, &key).await?;
        let file = result_of(store.get(&file_key).ok()?).await?.dyn_into().ok()?;
        Some((Work { table: OwnTable::new(table, file), experiment: Arc::new(experiment) }, shown))
    }

    /// Does nothing if the slot holds another table.
    pub async fn forget(self, table: u32) -> Option<()> {
        let (store, keys) = (open().await?, self.keys());
        if record(&store, &keys[0]).await?.table == table {
            keys.iter().try_for_each(|key| store.delete(key).ok().map(drop))?;
        }
        commit(&store).await
    }
}

pub async fn has_tables() -> bool {
    let count = async { result_of(open().await?.count().ok()?).await?.as_f64() };
    count.await.is_some_and(|count| count > 0.0)
}

/// A short text in the browser's other store, `localStorage`.
pub fn recall(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

pub fn remember(key: &str, text: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        // A full or forbidden store costs only the copy for the next visit.
        let _ = storage.set_item(key, text);
    }
}

/// The store, in a transaction of its own.
async fn open() -> Option<IdbObjectStore> {
    let request = window().indexed_db().ok()??.open_with_u32(DATABASE, 1).ok()?;
    let opening = request.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        let _ = opening.result().and_then(|database| {
            database.unchecked_into::<IdbDatabase>().create_object_store(STORE)
        });
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let database: IdbDatabase = result_of(request.into()).await?.unchecked_into();
    let transaction =
        database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite).ok()?;
    // It closes when the transaction has ended.
    database.close();
    transaction.object_store(STORE).ok()
}

async fn record(store: &IdbObjectStore, key: &JsValue) -> Option<Record> {
    serde_json::from_str(&result_of(store.get(key).ok()?).await?.as_string()?).ok()
}

async fn result_of(request: IdbRequest) -> Option<JsValue> {
    let done = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(done).await.and_then(|_| request.result()).ok()
}

async fn commit(store: &IdbObjectStore) -> Option<()> {
    let done = Promise::new(&mut |resolve, reject| {
        store.transaction().set_oncomplete(Some(&resolve));
        store.transaction().set_onabort(Some(&reject));
    });
    JsFuture::from(done).await.ok().map(drop)
}
