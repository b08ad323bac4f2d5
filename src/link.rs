//! A run as a link holds it: `run=VERSION.LENGTH.DATA`. `docs/links.md` documents the format.

use crate::error::{Cause, Limited, Result};
use crate::experiment::{Builtin, Data, Experiment, from_value, patch};
use crate::run::{Edits, Position};
use crate::screen::Screen;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::io::{Read, Write};

const VERSION: u32 = 1;
const MOST_BYTES: usize = 1000 * Limited::LinkKilobytes.most();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// With the rate that the run began with.
    pub experiment: Experiment,
    /// Stands for the table in `data.file`, which a link never holds.
    pub fingerprint: Option<u64>,
    pub edits: Edits,
    pub position: Position,
    pub screen: Screen,
}

/// The value of `key` among the settings after the `#` of an address; empty if the key stands alone.
pub fn setting<'a>(address: &'a str, key: &str) -> Option<&'a str> {
    let pairs = address.split_once('#')?.1.split('&');
    pairs
        .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
        .find(|pair| pair.0 == key)
        .map(|pair| pair.1)
}

impl Link {
    pub fn to_the_start_of(experiment: Experiment) -> Self {
        let (fingerprint, edits, position, screen) = Default::default();
        Self { experiment, fingerprint, edits, position, screen }
    }

    /// The value of `run`.
    pub fn encode(&self) -> Result<String> {
        let builtin = self.experiment.builtin();
        let mut changes = patch::between(&Self::usual(builtin), &self.to_value());
        if let Some(builtin) = builtin {
            changes["experiment"]["data"]["builtin"] = builtin.name().into();
        }
        let json = changes.to_string();
        Limited::LinkKilobytes.check(json.len().div_ceil(1000), "")?;
        let mut packer = ZlibEncoder::new(vec![], Compression::best());
        let packed = packer.write_all(json.as_bytes()).and_then(|()| packer.finish());
        let mut packed = packed.expect("memory takes any write");
        // Chat programs take a last - or _ for punctuation, and leave it out of the link.
        if URL_SAFE_NO_PAD.encode(&packed).ends_with(['-', '_']) {
            packed.push(0);
        }
        let data = URL_SAFE_NO_PAD.encode(packed);
        Ok(format!("{VERSION}.{}.{data}", data.len()))
    }

    pub fn decode(run: &str) -> Result<Self> {
        let changes: Value =
            serde_json::from_slice(&unpack(run)?).map_err(|_| Cause::LinkAltered)?;
        let builtin =
            changes["experiment"]["data"]["builtin"].as_str().map(Builtin::named).transpose()?;
        let mut whole = Self::usual(builtin);
        patch::apply(&mut whole, &changes);
        let link: Self = from_value(whole)?;
        link.experiment.clone().validate()?;
        link.screen.compare.check().map(|()| link)
    }

    /// What a link leaves unsaid. Presets and defaults are the same in every release.
    fn usual(builtin: Option<Builtin>) -> Value {
        let experiment =
            builtin.map_or_else(|| Experiment::on(Data::default()), Builtin::experiment);
        Self::to_the_start_of(experiment).to_value()
    }

    fn to_value(&self) -> Value {
        // Through text, where an f32 stays as short as it was typed.
        let text = serde_json::to_string(self).expect("a link is plain data");
        serde_json::from_str(&text).expect("it was just written")
    }
}

fn unpack(run: &str) -> Result<Vec<u8>> {
    // Mail programs break long lines, and a browser writes the gaps as %20 or %0A.
    let run =
        ["%20", "%0A", "%0D"].into_iter().fold(run.to_owned(), |run, gap| run.replace(gap, ""));
    let run: String = run.split_whitespace().collect();
    let mut parts = run.splitn(3, '.');
    let mut number =
        || parts.next().and_then(|part| part.parse::<u32>().ok()).ok_or(Cause::LinkAltered);
    let version = number()?;
    Cause::LinkVersion(version).unless(version == VERSION, "")?;
    let (expected, data) = (number()? as usize, parts.next().unwrap_or_default().as_bytes());
    // What follows is the full stop or bracket of the sentence that the link stood in.
    let data = data.get(..expected).ok_or(Cause::LinkCutShort { found: data.len(), expected })?;
    let (packed, mut json) =
        (URL_SAFE_NO_PAD.decode(data).map_err(|_| Cause::LinkAltered)?, vec![]);
    let mut unpacker = ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64 + 1);
    unpacker.read_to_end(&mut json).map_err(|_| Cause::LinkAltered)?;
    Limited::LinkKilobytes.check(json.len().div_ceil(1000), "").map(|()| json)
}
