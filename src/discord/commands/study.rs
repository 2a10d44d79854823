//! The commands for learning: help, rules, hints, puzzles, and looking back at a game.

use serenity::all::{Attachment, Permissions};

use super::{Context, reply, suggested};
use crate::club::{Attempt, MOST_UPLOAD_BYTES, Recording, Result, Source, Target};
use crate::discord::answer::Reply;
use crate::discord::message::Message;
use crate::discord::views;
use crate::discord::visit::Visit;
use crate::rules::{GameKind, Rules, Seat};
use crate::timing::TIMING;
use crate::words::{Phrase, phrase};

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    reply(ctx, Reply::Private(views::help(ctx.data().language))).await
}

/// `whose` says where the rules come from.
pub async fn show_rules(visit: &Visit, rules: Rules, whose: Phrase) -> Result<Reply> {
    visit.require(Permissions::EMBED_LINKS)?;
    Ok(Reply::Private(visit.draw(move |reader| views::rules(rules, whose, reader)).await?))
}

pub async fn explain(visit: &Visit, game: GameKind) -> Result<Reply> {
    let (rules, source) = visit.club().variant(visit.caller, game).await?;
    let whose = match source {
        Source::Here => phrase!("rules-of-channel"),
        Source::Parent => phrase!("rules-of-parent"),
        Source::Default => phrase!("rules-by-default"),
    };
    show_rules(visit, rules, whose).await
}

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, game: GameKind) -> Result<()> {
    reply(ctx, explain(ctx.data(), game).await?).await
}

pub async fn give_hint(visit: &Visit, target: Target) -> Result<Reply> {
    let (table, step, reason) = visit.club().hint(visit.caller, target).await?;
    Ok(Reply::Private(
        visit.draw(move |reader| views::hint(table.game(), step, reason, reader)).await?,
    ))
}

#[poise::command(slash_command)]
pub async fn hint(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    reply(ctx, give_hint(ctx.data(), Target::Number(table)).await?).await
}

pub async fn next_puzzle(visit: &Visit, game: GameKind) -> Result<Message> {
    let puzzle = visit.club().next_puzzle(visit.caller, game).await?;
    visit.draw(move |reader| views::puzzle(&puzzle, &Attempt::None, None, reader)).await
}

#[poise::command(slash_command)]
pub async fn puzzle(ctx: Context<'_>, game: Option<GameKind>) -> Result<()> {
    reply(ctx, Reply::Private(next_puzzle(ctx.data(), game.unwrap_or(GameKind::Banqi)).await?))
        .await
}

pub async fn review_of(visit: &Visit, target: Target) -> Result<Reply> {
    visit.require(Permissions::EMBED_LINKS | Permissions::ATTACH_FILES)?;
    let (table, review) = visit.club().review(visit.caller, target).await?;
    Ok(Reply::Private(visit.draw(move |reader| views::review(&table, &review, reader)).await?))
}

#[poise::command(slash_command)]
pub async fn review(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    reply(ctx, review_of(ctx.data(), Target::Number(table)).await?).await
}

pub async fn replay_of(visit: &Visit, target: Target) -> Result<Reply> {
    let table = match target {
        Target::Number(None) => visit.club().finished_game(visit.caller, target).await?,
        _ => visit.club().started_game(visit.caller, target).await?,
    };
    let (recording, title) = (Recording::Table { key: table.key }, views::replay_title(&table));
    Ok(Reply::Private(
        visit.draw(move |reader| views::replay(table.game(), recording, title, reader)).await?,
    ))
}

async fn replay_upload(visit: &Visit, file: &Attachment) -> Result<Reply> {
    if file.size > MOST_UPLOAD_BYTES {
        return Err(phrase!("upload-too-large", limit = MOST_UPLOAD_BYTES >> 10).into());
    }
    let bytes = visit.bot.rest.download(&file.url, MOST_UPLOAD_BYTES as usize).await;
    let text = bytes.ok().and_then(|bytes| crate::textfile::read(&bytes[..], 1).ok());
    let text = text.ok_or_else(|| phrase!("upload-failed"))?;
    let game = visit.bot.painters.run(move || Recording::read(&text)).await?;
    let (recording, title) =
        (visit.club().upload(visit.caller, &game).await?, phrase!("replay-upload"));
    Ok(Reply::Private(
        visit.draw(move |reader| views::replay(&game, recording, title, reader)).await?,
    ))
}

#[poise::command(slash_command)]
pub async fn replay(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
    record: Option<Attachment>,
) -> Result<()> {
    let shown = match record {
        Some(_) if table.is_some() => return Err(phrase!("replay-one-source").into()),
        Some(file) => replay_upload(ctx.data(), &file).await?,
        None => replay_of(ctx.data(), Target::Number(table)).await?,
    };
    reply(ctx, shown).await
}

pub async fn record_of(visit: &Visit, target: Target) -> Result<Reply> {
    visit.require_pictures()?;
    let table = visit.club().started_game(visit.caller, target).await?;
    // We store no names, so a record asks Discord for them, and makes do with ids if it must.
    let name = async |member: crate::club::MemberId| {
        (!member.is_anonymous() && !table.is_computer(member)).then_some(())?;
        tokio::time::timeout(TIMING.name_timeout.duration(), visit.bot.rest.name_of(member))
            .await
            .ok()?
            .ok()
    };
    let names = tokio::join!(name(table.player(Seat::First)), name(table.player(Seat::Second)));
    Ok(Reply::Private(views::export(&table, names.into(), visit.language)))
}

#[poise::command(slash_command)]
pub async fn export(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<u32>,
) -> Result<()> {
    reply(ctx, record_of(ctx.data(), Target::Number(table)).await?).await
}
