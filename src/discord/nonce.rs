//! Nonces, which let a post be sent again without doubling it.

use crate::club::Millis;

/// The kinds of post. The numbers are part of a nonce, which a rolling upgrade must not change.
#[derive(Clone, Copy)]
pub enum Post {
    Board = 0,
    Card = 1,
    Notice = 2,
    Result = 4,
    Status = 5,
    Ended = 6,
    Moved = 7,
    Offered = 8,
    Welcome = 9,
    Reminder = 10,
    Summary = 11,
    Correction = 12,
}

/// The same for every attempt at one post, and for no other post.
pub fn nonce(key: i64, moment: Millis, post: Post) -> String {
    format!("{:x}{:x}{:x}", key & 0xffff_ffff_ffff, moment & 0xffff_ffff_ffff, post as u8)
}
