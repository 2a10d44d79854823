//! A server's time zone, which decides when its day turns.

use jiff::civil::{Date, DateTime};
use jiff::tz::{AmbiguousOffset, TimeZone};
use jiff::{SignedDuration, Timestamp};

use super::Millis;
use super::time::{DAY, HOUR, SECOND};
use crate::store::ServerRow;
use crate::words::{Phrase, phrase, quoted, typing};

#[derive(Clone, Debug)]
pub struct Zone(TimeZone);

impl Zone {
    /// By its IANA name, such as `Asia/Taipei`.
    pub fn named(name: &str) -> Option<Self> {
        let zone = TimeZone::get(name).ok()?;
        zone.iana_name().is_some().then_some(Self(zone))
    }

    /// The zones whose names hold this text, in any case and with spaces for underscores.
    pub fn names_with(typed: &str) -> Vec<String> {
        let typed = typed.trim().to_lowercase().replace(' ', "_");
        let names = jiff::tz::db().available().map(|name| name.to_string());
        names.filter(|name| name.to_lowercase().contains(&typed)).collect()
    }

    /// By its name, or by that of its city alone.
    pub fn parse(typed: &str) -> Result<Self, Phrase> {
        let name = typing::plain(typed).trim().replace(' ', "_");
        let is_city = |zone: &&String| {
            zone.rsplit('/').next().is_some_and(|city| city.eq_ignore_ascii_case(&name))
        };
        let by_city = || Self::named(Self::names_with(&name).iter().find(is_city)?);
        Self::named(&name)
            .or_else(by_city)
            .ok_or_else(|| phrase!("setup-zone-unknown", typed = quoted(typed)))
    }

    pub(super) fn of(server: &ServerRow) -> Self {
        Self::read(server.zone.as_deref())
    }

    pub(super) fn read(stored: Option<&str>) -> Self {
        stored.and_then(Self::named).unwrap_or(Self(TimeZone::UTC))
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// How far its clocks are ahead of UTC at this moment.
    pub fn offset(&self, at: Millis) -> Millis {
        let moment = Timestamp::from_millisecond(at).unwrap_or_default();
        Millis::from(self.0.to_offset(moment).seconds()) * SECOND
    }

    /// Its date at this moment, in days since 1970.
    pub fn day(&self, at: Millis) -> i64 {
        (at + self.offset(at)).div_euclid(DAY)
    }

    /// What its clocks and calendars show at this moment.
    pub fn wall_time(&self, at: Millis) -> DateTime {
        self.0.to_datetime(Timestamp::from_millisecond(at).unwrap_or_default())
    }

    /// The one moment at which its clocks show this, or why there is none.
    pub(super) fn only_moment(&self, wall: DateTime) -> Result<Millis, Phrase> {
        let moments = self.0.to_ambiguous_timestamp(wall);
        let is_repeated = matches!(moments.offset(), AmbiguousOffset::Fold { .. });
        moments.unambiguous().map(Timestamp::as_millisecond).map_err(|_| {
            let time = Self::written(wall);
            phrase!("starts-clocks-change", time = time, zone = self.name(), twice = is_repeated)
        })
    }

    /// `2027-01-08 20:00`, which reads the same in every language.
    pub fn written(wall: DateTime) -> String {
        format!("{} {:02}:{:02}", wall.date(), wall.hour(), wall.minute())
    }

    /// The same time on its clocks, some weeks later.
    pub(super) fn weeks_after(&self, at: Millis, weeks: i64) -> Millis {
        let wall = self.wall_time(at).saturating_add(SignedDuration::from_hours(weeks * 7 * 24));
        self.0.to_timestamp(wall).map_or(at + weeks * 7 * DAY, Timestamp::as_millisecond)
    }

    /// When its clocks first show this hour of this day, or if they skip it, the next.
    pub fn moment(&self, day: i64, hour: u8) -> Millis {
        let as_in_utc = day * DAY + Millis::from(hour) * HOUR;
        let wall = Timestamp::from_millisecond(as_in_utc)
            .map_or(Date::ZERO.into(), |moment| TimeZone::UTC.to_datetime(moment));
        self.0.to_timestamp(wall).map_or(as_in_utc, Timestamp::as_millisecond)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2027-03-14, when New York's clocks go from 02:00 to 03:00.
    const SPRING: i64 = 20_891;

    #[test]
    fn a_day_turns_at_local_midnight() {
        let taipei = Zone::named("Asia/Taipei").unwrap();
        let midnight = SPRING * DAY - 8 * HOUR;
        assert_eq!(taipei.moment(SPRING, 0), midnight);
        assert_eq!([taipei.day(midnight - 1), taipei.day(midnight)], [SPRING - 1, SPRING]);
        assert!(Zone::named("Asia/Atlantis").is_none());
    }

    #[test]
    fn a_zone_is_read_as_people_type_it() {
        for (typed, meant) in [
            ("asia/taipei", "Asia/Taipei"),
            (" New York ", "America/New_York"),
            ("Ｔｏｋｙｏ", "Asia/Tokyo"),
            ("utc", "UTC"),
        ] {
            assert_eq!(Zone::parse(typed).unwrap().name(), meant);
        }
        for typed in ["", "Asia", "Etc/Unknown", "UTC+8", "../etc/passwd"] {
            assert_eq!(Zone::parse(typed).unwrap_err().key, "setup-zone-unknown", "{typed}");
        }
    }

    #[test]
    fn an_hour_follows_daylight_saving() {
        let zone = Zone::named("America/New_York").unwrap();
        let in_utc = |day, hour| (zone.moment(day, hour) - day * DAY) / HOUR;
        assert_eq!([in_utc(SPRING - 1, 9), in_utc(SPRING, 9), in_utc(SPRING, 2)], [14, 13, 7]);
    }
}
