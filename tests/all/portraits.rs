//! Faces: uploads, seals, and where each is shown.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage};
use serde_json::{Value, json};

use crate::choosing::advised;
use crate::keepsakes::{import, keep};
use crate::stage::{Stage, in_both_games};
use crate::standin::Fault;
use crate::standin::{CHANNEL, Player, Response};

const RED: [u8; 3] = [220, 20, 20];
const BLUE: [u8; 3] = [20, 20, 220];

/// Red above and blue below.
fn two_halves(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |_, y| Rgb(if y < height / 2 { RED } else { BLUE }))
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn photograph(width: u32, height: u32) -> Vec<u8> {
    encoded(two_halves(width, height), ImageFormat::Jpeg)
}

pub fn upload(player: &Player, command: &str, bytes: &[u8]) -> Response {
    import(player, command, bytes)
}

pub fn picture_in(response: &Response) -> Vec<u8> {
    response.message().pictures.first().unwrap_or_else(|| panic!("{}", response.private())).1.clone()
}

fn is_near(picture: &[u8], (x, y): (u32, u32), colour: [u8; 3]) -> bool {
    let Rgb(found) = image::load_from_memory(picture).unwrap().into_rgb8()[(x, y)];
    found.iter().zip(colour).all(|(one, other)| one.abs_diff(other) < 30)
}

#[test]
fn every_format_becomes_a_small_upright_portrait_with_no_metadata() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        let portrait = picture_in(&upload(&ana, "fighter portrait", &encoded(two_halves(60, 50), format)));
        assert!(is_near(&portrait, (128, 20), RED) && is_near(&portrait, (128, 235), BLUE), "{format:?}");
    }

    // A phone that was held on its side says so in a tag: this one turns the top to the right.
    let mut sideways = Vec::new();
    let mut encoder = JpegEncoder::new(&mut sideways);
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0WHERE I LIVE";
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&two_halves(800, 600)).unwrap();
    let portrait = picture_in(&upload(&ana, "fighter portrait", &sideways));
    assert!(is_near(&portrait, (235, 128), RED) && is_near(&portrait, (20, 128), BLUE));
    assert!(!portrait.windows(4).any(|bytes| bytes == b"Exif" || bytes == b"LIVE"));

    let clear = picture_in(&upload(&ana, "fighter portrait", &encoded(RgbaImage::new(9, 9), ImageFormat::Png)));
    assert!(is_near(&clear, (128, 128), [244, 236, 216]));

    let speckle = |x: u32, y: u32| {
        Rgb([3, 5, 7].map(|prime| {
            if ((x * 256 + y) * prime).wrapping_mul(2_654_435_761).count_ones().is_multiple_of(2) { 0 } else { 255 }
        }))
    };
    let noise =
        picture_in(&upload(&ana, "fighter portrait", &encoded(RgbImage::from_fn(256, 256, speckle), ImageFormat::Png)));
    assert!(noise.len() <= 21 << 10, "{}", noise.len());
    assert!(ana.command(CHANNEL, "fighter export").message().file_text().len() < 64 << 10);
    assert_eq!(stage.query("SELECT count(*) FROM pictures"), ["1"]);
}

#[test]
fn anything_else_is_refused_with_its_cause_and_the_old_portrait_stays() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let portrait = picture_in(&upload(&ana, "fighter portrait", &photograph(40, 40)));
    let refused = |bytes: &[u8], cause: &str| {
        upload(&ana, "fighter portrait", bytes).says(cause);
    };

    for other in [&b""[..], b"<svg/>", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", b"BM\0\0\0\0\0\0\0\0"] {
        refused(other, "not a PNG, JPEG, WebP or GIF");
    }
    let png = encoded(two_halves(60, 50), ImageFormat::Png);
    refused(&png[..png.len() / 2], "damaged");
    let mut huge = encoded(two_halves(2, 2), ImageFormat::Gif);
    huge[6..10].fill(0xff);
    refused(&huge, "65535 by 65535");
    ana.command_with(CHANNEL, "fighter portrait", json!({"file": {"bytes": [1], "size": 17 << 20}})).says("16384 KiB");
    assert_eq!(picture_in(&ana.command(CHANNEL, "fighter show")), portrait);
}

#[test]
fn with_several_sheets_the_picture_waits_for_its_owner_to_say_whose_it_is() {
    let mut stage = Stage::new(1);
    stage.fighter(1, "Lin");
    let ana = stage.fighter(1, "Bao");
    let question = upload(&ana, "fighter portrait", &photograph(40, 40));
    ana.press_on(question.says("Which fighter").message(), "Lin");
    let shown =
        |name: &str| ana.command_with(CHANNEL, "fighter show", json!({"name": name})).message().pictures[0].0.clone();
    assert!(shown("Lin").ends_with(".jpg") && shown("Bao").starts_with("seal"));

    let question = upload(&ana, "fighter portrait", &photograph(30, 30));
    stage.pass_hours(7 * 24 + 1);
    stage.wait_until_none("SELECT 1 FROM imports");
    ana.press_on(question.message(), "Bao").says("no longer waiting");
}

