//! A day to come, as people type it.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

use super::durations::{self, LONGEST, Time};
use super::refusal::{Refusal, refusal, require};
use super::{text, typed_words};

/// Numbers alone are left out: in English, 3/1 is a different day in different countries.
const WITH_A_YEAR: [&str; 6] = ["%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"];
/// They change nothing: "next Monday" is the first Monday to come.
const SMALL_WORDS: [&str; 13] =
    ["until", "till", "til", "'til", "back", "on", "in", "for", "this", "next", "coming", "the", "of"];

/// In lower case, with no small words, commas, full stops or endings such as that of "3rd".
fn bare(typed: &str) -> String {
    let folded = text::fold(typed).replace([',', '.'], " ");
    let is_ordinal = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with(['t', 'd', 'h']);
    let words = folded
        .split_whitespace()
        .filter(|word| !SMALL_WORDS.contains(word))
        .map(|word| if word == "sept" { "sep" } else { word });
    let words = words.map(|word| if is_ordinal(word) { word.trim_end_matches(char::is_alphabetic) } else { word });
    words.collect::<Vec<_>>().join(" ")
}

fn in_full(written: &str) -> Option<Date> {
    WITH_A_YEAR.iter().find_map(|format| Date::strptime(format, written).ok())
}

/// By its day of the week, in full or cut short: `Wednesday`, `Wed`, `Weds`.
fn is_called(day: Date, word: &str) -> bool {
    let word = if word.len() > 3 { word.trim_end_matches('s') } else { word };
    word.len() >= 3 && day.strftime("%A").to_string().to_lowercase().starts_with(word)
}

/// A day with no year, or a day of the week, is the next such day.
fn day(typed: &str, english: &str, today: Date) -> Result<Date, Refusal> {
    let words = bare(english);
    let dated = |written: &str| {
        let this_year_or_next = [0, 1].map(|ahead| in_full(&format!("{written} {}", today.year() + ahead)));
        in_full(written).or_else(|| this_year_or_next.into_iter().flatten().find(|day| *day > today))
    };
    let (first_word, rest) = words.split_once(' ').unwrap_or((&words, ""));
    let mut this_week = std::iter::successors(today.tomorrow().ok(), |day| day.tomorrow().ok()).take(7);
    let found = match (this_week.find(|day| first_word == "tomorrow" || is_called(*day, first_word)), dated(rest)) {
        (Some(named), _) if rest.is_empty() => Some(named),
        (Some(named), Some(day)) => {
            let weekday = typed_words::weekday(day.weekday().to_sunday_zero_offset().unsigned_abs().into());
            require!(named.weekday() == day.weekday(), wrong_weekday, typed = text::echo(typed), weekday = weekday);
            Some(day)
        }
        _ => dated(&words),
    };
    found.ok_or_else(|| refusal!(bad_date, typed = text::echo(typed), numbers = !typed.contains(char::is_alphabetic)))
}

/// `5 days`, `in 3 days`, `a week`, `next month`.
fn span(typed: &str) -> Option<Span> {
    let folded = text::fold(typed);
    let one = |word| if word == "next" { "1" } else { word };
    let words: Vec<&str> = folded.split(' ').map(one).filter(|word| !SMALL_WORDS.contains(word)).collect();
    durations::span(&words.join(" "))
}

/// The start of a day in this zone, or the end of a duration: `2027-01-03`, `3 Jan`, `Monday`, `5 days`.
pub fn until(typed: &str, now: Time, zone: &TimeZone) -> Result<Time, Refusal> {
    let out_of_reach = || refusal!(date_out_of_reach, typed = text::echo(typed));
    let here = zone.to_datetime(Timestamp::from_second(now).map_err(|_| out_of_reach())?);
    let read = |english: &str| match span(english) {
        Some(span) => Ok(here.checked_add(span)),
        None => day(typed, english, here.date()).map(|day| Ok(day.into())),
    };
    let end = match typed_words::day_or_duration(typed) {
        Some(english) => read(&english).or_else(|refusal| read(typed).map_err(|_| refusal))?,
        None => read(typed)?,
    };
    let end = end.and_then(|end| zone.to_timestamp(end)).map(|end| end.as_second()).ok();
    end.filter(|end| (now + 1..=now + LONGEST).contains(end)).ok_or_else(out_of_reach)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(written: &str) -> Time {
        written.parse::<Timestamp>().unwrap().as_second()
    }

    fn read(typed: &str) -> Result<Time, Refusal> {
        until(typed, at("2026-12-28T12:00Z"), &TimeZone::get("Europe/Berlin").unwrap())
    }

    #[test]
    fn a_day_is_read_as_typed_and_starts_in_its_readers_zone() {
        for typed in
            ["2027-01-03", "3 Jan", "3rd of January", "Jan. 3, 2027", "until January 3rd", " SUNDAY ", "sun", "３ jan"]
        {
            assert_eq!(read(typed), Ok(at("2027-01-02T23:00Z")), "{typed}");
        }
        assert_eq!(read("tomorrow"), Ok(at("2026-12-28T23:00Z")));
        assert_eq!(read("Monday"), Ok(at("2027-01-03T23:00Z")));
        assert_eq!(read("5 days"), Ok(at("2027-01-02T12:00Z")));
    }

    #[test]
    fn a_day_is_read_as_people_say_it() {
        let days = [
            ("next Monday", "2027-01-03T23:00Z"),
            ("till Friday", "2026-12-31T23:00Z"),
            ("Weds", "2026-12-29T23:00Z"),
            ("thurs", "2026-12-30T23:00Z"),
            ("Tues", "2026-12-28T23:00Z"),
            ("Mon 18 January", "2027-01-17T23:00Z"),
            ("Saturday, January 16", "2027-01-15T23:00Z"),
            ("2027/01/20", "2027-01-19T23:00Z"),
            ("in 3 days", "2026-12-31T12:00Z"),
            ("a week", "2027-01-04T12:00Z"),
            ("for two weeks", "2027-01-11T12:00Z"),
            ("next week", "2027-01-04T12:00Z"),
            ("1 month", "2027-01-28T12:00Z"),
        ];
        for (typed, meant) in days {
            assert_eq!(read(typed), Ok(at(meant)), "{typed}");
        }
        let cause = |typed| read(typed).unwrap_err().0.key();
        assert_eq!(["Tue 18 January", "6 months"].map(cause), ["wrong_weekday", "date_out_of_reach"]);
    }

    #[test]
    fn a_day_that_is_ambiguous_past_or_far_off_is_refused() {
        let cause = |typed| read(typed).unwrap_err().0.key();
        assert_eq!(["3/1", "3.1.2027", "30 Feb", "soon", ""].map(cause), ["bad_date"; 5]);
        assert_eq!(["2026-12-28", "27 Dec", "1 June"].map(cause), ["date_out_of_reach"; 3]);
    }
}
