//! What is slow to make: pictures, chronicles and simulations. None of it runs on the threads that make moves.

use tokio::sync::Semaphore;

use super::{Answer, Desk, Reply};
use crate::core::ids::{Caller, SheetId};
use crate::core::refusal::{refusal, require};
use crate::core::words::t;
use crate::engine::game::{GameKind, by_kind};
use crate::engine::table::Table;
use crate::engine::view::GameView;
use crate::engine::view::chronicle::{Format, chronicle};
use crate::games::tower::play::Setup;
use crate::games::tower::play::hall::Wing;
use crate::games::tower::rules::odds::Estimate;
use crate::games::tower::rules::{Climb, Options, advice};
use crate::games::tower::view as tower;
use crate::service::{Error, Result};
use crate::ui::card::{Card, File};
use crate::ui::markdown::escape;
use crate::ui::picture::Picture;

const CLIMBS_SIMULATED: u32 = 4000;

/// One job of each kind at a time, so that a crowd of them cannot take every core.
pub(super) struct SlowJobs {
    pictures: Semaphore,
    chronicles: Semaphore,
    simulations: Semaphore,
}

impl SlowJobs {
    pub fn new() -> Self {
        Self { pictures: Semaphore::new(1), chronicles: Semaphore::new(1), simulations: Semaphore::new(1) }
    }
}

async fn make<T: Send + 'static>(bench: &Semaphore, job: impl FnOnce() -> Option<T> + Send + 'static) -> Result<T> {
    let _turn = bench.acquire().await;
    tokio::task::spawn_blocking(job)
        .await
        .ok()
        .flatten()
        .ok_or_else(|| Error::Fault("a picture, chronicle or simulation failed".into()))
}

impl Desk {
    pub(super) async fn draw(&self, picture: Picture) -> Result<File> {
        make(&self.slow_jobs.pictures, move || picture.png()).await
    }

    pub async fn map(&self, caller: &Caller) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        require!(row.kind == GameKind::Tower, tower_not_here);
        let picture = Climb::picture(&Table::read(&row)?).ok_or_else(|| refusal!(not_started))?;
        let card = Card::new(format!("-# {}", escape(&picture.alt)));
        Ok(Reply::public(Card { file: Some(self.draw(picture).await?), ..card }))
    }

    pub async fn chronicle(&self, caller: &Caller, format: Format) -> Result<Reply> {
        let row = self.service.game_here(caller).await?;
        let journal = self.service.store.journal(row.id, 0, row.version).await?;
        let text = by_kind!(row.kind, G => {
            let table = Table::<G>::read(&row)?;
            require!(table.play.is_some(), not_started);
            let entries = move || journal.iter().map(crate::engine::journal::Entry::read).collect::<Result<_>>().ok();
            make(&self.slow_jobs.chronicles, move || chronicle(&table, entries()?, format)).await?
        });
        let name = format!("chronicle-{}.{}", row.id.0, if format == Format::Html { "html" } else { "md" });
        Ok(Reply::public(Card::new(t!("chronicle-attached", over = !row.live)).with_file(name, text)))
    }

    pub(super) async fn estimate(&self, caller: &Caller, sheet: SheetId, setup: &Setup) -> Result<Reply> {
        let sheet = self.service.sheet::<Climb>(caller, sheet).await?.sheet;
        let options = Options {
            house_rules: self.service.server_settings(caller.server).await?.house_rules_with(&setup.house_rules),
        };
        let text = make(&self.slow_jobs.simulations, move || {
            // One seed for all, so that two sheets are compared on the same dice.
            let estimate = Estimate::new(&sheet, &options, advice::advised, 0).run(CLIMBS_SIMULATED);
            Some(format!("{}\n{}", tower::estimate(&sheet, &options, &estimate), t!("tower-estimate-method")))
        });
        Ok(Reply::panel(Card::new(text.await?)))
    }

    /// The first page is for the channel; each reader turns the pages in private.
    pub async fn hall(&self, caller: &Caller, page: Option<(Wing, u32)>) -> Result<Reply> {
        let (wing, number) = page.unwrap_or((Wing::Champions, 0));
        let rows = self.service.store.hall(caller.server, wing, number).await?;
        let card = tower::hall::page(self.service.reigning(caller.server).await?.as_ref(), wing, number, &rows);
        Ok(if page.is_some() { Answer::Panel(card).into() } else { Reply::public(card) })
    }
}
