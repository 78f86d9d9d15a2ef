//! Throws mangled input at every parser that we wrote. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer run.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::core::content::Content;
use crate::core::language::Language;
use crate::core::{dates, durations, text};
use crate::engine::record::verify;
use crate::engine::rules::script::Script;
use crate::engine::sheet_file;
use crate::games::shinobido::rehearsal;
use crate::games::shinobido::rules::Shinobido;
use crate::games::tower::rules::Climb;
use crate::games::{GameKind, by_kind, packs, sheet_keys};
use crate::ui::control::Control;

const PIECES: [&str; 24] = [
    "",
    "0",
    "1",
    "7",
    "-1",
    "255",
    "256",
    "1e99",
    "18446744073709551615",
    "null",
    "true",
    "\"",
    "“",
    "”",
    "\\",
    ",",
    ":",
    "{",
    "]",
    "\n",
    "é",
    "𝒳",
    "\u{0}",
    "\"GM\"",
];

/// One of the samples, with a few of its words or marks replaced.
fn mangled(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let edit = (any::<Index>(), select(&PIECES[..]), any::<Index>(), any::<bool>());
    (select(samples), prop::collection::vec(edit, 1..4)).prop_map(|(sample, edits)| {
        let marks = |c: char| !c.is_alphanumeric() && c != '_';
        let split = |piece: &'static str| <[&str; 2]>::from(piece.split_at(piece.rfind(marks).unwrap_or(0)));
        let mut tokens: Vec<&str> = sample
            .split_inclusive(marks)
            .flat_map(split)
            .filter(|token| !token.trim().is_empty() || *token == " ")
            .collect();
        for (at, piece, other, borrow) in edits {
            let at = at.index(tokens.len());
            let other = *other.get(&tokens);
            tokens[at] = if borrow { other } else { piece };
        }
        tokens.concat()
    })
}

const SCRIPTS: &[&str] = &[
    include_str!("../tests/fixtures/scripts/tower-insight.json"),
    include_str!("../tests/fixtures/scripts/shinobido-flow-of-ki.json"),
    include_str!("../tests/fixtures/formats/1/shinobido-record.json"),
];
const SHEETS: &[&str] = &[
    include_str!("../tests/fixtures/formats/1/fighter.json"),
    include_str!("../tests/fixtures/formats/1/shinobi.json"),
];

const PACKS: &[&str] = &[packs::EXAMPLE, include_str!("../tests/fixtures/packs/every-key.toml")];

fn config() -> ProptestConfig {
    let from_environment = ProptestConfig::default();
    let rng_seed =
        if from_environment.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { from_environment.rng_seed };
    ProptestConfig { rng_seed, failure_persistence: None, ..from_environment }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_script_plays_or_names_its_fault(text in mangled(SCRIPTS)) {
        let played = Script::parse(text.as_bytes()).and_then(|script| {
            by_kind!(GameKind::of_script(&script)?, G => script.play::<G>(|_, _, _| Ok(())).and(verify::verify::<G>(&script)))
        });
        prop_assert!(played.is_ok() || played.is_err_and(|fault| !fault.location.is_empty() && !fault.cause.is_empty()));
    }

    #[test]
    fn whatever_imports_exports_the_same(text in mangled(SHEETS), bytes: Vec<u8>) {
        prop_assert!(sheet_file::import::<Climb>(&bytes, &sheet_keys()).is_err());
        if let Ok(sheet_file::Imported { sheet, .. }) = sheet_file::import::<Climb>(text.as_bytes(), &sheet_keys()) {
            prop_assert_eq!(sheet_file::import::<Climb>(sheet_file::export::<Climb>(&sheet, None).as_bytes(), &sheet_keys()).map(|imported| imported.sheet), Ok(sheet));
        }
        if let Ok(sheet_file::Imported { sheet, .. }) = sheet_file::import::<Shinobido>(text.as_bytes(), &sheet_keys()) {
            prop_assert_eq!(sheet_file::import::<Shinobido>(sheet_file::export::<Shinobido>(&sheet, None).as_bytes(), &sheet_keys()).map(|imported| imported.sheet), Ok(sheet));
        }
    }

    #[test]
    fn a_pack_plays_to_its_end_or_names_the_line_of_each_fault(text in mangled(PACKS)) {
        let (pack, faults) = packs::read(&text);
        prop_assert!(faults.iter().all(|fault| fault.line.is_some_and(|line| line <= text.split('\n').count())));
        if faults.is_empty() {
            prop_assert_eq!(rehearsal::report(&Content { packs: vec![pack.into()], ..Content::default() }, 1).err(), None);
        }
    }

    #[test]
    fn whatever_decodes_is_a_control(id in "1:(0[0-9a]){1,8}([0-9a-f]{2}){0,4}|\\PC{0,20}") {
        if let Ok(control) = Control::decode(&id) {
            prop_assert_eq!(Control::decode(&control.encode()), Ok(control));
        }
    }

    #[test]
    fn times_are_in_range_or_refused(typed in "([0-9]{1,20}|[ .:+-]|to|am|pm|d|h|m|weeks|years|ago|P|T|\\PC){0,6}") {
        prop_assert!(durations::duration(&typed).map_or(true, |seconds| (60..=90 * durations::DAY).contains(&seconds)));
        for language in Language::all() {
            let until = language.speaks(|| durations::duration(&typed).ok().or(dates::until(&typed, 0, &jiff::tz::TimeZone::UTC).ok()));
            prop_assert!(until.is_none_or(|seconds| (1..=90 * durations::DAY).contains(&seconds)));
            prop_assert!(language.speaks(|| durations::hours(&typed)).map_or(true, |(from, until)| from < 1440 && until < 1440));
        }
        prop_assert!(durations::hours(&typed).map_or(true, |(from, until)| from < 1440 && until < 1440));
    }

    #[test]
    fn any_text_is_cleaned_once_and_for_all(raw in "(\\PC|[\\r\\n\\t*_`>#\\\\ \u{202e}\u{301}]){0,60}") {
        let cleaned = text::prose(&raw, 1000).unwrap();
        prop_assert_eq!(&text::prose(&cleaned, 1000).unwrap(), &cleaned);
    }
}
