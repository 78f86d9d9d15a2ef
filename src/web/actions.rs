//! What the page's forms post. Each hands its work to the service, keeps what comes of it, and redirects to a page.

use std::sync::Arc;

use axum::Form;
use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, State};
use axum::http::StatusCode;
use axum::response::Redirect;
use serde::Deserialize;

use super::Site;
use super::draft::{self, Draft, OpenForm, Posted};
use super::failure::Result;
use super::visit::Visit;
use crate::service::{self, Reply, explain};
use crate::ui::card::Card;
use crate::ui::control::Control;
use crate::ui::form::Answers;

#[derive(Deserialize)]
pub struct Pressed {
    control: String,
    /// The private reply that holds it, if one does.
    panel: Option<u64>,
}

#[derive(Deserialize)]
pub struct Dismissed {
    reply: u64,
}

#[derive(Deserialize)]
pub struct Named {
    name: String,
}

fn redirect(visit: Visit) -> Redirect {
    Redirect::to(&format!("{visit}#now"))
}

pub async fn press(State(site): State<Arc<Site>>, visit: Visit, Form(pressed): Form<Pressed>) -> Result<Redirect> {
    // A new game gets a thread of its own, whatever is being played here.
    let visit = if Control::starts_a_game(&pressed.control) { visit.to(None) } else { visit };
    let request = site.request(visit, pressed.panel, &pressed.control).await?;
    let reply = site.ask(&request, None).await;
    Ok(redirect(site.show(&request, reply).await?))
}

pub async fn dismiss(State(site): State<Arc<Site>>, visit: Visit, Form(form): Form<Dismissed>) -> Result<Redirect> {
    site.change_replies(visit, |replies| replies.dismiss(visit.player, form.reply)).await?;
    Ok(redirect(visit))
}

pub async fn keep_form(State(site): State<Arc<Site>>, visit: Visit, Form(posted): Form<Posted>) -> Result<StatusCode> {
    site.change_draft(visit, |draft| draft.keep(&posted)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn close_form(State(site): State<Arc<Site>>, visit: Visit, Form(posted): Form<Posted>) -> Result<Redirect> {
    site.put_form_aside(visit, &posted).await?;
    Ok(redirect(visit))
}

pub async fn send_form(State(site): State<Arc<Site>>, visit: Visit, Form(posted): Form<Posted>) -> Result<Redirect> {
    let id = draft::form_id(&posted);
    let draft: Draft = site.service.local.browser_draft(visit.player, visit.room).await?;
    let request = site.request(visit, draft.form_called(id).and_then(|form| form.panel), id).await?;
    // It goes as it was posted, even if another tab has closed it: the service knows a form that is sent twice.
    let reply = site.ask(&request, Some(&draft::answers(&posted))).await;
    if reply.hands_text_back() && draft.form_called(id).is_some() {
        site.put_form_aside(visit, &posted).await?;
    } else {
        site.change_draft(visit, |draft| draft.sent(&posted)).await?;
    }
    Ok(redirect(site.show(&request, reply).await?))
}

/// For the open form, if that asks for a file.
pub async fn send_file(State(site): State<Arc<Site>>, visit: Visit, parts: Multipart) -> Result<Redirect> {
    let mut draft: Draft = site.service.local.browser_draft(visit.player, visit.room).await?;
    let Some(OpenForm { id, panel, file: Some((_, most_bytes)), .. }) = draft.form.take() else {
        return Ok(redirect(visit));
    };
    // An upload that breaks off is as good as none.
    let answers = Answers::of_file(uploaded(parts, most_bytes).await.unwrap_or_default());
    let request = site.request(visit, panel, &id).await?;
    let reply = site.ask(&request, Some(&answers)).await;
    site.service.local.save_browser_draft(visit.player, visit.room, &draft).await?;
    Ok(redirect(site.show(&request, reply).await?))
}

/// Once the file is over the limit, the rest is read and dropped: a browser shows no reply until it has sent all.
async fn uploaded(mut parts: Multipart, most_bytes: usize) -> std::result::Result<Vec<u8>, MultipartError> {
    let mut bytes = Vec::new();
    while let Some(mut part) = parts.next_field().await? {
        while let Some(chunk) = part.chunk().await? {
            if part.file_name().is_some() && bytes.len() <= most_bytes {
                bytes.extend(chunk);
            }
        }
    }
    Ok(bytes)
}

pub async fn add_player(State(site): State<Arc<Site>>, visit: Visit, Form(named): Form<Named>) -> Result<Redirect> {
    let added = site.service.local.add_local_player(visit.player, &named.name).await;
    site.go_on_or_explain(visit, added.map(|newcomer| visit.by(newcomer))).await
}

pub async fn rename(State(site): State<Arc<Site>>, visit: Visit, Form(named): Form<Named>) -> Result<Redirect> {
    let renamed = site.service.local.name_local_player(visit.player, &named.name).await;
    site.go_on_or_explain(visit, renamed.map(|()| visit)).await
}

impl Site {
    /// Keeps what was posted, and closes its form unless another tab has replaced that.
    async fn put_form_aside(&self, visit: Visit, posted: &Posted) -> Result<()> {
        let mut is_open = false;
        let keep = |draft: &mut Draft| {
            draft.keep(posted);
            is_open = draft.form_called(draft::form_id(posted)).is_some();
        };
        self.change_draft(visit, keep).await?;
        if is_open { self.replace_form(visit, None).await } else { Ok(()) }
    }
    async fn go_on_or_explain(&self, visit: Visit, outcome: service::Result<Visit>) -> Result<Redirect> {
        let error = match outcome {
            Ok(next) => return Ok(redirect(next)),
            Err(error) => error,
        };
        let request = self.request(visit, None, "").await?;
        let why = Card::new(explain(&error, request.caller.interaction));
        Ok(redirect(self.show(&request, Reply::private(why)).await?))
    }
}
