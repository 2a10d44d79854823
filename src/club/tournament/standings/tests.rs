use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::Outcome::{
    Draw, FirstByForfeit, FirstWins, NoResult, Pending, QuickDraw, SecondByForfeit, SecondWins,
};
use super::*;
use crate::club::testing::random_games::seeded;
use crate::club::{ChannelId, TableId};

const OUTCOMES: [Outcome; 8] =
    [Pending, FirstWins, SecondWins, FirstByForfeit, SecondByForfeit, Draw, QuickDraw, NoResult];

fn entrants(count: u64) -> Vec<Entrant> {
    (1..=count).map(|id| Entrant { member: MemberId(id), ..Entrant::default() }).collect()
}

fn game(round: u32, players: [u64; 2], outcome: Outcome) -> Pairing {
    Pairing {
        table: TableId::default(),
        players: players.map(MemberId),
        round,
        outcome,
        steps: 0,
        ended_at: None,
        channel: ChannelId::NOWHERE,
        message: None,
    }
}

fn finished(format: Format, entrants: &[Entrant], games: &[Pairing]) -> Vec<Standing> {
    let round = games.iter().map(|game| game.round).max().unwrap_or(0).max(1);
    rank(&Field { format, entrants, games, round, rounds: round, is_finished: true })
}

/// Each member with their points and tie-break, in whole points.
fn table(standings: &[Standing]) -> Vec<(u64, f64, f64)> {
    let row =
        |it: &Standing| (it.member.0, f64::from(it.points) / 2.0, f64::from(it.tie_break) / 4.0);
    standings.iter().map(row).collect()
}

#[test]
fn equal_points_are_parted_by_whom_they_were_won_from() {
    let games = [
        game(1, [1, 2], SecondWins),
        game(1, [3, 4], FirstWins),
        game(2, [1, 4], FirstWins),
        game(2, [2, 3], SecondWins),
        game(3, [1, 3], Draw),
        game(3, [2, 4], Draw),
    ];
    let after = |format, count| finished(format, &entrants(4), &games[..count]);
    assert_eq!(
        table(&after(Format::RoundRobin, 4)),
        [(3, 2.0, 1.0), (2, 1.0, 1.0), (1, 1.0, 0.0), (4, 0.0, 0.0)]
    );
    assert_eq!(
        table(&after(Format::Swiss, 4)),
        [(3, 2.0, 1.0), (2, 1.0, 3.0), (1, 1.0, 1.0), (4, 0.0, 3.0)]
    );
    for (count, places) in [(2, [1, 1, 3, 3]), (4, [1, 2, 3, 4]), (6, [1, 2, 2, 4])] {
        assert!(after(Format::RoundRobin, count).iter().map(|it| it.place).eq(places.map(Some)));
    }
}

#[test]
fn a_bye_is_a_game_against_ones_own_score_up_to_half_of_the_rounds() {
    let mut entrants = entrants(3);
    (entrants[2].byes, entrants[2].bye_round) = (1, Some(1));
    (entrants[1].byes, entrants[1].bye_round) = (1, Some(2));
    let games = [game(1, [1, 2], FirstWins), game(2, [3, 1], FirstWins)];
    let expected = [(3, 2.0, 1.0 + 1.0), (1, 1.0, 1.0 + 2.0), (2, 1.0, 1.0 + 1.0)];
    assert_eq!(table(&finished(Format::Swiss, &entrants, &games)), expected);

    (entrants[1].bye_round, entrants[2].bye_round) = (None, None);
    assert_eq!(
        table(&finished(Format::Swiss, &entrants, &games)),
        expected,
        "as format 1 stored it"
    );
}

#[test]
fn a_withdrawal_counts_as_draws_for_opponents_and_a_late_entry_as_losses() {
    let mut entrants = entrants(5);
    entrants[1].withdrawn = true;
    entrants[4].joined_round = 1;
    let games = [
        game(1, [1, 2], FirstWins),
        game(1, [3, 4], FirstWins),
        game(2, [1, 3], FirstWins),
        game(2, [4, 5], SecondByForfeit),
        game(3, [1, 5], Draw),
        game(3, [3, 4], SecondWins),
    ];
    assert_eq!(
        table(&finished(Format::Swiss, &entrants, &games)),
        [
            // Player 2 counts as 0, ½ and ½.
            (1, 2.5, 1.0 + 1.0 + 1.5),
            // The round that they missed, then the forfeit, capped by player 4's score.
            (5, 1.5, 1.5 + 1.0 + 2.5),
            (3, 1.0, 1.0 + 2.5 + 1.0),
            // The forfeit counts as their own score, which is less than player 5's.
            (4, 1.0, 1.0 + 1.0 + 1.0),
            (2, 0.0, 2.5),
        ]
    );
}

