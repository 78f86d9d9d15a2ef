//! Makes a portrait of a picture that a player sent: small, square, upright and with no metadata.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Pixel, Rgb, RgbImage, Rgba,
};
use moxcms::{ColorProfile, DataColorSpace, Layout};
use sha2::{Digest, Sha256};

use super::jpeg;
use super::speaker::Avatar;
use crate::core::refusal::{Refusal, refusal, require};

/// So that a sheet's file, which has it in base 64, is under 64 KiB even when it is saved as UTF-16.
pub const MOST_BYTES: usize = 21 << 10;
const SIDE: u32 = 256;
/// A side and a quality. The first that fits is taken, and even noise fits the last.
const GRADES: [(u32, u8); 4] = [(SIDE, 88), (SIDE, 70), (SIDE, 45), (SIDE / 3, 70)];
/// It shows through a transparent picture.
const PAPER: Rgba<u8> = Rgba([0xf4, 0xec, 0xd8, 0xff]);
/// What an ordinary photograph takes to unpack. A kind of picture that takes more is allowed fewer pixels.
const BYTES_PER_PIXEL: u64 = 3;

/// For bytes that are a portrait already.
pub fn stored(bytes: &[u8]) -> Avatar {
    Avatar { file_name: format!("{}.jpg", hex::encode(&Sha256::digest(bytes)[..20])), bytes: bytes.to_vec().into() }
}

/// Slow enough to belong off the async threads.
pub fn make(picture: Vec<u8>, most_pixels: u64) -> Result<Avatar, Refusal> {
    let portrait = match jpeg::outline(&picture) {
        Some(outline) if !outline.has_its_end => of_an_unfinished_jpeg(&picture, most_pixels)?,
        _ => upright_square(picture, most_pixels)?,
    };
    for (side, quality) in GRADES {
        let sized = imageops::thumbnail(&portrait, side, side);
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(&sized).map_err(explain)?;
        if bytes.len() <= MOST_BYTES {
            return Ok(stored(&bytes));
        }
    }
    Err(refusal!(portrait_damaged))
}

/// The decoder makes up whatever is missing. If only the end marker is, then what follows the data changes nothing.
fn of_an_unfinished_jpeg(picture: &[u8], most_pixels: u64) -> Result<RgbImage, Refusal> {
    let followed_by =
        |filler: u8| upright_square([picture, &[filler; 1 << 14], &jpeg::END_OF_IMAGE].concat(), most_pixels);
    match (followed_by(0), followed_by(0x6d)) {
        (Ok(one), Ok(other)) if one == other => Ok(one),
        (Err(one), Err(other)) if one == other => Err(one),
        _ => Err(refusal!(portrait_cut_short)),
    }
}

/// The picture's kind, and the most bytes that its decoder holds for each pixel besides the finished picture.
fn working_room(format: Option<ImageFormat>, picture: &[u8]) -> (&'static str, u64) {
    match (format, jpeg::outline(picture)) {
        (_, Some(outline)) if outline.is_progressive => ("progressive", 2 * u64::from(outline.components)),
        (Some(ImageFormat::WebP), _) => ("webp", 8),
        (Some(ImageFormat::Gif), _) => ("gif", 5),
        _ => ("other", 0),
    }
}

fn upright_square(picture: Vec<u8>, most_pixels: u64) -> Result<RgbImage, Refusal> {
    let (kind, working_room) = working_room(image::guess_format(&picture).ok(), &picture);
    let reader = ImageReader::new(Cursor::new(picture)).with_guessed_format().map_err(|error| explain(error.into()))?;
    // Only the header has been read so far.
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    require!(
        pixels <= most_pixels,
        portrait_too_many_pixels,
        width = width,
        height = height,
        millions = most_pixels / 1_000_000
    );
    require!(pixels > 0, portrait_damaged);
    let most = most_pixels * BYTES_PER_PIXEL / (u64::from(decoder.color_type().bytes_per_pixel()) + working_room);
    require!(
        pixels <= most,
        portrait_heavy_kind,
        width = width,
        height = height,
        kind = kind,
        millions = most / 1_000_000
    );

    let orientation = decoder.orientation().map_err(explain)?;
    let profile = decoder.icc_profile().map_err(explain)?;
    let whole = DynamicImage::from_decoder(decoder).map_err(explain)?;
    // Turning comes after shrinking, since it would copy a whole photograph.
    let square = SquareOnPaper::of(&whole, orientation);
    let rough_side = square.side.min(2 * SIDE);
    let mut small = DynamicImage::from(imageops::thumbnail(&square, rough_side, rough_side));
    small.apply_orientation(orientation);
    let portrait = small.resize_exact(SIDE, SIDE, FilterType::CatmullRom).into_rgb8();
    Ok(profile.and_then(|profile| in_srgb(&portrait, &profile)).unwrap_or(portrait))
}

/// None for a profile that is unreadable, or is not of RGB.
fn in_srgb(picture: &RgbImage, profile: &[u8]) -> Option<RgbImage> {
    let profile = ColorProfile::new_from_slice(profile).ok().filter(|it| it.color_space == DataColorSpace::Rgb)?;
    let to_srgb =
        profile.create_transform_8bit(Layout::Rgb, &ColorProfile::new_srgb(), Layout::Rgb, Default::default());
    let mut converted = picture.clone();
    to_srgb.ok()?.transform(picture, &mut converted).ok()?;
    Some(converted)
}

/// The square that is kept. It is laid on paper before it is shrunk, so that no hidden colour bleeds into its edges.
struct SquareOnPaper<'a> {
    picture: &'a DynamicImage,
    left: u32,
    top: u32,
    side: u32,
}

impl<'a> SquareOnPaper<'a> {
    /// The middle of a wide picture, and the top of a tall one, where a face is.
    fn of(picture: &'a DynamicImage, orientation: Orientation) -> Self {
        let side = picture.width().min(picture.height());
        let (across, down) = (picture.width() - side, picture.height() - side);
        let (left, top) = match orientation {
            Orientation::NoTransforms | Orientation::FlipHorizontal => (across / 2, 0),
            Orientation::Rotate180 | Orientation::FlipVertical => (across / 2, down),
            Orientation::Rotate90 | Orientation::Rotate90FlipH => (0, down / 2),
            Orientation::Rotate270 | Orientation::Rotate270FlipH => (across, down / 2),
        };
        Self { picture, left, top, side }
    }
}

impl GenericImageView for SquareOnPaper<'_> {
    type Pixel = Rgb<u8>;

    fn dimensions(&self) -> (u32, u32) {
        (self.side, self.side)
    }

    fn get_pixel(&self, x: u32, y: u32) -> Rgb<u8> {
        let mut paper = PAPER;
        paper.blend(&self.picture.get_pixel(self.left + x, self.top + y));
        paper.to_rgb()
    }
}

fn explain(error: ImageError) -> Refusal {
    match error {
        ImageError::Unsupported(_) => refusal!(portrait_not_a_picture),
        ImageError::Limits(_) => refusal!(portrait_too_heavy),
        _ => refusal!(portrait_damaged),
    }
}
