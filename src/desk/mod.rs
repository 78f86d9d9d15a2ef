//! The front desk: a command or a press comes in, a service is called, and cards go out.
//! Discord and the terminal both come here, so neither decides anything.

mod delivery;
mod game;
mod gm;
mod keepsakes;
mod personal;
mod play;
mod reply;
mod settings;
mod sheet_file;
mod sheets;
mod shinobido;
mod table;
mod tower;

use std::panic::AssertUnwindSafe;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use futures_util::FutureExt;

use crate::core::ids::{Caller, UserId};
use crate::core::metrics::Counter;
use crate::core::refusal::{refusal, require};
use crate::core::words::t;
use crate::engine::game::{GameKind, by_kind};
use crate::engine::view::help::{self, Topic};
use crate::engine::view::panels;
use crate::service::{Error, Result, Service};
use crate::ui::card::{Card, Form};
use crate::ui::control::{Control, Namesake};
use crate::ui::markdown;

pub use delivery::{CardWish, Delivery, Pending};
pub use gm::{GmAct, GmOptions};
pub use reply::{Answer, Reply};
pub use settings::{PersonalChanges, ServerChanges};
pub use shinobido::{Addition, Check};

pub struct Desk {
    pub service: Service,
    /// Each player's presses in the present second. Losing it costs nothing.
    presses: DashMap<UserId, (Instant, u32)>,
    slow_jobs: keepsakes::SlowJobs,
}

/// Runs work so that a panic in it is one more fault, and harms nothing else.
pub async fn guarded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(Error::Fault("panicked".into())))
}

/// Why something was not done. A fault is logged under a reference that the player is given.
pub fn explain(error: &Error, interaction: u64) -> String {
    match error {
        Error::Refused(refusal) => refusal.escaped(markdown::escape),
        Error::Stale { undone } => t!("stale", undone = *undone),
        Error::Conflict => t!("busy"),
        Error::Storage(_) | Error::Fault(_) => {
            Counter::Faults.count();
            let reference = format!("{interaction:x}");
            tracing::error!(reference, %error, "a request failed");
            t!(if matches!(error, Error::Storage(_)) { "fault-storage" } else { "fault" }, reference = reference)
        }
    }
}

impl Desk {
    pub fn new(service: Service) -> Self {
        Self { service, presses: DashMap::new(), slow_jobs: keepsakes::SlowJobs::new() }
    }

    /// Does one request's work. Whatever stops it is explained, and what was typed goes back to its author.
    pub async fn serve(&self, caller: &Caller, typed: &[String], work: impl Future<Output = Result<Reply>>) -> Reply {
        Counter::Interactions.count();
        let outcome = match self.count_press(caller.user) {
            Ok(()) => guarded(work).await,
            Err(error) => Err(error),
        };
        outcome.unwrap_or_else(|error| {
            Answer::Private(panels::with_text_back(explain(&error, caller.interaction), typed)).into()
        })
    }

    fn count_press(&self, user: UserId) -> Result {
        let most = self.service.limits.presses_per_second;
        if most == 0 {
            return Ok(());
        }
        let mut window = self.presses.entry(user).or_insert((Instant::now(), 0));
        if window.0.elapsed() >= Duration::from_secs(1) {
            *window = (Instant::now(), 0);
        }
        window.1 += 1;
        require!(window.1 <= most, limit_presses);
        Ok(())
    }

    pub fn forget_old_presses(&self) {
        self.presses.retain(|_, (since, _)| since.elapsed() < Duration::from_secs(1));
    }

    /// A button or a list's option; with `typed`, the form that it opened.
    pub async fn press(&self, caller: &Caller, id: &str, typed: Option<&[String]>) -> Result<Reply> {
        let control = Control::decode(id)?;
        let input = Input { caller, control: &control, typed, is_button: true };
        match &control {
            Control::Game(prompt_ref, press) => {
                let row = self.service.game(caller, prompt_ref.game).await?;
                by_kind!(row.kind, G => self.press_in_game::<G>(&input, &row, *prompt_ref, press).await)
            }
            Control::Sheet(kind, sheet, press) => {
                by_kind!(GameKind::tagged(*kind)?, G => self.press_on_sheet::<G>(&input, *sheet, press).await)
            }
            Control::Create(kind, purpose) => {
                by_kind!(GameKind::tagged(*kind)?, G => self.create::<G>(caller, typed, purpose).await)
            }
            Control::Choose(kind, sheet, purpose) => {
                by_kind!(GameKind::tagged(*kind)?, G => self.choose::<G>(caller, *sheet, purpose).await)
            }
            Control::Help(topic) => Ok(Reply::panel(help::page(
                Topic::ALL.into_iter().find(|each| *each as u32 == *topic).ok_or_else(|| refusal!(unknown_control))?,
            ))),
            Control::Hall(page) => self.hall(caller, Some(page.open()?)).await,
            Control::Import(kind, id, replace) => {
                by_kind!(GameKind::tagged(*kind)?, G => self.finish_import::<G>(caller, *id, *replace == Namesake::Replace).await)
            }
            Control::Privacy(wish) => self.privacy(caller, *wish).await,
            Control::Dismiss => Ok(Reply::panel(Card::new(t!("nothing-changed")))),
            Control::List(_) => Err(refusal!(unknown_control).into()),
        }
    }
}

/// A press, or the form that came of it.
struct Input<'a> {
    caller: &'a Caller,
    control: &'a Control,
    typed: Option<&'a [String]>,
    /// False for a command that stands for a button.
    is_button: bool,
}

impl Input<'_> {
    /// The form to show, if one is needed and has not come back yet.
    fn ask(&self, form: impl FnOnce() -> Option<Form>) -> Option<Reply> {
        self.typed.is_none().then(form)?.map(|form| Reply::form(self.caller, self.control, form))
    }
}
