//! The text protocols of Banqi engines.

pub mod mgtp;
mod mgtp_client;
mod uci_client;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::ensure;

use self::mgtp_client::MgtpClient;
use self::uci_client::UciClient;
use super::rules::Blind;
use crate::engine::Level;
use crate::engine::arena::{Client, Protocols};
use crate::engine::process::read_line;
use crate::rules::Rules;

pub const PROTOCOLS: Protocols = Protocols {
    clients: &[
        Client {
            name: "mgtp",
            start: |command, time| Ok(Box::new(MgtpClient::start(command, time)?)),
        },
        Client {
            name: "uci",
            start: |command, time| Ok(Box::new(UciClient::start(command, time)?)),
        },
    ],
    default_rules: "taiwanese,quiet=40,repetition=draw",
    check_rules,
    serve,
};

fn check_rules(rules: Rules) -> anyhow::Result<()> {
    let supported = matches!(rules, Rules::Banqi(it) if !it.chain && it.blind == Blind::No);
    ensure!(supported, "the engines' protocols have no way to say a chain or a blind attack");
    Ok(())
}

fn serve(level: Level, fixed_time: Option<Duration>) -> anyhow::Result<()> {
    let mut session = mgtp::Session::new(level, fixed_time);
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    while !session.finished()
        && let Some(line) = read_line(&mut input)?
    {
        if let Some(reply) = session.reply(&line, &mut rand::rng()) {
            writeln!(out, "{reply}")?;
        }
    }
    Ok(())
}
