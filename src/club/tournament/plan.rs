//! What an organiser asks for, and whether its channel has room for it.

use std::ops::Range;

use super::{Format, Tournament, TournamentStage};
use crate::club::time::{DAY, HOUR, MINUTE, WEEK};
use crate::club::{
    Caller, Club, Invitation, Millis, Result, Speed, TimeControl, TournamentId, TournamentKey,
    Zone, channels, random_key, start_time,
};
use crate::store::{Session, TournamentRow};
use crate::timing::TIMING;
use crate::words::{Phrase, phrase};

pub const MAX_NAME_LENGTH: usize = 60;
const MAX_PER_CHANNEL: usize = 5;
/// Live rounds have no set length. They are taken to need their channel for this long.
const EVENING: Millis = 3 * HOUR;

pub struct Plan {
    /// The game, rules and clock of every table, and whether it is rated.
    pub games: Invitation,
    /// Without one, it is what the other options are for, or else a Swiss.
    pub format: Option<Format>,
    pub name: Option<String>,
    /// As it was typed. Without it, its organiser starts it.
    pub starts: Option<String>,
    /// For a Swiss. Without it, enough to find one winner.
    pub rounds: Option<u32>,
    /// For an arena.
    pub minutes: Option<u32>,
    /// For a league.
    pub days: Option<u32>,
}

impl Plan {
    /// Refuses an option that is for another format, or is out of its range.
    fn checked_format(&self) -> std::result::Result<Format, Phrase> {
        let options = [
            ("rounds", self.rounds, Format::Swiss, 15),
            ("minutes", self.minutes, Format::Arena, 360),
            ("days", self.days, Format::League, 90),
        ];
        let given = options.into_iter().filter_map(|it| Some((it.0, it.1?, it.2, it.3)));
        let format = self.format.or(given.clone().next().map(|it| it.2)).unwrap_or(Format::Swiss);
        for (option, value, meant_for, limit) in given {
            if meant_for != format {
                let format = meant_for.id();
                return Err(phrase!("tournament-option-for", option = option, format = format));
            }
            if !(1..=limit).contains(&value) {
                return Err(phrase!("tournament-option-range", option = option, limit = limit));
            }
        }
        Ok(format)
    }

    fn duration(&self, format: Format) -> Option<Millis> {
        match format {
            Format::Arena => Some(Millis::from(self.minutes.unwrap_or(60)) * MINUTE),
            Format::League => Some(Millis::from(self.days.unwrap_or(30)) * DAY),
            Format::RoundRobin | Format::Swiss => None,
        }
    }

    fn checked_name(&self) -> std::result::Result<Option<String>, Phrase> {
        let words: Vec<_> = self.name.iter().flat_map(|name| name.split_whitespace()).collect();
        let name = words.join(" ").replace(char::is_control, "");
        if name.chars().count() > MAX_NAME_LENGTH {
            return Err(phrase!("tournament-name-long", limit = MAX_NAME_LENGTH));
        }
        Ok(Some(name).filter(|name| !name.is_empty()))
    }
}

impl Format {
    pub const fn takes(self, clock: TimeControl) -> bool {
        matches!(
            (self, clock),
            (Self::Arena | Self::Swiss | Self::RoundRobin, TimeControl::Live { .. })
                | (Self::League | Self::Swiss | Self::RoundRobin, TimeControl::Days(_))
        )
    }

    pub(super) fn require_clock(self, clock: TimeControl) -> Result<TimeControl> {
        if self.takes(clock) {
            return Ok(clock);
        }
        Err(phrase!("tournament-needs-clock", format = self.id()).into())
    }

    const fn default_clock(self) -> TimeControl {
        match self {
            Self::Arena => TimeControl::Live { minutes: 5, increment: 3 },
            Self::League => TimeControl::Days(1),
            Self::RoundRobin | Self::Swiss => TimeControl::QUICK,
        }
    }
}

