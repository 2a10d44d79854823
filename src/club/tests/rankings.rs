//! Places, idle ratings and trophies.