#[test]
fn a_persons_words_have_their_name_face_and_colour_and_the_bots_have_none() {
    in_both_games(|stage, thread| {
        let command = if stage.record(thread)["game"] == "tower" { "fighter portrait" } else { "shinobi portrait" };
        let portrait = picture_in(&upload(&stage.player(1), command, &photograph(40, 40)));
        for player in [1, 2] {
            stage.say(player, thread, &format!("Words of {player}."));
        }
        stage.play(thread, advised);

        let posts = stage.discord.messages(thread);
        let cast = stage.record(thread)["cast"].clone();
        for (place, words) in ["Words of 1.", "Words of 2."].into_iter().enumerate() {
            let post = posts.iter().find(|post| post.embed_with(words).is_some()).unwrap();
            let embed = post.embed_with(words).unwrap();
            assert_eq!(embed["author"]["name"], cast[place]["name"]);
            assert_eq!(embed["author"]["icon_url"], format!("attachment://{}", post.pictures[0].0));
            assert!(embed["color"].is_u64() && post.file.is_none());
            assert_eq!(post.pictures[0].1 == portrait, place == 0);
        }
        let transcript = stage.discord.transcript(thread);
        assert!(transcript.contains("\n> ") && !transcript.contains("▌> "));

        let chronicle = stage.chronicle(thread, "HTML");
        // The Tower's other picture is its map.
        let has_a_map = stage.record(thread)["game"] == "tower";
        assert_eq!(chronicle.matches("data:image/jpeg").count(), 1 + usize::from(has_a_map));
        assert!(chronicle.contains(r#"<div class="filler">"#) && chronicle.contains(r#"<div class="own by-0">"#));
        assert!(stage.query("SELECT snapshot FROM games").concat().len() < 8000);
    });
}

#[test]
fn a_portrait_is_on_the_map_and_outlives_its_sheet_only_in_a_story() {
    let mut stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    let has_a_face = || {
        let (_, map) = ana.command(thread, "tower map").message().file.clone().unwrap();
        keep("map-with-portrait.png", &map);
        is_near(&map, (553, 812), BLUE)
    };
    assert!(!has_a_face());
    upload(&ana, "fighter portrait", &photograph(40, 40));
    assert!(has_a_face());

    let retire = |command: &str| ana.press_on(ana.command(CHANNEL, command).message(), "Retire");
    retire("fighter retire");
    assert!(has_a_face());
    upload(&stage.shinobi(1, "Aisa"), "shinobi portrait", &photograph(30, 50));
    retire("shinobi retire");
    stage.pass_hours(7 * 24 + 1);
    stage.wait_until_none("SELECT 1 FROM retired_sheets");
    assert_eq!(stage.query("SELECT count(*) FROM pictures"), ["1"]);

    let listed = ana.press_on(ana.command(CHANNEL, "privacy").message(), "My portraits");
    stage.player(2).press_on(listed.message(), "Lin");
    assert!(has_a_face());
    ana.press_on(ana.press_on(listed.message(), "Lin").says("no other copy").message(), "Yes").says("no portrait");
    assert!(!has_a_face());
}

#[test]
fn a_portrait_travels_in_its_sheets_file_and_is_kept_once() {
    let stage = Stage::new(1);
    let ana = stage.shinobi(1, "Aisa");
    let ben = stage.player(2);
    upload(&ana, "shinobi portrait", &photograph(40, 40));
    let file = ana.command(CHANNEL, "shinobi export").message().file_text();
    import(&ben, "shinobi import", &file);
    assert_eq!(ben.command(CHANNEL, "shinobi export").message().file_text(), file);
    ben.press_on(import(&ben, "shinobi import", &file).message(), "Keep both");
    assert_eq!(stage.query("SELECT count(*) FROM portraits UNION ALL SELECT count(*) FROM pictures"), ["3", "1"]);

    let mut sheet: Value = serde_json::from_str(&file).unwrap();
    for damaged in ["not base 64!", "bm90IGEgcGljdHVyZQ=="] {
        sheet["portrait"] = json!(damaged);
        import(&stage.player(3), "shinobi import", sheet.to_string()).says("not a whole picture");
    }
    stage.player(3).command(CHANNEL, "shinobi list").says("no shinobi");
}

#[test]
fn a_manager_removes_a_portrait_or_turns_them_all_off() {
    let stage = Stage::new(1);
    let ana = stage.fighter(1, "Lin");
    let manager = stage.manager(2);
    let has_a_portrait = || ana.command(CHANNEL, "fighter show").message().pictures[0].0.ends_with(".jpg");
    upload(&ana, "fighter portrait", &photograph(40, 40));

    manager.command_with(CHANNEL, "settings", json!({"portraits": false})).says("Portraits: off");
    upload(&ana, "fighter portrait", &photograph(40, 40)).says("turned portraits off");
    let file = ana.command(CHANNEL, "fighter export").message().file_text();
    import(&stage.player(3), "fighter import", file).says("is left out");
    assert!(!has_a_portrait());
    manager.command_with(CHANNEL, "settings", json!({"portraits": true}));
    assert!(has_a_portrait());

    let typed = json!({"remove_portrait": "lin"});
    assert_eq!(ana.autocomplete(CHANNEL, "settings", typed.clone()), [""; 0]);
    assert_eq!(manager.autocomplete(CHANNEL, "settings", typed.clone()), ["Lin"]);
    stage.player(3).command_with(CHANNEL, "settings", typed.clone()).says("Only someone who may manage");
    manager.command_with(CHANNEL, "settings", typed.clone()).says("deleted the portrait of Lin");
    manager.command_with(CHANNEL, "settings", typed).says("No character called lin");
    assert!(!has_a_portrait() && stage.query("SELECT name FROM pictures").is_empty());
}

#[test]
fn words_and_sheets_go_without_their_picture_where_no_file_is_taken() {
    let stage = Stage::new(1);
    let (ana, thread) = stage.solo();
    for (status, code) in [(403, 50013), (403, 400_001), (400, 20009)] {
        stage.discord.inject(move |request| (!request.pictures.is_empty()).then_some(Fault::Refuse(status, code)));
        assert_eq!(stage.say(1, thread, &format!("Past {code}.")).private(), "");
        stage.shows_once(thread, &format!("▌Lin\n▌Past {code}."));
        assert!(ana.command(CHANNEL, "fighter show").message().text().contains("### Lin"));
    }
}

fn portrait_of(bytes: &[u8]) -> Response {
    upload(&Stage::new(1).fighter(1, "Lin"), "fighter portrait", bytes)
}

#[test]
fn a_tall_picture_is_cut_from_the_top() {
    let figure = RgbImage::from_fn(400, 1000, |_, y| Rgb(if y < 200 { RED } else { BLUE }));
    assert!(is_near(&picture_in(&portrait_of(&encoded(figure, ImageFormat::Png))), (128, 60), RED));
}

#[test]
fn a_picture_with_a_colour_profile_becomes_srgb() {
    let mut photograph = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photograph);
    encoder.set_icc_profile(moxcms::ColorProfile::new_adobe_rgb().encode().unwrap()).unwrap();
    // This is the purest green of sRGB, in Adobe RGB.
    encoder.encode_image(&RgbImage::from_pixel(64, 64, Rgb([144, 255, 60]))).unwrap();
    assert!(is_near(&picture_in(&portrait_of(&photograph)), (128, 128), [10, 255, 10]));
}

#[test]
fn a_shape_on_transparent_black_has_no_rim() {
    let is_inside = |at: u32| (301..700).contains(&at);
    let square = RgbaImage::from_fn(1000, 1000, |x, y| [if is_inside(x) && is_inside(y) { 255 } else { 0 }; 4].into());
    let portrait = image::load_from_memory(&picture_in(&portrait_of(&encoded(square, ImageFormat::Png)))).unwrap();
    let darkest = portrait.into_luma8().into_raw().into_iter().min().unwrap();
    assert!(darkest > 220, "{darkest}");
}

#[test]
fn a_jpeg_that_is_cut_short_is_refused_and_one_that_lacks_only_its_end_is_taken() {
    let grain = RgbImage::from_fn(300, 300, |x, y| Rgb([(x * y) as u8, (x + y) as u8, (x * 7) as u8]));
    let whole = encoded(grain, ImageFormat::Jpeg);
    portrait_of(&whole[..whole.len() / 2]).says("cut short");
    assert_eq!(picture_in(&portrait_of(&whole[..whole.len() - 2])), picture_in(&portrait_of(&whole)));
}

#[test]
fn a_progressive_jpeg_that_would_take_too_much_memory_is_refused_for_that() {
    let mut huge = photograph(16, 16);
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 1] = 0xc2;
    huge[frame + 5..frame + 9].copy_from_slice(&[7000_u16.to_be_bytes(); 2].concat());
    portrait_of(&huge).says("7000 by 7000").says("a progressive JPEG");
}
