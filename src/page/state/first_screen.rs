//! What the page needs before it can show anything.

use super::frame::address;
use super::pictures::Pictures;
use super::worker::{Reply, download_packed};
use super::{Course, Trouble};
use crate::experiment::{Experiment, SITE_INDEX, SiteExperiment};
use crate::link::setting;
use crate::session::USUAL_OPENING;
use futures_channel::oneshot;

pub struct FirstScreen {
    pub(super) pictures: Pictures,
    pub(super) experiment: Experiment,
    pub(super) reply: Reply,
    /// `None` if the address asks for something else, which only the engine can compute.
    pub(super) course: Option<Course>,
    pub(super) site_experiments: Vec<SiteExperiment>,
}

impl FirstScreen {
    pub async fn download() -> Result<Self, Trouble> {
        let (pictures, (done, site_experiments)) = (Pictures::start(), oneshot::channel());
        wasm_bindgen_futures::spawn_local(async {
            drop(done.send(download_packed(SITE_INDEX).await))
        });
        let address = address();
        let lesson =
            if setting(&address, "run").is_none() { Course::at(&address).await.ok() } else { None };
        let (course, opening) = match lesson {
            Some(Some((course, Some(opening)))) if course.step == 0 => (Some(course), opening),
            _ => (None, download_packed(USUAL_OPENING).await?),
        };
        Ok(Self {
            experiment: Experiment::from_json(&opening.experiment)
                .map_err(|_| Trouble::DownloadFailed)?,
            reply: Reply::unpack(opening.reply[..].into()).map_err(|()| Trouble::DownloadFailed)?,
            pictures: pictures.await?,
            course,
            site_experiments: site_experiments.await.map_err(|_| Trouble::DownloadFailed)??,
        })
    }
}
