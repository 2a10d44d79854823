use super::*;
use crate::club::time::WEEK;

fn timed(format: Format, starts: &str) -> Plan {
    let games = invitation(Banqi, "");
    Plan { games, starts: Some(starts.into()), ..plan(format) }
}

#[tokio::test]
async fn it_reminds_once_and_starts_by_itself() {
    for (starts, reminds_at, starts_at) in [("in 30m", 15, 30), ("12:04", 2, 4)] {
        let fixture = Fixture::new().await;
        let lobby = entered(&fixture, timed(Format::Swiss, starts), &[1, 2, 3]).await;
        fixture.club.set_preferences(member(2), NO_NOTICES).await.unwrap();
        assert_eq!(fixture.club.members_to_remind(&lobby).await.unwrap(), [1, 3].map(MemberId));
        let mut heard = Vec::new();
        for minute in 1..=31 {
            fixture.run_for(MINUTE).await;
            heard.extend(announcements(&fixture).await.into_iter().map(|it| (minute, it)));
        }
        assert_eq!(
            heard,
            [(reminds_at, Announcement::Reminder), (starts_at, Announcement::Status)]
        );
        assert_eq!(pairs(&fixture).await, [[1, 2]]);
    }
}

#[tokio::test]
async fn one_that_cannot_start_says_why() {
    for (format, players, late, setback) in [
        (Format::Swiss, &[1][..], 0, Some(Setback::TooFew)),
        (Format::Arena, &[1], 0, None),
        (Format::Swiss, &[1, 2], HOUR, None),
        (Format::Swiss, &[1, 2], HOUR + 1, Some(Setback::Missed)),
        (Format::League, &[1, 2], DAY, None),
    ] {
        let fixture = Fixture::new().await;
        entered(&fixture, timed(format, "in 10 days"), players).await;
        fixture.run_for(10 * DAY + late).await;
        let tournament = latest(&fixture).await;
        assert_eq!((tournament.setback, tournament.has_started()), (setback, setback.is_none()));
        assert_eq!(announcements(&fixture).await, [Announcement::Status]);
    }
}

#[tokio::test]
async fn a_weekly_one_keeps_its_hour_across_a_change_of_the_clocks_until_nobody_comes() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    club.set_channel(member(1), ChannelChanges::default()).await.unwrap();
    fixture.database.execute("UPDATE servers SET zone = 'Europe/Paris'").await;
    let plan =
        Plan { name: Some(" Friday\n night ".into()), ..timed(Format::Swiss, "2027-03-19 20:00") };
    let first = entered(&fixture, plan, &[1, 2]).await;
    let by_another = club.set_tournament_weekly((member(2), false), first.key, true).await;
    assert_eq!(refusal(by_another), "tournament-not-yours");
    club.set_tournament_weekly((member(1), false), first.key, true).await.unwrap();
    fixture.run_for(first.starts_at.unwrap() - club.now()).await;
    beat(&fixture, [1, 2]).await;
    fixture.run_for(MINUTE).await;

    for day in ["03-26", "04-02", "04-09", "04-16"] {
        let next = latest(&fixture).await;
        let starts_at = next.starts_at.unwrap();
        assert_eq!(Zone::written(next.zone.wall_time(starts_at)), format!("2027-{day} 20:00"));
        assert_eq!((next.name.as_deref(), next.rounds), (Some("Friday night"), None));
        assert!(next.standings().is_empty() && !next.is_over());
        fixture.run_for(starts_at - club.now()).await;
    }
    assert!(latest(&fixture).await.has_lapsed());
}

#[tokio::test]
async fn a_weekly_one_stops_when_it_is_cancelled_or_loses_its_organiser_or_channel() {
    for cause in ["cancel", "erasure", "channel"] {
        let fixture = Fixture::new().await;
        let club = &fixture.club;
        let key = entered(&fixture, timed(Format::Arena, "in 1h"), &[1, 2]).await.key;
        club.set_tournament_weekly((member(1), false), key, true).await.unwrap();
        match cause {
            "cancel" => drop(club.cancel_tournament(member(1), None, false).await.unwrap()),
            "erasure" => club.forget(MemberId(1)).await.unwrap(),
            _ => club.forget_place(GuildId(1), member(1).channel).await.unwrap(),
        }
        for wait in [HOUR, HOUR, WEEK] {
            fixture.run_for(wait).await;
        }
        let counts = "SELECT COUNT(*), COUNT(ended_at) FROM tournaments";
        assert_eq!(fixture.database.rows::<(i64, i64)>(counts).await, [(1, 1)], "{cause}");
    }
}

