//! `qipan sandbox`.

use std::io::Write;
use std::path::Path;

use anyhow::Context;

use super::serve;
use crate::sandbox::{self, Config};
use crate::settings::Settings;
use crate::store::Location;
use crate::timing::TIMING;

const USUAL_PORT: u16 = 8787;
const DATABASE: &str = "qipan-sandbox.db";

/// Try the bot in your browser, against a local stand-in for Discord; needs no token
#[derive(clap::Args)]
#[command(after_help = "Example:\n  qipan sandbox --port 9000")]
pub struct Args {
    /// The port on 127.0.0.1 [default: 8787, or any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    serve::block_on(async {
        let port = args.port.unwrap_or(USUAL_PORT);
        let deadline = TIMING.sandbox_deadline.duration();
        let open = |port| sandbox::open(Config { port, deadline, ..Config::default() });
        let stand_in = match open(port).await {
            Err(_) if args.port.is_none() => open(0).await,
            opened => opened,
        };
        let stand_in = stand_in.with_context(|| format!("cannot listen on port {port}"))?;
        if !Path::new(DATABASE).exists() {
            sandbox::join_afresh(&stand_in);
        }
        let settings = Settings::for_stand_in(
            stand_in.url(),
            stand_in.token(),
            Location::File(DATABASE.into()),
        )?;
        serve::start_log(&settings)?;
        let announce = async {
            stand_in.wait_ready().await?;
            let url = stand_in.url();
            let note = "This is a local stand-in, not Discord. Ctrl-C stops it.";
            let _ = writeln!(std::io::stdout(), "Open {url}\n{note} Games are kept in {DATABASE}.");
            std::future::pending().await
        };
        tokio::select! {
            outcome = crate::service::run(&settings, serve::stop_signal()?) => outcome,
            outcome = announce => outcome,
        }
    })
}
