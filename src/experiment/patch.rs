//! The difference between two JSON values. A link holds one, and a lesson's steps are written as them.
//!
//! An object changes only the keys that it names, and in a list only the places that it names: `{"0": …}`.
//! `null` removes a key, and any other value replaces what was there.

use serde_json::{Map, Value};

pub fn apply(value: &mut Value, patch: &Value) {
    let Value::Object(changes) = patch else { return value.clone_from(patch) };
    let place = |key: &str, value: &Value| {
        key.parse::<usize>().ok().filter(|&place| value.get(place).is_some())
    };
    let names_items = value.is_array() && changes.keys().all(|key| place(key, value).is_some());
    if !value.is_object() && !names_items {
        *value = Value::Object(Map::new());
    }
    for (key, change) in changes {
        match (place(key, value), &mut *value) {
            (Some(place), list) => apply(&mut list[place], change),
            (None, Value::Object(fields)) if change.is_null() => drop(fields.remove(key)),
            (None, object) => apply(&mut object[key], change),
        }
    }
}

/// The key of the first place that `patch` names in a list which is too short for it.
pub fn missing_place(value: &Value, patch: &Value) -> Option<String> {
    patch.as_object()?.iter().find_map(|(key, change)| match (value, key.parse::<usize>()) {
        (Value::Array(items), Ok(place)) => {
            let within =
                items.get(place).map_or(Some(String::new()), |item| missing_place(item, change));
            Some(format!("[{place}]{}", within?))
        }
        _ => Some(format!(".{key}{}", missing_place(&value[key], change)?)),
    })
}

/// The patch that turns `from` into `to`. A key that is `null` must mean the same as none.
pub fn between(from: &Value, to: &Value) -> Value {
    let changed =
        |key: String, from: &Value, to: &Value| (from != to).then(|| (key, between(from, to)));
    match (from, to) {
        (Value::Object(old), Value::Object(new)) => {
            let keys = new.keys().chain(old.keys());
            keys.filter_map(|key| changed(key.clone(), &from[key], &to[key])).collect()
        }
        (Value::Array(old), Value::Array(new))
            if old.len() == new.len() && new.iter().all(Value::is_object) =>
        {
            let pairs = old.iter().zip(new).enumerate();
            pairs.filter_map(|(place, (old, new))| changed(place.to_string(), old, new)).collect()
        }
        _ => to.clone(),
    }
}

/// Whether `value` already is as `patch` would make it. Names may be listed in any order.
pub fn holds(value: &Value, patch: &Value) -> bool {
    match (value, patch) {
        (_, Value::Object(changes)) => changes.iter().all(|(key, change)| {
            let in_a_list = key.parse::<usize>().ok().and_then(|place| value.get(place));
            holds(in_a_list.unwrap_or(&value[key]), change)
        }),
        (Value::Array(items), Value::Array(wanted)) => {
            let is_there = |(item, wanted): (&Value, &Value)| {
                if wanted.is_string() { items.contains(wanted) } else { holds(item, wanted) }
            };
            items.len() == wanted.len() && items.iter().zip(wanted).all(is_there)
        }
        // 1 and 1.0 are one number.
        (Value::Number(number), Value::Number(wanted)) => number.as_f64() == wanted.as_f64(),
        _ => value == patch,
    }
}
