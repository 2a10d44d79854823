//! Input, errors and progress, as every subcommand handles them. `println!` panics on a closed
//! pipe, so subcommands use `writeln!` and pass the error up.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Enough for a few hundred thousand games.
const MAX_INPUT_MEGABYTES: u64 = 256;

/// A text file, or for `-` standard input.
pub fn read_input(path: &Path) -> anyhow::Result<String> {
    let text = if path == Path::new("-") {
        crate::textfile::read(io::stdin(), MAX_INPUT_MEGABYTES)
    } else {
        std::fs::File::open(path).and_then(|file| crate::textfile::read(file, MAX_INPUT_MEGABYTES))
    };
    text.with_context(|| format!("cannot read {}", path.display()))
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
