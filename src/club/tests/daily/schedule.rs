use super::*;

/// Checks hourly, and gives each post's hour in UTC, counted from the start of the first Friday.
async fn hours_posted(fixture: &Fixture, hours: u32) -> Vec<i64> {
    let mut posted = Vec::new();
    for _ in 0..hours {
        fixture.wait(HOUR);
        let hour = (fixture.club.now() - FRIDAY * DAY) / HOUR;
        posted.extend(days_posted(fixture).await.iter().map(|_| hour));
    }
    posted
}

#[tokio::test]
async fn a_post_is_due_once_a_day_at_the_local_hour() {
    let fixture = Fixture::new().await;
    move_to(&fixture, "Asia/Kolkata").await;
    post_at(&fixture, 18).await;
    fixture.wait(30 * MINUTE - 1);
    assert!(days_posted(&fixture).await.is_empty());
    fixture.wait(1);
    assert_eq!(days_posted(&fixture).await, [0]);
    assert_eq!(hours_posted(&fixture, 50).await, [36, 60]);
}

#[tokio::test]
async fn an_hour_that_daylight_saving_skips_or_repeats_has_one_post() {
    // The Saturdays before New York's clocks change in 2027, and the hours of three posts from then.
    for (saturday, hour, expected) in [(78, 2, [31, 54, 78]), (316, 1, [29, 54, 78])] {
        let fixture = Fixture::new().await;
        fixture.wait(saturday * DAY);
        move_to(&fixture, "America/New_York").await;
        post_at(&fixture, hour).await;
        assert_eq!(days_posted(&fixture).await, [saturday], "the hour has passed");
        assert_eq!(hours_posted(&fixture, 72).await, expected.map(|it| saturday * 24 + it));
    }
}

#[tokio::test]
async fn no_change_of_plan_or_zone_gives_a_day_a_second_post() {
    let fixture = Fixture::new().await;
    post_at(&fixture, 9).await;
    assert_eq!(days_posted(&fixture).await, [0]);
    fixture.club.set_daily_plan(member(9), None).await.unwrap();
    assert_eq!(fixture.club.daily_plan(GUILD).await.unwrap(), None);
    for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Taipei", "UTC"] {
        move_to(&fixture, zone).await;
        for hour in [0, 1, 12, 15] {
            post_at(&fixture, hour).await;
            assert!(days_posted(&fixture).await.is_empty(), "{zone} {hour}");
        }
    }
    assert_eq!(hours_posted(&fixture, 30).await, [39]);
    move_to(&fixture, "Europe/Paris").await;
    assert_eq!(hours_posted(&fixture, 24).await, [62]);

    let plan = fixture.club.daily_plan(GUILD).await.unwrap().unwrap();
    assert_eq!(plan, DailyPlan { channel: CHANNEL, hour: 15, game: Banqi });
    let late = fixture.club.set_daily_plan(member(9), Some(DailyPlan { hour: 24, ..plan })).await;
    assert_eq!(refusal(late), "control-unknown");
}

#[tokio::test]
async fn missed_days_are_skipped_and_a_stale_post_is_dropped() {
    let fixture = Fixture::new().await;
    post_at(&fixture, 13).await;
    fixture.wait(2 * DAY);
    assert_eq!(hours_posted(&fixture, 1).await, [61]);
    fixture.wait(2 * DAY - HOUR);
    assert!(days_posted(&fixture).await.is_empty(), "today's hour is still to come");
    fixture.wait(DAY + 11 * HOUR);
    assert_eq!(days_posted(&fixture).await, [5]);

    let is_sent = async |channel| {
        fixture.club.daily_post(GUILD, channel, FRIDAY + 5).await.unwrap().is_some()
    };
    assert_eq!([is_sent(CHANNEL).await, is_sent(ChannelId(11)).await], [true, false]);
    fixture.wait(HOUR);
    assert!(!is_sent(CHANNEL).await);
}

#[tokio::test]
async fn processes_that_look_together_queue_one_post() {
    let fixture = Fixture::new().await;
    post_at(&fixture, 9).await;
    let other = Club::new(fixture.club.store.clone(), fixture.club.clock.clone());
    let queue_and_send = async |club: &Club| {
        club.queue_daily_posts().await.unwrap();
        due_entries(&fixture).await.len()
    };
    let sent = tokio::join!(queue_and_send(&fixture.club), queue_and_send(&other));
    assert_eq!(sent.0 + sent.1, 1);
}

#[tokio::test]
async fn nothing_is_posted_while_the_bot_is_away_or_once_the_channel_is_deleted() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    post_at(&fixture, 9).await;
    club.record_presence(GUILD, false).await.unwrap();
    assert!(hours_posted(&fixture, 24).await.is_empty());
    club.record_presence(GUILD, true).await.unwrap();
    club.forget_place(GUILD, ChannelId(11)).await.unwrap();
    assert_eq!(hours_posted(&fixture, 24).await, [57]);
    club.forget_place(GUILD, CHANNEL).await.unwrap();
    assert_eq!(club.daily_plan(GUILD).await.unwrap(), None);
    assert!(hours_posted(&fixture, 24).await.is_empty());
}

#[tokio::test]
async fn a_refused_post_is_tried_again_only_for_a_moderator() {
    let fixture = Fixture::new().await;
    post_at(&fixture, 9).await;
    assert_eq!(days_posted(&fixture).await, [0]);
    fixture.club.record_daily_post_refused(GUILD, FRIDAY).await.unwrap();
    assert!(hours_posted(&fixture, 3).await.is_empty());
    post_at(&fixture, 9).await;
    assert_eq!(days_posted(&fixture).await, [0]);
}

#[tokio::test]
async fn it_pauses_after_an_idle_week_until_somebody_plays_or_sets_it_up_again() {
    for reviver in ["puzzle", "new game", "old game", "moderator"] {
        let fixture = Fixture::new().await;
        let old = fixture.start(invitation(Banqi, ""), [1, 2]).await;
        fixture.database.execute("UPDATE games SET clock = 'none'").await;
        fixture.wait(MINUTE);
        post_at(&fixture, 12).await;
        for day in 0..=7 {
            assert_eq!(todays_post(&fixture).await.is_last, day == 7, "{day}");
            fixture.wait(DAY);
        }
        assert!(hours_posted(&fixture, 3).await.is_empty());
        match reviver {
            "puzzle" => drop(give_up(&fixture, member(1)).await),
            "new game" => drop(fixture.beat("", [3, 4]).await),
            "old game" => drop(fixture.play(old, "a1").await),
            _ => post_at(&fixture, 12).await,
        }
        for day in 1..=7 {
            fixture.wait(DAY);
            assert_eq!(todays_post(&fixture).await.is_last, day == 7, "{reviver} {day}");
        }
    }
}

#[tokio::test]
async fn many_servers_are_queued_only_as_fast_as_their_posts_are_sent() {
    let fixture = Fixture::new().await;
    let plan = DailyPlan { channel: CHANNEL, hour: 9, game: Banqi };
    for guild in (1..=30).map(GuildId) {
        fixture.club.set_daily_plan(Caller { guild, ..member(9) }, Some(plan)).await.unwrap();
    }
    let mut sent = Vec::new();
    for _ in 0..5 {
        for _ in 0..5 {
            fixture.club.queue_daily_posts().await.unwrap();
        }
        sent.push(due_entries(&fixture).await.len());
    }
    assert_eq!(sent, [8, 8, 8, 6, 0]);
}
