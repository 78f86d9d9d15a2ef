//! Making a file small enough for Discord: zipped, and if that is not enough, in parts.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use crate::discord::failure::Failure;
use crate::ui::card::{Card, File};
use crate::ui::document::document;
use crate::ui::wording::t;

/// What any channel takes. An interaction may allow more, but its answer may have to go by the channel's route.
const LARGEST_ANYWHERE: usize = 10 << 20;

fn zipped(file: &File) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(&file.name, SimpleFileOptions::default())?;
    zip.write_all(&file.bytes)?;
    Ok(zip.finish()?.into_inner())
}

/// The card itself, or the cards that carry its file in pieces of at most `largest` bytes.
pub async fn within(largest: usize, mut card: Card) -> Result<Vec<Card>, Failure> {
    let largest = if largest == 0 { LARGEST_ANYWHERE } else { largest.min(LARGEST_ANYWHERE) };
    let Some(file) = card.file.take_if(|file| file.bytes.len() > largest) else { return Ok(vec![card]) };
    let name = format!("{}.zip", file.name);
    let zipping = tokio::task::spawn_blocking(move || zipped(&file));
    let Ok(Ok(bytes)) = zipping.await else { return Err(Failure::BadBody) };

    let caption = document![card.body, t!(file_zipped)];
    if bytes.len() <= largest {
        return Ok(vec![Card::new(caption).with_file(name, bytes)]);
    }
    let count = bytes.len().div_ceil(largest);
    let part = |(number, bytes): (usize, &[u8])| {
        let text = document![(number == 1).then(|| caption.clone()), t!(file_part, number = number, count = count)];
        Card::new(text).with_file(format!("{name}.{number:03}"), bytes)
    };
    Ok((1..).zip(bytes.chunks(largest)).map(part).collect())
}
