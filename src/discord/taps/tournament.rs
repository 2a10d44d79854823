//! Taps on a tournament's card, and on its other messages.

use crate::club::{MessageId, Result, Tournament, TournamentKey, Wish};
use crate::discord::commands::tournament::{grant, show};
use crate::discord::context::RequestContext;
use crate::discord::control::{Action, unknown};
use crate::discord::reply::{Card, Reply};
use crate::discord::views;

async fn act(
    request: &RequestContext,
    key: TournamentKey,
    action: Action,
    chosen: Option<&str>,
) -> Result<Tournament> {
    let (club, organiser) = (request.club(), (request.caller, request.is_moderator));
    match action {
        Action::Join => grant(request, key, Wish::Enter).await,
        Action::Leave => grant(request, key, Wish::Leave).await,
        Action::Start => grant(request, key, Wish::Start).await,
        Action::Cancel => grant(request, key, Wish::Cancel).await,
        Action::Page(_) => grant(request, key, Wish::See).await,
        Action::Weekly => club.set_tournament_weekly(organiser, key, true).await,
        Action::Once => club.set_tournament_weekly(organiser, key, false).await,
        Action::Fairer => club.make_tournament_fairer(organiser, key).await,
        Action::Menu(0) => {
            club.set_tournament_clock(organiser, key, chosen.ok_or_else(unknown)?.parse()?).await
        }
        _ => Err(unknown()),
    }
}

/// `public` is the tapped message, unless only the caller sees it.
pub async fn tap(
    request: &RequestContext,
    (key, action): (TournamentKey, Action),
    public: Option<MessageId>,
    chosen: Option<&str>,
) -> Result<Reply> {
    let (tournament, member) = (&act(request, key, action, chosen).await?, request.caller.member);
    if let Action::Page(page) = action {
        // The card is everybody's, so it stays on its first page.
        let is_card = public.is_some() && public == tournament.card;
        let language =
            if public.is_some() && !is_card { tournament.language } else { request.language };
        let copy =
            show(request, (tournament, page), |view| view.in_language(language).snapshot()).await;
        return Ok(if is_card { Reply::Private(copy) } else { Reply::Update(copy) });
    }
    let entry = matches!(action, Action::Join | Action::Leave)
        .then(|| views::entry(tournament, member, request.language));
    let Some(tapped) = public else {
        let status =
            show(request, (tournament, 0), |view| view.in_language(request.language).status());
        return Ok(Reply::Update(if let Some(entry) = entry { entry } else { status.await }));
    };
    // An earlier release posted many lobbies for one tournament. All but the card lose their buttons.
    if !request.club().claim_card(tournament, tapped).await? {
        return Ok(Reply::Update(show(request, (tournament, 0), |view| view.snapshot()).await));
    }
    let note = entry.filter(|_| !views::card_shows_every_entry(tournament));
    Ok(Card::Updated(show(request, (tournament, 0), |view| view.card()).await, note).into())
}
