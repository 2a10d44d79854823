//! Suggestions for `rules`, `clock`, `table` and `move`, as a member types.

use serde_json::Value;
use serenity::all::{CommandData, CommandDataOption, CommandDataOptionValue};

use super::context::RequestContext;
use super::message::{OPTIONS_PER_MENU, clip};
use super::reply::Suggestion;
use crate::club::{Intent, Result, Stage, Table, Target, TimeControl};
use crate::rules::{GameKind, Step};
use crate::words::{phrase, typing};

/// The options that are filled in so far, inside any subcommand.
fn filled_in(options: &[CommandDataOption]) -> &[CommandDataOption] {
    match options.first().map(|option| &option.value) {
        Some(CommandDataOptionValue::SubCommand(inner)) => inner,
        _ => options,
    }
}

pub async fn suggest(request: &RequestContext, data: &CommandData) -> Result<Vec<Suggestion>> {
    let Some(focused) = data.autocomplete() else { return Ok(Vec::new()) };
    let number =
        |name| filled_in(&data.options).iter().find(|option| option.name == name)?.value.as_i64();
    let typed = typing::plain(&clip(focused.value.to_owned(), 200)).trim().to_lowercase();
    let choices = match focused.name {
        "rules" => {
            let game =
                number("game").and_then(|index| GameKind::ALL.get(usize::try_from(index).ok()?));
            rules(game.copied(), &typed, data.name == "leaderboard")
        }
        "clock" => clocks(request, &typed),
        "table" => tables(request, &data.name, &typed).await?,
        "move" => {
            steps(request, number("table").and_then(|table| table.try_into().ok()), &typed).await?
        }
        _ => Vec::new(),
    };
    let shown = choices.into_iter().take(OPTIONS_PER_MENU);
    Ok(shown.map(|(name, value)| Suggestion { name: clip(name, 100), value }).collect())
}

/// Before a game is chosen, every game's rules are offered.
fn rules(game: Option<GameKind>, typed: &str, presets_only: bool) -> Vec<(String, Value)> {
    let games = GameKind::ALL.into_iter().filter(|kind| game.is_none_or(|game| game == *kind));
    let found = games.flat_map(|game| game.complete_rules(typed)).map(|rules| rules.to_string());
    let fitting = found.filter(|text| text.len() <= 100 && !(presets_only && text.contains(',')));
    fitting.map(|text| (text.clone(), text.into())).collect()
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
) -> Result<Vec<(String, Value)>> {
    let (club, caller) = (request.club(), request.caller);
    let tables = match command {
        "join" => club.tables_for(caller, Intent::Join).await?,
        "move" | "hint" => club.tables_for(caller, Intent::Step).await?,
        "review" | "replay" => club.past_games(caller, OPTIONS_PER_MENU as u32).await?,
        "board" => club.tables_for(caller, Intent::Watch).await?,
        "export" => club.latest_games(caller, OPTIONS_PER_MENU as u32).await?,
        _ => club.tables_for(caller, Intent::Act).await?,
    };
    let name = |table: &Table| {
        let state = match table.stage() {
            Stage::Waiting => "waiting",
            Stage::Playing if table.player_to_move() == caller.member => "yours",
            Stage::Playing => "playing",
            Stage::Finished(_) | Stage::Closed(_) => "over",
        };
        let (rules, steps) = (table.game().rules(), table.game().steps().len());
        let (number, game, preset) = (table.number, rules.game().name(), rules.preset());
        request.language.say(&phrase!(
            "choice-table",
            table = number,
            game = game,
            preset = preset,
            state = state,
            steps = steps
        ))
    };
    let matching = tables
        .iter()
        .filter(|table| table.number.to_string().starts_with(typed.trim_start_matches('#')));
    Ok(matching.map(|table| (name(table), table.number.into())).collect())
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
