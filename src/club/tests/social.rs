//! Takebacks, rematches, and what a channel chooses.

use super::*;
use crate::render::Theme;
use crate::rules::Seat;

fn players(table: &Table) -> [Caller; 2] {
    Seat::BOTH.map(|seat| member(table.player(seat).0))
}

#[tokio::test]
async fn a_takeback_needs_consent_and_undoes_the_reply_too() {
    let fixture = Fixture::new().await;
    let table = fixture.start(invitation(Hasami, ""), [1, 2]).await;
    let (club, here, [first, second]) = (&fixture.club, at(&table), players(&table));
    let ask = |caller| club.propose(caller, here, Proposal::Takeback);
    assert_eq!(refusal(ask(first).await), "takeback-nothing");

    let table = fixture.play(table, "a2-a3 a8-a7 b2-b3 b8-b7").await;
    assert_eq!(ask(first).await.unwrap().game().steps().len(), 4);
    assert_eq!(refusal(ask(first).await), "offer-already-made");
    ask(second).await.unwrap();
    let undone = fixture.latest(&table).await;
    let steps = store::GameRow::from(&undone).steps;
    assert_eq!((&*steps, undone.player_to_move()), ("a2-a3 a8-a7 ", first.member));
    assert_eq!(undone.step_times.len(), 2);
    assert_eq!(
        refusal(club.step(first, tap(&table, 7), "c2-c3".parse().unwrap()).await),
        "table-stale"
    );

    ask(first).await.unwrap();
    assert_eq!(fixture.play(undone, "c2-c3").await.offers(), Offers::default());
}

#[tokio::test]
async fn a_takeback_never_crosses_a_reveal() {
    let fixture = Fixture::new().await;
    let table = fixture.start(invitation(Banqi, ""), [1, 2]).await;
    fixture.database.execute("UPDATE games SET layout = 'RpAAEEKHHCCPPPPPkaaeerrhhccppppR'").await;
    let [first, second] = players(&table);
    let table = fixture.play(table, "a1 b1 a1-b1").await;
    let ask = |caller| fixture.club.propose(caller, at(&table), Proposal::Takeback);
    assert_eq!(refusal(ask(second).await), "takeback-reveal");
    assert_eq!(refusal(ask(first).await), "accepted");
    fixture.play(table.clone(), "h4").await;
    assert_eq!(refusal(ask(first).await), "takeback-reveal");
}

#[tokio::test]
async fn rematches_swap_sides_and_keep_the_score() {
    let fixture = Fixture::new().await;
    let (club, mut table) = (&fixture.club, fixture.beat("taiwanese", [1, 2]).await);
    assert_eq!(refusal(club.rematch(member(3), table.key).await), "table-spectator");
    for (asker, score) in [(2, [2, 2]), (1, [2, 4])] {
        let challenge = club.rematch(member(asker), table.key).await.unwrap();
        assert_eq!(challenge.pinged(), [MemberId(3 - asker)]);
        assert_eq!(refusal(club.rematch(member(asker), table.key).await), "rematch-exists");
        let again = club.rematch(member(3 - asker), table.key).await.unwrap();
        assert_eq!((again.id, again.stage()), (challenge.id, Stage::Playing));
        assert_eq!(again.player(Seat::First), table.player(Seat::Second));
        assert_eq!(again.game().rules(), table.game().rules());
        table = club.resign(member(1), at(&again)).await.unwrap();
        assert_eq!(table.running_score(), score);
    }
}

#[tokio::test]
async fn a_thread_takes_its_channels_clock_and_look_until_it_has_its_own() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    let in_thread = Caller { channel: ChannelId(11), parent: Some(member(1).channel), ..member(1) };
    let appearance_change =
        AppearanceChange { theme: Some(Theme::Dark), ..AppearanceChange::default() };
    club.set_channel(
        member(1),
        ChannelChanges {
            reset: false,
            clock: "5+3".parse().ok(),
            appearance_change,
            threads: None,
        },
    )
    .await
    .unwrap();
    let opened = async || {
        let table = club.open(in_thread, Invitation::to(Banqi)).await.unwrap();
        (table.time_control.to_string(), table.appearance.look.theme)
    };
    assert_eq!(opened().await, ("5+3".to_owned(), Theme::Dark));
    club.set_channel(in_thread, ChannelChanges { clock: "1d".parse().ok(), ..Default::default() })
        .await
        .unwrap();
    assert_eq!(opened().await, ("1d".to_owned(), Theme::Dark));
}

#[tokio::test]
async fn a_profile_pages_through_history_and_counts_head_to_head() {
    let fixture = Fixture::new().await;
    for pair in [[1, 2], [2, 1], [1, 2], [1, 2], [1, 3], [4, 1], [5, 1]] {
        fixture.beat("", pair).await;
    }
    let page = async |page| fixture.club.profile(member(5), MemberId(1), page).await.unwrap();
    let numbers =
        |profile: &Profile| profile.recent.iter().map(|table| table.number).collect::<Vec<_>>();
    let (first, second) = (page(0).await, page(1).await);
    assert_eq!((numbers(&first), first.has_older), (vec![7, 6, 5, 4, 3], true));
    assert_eq!((numbers(&second), second.has_older), (vec![2, 1], false));
    let rivals: Vec<_> =
        first.rivals.iter().map(|(other, it)| (other.0, it.wins, it.losses)).collect();
    assert_eq!(rivals, [(5, 0, 1), (2, 3, 1), (3, 1, 0)]);
    let stats = &first.games[0];
    assert_eq!(
        (stats.ratings.len(), stats.ratings.last()),
        (6, Some(&stats.placed.unwrap().rating.rating))
    );
}
