//! A day to come, as people type it.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::durations::{self, LONGEST, Time};
use super::refusal::{Refusal, refusal, require};
use super::text;

/// Numbers alone are left out: 3/1 is a different day in different countries.
const WITH_A_YEAR: [&str; 5] = ["%Y-%m-%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"];

/// In lower case, with no commas, full stops or endings such as that of "3rd".
fn bare(typed: &str) -> String {
    let folded = text::fold(typed).replace([',', '.'], " ");
    let is_ordinal = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with(['t', 'd', 'h']);
    let words = folded.split_whitespace().filter(|word| !["until", "the", "of"].contains(word));
    let words = words.map(|word| if is_ordinal(word) { word.trim_end_matches(char::is_alphabetic) } else { word });
    words.collect::<Vec<_>>().join(" ")
}

fn in_full(written: &str) -> Option<Date> {
    WITH_A_YEAR.iter().find_map(|format| Date::strptime(format, written).ok())
}

/// A day with no year, or a day of the week, is the next such day.
fn day(typed: &str, today: Date) -> Option<Date> {
    let typed = bare(typed);
    let mut this_year_or_next =
        [0, 1].into_iter().filter_map(|ahead| in_full(&format!("{typed} {}", today.year() + ahead)));
    let mut this_week = std::iter::successors(today.tomorrow().ok(), |day| day.tomorrow().ok()).take(7);
    let is_called_that =
        |day: &Date| ["%A", "%a"].iter().any(|name| day.strftime(name).to_string().to_lowercase() == typed);
    if typed == "tomorrow" {
        return this_week.next();
    }
    in_full(&typed).or_else(|| this_year_or_next.find(|day| *day > today)).or_else(|| this_week.find(is_called_that))
}

/// The start of a day in this zone, or the end of a duration: `2027-01-03`, `3 Jan`, `Monday`, `5 days`.
pub fn until(typed: &str, now: Time, zone: &TimeZone) -> Result<Time, Refusal> {
    if let Ok(seconds) = durations::duration(typed) {
        return Ok(now + seconds);
    }
    let today = Timestamp::from_second(now).ok().map(|now| zone.to_datetime(now).date());
    let start = today.and_then(|today| zone.to_timestamp(day(typed, today)?.into()).ok());
    let start = start.ok_or_else(|| refusal!(bad_date, typed = text::echo(typed)))?.as_second();
    require!((now + 1..=now + LONGEST).contains(&start), date_out_of_reach, typed = text::echo(typed));
    Ok(start)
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
    fn a_day_that_is_ambiguous_past_or_far_off_is_refused() {
        let cause = |typed| read(typed).unwrap_err().0.key();
        assert_eq!(["3/1", "3.1.2027", "30 Feb", "soon", ""].map(cause), ["bad_date"; 5]);
        assert_eq!(["2026-12-28", "27 Dec", "1 June"].map(cause), ["date_out_of_reach"; 3]);
    }
}
