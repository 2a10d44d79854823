//! The one conversion between a [`Table`] and its row. The spellings here are stored: change none.

use std::fmt::{Display, Write};
use std::num::ParseIntError;

use anyhow::{Context, bail, ensure};
use rand::RngExt;
use rand::rngs::StdRng;

use super::state::Progress;
use super::{
    ComputerTurn, Focus, Home, Notice, Offer, Offers, Part, Pick, Pings, Player, RatedAs, Table,
    TournamentGame,
};
use crate::club::stored::{parse_level, parse_name, parse_rules, unreadable};
use crate::club::{Appearance, TimeControl};
use crate::engine::Level;
use crate::rules::{Deal, Game, Rules, Seat, Square};
use crate::store::{
    self, ChannelId, GameRow, GuildId, MemberId, Millis, OutboxEntry, RatingChange, Revision,
    StoredDeal, StoredGame, TableKey, Tx,
};
use crate::timing::TIMING;
use crate::words::Language;

/// A notice is stored as its place in this list.
const NOTICES: [Option<Notice>; 3] = [None, Some(Notice::YourTurn), Some(Notice::Reminder)];

fn place_in<T: PartialEq>(list: &[T], value: &T) -> u32 {
    list.iter().position(|known| known == value).expect("the list is complete") as u32
}

fn at_place<T: Copy>(list: &[T], column: &str, place: u32) -> anyhow::Result<T> {
    list.get(place as usize).copied().with_context(|| format!("unknown {column} {place}"))
}

fn parse_pings(column: &str, bits: u32) -> anyhow::Result<Pings> {
    ensure!(bits <= Pings::BOTH.bits().into(), "unknown {column} {bits}");
    Ok(Pings::from_bits(bits as u8))
}

/// Each item, followed by a space.
fn spaced(items: &[impl Display]) -> String {
    items.iter().fold(String::new(), |mut text, item| {
        let _ = write!(text, "{item} ");
        text
    })
}

fn parse_progress(row: &GameRow) -> anyhow::Result<Progress> {
    let ending = row.ending.as_deref().map(|name| parse_name("ending", name)).transpose()?;
    Ok(match (row.started_at, row.ended_at, ending) {
        (None, None, None) => Progress::Waiting,
        (Some(started_at), None, None) => Progress::Playing { started_at },
        (Some(started_at), Some(ended_at), Some(ending)) => {
            Progress::Finished { started_at, ended_at, ending, winner: row.winner }
        }
        (None, Some(ended_at), Some(ending)) => Progress::Closed { ended_at, ending },
        _ => bail!("it has only one of ending and ended_at"),
    })
}

fn parse_pick(text: &str) -> anyhow::Result<Pick> {
    let read = |(square, page): (&str, &str)| {
        Some(Pick { square: Square::parse(square)?, page: page.parse().ok()? })
    };
    text.split_once(' ').and_then(read).with_context(|| format!("unknown pick {text:?}"))
}

fn parse_focus(row: &GameRow) -> anyhow::Result<Focus> {
    Ok(match (&row.picked, row.page) {
        (Some(pick), _) => Focus::Piece(parse_pick(pick)?),
        (None, Some(page)) => Focus::Page(page.try_into().context("page")?),
        (None, None) => Focus::Start,
    })
}

fn parse_offer(text: &str) -> anyhow::Result<Offer> {
    let [proposal, by @ ("first" | "second"), answer @ ("open" | "declined")] =
        text.split(' ').collect::<Vec<_>>()[..]
    else {
        bail!("unknown offer {text:?}");
    };
    let by = if by == "first" { Seat::First } else { Seat::Second };
    Ok(Offer { proposal: parse_name("offer", proposal)?, by, declined: answer == "declined" })
}

