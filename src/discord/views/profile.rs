//! A member's profile.

use super::common::{lines, paging, relative};
use super::leaderboard::{rating, results};
use super::result::outcome;
use crate::club::{MemberId, Profile, Summary};
use crate::discord::control::Control;
use crate::discord::message::{File, Message};
use crate::discord::roster::Roster;
use crate::render::{self, Look};
use crate::words::{Language, Phrase, phrase};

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

/// With a `look`, it has a chart.
pub fn profile(
    profile: &Profile,
    roster: &Roster,
    language: Language,
    look: Option<Look>,
) -> Message {
    let Profile { member, ref games, ref rivals, streak, ref recent, page, has_older } = *profile;
    let mut text = vec![phrase!("profile-title", member = roster.name(member))];
    for stats in games {
        let game = stats.game.name();
        text.push(match stats.placed {
            Some(placed) => {
                let (rating, results) = (rating(&placed), results(placed.results));
                phrase!(
                    "profile-rating",
                    game = game,
                    rating = rating,
                    place = placed.place,
                    results = results
                )
            }
            None => phrase!("profile-unrated", game = game),
        });
        text.extend(stats.level_beaten.map(|level| phrase!("profile-level", level = level.get())));
    }
    text.extend((streak > 0).then(|| phrase!("puzzle-streak", days = streak)));
    text.extend((!rivals.is_empty()).then(|| phrase!("profile-rivals")));
    text.extend(rivals.iter().map(|&(other, score)| {
        phrase!("profile-rival", other = roster.name(other), results = results(score))
    }));
    text.extend((!recent.is_empty()).then(|| phrase!("profile-recent")));
    text.extend(recent.iter().map(|table| past_game(table, member, roster)));

    let played = games.iter().filter(|stats| !stats.ratings.is_empty());
    let series: Vec<_> = played.map(|stats| (stats.game, stats.ratings.clone())).collect();
    let chart = look.filter(|_| !series.is_empty()).map(|look| {
        File::new(
            "ratings.png",
            language.say(&phrase!("profile-chart")),
            render::ratings_png(&series, look),
        )
    });
    let paging = paging(language, page, has_older, |page| Control::Profile { member, page });
    Message {
        rows: paging.into_iter().collect(),
        files: chart.into_iter().collect(),
        ..lines(language, &text)
    }
}
