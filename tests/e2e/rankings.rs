//! Leaderboards, seasons and trophies.
