//! Time zones, as people type them.

use super::durations::hour_and_minute;
use super::refusal::{Refusal, refusal};
use super::text;
use jiff::tz::{Offset, TimeZone};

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
    Err(refusal!(bad_time_zone, typed = text::echo(typed), like = likeliest.join(", ")))
}
