//! The game as it was before a move, as the journal keeps it for undo: a JSON object, or a zlib stream of one.

use std::io::{Read, read_to_string};

use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};

use super::Result;

/// In bytes. Deflating has a high fixed cost, which a solo game's state would not repay.
const WORTH_DEFLATING: usize = 1500;

/// It is packed before its commit is queued, since every other commit would wait for that.
pub struct Checkpoint(pub(super) Vec<u8>);

impl Checkpoint {
    pub fn pack(json: String) -> Result<Self> {
        if json.len() < WORTH_DEFLATING {
            return Ok(Self(json.into()));
        }
        let mut packed = Vec::new();
        ZlibEncoder::new(json.as_bytes(), Compression::default()).read_to_end(&mut packed)?;
        Ok(Self(packed))
    }
}

pub(super) fn unpack(stored: &[u8]) -> Result<String> {
    let json = if stored.starts_with(b"{") { read_to_string(stored) } else { read_to_string(ZlibDecoder::new(stored)) };
    Ok(json?)
}
