//! Taps on the daily post, and on a result of the daily puzzle.

use crate::club::Result;
use crate::discord::commands::puzzle;
use crate::discord::context::RequestContext;
use crate::discord::control::Daily;
use crate::discord::reply::Reply;
use crate::discord::views;
use crate::words::phrase;

pub async fn tap(request: &RequestContext, control: Daily) -> Result<Reply> {
    let (club, caller) = (request.club(), request.caller);
    Ok(match control {
        Daily::Solve(game) => {
            Reply::Private(puzzle::show(request, club.todays_puzzle(caller, game).await?).await?)
        }
        Daily::SolvePosted { game, day } => {
            let mut shown = puzzle::show(request, club.todays_puzzle(caller, game).await?).await?;
            if club.today(caller.guild).await? != day {
                let remark = request.language.say(&phrase!("daily-is-over"));
                shown.content = format!("{remark}\n{}", shown.content);
            }
            Reply::Private(shown)
        }
        Daily::Share { game, day } => {
            request.require_member_may_send()?;
            let language = request.public_language().await?;
            let name = request.roster([caller.member]).await.name(caller.member);
            let result = club.share_solution(caller, (game, day)).await?;
            Reply::Public(views::shared_solution(name, game, result, language))
        }
        Daily::Name { game, day, is_named } => {
            club.set_named(caller.member, is_named).await?;
            match club.solved_puzzle(caller, (game, day)).await? {
                Some(solved) => Reply::Update(puzzle::show(request, solved).await?),
                None => Reply::Private(request.say(&phrase!("daily-naming", named = is_named))),
            }
        }
    })
}
