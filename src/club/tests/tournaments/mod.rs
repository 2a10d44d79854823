mod arena;
mod league;
mod schedule;
mod winners;

use super::*;
use crate::club::chores::Chore;
use crate::club::time::HOUR;

fn plan(format: Format) -> Plan {
    let clock = if format == Format::Arena { "5+3" } else { "1d" };
    Plan {
        games: Invitation { clock: clock.parse().ok(), ..invitation(Banqi, "") },
        format: Some(format),
        name: None,
        starts: None,
        rounds: None,
        minutes: None,
        days: None,
    }
}

/// The first of the players organises it.
async fn entered(fixture: &Fixture, plan: Plan, players: &[u64]) -> Tournament {
    let mut tournament = fixture.club.create_tournament(member(players[0]), plan).await.unwrap();
    for player in players {
        tournament = fixture.club.join_tournament(member(*player), None).await.unwrap();
    }
    tournament
}

async fn started_as(fixture: &Fixture, plan: Plan, players: &[u64]) -> Tournament {
    entered(fixture, plan, players).await;
    fixture.club.start_tournament(member(players[0]), None, false).await.unwrap()
}

pub async fn started(fixture: &Fixture, format: Format, players: &[u64]) -> Tournament {
    started_as(fixture, plan(format), players).await
}

async fn latest(fixture: &Fixture) -> Tournament {
    fixture.club.tournament(member(1), None).await.unwrap()
}

/// The players of each pending game, the lower id first.
async fn pairs(fixture: &Fixture) -> Vec<[u64; 2]> {
    let sorted = |[a, b]: [MemberId; 2]| [a.0.min(b.0), a.0.max(b.0)];
    let mut pairs: Vec<_> =
        latest(fixture).await.pending_games().map(|it| sorted(it.players)).collect();
    pairs.sort_unstable();
    pairs
}

async fn game_of(fixture: &Fixture, pair: [u64; 2]) -> Table {
    let is_theirs = |it: &Table| pair.iter().all(|id| it.seat_of(MemberId(*id)).is_some());
    running(fixture).await.into_iter().find(is_theirs).expect("they are playing")
}

/// The second resigns, after a step each.
async fn beat(fixture: &Fixture, pair: [u64; 2]) -> Table {
    let table = fixture.play(game_of(fixture, pair).await, "a1 h4").await;
    Box::pin(fixture.club.resign(member(pair[1]), at(&table))).await.unwrap()
}

async fn agree_draw(fixture: &Fixture, pair: [u64; 2], steps: &str) {
    let table = fixture.play(game_of(fixture, pair).await, steps).await;
    for player in pair {
        Box::pin(fixture.club.propose(member(player), at(&table), Proposal::Draw)).await.unwrap();
    }
}

/// Each member with their place, or 0, and their half points.
fn table_of(tournament: &Tournament) -> Vec<(u64, u32, u32)> {
    tournament
        .standings()
        .iter()
        .map(|it| (it.member.0, it.place.unwrap_or(0), it.points))
        .collect()
}

async fn announcements(fixture: &Fixture) -> Vec<Announcement> {
    let announcement = |entry| match entry {
        OutboxEntry::Announce { announcement, .. } => Some(announcement),
        _ => None,
    };
    due_entries(fixture).await.into_iter().filter_map(announcement).collect()
}

async fn running(fixture: &Fixture) -> Vec<Table> {
    let mut tables = Vec::new();
    let spectator = (member(999), &Sight::new());
    for listed in fixture.club.suggest_tables(spectator, Purpose::Watch, "", 100).await.unwrap() {
        tables.extend(fixture.club.table(listed.id).await.unwrap());
    }
    tables
}

