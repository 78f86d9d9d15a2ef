//! Durations and hours of the day, as people type them.

use jiff::{Span, SpanRelativeTo, Timestamp, Unit};

use super::refusal::{Refusal, plain, refusal};
use super::{text, typed_words};

/// Seconds since 1970.
pub type Time = i64;

pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;
pub(super) const LONGEST: i64 = 90 * DAY;

/// Weeks begin on Monday, at midnight in UTC, and are counted from 1970.
pub fn week_of(time: Time) -> u32 {
    // The first of January 1970 was a Thursday.
    u32::try_from((time / DAY + 3) / 7).unwrap_or_default()
}

const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// `36h`, `a week`, `two days and 3 hours`.
pub(super) fn span(typed: &str) -> Option<Span> {
    let in_digits = |word: &str| {
        let place = if ["a", "an"].contains(&word) { Some(0) } else { NUMBERS.iter().position(|each| *each == word) };
        place.map_or_else(|| word.to_owned(), |place| (place + 1).to_string())
    };
    let words: Vec<String> = text::fold(typed).split(' ').filter(|word| *word != "and").map(in_digits).collect();
    words.join(" ").parse().ok()
}

/// Seconds, from a minute to 90 days: `36h`, `2 days`, `1d 12h`.
pub fn duration(typed: &str) -> Result<i64, Refusal> {
    let span = typed_words::day_or_duration(typed).and_then(|english| span(&english)).or_else(|| span(typed));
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

const NOON: u16 = 12 * 60;
const WHOLE_DAY: u16 = 2 * NOON;

/// A time of day, in minutes after midnight.
#[derive(Clone, Copy)]
enum TimeOfDay {
    /// With "am" or "pm".
    Marked(u16),
    /// As only a 24-hour clock writes it: `22`, `07:00`.
    OfTheDay(u16),
    /// It could be of either half of the day: `7`, `10:30`.
    Bare(u16),
}

fn time_of_day(typed: &str) -> Option<TimeOfDay> {
    let typed = match typed.trim() {
        "noon" => "12pm",
        "midnight" => "12am",
        other => other,
    };
    for (mark, half) in [("am", 0), ("a.m.", 0), ("pm", NOON), ("p.m.", NOON)] {
        if let Some(clock) = typed.strip_suffix(mark) {
            let (hour, minute) = hour_and_minute(clock.trim())?;
            return (1..=12).contains(&hour).then(|| TimeOfDay::Marked(hour % 12 * 60 + half + minute));
        }
    }
    let (hour, minute) = hour_and_minute(typed).filter(|(hour, _)| *hour <= 24)?;
    let kind = if hour > 12 || typed.starts_with('0') { TimeOfDay::OfTheDay } else { TimeOfDay::Bare };
    Some(kind(hour % 24 * 60 + minute))
}

/// None if they could mean two things, as `10-7` could.
fn from_and_until(from: TimeOfDay, until: TimeOfDay) -> Option<(u16, u16)> {
    use TimeOfDay::{Bare, Marked, OfTheDay};
    let shortest = |readings: [(u16, u16); 2]| {
        let lasting = readings.into_iter().filter(|(from, until)| from != until);
        lasting.min_by_key(|(from, until)| (until + WHOLE_DAY - from) % WHOLE_DAY)
    };
    let either_half = |time: u16| [time % NOON, time % NOON + NOON];
    match (from, until) {
        (Bare(from), Marked(until)) => shortest(either_half(from).map(|from| (from, until))),
        (Marked(from), Bare(until)) => shortest(either_half(until).map(|until| (from, until))),
        (Bare(from), Bare(until)) if from > until => None,
        (Marked(from) | OfTheDay(from) | Bare(from), Marked(until) | OfTheDay(until) | Bare(until)) => {
            Some((from, until))
        }
    }
}

pub(super) fn hour_and_minute(clock: &str) -> Option<(u16, u16)> {
    let (hour, minute) = clock.split_once([':', '.']).unwrap_or((clock, "0"));
    let minute = minute.parse().ok().filter(|minute| *minute < 60)?;
    Some((hour.parse().ok()?, minute))
}

/// `22-8`, `22:30 to 07:00`, `10pm-8am`.
pub fn hours(typed: &str) -> Result<(u16, u16), Refusal> {
    let read = |english: String| {
        let (from, until) = english.split_once('-')?;
        from_and_until(time_of_day(from)?, time_of_day(until)?)
    };
    let hours = read(text::fold(typed).replace("to", "-")).or_else(|| read(typed_words::hours(typed)?));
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

    #[test]
    fn one_am_or_pm_serves_both_ends_of_quiet_hours() {
        let typed = ["12-8am", "10-7am", "1-5pm", "9-5pm", "11pm-7", "midnight to 8", "10:00-07:00"];
        let meant = [(0, 8), (22, 7), (13, 17), (9, 17), (23, 7), (0, 8), (10, 7)];
        assert_eq!(typed.map(hours), meant.map(|(from, until)| Ok((from * 60, until * 60))));
        assert!(hours("10-7").is_err());
    }
}
