//! `mlp-lab site` and `mlp-lab serve`.

use super::{Additions, RELEASE, assemble};
use anyhow::{Context, Result, anyhow};
use std::{fs, io, net::Ipv4Addr, path::Path};
use tiny_http::{Header, Response, Server};

const USUAL_PORT: u16 = 8642;

pub fn write(folder: &Path, additions: &Additions) -> Result<()> {
    let files = assemble(additions)?;
    let write_all = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        // A table that is no longer asked for must not stay published.
        for entry in folder.read_dir()? {
            let path = entry?.path();
            if is_a_release(&path) {
                fs::remove_dir_all(path)?;
            }
        }
        files.iter().try_for_each(|(path, bytes)| {
            fs::create_dir_all(folder.join(path).with_file_name(""))?;
            fs::write(folder.join(path), bytes)
        })
    };
    write_all().with_context(|| format!("cannot write the site to {}", folder.display()))?;
    println!("Wrote the site to {}", folder.display());
    Ok(())
}

fn is_a_release(folder: &Path) -> bool {
    let hash = folder.file_name().and_then(|name| name.to_str()?.strip_prefix(RELEASE));
    hash.is_some_and(|hash| hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok())
}

pub fn serve(port: Option<u16>, open_browser: bool, additions: &Additions) -> Result<()> {
    let files = assemble(additions)?;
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
        let (status, body, kind) = match files.get(path) {
            Some(body) => (200, &body[..], content_type(path)),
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