/// Plays a round in which the lower id always wins, and lets the next one start.
async fn play_round(fixture: &Fixture) -> Tournament {
    for table in running(fixture).await {
        let loser = member(table.host().max(table.guest().unwrap()).0);
        fixture.club.resign(loser, at(&table)).await.unwrap();
    }
    fixture.run_for(10 * SECOND).await;
    fixture.club.tournament(member(1), None).await.unwrap()
}

pub async fn finish(fixture: &Fixture) -> (u32, Vec<(u64, u32)>) {
    for _ in 0..64 {
        let tournament = play_round(fixture).await;
        if tournament.is_over() {
            let standings = tournament.standings().into_iter();
            return (
                tournament.round(),
                standings.map(|it| (it.member.0, it.points / 2)).collect(),
            );
        }
    }
    panic!("it never ended");
}

#[tokio::test]
async fn a_round_robin_runs_by_itself_to_the_final_standings() {
    let fixture = Fixture::new().await;
    started(&fixture, Format::RoundRobin, &[3, 1, 5, 2, 4]).await;
    assert_eq!(running(&fixture).await[0].pinged().len(), 2);
    assert_eq!(finish(&fixture).await, (5, vec![(1, 4), (2, 3), (3, 2), (4, 1), (5, 0)]));
}

#[tokio::test]
async fn a_full_swiss_finds_one_winner_in_six_rounds() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    club.create_tournament(member(1), plan(Format::Swiss)).await.unwrap();
    for player in 1..=64 {
        club.join_tournament(member(player), None).await.unwrap();
    }
    assert_eq!(refusal(club.join_tournament(member(65), None).await), "tournament-full");
    club.start_tournament(member(1), None, false).await.unwrap();
    let (rounds, standings) = finish(&fixture).await;
    assert_eq!((rounds, standings[0], standings[1].1), (6, (1, 6), 5));
}

#[tokio::test]
async fn a_round_waits_for_its_last_game_and_a_bye_is_a_point() {
    let fixture = Fixture::new().await;
    let tournament = started(&fixture, Format::Swiss, &[1, 2, 3, 4, 5]).await;
    assert_eq!(
        (tournament.standings()[0].member, tournament.standings()[0].points),
        (MemberId(5), 2)
    );
    fixture.club.resign(member(2), Target::Number(None)).await.unwrap();
    fixture.run_for(MINUTE).await;
    assert_eq!(fixture.club.tournament(member(1), None).await.unwrap().round(), 1);
    assert_eq!(play_round(&fixture).await.round(), 2);
}

#[tokio::test]
async fn a_no_show_forfeits_and_the_withdrawn_are_walked_over() {
    let fixture = Fixture::new().await;
    started(&fixture, Format::RoundRobin, &[1, 2, 3, 4]).await;
    let [silent, played] = &running(&fixture).await[..] else { panic!() };
    fixture.club.resign(member(played.host().0), at(played)).await.unwrap();
    fixture.show_turn(silent).await;
    fixture.run_for(DAY).await;
    let forfeited = fixture.latest(silent).await;
    assert_eq!((forfeited.winner(), forfeited.rated_order()), (silent.guest(), None));
    fixture.club.leave_tournament(member(played.host().0), None).await.unwrap();

    let (rounds, standings) = finish(&fixture).await;
    assert_eq!(
        (rounds, standings.iter().map(|it| it.1).collect::<Vec<_>>()),
        (3, vec![3, 2, 0, 0])
    );
    assert_eq!(fixture.database.number("SELECT COUNT(*) FROM games").await, 3);
}

