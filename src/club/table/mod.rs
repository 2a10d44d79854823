//! A table: two seats, and the game between them from the invitation to the result.

mod row;
mod state;
mod summary;

pub(super) use row::{NewTable, Snapshot};
pub(super) use state::{ComputerTurn, Home, Pings, Player, RatedAs, TournamentGame};
pub use state::{Ending, Focus, Notice, Offer, Offers, Part, Pick, Proposal, Stage};
pub use summary::Summary;

use self::state::Progress;
use super::{
    Appearance, ChannelId, GuildId, MemberId, MessageId, Millis, RatingChange, Revision, RoleId,
    TableId, TableKey, TimeControl,
};
use crate::engine::Level;
use crate::rules::{Deal, Game, Played, Seat, Step};
use crate::words::{Language, Phrase};

#[derive(Clone, Debug)]
pub struct Table {
    pub id: TableId,
    pub key: TableKey,
    /// What members call it, counted in its server.
    pub number: u32,
    pub revision: Revision,
    /// The revision at which its position or its stage last changed.
    pub(super) position_revision: Revision,

    pub guild: GuildId,
    pub channel: ChannelId,
    /// When the channel is a thread, the channel that it belongs to.
    pub(super) parent: Option<ChannelId>,
    /// It is to get a thread of its own, or has one.
    pub(super) threaded: bool,
    /// Where its board returns if Discord refuses it here.
    pub(super) home: Option<Home>,
    /// Who has not acted since their opponent moved the board here.
    pub(super) unfound_by: Pings,
    /// The live message: the one that is kept up to date.
    pub message: Option<MessageId>,
    pub(super) pings: Pings,
    /// The role that its next new message notifies, while it waits for a player.
    pub role: Option<RoleId>,
    /// It has no public message, and is played in its host's private view.
    pub is_private: bool,
    /// How its public message is shown.
    pub language: Language,
    pub appearance: Appearance,

    pub(super) host: Player,
    /// Whoever was challenged, or has joined.
    pub(super) guest: Option<Player>,
    host_seat: Seat,
    /// Set when the guest is the computer.
    pub level: Option<Level>,
    pub tournament: Option<TournamentGame>,
    /// As its host asked. See [`Self::is_rated`].
    pub(super) rated: bool,
    /// It is past its pair's rated games of the day. `None` leaves that to be seen at its end.
    pub(super) over_limit: Option<bool>,
    pub(super) rated_as: Option<RatedAs>,
    pub(super) rematch: Option<TableId>,

    pub(super) opened_at: Millis,
    progress: Progress,
    game: Game,
    /// Private, so that only [`Self::play`] and the end of the game can reveal it.
    deal: Option<Deal>,
    /// For each step, the time since the one before it.
    pub(super) step_times: Vec<Millis>,
    pub(super) focus: Focus,
    /// The steps that were taken back, until the next is played.
    undone: Vec<Step>,
    pub(super) offers: Offers,

    pub time_control: TimeControl,
    pub(super) clock_read_at: Millis,
    /// The clock stands until the player to move is shown this revision, or a later one.
    pub(super) unshown: Option<Revision>,
    /// Until a game with a live clock ends, the time charged for each step, and so far for the next.
    pub(super) charged: Vec<Millis>,
    /// The latest notice of this turn, and its message once that is posted.
    pub notice: Option<Notice>,
    pub notice_message: Option<MessageId>,
    /// Who has yet to be told of the open offer, or that it is over.
    pub(super) untold: Pings,
    /// When the scheduler next has something to do here.
    pub(super) due_at: Option<Millis>,
    pub(super) computer_turn: Option<ComputerTurn>,
}

impl Table {
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn stage(&self) -> Stage {
        match self.progress {
            Progress::Waiting => Stage::Waiting,
            Progress::Playing { .. } => Stage::Playing,
            Progress::Finished { ending, .. } => Stage::Finished(ending),
            Progress::Closed { ending, .. } => Stage::Closed(ending),
        }
    }

