//! The commands around the games: rules, rankings, records and help.

use std::time::Duration;

use serenity::all::UserId;

use super::{Context, GameChoice, reply, suggested};
use crate::club::{MemberId, Period, Ranking, Result, Source, Target};
use crate::discord::answer::Reply;
use crate::discord::dispatch::Visit;
use crate::discord::views;
use crate::rules::{Rules, Seat};
use crate::words::phrase;

/// Discord enforces the permission, so that a server can delegate the command.
#[poise::command(
    slash_command,
    subcommands("set", "reset"),
    default_member_permissions = "MANAGE_CHANNELS"
)]
#[allow(
    clippy::unused_async,
    reason = "poise wants an async function, though Discord never runs a parent"
)]
pub async fn variant(_: Context<'_>) -> Result<()> {
    Ok(())
}

#[poise::command(slash_command)]
async fn set(
    ctx: Context<'_>,
    game: GameChoice,
    #[autocomplete = "suggested"] rules: Option<String>,
) -> Result<()> {
    let (visit, game) = (ctx.data(), game.kind());
    let Some(typed) = rules else {
        let (rules, _) = visit.club().variant(visit.caller, game).await?;
        return Err(
            phrase!("variant-needs-rules", game = game.name(), rules = rules.to_string()).into()
        );
    };
    let rules = Rules::parse(game, &typed)?;
    visit.club().set_variant(visit.caller, rules).await?;
    reply(ctx, Reply::Public(views::variant_changed(rules, visit.public_language()))).await
}

#[poise::command(slash_command)]
async fn reset(ctx: Context<'_>, game: GameChoice) -> Result<()> {
    let visit = ctx.data();
    let (rules, _) = visit.club().reset_variant(visit.caller, game.kind()).await?;
    reply(ctx, Reply::Public(views::variant_changed(rules, visit.public_language()))).await
}

pub async fn explain(visit: &Visit, (rules, source): (Rules, Source)) -> Result<Reply> {
    visit.require_pictures()?;
    let heading = match source {
        Source::Here => phrase!("rules-of-channel"),
        Source::Parent => phrase!("rules-of-parent"),
        Source::Default => phrase!("rules-by-default"),
    };
    let language = visit.language;
    Ok(Reply::Private(visit.bot.compute(move || views::rules(rules, heading, language)).await))
}

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, game: GameChoice) -> Result<()> {
    let visit = ctx.data();
    reply(ctx, explain(visit, visit.club().variant(visit.caller, game.kind()).await?).await?).await
}

/// In the order of [`Period::EVERY`].
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum PeriodChoice {
    #[name = "day"]
    Day,
    #[name = "week"]
    Week,
    #[name = "month"]
    Month,
    #[name = "year"]
    Year,
    #[name = "all"]
    All,
}

#[poise::command(slash_command)]
pub async fn leaderboard(
    ctx: Context<'_>,
    game: GameChoice,
    #[autocomplete = "suggested"] rules: Option<String>,
    period: Option<PeriodChoice>,
) -> Result<()> {
    let (visit, game) = (ctx.data(), game.kind());
    let preset = rules.map(|typed| Rules::parse(game, &typed)).transpose()?.map(Rules::preset);
    let period = period.map_or(Period::All, |choice| Period::EVERY[choice as usize]);
    let board = visit.club().leaderboard(visit.caller, Ranking { game, preset, period }, 0).await?;
    reply(
        ctx,
        Reply::Public(views::leaderboard(&board, visit.caller.member, visit.public_language())),
    )
    .await
}

#[poise::command(slash_command)]
pub async fn profile(ctx: Context<'_>, member: Option<UserId>) -> Result<()> {
    let visit = ctx.data();
    let member = member.map_or(visit.caller.member, |id| MemberId(id.get()));
    let profile = visit.club().profile(visit.caller, member).await?;
    reply(ctx, Reply::Public(views::profile(&profile, visit.public_language()))).await
}

/// We store no names, so a record asks Discord for them, and makes do with ids if it must.
async fn name_of(visit: &Visit, member: MemberId) -> String {
    let asked =
        tokio::time::timeout(Duration::from_millis(700), visit.bot.rest.name_of(member)).await;
    asked.ok().and_then(std::result::Result::ok).unwrap_or_else(|| member.to_string())
}

pub async fn record_of(visit: &Visit, target: Target) -> Result<Reply> {
    visit.require_pictures()?;
    let table = visit.club().started_game(visit.caller, target).await?;
    let [first, second] = Seat::BOTH.map(|seat| name_of(visit, table.player(seat)));
    Ok(Reply::Private(views::export(&table, tokio::join!(first, second).into(), visit.language)))
}

#[poise::command(slash_command)]
pub async fn export(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    reply(ctx, record_of(ctx.data(), Target::Number(table)).await?).await
}

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    reply(ctx, Reply::Private(views::help(ctx.data().language))).await
}
