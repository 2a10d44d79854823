//! Reads a start time as people type it: `20:00`, `friday 8pm`, `in 30m`, `2027-01-08 20:00`.
//!
//! The crates for this read only English, and guess where we must refuse.

mod parts;
#[cfg(test)]
mod tests;
mod tokens;

use jiff::ToSpan;
use jiff::civil::{Date, DateTime};

use self::parts::{CalendarDate, Parts, Week};
use self::tokens::Token;
use super::time::{DAY, HOUR, MINUTE, SECOND};
use super::{Millis, Zone};
use crate::words::{Phrase, phrase, quoted};

const MAX_DAYS_AHEAD: i64 = 366;
/// In bytes. No time takes this many.
const MAX_LENGTH: usize = 200;

/// Why a time is refused. The rest of the message is the same for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Fault {
    Unreadable,
    NoTime,
    NoUnit,
    AmOrPm,
    TimeOrWait,
    DayOrMonth,
    WhichWeek,
    WhichMidnight,
    NoSuchDate,
    WrongWeekday,
    Past,
    TooFar,
}

/// `30m`, `1h30`, `1.5 hours` or `an hour`, without its `in`.
fn wait(mut tokens: &[Token]) -> Result<Millis, Fault> {
    use Token::{DayMark, Dot, H, Half, Number, Unit};
    let (mut total, mut last_unit) = (0, 0);
    while !tokens.is_empty() {
        let (thousandths, rest) = match *tokens {
            [Number(whole, _), Dot, Number(part, digits @ 1..=3), ref rest @ ..] => {
                (1000 * whole + part * 10_i64.pow(3 - digits as u32), rest)
            }
            [Number(whole, _), Half, ref rest @ ..] => (1000 * whole + 500, rest),
            [Number(whole, _), ref rest @ ..] => (1000 * whole, rest),
            [Half, ref rest @ ..] => (500, rest),
            _ => (1000, tokens),
        };
        last_unit = match (rest.first(), tokens) {
            (Some(Unit(unit)), _) => *unit,
            (Some(H), _) => HOUR,
            (Some(DayMark), _) => DAY,
            (None, [Half]) if last_unit > 0 => last_unit,
            (None, _) if last_unit == HOUR => MINUTE,
            (None, _) => return Err(Fault::NoUnit),
            _ => return Err(Fault::Unreadable),
        };
        total = thousandths.saturating_mul(last_unit / 1000).saturating_add(total);
        tokens = rest.get(1..).unwrap_or_default();
    }
    if last_unit == 0 { Err(Fault::Unreadable) } else { Ok(total) }
}

/// Without a year, the next such date.
fn calendar_date(CalendarDate { year, month, day }: CalendarDate, today: Date) -> Option<Date> {
    let in_year = |year| Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok();
    match year {
        Some(year) => in_year(year.try_into().ok()?),
        None => (0..2).filter_map(|ahead| in_year(today.year() + ahead)).find(|it| *it >= today),
    }
}

/// What the server's clocks will show. Without a date, it is the next time that they do.
fn wall_time(parts: &Parts, now: DateTime) -> Result<DateTime, Fault> {
    let (minutes, today) = (parts.minute_of_day()?, now.date());
    let at = |date: Date| DateTime::from(date).saturating_add(minutes.minutes());
    let in_days = |days: i64| today.saturating_add(days.days());
    let weekday_of = |date: Date| i64::from(date.weekday().to_monday_zero_offset());
    let date = match (parts.date, parts.days_ahead, parts.weekday) {
        (Some(date), None, _) => calendar_date(date, today).ok_or(Fault::NoSuchDate)?,
        (None, Some(days), _) => in_days(days),
        (None, None, Some(weekday)) => {
            let this_week = weekday - weekday_of(today);
            match parts.week {
                // Some mean the coming one, and some that of next week.
                Some(Week::Next) if this_week > 0 => return Err(Fault::WhichWeek),
                None if at(in_days(this_week)) > now => in_days(this_week),
                _ => in_days(this_week + 7),
            }
        }
        (None, None, None) => in_days((at(today) <= now).into()),
        (Some(_), Some(_), _) => return Err(Fault::Unreadable),
    };
    match parts.weekday {
        Some(weekday) if weekday != weekday_of(date) => Err(Fault::WrongWeekday),
        None if parts.week.is_some() => Err(Fault::Unreadable),
        _ => Ok(at(date)),
    }
}

enum Start {
    After(Millis),
    At(DateTime),
}

fn meaning(mut tokens: Vec<Token>, now: DateTime) -> Result<Start, Fault> {
    use Token::{Am, At, Colon, DayMark, DaysAhead, H, In, Now, Number, Oclock, Pm, Unit};
    let is_marked = tokens.contains(&In);
    tokens.retain(|token| *token != In);
    let has_any = |wanted: &[Token]| tokens.iter().any(|token| wanted.contains(token));
    let at = |tokens: &[Token]| wall_time(&Parts::read(tokens)?, now).map(Start::At);
    match tokens[..] {
        [Now] => Ok(Start::After(0)),
        // As in "in 2 days at 8pm".
        [Number(days @ ..=MAX_DAYS_AHEAD, _), Unit(DAY) | DayMark, ref time @ ..]
            if is_marked && has_any(&[At, Colon, Am, Pm, Oclock]) =>
        {
            at(&[&[DaysAhead(days)], time].concat())
        }
        _ if is_marked => wait(&tokens).map(Start::After),
        // As in "2000 hrs".
        [Number(13.., _), Unit(HOUR)] => Err(Fault::TimeOrWait),
        _ if has_any(&[H, DayMark]) => at(&tokens),
        _ => wait(&tokens).map(Start::After).or_else(|_| at(&tokens)),
    }
}

/// Discord's own `<t:1799438400:F>`.
fn timestamp(typed: &str) -> Option<Millis> {
    let seconds = typed.trim().strip_prefix("<t:")?.strip_suffix('>')?.split(':').next()?;
    seconds.parse::<Millis>().ok()?.checked_mul(SECOND)
}

/// A moment from `now` on.
pub fn parse(typed: &str, zone: &Zone, now: Millis) -> Result<Millis, Phrase> {
    let refusal = |fault: Fault| {
        phrase!(
            "starts-refused",
            typed = quoted(typed),
            fault = <&str>::from(fault),
            zone = zone.name(),
            now = Zone::written(zone.wall_time(now)),
            limit = MAX_DAYS_AHEAD
        )
    };
    let read = || {
        let tokens = Some(typed).filter(|it| it.len() <= MAX_LENGTH).and_then(tokens::tokens);
        match tokens.map_or(Err(Fault::Unreadable), |it| meaning(it, zone.wall_time(now))) {
            Ok(Start::After(wait)) => Ok(now.saturating_add(wait)),
            Ok(Start::At(wall)) if wall.year() < 9000 => zone.only_moment(wall),
            Ok(Start::At(_)) => Err(refusal(Fault::TooFar)),
            Err(fault) => Err(refusal(fault)),
        }
    };
    match timestamp(typed).map_or_else(read, Ok)? {
        moment if moment < now => Err(refusal(Fault::Past)),
        moment if moment > now + MAX_DAYS_AHEAD * DAY => Err(refusal(Fault::TooFar)),
        moment => Ok(moment),
    }
}