pub(super) fn parse_offers(latest: Option<&str>, earlier: Option<&str>) -> anyhow::Result<Offers> {
    let parse = |text: Option<&str>| text.map(parse_offer).transpose();
    let earlier = Offers { latest: parse(earlier)?, earlier: None };
    // An older release clears only the latest.
    Ok(parse(latest)?.map_or_else(Offers::default, |latest| earlier.with(latest)))
}

fn parse_times(text: &str) -> Result<Vec<Millis>, ParseIntError> {
    text.split_ascii_whitespace().map(str::parse).collect()
}

/// Round 0 stands for both formats without rounds. Only an arena has a live clock.
const fn parse_part(round: u32, clock: TimeControl) -> Part {
    match (round, clock) {
        (0, TimeControl::Live { .. }) => Part::Arena,
        (0, _) => Part::League,
        _ => Part::Round(round),
    }
}

const fn round_of(part: Part) -> u32 {
    if let Part::Round(round) = part { round } else { 0 }
}

/// For the steps that an older release stored, their times stand in for what was charged.
fn parse_charged(
    row: &GameRow,
    clock: TimeControl,
    step_times: &[Millis],
) -> anyhow::Result<Vec<Millis>> {
    if row.ended_at.is_some() || !matches!(clock, TimeControl::Live { .. }) {
        return Ok(Vec::new());
    }
    let mut charged = parse_times(row.charged.as_deref().unwrap_or_default()).context("charged")?;
    let unrecorded = step_times.iter().skip(charged.len());
    charged.extend(unrecorded.map(|time| clock.allowance().min(*time)));
    charged.resize(step_times.len() + 1, 0);
    Ok(charged)
}

fn spell_offer(Offer { proposal, by, declined }: Offer) -> String {
    let by = if by == Seat::First { "first" } else { "second" };
    format!("{} {by} {}", proposal.id(), if declined { "declined" } else { "open" })
}

impl ComputerTurn {
    /// The moment from which it can be claimed, which is all that is stored.
    pub(in crate::club) fn claimable_at(self, revision: Revision) -> Millis {
        match self {
            Self::AwaitingBoard => revision.made_at() + TIMING.answer_grace.millis(),
            Self::ClaimableAt(moment) => moment,
        }
    }

    fn parse(moment: Millis, revision: Revision) -> Self {
        let is_untouched = moment == Self::AwaitingBoard.claimable_at(revision);
        if is_untouched { Self::AwaitingBoard } else { Self::ClaimableAt(moment) }
    }
}

fn parse(StoredGame { row, secret, language, look }: &StoredGame) -> anyhow::Result<Table> {
    let mut game = Game::new(parse_rules(&row.game, &row.rules)?);
    for step in row.steps.split_ascii_whitespace() {
        game.play(step.parse()?)?;
    }
    ensure!(row.think_at.is_none() || row.level.is_some(), "the computer is due, but has no level");
    let step_times = parse_times(&row.step_times).context("step_times")?;
    let time_control = row.clock.parse()?;
    let undone = row.undone.iter().flat_map(|steps| steps.split_ascii_whitespace()).map(str::parse);
    Ok(Table {
        id: row.id,
        key: row.key,
        number: row.number,
        revision: row.revision,
        position_revision: row.position_revision.unwrap_or(row.revision),
        guild: row.guild,
        channel: row.channel,
        parent: row.parent,
        threaded: row.threaded,
        home: row.home.map(|channel| Home { channel, parent: row.home_parent }),
        unfound_by: parse_pings("unfound_by", row.unfound_by)?,
        message: row.message,
        pings: parse_pings("pings", row.pings)?,
        role: row.role,
        is_private: row.private,
        language: language.as_deref().map(Language::of_locale).unwrap_or_default(),
        appearance: Appearance::read(look.as_deref()),
        host: Player {
            member: row.host,
            time_left: row.host_time,
            earlier_score: row.host_score,
            rating_change: RatingChange::from_columns(row.host_rating, row.host_gain),
            seen_at: row.host_seen_at,
        },
        guest: row.guest.map(|member| Player {
            member,
            time_left: row.guest_time,
            earlier_score: row.guest_score,
            rating_change: RatingChange::from_columns(row.guest_rating, row.guest_gain),
            seen_at: row.guest_seen_at,
        }),
        host_seat: if row.host_first { Seat::First } else { Seat::Second },
        level: row.level.map(parse_level).transpose()?,
        tournament: (row.tournament.zip(row.round)).map(|(tournament, round)| TournamentGame {
            tournament,
            part: parse_part(round, time_control),
        }),
        rated: row.rated,
        over_limit: row.over_limit,
        rated_as: row.season.zip(row.rated_order).map(|(season, order)| RatedAs { season, order }),
        rematch: row.rematch,
        opened_at: row.opened_at,
        progress: parse_progress(row)?,
        game,
        deal: secret
            .as_ref()
            .map(|secret| Deal::parse(&secret.salt, &secret.layout))
            .transpose()?,
        charged: parse_charged(row, time_control, &step_times)?,
        step_times,
        focus: parse_focus(row)?,
        undone: undone.collect::<Result<_, _>>().context("undone")?,
        offers: parse_offers(row.offer.as_deref(), row.earlier_offer.as_deref())?,
        time_control,
        clock_read_at: row.clock_at,
        unshown: row.unshown_revision,
        notice: at_place(&NOTICES, "notices", row.notices)?,
        notice_message: row.notice,
        untold: parse_pings("untold", row.untold)?,
        due_at: row.due_at,
        computer_turn: row.think_at.map(|moment| ComputerTurn::parse(moment, row.revision)),
    })
}

