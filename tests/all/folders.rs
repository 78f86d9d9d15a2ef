//! The rule of who may import whom (docs/architecture.md).

use std::path::{Path, PathBuf};

/// Each part of `src`, and the parts that it may import.
const MAY_IMPORT: [(&str, &[&str]); 14] = [
    ("core", &[]),
    ("ui", &["core"]),
    ("engine", &["core", "ui"]),
    ("view", &["core", "ui", "engine"]),
    ("games", &["core", "ui", "engine", "view"]),
    ("formats", &["core", "engine"]),
    ("store", &["core"]),
    ("service", &["core", "ui", "engine", "view", "games", "formats", "store"]),
    ("config", &["core", "service"]),
    ("discord", &["core", "ui", "engine", "view", "games", "service", "config"]),
    ("terminal", &["core", "ui", "engine", "view", "games", "service"]),
    ("visits", &["core", "ui", "engine", "view", "games"]),
    ("web", &["core", "ui", "engine", "view", "service"]),
    ("cli", &["core", "ui", "engine", "view", "games", "service", "config", "discord", "terminal", "web"]),
];
/// Within each of these folders, an entry imports only those before it.
const LAYERS: [(&str, &str); 8] = [
    ("engine", "rules flavour table settings journal draft story play record sheet_file pack_file turns undo commands"),
    ("view", "game common story cards home thread chronicle"),
    ("games/tower", "rules content sheet play view tags"),
    ("games/shinobido", "rules content sheet play view rehearsal trials tags"),
    ("games/shinobido/play", "authored check sides moves events mode battle mission campaign state lessons tools game"),
    (
        "games/shinobido/view",
        "terms forecast sums check panel packs mode sheet editor battle mission campaign tools game",
    ),
    (
        "service",
        "request host saved commits pictures delivery story archive library lobbies characters settings play privacy background local router",
    ),
    ("discord", "failure render rest taps bot delivery interactions commands gateway"),
];
/// The crate's roots, and unit tests of the whole.
const ABOVE_ALL: [&str; 4] = ["lib", "main", "fuzz", "control_ids"];
const KNOW_NO_GAME: [&str; 7] = ["core", "ui", "engine", "view", "store", "service", "web"];
const PURE: [&str; 6] = ["core", "ui", "engine", "view", "games", "visits"];

struct Source {
    /// From `src`, without the extension.
    path: PathBuf,
    text: String,
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |file: PathBuf| Source {
        path: file.strip_prefix(&root).unwrap().with_extension(""),
        text: std::fs::read_to_string(file).unwrap(),
    };
    files_under(&root).into_iter().filter(|file| file.extension() == Some("rs".as_ref())).map(read).collect()
}

impl Source {
    fn part(&self) -> &str {
        self.path.iter().next().unwrap().to_str().unwrap()
    }

    /// The first name of every path that starts at the crate's root. It is empty for `crate::{`, which hides them.
    fn imports(&self) -> Vec<&str> {
        let depth = self.path.iter().filter(|name| *name != "mod").count();
        let is_part = |name: &&str| MAY_IMPORT.iter().any(|(part, _)| part == name);
        // An inline module's `super` is its own file, so only the name of a part counts here.
        let by_super = self.names_after(&"super::".repeat(depth)).into_iter().filter(is_part);
        self.names_after("crate::").into_iter().chain(by_super).collect()
    }

    fn names_after(&self, prefix: &str) -> Vec<&str> {
        let first_name = |rest| str::split(rest, |c: char| !c.is_alphanumeric() && c != '_').next();
        self.text.split(prefix).skip(1).filter_map(first_name).collect()
    }

    fn forbidden_imports(&self) -> Vec<&str> {
        let rule = MAY_IMPORT.iter().find(|(part, _)| *part == self.part());
        let (part, allowed) = rule.unwrap_or_else(|| panic!("{} needs a place in MAY_IMPORT", self.part()));
        self.imports().into_iter().filter(|name| name != part && !allowed.contains(name)).collect()
    }

    /// The entries of a folder that this file names, by a path from the crate's root or from itself.
    fn entries_named_in(&self, folder: &str) -> Vec<&str> {
        let depth = self.path.strip_prefix(folder).unwrap().iter().filter(|name| *name != "mod").count();
        let from_the_root = self.names_after(&format!("crate::{}::", folder.replace('/', "::")));
        [from_the_root, self.names_after(&format!(" {}", "super::".repeat(depth)))].concat()
    }

    /// A stored name stays as it is, so a `rename` may hold any word.
    fn lines_with(&self, words: &[&str]) -> Vec<String> {
        let has_word = |line: &&str| words.iter().any(|word| line.to_lowercase().contains(word));
        let lines = self.text.lines().filter(|line| !line.contains("serde(rename")).filter(has_word);
        lines.map(|line| format!("{}: {}", self.path.display(), line.trim())).collect()
    }
}

fn lines_in(parts: &[&str], words: &[&str]) -> Vec<String> {
    let sources = sources().into_iter().filter(|source| parts.contains(&source.part()));
    sources.flat_map(|source| source.lines_with(words)).collect()
}

#[test]
fn a_folder_imports_only_what_lies_below_it() {
    for source in sources().iter().filter(|source| !ABOVE_ALL.contains(&source.part())) {
        assert_eq!(source.forbidden_imports(), [""; 0], "in {}", source.path.display());
    }
}

#[test]
fn a_feature_imports_only_the_features_before_it() {
    let sources = sources();
    let mut upwards = Vec::new();
    for (folder, order) in LAYERS {
        let rank = |entry: &str| order.split(' ').position(|listed| listed == entry);
        for source in sources.iter().filter(|source| source.path.starts_with(folder)) {
            let entry = source.path.strip_prefix(folder).unwrap().iter().next().unwrap().to_str().unwrap();
            if entry != "mod" {
                assert!(rank(entry).is_some(), "{folder}/{entry} needs a place in LAYERS");
                let later = source.entries_named_in(folder).into_iter().filter(|named| rank(named) > rank(entry));
                upwards.extend(later.map(|named| format!("{} imports {named}", source.path.display())));
            }
        }
    }
    assert_eq!(upwards, [""; 0]);
}

#[test]
fn every_way_of_writing_a_forbidden_import_is_caught() {
    let cases = [
        ("store/games", "use crate::service::Error;", "service"),
        ("store/games", "use super::super::engine::table;", "engine"),
        ("engine/mod", "let kind = super::games::GameKind::Tower;", "games"),
        ("discord/commands/game", "use crate::store;", "store"),
        ("ui/card", "use crate::{core, engine};", ""),
    ];
    for (path, text, caught) in cases {
        let source = Source { path: path.into(), text: text.to_owned() };
        assert_eq!(source.forbidden_imports(), [caught], "{text}");
    }
}

#[test]
fn shared_code_names_no_game() {
    assert_eq!(lines_in(&KNOW_NO_GAME, &["tower", "shinobi", "climb", "fighter", "battle"]), [""; 0]);
}

#[test]
fn neither_game_imports_the_other() {
    for (game, other) in [("games/tower", "shinobido::"), ("games/shinobido", "tower::")] {
        let own = sources().into_iter().filter(|source| source.path.starts_with(game));
        assert_eq!(own.flat_map(|source| source.lines_with(&[other])).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn the_pure_folders_neither_wait_nor_reach_outside() {
    let outside = ["async fn", "async {", "async move", "tokio", "sqlx", "serenity", "poise", "std::fs", "systemtime"];
    assert_eq!(lines_in(&PURE, &outside), [""; 0]);
}
