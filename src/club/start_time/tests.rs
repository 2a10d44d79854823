use proptest::prelude::*;

use super::*;
use crate::club::testing::random_games::seeded;
use crate::words::{Arg, Language};

/// Wednesday 2027-01-06, 10:00 in New York.
const NOW: Millis = 1_799_247_600_000;

fn new_york() -> Zone {
    Zone::named("America/New_York").unwrap()
}

fn read(typed: &str) -> String {
    match parse(typed, &new_york(), NOW) {
        Ok(moment) => Zone::written(new_york().wall_time(moment)),
        Err(refusal) => {
            assert!(Language::ALL.iter().all(|it| it.say(&refusal).contains("America/New_York")));
            match refusal.args.iter().find(|(name, _)| ["fault", "twice"].contains(name)) {
                Some(("twice", Arg::Text(twice))) => format!("twice: {twice}"),
                Some((_, Arg::Text(fault))) => fault.clone(),
                _ => panic!("{refusal}"),
            }
        }
    }
}

fn assert_read_as(table: &[(&str, &str)]) {
    for (meant, typings) in table {
        for typed in typings.split('|') {
            assert_eq!(read(typed), *meant, "{typed}");
        }
    }
}

#[test]
fn a_time_is_read_as_people_type_it() {
    assert_read_as(&[
        ("2027-01-06 10:00", "now|in 30s"),
        ("2027-01-06 10:30", "in 30m|30m|in 30 minutes|+30min|in half an hour|dans 30 min"),
        ("2027-01-06 10:30", "30分後|30分鐘後|半小時後|10:30|10.30"),
        ("2027-01-06 11:00", "in an hour|in 1h|1 hour"),
        ("2027-01-06 11:30", "in 1h30|in 1h 30m|in 1.5 hours|1時間半後|1個半小時後|in 90m"),
        ("2027-01-06 12:00", "noon|12pm|12:00|midi|中午12點"),
        ("2027-01-06 20:00", "20:00|8pm|8 PM|8 p.m.|20h|20|2000|２０：００|at 20:00|`20:00`"),
        ("2027-01-06 20:00", "tonight at 8|8 in the evening|ce soir 20h|午後8時|今晚8點|wed 8pm"),
        ("2027-01-06 20:30", "8:30pm|8.30 pm|830pm|20h30|20時30分|晚上8點半"),
        ("2027-01-07 00:00", "midnight|24:00|00:00|12am"),
        ("2027-01-07 08:00", "08:00|8am|tomorrow 8 am|demain 8h|明日の朝8時|明天早上8點"),
        ("2027-01-07 10:00", "10:00|in 1 day|1日後"),
        ("2027-01-08 20:00", "friday 8pm|Fri. 20:00|8pm on Friday|this friday, at 8 pm"),
        ("2027-01-08 20:00", "friday night 8pm|friday - 20:00|vendredi à 20h|金曜日 20時"),
        ("2027-01-08 20:00", "週五晚上8點|星期五 20:00|後天20:00|<t:1799456400:F>"),
        ("2027-01-08 20:00", "2027-01-08 20:00|2027/1/8 8pm|2027-01-08T20:00:00|jan 8 8pm"),
        ("2027-01-08 20:00", "Friday, January 8th, 2027 at 8pm|8 janvier 20h|1月8日(金) 20時"),
        (
            "2027-01-08 20:00",
            "dans 2 jours à 20h|in 2 days at 8pm|2日後の20時|週五晚上八點|後天二十點",
        ),
        ("2027-01-15 20:00", "next week friday 8pm|一月十五日 20:00"),
        ("2027-01-11 20:00", "monday 8pm|next monday 8pm"),
        ("2027-01-13 09:00", "wednesday 9am|next wednesday 9am"),
        (
            "2027-01-15 20:00",
            "15/1 20:00|1/15/2027 8pm|15.01.2027 20:00|来週の金曜 20時|下週五 20:00",
        ),
        ("2028-01-05 20:00", "jan 5 20:00"),
    ]);
}

#[test]
fn what_is_ambiguous_or_impossible_is_refused_with_its_cause() {
    assert_read_as(&[
        ("am-or-pm", "8|8:00|friday 8|tomorrow 7:30|11 o'clock|8時|10點"),
        ("time-or-wait", "2h|1h30|2000 hrs"),
        ("day-or-month", "3/4 20:00|01/02/2027 8pm|1.2.2027 20:00"),
        ("which-week", "next friday 8pm|vendredi prochain 20h"),
        ("which-midnight", "friday midnight|晚上12點|tomorrow night 12:30|明日の夜1時"),
        ("no-time", "friday|tomorrow|2027-01-08|tonight"),
        ("no-unit", "in 30"),
        ("no-such-date", "2027-02-30 20:00|2027-13-01 20:00|feb 30 8pm"),
        ("wrong-weekday", "thursday 2027-01-08 20:00|tomorrow friday 8pm"),
        ("past", "today 9am|2027-01-05 20:00|2020-01-01 20:00|<t:5>"),
        ("too-far", "2030-01-01 20:00|in 400 days|in 4000000000 weeks|9999-12-31 24:00"),
        ("unreadable", "8pm ET|20:00 UTC|in .5h|in 2 weeks at 20h"),
        ("twice: no", "2027-03-14 02:30"),
        ("twice: yes", "2027-11-07 01:30"),
        ("unreadable", "soon|25:00|20:60|13am|8pm EST|20:00 21:00|in|in -5m|next 8pm|20:00+02:00"),
    ]);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_a_moment_to_come_or_a_refusal(
        typed in "(in|[0-9]{1,4}|[0-9]{9,12}|[ :./hm-]|pm|fri|next|jan|半|月|日|年|\\PC){0,9}"
    ) {
        if let Ok(moment) = parse(&typed, &new_york(), NOW) {
            prop_assert!((NOW..=NOW + MAX_DAYS_AHEAD * DAY).contains(&moment));
        }
    }

    #[test]
    fn a_time_that_is_shown_back_reads_as_itself(minutes in 0_i64..300 * 24 * 60) {
        let (zone, moment) = (new_york(), NOW + minutes * MINUTE);
        prop_assert_eq!(parse(&Zone::written(zone.wall_time(moment)), &zone, NOW), Ok(moment));
    }
}