impl TryFrom<StoredGame> for Table {
    type Error = store::Error;

    fn try_from(stored: StoredGame) -> store::Result<Self> {
        parse(&stored).map_err(|why| unreadable(format_args!("game {}: {why:#}", stored.row.id)))
    }
}

impl From<&Table> for GameRow {
    fn from(table: &Table) -> Self {
        let (host, guest, rules) = (table.host, table.guest, table.game.rules());
        let guest_change = guest.and_then(|guest| guest.rating_change);
        let ending = match table.progress {
            Progress::Finished { ending, .. } | Progress::Closed { ending, .. } => Some(ending),
            Progress::Waiting | Progress::Playing { .. } => None,
        };
        let steps = spaced(table.game.steps());
        Self {
            id: table.id,
            key: table.key,
            guild: table.guild,
            number: table.number,
            channel: table.channel,
            parent: table.parent,
            threaded: table.threaded,
            message: table.message,
            revision: table.revision,
            game: rules.game().id().to_owned(),
            rules: rules.spelled_out(),
            rated: table.rated,
            host: host.member,
            guest: table.guest(),
            host_first: table.host_seat == Seat::First,
            pings: table.pings.bits().into(),
            level: table.level.map(|level| level.get().into()),
            tournament: table.tournament.map(|it| it.tournament),
            round: table.tournament.map(|it| round_of(it.part)),
            host_score: host.earlier_score,
            guest_score: guest.and_then(|guest| guest.earlier_score),
            rematch: table.rematch,
            opened_at: table.opened_at,
            started_at: table.started_at(),
            ended_at: table.ended_at(),
            clock: table.time_control.to_string(),
            clock_at: table.clock_read_at,
            host_time: host.time_left,
            guest_time: guest.map_or(table.time_control.allowance(), |guest| guest.time_left),
            notices: place_in(&NOTICES, &table.notice),
            notice: table.notice_message,
            due_at: table.due_at,
            think_at: table.computer_turn.map(|turn| turn.claimable_at(table.revision)),
            ending: ending.map(|ending| ending.name().to_owned()),
            winner: table.winner(),
            season: table.rated_as.map(|it| it.season),
            rated_order: table.rated_as.map(|it| it.order),
            host_rating: host.rating_change.map(|change| change.rating),
            host_gain: host.rating_change.map(|change| change.gain),
            guest_rating: guest_change.map(|change| change.rating),
            guest_gain: guest_change.map(|change| change.gain),
            picked: table.focus.pick().map(|Pick { square, page }| format!("{square} {page}")),
            offer: table.offers.latest.map(spell_offer),
            earlier_offer: table.offers.earlier.map(spell_offer),
            step_count: Some(table.game.steps().len() as u32),
            steps_length: Some(steps.len() as u32),
            steps,
            step_times: spaced(&table.step_times),
            page: if let Focus::Page(page) = table.focus { Some(page.into()) } else { None },
            undone: (!table.undone.is_empty()).then(|| spaced(&table.undone)),
            host_seen_at: host.seen_at,
            guest_seen_at: guest.and_then(|guest| guest.seen_at),
            untold: table.untold.bits().into(),
            over_limit: table.over_limit,
            position_revision: Some(table.position_revision),
            unshown_revision: table.unshown,
            charged: (!table.charged.is_empty()).then(|| spaced(&table.charged)),
            home: table.home.map(|home| home.channel),
            home_parent: table.home.and_then(|home| home.parent),
            unfound_by: table.unfound_by.bits().into(),
            private: table.is_private,
            role: table.role,
            host_to_move: Some(table.game.to_move() == table.host_seat),
        }
    }
}

