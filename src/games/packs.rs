//! A pack, with every game's part of it.

use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde_json::Value;

use super::shinobido::content::ShinobidoPart;
use super::shinobido::rules::Shinobido;
use super::tower::content::TowerPart;
pub use super::tower::content::draft::{GuardDraft, GuardEdit};
use super::tower::rules::Climb;
pub use super::tower::view::writing_a_guard;
use super::{assets, shinobido, tower};
use crate::core::content::{Content, Pack};
use crate::core::refusal::phrase;
use crate::engine::pack_file::{self, Fault, Origin, PackFile};
use crate::engine::rules::Rules;
use crate::ui::document::Block;
use crate::ui::document::{Document, document};
use crate::ui::wording::t;

pub const EXAMPLE: &str = assets::text!("example-pack.toml");

/// How often a check plays each mission.
const REHEARSALS: u64 = 100;

#[derive(JsonSchema)]
struct Parts {
    #[serde(flatten)]
    tower: TowerPart,
    #[serde(flatten)]
    shinobido: ShinobidoPart,
}

pub static SCHEMA: LazyLock<Value> = LazyLock::new(pack_file::schema::<Parts>);

pub fn read(text: &str) -> (Pack, Vec<Fault>) {
    let mut file = PackFile::open(text, &SCHEMA, Origin::Imported);
    let Parts { tower, shinobido } = Parts { tower: file.part(), shinobido: file.part() };
    let PackFile { header, language, faults, .. } = file;
    (
        Pack {
            title: header.title,
            author: header.author,
            language,
            parts: vec![Box::new(tower), Box::new(shinobido)],
        },
        faults.into_list(),
    )
}

/// It was checked when it was imported. A later release may check more, and must still open it.
pub fn read_stored(text: &str) -> Pack {
    read(text).0
}

/// A file that has no fault.
pub struct Checked {
    /// As it is stored.
    pub text: String,
    pub pack: Arc<Pack>,
    /// How its missions end when the bot plays them.
    pub rehearsal: Document,
}

/// It may take a second or two, for the bot plays each mission.
pub fn check(bytes: &[u8]) -> Result<Checked, Vec<Fault>> {
    let text = pack_file::text_of(bytes).map_err(|fault| vec![fault])?;
    let (pack, faults) = read(&text);
    if !faults.is_empty() {
        return Err(faults);
    }
    if games_in(&pack).is_empty() {
        return Err(vec![Fault { line: None, cause: phrase!(pack_is_empty) }]);
    }
    let pack = Arc::new(pack);
    let content = Content { language: pack.language.unwrap_or_default(), packs: vec![Arc::clone(&pack)] };
    let rehearsal = shinobido::rehearsal::report(&content, REHEARSALS).map_err(|fault| vec![fault])?;
    Ok(Checked { text, pack, rehearsal })
}

/// The games for which it has anything.
pub fn games_in(pack: &Pack) -> Vec<&'static str> {
    let tower = pack.part::<TowerPart>().filter(|part| !part.is_empty()).map(|_| Climb::GAME);
    let shinobido = pack.part::<ShinobidoPart>().filter(|part| !part.is_empty()).map(|_| Shinobido::GAME);
    tower.into_iter().chain(shinobido).collect()
}

/// A line for each kind of thing that it has.
pub fn contents(pack: &Pack) -> Document {
    let language =
        pack.language.filter(|_| pack.part().is_some_and(|part: &TowerPart| part.all_guards().next().is_some()));
    document![
        pack.part().map(tower::view::packs::contents),
        pack.part().map(shinobido::view::packs::contents),
        language.map(|language| Block::SmallPrint(t!(pack_language, language = language.name())))
    ]
}
