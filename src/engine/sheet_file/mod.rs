//! A sheet as a small JSON file that a person can edit (docs/keepsakes.md).

mod keys;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use json5::ErrorCode;
use serde::de::{DeserializeOwned, DeserializeSeed, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::keys::Respelled;
use super::record;
use super::table::game::Game;
use super::table::sheet::{CharacterSheet, SheetKey};
use crate::core::refusal::{Refusal, phrase, refusal, require};
use crate::core::{misread, pasted, text};
use crate::ui::line::join;
use crate::ui::speaker::Avatar;

const VERSION: u64 = 1;
/// The parser recurses, so a file of nothing but brackets would overflow its stack. A sheet has a dozen.
const MOST_BRACKETS: usize = 200;

#[derive(Deserialize)]
struct Header {
    pagoda_sheet: u64,
    game: String,
    /// In base 64.
    portrait: Option<String>,
}

/// What a file holds. It is stored in this shape while its owner is asked about a namesake.
#[derive(Serialize, Deserialize)]
pub struct Imported<S> {
    #[serde(flatten)]
    pub sheet: S,
    portrait: Option<String>,
}

impl<S> Imported<S> {
    /// It is not yet known to be a picture.
    pub fn portrait(&self) -> Result<Option<Vec<u8>>, Refusal> {
        // An editor may have wrapped its line.
        let decode = |text: &String| BASE64_STANDARD.decode(text.replace(char::is_whitespace, ""));
        let given = self.portrait.as_ref().filter(|text| !text.trim().is_empty());
        given.map(decode).transpose().map_err(|_| refusal!(sheet_bad_portrait))
    }
}

pub fn export<G: Game>(sheet: &G::Sheet, portrait: Option<&Avatar>) -> String {
    let mut file = json!({"pagoda_sheet": VERSION, "game": G::GAME});
    record::add_keys(&mut file, json!(sheet));
    if let Some(portrait) = portrait {
        file["portrait"] = BASE64_STANDARD.encode(&portrait.bytes).into();
    }
    format!("{file:#}\n")
}

/// `keys` are those of every game, so that another game's sheet is refused as that, and not for a key.
pub fn import<G: Game>(bytes: &[u8], keys: &[SheetKey]) -> Result<Imported<G::Sheet>, Refusal> {
    let text = pasted::without_fences(&text::decode(bytes)?);
    let file = parse(&text, keys).or_else(|_| parse(&pasted::with_straight_quotes(&text), keys))?;
    require!(file.is_object(), sheet_bad_value, cause = phrase!(misread_value, kind = "keys"));
    let header: Header = read(&file)?;
    require!(header.pagoda_sheet <= VERSION, newer_file);
    require!(header.game == G::GAME, sheet_other_game, game = text::echo(&header.game), wanted = G::GAME);
    let mut sheet: G::Sheet = read(&file)?;
    sheet.validate()?;
    Ok(Imported { sheet, portrait: header.portrait })
}

/// JSON5 takes comments, a comma too many and any kind of space.
fn parse(json: &str, keys: &[SheetKey]) -> Result<Value, Refusal> {
    require!(json.matches(['[', '{']).count() <= MOST_BRACKETS, too_many_values, most = MOST_BRACKETS);
    json5::from_str::<IgnoredAny>(json).map_err(at_its_line)?;
    Respelled::new(keys).deserialize(&mut json5::Deserializer::from_str(json)).map_err(at_its_line)
}

fn at_its_line(error: json5::Error) -> Refusal {
    let position = error.position();
    let line = position.map_or(1, |position| position.line + 1);
    match error.code() {
        Some(ErrorCode::LineTerminatorInString | ErrorCode::EofParsingString) => refusal!(sheet_unclosed, line = line),
        Some(
            ErrorCode::EofParsingValue
            | ErrorCode::EofParsingObject
            | ErrorCode::EofParsingArray
            | ErrorCode::EofParsingComment,
        ) => refusal!(sheet_cut_short),
        Some(ErrorCode::InvalidEscapeSequence) => {
            refusal!(sheet_bad_line, line = line, cause = phrase!(pack_backslash))
        }
        Some(ErrorCode::LeadingZero) => refusal!(sheet_bad_line, line = line, cause = phrase!(misread_leading_zero)),
        Some(_) => refusal!(sheet_not_json, line = line),
        None => {
            let place = position.map(|position| format!(" at {position}")).unwrap_or_default();
            refusal!(sheet_bad_line, line = line, cause = misread::in_our_words(error.to_string().replace(&place, "")))
        }
    }
}

fn read<T: DeserializeOwned>(file: &Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(file).map_err(|error| {
        let cause = misread::in_our_words(error.inner());
        let key = error.path().iter().next().map(|_| error.path().to_string());
        refusal!(sheet_bad_value, cause = join!(": "; key, cause).to_string())
    })
}
