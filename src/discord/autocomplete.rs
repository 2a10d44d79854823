//! Suggestions for `rules`, `clock`, `zone`, `table` and `move`, as a member types.

use serde_json::Value;
use serenity::all::{CommandData, CommandDataOption, CommandDataOptionValue, CommandOptionType};

use super::commands::table_option;
use super::context::RequestContext;
use super::message::{OPTIONS_PER_MENU, clip};
use super::reply::Suggestion;
use super::views;
use crate::club::{Intent, Purpose, Result, Summary, Target, TimeControl, Zone};
use crate::rules::{GameKind, Rules, Step};
use crate::words::typing;

/// The options that are filled in so far, inside any subcommand.
fn filled_in(options: &[CommandDataOption]) -> &[CommandDataOption] {
    match options.first().map(|option| &option.value) {
        Some(CommandDataOptionValue::SubCommand(inner)) => inner,
        _ => options,
    }
}

pub async fn suggest(request: &RequestContext, data: &CommandData) -> Result<Vec<Suggestion>> {
    let Some(focused) = data.autocomplete() else { return Ok(Vec::new()) };
    let filled = |name| Some(&filled_in(&data.options).iter().find(|it| it.name == name)?.value);
    let number = |name| filled(name)?.as_i64();
    let typed = typing::plain(&clip(focused.value.to_owned(), 200)).trim().to_lowercase();
    let choices = match focused.name {
        "rules" => {
            let game =
                number("game").and_then(|index| GameKind::ALL.get(usize::try_from(index).ok()?));
            rules(request, game.copied(), &typed, data.name == "leaderboard")
        }
        "clock" => clocks(request, &typed),
        "zone" => {
            Zone::names_with(&typed).into_iter().map(|name| (name.clone(), name.into())).collect()
        }
        "table" => {
            let is_integer = focused.kind == CommandOptionType::Integer;
            let choice = |(label, number): (String, u32)| {
                if is_integer {
                    (number.to_string(), number.into())
                } else {
                    (label, number.to_string().into())
                }
            };
            tables(request, &data.name, &typed).await?.into_iter().map(choice).collect()
        }
        "move" => {
            let typed_table = || table_option::digits(filled("table")?.as_str()?)?.parse().ok();
            let table = number("table").and_then(|it| it.try_into().ok()).or_else(typed_table);
            steps(request, table, &typed).await?
        }
        _ => Vec::new(),
    };
    let shown = choices.into_iter().take(OPTIONS_PER_MENU);
    Ok(shown.map(|(name, value)| Suggestion { name: clip(name, 100), value }).collect())
}

/// Before a game is chosen, every game's rules are offered.
fn rules(
    request: &RequestContext,
    game: Option<GameKind>,
    typed: &str,
    presets_only: bool,
) -> Vec<(String, Value)> {
    let games = GameKind::ALL.into_iter().filter(|kind| game.is_none_or(|game| game == *kind));
    let found = games.flat_map(|game| game.complete_rules(typed));
    let choice = |rules: Rules| {
        let label = views::rules_label(&rules.to_string(), &rules.name(), request.language);
        (label, rules.compact().into())
    };
    found.filter(|rules| !presets_only || rules.to_string() == rules.preset()).map(choice).collect()
}

fn clocks(request: &RequestContext, typed: &str) -> Vec<(String, Value)> {
    let own = typed.parse().ok().filter(|own| !TimeControl::SUGGESTED.contains(own));
    let usual =
        TimeControl::SUGGESTED.into_iter().filter(|usual| usual.to_string().starts_with(typed));
    let choice = |clock: TimeControl| {
        (format!("{clock}: {}", request.language.say(&clock.name())), clock.to_string().into())
    };
    own.into_iter().chain(usual).map(choice).collect()
}

async fn tables(
    request: &RequestContext,
    command: &str,
    typed: &str,
) -> Result<Vec<(String, u32)>> {
    let caller = request.caller;
    let purpose = match command {
        "review" | "replay" => Purpose::LookBack,
        "board" => Purpose::Watch,
        "export" => Purpose::Export,
        _ => Purpose::Play,
    };
    let Some(digits) = table_option::digits(typed) else { return Ok(Vec::new()) };
    let digits = digits.trim_start_matches('0');
    let (club, sight) = (request.club(), request.sight());
    let tables = if command == "join" {
        let mut free = club.free_seats(caller, &sight).await?;
        free.retain(|table| table.number.to_string().starts_with(digits));
        if let Some(exact) = free.iter().position(|table| table.number.to_string() == digits) {
            free[..=exact].rotate_right(1);
        }
        free.truncate(OPTIONS_PER_MENU);
        free
    } else {
        club.suggest_tables((caller, &sight), purpose, digits, OPTIONS_PER_MENU).await?
    };
    // While it runs, a game is only for its channel and its players to see.
    let players = |table: &Summary| {
        let is_visible = table.ended_at.is_some()
            || command == "join"
            || table.channel == caller.channel
            || table.players().contains(&caller.member);
        if is_visible { table.others(caller.member) } else { Vec::new() }
    };
    let roster = request.roster(tables.iter().flat_map(players)).await;
    let choice = |table: &Summary| {
        let names: Vec<_> =
            players(table).into_iter().filter_map(|it| roster.as_typed(it)).collect();
        (views::table_choice(table, caller.member, &names, request.language), table.number)
    };
    Ok(tables.iter().map(choice).collect())
}

async fn steps(
    request: &RequestContext,
    table: Option<u32>,
    typed: &str,
) -> Result<Vec<(String, Value)>> {
    let table = request.club().look(request.caller, Target::Number(table), Intent::Step).await?;
    if table.player_to_move() != request.caller.member {
        return Ok(Vec::new());
    }
    let position = table.game().position();
    let bare =
        |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let (exact, typed) = (typed.parse::<Step>().ok(), bare(typed));
    let mut steps = table.game().legal();
    steps.sort_by_cached_key(|step| {
        let has_prefix = bare(&step.to_string()).starts_with(&typed);
        (Some(*step) != exact, !has_prefix, std::cmp::Reverse(position.captures(*step)), *step)
    });
    let labelled =
        steps.into_iter().map(|step| (request.language.say(&position.label(step)), step));
    let matching =
        labelled.filter(|(label, step)| Some(*step) == exact || bare(label).contains(&typed));
    Ok(matching
        .take(OPTIONS_PER_MENU)
        .map(|(label, step)| (label, step.to_string().into()))
        .collect())
}
