//! Turns our vector art into PNGs and JPEGs. All of it is slow enough to belong off the async threads.

use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageBuffer, ImageEncoder, Rgba};
use resvg::tiny_skia::{
    FillRule, FilterQuality, IntSize, Paint, PathBuilder, Pattern, Pixmap, PremultipliedColorU8, SpreadMode, Transform,
};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};
use skrifa::prelude::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::card::File;
use super::speaker::{Avatar, Portraits};
use crate::core::ids::SheetId;
use crate::core::text;

const FONT: &[u8] = include_bytes!("../../assets/font/NotoSans-Bold.ttf");
static FACE: LazyLock<FontRef> = LazyLock::new(|| FontRef::new(FONT).expect("the built-in font parses"));

const LONGEST_ALT: usize = 1024;
const JPEG_QUALITY: u8 = 60;

/// The part of a picture that never changes, and so is drawn once.
pub struct Backdrop {
    svg: &'static str,
    width: u32,
    height: u32,
    easel: OnceLock<Option<Easel>>,
}

impl Backdrop {
    pub const fn new(svg: &'static str, width: u32, height: u32) -> Self {
        Self { svg, width, height, easel: OnceLock::new() }
    }
}

struct Easel {
    /// Its colours are flat, so it is kept as runs of one pixel.
    backdrop: Vec<(PremultipliedColorU8, u32)>,
    /// Pictures share it: the allocator would keep a freed one for each thread that had drawn.
    canvas: Mutex<Pixmap>,
}

impl Easel {
    fn new(svg: &str, width: u32, height: u32) -> Option<Self> {
        let mut canvas = Pixmap::new(width, height)?;
        draw(svg, &mut canvas)?;
        let backdrop = canvas.pixels().chunk_by(PartialEq::eq).map(|run| (run[0], run.len() as u32)).collect();
        Some(Self { backdrop, canvas: Mutex::new(canvas) })
    }

    /// The canvas, with nothing on it but the backdrop.
    fn fresh(&self) -> MutexGuard<'_, Pixmap> {
        let mut canvas = self.canvas.lock().unwrap_or_else(PoisonError::into_inner);
        let mut start = 0;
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

/// A small square picture.
pub(super) fn icon(svg: &str, size: u32) -> Option<Vec<u8>> {
    let mut canvas = Pixmap::new(size, size)?;
    draw(svg, &mut canvas)?;
    canvas.encode_png().ok()
}

/// Many games end with a picture, and tiny-skia's own encoder is slow, and copies the picture first.
fn encode_opaque(canvas: &Pixmap) -> image::ImageResult<Vec<u8>> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up);
    encoder.write_image(canvas.data(), canvas.width(), canvas.height(), ExtendedColorType::Rgba8)?;
    Ok(bytes)
}

pub fn can_draw(c: char) -> bool {
    FACE.charmap().map(c).is_some()
}

/// As much of the text as fits in `room` pixels at this size.
pub fn fit(text: &str, size: f32, room: f32) -> String {
    let metrics = FACE.glyph_metrics(Size::new(size), LocationRef::default());
    let width = |text: &String| text.chars().filter_map(|c| metrics.advance_width(FACE.charmap().map(c)?)).sum::<f32>();
    let mut shorter = (1..=text.chars().count()).rev().map(|limit| text::shorten(text, limit));
    shorter.find(|text| width(text) <= room).unwrap_or_default()
}

/// What to draw over a backdrop, and the same in words.
pub struct Picture {
    pub file_name: &'static str,
    pub backdrop: &'static Backdrop,
    /// In SVG.
    pub overlay: String,
    pub insets: Vec<Inset>,
    pub alt: String,
}

/// A round place for a sheet's portrait, if it has one.
pub struct Inset {
    pub sheet: SheetId,
    pub centre: (f32, f32),
    pub radius: f32,
}

impl Inset {
    fn draw(&self, portrait: &Avatar, canvas: &mut Pixmap) -> Option<()> {
        let side = (2.0 * self.radius).ceil() as u32;
        let pixels = image::load_from_memory(&portrait.bytes).ok()?.thumbnail_exact(side, side).into_rgba8();
        let face = Pixmap::from_vec(pixels.into_raw(), IntSize::from_wh(side, side)?)?;
        let (x, y) = self.centre;
        let in_place = Transform::from_translate(x - self.radius, y - self.radius);
        let shader = Pattern::new(face.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, in_place);
        let circle = PathBuilder::from_circle(x, y, self.radius)?;
        canvas.fill_path(
            &circle,
            &Paint { shader, ..Paint::default() },
            FillRule::Winding,
            Transform::identity(),
            None,
        );
        Some(())
    }
}

impl Picture {
    pub fn sheets(&self) -> Vec<SheetId> {
        self.insets.iter().map(|inset| inset.sheet).collect()
    }

    fn painted(&self, portraits: &Portraits) -> Option<MutexGuard<'static, Pixmap>> {
        let Backdrop { svg, width, height, easel } = self.backdrop;
        let mut canvas = easel.get_or_init(|| Easel::new(svg, *width, *height)).as_ref()?.fresh();
        draw(&self.overlay, &mut canvas)?;
        for inset in &self.insets {
            if let Some(portrait) = portraits.get(&inset.sheet) {
                inset.draw(portrait, &mut canvas)?;
            }
        }
        Some(canvas)
    }

    /// It is a fraction of the PNG's size, for a page that holds it.
    pub fn jpeg(&self, portraits: &Portraits) -> Option<Vec<u8>> {
        let canvas = self.painted(portraits)?;
        let pixels = ImageBuffer::<Rgba<u8>, _>::from_raw(canvas.width(), canvas.height(), canvas.data())?;
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&pixels).ok()?;
        Some(bytes)
    }

    pub fn png(&self, portraits: &Portraits) -> Option<File> {
        let bytes = encode_opaque(&*self.painted(portraits)?).ok()?;
        Some(File {
            name: self.file_name.into(),
            bytes: bytes.into(),
            alt: Some(text::shorten(&self.alt, LONGEST_ALT)),
        })
    }
}