/// Whether two tournaments would get in each other's way in one channel: two leagues, two slow ones
/// with rounds, or two live ones at the same time.
fn clash(one: &TournamentRow, other: &TournamentRow, now: Millis) -> bool {
    let kind = |row: &TournamentRow| {
        (row.clock.parse().map(TimeControl::speed).ok(), row.format == Format::League.id())
    };
    let span = |row: &TournamentRow| {
        let start = row.starts_at.filter(|_| row.round == 0).unwrap_or(now).max(now);
        start..row.ends_at.unwrap_or(start + row.duration.unwrap_or(EVENING))
    };
    // A weekly one is compared in its first week that ends after the other's start.
    let span_near = |row: &TournamentRow, moment: Millis| {
        let Range { start, end } = span(row);
        let weeks = if row.weekly { (moment - end + WEEK).max(0) / WEEK } else { 0 };
        start + weeks * WEEK..end + weeks * WEEK
    };
    let [first, second] = [span_near(one, span(other).start), span_near(other, span(one).start)];
    let overlap = first.start < second.end && second.start < first.end;
    kind(one) == kind(other) && (kind(one).0 != Some(Speed::Quick) || overlap)
}

impl Tournament {
    /// Refuses if its channel has too many others, or one that is in its way.
    pub(super) async fn require_place(&self, db: &mut Session, now: Millis) -> Result<()> {
        let mut others = db.live_tournaments(self.guild, self.channel).await?;
        others.retain(|other| other.key != self.key);
        if others.len() >= MAX_PER_CHANNEL {
            return Err(phrase!("tournament-channel-full", limit = MAX_PER_CHANNEL).into());
        }
        let own = TournamentRow::from(self);
        if others.iter().any(|other| clash(&own, other, now)) {
            let is_live = self.time_control.speed() == Speed::Quick;
            return Err(phrase!("tournament-exists", live = is_live).into());
        }
        Ok(())
    }
}

impl Club {
    /// Its organiser need not play, and so enters like anyone else. The answer to their request is
    /// to be its card.
    pub async fn create_tournament(&self, caller: Caller, plan: Plan) -> Result<Tournament> {
        let (format, name, now) = (plan.checked_format()?, plan.checked_name()?, self.clock.now());
        let Invitation { game, ref rules, rated, clock, .. } = plan.games;
        let clock = clock.map(|clock| format.require_clock(clock)).transpose()?;
        let mut tx = self.write_for_caller(caller).await?;
        let zone = Zone::of(&tx.server(caller.guild).await?);
        let starts = plan.starts.as_deref().filter(|typed| !typed.trim().is_empty());
        let starts_at = starts.map(|typed| start_time::parse(typed, &zone, now)).transpose()?;
        // Only an arena can start before anyone has entered.
        let starts_at = starts_at.filter(|at| *at > now || format == Format::Arena);
        let (rules, _) = channels::terms(&mut tx, caller, game, rules.as_deref(), clock).await?;
        let channel = channels::settings(&mut tx, caller).await?;
        let inherits = !channel.has_default_clock && format.takes(channel.clock);
        let clock = clock.or(inherits.then_some(channel.clock));
        let mut tournament = Tournament {
            id: TournamentId::default(),
            key: TournamentKey(random_key()),
            guild: caller.guild,
            channel: caller.channel,
            parent: caller.parent,
            card: None,
            result_post: None,
            language: caller.locale,
            zone,
            name,
            host: caller.member,
            rules,
            time_control: clock.unwrap_or(format.default_clock()),
            has_default_clock: clock.is_none(),
            rated,
            format,
            rounds: plan.rounds,
            chosen_rounds: plan.rounds,
            duration: plan.duration(format),
            starts_at,
            is_weekly: false,
            idle_weeks: 0,
            stage: TournamentStage::Lobby,
            setback: None,
            ends_at: None,
            announce_at: None,
            due_at: None,
            entrants: Vec::new(),
            games: Vec::new(),
        };
        tournament.schedule_lobby(now);
        tournament.require_place(&mut tx, now).await?;
        tournament.insert(&mut tx).await?;
        tx.queue_card(tournament.id, now + TIMING.answer_grace.millis()).await?;
        tx.commit().await?;
        self.tournament(caller, Some(tournament.key)).await
    }
}
