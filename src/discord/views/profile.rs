//! A member's profile.

use super::common::{fits, lines, paging, relative};
use super::leaderboard::{medal, rating, results};
use super::result::outcome;
use crate::club::{
    Certainty, Contest, GameStats, MemberId, PODIUM, Profile, SolverRating, Summary, Trophy,
    games_to_settle,
};
use crate::discord::control::Control;
use crate::discord::message::{File, Message};
use crate::discord::roster::Roster;
use crate::render::{self, Look};
use crate::words::{Language, Phrase, phrase};

/// Further trophies are only counted.
const TROPHY_LINES: usize = 6;

/// Nothing for a game in which the member has never been rated.
fn rating_lines(profile: &Profile, stats: &GameStats) -> Vec<Phrase> {
    let game = stats.game.name();
    let Some(placed) = stats.placed else {
        let season = profile.season.filter(|_| stats.was_rated_earlier);
        return Vec::from_iter(
            season.map(|it| phrase!("profile-unrated", game = game, season = it)),
        );
    };
    let mut text = vec![phrase!(
        "profile-rating",
        game = game,
        rating = rating(&placed),
        place = if profile.is_excluded { 0 } else { placed.place },
        results = results(placed.results),
    )];
    text.extend(match placed.certainty() {
        Certainty::Settled => None,
        Certainty::Provisional => {
            Some(phrase!("profile-provisional", games = games_to_settle(&placed)))
        }
        Certainty::Inactive => Some(phrase!("leaderboard-inactive")),
    });
    text
}

fn trophy_line(trophy: &Trophy) -> Phrase {
    let (medal, game) = (medal(trophy.place), trophy.game.name());
    match trophy.contest {
        Contest::Season(season) => {
            phrase!("trophy-season", medal = medal, game = game, season = season)
        }
        Contest::Tournaments { times } => {
            phrase!("trophy-tournaments", medal = medal, game = game, times = times)
        }
    }
}

/// Podiums after the first `named` are counted by their medals.
fn trophy_lines(profile: &Profile, named: usize) -> Vec<Phrase> {
    let (named, rest) = profile.trophies.split_at(named.min(profile.trophies.len()));
    let mut text: Vec<_> = named.iter().map(trophy_line).collect();
    let counted = (1..=PODIUM).filter_map(|place| {
        let times: u32 = rest.iter().filter(|it| it.place == place).map(Trophy::times).sum();
        (times > 0).then(|| format!("{}×{times}", medal(place)))
    });
    let medals = counted.collect::<Vec<_>>().join(" ");
    text.extend((!rest.is_empty()).then(|| phrase!("trophy-more", medals = medals)));
    text.extend(profile.games.iter().filter_map(|stats| {
        Some(phrase!("trophy-level", game = stats.game.name(), level = stats.level_beaten?.get()))
    }));
    let days = profile.best_streak;
    text.extend((days > 0).then(|| phrase!("trophy-streak", days = days)));
    text
}

fn past_game(table: &Summary, member: MemberId, roster: &Roster) -> Phrase {
    let result = outcome(table.stage, table.winner, member);
    let other = match (table.opponent_of(member).unwrap_or(member), table.level) {
        (other, Some(level)) if other != table.host => {
            phrase!("table-computer", level = level.get())
        }
        (other, _) => roster.name(other),
    };
    let gain = table.rating_gain(member).map(|gain| format!(" ({:+})", gain.round() as i64));
    phrase!(
        "profile-game",
        result = result,
        other = other,
        gain = gain.unwrap_or_default(),
        game = table.rules.game().name(),
        table = table.number,
        when = relative(table.ended_at.unwrap_or_default()),
    )
}

fn text(profile: &Profile, roster: &Roster, trophies_named: usize) -> Vec<Phrase> {
    let Profile { member, season, ref games, ref rivals, streak, ref recent, .. } = *profile;
    let mut text =
        vec![phrase!("profile-title", member = roster.name(member), season = season.unwrap_or(0))];
    text.extend(games.iter().flat_map(|stats| rating_lines(profile, stats)));
    text.extend(games.iter().filter(|stats| stats.puzzles.rated > 0).map(|stats| {
        let SolverRating { rating, rated, .. } = stats.puzzles;
        phrase!("profile-puzzles", game = stats.game.name(), rating = rating, count = rated)
    }));
    text.extend((streak > 0).then(|| phrase!("puzzle-streak", days = streak)));
    let trophies = trophy_lines(profile, trophies_named);
    text.extend((!trophies.is_empty()).then(|| phrase!("profile-trophies")));
    text.extend(trophies);
    text.extend((!rivals.is_empty()).then(|| phrase!("profile-rivals")));
    text.extend(rivals.iter().map(|&(other, score)| {
        phrase!("profile-rival", other = roster.name(other), results = results(score))
    }));
    text.extend((!recent.is_empty()).then(|| phrase!("profile-recent")));
    text.extend(recent.iter().map(|table| past_game(table, member, roster)));
    text.extend((text.len() == 1 && profile.page == 0).then(|| phrase!("profile-empty")));
    text
}

/// With a `look`, it has a chart.
pub fn profile(
    profile: &Profile,
    roster: &Roster,
    language: Language,
    look: Option<Look>,
) -> Message {
    let Profile { member, ref games, page, has_older, .. } = *profile;
    let naming = |trophies| lines(language, &text(profile, roster, trophies));
    let message = (1..=TROPHY_LINES).rev().map(naming).find(fits).unwrap_or_else(|| naming(0));

    // One point makes no line.
    let played = games.iter().filter(|stats| stats.ratings.len() > 1);
    let series: Vec<_> = played.map(|stats| (stats.game, stats.ratings.clone())).collect();
    let chart = look.filter(|_| !series.is_empty()).map(|look| {
        File::new(
            "ratings.png",
            language.say(&phrase!("profile-chart")),
            render::ratings_png(&series, look),
        )
    });
    let paging = paging(language, page, has_older, |page| Control::Profile { member, page });
    Message { rows: paging.into_iter().collect(), files: chart.into_iter().collect(), ..message }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::testing::{Fixture, member};
    use crate::engine::Level;
    use crate::rules::GameKind;

    #[tokio::test]
    async fn the_fullest_profile_fits_a_message_and_counts_every_trophy() {
        let fixture = Fixture::new().await;
        for other in 2..=6 {
            fixture.beat("", [other, 1]).await;
        }
        let mut full = fixture.club.profile(member(1), MemberId(1), 0).await.unwrap();
        (full.season, full.streak, full.best_streak) = (Some(100), 1000, 1000);
        let (placed, game) = (full.games[0].placed, GameKind::ALL[1]);
        for stats in &mut full.games {
            (stats.placed, stats.level_beaten) = (placed, Level::new(8));
            stats.puzzles.rated = 100_000;
        }
        for table in &mut full.recent {
            (table.number, table.rules) = (1_000_000, game.default_rules());
        }
        let trophy = |n: u32| Trophy { place: 1 + n / 33, game, contest: Contest::Season(n + 1) };
        full.trophies = (0..99).map(trophy).collect();
        let roster = Roster((1..=6).map(|id| (MemberId(id), "*".repeat(32))).collect());
        for language in Language::ALL {
            let message = profile(&full, &roster, language, None);
            let named = message.content.matches("\n🥇 ").count();
            let rest = format!("🥇×{} 🥈×33 🥉×33", 33 - named);
            assert!(fits(&message) && message.content.contains(&rest), "{}", message.content);
        }
    }
}
