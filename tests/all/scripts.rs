//! `pagoda referee`, against scripts with their expected output.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::stage::{stderr, stdout};
use crate::standin::variable_for;

fn referee(file: &Path) -> Output {
    Command::new(env!("CARGO_BIN_EXE_pagoda")).arg("referee").arg(file).output().unwrap()
}

fn referee_bytes(bytes: impl AsRef<[u8]>) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    referee(file.path())
}

/// Ours, and those of the folder that `PAGODA_SCRIPTS` names.
#[test]
fn every_script_gives_its_expected_lines() {
    let further = variable_for("playing scripts from outside the project", "PAGODA_SCRIPTS").map(PathBuf::from);
    let folders = [PathBuf::from("tests/fixtures/scripts")].into_iter().chain(further);
    let files = folders.flat_map(|folder| folder.read_dir().unwrap()).map(|entry| entry.unwrap().path());
    let scripts: Vec<_> = files.filter(|path| path.extension().is_some_and(|ending| ending == "json")).collect();
    assert!(!scripts.is_empty());
    for script in scripts {
        let output = referee(&script);
        let expected = std::fs::read_to_string(script.with_extension("expected.jsonl")).unwrap();
        assert!(output.status.success(), "{}", stderr(&output));
        for (step, (line, expected)) in stdout(&output).lines().zip(expected.lines()).enumerate() {
            let [line, expected]: [Value; 2] = [line, expected].map(|line| serde_json::from_str(line).unwrap());
            let same = if expected["refused"].is_string() { line["refused"].is_string() } else { line == expected };
            assert!(same, "{}, step {}:\n{line}\n{expected}", script.display(), step + 1);
        }
        assert_eq!(stdout(&output).lines().count(), expected.lines().count());
    }
}

fn sample() -> Value {
    serde_json::from_str(include_str!("../fixtures/scripts/tower-insight.json")).unwrap()
}

#[test]
fn a_faulty_script_names_the_place_and_exits_2() {
    let cases = [
        ("/steps/2/dice", json!([1, 2]), "step 3: Too few dice"),
        ("/steps/2/dice", json!([1, 2, 3, 4, 5, 6]), "step 3: Too many dice"),
        ("/steps/2/dice/0", json!(7), "step 3: A die shows 1 to 6, not 7"),
        ("/steps/0/do", json!("climb"), "step 1: The first step"),
        ("/cast/0/chi", json!(4), "cast[0]: Kung-Fu, Chi and Insight must add up to 9"),
        ("/cast/0/techniques/1/chi", json!(2), "cast[0].techniques[1]: A technique's bonuses"),
        ("/cast/0/name", json!("Tower"), "reserved"),
        ("/cast", json!([]), "1 to 8 fighters"),
        ("/game", json!("chess"), "no game called \"chess\""),
    ];
    for (pointer, value, message) in cases {
        let mut script = sample();
        *script.pointer_mut(pointer).unwrap() = value;
        let output = referee_bytes(script.to_string());
        assert!(output.status.code() == Some(2) && stderr(&output).contains(message), "{pointer}: {}", stderr(&output));
    }
    let output = referee_bytes("{\n\"game\": }");
    assert!(output.status.code() == Some(2) && stderr(&output).contains("line 2"));
    assert_eq!(referee(Path::new("no-such-file")).status.code(), Some(2));
}

#[test]
fn a_script_may_be_saved_by_notepad_and_carry_more_keys() {
    let mut script = sample();
    let plain = stdout(&referee_bytes(script.to_string()));
    (script["comment"], script["steps"][1]["aside"]) = (json!("more"), json!(1));
    let marked = format!("\u{feff}{script}");
    assert_eq!(stdout(&referee_bytes(&marked)), plain);
    assert_eq!(stdout(&referee_bytes(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())), plain);
}
