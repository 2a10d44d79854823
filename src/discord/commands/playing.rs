//! The commands that start, play and end games.

use serenity::all::User;

use super::{Context, GameChoice, reply, suggested};
use crate::club::{Invitation, MemberId, Result, Target, Want};
use crate::discord::answer::Reply;
use crate::discord::dispatch::Visit;
use crate::discord::views;
use crate::rules::Step;
use crate::words::phrase;

pub async fn open(visit: &Visit, invitation: Invitation) -> Result<Reply> {
    visit.require_hosting()?;
    Ok(visit.club().open(visit.caller, invitation).await?.into())
}

#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    game: GameChoice,
    #[autocomplete = "suggested"] rules: Option<String>,
    rated: Option<bool>,
) -> Result<()> {
    let invitation =
        Invitation { game: game.kind(), rules, rated: rated.unwrap_or(true), opponent: None };
    reply(ctx, open(ctx.data(), invitation).await?).await
}

#[poise::command(slash_command)]
pub async fn challenge(
    ctx: Context<'_>,
    opponent: User,
    game: GameChoice,
    #[autocomplete = "suggested"] rules: Option<String>,
    rated: Option<bool>,
) -> Result<()> {
    if opponent.bot {
        return Err(phrase!("challenge-bot").into());
    }
    let opponent = Some(MemberId(opponent.id.get()));
    let invitation =
        Invitation { game: game.kind(), rules, rated: rated.unwrap_or(true), opponent };
    reply(ctx, open(ctx.data(), invitation).await?).await
}

#[poise::command(slash_command)]
pub async fn join(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    let visit = ctx.data();
    visit.require_hosting()?;
    reply(ctx, visit.club().join(visit.caller, Target::Number(table)).await?).await
}

#[poise::command(slash_command, rename = "move")]
pub async fn step(
    ctx: Context<'_>,
    #[rename = "move"]
    #[autocomplete = "suggested"]
    typed: String,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    let (visit, target) = (ctx.data(), Target::Number(table));
    visit.require_pictures()?;
    let step = match typed.parse() {
        Ok(step) => step,
        Err(unreadable) => step_labelled(visit, target, &typed).await.ok_or(unreadable)?,
    };
    reply(ctx, visit.club().step(visit.caller, target, step).await?).await
}

/// Discord sends a suggestion's label instead of its value once the member has touched the text.
async fn step_labelled(visit: &Visit, target: Target, label: &str) -> Option<Step> {
    let table = visit.club().look(visit.caller, target, Want::Step).await.ok()?;
    let has_label =
        |step: &Step| visit.language.say(&table.game().position().label(*step)) == label.trim();
    table.game().legal().into_iter().find(has_label)
}

#[poise::command(slash_command)]
pub async fn board(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    let visit = ctx.data();
    visit.require_pictures()?;
    reply(ctx, visit.club().repost(visit.caller, table).await?).await
}

#[poise::command(slash_command)]
pub async fn resign(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    let visit = ctx.data();
    visit.require_pictures()?;
    reply(ctx, visit.club().resign(visit.caller, Target::Number(table)).await?).await
}

#[poise::command(slash_command)]
pub async fn draw(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    let visit = ctx.data();
    visit.require_pictures()?;
    reply(ctx, visit.club().draw(visit.caller, Target::Number(table)).await?).await
}

#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>) -> Result<()> {
    let visit = ctx.data();
    let tables = visit.club().games(visit.caller).await?;
    reply(ctx, Reply::Private(views::games(&tables, visit.caller.member, visit.language))).await
}
