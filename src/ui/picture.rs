//! Turns our vector art into PNGs. All of it is slow enough to belong off the async threads.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};
use skrifa::prelude::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::card::File;
use super::glyph::{Face, Glyph};

const FONT: &[u8] = include_bytes!("../../assets/font/NotoSans-Bold.ttf");
static FACE: LazyLock<FontRef> = LazyLock::new(|| FontRef::new(FONT).expect("the built-in font parses"));

static EASEL: LazyLock<Option<Easel>> = LazyLock::new(Easel::new);

struct Easel {
    /// The pagoda never changes, so it is drawn once. Its colours are flat, so it is kept as runs of one pixel.
    backdrop: Vec<(PremultipliedColorU8, u32)>,
    /// Pictures share it: the allocator would keep a freed one for each thread that had drawn.
    canvas: Mutex<Pixmap>,
}

impl Easel {
    fn new() -> Option<Self> {
        let mut canvas = Pixmap::new(600, 960)?;
        draw(include_str!("../../assets/art/pagoda.svg"), &mut canvas)?;
        let backdrop = canvas.pixels().chunk_by(PartialEq::eq).map(|run| (run[0], run.len() as u32)).collect();
        Some(Self { backdrop, canvas: Mutex::new(canvas) })
    }

    /// The canvas, with nothing on it but the pagoda.
    fn fresh(&self) -> MutexGuard<'_, Pixmap> {
        let (mut canvas, mut start) = (self.canvas.lock().unwrap_or_else(PoisonError::into_inner), 0);
        for &(pixel, length) in &self.backdrop {
            canvas.pixels_mut()[start..][..length as usize].fill(pixel);
            start += length as usize;
        }
        canvas
    }
}

struct BuiltIn;

impl FontResolver for BuiltIn {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(FONT, 0))
    }
}

fn draw(svg: &str, canvas: &mut Pixmap) -> Option<()> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers { font: &BuiltIn, ..Resolvers::default() }).ok()?;
    resvg::render(&tree, Transform::identity(), &mut canvas.as_mut());
    Some(())
}

fn emoji(svg: &str) -> Option<Vec<u8>> {
    let mut canvas = Pixmap::new(128, 128)?;
    draw(svg, &mut canvas)?;
    canvas.encode_png().ok()
}

/// Every finished climb is drawn, and tiny-skia's own encoder is slow, and copies the picture first.
fn encode_opaque(canvas: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width(), canvas.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header()?.write_image_data(canvas.data())?;
    Ok(bytes)
}

pub fn can_draw(c: char) -> bool {
    FACE.charmap().map(c).is_some()
}

/// As much of the text as fits in `room` pixels at this size.
pub fn fit(text: &str, size: f32, room: f32) -> String {
    let metrics = FACE.glyph_metrics(Size::new(size), LocationRef::default());
    let width = |text: &String| text.chars().filter_map(|c| metrics.advance_width(FACE.charmap().map(c)?)).sum::<f32>();
    let mut shorter = (1..=text.chars().count()).rev().map(|limit| crate::core::text::shorten(text, limit));
    shorter.find(|text| width(text) <= room).unwrap_or_default()
}

/// What to draw over the pagoda, and the same in words.
#[derive(Clone, Debug)]
pub struct Picture {
    pub overlay: String,
    pub alt: String,
}

impl Picture {
    pub fn png(&self) -> Option<File> {
        let mut canvas = EASEL.as_ref()?.fresh();
        draw(&self.overlay, &mut canvas)?;
        let bytes = encode_opaque(&canvas).ok()?;
        Some(File { name: "tower.png".into(), bytes, alt: Some(crate::core::text::shorten(&self.alt, 1024)) })
    }
}

impl Glyph {
    /// Discord keeps an emoji by its name, so new art needs a new name.
    pub fn emoji_name(self) -> String {
        match self {
            Self::Die(face, pips) => format!("{}_{pips}", face.name()),
            Self::Bead => "ki_bead".into(),
        }
    }

    pub fn png(self) -> Option<Vec<u8>> {
        let Self::Die(face, pips) = self else {
            return emoji(include_str!("../../assets/art/emoji/bead.svg"));
        };
        let (body, colour) = match face {
            Face::Hit => (include_str!("../../assets/art/emoji/hit.svg"), "#3a2000"),
            Face::Miss => (include_str!("../../assets/art/emoji/miss.svg"), "#232a3a"),
            Face::Spent => (include_str!("../../assets/art/emoji/spent.svg"), "#868b94"),
            Face::Green => (include_str!("../../assets/art/emoji/green.svg"), "#fff"),
            Face::Red => (include_str!("../../assets/art/emoji/red.svg"), "#fff"),
        };
        let pairs =
            [(42, 86), (86, 42), (42, 42), (86, 86), (42, 64), (86, 64)].into_iter().take(usize::from(pips / 2 * 2));
        let places = pairs.chain((pips % 2 == 1).then_some((64, 64)));
        let pips: String =
            places.map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="9" fill="{colour}"/>"#)).collect();
        emoji(&body.replace("<!--pips-->", &pips))
    }
}
