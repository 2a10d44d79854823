//! `qipan sandbox` touches none of the real bot's settings or data.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::Stdio;

use qipan::sandbox::{Config, StandIn};
use serde_json::Value;

use super::run::Folder;
use crate::common::bot::{Bot, qipan_on};

#[tokio::test(flavor = "multi_thread")]
async fn the_sandbox_never_reads_the_real_settings_or_database() {
    let (folder, real) = (Folder::new(), StandIn::start(Config::default()).await.unwrap());
    // Whatever opened one of these would stop with an error.
    let unreadable = "not to be read";
    for name in [".env", "qipan.db", "real.db"] {
        folder.write(name, unreadable);
    }
    let mut command = qipan_on(&real, folder.0.path());
    command.args(["sandbox", "--port", "0"]).env("DATABASE_URL", "real.db");
    let mut bot =
        Bot(command.env("DISCORD_TOKEN", "the.real.token").stdout(Stdio::piped()).spawn().unwrap());
    let first = BufReader::new(bot.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let url = first.strip_prefix("Open ").unwrap();
    assert!(url.starts_with("http://127.0.0.1:"), "{url}");

    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let view = http.get(format!("{url}/page/view")).send().await.unwrap();
    assert_eq!(view.json::<Value>().await.unwrap()["ready"], true);
    assert!(real.requests().is_empty() && folder.path("qipan-sandbox.db").exists());
    for name in ["qipan.db", "real.db"] {
        assert_eq!(folder.read(name), unreadable.as_bytes());
    }
}

#[test]
fn a_port_that_is_taken_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let ran = Folder::new().run(&format!("sandbox --port {port}"));
    ran.fails(1, &format!("cannot listen on port {port}"));
}
