//! The site that the binary carries: served, or written to a folder.

use crate::site_data::{gather, table_address};
use anyhow::{Context, Result, anyhow};
use include_dir::{Dir, include_dir};
use std::{fs, net::Ipv4Addr, path::Path};
use tiny_http::{Header, Response, Server};

static WWW: Dir = include_dir!("$CARGO_MANIFEST_DIR/www");
static PKG: Dir = include_dir!("$CARGO_MANIFEST_DIR/pkg");
const CREDITS: (&str, &str) = ("data/credits.txt", include_str!("../../docs/data.md"));
const USUAL_PORT: u16 = 8642;

/// The file at a path within the site.
pub fn file(path: &str) -> Option<&'static [u8]> {
    let embedded = match path.strip_prefix("pkg/") {
        _ if path == CREDITS.0 => return Some(CREDITS.1.as_bytes()),
        Some(module) => PKG.get_file(module),
        None => WWW.get_file(path),
    };
    embedded.map(|file| file.contents())
}

pub fn write(folder: &Path, data: Option<&Path>) -> Result<()> {
    let added = data.map(gather).transpose()?.unwrap_or_default();
    let write_all = || {
        // A table that is no longer asked for must not stay published.
        for table in (1..)
            .map(|number| folder.join(table_address(number)))
            .take_while(|table| table.exists())
        {
            fs::remove_file(table)?;
        }
        fs::create_dir_all(folder.join("pkg"))?;
        WWW.extract(folder)?;
        PKG.extract(folder.join("pkg"))?;
        added.iter().try_for_each(|(path, bytes)| fs::write(folder.join(path), bytes))?;
        fs::write(folder.join(CREDITS.0), CREDITS.1)
    };
    write_all().with_context(|| format!("cannot write the site to {}", folder.display()))?;
    println!("Wrote the site to {}", folder.display());
    Ok(())
}

pub fn serve(port: Option<u16>, open_browser: bool, data: Option<&Path>) -> Result<()> {
    let added = data.map(gather).transpose()?.unwrap_or_default();
    let listen = |port| {
        Server::http((Ipv4Addr::LOCALHOST, port))
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))
    };
    let server = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)?;
    let address = format!("http://{}/", server.server_addr());
    println!("{address}");
    eprintln!("MLP Lab is running. Press Ctrl+C to stop it.");
    if open_browser && open::that_detached(&address).is_err() {
        eprintln!("Open that address in a browser.");
    }
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let path = if path.is_empty() { "index.html" } else { path };
        let (status, body, kind) = match added.get(path).map(Vec::as_slice).or_else(|| file(path)) {
            Some(body) => (200, body, content_type(path)),
            None => (404, &b"Not found"[..], "text/plain"),
        };
        let header =
            |name: &str, value: &str| Header::from_bytes(name, value).expect("headers are ASCII");
        let headers = vec![header("Content-Type", kind), header("Cache-Control", "no-cache")];
        // A browser that has gone away is no reason to stop serving.
        let _ =
            request.respond(Response::new(status.into(), headers, body, Some(body.len()), None));
    }
    Ok(())
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
