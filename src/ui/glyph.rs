//! Dice, beads and boxes in text. Each front end draws them in its own way.

use strum::VariantArray;

use super::picture;

/// A track of a sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Boxes {
    pub unmarked: u8,
    pub marked: u8,
}

impl Boxes {
    /// "■■□"
    pub fn as_text(self) -> String {
        "■".repeat(self.unmarked.into()) + &"□".repeat(self.marked.into())
    }
}

/// Hit, miss and spent differ in shape wherever a die is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Die(Face, u8),
    Bead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Face {
    Hit,
    Miss,
    Spent,
    Green,
    Red,
}

const SIZE: u32 = 128;
const CENTRE: (u8, u8) = (64, 64);
/// Where pips go, in opposite pairs.
const PIPS: [(u8, u8); 6] = [(42, 86), (86, 42), (42, 42), (86, 86), (42, 64), (86, 64)];

impl Face {
    /// Its outline, and the colour of its pips.
    fn art(self) -> (&'static str, &'static str) {
        match self {
            Self::Hit => (include_str!("../../assets/art/emoji/hit.svg"), "#3a2000"),
            Self::Miss => (include_str!("../../assets/art/emoji/miss.svg"), "#232a3a"),
            Self::Spent => (include_str!("../../assets/art/emoji/spent.svg"), "#868b94"),
            Self::Green => (include_str!("../../assets/art/emoji/green.svg"), "#fff"),
            Self::Red => (include_str!("../../assets/art/emoji/red.svg"), "#fff"),
        }
    }
}

impl Glyph {
    pub fn all() -> impl Iterator<Item = Self> {
        let dice = Face::VARIANTS.iter().flat_map(|face| (1..=6).map(|pips| Self::Die(*face, pips)));
        dice.chain([Self::Bead])
    }

    /// Discord and browsers keep a picture by its name, so new art needs a new name.
    pub fn name(self) -> String {
        match self {
            Self::Die(face, pips) => format!("{}_{pips}", <&str>::from(face)),
            Self::Bead => "ki_bead".into(),
        }
    }

    /// A bead counts as one.
    pub fn pips(self) -> u8 {
        if let Self::Die(_, pips) = self { pips } else { 1 }
    }

    /// Slow enough to belong off the async threads.
    pub fn png(self) -> Option<Vec<u8>> {
        picture::icon(&self.svg(), SIZE)
    }

    pub fn svg(self) -> String {
        let Self::Die(face, pips) = self else {
            return include_str!("../../assets/art/emoji/bead.svg").to_owned();
        };
        let (outline, colour) = face.art();
        let paired = PIPS.into_iter().take(usize::from(pips - pips % 2));
        let odd_one = (pips % 2 == 1).then_some(CENTRE);
        let circle = |(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="9" fill="{colour}"/>"#);
        let circles: String = paired.chain(odd_one).map(circle).collect();
        outline.replace("<!--pips-->", &circles)
    }
}
