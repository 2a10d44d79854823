//! An outside engine's process, with line-based input and output.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail, ensure};

/// Far beyond the longest line of any protocol.
const LONGEST_LINE: u64 = 1 << 16;

/// The next line, whatever its encoding. There is none at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> anyhow::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
    ensure!(length < LONGEST_LINE, "a line is longer than {LONGEST_LINE} bytes");
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

pub struct Process {
    pub name: String,
    child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
    timeout: Duration,
}

impl Process {
    pub fn start(command: &str, time: Duration) -> anyhow::Result<Self> {
        let mut words = command.split_whitespace();
        let name = words.next().context("an outside engine needs a command after the colon")?;
        let mut child = Command::new(name)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start {name}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::sync_channel(64);
        // A pipe cannot be read with a time limit, but a channel can.
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            while let Ok(Some(line)) = read_line(&mut output)
                && sender.send(line).is_ok()
            {}
        });
        let timeout = time * 10 + Duration::from_secs(30);
        Ok(Self { name: name.to_owned(), child, input: Some(input), lines, timeout })
    }

    /// Sends a request, and waits for the first line that `read` accepts.
    pub fn ask<T>(&mut self, request: &str, read: impl Fn(&str) -> Option<T>) -> anyhow::Result<T> {
        self.send(request)?;
        self.answer(request, read)
    }

    /// The same, for a program that answers only at the end of its input.
    pub fn ask_once<T>(
        mut self,
        request: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> anyhow::Result<T> {
        self.send(request)?;
        self.input = None;
        self.answer("the game so far", read)
    }

    fn ended(&self, request: &str) -> anyhow::Error {
        anyhow!("{} ended without answering `{request}`", self.name)
    }

    fn send(&mut self, request: &str) -> anyhow::Result<()> {
        let sent =
            self.input.as_mut().map(|input| input.write_all(format!("{request}\n").as_bytes()));
        // The I/O error is replaced, because the CLI exits silently on a broken pipe.
        sent.and_then(Result::ok).ok_or_else(|| self.ended(request))
    }

    fn answer<T>(&self, request: &str, read: impl Fn(&str) -> Option<T>) -> anyhow::Result<T> {
        let (name, deadline) = (&self.name, Instant::now() + self.timeout);
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.lines.recv_timeout(left).map(|line| read(line.trim())) {
                Ok(Some(answer)) => return Ok(answer),
                Err(RecvTimeoutError::Disconnected) => return Err(self.ended(request)),
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
            }
        }
        bail!("{name} did not answer `{request}` within {} seconds", self.timeout.as_secs())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
