//! A sheet as a small JSON file that a person can edit (docs/keepsakes.md).

use serde::Deserialize;
use serde_json::{Value, json};

use super::game::Game;
use super::sheet::CharacterSheet;
use crate::core::refusal::{Refusal, refusal, require};
use crate::core::text;

const VERSION: u64 = 1;
const NUMBERS: [&str; 12] = [
    "pagoda_sheet",
    "kung_fu",
    "chi",
    "insight",
    "intellect",
    "wits",
    "strength",
    "agility",
    "tenacity",
    "charisma",
    "bonus",
    "cost",
];
/// Keys whose values are words of ours, in which case does not matter.
const WORDS: [&str; 4] = ["game", "kind", "wound", "attribute"];
const OTHERS: [&str; 11] = [
    "name",
    "look",
    "drive",
    "ally",
    "ally_reason",
    "rival",
    "rival_reason",
    "techniques",
    "specialties",
    "weapons",
    "gm",
];

#[derive(Deserialize)]
struct Header {
    pagoda_sheet: u64,
    game: String,
}

pub fn export<G: Game>(sheet: &G::Sheet) -> String {
    let mut file = json!({"pagoda_sheet": VERSION, "game": G::GAME});
    for (key, value) in json!(sheet).as_object().into_iter().flatten() {
        file[key] = value.clone();
    }
    format!("{file:#}\n")
}

fn is_curly(c: char) -> bool {
    matches!(c, '“' | '”' | '„' | '«' | '»')
}

/// Where the string that starts `rest` ends. With `curly`, a curly quote ends it too where JSON would go on.
fn closing_quote(rest: &str, curly: bool) -> Option<(usize, char)> {
    let goes_on = |after: &str| match after.trim_start().strip_prefix(',') {
        Some(next) => next.trim_start().starts_with(|c| c == '"' || c == '}' || c == ']' || is_curly(c)),
        None => after.trim_start().starts_with([':', '}', ']']),
    };
    let mut escaped = false;
    rest.char_indices().take_while(|(_, c)| *c != '\n').find(|&(at, c)| {
        let closes = !escaped && (c == '"' || (curly && is_curly(c) && goes_on(&rest[at + c.len_utf8()..])));
        escaped = !escaped && c == '\\';
        closes
    })
}

/// Straightens quotes and lowers the case of keys, keeping every line where it is so that errors can name it.
fn tidy(text: &str) -> Result<String, Refusal> {
    // In a file that is JSON as it stands, curly quotes are somebody's words.
    let curly = serde_json::from_str::<serde::de::IgnoredAny>(text).is_err();
    let (mut tidied, mut rest, mut key, mut line) = (String::new(), text, String::new(), 1);
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        line += usize::from(c == '\n');
        if c != '"' && !is_curly(c) {
            tidied.push(if c.is_whitespace() && c != '\n' { ' ' } else { c });
            continue;
        }
        let (end, quote) = closing_quote(rest, curly).ok_or_else(|| refusal!(sheet_unclosed, line = line))?;
        let mut string = rest[..end].to_owned();
        rest = &rest[end + quote.len_utf8()..];
        if let Some(value) = rest.trim_start().strip_prefix(':').map(str::trim_start) {
            string = text::fold(&string).replace([' ', '-'], "_");
            let known = NUMBERS
                .iter()
                .chain(&WORDS)
                .chain(&OTHERS)
                .find(|known| known.replace('_', "") == string.replace('_', ""));
            key = (*known.ok_or_else(|| refusal!(sheet_unknown_key, line = line, key = text::shorten(&string, 40)))?)
                .to_owned();
            let number = value.split([',', '}', '\n']).next().unwrap_or_default().trim();
            require!(
                !NUMBERS.contains(&&*key) || number.parse::<u8>().is_ok(),
                sheet_not_a_number,
                line = line,
                key = key
            );
            string.clone_from(&key);
        } else if WORDS.contains(&&*key) {
            string = text::fold(&string);
        }
        tidied += &format!("\"{string}\"");
    }
    Ok(tidied)
}

fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        refusal!(sheet_bad_line, line = error.line().max(1), cause = text::shorten(cause, 300))
    })
}

pub fn import<G: Game>(bytes: &[u8]) -> Result<G::Sheet, Refusal> {
    let text = text::decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    // A sheet copied from a chat keeps its code fence.
    let lines: Vec<&str> =
        text.split('\n').map(|line| if line.trim_start().starts_with("```") { "" } else { line }).collect();
    let text = tidy(&lines.join("\n"))?;
    let header: Header = parse::<Value>(&text).and_then(|_| parse(&text))?;
    require!(header.pagoda_sheet <= VERSION, newer_file);
    require!(header.game == G::GAME, sheet_other_game, game = text::shorten(&header.game, 40), wanted = G::GAME);
    let mut sheet: G::Sheet = parse(&text)?;
    sheet.vet().map(|()| sheet)
}
