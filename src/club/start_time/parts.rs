//! The date and the time of day that a start time names, each in any order.

use super::Fault;
use super::tokens::Token::{
    self, Am, At, Colon, Dash, DayMark, DaysAhead, Dot, H, Half, Midnight, Month, MonthMark, Next,
    NextWeek, Night, Noon, Number, Oclock, Pm, Tonight, Unit, Weekday, YearMark,
};
use crate::club::time::MINUTE;

#[derive(Clone, Copy)]
pub struct CalendarDate {
    pub year: Option<i64>,
    pub month: i64,
    pub day: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Week {
    /// As in "next Friday".
    Next,
    /// The calendar's next week.
    Following,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    /// `8:30`, or `830`.
    Digital,
    /// `8h30`.
    French,
    /// `8`, or `8 o'clock`.
    Spoken,
}

#[derive(Clone, Copy)]
struct ClockTime {
    hour: i64,
    minute: i64,
    /// With a leading zero, it is on the 24-hour clock.
    hour_digits: usize,
    notation: Notation,
}

#[derive(Default)]
pub struct Parts {
    pub date: Option<CalendarDate>,
    pub days_ahead: Option<i64>,
    pub weekday: Option<i64>,
    pub week: Option<Week>,
    time: Option<ClockTime>,
    /// `Am`, `Pm`, `Night`, `Noon` or `Midnight`.
    period: Option<Token>,
}

fn set<T>(part: &mut Option<T>, value: T) -> Result<(), Fault> {
    part.replace(value).map_or(Ok(()), |_| Err(Fault::Unreadable))
}

/// Two numbers of a date, if only one order is possible.
fn month_and_day(one: i64, other: i64) -> Result<(i64, i64), Fault> {
    if one != other && one.max(other) <= 12 {
        return Err(Fault::DayOrMonth);
    }
    Ok((one.min(other), one.max(other)))
}

/// After a date, `2030` could be a year or a time. It is taken for a year, which is then refused.
const fn is_year(number: i64) -> bool {
    number > 2000 && number < 2100
}

/// The date that the tokens begin with, and the rest.
fn date(tokens: &[Token]) -> Result<Option<(CalendarDate, &[Token])>, Fault> {
    let (year, tokens) = match *tokens {
        [Number(year, 4), Dash | Dot | YearMark, ref rest @ ..] => (Some(year), rest),
        _ => (None, tokens),
    };
    let ((month, day), rest) = match *tokens {
        [Number(month, _), Dash | Dot, Number(day, _), ref rest @ ..] if year.is_some() => {
            ((month, day), rest)
        }
        [Number(one, _), Dot, Number(other, _), ref rest @ ..] if rest.first() == Some(&Dot) => {
            (month_and_day(one, other)?, rest)
        }
        [Number(one, _), Dash, Number(other, _), ref rest @ ..] => {
            (month_and_day(one, other)?, rest)
        }
        [Number(month, _), MonthMark, Number(day, _), DayMark, ref rest @ ..]
        | [Month(month), Number(day, 1..=2), ref rest @ ..]
        | [Number(day, 1..=2), Month(month), ref rest @ ..] => ((month, day), rest),
        _ => return Ok(None),
    };
    let (year, rest) = match *rest {
        [Dash | Dot, Number(year, 4), ref rest @ ..] | [Number(year, 4), ref rest @ ..]
            if is_year(year) =>
        {
            (Some(year), rest)
        }
        _ => (year, rest),
    };
    Ok(Some((CalendarDate { year, month, day }, rest)))
}

/// The time that the tokens begin with, and the rest.
fn time(tokens: &[Token]) -> Option<(ClockTime, &[Token])> {
    let [Number(hour, hour_digits), ref rest @ ..] = *tokens else { return None };
    if let 3..=4 = hour_digits {
        let (hour, minute, notation) = (hour / 100, hour % 100, Notation::Digital);
        return Some((ClockTime { hour, minute, hour_digits: hour_digits - 2, notation }, rest));
    }
    let (minute, notation, rest) = match *rest {
        [Colon, Number(minute, 2), Colon, Number(0, 2), ref rest @ ..]
        | [Colon | Dot, Number(minute, 2), H, ref rest @ ..]
        | [Colon | Dot, Number(minute, 2), ref rest @ ..] => (minute, Notation::Digital, rest),
        [H, Number(minute, 2), Unit(MINUTE), ref rest @ ..]
        | [H, Number(minute, 2), ref rest @ ..] => (minute, Notation::French, rest),
        [H, ref rest @ ..] => (0, Notation::French, rest),
        [Oclock, Number(minute, _), Unit(MINUTE), ref rest @ ..]
        | [Oclock, Number(minute, 2), ref rest @ ..] => (minute, Notation::Spoken, rest),
        [Oclock, Half, ref rest @ ..] => (30, Notation::Spoken, rest),
        [Oclock, ref rest @ ..] => (0, Notation::Spoken, rest),
        _ => (0, Notation::Spoken, rest),
    };
    Some((ClockTime { hour, minute, hour_digits, notation }, rest))
}

impl Parts {
    pub fn read(mut tokens: &[Token]) -> Result<Self, Fault> {
        let mut parts = Self::default();
        while let [first, ref rest @ ..] = *tokens {
            if let Some((date, rest)) = date(tokens)? {
                set(&mut parts.date, date)?;
                tokens = rest;
            } else if let Some((time, rest)) = time(tokens) {
                set(&mut parts.time, time)?;
                tokens = rest;
            } else {
                parts.read_word(first)?;
                tokens = rest;
            }
        }
        Ok(parts)
    }

