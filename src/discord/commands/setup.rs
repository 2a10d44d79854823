//! `/setup`, and the taps on its card.

use super::framework::{Context, reply, suggested};
use crate::club::{ChannelChanges, ChannelId, DailyPlan, Result, RoleId, Scope, Zone};
use crate::discord::context::RequestContext;
use crate::discord::control::{Setting, Tab, unknown};
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::{permissions, views};
use crate::rules::{GameKind, Rules};
use crate::words::phrase;

const PURPOSE: &str = ":setup";
const DEFAULT_HOUR: u8 = 9;

async fn card(request: &RequestContext, tab: Tab) -> Result<Message> {
    let setup = request.club().setup(request.caller).await?;
    let is_unmentionable =
        |role| request.bot.visibility.is_unmentionable(request.caller.guild, role);
    Ok(views::setup(&views::SetupCard {
        is_role_silent: setup.role.is_some_and(is_unmentionable),
        setup,
        tab,
        signature: request.signature(PURPOSE),
        language: request.language,
        now: request.club().now(),
    }))
}

/// Discord enforces the permission, so that a server can delegate the command.
#[poise::command(slash_command, default_member_permissions = "MANAGE_GUILD")]
pub async fn setup(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] zone: Option<String>,
) -> Result<()> {
    let request = ctx.data();
    if let Some(typed) = zone {
        request.club().set_zone(request.caller, &Zone::parse(&typed)?).await?;
    }
    reply(ctx, Reply::Private(card(request, Tab::General).await?)).await
}

fn parse<T: std::str::FromStr>(chosen: &str) -> Result<T> {
    chosen.parse().map_err(|_| unknown())
}

async fn plan_daily(request: &RequestContext, setting: Setting, chosen: &str) -> Result<()> {
    let (club, caller) = (request.club(), request.caller);
    let plan = match (setting, club.daily_plan(caller.guild).await?) {
        (Setting::DailyChannel, plan) => {
            let channel = ChannelId(parse(chosen)?);
            let granted = request.bot.visibility.bot_permissions(caller.guild, channel);
            if let Some(names) = permissions::missing(granted, permissions::to_host_a_game(false)) {
                return Err(phrase!("setup-cannot-post", channel = channel, names = names).into());
            }
            request.require_access().await?;
            let Some(plan) = plan else {
                let first = DailyPlan { channel, hour: DEFAULT_HOUR, game: GameKind::default() };
                return club.begin_daily_plan(caller, first).await;
            };
            Some(DailyPlan { channel, ..plan })
        }
        (Setting::DailyHour, Some(plan)) => Some(DailyPlan {
            hour: Some(parse(chosen)?).filter(|hour| *hour < 24).ok_or_else(unknown)?,
            ..plan
        }),
        (Setting::DailyGame, Some(plan)) => Some(DailyPlan { game: parse(chosen)?, ..plan }),
        _ => None,
    };
    club.set_daily_plan(caller, plan).await
}

/// `chosen` is the value of a menu's option, or the id of a channel or role.
pub async fn tap(
    request: &RequestContext,
    signature: u32,
    setting: Setting,
    chosen: &str,
) -> Result<Reply> {
    if signature != request.signature(PURPOSE) {
        return Err(phrase!("setup-closed").into());
    }
    let (club, caller, mut defaults) = (request.club(), request.caller, ChannelChanges::default());
    match setting {
        Setting::Open(_) => {}
        Setting::Panel => {
            request.require_hosting().await?;
            return Ok(Reply::Public(views::panel(request.public_language().await?)));
        }
        Setting::Language => club.set_language(caller, parse(chosen)?).await?,
        Setting::Zone => club.set_zone(caller, &Zone::parse(chosen)?).await?,
        Setting::Threads => defaults.threads = Some(parse(chosen)?),
        Setting::Clock => defaults.clock = Some(chosen.parse()?),
        Setting::Rules(game) | Setting::Suggested(game) => {
            let rules = match (setting, game.description().customary) {
                (Setting::Suggested(_), Some((_, preset))) => preset,
                _ => chosen,
            };
            club.set_variant(caller, Rules::parse(game, rules)?, Scope::Server).await?;
        }
        Setting::Fairer(game) => {
            let rules = game.default_rules();
            club.set_variant(caller, rules.fairer().unwrap_or(rules), Scope::Server).await?;
        }
        Setting::DailyChannel | Setting::DailyHour | Setting::DailyGame | Setting::DailyOff => {
            plan_daily(request, setting, chosen).await?;
        }
        Setting::Role | Setting::RoleOff => {
            let role = (setting == Setting::Role).then(|| parse(chosen).map(RoleId));
            club.set_role(caller, role.transpose()?).await?;
        }
    }
    if defaults != ChannelChanges::default() {
        if defaults.threads == Some(true) {
            request.require(permissions::TO_USE_THREADS)?;
        }
        club.set_defaults(caller, defaults).await?;
    }
    Ok(Reply::Update(card(request, setting.tab()).await?))
}