#[test]
fn in_a_round_robin_a_rest_is_nothing_and_a_walkover_is_a_win() {
    let mut entrants = entrants(3);
    // Player 3 beats 2 and withdraws. Player 1 rests, walks over 3 and draws with 2.
    (entrants[2].withdrawn, entrants[0].byes) = (true, 1);
    let games = [game(1, [2, 3], SecondWins), game(3, [1, 2], Draw)];
    assert_eq!(
        table(&finished(Format::RoundRobin, &entrants, &games)),
        [(1, 1.5, 1.0 + 0.25), (2, 0.5, 0.75), (3, 1.0, 0.5)]
    );
}

/// Rounds of random pairs with random outcomes, and who has withdrawn.
fn events() -> impl Strategy<Value = (Vec<Entrant>, Vec<Pairing>)> {
    let withdrawn = prop::collection::vec(prop::bool::weighted(0.2), 2..12);
    let outcomes = prop::collection::vec(prop::sample::select(&OUTCOMES[..]), 0..40);
    (withdrawn, outcomes, any::<u64>()).prop_map(|(withdrawn, outcomes, seed)| {
        let (mut entrants, mut rng) =
            (entrants(withdrawn.len() as u64), StdRng::seed_from_u64(seed));
        entrants.iter_mut().zip(withdrawn).for_each(|(it, has_left)| it.withdrawn = has_left);
        let (mut ids, mut games): (Vec<_>, _) = ((1..=entrants.len() as u64).collect(), Vec::new());
        for (outcomes, round) in outcomes.chunks(ids.len() / 2).zip(1..) {
            ids.shuffle(&mut rng);
            let pairs = ids.as_chunks::<2>().0.iter().zip(outcomes);
            games.extend(pairs.map(|(pair, outcome)| game(round, *pair, *outcome)));
        }
        (entrants, games)
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn places_follow_the_results_and_never_the_order_of_entry(
        (mut entrants, games) in events(),
        format in prop::sample::select(&[Format::Swiss, Format::League, Format::Arena][..])
    ) {
        let mut standings = finished(format, &entrants, &games);
        let placed: Vec<_> = standings.iter().map_while(|it| it.place).collect();
        let was_played = games.iter().any(|game| game.outcome.was_played());
        for entrant in &entrants {
            let was_there = |game: &Pairing| match game.outcome {
                FirstByForfeit => game.players[0] == entrant.member,
                outcome => outcome.was_played() && game.has(entrant.member),
            };
            let stayed = format == Format::Arena || !entrant.withdrawn;
            let has_place = standings[..placed.len()].iter().any(|it| it.member == entrant.member);
            prop_assert_eq!(has_place, stayed && (!was_played || games.iter().any(was_there)));
        }
        for (index, place) in placed.iter().enumerate() {
            prop_assert_eq!(placed.iter().position(|it| it == place), Some(*place as usize - 1));
            prop_assert!(index == 0 || standings[index - 1].points >= standings[index].points);
        }
        for it in &standings {
            let has_earned = was_played && it.points > 0 && it.place.is_some_and(|place| place <= 3);
            prop_assert_eq!(it.has_trophy, has_earned);
        }
        entrants.reverse();
        let mut reversed = finished(format, &entrants, &games);
        standings.sort_by_key(|it| it.member);
reversed.sort_by_key(|it| it.member);
        prop_assert_eq!(standings, reversed);
    }

    #[test]
    fn outside_an_arena_each_result_shares_out_one_point((entrants, games) in events()) {
        let results = games.iter().filter(|game| ![Pending, NoResult].contains(&game.outcome));
        let halves: u32 = finished(Format::Swiss, &entrants, &games).iter().map(|it| it.points).sum();
        prop_assert_eq!(halves as usize, 2 * results.count());
    }

    #[test]
    fn in_an_arena_a_result_counts_double_just_when_the_two_before_it_were_wins(
        outcomes in prop::collection::vec(prop::sample::select(&OUTCOMES[..]), 0..30)
    ) {
        let letter = |outcome: &Outcome| match outcome {
            FirstWins | FirstByForfeit => "w",
            SecondWins | SecondByForfeit => "l",
            Draw => "d",
            QuickDraw => "q",
            Pending | NoResult => "",
        };
        let sheet: String = outcomes.iter().map(letter).collect();
        let times = |pattern| (0..sheet.len()).filter(|at| sheet[*at..].starts_with(pattern)).count();
        let expected = 2 * (times("w") + times("www")) + times("d") + times("wwd");
        let games: Vec<_> = outcomes.iter().map(|outcome| game(0, [1, 2], *outcome)).collect();
        let standings = finished(Format::Arena, &entrants(2), &games);
        let own = standings.iter().find(|it| it.member == MemberId(1)).unwrap();
        prop_assert_eq!((own.points as usize / 2, own.is_on_streak), (expected, sheet.ends_with("ww")));
    }
}
