//! Time zones, as people type them.

use super::durations::hour_and_minute;
use super::refusal::{Refusal, refusal};
use super::text;
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};

/// What people call their zone, in summer and in winter. The database's own `EST` and `MST` have no summer time.
/// A name that several regions share has a row for each.
const ABBREVIATIONS: [(&str, &str); 23] = [
    ("et est edt eastern", "America/New_York"),
    ("ct cst cdt central", "America/Chicago"),
    ("mt mst mdt mountain", "America/Denver"),
    ("pt pst pdt pacific", "America/Los_Angeles"),
    ("akst akdt", "America/Anchorage"),
    ("ast adt", "America/Halifax"),
    ("brt", "America/Sao_Paulo"),
    ("bst uk", "Europe/London"),
    ("wet west", "Europe/Lisbon"),
    ("cet cest mez mesz", "Europe/Berlin"),
    ("eet eest", "Europe/Athens"),
    ("msk", "Europe/Moscow"),
    ("sast", "Africa/Johannesburg"),
    ("ist", "Asia/Kolkata"),
    ("ist", "Europe/Dublin"),
    ("ist", "Asia/Jerusalem"),
    ("sgt", "Asia/Singapore"),
    ("hkt", "Asia/Hong_Kong"),
    ("jst", "Asia/Tokyo"),
    ("kst", "Asia/Seoul"),
    ("awst", "Australia/Perth"),
    ("aet aest aedt", "Australia/Sydney"),
    ("nzt nzst nzdt", "Pacific/Auckland"),
];

fn abbreviated(typed: &str) -> Vec<&'static str> {
    let typed = text::fold(typed);
    let is_called_that = |(names, _): &(&str, &str)| names.split(' ').any(|name| name == typed);
    ABBREVIATIONS.into_iter().filter(is_called_that).map(|(_, zone)| zone).collect()
}

fn city_of(zone: &str) -> &str {
    zone.rsplit('/').next().unwrap_or_default()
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
    let name = abbreviated(name).first().copied().unwrap_or(name);
    TimeZone::get(name).ok().or_else(|| Offset::from_seconds(offset(name)? * 60).ok().map(TimeZone::fixed))
}

/// All time zones, those most like the typed text first.
pub fn zones_like(typed: &str) -> Vec<String> {
    // The database's own names for offsets, such as Etc/GMT-5, have the opposite sign.
    if let Some(minutes) = offset(typed) {
        return vec![offset_name(minutes)];
    }
    let regions = abbreviated(typed);
    let typed = text::shorten(&text::fold(typed), 60).replace(' ', "_");
    let unlikeness = |name: &String| {
        let is_meant = regions.contains(&name.as_str()) || (regions.is_empty() && name.eq_ignore_ascii_case(&typed));
        let name = name.to_lowercase();
        let distance = |to: &str| strsim::damerau_levenshtein(to, &typed);
        (!is_meant, !name.contains(&typed), distance(&name).min(distance(city_of(&name))))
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
    let regions = abbreviated(typed);
    let is_meant = |name: &&String| match regions[..] {
        [] => name.eq_ignore_ascii_case(&wanted) || city_of(name).eq_ignore_ascii_case(&wanted),
        [only] => *name == only,
        _ => false,
    };
    // The database lists some cities twice, and a few words, such as "West", in several countries.
    let meant: Vec<&String> = zones.iter().filter(is_meant).collect();
    let offset_of = |name: &str| TimeZone::get(name).ok().map(|zone| zone.to_offset(Timestamp::MAX));
    let agree = meant.iter().all(|name| offset_of(name) == offset_of(meant[0]));
    if let Some(name) = meant.iter().find(|name| name.eq_ignore_ascii_case(&wanted)).or(meant.first().filter(|_| agree))
    {
        return Ok((*name).clone());
    }
    let likeliest = &zones[..zones.len().min(3)];
    Err(refusal!(bad_time_zone, typed = text::echo(typed), like = likeliest.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_read_by_its_city_or_its_abbreviation() {
        let zones = [
            ("CEST", "Europe/Berlin"),
            ("JST", "Asia/Tokyo"),
            ("MST", "America/Denver"),
            ("Berlin", "Europe/Berlin"),
            ("new york", "America/New_York"),
            ("utc", "UTC"),
        ];
        for (typed, meant) in zones {
            assert_eq!((time_zone(typed).unwrap().as_str(), zones_like(typed)[0].as_str()), (meant, meant));
        }
        assert_eq!(zone("MST"), zone("America/Denver"), "as an earlier release stored it");
        assert!(time_zone("IST").unwrap_err().to_string().contains("Asia/Kolkata"));
    }
}
