//! The real binary, as an operator runs it from a terminal.

mod backup;
mod database_url;
mod databases;
mod replay;
mod restore;
mod run;
mod sandbox;
mod setup;
mod usage;
