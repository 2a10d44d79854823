//! The daily post, and who solved each day's puzzle.
