//! Taps in the private menu under More. The outbox updates the public board.

use super::table::{in_public, latest};
use crate::club::{Proposal, Result, TableKey, Target};
use crate::discord::context::RequestContext;
use crate::discord::control::{Action, unknown};
use crate::discord::reply::Reply;
use crate::discord::{private_view, views};

pub async fn tap(request: &RequestContext, key: TableKey, action: Action) -> Result<Reply> {
    let (club, caller, by_key) = (request.club(), request.caller, Target::Key { key });
    let table = match action {
        Action::Draw => club.propose(caller, by_key, Proposal::Draw).await?,
        Action::Takeback => {
            // The opponent has asked since the menu was opened, and asking too would grant theirs.
            let table = latest(request, key).await?;
            if table.offers_to(caller.member).any(|it| it.proposal == Proposal::Takeback) {
                return Ok(Reply::Update(views::more(&table, caller.member, request.language)));
            }
            club.propose(caller, by_key, Proposal::Takeback).await?
        }
        Action::Accept(proposal) => club.accept(caller, by_key, proposal).await?,
        Action::Reject(proposal) => club.decline(caller, by_key, Some(proposal)).await?,
        Action::Decline => club.decline(caller, by_key, None).await?,
        Action::Show => {
            return private_view::update(request, latest(request, key).await?, None).await;
        }
        Action::AskResign | Action::Leave | Action::Rules | Action::Verify => {
            return Ok(match in_public(request, key, by_key, action).await? {
                Reply::Private(question) if action == Action::AskResign => Reply::Update(question),
                reply => reply,
            });
        }
        _ => return Err(unknown()),
    };
    Ok(Reply::Update(views::offer_outcome(&table, request.language)))
}
