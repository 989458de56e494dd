//! Serves the one file on loopback.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

/// Prints the URL, and serves until it is interrupted. A reload shows a page that was built anew.
pub fn run(page: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|cause| anyhow!("cannot serve on port {port} (--port takes another): {cause}"))?;
    let html = Header::from_bytes("Content-Type", "text/html; charset=utf-8");
    let html = html.expect("the header is ASCII");
    println!("http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let is_for_page = matches!(request.url().split('?').next(), Some("/" | "/index.html"));
        let response = match File::open(page) {
            Ok(file) if is_for_page => Response::from_file(file).with_header(html.clone()).boxed(),
            _ => Response::empty(404).boxed(),
        };
        // A browser that has gone away is no reason to stop.
        _ = request.respond(response);
    }
    Ok(())
}
