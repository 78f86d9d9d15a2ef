//! What a JPEG's markers say that its decoder does not: how it is laid out, and whether its file ends.

const START_OF_SCAN: u8 = 0xda;
pub const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

pub struct Outline {
    /// The picture comes in several passes, so a decoder holds all of it twice over.
    pub is_progressive: bool,
    pub components: u8,
    pub has_its_end: bool,
}

/// None for anything but a JPEG that gets as far as its picture.
pub fn outline(file: &[u8]) -> Option<Outline> {
    let mut rest = file.strip_prefix(&[0xff, 0xd8])?;
    let mut is_progressive = false;
    let mut components = 0;
    loop {
        // A marker may be padded with any number of 0xff.
        let marker = rest.windows(2).position(|pair| pair[0] == 0xff && ![0, 0xff].contains(&pair[1]))?;
        let [_, kind, high, low, body @ ..] = &rest[marker..] else { return None };
        match *kind {
            0xc0..=0xc2 => (is_progressive, components) = (*kind == 0xc2, *body.get(5)?),
            START_OF_SCAN => {
                is_progressive |= *body.first()? < components;
                let has_its_end = body.windows(2).any(|pair| pair == END_OF_IMAGE);
                return Some(Outline { is_progressive, components, has_its_end });
            }
            _ => {}
        }
        rest = body.get(usize::from(u16::from_be_bytes([*high, *low])).checked_sub(2)?..)?;
    }
}
