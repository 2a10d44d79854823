//! Taps on the panel, the lobby and the card that starts a game.

use super::daily;
use super::table::latest;
use crate::club::{Period, Ranking, Result};
use crate::discord::commands::{lobby, playing, rankings};
use crate::discord::context::RequestContext;
use crate::discord::control::{Daily, Lobby, Opponent};
use crate::discord::reply::Reply;
use crate::discord::{private_view, views};
use crate::engine::Level;
use crate::words::phrase;

pub async fn tap(request: &RequestContext, control: Lobby, chosen: Option<&str>) -> Result<Reply> {
    let (club, caller) = (request.club(), request.caller);
    Ok(match control {
        Lobby::Ask(opponent, game) => lobby::ask(request, opponent, game).await?,
        Lobby::Adjust(mut opponent, game) => {
            if let (Opponent::Computer { level, .. }, Some(chosen)) = (&mut opponent, chosen) {
                *level = chosen.parse().ok().and_then(Level::new);
            }
            Reply::Update(lobby::start_card(request, opponent, game).await?)
        }
        Lobby::Start(opponent, game, speed) => lobby::start(request, opponent, game, speed).await?,
        Lobby::Puzzle => {
            let game = club.daily_plan(caller.guild).await?.map(|plan| plan.game);
            daily::tap(request, Daily::Solve(game.unwrap_or_default())).await?
        }
        Lobby::Games => Reply::Private(playing::own_games(request).await?),
        Lobby::Leaderboard(game) => {
            let ranking = Ranking { game, preset: None, period: Period::All, season: None };
            let board = rankings::leaderboard_page(request, ranking, 0).await?;
            Reply::Update(views::with_other_games(board, game, request.language))
        }
        Lobby::Page(page) => Reply::Update(lobby::lobby_page(request, page).await?),
        Lobby::Join(key) => {
            request.require_hosting().await?;
            lobby::take_seat(request, key).await?
        }
        Lobby::JoinInstead(keys) => {
            request.require_hosting().await?;
            lobby::seated(request, club.take_seat_instead(caller, &request.sight(), keys).await?)
        }
        Lobby::Watch(key) => {
            let table = latest(request, key).await?;
            if !request.sight().contains(&table.channel) {
                return Err(phrase!("lobby-hidden").into());
            }
            private_view::open(request, table).await?
        }
    })
}
