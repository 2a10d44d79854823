//! `qipan engine`, and the options that the computer's commands share.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use anyhow::ensure;

use crate::engine::Level;
use crate::engine::mgtp::Session;

/// Far beyond the longest request, which is `init_board`.
const LONGEST_LINE: u64 = 1 << 16;

/// Play taiwanese Banqi over MGTP, on standard input and output
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  printf '11 flip a1 G\\n12 genmove black\\n' | qipan engine --millis 100"
)]
pub struct Args {
    /// The time for each move [default: a fortieth of the time left, or a second]
    #[arg(long, value_name = "N", value_parser = millis)]
    millis: Option<Duration>,
    /// From 1, the gentlest, to 8
    #[arg(long, value_name = "L", default_value = "8", value_parser = level)]
    level: Level,
}

pub fn level(typed: &str) -> Result<Level, &'static str> {
    typed.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 8")
}

pub fn millis(typed: &str) -> Result<Duration, &'static str> {
    let millis = typed.parse().ok().filter(|millis| (1..=86_400_000).contains(millis));
    millis.map(Duration::from_millis).ok_or("give milliseconds, from 1 to 86400000")
}

/// The next line, whatever its encoding. There is none at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> anyhow::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
    ensure!(length < LONGEST_LINE, "a line is longer than {LONGEST_LINE} bytes");
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut session = Session::new(args.level, args.millis);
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
