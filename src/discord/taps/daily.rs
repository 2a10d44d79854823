//! Taps on the daily post, and on a result of the daily puzzle.

use crate::club::Result;
use crate::discord::commands::puzzle;
use crate::discord::context::RequestContext;
use crate::discord::control::Daily;
use crate::discord::reply::Reply;

pub async fn tap(request: &RequestContext, control: Daily) -> Result<Reply> {
    match control {
        Daily::Solve(game) => Ok(Reply::Private(puzzle::next_puzzle(request, game).await?)),
    }
}
