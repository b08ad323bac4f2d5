//! Serde for long lists of numbers, which cross from the worker to the page as one block of bytes.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serializer};
use serde_bytes::ByteBuf;

pub fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(values))
}

pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    Ok(bytemuck::pod_collect_to_vec(&ByteBuf::deserialize(deserializer)?))
}
