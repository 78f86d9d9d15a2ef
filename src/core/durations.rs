//! Durations and hours of the day, as people type them.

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
    seconds.ok_or_else(|| refusal!(bad_duration, typed = text::echo(typed)))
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

pub(super) fn hour_and_minute(clock: &str) -> Option<(u16, u16)> {
    let (hour, minute) = clock.split_once([':', '.']).unwrap_or((clock, "0"));
    let minute = minute.parse().ok().filter(|minute| *minute < 60)?;
    Some((hour.parse().ok()?, minute))
}

/// `22-8`, `22:30 to 07:00`, `10pm-8am`.
pub fn hours(typed: &str) -> Result<(u16, u16), Refusal> {
    let folded = text::fold(typed).replace("to", "-");
    let hours = folded.split_once('-').and_then(|(from, until)| time_of_day(from).zip(time_of_day(until)));
    hours.filter(|(from, until)| from != until).ok_or_else(|| refusal!(bad_hours, typed = text::echo(typed)))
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
