//! One request to Discord, before it is sent.

use std::time::Duration;

use reqwest::RequestBuilder;
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use serde_json::Value;
use serenity::http::{LightMethod, Route};

use super::pacing::{Bucket, Urgency};
use crate::discord::render::wire::Message;
use crate::ui::card::File;

pub const TIMEOUT: Duration = Duration::from_secs(15);
/// Ten mebibytes, at 100 kB a second.
pub const UPLOAD_TIMEOUT: Duration = Duration::from_secs(120);
/// A few portraits need no more time than any other request.
const SMALL_UPLOAD: usize = 100_000;

/// Its reply is read with `Api::fetch`, or not at all.
pub struct Call<'a> {
    pub method: LightMethod,
    pub route: Route<'a>,
    /// None on an interaction's own routes, which the global limit exempts.
    pub urgency: Option<Urgency>,
    query: Vec<(&'static str, u64)>,
    json: Option<String>,
    files: Vec<File>,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>, urgency: Option<Urgency>) -> Self {
        Self { method, route, urgency, query: Vec::new(), json: None, files: Vec::new() }
    }

    pub fn json(self, body: &Value) -> Self {
        self.body(body.to_string())
    }

    pub fn body(self, json: String) -> Self {
        Self { json: Some(json), ..self }
    }

    pub fn message(self, message: Message<'_>) -> Self {
        Self { json: Some(message.json()), files: message.files, ..self }
    }

    pub fn query(self, query: Vec<(&'static str, u64)>) -> Self {
        Self { query, ..self }
    }

    /// An interaction's routes have none: they are used a few times and never again.
    pub fn bucket(&self) -> Option<Bucket> {
        self.urgency.map(|_| Bucket::of(self.method, self.route))
    }

    /// Gives a request this call's query, body and time limit.
    pub fn fill(&self, request: RequestBuilder) -> reqwest::Result<RequestBuilder> {
        let is_large = self.files.iter().map(|file| file.bytes.len()).sum::<usize>() > SMALL_UPLOAD;
        let request = request.query(&self.query).timeout(if is_large { UPLOAD_TIMEOUT } else { TIMEOUT });
        Ok(match self.json.clone() {
            None => request,
            Some(json) if self.files.is_empty() => request.header(CONTENT_TYPE, "application/json").body(json),
            Some(json) => request.multipart(self.form()?.text("payload_json", json)),
        })
    }

    /// Discord finds each attachment by the number in its part's name.
    fn form(&self) -> reqwest::Result<Form> {
        let mut form = Form::new();
        for (number, file) in self.files.iter().enumerate() {
            let kind = mime_guess::from_path(&file.name).first_or_octet_stream();
            let part = Part::stream(file.bytes.clone()).file_name(file.name.clone()).mime_str(kind.essence_str())?;
            form = form.part(format!("files[{number}]"), part);
        }
        Ok(form)
    }
}
