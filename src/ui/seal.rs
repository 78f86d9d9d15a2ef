//! The crest that stands for a character who has no portrait. It follows from their name.

use askama::Template;

use super::picture;
use super::speaker::Avatar;
use crate::core::choice::mix;

const SIZE: u32 = 160;

/// Each can be told from Discord's light and dark themes, and cream shows on it.
const COLOURS: [u32; 12] = [
    0xc0392b, 0xc8601a, 0xa67c00, 0x62852a, 0x23875a, 0x12858a, 0x2779bd, 0x4a5fd0, 0x7b52c7, 0xa844ad, 0xc23b78,
    0x8f6242,
];

/// One petal of six, pointing up from the centre: lotus, plum, cherry, bellflower, ginkgo and comma.
const PETALS: [&str; 6] = [
    "M0-26C-24-36-19-56 0-71C19-56 24-36 0-26Z",
    "M0-26C-32-42-24-69 0-69C24-69 32-42 0-26Z",
    "M0-26C-28-42-20-64-7-70L0-61 7-70C20-64 28-42 0-26Z",
    "M0-26C-26-36-28-56-14-62Q-4-65 0-72Q4-65 14-62C28-56 26-36 0-26Z",
    "M-3-28Q-5-48-27-58Q-16-70-2-69L0-56 2-69Q16-70 27-58Q5-48 3-28Z",
    "M-12-28C-28-52-6-78 22-63C4-62-2-46 12-30Z",
];
const PETAL_COUNTS: [usize; 4] = [4, 5, 6, 8];
const DESIGNS: usize = COLOURS.len() * PETALS.len() * PETAL_COUNTS.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seal {
    design: usize,
    /// None if the font lacks it.
    initial: Option<char>,
}

#[derive(Template)]
#[template(path = "seal.svg", escape = "html")]
struct Drawing {
    colour: u32,
    petal: &'static str,
    /// In degrees, of each petal.
    turns: Vec<usize>,
    /// Fewer petals are broader.
    breadth: f32,
    initial: Option<char>,
}

impl Seal {
    pub fn of(name: &str) -> Self {
        let initial = name.chars().find(|c| c.is_alphanumeric()).and_then(|c| c.to_uppercase().next());
        Self { design: mix(0, name) as usize % DESIGNS, initial: initial.filter(|c| picture::can_draw(*c)) }
    }

    pub fn colour(self) -> u32 {
        COLOURS[self.design % COLOURS.len()]
    }

    fn file_name(self) -> String {
        format!("seal-{}-{}.png", self.design, self.initial.map_or(0, u32::from))
    }

    pub fn from_file_name(name: &str) -> Option<Self> {
        let (design, initial) = name.strip_prefix("seal-")?.strip_suffix(".png")?.split_once('-')?;
        let initial = char::from_u32(initial.parse().ok()?).filter(|c| c.is_alphanumeric());
        Some(Self { design: design.parse().ok().filter(|design| *design < DESIGNS)?, initial })
    }

    pub fn svg(self) -> Option<String> {
        let shape = self.design / COLOURS.len();
        let count = PETAL_COUNTS[shape / PETALS.len()];
        let drawing = Drawing {
            colour: self.colour(),
            petal: PETALS[shape % PETALS.len()],
            turns: (0..count).map(|petal| petal * 360 / count).collect(),
            breadth: 6.0 / count as f32,
            initial: self.initial,
        };
        drawing.render().ok()
    }

    /// Slow enough to belong off the async threads.
    pub fn draw(self) -> Option<Avatar> {
        let bytes = picture::icon(&self.svg()?, SIZE)?;
        Some(Avatar { file_name: self.file_name(), bytes: bytes.into() })
    }
}
