//! Days, durations and hours as people type them in the current language, put into the English that `dates` and
//! `durations` read. The names of months and days, and the order of a date, are the GNU C library's.

use icu_normalizer::DecomposingNormalizerBorrowed;
use pure_rust_locales::{Locale, locale_match};

use super::language::Language;
use super::refusal::plain;
use super::text;

/// Without its case or accents.
pub fn plainly(word: &str) -> String {
    let folded = text::fold(word);
    DecomposingNormalizerBorrowed::new_nfd().normalize(&folded).replace(|c| matches!(c, '\u{300}'..='\u{36f}'), "")
}

/// Runs of digits, and runs of letters.
fn words(text: &str) -> Vec<String> {
    let characters: Vec<char> = plainly(text).chars().collect();
    let runs = characters
        .chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic() && one.is_numeric() == next.is_numeric());
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

pub(super) fn is_among(list: &str, word: &str) -> bool {
    words(list).iter().any(|listed| listed == word)
}

fn locale() -> Locale {
    plain!(language_locale).as_str().try_into().unwrap_or_default()
}

/// The English for a name among these, in full or cut short.
fn in_english(word: &str, names: &[&str], english: &'static [&'static str]) -> Option<&'static str> {
    let mut meant = names.iter().zip(english).filter(|(name, _)| word.len() >= 3 && plainly(name).starts_with(word));
    meant.next().filter(|_| meant.next().is_none()).map(|(_, english)| *english)
}

/// The name of a day of the week, counted from Sunday, in the current language.
pub(super) fn weekday(number: usize) -> &'static str {
    locale_match!(locale() => LC_TIME::DAY)[number]
}

/// `10.01.2027` or `10/1`, in the language's own order. English has no one order.
fn date_in_numbers(typed: &str, words: &[String]) -> Option<String> {
    let numbers: Vec<usize> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let order = locale_match!(locale() => LC_TIME::D_FMT);
    let (day, month, year) = match numbers[..] {
        [year, month, day] if year >= 1000 => (day, month, Some(year)),
        [day, month, ..] if numbers.len() <= 3 && typed.contains(['.', '/', '-']) => {
            let (day, month) = if order.find("%d") < order.find("%m") { (day, month) } else { (month, day) };
            (day, month, numbers.get(2).map(|year| if *year < 100 { year + 2000 } else { *year }))
        }
        _ => return None,
    };
    let month = locale_match!(Locale::POSIX => LC_TIME::MON).get(month.checked_sub(1)?)?;
    Some(format!("{day} {month} {}", year.map(|year| year.to_string()).unwrap_or_default()))
}

/// None in English, or if any word is not one of the language's.
pub(super) fn day_or_duration(typed: &str) -> Option<String> {
    if Language::current() == Language::ENGLISH {
        return None;
    }
    let units = [
        (plain!(typed_minutes), "minutes"),
        (plain!(typed_hours), "hours"),
        (plain!(typed_days), "days"),
        (plain!(typed_weeks), "weeks"),
        (plain!(typed_months), "months"),
    ];
    let (numbers, small_words) = (plain!(typed_numbers), plain!(typed_small_words));
    let unit = |word: &str| units.iter().find(|(list, _)| is_among(list, word)).map(|(_, unit)| *unit);
    let all = words(typed);
    let mut english: Vec<String> = Vec::new();

    for (place, word) in all.iter().enumerate() {
        let follows_a_number = english.last().is_some_and(|last| last.parse::<u32>().is_ok());
        let day =
            in_english(word, locale_match!(locale() => LC_TIME::DAY), locale_match!(Locale::POSIX => LC_TIME::DAY));
        let month =
            in_english(word, locale_match!(locale() => LC_TIME::MON), locale_match!(Locale::POSIX => LC_TIME::MON));
        let number = numbers.split(',').position(|forms| is_among(forms, word));
        // "mar" is Tuesday before a date's number, and March after it. "dia 3 de maio" is a date, and "3 dias" a duration.
        let precedes_a_number = all.get(place + 1).is_some_and(|next| next.parse::<u32>().is_ok());
        match (unit(word), if follows_a_number { month } else { day.or(month) }) {
            _ if word.parse::<u32>().is_ok() => english.push(word.clone()),
            (Some(_), _) if !follows_a_number && precedes_a_number => {}
            // "le 2 du mois prochain" is no duration.
            (Some(_), _) if follows_a_number && is_among(&small_words, &all[place - 1]) => return None,
            (Some(unit), _) if follows_a_number || word.len() > 1 => {
                english.extend((!follows_a_number).then(|| "1".to_owned()).into_iter().chain([unit.to_owned()]));
            }
            _ if let Some(place) = number.filter(|_| all.get(place + 1).is_some_and(|next| unit(next).is_some())) => {
                english.push((place + 1).to_string());
            }
            _ if is_among(&plain!(typed_tomorrow), word) => english.push("tomorrow".to_owned()),
            _ if is_among(&small_words, word) => {}
            (_, Some(name)) => english.push(name.to_owned()),
            _ => return None,
        }
    }

    // "até 18h" is a time of day.
    if matches!(&english[..], [_, unit] if unit == "hours") && all.iter().any(|word| is_among(&plain!(typed_to), word))
    {
        return None;
    }
    let (weekday, date) = english.split_at(english.iter().take_while(|word| word.ends_with("day")).count());
    Some(
        format!("{} {}", weekday.join(" "), date_in_numbers(typed, date).unwrap_or_else(|| date.join(" ")))
            .trim()
            .to_owned(),
    )
}