    pub const fn started_at(&self) -> Option<Millis> {
        match self.progress {
            Progress::Playing { started_at } | Progress::Finished { started_at, .. } => {
                Some(started_at)
            }
            Progress::Waiting | Progress::Closed { .. } => None,
        }
    }

    pub const fn ended_at(&self) -> Option<Millis> {
        match self.progress {
            Progress::Finished { ended_at, .. } | Progress::Closed { ended_at, .. } => {
                Some(ended_at)
            }
            Progress::Waiting | Progress::Playing { .. } => None,
        }
    }

    pub const fn is_over(&self) -> bool {
        self.ended_at().is_some()
    }

    pub const fn has_result(&self) -> bool {
        matches!(self.stage(), Stage::Finished(ending) if ending.has_result())
    }

    pub const fn winner(&self) -> Option<MemberId> {
        if let Progress::Finished { winner, .. } = self.progress { winner } else { None }
    }

    pub const fn host(&self) -> MemberId {
        self.host.member
    }

    pub fn guest(&self) -> Option<MemberId> {
        self.guest.map(|guest| guest.member)
    }

    /// Until somebody joins an open table, its host has both seats.
    pub(super) fn seated(&self, seat: Seat) -> &Player {
        self.guest.as_ref().filter(|_| seat != self.host_seat).unwrap_or(&self.host)
    }

    pub(super) fn seated_mut(&mut self, seat: Seat) -> &mut Player {
        self.guest.as_mut().filter(|_| seat != self.host_seat).unwrap_or(&mut self.host)
    }