#[tokio::test]
async fn what_cannot_be_done_to_a_tournament_is_refused() {
    let fixture = Fixture::new().await;
    let (club, host) = (&fixture.club, member(1));
    assert_eq!(refusal(club.join_tournament(host, None).await), "tournament-none");
    club.create_tournament(host, plan(Format::Swiss)).await.unwrap();
    assert_eq!(
        refusal(club.create_tournament(host, plan(Format::Swiss)).await),
        "tournament-exists"
    );
    club.join_tournament(host, None).await.unwrap();
    assert_eq!(refusal(club.join_tournament(host, None).await), "tournament-already-in");
    assert_eq!(refusal(club.leave_tournament(member(2), None).await), "tournament-not-in");
    assert_eq!(refusal(club.start_tournament(host, None, false).await), "tournament-too-few");
    club.join_tournament(member(2), None).await.unwrap();
    assert_eq!(
        refusal(club.start_tournament(member(2), None, false).await),
        "tournament-not-yours"
    );
    assert_eq!(
        refusal(club.cancel_tournament(member(2), None, false).await),
        "tournament-not-yours"
    );

    fixture.run_for(7 * DAY).await;
    assert_eq!(refusal(club.start_tournament(host, None, false).await), "tournament-over");
    started(&fixture, Format::Swiss, &[1, 2]).await;
    assert_eq!(refusal(club.join_tournament(member(3), None).await), "tournament-closed");
    let cancelled = club.cancel_tournament(member(3), None, true).await.unwrap();
    assert!(matches!(cancelled.stage, TournamentStage::Cancelled { .. }));
    assert_eq!(running(&fixture).await.len(), 1);
}

#[tokio::test]
async fn a_deletion_withdraws_a_member_only_from_rounds_still_to_come() {
    for (rounds_played, withdrawn) in [(0, true), (2, false), (3, false)] {
        let fixture = Fixture::new().await;
        started(&fixture, Format::RoundRobin, &[1, 2, 3, 4]).await;
        for _ in 0..rounds_played {
            play_round(&fixture).await;
        }
        fixture.club.forget(MemberId(4)).await.unwrap();
        let (rounds, standings) = finish(&fixture).await;
        assert_eq!((rounds, &standings[..3]), (3, &[(1, 3), (2, 2), (3, 1)][..]));
        let last = fixture.club.tournament(member(1), None).await.unwrap().standings()[3];
        assert_eq!((last.member.is_anonymous(), last.place.is_none()), (true, withdrawn));
    }
}

#[tokio::test]
async fn standings_hold_at_every_moment_of_a_deletion() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    started(&fixture, Format::Swiss, &[1, 2, 3, 4]).await;
    finish(&fixture).await;
    let scores = async || -> Vec<_> {
        let standings = club.tournament(member(2), None).await.unwrap().standings();
        standings.iter().map(|it| (it.points, it.tie_break, it.place)).collect()
    };
    let before = scores().await;
    club.begin_erasures(MemberId(1)).await.unwrap();
    while club.erase_some(GuildId(1), MemberId(1)).await.unwrap() == Chore::Unfinished {
        assert_eq!(scores().await, before);
    }
    assert_eq!(scores().await, before);
}

#[tokio::test]
async fn a_lobby_whose_organiser_is_deleted_goes_to_its_first_entrant_or_is_cancelled() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    club.create_tournament(member(1), plan(Format::Swiss)).await.unwrap();
    for player in [1, 3, 2] {
        club.join_tournament(member(player), None).await.unwrap();
    }
    for (leaver, heir) in [(1, Some(3)), (3, Some(2)), (2, None)] {
        club.forget(MemberId(leaver)).await.unwrap();
        let lobby = club.tournament(member(9), None).await.unwrap();
        assert_eq!((!lobby.is_over()).then_some(lobby.host.0), heir);
        fixture.wait(MINUTE);
        assert!(matches!(due_entries(&fixture).await[..], [OutboxEntry::ShowCard { .. }]));
    }
    club.create_tournament(member(9), plan(Format::Swiss)).await.unwrap();
}