#[tokio::test]
async fn a_channel_holds_those_that_are_not_in_each_others_way() {
    let fixture = Fixture::new().await;
    for (plan, outcome) in [
        (plan(Format::League), "accepted"),
        (timed(Format::League, "in 60 days"), "tournament-exists"),
        (timed(Format::Arena, "20:00"), "accepted"),
        (timed(Format::Swiss, "20:59"), "tournament-exists"),
        (timed(Format::Swiss, "18:00"), "tournament-exists"),
        (timed(Format::Swiss, "21:00"), "accepted"),
        (plan(Format::Arena), "accepted"),
        (plan(Format::RoundRobin), "accepted"),
        (timed(Format::Arena, "in 1 week"), "tournament-channel-full"),
    ] {
        assert_eq!(refusal(fixture.club.create_tournament(member(1), plan).await), outcome);
    }
}

#[tokio::test]
async fn a_clock_is_inherited_if_it_suits_and_can_be_changed_until_the_start() {
    for (format, of_channel, taken, is_default) in [
        (Format::Swiss, None, "10+10", true),
        (Format::Swiss, Some("none"), "10+10", true),
        (Format::Swiss, Some("3d"), "3d", false),
        (Format::Arena, Some("3d"), "5+3", true),
        (Format::Arena, Some("2+1"), "2+1", false),
        (Format::League, Some("2+1"), "1d", true),
    ] {
        let fixture = Fixture::new().await;
        let (club, host) = (&fixture.club, (member(1), false));
        let clock = of_channel.map(|it| it.parse().unwrap());
        club.set_channel(host.0, ChannelChanges { clock, ..ChannelChanges::default() })
            .await
            .unwrap();
        let lobby = entered(&fixture, timed(format, "in 1h"), &[1, 2]).await;
        assert_eq!(
            (&*lobby.time_control.to_string(), lobby.has_default_clock),
            (taken, is_default)
        );

        let set = async |clock| refusal(club.set_tournament_clock(host, lobby.key, clock).await);
        let wanted = if format == Format::League { "7d" } else { "3+2" }.parse().unwrap();
        assert_eq!(set(TimeControl::Unlimited).await, "tournament-needs-clock");
        assert_eq!(set(wanted).await, "accepted");
        fixture.run_for(HOUR).await;
        assert_eq!(running(&fixture).await[0].time_control, wanted);
        assert_eq!(set(wanted).await, "tournament-started");
    }
}

#[tokio::test]
async fn options_that_do_not_go_together_are_refused_and_one_alone_chooses_the_format() {
    let fixture = Fixture::new().await;
    let create = async |plan| fixture.club.create_tournament(member(1), plan).await;
    for (plan, outcome) in [
        (Plan { rounds: Some(3), ..plan(Format::RoundRobin) }, "tournament-option-for"),
        (Plan { days: Some(3), ..plan(Format::Arena) }, "tournament-option-for"),
        (Plan { minutes: Some(361), ..plan(Format::Arena) }, "tournament-option-range"),
        (Plan { name: Some("x".repeat(61)), ..plan(Format::Swiss) }, "tournament-name-long"),
        (Plan { format: Some(Format::Arena), ..plan(Format::Swiss) }, "tournament-needs-clock"),
        (Plan { format: Some(Format::League), ..plan(Format::Arena) }, "tournament-needs-clock"),
        (timed(Format::Swiss, "friday 8"), "starts-refused"),
    ] {
        assert_eq!(refusal(create(plan).await), outcome);
    }
    let arena =
        create(Plan { format: None, minutes: Some(45), ..plan(Format::Arena) }).await.unwrap();
    assert_eq!((arena.format, arena.duration), (Format::Arena, Some(45 * MINUTE)));
}

#[tokio::test]
async fn a_weekly_one_keeps_its_evening_and_only_an_arena_starts_at_once() {
    let fixture = Fixture::new().await;
    let create = async |format, starts| {
        fixture.club.create_tournament(member(1), timed(format, starts)).await
    };
    let key = create(Format::Arena, "20:00").await.unwrap().key;
    fixture.club.set_tournament_weekly((member(1), false), key, true).await.unwrap();
    assert_eq!(refusal(create(Format::Swiss, "2027-01-08 20:30").await), "tournament-exists");
    assert_eq!(refusal(create(Format::Swiss, "2027-01-08 21:00").await), "accepted");
    assert_eq!(create(Format::League, "now").await.unwrap().starts_at, None);
    create(Format::Arena, "now").await.unwrap();
    fixture.run_due().await;
    assert!(latest(&fixture).await.has_started());
}