    /// The host, then any guest.
    pub(super) fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        std::iter::once(&mut self.host).chain(&mut self.guest)
    }

    pub fn player(&self, seat: Seat) -> MemberId {
        self.seated(seat).member
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.player(*seat) == member)
    }

    #[cfg(test)]
    pub fn opponent_of(&self, member: MemberId) -> Option<MemberId> {
        if member == self.host() { self.guest() } else { Some(self.host()) }
    }

    pub fn player_to_move(&self) -> MemberId {
        self.player(self.game.to_move())
    }

    pub fn is_computer(&self, member: MemberId) -> bool {
        self.level.is_some() && member != self.host()
    }

    pub fn is_in_arena(&self) -> bool {
        self.tournament.is_some_and(|it| it.part == Part::Arena)
    }

    pub fn rating_change(&self, member: MemberId) -> Option<RatingChange> {
        self.seated(self.seat_of(member)?).rating_change
    }

    pub const fn is_rematch(&self) -> bool {
        self.host.earlier_score.is_some()
    }

    /// The host's and the guest's half points from this game and the ones that it is a rematch of.
    pub fn running_score(&self) -> [u32; 2] {
        [Some(self.host), self.guest].map(|player| {
            let Some(Player { member, earlier_score, .. }) = player else { return 0 };
            let earned = self.winner().map_or(1, |winner| if winner == member { 2 } else { 0 });
            earlier_score.unwrap_or(0) + if self.has_result() { earned } else { 0 }
        })
    }

    /// For a game in a thread of its own, the channel where it began.
    pub fn outer_channel(&self) -> ChannelId {
        self.parent.filter(|_| self.threaded).unwrap_or(self.channel)
    }

    /// It has started, and is to move into a thread that does not exist yet.
    pub fn awaits_thread(&self) -> bool {
        self.threaded && self.parent.is_none() && self.stage() == Stage::Playing
    }

    /// Whom its next new message notifies.
    pub fn pinged(&self) -> Vec<MemberId> {
        let pings = if self.awaits_thread() { Pings::NOBODY } else { self.pings };
        self.members(pings)
    }

    pub(super) fn members(&self, pings: Pings) -> Vec<MemberId> {
        let chosen = [pings.host.then_some(self.host()), self.guest().filter(|_| pings.guest)];
        chosen.into_iter().flatten().filter(|member| !member.is_anonymous()).collect()
    }

    /// The players who are members of the server: neither the computer nor anonymous.
    pub fn people(&self) -> Vec<MemberId> {
        self.members(Pings { host: true, guest: self.level.is_none() })
    }

    /// [`Self::people`], but for this member.
    pub fn others(&self, member: MemberId) -> Vec<MemberId> {
        self.people().into_iter().filter(|other| *other != member).collect()
    }

    /// The one player, or nobody for a spectator.
    pub(super) fn only(&self, member: MemberId) -> Pings {
        Pings { host: member == self.host(), guest: Some(member) == self.guest() }
    }

    pub fn commitment(&self) -> Option<String> {
        self.deal.as_ref().map(Deal::commitment)
    }

    /// The deal, once the game is over.
    pub fn revealed_deal(&self) -> Option<&Deal> {
        self.deal.as_ref().filter(|_| matches!(self.stage(), Stage::Finished(_)))
    }

    pub const fn focus(&self) -> Focus {
        self.focus
    }

    pub fn undone(&self) -> &[Step] {
        &self.undone
    }

    pub const fn offers(&self) -> Offers {
        self.offers
    }

    /// The latest of those that are open.
    pub fn open_offer(&self) -> Option<Offer> {
        self.offers.open().next()
    }

    /// The open offers that are for this member to answer, the latest first.
    pub fn offers_to(&self, member: MemberId) -> impl Iterator<Item = Offer> {
        self.offers.open().filter(move |offer| self.player(offer.by.other()) == member)
    }

    pub fn offer_to(&self, member: MemberId) -> Option<Offer> {
        self.offers_to(member).next()
    }

    /// Whether a control of this revision was made for the present position.
    pub fn has_position_of(&self, revision: Revision) -> bool {
        // An older release, running beside this one, steps without noting the revision.
        let is_after_last_step = || revision.made_at() >= self.last_step_at();
        revision == self.revision
            || ((self.position_revision..self.revision).contains(&revision) && is_after_last_step())
    }

    pub(super) const fn start(&mut self, now: Millis) {
        (self.progress, self.clock_read_at) = (Progress::Playing { started_at: now }, now);
        self.role = None;
    }

    /// When the latest step was made, or else when the game started.
    pub(super) fn last_step_at(&self) -> Millis {
        let start = self.started_at().unwrap_or(self.opened_at);
        self.step_times.iter().copied().fold(start, Millis::saturating_add)
    }

    /// Plays a step. If it turns a piece over, the deal says which.
    pub(super) fn play(&mut self, step: Step, now: Millis) -> Result<(), Phrase> {
        self.game.check(step)?;
        let turned = self.game.position().reveals(step);
        let revealed = turned.zip(self.deal.as_ref()).map(|(square, deal)| deal.letter_at(square));
        self.game.play(Played { step, revealed })?;
        self.step_times.push((now - self.last_step_at()).max(0));
        self.focus = Focus::Start;
        self.undone.clear();
        Ok(())
    }

    /// Forgets every step after the first `kept`.
    pub(super) fn rewind(&mut self, kept: usize) {
        self.undone = self.game.steps().iter().skip(kept).map(|played| played.step).collect();
        self.game = self.game.after(kept);
        self.step_times.truncate(kept);
        self.focus = Focus::Start;
    }

    pub(super) fn end(&mut self, ending: Ending, winner: Option<Seat>, ended_at: Millis) {
        let winner = winner.map(|seat| self.player(seat));
        self.progress = match self.started_at() {
            Some(started_at) => Progress::Finished { started_at, ended_at, ending, winner },
            None => Progress::Closed { ended_at, ending },
        };
        (self.focus, self.offers, self.pings) = (Focus::Start, Offers::default(), Pings::NOBODY);
        (self.unshown, self.charged, self.role) = (None, Vec::new(), None);
    }
}
