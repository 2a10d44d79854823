//! Share, which posts a replay or a review in the channel, in the channel's language and look.

use crate::club::{MemberId, Recording, Result, Table, TableKey, Target};
use crate::discord::commands::{replay, study};
use crate::discord::context::RequestContext;
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::views::{self, Credits, Viewer};
use crate::words::phrase;

async fn channel_viewer(request: &RequestContext) -> Result<Viewer> {
    request.require_member_may_send()?;
    request.require_pictures()?;
    request.club().require_allowed_channel(request.caller).await?;
    request.public_viewer().await
}

/// Only its players may bring a game out of a channel that the caller cannot see.
async fn game_to_share(request: &RequestContext, key: TableKey) -> Result<Table> {
    let table = request.club().finished_game(request.caller, Target::Key { key }).await?;
    let is_seen = !table.is_private && request.sight().contains(&table.outer_channel());
    if is_seen || table.seat_of(request.caller.member).is_some() {
        return Ok(table);
    }
    Err(phrase!("share-not-yours").into())
}

async fn post(
    request: &RequestContext,
    mut message: Message,
    mut members: Vec<MemberId>,
    viewer: Viewer,
) -> Reply {
    members.push(request.caller.member);
    let roster = request.roster(members.clone()).await;
    let credit = viewer.language.say(&phrase!("shared-by", member = request.caller.member));
    message.content = format!("{}\n{credit}", message.content);
    let descriptions = message.embeds.iter_mut().map(|embed| &mut embed.description);
    for text in descriptions.chain([&mut message.content]) {
        roster.spell_out(text, &members, viewer.language);
    }
    Reply::Public(message)
}

pub async fn review(request: &RequestContext, key: TableKey) -> Result<Reply> {
    let viewer = channel_viewer(request).await?;
    let players = views::mentioned(&game_to_share(request, key).await?);
    let (review, _) = study::draw_review(request, Target::Key { key }, viewer).await?;
    Ok(post(request, review, players, viewer).await)
}

pub async fn replay(request: &RequestContext, recording: Recording) -> Result<Reply> {
    let (club, caller, viewer) = (request.club(), request.caller, channel_viewer(request).await?);
    let queue = &request.bot.replay_pool.slow;
    let _ticket = queue.enter(caller.member).await?;
    let (game, title, players) = match recording {
        Recording::Table { key } => {
            let table = game_to_share(request, key).await?;
            (table.game().clone(), vec![views::replay_title(&table)], views::mentioned(&table))
        }
        Recording::Upload { key, number } => {
            let upload = club.uploaded(caller, key).await?;
            let record = queue.run(move || upload.game(number)).await?;
            let title = [record.game.rules().game().name()]
                .into_iter()
                .chain(Credits::of_upload(&record).players);
            (record.game, title.collect(), Vec::new())
        }
    };
    let mut message = replay::draw(request, (game, recording), title.clone(), viewer).await;
    // Only its owner can step through an upload.
    if let Recording::Upload { .. } = recording {
        (message.content, message.rows) = (viewer.language.join(&title, "\n"), Vec::new());
    }
    Ok(post(request, message, players, viewer).await)
}
