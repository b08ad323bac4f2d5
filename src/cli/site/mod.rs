//! The site: the files that the binary carries, and those that a teacher adds.
//!
//! All but `index.html` and the service worker lie in a folder that is named after their contents. A page
//! therefore never gets a file of another release, whatever a cache or a host still holds.

mod lessons;
mod output;
mod tables;

pub use lessons::{built_in_lesson, rehearse};
pub use output::{serve, write};

use anyhow::Result;
use include_dir::{Dir, DirEntry, include_dir};
use mlp_lab::experiment::Builtin;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

static WWW: Dir = include_dir!("$CARGO_MANIFEST_DIR/www");
static PKG: Dir = include_dir!("$CARGO_MANIFEST_DIR/pkg");
const CREDITS: &str = include_str!("../../../docs/data.md");
/// What `index.html` and `offline.js` have in the place of the release's folder.
const RELEASE: &str = "release-";
/// A larger table of the teacher's is kept for offline use only once it has been opened.
const MOST_BYTES_FETCHED_AHEAD: usize = 5_000_000;

/// Each under its path.
type Files = BTreeMap<String, Cow<'static, [u8]>>;

#[derive(clap::Args)]
pub struct Additions {
    /// Add each experiment in this folder to the menu, and publish its table
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// Add each lesson in this folder, once its claims have been checked
    #[arg(long, value_name = "FOLDER")]
    lessons: Option<PathBuf>,
}

pub fn builtin_table(builtin: Builtin) -> Option<&'static [u8]> {
    Some(WWW.get_file(builtin.file()?)?.contents())
}

fn assemble(additions: &Additions) -> Result<Files> {
    let (mut release, mut menu) = (Files::new(), tables::Menu::default());
    add_embedded(&WWW, "", &mut release);
    add_embedded(&PKG, "pkg/", &mut release);
    release.insert("data/credits.txt".into(), CREDITS.as_bytes().into());
    additions.data.as_deref().map(|folder| menu.add_folder(folder)).transpose()?;
    release.extend(lessons::pack(additions.lessons.as_deref(), &mut menu)?);
    release.extend(menu.into_files()?);

    let mut hasher = DefaultHasher::new();
    release.hash(&mut hasher);
    let folder = format!("{RELEASE}{:016x}/", hasher.finish());
    let mut site = Files::new();
    for entrance in ["index.html", "offline.js"] {
        let text = str::from_utf8(&release[entrance])?.replace(&format!("{RELEASE}/"), &folder);
        for files in [&mut site, &mut release] {
            files.insert(entrance.into(), text.clone().into_bytes().into());
        }
    }
    let is_needed = |path: &str| !path.ends_with(".d.ts") && path != "offline.js";
    let ahead = release
        .iter()
        .filter(|(path, bytes)| is_needed(path) && bytes.len() <= MOST_BYTES_FETCHED_AHEAD);
    let list = serde_json::to_vec(&Vec::from_iter(ahead.map(|file| file.0)))?;
    release.insert("files.json".into(), list.into());
    site.extend(release.into_iter().map(|(path, bytes)| (folder.clone() + &path, bytes)));
    // For programs, which need an address that stays.
    add_embedded(&PKG, "pkg/", &mut site);
    site.retain(|path, _| !(path.starts_with("pkg/") && path.contains("page")));
    Ok(site)
}

fn add_embedded(folder: &'static Dir, prefix: &str, files: &mut Files) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(folder) => add_embedded(folder, prefix, files),
            DirEntry::File(file) => {
                let path = file.path().to_string_lossy().replace('\\', "/");
                files.insert(format!("{prefix}{path}"), file.contents().into());
            }
        }
    }
}
