//! The daily post, and the puzzle's day.
