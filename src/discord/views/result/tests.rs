use super::*;
use crate::club::News;
use crate::club::testing::{Fixture, at, invitation, member};
use crate::discord::views::notices::news;
use crate::rules::GameKind;
use crate::words::Language;

/// The headline, then the notices to the player to move, to the other, and to both.
fn told(table: &Table) -> [String; 4] {
    let Stage::Finished(ending) = table.stage() else { panic!("it goes on") };
    let mover = table.player_to_move();
    let waiter = table.opponent_of(mover).unwrap();
    let notice = |audience| news(table, News::Ended, audience).unwrap().content;
    let headline = table.language.say(&headline(table, ending));
    [headline, notice(vec![mover]), notice(vec![waiter]), notice(vec![mover, waiter])]
        .map(|text| text.replace(&format!("<@{mover}>"), "M"))
}

fn assert_told(mut table: Table, language: Language, [named, you, opponent]: [&str; 3]) {
    table.language = language;
    for (text, cause) in told(&table).iter().zip([named, you, opponent, named]) {
        assert!(text.contains(cause), "{cause}: {text}");
    }
}

#[tokio::test]
async fn a_resignation_says_who_resigned() {
    let fixture = Fixture::new().await;
    let table = fixture.start(invitation(GameKind::Hasami, "dai"), [1, 2]).await;
    let table = fixture.club.resign(member(table.player_to_move().0), at(&table)).await;
    let table = table.unwrap();
    let english = ["resignation by M.", "your resignation", "your opponent's resignation"];
    assert_told(table.clone(), Language::English, english);
    assert_told(table, Language::Chinese, ["：M 認輸", "：你認輸了", "：你的對手認輸了"]);
}

#[tokio::test]
async fn a_clock_that_runs_out_says_whose_it_was() {
    for (steps, causes) in [
        ("e2-e4 e8-e6", ["：M 超時", "：你超時了", "：你的對手超時了"]),
        ("e2-e4", ["：M 一手都沒走", "：你一手都沒走", "：你的對手一手都沒走"]),
    ] {
        let fixture = Fixture::new().await;
        let mut terms = invitation(GameKind::Hasami, "dai");
        terms.clock = Some("1+0".parse().unwrap());
        let table = fixture.play(fixture.start(terms, [1, 2]).await, steps).await;
        fixture.show_turn(&table).await;
        fixture.run_for(180_000).await;
        assert_told(fixture.latest(&table).await, Language::Chinese, causes);
    }
}
