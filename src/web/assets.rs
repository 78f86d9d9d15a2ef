//! All that is not a page: the built-in style, script and dice, and games' pictures and files.

use std::sync::Arc;

use askama::filters::urlencode_strict;
use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

use super::Site;
use super::failure::{Failure, Result};
use super::replies::Replies;
use super::visit::Visit;
use crate::ui::card::File;
use crate::ui::glyph::Glyph;

const SVG: &str = "image/svg+xml";

pub async fn built_in(Path(name): Path<String>) -> Result<Response> {
    let (kind, text) = match name.as_str() {
        "style.css" => ("text/css; charset=utf-8", include_str!("../../assets/web/style.css")),
        "script.js" => ("text/javascript; charset=utf-8", include_str!("../../assets/web/script.js")),
        "icon.svg" => (SVG, include_str!("../../assets/web/icon.svg")),
        _ => return Err(Failure::NotFound),
    };
    Ok(([(CONTENT_TYPE, kind)], text).into_response())
}

pub async fn glyph(Path(name): Path<String>) -> Result<Response> {
    let glyph = Glyph::all().find(|glyph| glyph.name() == name).ok_or(Failure::NotFound)?;
    // New art gets a new name.
    Ok(([(CONTENT_TYPE, SVG), (CACHE_CONTROL, "max-age=86400")], glyph.svg()).into_response())
}

pub async fn avatar(State(site): State<Arc<Site>>, Path(name): Path<String>) -> Result<Response> {
    let avatar = site.service.pictures.local_avatar(&name).await?.ok_or(Failure::NotFound)?;
    // Another picture gets another name.
    Ok(([(CONTENT_TYPE, avatar.media_type()), (CACHE_CONTROL, "max-age=86400")], avatar.bytes.clone()).into_response())
}

pub async fn picture(State(site): State<Arc<Site>>, visit: Visit) -> Result<Response> {
    let picture = site.service.local.local_picture(visit.room.ok_or(Failure::NotFound)?).await?;
    picture.map(send).ok_or(Failure::NotFound)
}

pub async fn file(
    State(site): State<Arc<Site>>,
    visit: Visit,
    Path((_, _, reply)): Path<(String, String, u64)>,
) -> Result<Response> {
    let replies: Replies = site.service.local.browser_replies(visit.room).await?;
    replies.file(visit.player, reply).map(send).ok_or(Failure::NotFound)
}

/// Only a picture is shown in place. Anything else holds players' text, and is a download.
fn send(File { name, bytes, alt }: File) -> Response {
    let (kind, disposition) = match alt {
        Some(_) => ("image/png", "inline"),
        None => ("application/octet-stream", "attachment"),
    };
    let Ok(name) = urlencode_strict(&name);
    ([(CONTENT_TYPE, kind.to_owned()), (CONTENT_DISPOSITION, format!("{disposition}; filename*=UTF-8''{name}"))], bytes)
        .into_response()
}