    fn read_word(&mut self, word: Token) -> Result<(), Fault> {
        match word {
            // As in "friday night, 8pm", or "friday - 20:00".
            Pm | Night if matches!(self.period, Some(Pm | Night)) => {
                self.period = self.period.filter(|it| *it == Night).or(Some(word));
                Ok(())
            }
            Am if self.period == Some(Am) => Ok(()),
            At | Dash => Ok(()),
            Am | Pm | Night | Noon | Midnight => set(&mut self.period, word),
            Tonight => self.read_word(Night).and(set(&mut self.days_ahead, 0)),
            DaysAhead(days) => set(&mut self.days_ahead, days),
            Weekday(day) => set(&mut self.weekday, day),
            Next => set(&mut self.week, Week::Next),
            NextWeek => set(&mut self.week, Week::Following),
            _ => Err(Fault::Unreadable),
        }
    }

    const fn has_day(&self) -> bool {
        self.date.is_some() || self.days_ahead.is_some() || self.weekday.is_some()
    }

    /// Up to 24:00, the end of the day.
    pub fn minute_of_day(&self) -> Result<i64, Fault> {
        let Some(ClockTime { hour, minute, hour_digits, notation }) = self.time else {
            return match self.period {
                Some(Noon) => Ok(12 * 60),
                Some(Midnight) if self.has_day() => Err(Fault::WhichMidnight),
                Some(Midnight) => Ok(0),
                _ if self.has_day() => Err(Fault::NoTime),
                _ => Err(Fault::Unreadable),
            };
        };
        let hour = match (self.period, hour, notation) {
            (Some(Am), 0..=12, _) => hour % 12,
            (Some(Night), 0..=4 | 12, _) => return Err(Fault::WhichMidnight),
            (Some(Pm | Night), 1..=11, _) => hour + 12,
            (Some(Pm | Night), 12.., _) | (Some(Noon), 12, _) => hour,
            (Some(_), ..) => return Err(Fault::Unreadable),
            (None, 1..=9, _) if hour_digits == 2 => hour,
            (None, 1..=9, Notation::French) if !self.has_day() => return Err(Fault::TimeOrWait),
            (None, 1..=9, Notation::Digital) | (None, 1..=12, Notation::Spoken) => {
                return Err(Fault::AmOrPm);
            }
            (None, ..) => hour,
        };
        let minutes = 60 * hour + minute;
        if minute < 60 && minutes <= 24 * 60 { Ok(minutes) } else { Err(Fault::Unreadable) }
    }
}
