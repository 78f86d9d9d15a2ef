//! The Fluent files and the source agree on their keys.

use std::collections::BTreeSet;
use std::path::Path;

fn read_all(folder: &Path) -> String {
    let read =
        |path: std::path::PathBuf| if path.is_dir() { read_all(&path) } else { std::fs::read_to_string(path).unwrap() };
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn every_key_is_both_written_and_used() {
    let (source, words) = (read_all(Path::new("src")), read_all(Path::new("locales/en")));
    let defined =
        words.lines().filter(|line| line.starts_with(char::is_lowercase)).filter_map(|line| line.split_once(" ="));
    let defined: BTreeSet<&str> = defined.map(|(key, _)| key).collect();
    let is_key = |text: &&str| text.chars().all(|c| c.is_ascii_lowercase() || "-_".contains(c));
    let code: String =
        source.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(str::split_whitespace).collect();
    let call =
        |(at, name): (usize, &str)| (!code[..at].ends_with(char::is_alphabetic)).then(|| &code[at + name.len()..]);
    let direct = ["t!(\"", "refusal!(\""].into_iter().flat_map(|name| code.match_indices(name)).filter_map(call);
    let required =
        code.split("require!(").skip(1).filter_map(|rest| Some(rest.split_once(";")?.0.split_once(",\"")?.1));
    let asked = direct.chain(required).filter_map(|rest| rest.split('"').next()).filter(is_key);
    assert_eq!(asked.filter(|key| !defined.contains(key)).collect::<Vec<_>>(), [""; 0], "used, and not written");
    // A key may be put together from a prefix and a variant's name.
    let is_used = |key: &&&str| {
        source.contains(&format!("\"{key}\""))
            || key.match_indices('-').any(|(at, _)| source.contains(&format!("\"{}-{{", &key[..at])))
    };
    assert_eq!(defined.iter().filter(|key| !is_used(key)).collect::<Vec<_>>(), [&""; 0], "written, and not used");
}