/// A table as a transaction read it, kept so that only what changes is written.
pub struct Snapshot(GameRow);

impl Snapshot {
    pub fn of(table: &Table) -> Self {
        // A row of an earlier format lacks what is derived here, so every change writes it.
        Self(GameRow {
            position_revision: None,
            host_to_move: None,
            step_count: None,
            steps_length: None,
            ..table.into()
        })
    }

    pub async fn update_to(&self, tx: &mut Tx, table: &Table) -> store::Result<()> {
        tx.update(&self.0, &table.into()).await
    }

    pub async fn update_and_queue(
        &self,
        tx: &mut Tx,
        table: &Table,
        entry: OutboxEntry,
        due: Millis,
    ) -> store::Result<()> {
        tx.update_and_queue(&self.0, &table.into(), entry, due).await
    }
}

/// All that is decided about a table before it is dealt and stored.
pub struct NewTable {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
    pub threaded: bool,
    pub pings: Pings,
    pub host: MemberId,
    pub guest: Option<MemberId>,
    pub host_seat: Seat,
    pub level: Option<Level>,
    pub tournament: Option<TournamentGame>,
    pub rated: bool,
    /// In a rematch, the host's and the guest's half points.
    pub earlier_scores: Option<[u32; 2]>,
    pub rules: Rules,
    pub time_control: TimeControl,
}

impl NewTable {
    pub async fn insert(self, tx: &mut Tx, now: Millis, rng: &mut StdRng) -> store::Result<Table> {
        let row = GameRow {
            key: TableKey(rng.random_range(1..i64::MAX)),
            guild: self.guild,
            channel: self.channel,
            parent: self.parent,
            threaded: self.threaded,
            pings: self.pings.bits().into(),
            host: self.host,
            guest: self.guest,
            host_first: self.host_seat == Seat::First,
            level: self.level.map(|level| level.get().into()),
            tournament: self.tournament.map(|it| it.tournament),
            round: self.tournament.map(|it| round_of(it.part)),
            rated: self.rated,
            host_score: self.earlier_scores.map(|[host, _]| host),
            guest_score: self.earlier_scores.map(|[_, guest]| guest),
            game: self.rules.game().id().to_owned(),
            rules: self.rules.spelled_out(),
            clock: self.time_control.to_string(),
            host_time: self.time_control.allowance(),
            guest_time: self.time_control.allowance(),
            opened_at: now,
            ..GameRow::default()
        };
        let deal = self.rules.game().deal(rng);
        let secret =
            deal.map(|deal| StoredDeal { salt: deal.salt().into(), layout: deal.layout().into() });
        tx.insert_game(row, secret).await?.try_into()
    }
}
