//! `/replay`, and the taps on its answers.

use serenity::all::Attachment;

use super::framework::{Context, reply, suggested};
use super::table_option::{self, TableOption};
use crate::club::{MAX_UPLOAD_BYTES, Recording, Result, Target, Upload, UploadKey};
use crate::discord::context::RequestContext;
use crate::discord::control::Control;
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::views::{self, Credits, Viewer};
use crate::rules::Game;
use crate::words::{Phrase, phrase};

#[poise::command(slash_command)]
pub async fn replay(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<TableOption>,
    record: Option<Attachment>,
) -> Result<()> {
    let shown = match record {
        Some(_) if table.is_some() => return Err(phrase!("replay-one-source").into()),
        Some(file) => of_file(ctx.data(), &file).await?,
        None => of_table(ctx.data(), table_option::target(table)?).await?,
    };
    reply(ctx, shown).await
}

pub async fn of_table(request: &RequestContext, target: Target) -> Result<Reply> {
    request.require_pictures()?;
    let (club, caller) = (request.club(), request.caller);
    let _ticket = request.bot.replay_pool.slow.enter(caller.member).await?;
    let table = match target {
        Target::Number(None) => club.finished_game(caller, target).await?,
        _ => club.started_game(caller, target).await?,
    };
    let (recording, title) = (Recording::Table { key: table.key }, views::replay_title(&table));
    let share = share_control(request, recording, table.is_over());
    animate(request, (table.game().clone(), recording), vec![title], share).await
}

/// The file's only good game, or a list to choose from.
async fn of_file(request: &RequestContext, file: &Attachment) -> Result<Reply> {
    request.require_pictures()?;
    if file.size > MAX_UPLOAD_BYTES {
        return Err(phrase!("upload-too-large", limit = MAX_UPLOAD_BYTES >> 10).into());
    }
    let queue = &request.bot.replay_pool.slow;
    let _ticket = queue.enter(request.caller.member).await?;
    let bytes = request.bot.rest.download(&file.url, MAX_UPLOAD_BYTES as usize).await;
    let read = move || -> Result<_> {
        let text = bytes.ok().and_then(|bytes| crate::textfile::read(&bytes[..], 1).ok());
        let (upload, faults) = Upload::read(&text.ok_or_else(|| phrase!("upload-failed"))?)?;
        Ok((upload.games()?, upload, views::upload_faults(faults)))
    };
    let (games, upload, faults) = queue.run(read).await?;
    let key = request.club().upload(request.caller, &upload).await?;
    let [only] = &games[..] else {
        return Ok(Reply::Private(views::upload_games(&games, key, 0, faults, request.language)));
    };
    let number = only.number;
    of_upload(request, upload, (key, number), (phrase!("replay-upload"), faults)).await
}

/// The caller must have their turn in the slow queue.
async fn of_upload(
    request: &RequestContext,
    upload: Upload,
    (key, number): (UploadKey, u32),
    (title, remarks): (Phrase, Vec<Phrase>),
) -> Result<Reply> {
    let record = request.bot.replay_pool.slow.run(move || upload.game(number)).await?;
    let text =
        [title].into_iter().chain(Credits::of_upload(&record).players).chain(remarks).collect();
    let recording = Recording::Upload { key, number };
    animate(request, (record.game, recording), text, share_control(request, recording, true)).await
}

/// A new message, so that the list stays for the next choice.
pub async fn of_choice(request: &RequestContext, key: UploadKey, number: u32) -> Result<Reply> {
    request.require_pictures()?;
    let queue = &request.bot.replay_pool.slow;
    let _ticket = queue.enter(request.caller.member).await?;
    let upload = request.club().uploaded(request.caller, key).await?;
    let title = phrase!("upload-game", number = number);
    of_upload(request, upload, (key, number), (title, Vec::new())).await
}

/// A running game is only for those who can see its channel.
fn share_control(request: &RequestContext, recording: Recording, is_over: bool) -> Option<Control> {
    (is_over && !request.is_direct()).then_some(Control::ShareReplay(recording))
}

pub async fn draw(
    request: &RequestContext,
    (game, recording): (Game, Recording),
    text: Vec<Phrase>,
    viewer: Viewer,
) -> Message {
    let (kind, steps) = (game.rules().game(), game.steps().len());
    let gif = request.bot.replay_pool.gif(game, viewer.appearance.look).await;
    views::replay((kind, steps as u32), gif, recording, text, viewer.language)
}

async fn animate(
    request: &RequestContext,
    game: (Game, Recording),
    text: Vec<Phrase>,
    share: Option<Control>,
) -> Result<Reply> {
    let replay = draw(request, game, text, request.viewer().await?).await;
    Ok(Reply::Private(views::with_share(replay, share, request.language)))
}

pub async fn turn_page(request: &RequestContext, key: UploadKey, page: u32) -> Result<Reply> {
    let queue = &request.bot.replay_pool.quick;
    let _ticket = queue.enter(request.caller.member).await?;
    let upload = request.club().uploaded(request.caller, key).await?;
    let games = queue.run(move || upload.games()).await?;
    Ok(Reply::Update(views::upload_games(&games, key, page, Vec::new(), request.language)))
}

pub async fn show_step(request: &RequestContext, recording: Recording, step: u32) -> Result<Reply> {
    request.require_pictures()?;
    let (club, caller, queue) = (request.club(), request.caller, &request.bot.replay_pool.quick);
    let _ticket = queue.enter(caller.member).await?;
    let viewer = request.viewer().await?;
    let draw =
        move |game: &Game, credits| views::replay_step((game, credits), recording, step, viewer);
    let (shown, is_over) = match recording {
        Recording::Table { key } => {
            let table = club.started_game(caller, Target::Key { key }).await?;
            queue
                .run(move || (draw(table.game(), Credits::of_table(&table)), table.is_over()))
                .await
        }
        Recording::Upload { key, number } => {
            let upload = club.uploaded(caller, key).await?;
            let shown =
                move || upload.game(number).map(|it| draw(&it.game, Credits::of_upload(&it)));
            (queue.run(shown).await?, true)
        }
    };
    let share = share_control(request, recording, is_over);
    Ok(Reply::Update(views::with_share(shown, share, request.language)))
}
