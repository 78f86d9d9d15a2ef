//! Dice and beads in text. A view writes a placeholder, and whoever shows the card paints it: as one of our emojis,
//! as a keycap, or as plain text. The words beside a glyph always say the same thing.

use std::fmt;

/// Placeholders live in the last private-use plane, which is stripped from everything that players type.
const FIRST: u32 = 0x10_0000;
/// The most characters that a fallback takes.
const FALLBACK_WIDTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Die(Face, u8),
    Bead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Hit,
    Miss,
    Spent,
    Green,
    Red,
}

impl Face {
    pub fn name(self) -> &'static str {
        ["hit", "miss", "spent", "green", "red"][self as usize]
    }
}

impl Glyph {
    pub fn all() -> impl Iterator<Item = Self> {
        let faces = [Face::Hit, Face::Miss, Face::Spent, Face::Green, Face::Red];
        faces.into_iter().flat_map(|face| (1..=6).map(move |pips| Self::Die(face, pips))).chain([Self::Bead])
    }

    fn at(c: char) -> Option<Self> {
        Self::all().nth(u32::from(c).checked_sub(FIRST)? as usize)
    }

    /// What Discord shows until our own emojis are uploaded.
    pub fn keycap(self) -> String {
        match self {
            Self::Die(Face::Spent, _) => "▫\u{fe0f}".to_owned(),
            Self::Die(_, pips) => format!("{pips}\u{fe0f}\u{20e3}"),
            Self::Bead => "●".to_owned(),
        }
    }

    pub fn plain(self) -> String {
        match self {
            Self::Die(Face::Spent, _) => "[-]".to_owned(),
            Self::Die(_, pips) => format!("[{pips}]"),
            Self::Bead => "●".to_owned(),
        }
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = Self::all().position(|glyph| glyph == *self).and_then(|place| char::from_u32(FIRST + place as u32));
        place.map_or(Ok(()), |placeholder| placeholder.fmt(f))
    }
}

pub fn paint(text: &str, brush: impl Fn(Glyph) -> String) -> String {
    let mut painted = String::with_capacity(text.len());
    for c in text.chars() {
        match Glyph::at(c) {
            Some(glyph) => painted += &brush(glyph),
            None => painted.push(c),
        }
    }
    painted
}

/// The most that Discord could count this text as, once painted with keycaps.
pub fn width(text: &str) -> usize {
    let one = |c: char| match Glyph::at(c) {
        Some(Glyph::Bead) => 1,
        Some(Glyph::Die(..)) => FALLBACK_WIDTH,
        None => c.len_utf16(),
    };
    text.chars().map(one).sum()
}
