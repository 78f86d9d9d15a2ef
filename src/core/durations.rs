//! Durations, hours of the day and time zones, as people type them.

use jiff::tz::{Offset, TimeZone};
use jiff::{Span, SpanRelativeTo, Timestamp, Unit};

use super::refusal::{Refusal, plain, refusal};
use super::text;

/// Seconds since 1970.
pub type Time = i64;

pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;
pub(super) const LONGEST: i64 = 90 * DAY;

/// Seconds, from a minute to 90 days: `36h`, `2 days`, `1d 12h`.
pub fn duration(typed: &str) -> Result<i64, Refusal> {
    let span = text::fold(typed).replace(" and ", " ").parse::<Span>().ok();
    let seconds = span.and_then(|span| span.total((Unit::Second, SpanRelativeTo::days_are_24_hours())).ok());
    let seconds = seconds.map(|seconds| seconds as i64).filter(|seconds| (60..=LONGEST).contains(seconds));
    seconds.ok_or_else(|| refusal!(bad_duration, typed = text::shorten(typed, 40)))
}

/// "1 day 12 hours"
pub fn in_words(seconds: i64) -> String {
    let days = seconds / DAY;
    let hours = seconds % DAY / HOUR;
    let minutes = seconds % HOUR / 60;
    let mut parts = Vec::new();
    if days > 0 {
        parts.push(plain!(span_days, count = days));
    }
    if hours > 0 {
        parts.push(plain!(span_hours, count = hours));
    }
    if minutes > 0 {
        parts.push(plain!(span_minutes, count = minutes));
    }
    parts.join(" ")
}

/// For anywhere that cannot show a time in its reader's own zone.
pub fn in_utc(time: Time) -> String {
    Timestamp::from_second(time).map(|time| time.strftime("%F %R UTC").to_string()).unwrap_or_default()
}

/// Minutes after midnight: `22`, `22:30`, `10pm`.
fn time_of_day(typed: &str) -> Option<u16> {
    let typed = typed.trim();
    for (mark, noon) in [("am", 0), ("pm", 12)] {
        if let Some(clock) = typed.strip_suffix(mark) {
            let (hour, minute) = hour_and_minute(clock.trim())?;
            return (1..=12).contains(&hour).then(|| (hour % 12 + noon) * 60 + minute);
        }
    }
    let (hour, minute) = hour_and_minute(typed)?;
    (hour <= 24).then(|| hour % 24 * 60 + minute)
}

fn hour_and_minute(clock: &str) -> Option<(u16, u16)> {
    let (hour, minute) = clock.split_once([':', '.']).unwrap_or((clock, "0"));
    let minute = minute.parse().ok().filter(|minute| *minute < 60)?;
    Some((hour.parse().ok()?, minute))
}

/// `22-8`, `22:30 to 07:00`, `10pm-8am`.
pub fn hours(typed: &str) -> Result<(u16, u16), Refusal> {
    let folded = text::fold(typed).replace("to", "-");
    let hours = folded.split_once('-').and_then(|(from, until)| time_of_day(from).zip(time_of_day(until)));
    hours.filter(|(from, until)| from != until).ok_or_else(|| refusal!(bad_hours, typed = text::shorten(typed, 40)))
}

/// `GMT-5`, `UTC+3`, `+03:00` or `+0530`, as minutes east of Greenwich.
fn offset(typed: &str) -> Option<i32> {
    let typed = text::fold(typed).replace(' ', "");
    let signed = typed.strip_prefix("utc").or_else(|| typed.strip_prefix("gmt")).unwrap_or(&typed);
    let clock = signed.strip_prefix(['+', '-']).filter(|clock| clock.starts_with(|c: char| c.is_ascii_digit()))?;
    let (hour, minute) = match hour_and_minute(clock)? {
        (run_together, 0) if clock.len() > 2 && !clock.contains([':', '.']) => (run_together / 100, run_together % 100),
        (hour, 5) if clock.ends_with(".5") => (hour, 30),
        apart => apart,
    };
    let minutes = (hour <= 14 && minute < 60).then(|| i32::from(hour * 60 + minute))?;
    Some(if signed.starts_with('-') { -minutes } else { minutes })
}

fn offset_name(minutes: i32) -> String {
    let sign = if minutes < 0 { '-' } else { '+' };
    format!("UTC{sign}{:02}:{:02}", minutes.abs() / 60, minutes.abs() % 60)
}

/// The zone of a name that `time_zone` gave.
pub fn zone(name: &str) -> Option<TimeZone> {
    TimeZone::get(name).ok().or_else(|| Offset::from_seconds(offset(name)? * 60).ok().map(TimeZone::fixed))
}

/// All time zones, those most like the typed text first.
pub fn zones_like(typed: &str) -> Vec<String> {
    // The database's own names for offsets, such as Etc/GMT-5, have the opposite sign.
    if let Some(minutes) = offset(typed) {
        return vec![offset_name(minutes)];
    }
    let typed = text::shorten(&text::fold(typed), 60).replace(' ', "_");
    let unlikeness = |name: &String| {
        let name = name.to_lowercase();
        let city = name.rsplit('/').next().unwrap_or_default();
        let distance = |to: &str| strsim::damerau_levenshtein(to, &typed);
        (!name.contains(&typed), distance(&name).min(distance(city)))
    };
    let mut zones: Vec<String> = jiff::tz::db().available().map(|name| name.to_string()).collect();
    zones.retain(|name| !name.starts_with("Etc/GMT") || typed.starts_with("etc"));
    zones.sort_by_cached_key(|name| (unlikeness(name), name.clone()));
    zones
}

pub fn time_zone(typed: &str) -> Result<String, Refusal> {
    if let Some(minutes) = offset(typed) {
        return Ok(offset_name(minutes));
    }
    let zones = zones_like(typed);
    let wanted = text::fold(typed).replace(' ', "_");
    if let Some(exact) = zones.iter().find(|name| name.to_lowercase() == wanted) {
        return Ok(exact.clone());
    }
    let likeliest = &zones[..zones.len().min(3)];
    Err(refusal!(bad_time_zone, typed = text::shorten(typed, 40), like = likeliest.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_read_as_typed() {
        for (typed, hours) in
            [("36h", 36), ("2 days", 48), ("1d 12h", 36), ("1 Week", 168), ("１ day and 2 hours", 26), ("120 min", 2)]
        {
            assert_eq!(duration(typed), Ok(hours * HOUR), "{typed}");
        }
        for typed in ["0h", "10 years", "3650d", "-1d", "2 days ago", "36", "", "999999999999999999999h"] {
            assert!(duration(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn quiet_hours_are_read_as_typed() {
        assert_eq!(
            ["22-8", "22:00 – 08:00", "10pm to 8 AM"].map(hours),
            [Ok((1320, 480)), Ok((1320, 480)), Ok((1320, 480))]
        );
        assert!(["8-8", "25-3", "night", "13pm-2am"].map(hours).iter().all(Result::is_err));
    }
}
