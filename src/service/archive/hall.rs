//! The hall, where a server remembers how its games ended.

use super::Archive;
use crate::core::durations::week_of;
use crate::engine::table::outside::{HallEntry, HallSelection};
use crate::games::hall;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::service::saved::games::hall_entry;
use crate::store::Slice;
use crate::ui::card::Card;

impl Archive {
    /// The first page is for the channel; each reader turns the pages in private.
    pub async fn hall(&self, caller: &Caller) -> Result<Reply> {
        self.games.in_public(caller, self.hall_page(caller, hall::HallPage::default())).await
    }

    pub async fn hall_page(&self, caller: &Caller, page: hall::HallPage) -> Result<Card> {
        let server = caller.server;
        let page = page.or_of_division(self.store.latest_division(server).await?.as_deref());
        let division = page.division();
        let slice = Slice::page_and_one_more(page.number, hall::PAGE_LENGTH);
        let rows = match page.selection() {
            HallSelection::Latest { fates } => self.store.latest_in_hall(server, division, &fates, slice).await?,
            HallSelection::OfTheWeek { victories } => {
                self.store.best_of_week(server, week_of(self.world.now()), &victories, slice).await?
            }
            HallSelection::Highest { victories } => {
                self.store.highest_in_hall(server, division, &victories, slice).await?
            }
        };
        let entries: Vec<HallEntry> = rows.into_iter().map(hall_entry).collect();
        Ok(hall::card(self.games.champions(server, None).await?.first(), page, &entries))
    }
}
