//! The real binary serving its pages, and a visitor with no script.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use reqwest::header::HeaderMap;

use crate::stage::{Stage, block_on};

/// It is killed when it is dropped.
pub struct Site {
    process: Child,
    pub port: u16,
    pub key: String,
}

pub struct Page {
    /// Where any redirects led.
    pub path: String,
    pub status: u16,
    pub html: String,
    headers: HeaderMap,
}

type Pairs<'a> = &'a [(&'a str, &'a str)];

impl Site {
    pub fn start(stage: &Stage) -> Self {
        let mut command = stage.bot.command(&["play", "--web", "--port", "0"]);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut ready = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut ready).unwrap();
        let port = between(&ready, "http://127.0.0.1:", "/").parse().unwrap();
        Self { process, port, key: between(&ready, "?key=", " ").to_owned() }
    }

    /// With a form, it is a POST.
    pub fn request(&self, path: &str, form: Option<Pairs>, headers: Pairs) -> Page {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let address = format!("http://127.0.0.1:{}{path}", self.port);
        let mut request = match form {
            Some(form) => client.post(address).form(form),
            None => client.get(address),
        };
        if headers.iter().all(|(name, _)| *name != "cookie") {
            request = request.header("cookie", format!("pagoda-{}={}", self.port, self.key));
        }
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        block_on(async {
            let response = request.send().await.unwrap();
            Page {
                path: response.url().path().to_owned(),
                status: response.status().as_u16(),
                headers: response.headers().clone(),
                html: response.text().await.unwrap(),
            }
        })
    }

    pub fn get(&self, path: &str) -> Page {
        self.request(path, None, &[])
    }

    pub fn post(&self, path: &str, form: Pairs) -> Page {
        self.request(path, Some(form), &[])
    }

    /// The lowest control whose label starts so.
    #[track_caller]
    pub fn press(&self, page: &Page, label: &str) -> Page {
        let control = page.control(label);
        let (above, _) = page.html.rsplit_once(control).unwrap();
        let (_, its_form) = above.rsplit_once("<form").unwrap();
        let mut form = vec![("control", control)];
        if its_form.contains(r#"name="panel""#) {
            form.push(("panel", between(its_form, r#"name="panel" value=""#, "\"")));
        }
        self.post(&format!("{}/press", page.path), &form)
    }

    /// Adds words to the story, with no move.
    #[track_caller]
    pub fn say(&self, page: &Page, text: &str) -> Page {
        self.tell(&self.press(page, "Write"), text)
    }

    /// As `say`, in the form that is open.
    #[track_caller]
    pub fn tell(&self, form: &Page, text: &str) -> Page {
        let sent = self.send(form, text);
        if sent.html.contains("Add to the story, with no move") { self.press(&sent, "Add to the story") } else { sent }
    }

    /// Presses each label on the page that the last one gave.
    #[track_caller]
    pub fn follow(&self, page: &Page, labels: &[&str]) -> Page {
        labels[1..].iter().fold(self.press(page, labels[0]), |page, label| self.press(&page, label))
    }

    /// The open form, with this in its first field.
    #[track_caller]
    pub fn send(&self, page: &Page, text: &str) -> Page {
        let (_, rest) = page.html.split_once("name=\"field-").expect("a form with a field");
        let first_field = format!("field-{}", rest.split('"').next().unwrap());
        self.post(&format!("{}/form/send", page.path), &[("form", page.form_id()), (&first_field, text)])
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[track_caller]
fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    let Some((_, rest)) = text.split_once(before) else { panic!("no {before:?} in:\n{text}") };
    rest.split(after).next().unwrap()
}

impl Page {
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.html.contains(words), "no {words:?} in:\n{}", self.html);
        self
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    #[track_caller]
    pub fn control(&self, label: &str) -> &str {
        let controls = self.html.rsplit(r#"name="control" value=""#).filter_map(|rest| rest.split_once('"'));
        let mut wanted = controls.filter(|(_, rest)| between(rest, ">", "<").starts_with(label));
        let Some((id, _)) = wanted.next() else { panic!("no control {label:?} in:\n{}", self.html) };
        id
    }

    #[track_caller]
    pub fn form_id(&self) -> &str {
        between(&self.html, r#"name="form" value=""#, "\"")
    }

    #[track_caller]
    pub fn download(&self) -> &str {
        between(&self.html, r#"class="file" href=""#, "\"")
    }
}