#[tokio::test]
async fn a_swiss_takes_latecomers_during_its_first_half() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    started_as(&fixture, Plan { rounds: Some(4), ..plan(Format::Swiss) }, &[1, 2, 3, 4]).await;
    for (latecomer, outcome) in [(5, "accepted"), (6, "accepted"), (7, "tournament-closed")] {
        assert_eq!(refusal(club.join_tournament(member(latecomer), None).await), outcome);
        assert!(!latest(&fixture).await.unpaired().contains(&(MemberId(latecomer), true)));
        let tournament = play_round(&fixture).await;
        let has_part = pairs(&fixture).await.concat().contains(&latecomer)
            || tournament.unpaired() == [(MemberId(latecomer), true)];
        assert_eq!(has_part, outcome == "accepted");
    }
}

#[tokio::test]
async fn one_who_withdrew_can_come_back_until_they_have_missed_a_round() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    let resting = started(&fixture, Format::RoundRobin, &[1, 2, 3, 4, 5]).await.unpaired();
    assert_eq!(resting, [(MemberId(1), false)]);
    for player in [1, 4] {
        club.leave_tournament(member(player), None).await.unwrap();
        assert_eq!(club.join_tournament(member(player), None).await.unwrap().unpaired(), resting);
    }
    club.leave_tournament(member(4), None).await.unwrap();
    play_round(&fixture).await;
    assert_eq!(refusal(club.join_tournament(member(4), None).await), "tournament-closed");
}

#[tokio::test]
async fn a_swiss_that_ends_early_keeps_the_reason() {
    for (leaver, rounds, reason) in [(None, 3, Setback::AllMet), (Some(1), 1, Setback::TooFew)] {
        let fixture = Fixture::new().await;
        let players: &[u64] = if leaver.is_some() { &[1, 2] } else { &[1, 2, 3, 4] };
        started_as(&fixture, Plan { rounds: Some(5), ..plan(Format::Swiss) }, players).await;
        if let Some(leaver) = leaver {
            fixture.club.leave_tournament(member(leaver), None).await.unwrap();
        }
        assert_eq!(finish(&fixture).await.0, rounds);
        assert_eq!(latest(&fixture).await.setback, Some(reason));
    }
}

#[tokio::test]
async fn a_round_starts_a_whole_break_after_the_last_result() {
    let fixture = Fixture::new().await;
    started(&fixture, Format::Swiss, &[1, 2, 3, 4]).await;
    beat(&fixture, [1, 2]).await;
    fixture.wait(4 * SECOND);
    beat(&fixture, [3, 4]).await;
    for (seconds, round) in [(1, 1), (3, 1), (1, 2)] {
        fixture.run_for(seconds * SECOND).await;
        assert_eq!(latest(&fixture).await.round(), round);
    }
}

#[tokio::test]
async fn a_command_meant_for_an_arena_never_lands_on_the_league_beside_it() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    started(&fixture, Format::League, &[1, 2]).await;
    started(&fixture, Format::Arena, &[1]).await;
    club.leave_tournament(member(1), None).await.unwrap();
    let meant =
        async |id, wish| club.tournaments_meant((member(id), false), wish).await.unwrap().len();
    assert_eq!([meant(1, Wish::Leave).await, meant(2, Wish::Leave).await], [2, 1]);
    for candidates in [2, 1] {
        fixture.run_for(HOUR).await;
        assert_eq!(meant(1, Wish::Cancel).await, candidates);
    }
}

#[tokio::test]
async fn a_card_that_is_noted_after_the_end_is_still_brought_up_to_date() {
    let fixture = Fixture::new().await;
    let shown = entered(&fixture, plan(Format::Swiss), &[1]).await;
    fixture.club.cancel_tournament(member(1), None, false).await.unwrap();
    let edits = async || {
        fixture.run_for(HOUR).await;
        let is_card = |entry: &OutboxEntry| matches!(entry, OutboxEntry::ShowCard { .. });
        due_entries(&fixture).await.into_iter().filter(is_card).count()
    };
    assert_eq!(edits().await, 1);
    fixture.club.record_card(&shown, 1, Some(MessageId(7))).await.unwrap();
    assert_eq!(edits().await, 1);
}
