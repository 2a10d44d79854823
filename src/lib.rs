//! A Discord bot for Banqi (Chinese dark chess) and Hasami Shogi.
//!
//! The product is the `qipan` command. The modules hidden from these docs are visible only so
//! that the project's own tests and benchmarks can reach them, and may change in any release.

#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod sandbox;
#[doc(hidden)]
pub mod words;
