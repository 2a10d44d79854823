//! Input, errors and progress, as every subcommand handles them. `println!` panics on a closed
//! pipe, so subcommands use `writeln!` and pass the error up.

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::textfile;

/// Enough for a few hundred thousand games.
const MAX_INPUT_MEGABYTES: u64 = 256;

/// A text file, or for `-` standard input, a piece at a time.
pub fn stream_input(path: &Path) -> anyhow::Result<impl Iterator<Item = anyhow::Result<String>>> {
    let open = || -> io::Result<Box<dyn Read>> {
        if path == Path::new("-") {
            return Ok(Box::new(io::stdin()));
        }
        let file = std::fs::File::open(path)?;
        textfile::check_size(file.metadata()?.len(), MAX_INPUT_MEGABYTES)?;
        Ok(Box::new(file))
    };
    let failure = move || format!("cannot read {}", path.display());
    let pieces = textfile::pieces(open().with_context(failure)?, MAX_INPUT_MEGABYTES);
    Ok(pieces.map(move |piece| piece.with_context(failure)))
}

pub fn read_input(path: &Path) -> anyhow::Result<String> {
    stream_input(path)?.collect()
}

pub fn complain(problem: impl Display) {
    let _ = writeln!(io::stderr(), "error: {problem}");
}

/// A bar on standard error, which shows only on a terminal and is cleared at the end.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta} left {msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// For work whose length is not known.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner =
        ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
