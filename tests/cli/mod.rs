//! The real binary, as an operator runs it from a terminal.

mod replay;
mod run;
mod sandbox;
mod setup;
mod usage;
