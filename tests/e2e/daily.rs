//! The daily post.
