mod controls;

use super::*;
use crate::club::testing::{Fixture, at, invitation, member};
use crate::club::{Invitation, Proposal, Table};
use crate::discord::message::{Message, Row};
use crate::rules::{Game, GameKind, Position, Rules};
use crate::words::{Language, phrase};

#[test]
fn the_longest_rules_fit_an_embed() {
    for (game, typed) in [
        (GameKind::Banqi, "tw,blind,chain,rush,diagonal-horse"),
        (GameKind::Hasami, "japan,jump=any,multi-jump"),
    ] {
        let message = rules(
            Rules::parse(game, typed).unwrap(),
            phrase!("rules-of-channel"),
            Viewer::default(),
        );
        assert!((900..4096).contains(&message.embeds[0].description.len()));
    }
}

#[tokio::test]
async fn two_deals_with_one_public_history_look_the_same() {
    let mut seen = Vec::new();
    for layout in ["KAAEERRHHCCPPPPPkaaeerrhhccppppp", "KAAEERRHHCCpppppkaaeerrhhccPPPPP"] {
        let fixture = Fixture::new().await;
        let mut game = fixture.start(invitation(GameKind::Banqi, "tw,blind,chain"), [1, 2]).await;
        fixture.database.execute(&format!("UPDATE games SET layout = '{layout}'")).await;
        let mut sent = Vec::new();
        for step in "a1 a3 b1 b3 c2 a3-a4 a1-a2".split(' ') {
            let Ok(next) = fixture
                .club
                .step(member(game.player_to_move().0), at(&game), step.parse().unwrap())
                .await
            else {
                continue;
            };
            game = next;
            let names = ["A", "B"].map(|name| Some(name.to_owned()));
            let record = game.record(names).to_string();
            sent.push(format!("{:?} {record} {:?} {game:?}", table(&game, 0), game.game().legal()));
        }
        assert!(game.game().steps().len() >= 6);
        let commitment = game.commitment().unwrap();
        seen.push((
            sent.concat().replace(&commitment, "").replace(&commitment[..8], ""),
            commitment,
        ));
    }
    assert!(seen[0].0 == seen[1].0);
    assert_ne!(seen[0].1, seen[1].1);
}

fn game_from(kind: GameKind, rules: &str, position: &str) -> Game {
    Game::from_position(Position::parse(Rules::parse(kind, rules).unwrap(), position).unwrap())
}

fn labels(row: &Row) -> Vec<&str> {
    let Row::Buttons(buttons) = row else { panic!("a menu") };
    buttons.iter().map(|button| &*button.label).collect()
}

fn last_row(message: &Message) -> Vec<&str> {
    labels(message.rows.last().unwrap())
}

#[test]
fn a_long_chain_is_summed_up_from_its_first_square() {
    let mut game = game_from(GameKind::Banqi, "chain", "8/8/7k/Rpppppa1 r -");
    let mut told = Vec::new();
    for step in "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 stop".split(' ') {
        game.play(step.parse().unwrap()).unwrap();
        told.push(scene::Picture::of(&game, Viewer::default()).last_steps().unwrap().to_string());
    }
    assert!(told[1].contains("a1-b1 took") && told[1].contains("b1-c1 took"), "{}", told[1]);
    assert_eq!(
        told[5],
        "Last: Red Chariot (6) took 5 pieces in a chain, from a1 to f1, then stopped"
    );
}

/// Red has captured once and may go on, and Black has offered a draw.
async fn chain_with_an_offer(fixture: &Fixture) -> Table {
    let table = fixture
        .start(Invitation { rated: false, ..invitation(GameKind::Banqi, "chain") }, [1, 2])
        .await;
    fixture.database.execute("UPDATE games SET layout = 'RppAAEEKRHHCCPPPPPkaaeerrhhccppp'").await;
    let table = fixture.play(table, "a1 b1 c1 h4 a1-b1").await;
    let waiter = table.opponent_of(table.player_to_move()).unwrap();
    fixture.club.propose(member(waiter.0), at(&table), Proposal::Draw).await.unwrap()
}

#[tokio::test]
async fn stop_never_stands_beside_a_draw_and_each_member_is_offered_only_what_they_can_do() {
    let fixture = Fixture::new().await;
    let chain = Box::pin(chain_with_an_offer(&fixture)).await;
    let mover = chain.player_to_move();
    let (waiter, spectator) = (chain.opponent_of(mover).unwrap(), member(9).member);
    assert_eq!(last_row(&table(&chain, 0)), ["Stop", "Hint", "Pad", "More"]);
    let menu = |member| {
        let menu = more(&chain, member, Language::English);
        menu.rows.iter().flat_map(labels).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(menu(mover), "Accept draw, No draw, Takeback, Resign, Rules, My view, Verify");
    assert_eq!(menu(waiter), "Resign, Rules, My view, Verify");
    assert_eq!(menu(spectator), "Rules, My view, Verify");

    let stopped = fixture.play(chain, "stop").await;
    let offered =
        fixture.club.propose(member(mover.0), at(&stopped), Proposal::Draw).await.unwrap();
    assert_eq!(last_row(&table(&offered, 0)), ["No draw", "Accept draw", "Hint", "Pad", "More"]);
    let view = |member| private_table(&offered, member, Viewer::default(), 0);
    assert_eq!(last_row(&view(waiter)), ["No draw", "Accept draw", "Pad", "Refresh", "More"]);
    assert_eq!(last_row(&view(mover)), ["Pad", "Refresh", "More"]);
    assert_eq!(
        view(spectator).rows.iter().flat_map(labels).collect::<Vec<_>>(),
        ["Refresh", "More"]
    );
}

#[tokio::test]
async fn a_board_writes_both_clocks_out_as_of_now() {
    let fixture = Fixture::new().await;
    let timed =
        Invitation { clock: "5+3".parse().ok(), ..invitation(GameKind::Banqi, "tw,blind,chain") };
    let board = fixture.play(fixture.start(timed, [1, 2]).await, "a1").await;
    let text = table(&board, fixture.club.now() + 29_000).content;
    assert!(text.contains("**4:31**") && text.contains("> 5:03"), "{text}");
    let seal = &board.commitment().unwrap()[..8];
    assert!(
        text.ends_with(&format!("Banqi (Taiwanese, blind, chain) · rated · seal `{seal}`")),
        "{text}"
    );
}
