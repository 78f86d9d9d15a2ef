//! Dice and beads in text. Each front end draws them in its own way, and the words beside one always say the same.

use strum::VariantArray;

use super::picture;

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

    /// Slow enough to belong off the async threads.
    pub fn png(self) -> Option<Vec<u8>> {
        let Self::Die(face, pips) = self else {
            return picture::icon(include_str!("../../assets/art/emoji/bead.svg"), SIZE);
        };
        let (outline, colour) = face.art();
        let paired = PIPS.into_iter().take(usize::from(pips - pips % 2));
        let odd_one = (pips % 2 == 1).then_some(CENTRE);
        let circle = |(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="9" fill="{colour}"/>"#);
        let circles: String = paired.chain(odd_one).map(circle).collect();
        picture::icon(&outline.replace("<!--pips-->", &circles), SIZE)
    }
}
