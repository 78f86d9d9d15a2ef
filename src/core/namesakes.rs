//! Numbering names that would be mistaken for each other.

use super::text::{NAME, fold, fold_spelling, same_name, shorten};

/// `wanted`, or the first of "wanted (2)", "wanted (3)"… that is free.
pub(crate) fn distinct<'a>(wanted: &str, taken: impl IntoIterator<Item = &'a str>) -> String {
    distinct_by(fold, wanted, taken)
}

fn distinct_by<'a>(fold: fn(&str) -> String, wanted: &str, taken: impl IntoIterator<Item = &'a str>) -> String {
    let taken: Vec<String> = taken.into_iter().map(fold).collect();
    let mut name = wanted.to_owned();
    for number in 2.. {
        if !taken.contains(&fold(&name)) {
            break;
        }
        name = format!("{wanted} ({number})");
    }
    name
}

/// A name without the number that `distinct` may have given it.
pub(crate) fn without_number(name: &str) -> &str {
    let numbered = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    numbered.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(name, _)| name)
}

/// As `distinct`, for a name that must stay within its limit.
pub(crate) fn free_sheet_name(wanted: &str, taken: &[impl AsRef<str>]) -> String {
    let taken = || taken.iter().map(AsRef::as_ref);
    if taken().all(|name| !same_name(name, wanted)) {
        return wanted.to_owned();
    }
    distinct(&shorten(wanted, NAME - " (100)".len()), taken())
}

/// Gives a suffix to each name that an earlier one has. Records' digests depend on it, so it must never change.
pub(crate) fn make_distinct<'a>(names: impl Iterator<Item = &'a mut String>) {
    let mut taken = Vec::<String>::new();
    for name in names {
        *name = distinct_by(fold_spelling, name, taken.iter().map(String::as_str));
        taken.push(name.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_names_get_a_suffix() {
        assert_eq!(distinct("Guard", ["guard", "Guard (2)"]), "Guard (3)");
    }
}
