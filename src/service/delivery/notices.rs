//! Keeping the channel above each game's thread informed. No move waits for it.

use std::pin::pin;
use std::sync::Arc;

use super::transport::Undelivered;
use crate::core::choice::mix;
use crate::core::durations::week_of;
use crate::core::ids::{ChannelId, GameId, MessageId, ServerId};
use crate::engine::table::Table;
use crate::games::{by_kind, hall};
use crate::service::host::world::World;
use crate::service::pictures::Pictures;
use crate::service::request::error::{Result, guarded};
use crate::service::saved::games::{SavedGames, hall_entry, kind_of, read_table};
use crate::service::saved::settings::SavedSettings;
use crate::store::{GameRow, NoticeRow, Slice, Store};
use crate::ui::card::Card;
use crate::view::game::Showable;
use crate::view::thread::notice;

/// A notice changes at most once in so many seconds. News waits for a second look, so that a slip can be undone first.
const SELDOM: i64 = 60;

/// A way to write in a server's channels.
pub trait Crier: Sync {
    /// `name` tells this message from every other, so that a repeat can be dropped.
    fn post(&self, channel: ChannelId, card: &Card, name: &str) -> impl Future<Output = Sent<MessageId>> + Send;

    fn edit(&self, channel: ChannelId, message: MessageId, card: &Card) -> impl Future<Output = Sent<()>> + Send;
}

pub type Sent<T> = std::result::Result<T, Undelivered>;

pub struct Notices {
    pub(in crate::service) store: Arc<Store>,
    pub(in crate::service) world: Arc<World>,
    pub(in crate::service) games: Arc<SavedGames>,
    pub(in crate::service) saved_settings: Arc<SavedSettings>,
    pub(in crate::service) pictures: Arc<Pictures>,
}

fn digest(card: &Card) -> u32 {
    mix(0, &format!("{:?}", card.body)) as u32
}

/// Only what may pass is tried again. A channel that will not have a notice goes without.
fn is_to_be_tried_again<T>(sent: &Sent<T>) -> bool {
    matches!(sent, Err(Undelivered::Transient(_)))
}

impl Notices {
    async fn are_wanted(&self, server: ServerId) -> Result<bool> {
        Ok(!self.saved_settings.server_settings(server).await?.no_notices)
    }

    /// For a game that has just been given a public thread in this channel. False if nothing was posted.
    pub async fn open(&self, game: GameId, channel: ChannelId, crier: &impl Crier) -> Result<bool> {
        let Some(row) = self.store.game(game).await? else { return Ok(false) };
        let Some(thread) = row.channel else { return Ok(false) };
        let card = by_kind!(kind_of(&row)?, G => {
            let table = read_table::<G>(&row)?;
            row.content.language.speaks(|| notice::card(&table, thread))
        });
        let mut notice =
            NoticeRow { game, channel, message: None, version: row.version, seen: row.version, digest: digest(&card) };
        if self.are_wanted(row.server).await? {
            notice.message = crier.post(channel, &card, &format!("{}/notice", thread.0)).await.ok();
        }
        self.store.save_notice(&notice, self.world.now()).await?;
        Ok(notice.message.is_some())
    }

    pub async fn catch_up(&self, crier: &impl Crier) -> Result {
        for mut notice in self.store.notices_behind(self.world.now() - SELDOM).await? {
            let Some(row) = self.store.game(notice.game).await? else { continue };
            let settled = if row.live { notice.seen } else { row.version };
            let told = guarded(async {
                by_kind!(kind_of(&row)?, G => self.tell(&mut notice, settled, &row, &read_table::<G>(&row)?, crier).await)
            });
            // A game that cannot be read has nothing to tell.
            let is_told = row.content.language.speaking(pin!(told)).await.unwrap_or(true);
            if is_told {
                notice.version = settled;
            }
            notice.seen = row.version;
            self.store.save_notice(&notice, self.world.now()).await?;
        }
        self.tell_of_past_weeks(crier).await
    }

    /// False if it should be tried again.
    async fn tell<G: Showable>(
        &self,
        notice: &mut NoticeRow,
        settled: u64,
        row: &GameRow,
        table: &Table<G>,
        crier: &impl Crier,
    ) -> Result<bool> {
        let Some(thread) = row.channel else { return Ok(true) };
        let card = notice::card(table, thread);
        if let Some(message) = notice.message.filter(|_| digest(&card) != notice.digest) {
            let edited = crier.edit(notice.channel, message, &card).await;
            if is_to_be_tried_again(&edited) {
                return Ok(false);
            }
            // Whoever deleted it did not want it back.
            notice.message.take_if(|_| matches!(edited, Err(Undelivered::Other(_) | Undelivered::ThreadGone)));
            notice.digest = digest(&card);
        }
        let entries = self.games.entries_to_tell::<G>(row.id, notice.version, settled).await?;
        let Some(news) = notice::news(table, &entries, thread) else { return Ok(true) };
        if !self.are_wanted(row.server).await? {
            return Ok(true);
        }
        let mut card = Card::new(news);
        if let Some((line, deposed)) = hall::to_the_deposed(&self.games.champions(row.server, Some(row.id)).await?) {
            card.body.push(line);
            card.ping.push(deposed);
        }
        card.file = self.pictures.picture_card(row.server, table).await.ok().and_then(|map| map.file);
        self.pictures.fill_in(row.server, vec![&mut card]).await?;
        let name = format!("{}/news after {}", row.id.0, notice.version);
        let mut posted = crier.post(notice.channel, &card, &name).await;
        if matches!(posted, Err(Undelivered::NoPermission)) && card.file.take().is_some() {
            posted = crier.post(notice.channel, &card, &name).await;
        }
        Ok(!is_to_be_tried_again(&posted))
    }

    /// Each is told in the channel above the thread of its best try, if it can be.
    async fn tell_of_past_weeks(&self, crier: &impl Crier) -> Result {
        for (server, week) in self.store.weeks_untold(week_of(self.world.now())).await? {
            let best =
                self.store.best_of_week(server, week, &hall::victories(), Slice { skip: 0, take: 1 }).await?.pop();
            if let Some(best) = best
                && let Some(channel) = self.store.channel_for_news(server, best.game).await?
                && let Some(id) = best.game
                && let Some(game) = self.store.game(id).await?
                && let Some(mut card) = game.content.language.speaks(|| hall::best_of_the_week(&hall_entry(best)))
                && self.are_wanted(server).await?
            {
                self.pictures.fill_in(server, vec![&mut card]).await?;
                if is_to_be_tried_again(&crier.post(channel, &card, &format!("{}/week {week}", server.0)).await) {
                    continue;
                }
            }
            self.store.note_week_told(server, week).await?;
        }
        Ok(())
    }
}
