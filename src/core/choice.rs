//! Choosing among alternatives.

/// The first of the items that score highest. `max_by_key` would take the last.
pub fn best<T, S: PartialOrd>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> S) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}

/// A well-spread number for each salt and purpose.
pub fn mix(salt: u64, purpose: &str) -> u64 {
    let stir = |state: u64, byte: u8| (state ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    purpose.bytes().chain(salt.to_le_bytes()).chain([0; 2]).fold(salt, stir) >> 16
}

/// The same item whenever the salt and the purpose are the same.
pub fn pick<'a, T>(items: &'a [T], salt: u64, purpose: &str) -> &'a T {
    &items[mix(salt, purpose) as usize % items.len()]
}
