//! A player's pad: a private button for every square, which follows the game.

use super::bot::Bot;
use super::context::RequestContext;
use super::followers::{Place, Subscription, Surface};
use super::message::Message;
use super::reply::{Followed, Reply};
use super::{private_view, views};
use crate::club::{Intent, Offer, Result, Revision, Table, Target};
use crate::rules::Square;
use crate::words::phrase;

/// By the second step, each player has had an interaction for a pad to follow.
const OPENING_STEPS: usize = 2;

pub fn draw(bot: &Bot, table: &Table, to: &Subscription, picked: Option<Square>) -> Message {
    let appearance = to.viewer.appearance;
    // A screen reader would spell out an emoji's name.
    let emojis = if appearance.text {
        Vec::new()
    } else {
        bot.emojis.set_for(table.game().position(), appearance.look)
    };
    views::pad(table, to.caller.member, picked, (appearance.look, &emojis))
}

/// What a pad has no room to say: that the game is over, or that a new offer awaits an answer.
pub async fn note(
    bot: &Bot,
    table: Table,
    to: &Subscription,
    known: Option<Offer>,
) -> Option<Message> {
    if table.is_over() {
        return Some(bot.render_pool.run(private_view::drawing(table, to, bot.club.now())).await);
    }
    let is_new = to.offer.is_some() && to.offer != known;
    is_new.then(|| views::more(&table, to.caller.member, to.viewer.language))
}

pub async fn open(request: &RequestContext, target: Target) -> Result<Reply> {
    let table = request.club().look(request.caller, target, Intent::Act).await?;
    let game = table.game().rules().game();
    if game.button_grid().is_none() {
        return Err(phrase!("pad-not-for", game = game.name()).into());
    }
    let subscription =
        Subscription::new(&table, request.caller, request.viewer().await?, Surface::Pad);
    let message = draw(&request.bot, &table, &subscription, None);
    let note = note(&request.bot, table, &subscription, None).await;
    Ok(Followed { message, in_place: false, subscription: Some(subscription), note }.into())
}

/// A pad to send once this table has started, if the caller has asked for one in every game.
pub async fn preferred(request: &RequestContext, table: &Table) -> Option<Subscription> {
    let (game, caller) = (table.game(), request.caller);
    let is_starting = game.steps().len() <= OPENING_STEPS && !table.is_over();
    if !is_starting || game.rules().game().button_grid().is_none() {
        return None;
    }
    // The table is already stored, so a failure here must not turn its answer into an error.
    let preferences = request.club().preferences(caller).await.ok().filter(|it| it.pad)?;
    let viewer = views::Viewer { language: request.language, appearance: preferences.appearance };
    Some(Subscription {
        place: Place::Unsent,
        revision: Revision::default(),
        ..Subscription::new(table, caller, viewer, Surface::Pad)
    })
}
