//! The commands that start, play and end games.

use serenity::all::User;

use super::{Context, reply, suggested};
use crate::club::{Invitation, MemberId, Proposal, Result, Target, Want};
use crate::discord::answer::Reply;
use crate::discord::visit::Visit;
use crate::discord::{taps, views};
use crate::engine::Level;
use crate::rules::{GameKind, Step};
use crate::words::phrase;

/// For a challenge to the bot that names none.
const USUAL_LEVEL: u8 = 3;

pub async fn open(visit: &Visit, mut invitation: Invitation) -> Result<Reply> {
    visit.require_hosting().await?;
    if invitation.level.is_some() {
        invitation.opponent = Some(visit.bot.application.member());
    }
    Ok(visit.club().open(visit.caller, invitation).await?.into())
}

/// From the options that every command that starts games has.
pub(super) fn invitation(
    game: GameKind,
    rules: Option<String>,
    rated: Option<bool>,
    clock: Option<&str>,
) -> Result<Invitation> {
    let (rated, clock) = (rated.unwrap_or(true), clock.map(str::parse).transpose()?);
    Ok(Invitation { rules, rated, clock, ..Invitation::to(game) })
}

fn read_level(level: Option<u8>) -> Result<Option<Level>> {
    Ok(level.map(|level| Level::new(level).ok_or_else(|| phrase!("level-unknown"))).transpose()?)
}

#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    game: GameKind,
    #[autocomplete = "suggested"] rules: Option<String>,
    rated: Option<bool>,
    #[autocomplete = "suggested"] clock: Option<String>,
    #[min = 1]
    #[max = 8]
    level: Option<u8>,
) -> Result<()> {
    let invitation = Invitation {
        level: read_level(level)?,
        ..invitation(game, rules, rated, clock.as_deref())?
    };
    reply(ctx, open(ctx.data(), invitation).await?).await
}

#[poise::command(slash_command)]
pub async fn challenge(
    ctx: Context<'_>,
    opponent: User,
    game: GameKind,
    #[autocomplete = "suggested"] rules: Option<String>,
    rated: Option<bool>,
    #[autocomplete = "suggested"] clock: Option<String>,
    #[min = 1]
    #[max = 8]
    level: Option<u8>,
) -> Result<()> {
    let (visit, member) = (ctx.data(), MemberId(opponent.id.get()));
    let level = match level {
        _ if member == visit.bot.application.member() => read_level(level.or(Some(USUAL_LEVEL)))?,
        _ if opponent.bot => return Err(phrase!("challenge-bot").into()),
        Some(_) => return Err(phrase!("challenge-member-level").into()),
        None => None,
    };
    let terms = invitation(game, rules, rated, clock.as_deref())?;
    reply(ctx, open(visit, Invitation { opponent: Some(member), level, ..terms }).await?).await
}

#[poise::command(slash_command)]
pub async fn join(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    let visit = ctx.data();
    visit.require_hosting().await?;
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
    private: Option<bool>,
) -> Result<()> {
    let visit = ctx.data();
    visit.require_pictures()?;
    if private == Some(true) {
        let table = visit.club().look(visit.caller, Target::Number(table), Want::Watch).await?;
        let table =
            visit.club().started_game(visit.caller, Target::Aside { key: table.key }).await?;
        return reply(ctx, Reply::Private(taps::private_view(visit, table).await?)).await;
    }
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

async fn propose(ctx: Context<'_>, table: Option<u32>, proposal: Proposal) -> Result<()> {
    let visit = ctx.data();
    visit.require_pictures()?;
    reply(ctx, visit.club().propose(visit.caller, Target::Number(table), proposal).await?).await
}

#[poise::command(slash_command)]
pub async fn draw(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    propose(ctx, table, Proposal::Draw).await
}

#[poise::command(slash_command)]
pub async fn takeback(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    propose(ctx, table, Proposal::Takeback).await
}

#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>) -> Result<()> {
    let visit = ctx.data();
    let tables = visit.club().games(visit.caller).await?;
    reply(ctx, Reply::Private(views::games(&tables, visit.caller.member, visit.language))).await
}