/// `22 bis 8 Uhr` or `de 22h30 à 7h`, as `22:00-8:00`.
pub(super) fn hours(typed: &str) -> Option<String> {
    let others = [plain!(typed_to), plain!(typed_hours), plain!(typed_small_words)].join(" ");
    let is_known = |word: &String| word.parse::<u8>().is_ok() || is_among(&others, word);
    if Language::current() == Language::ENGLISH || !words(typed).iter().all(is_known) {
        return None;
    }
    let folded = text::fold(typed);
    // French sets minutes apart, as in "22 h 30".
    let folded = (0..=5).fold(folded, |text, tens| text.replace(&format!(" h {tens}"), &format!("h{tens}")));
    let times = folded
        .split([' ', '-'])
        .map(|part| Vec::from_iter(words(part).into_iter().filter(|word| word.parse::<u8>().is_ok())));
    let times: Vec<String> = times.filter(|time| !time.is_empty()).map(|time| time.join(":")).collect();
    Some(times.join("-"))
}

/// Whether it turns a setting off.
pub fn is_off(typed: &str) -> bool {
    let is_listed = || is_among(&plain!(typed_off), &plainly(typed));
    is_listed() || Language::ENGLISH.speaks(is_listed)
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;
    use crate::core::{dates, durations};

    /// Noon on Monday the 4th of January 2027.
    const NOW: i64 = 1_799_064_000;

    #[test]
    fn days_are_read_in_each_language_and_its_order() {
        for (code, typed) in [
            (
                "pt-BR",
                &[
                    "domingo",
                    "até domingo",
                    "10/01/2027",
                    "10 de janeiro",
                    "dia 10 de jan",
                    "10/1",
                    "2027-01-10",
                    "Sunday",
                ][..],
            ),
            ("es", &["domingo", "el domingo 10 de enero", "10/01/27", "hasta el 10 de enero de 2027"]),
            (
                "de",
                &[
                    "Sonntag",
                    "bis nächsten Sonntag",
                    "10.01.2027",
                    "10.1.",
                    "10. Januar",
                    "am 10. Jan.",
                    "Sonntag, 10.01.2027",
                ],
            ),
            ("fr", &["dimanche", "dimanche prochain", "jusqu’au 10 janvier", "10/01/2027", "le 10 janv.", "Jan 10"]),
        ] {
            for typed in typed {
                let until = Language::of_locales([code]).speaks(|| dates::until(typed, NOW, &TimeZone::UTC));
                assert_eq!(until.map(durations::in_utc), Ok("2027-01-10 00:00 UTC".to_owned()), "{code}: {typed}");
            }
        }
        let in_portuguese = |typed| {
            Language::of_locales(["pt"]).speaks(|| dates::until(typed, NOW, &TimeZone::UTC).map(durations::in_utc).ok())
        };
        assert_eq!(
            ["segunda", "Segunda-feira"].map(in_portuguese),
            [0; 2].map(|_| Some("2027-01-11 00:00 UTC".to_owned()))
        );
        assert_eq!(
            ["31/02", "10/13/2027", "Montag", "até 18h", "volto às 14h", "dia 2 do mês que vem"].map(in_portuguese),
            [const { None }; 6]
        );
        assert_eq!(in_portuguese("daqui a 2 horas"), Some("2027-01-04 14:00 UTC".to_owned()));
    }

    #[test]
    fn durations_and_hours_are_read_in_each_language() {
        for (code, spans, hours) in [
            ("pt-BR", ["1 dia e 12 horas", "um dia 12h", "36h"], "das 22h30 às 8h"),
            ("es", ["1 día y 12 horas", "un dia 12 h", "36 horas"], "de 22:30 a 8"),
            ("de", ["1 Tag und 12 Stunden", "einen Tag 12 Std", "1d 12h"], "22.30 bis 8 Uhr"),
            ("fr", ["1 jour et 12 heures", "1j 12h", "36 heures"], "de 22 h 30 à 8 h"),
        ] {
            Language::of_locales([code]).speaks(|| {
                for typed in spans.into_iter().chain([&*durations::in_words(36 * 3600)]) {
                    assert_eq!(durations::duration(typed), Ok(36 * 3600), "{typed}");
                }
                assert_eq!(durations::hours(hours), Ok((22 * 60 + 30, 8 * 60)), "{hours}");
                assert_eq!(durations::hours("12am-8am"), Ok((0, 8 * 60)));
                assert!(durations::hours("10-7").is_err(), "it could mean two things");
                assert_eq!(dates::until("3d", NOW, &TimeZone::UTC), Ok(NOW + 3 * 86_400));
            });
        }
    }
}
