//! `/privacy`, and erasing a person.

pub mod export;

use crate::core::refusal::plain;
use std::sync::Arc;

use serde_json::json;
use tokio::sync::Mutex;

use super::commits::Commits;
use super::delivery::Outbox;
use super::pictures::Pictures;
use super::request::caller::Caller;
use super::request::error::{Error, Result};
use super::request::reply::Reply;
use super::saved::games::{SavedGames, kind_of, read_table};
use super::saved::settings::SavedSettings;
use super::story::Narration;
use crate::core::ids::{Realm, ServerId, UserId};
use crate::core::refusal::require;
use crate::engine::commands::bot::BotAction;
use crate::engine::commands::erasure;
use crate::engine::journal::Words;
use crate::games::by_kind;
use crate::games::packs::GuardDraft;
use crate::store::{GameRow, Store};
use crate::ui::card::Card;
use crate::ui::control::Privacy;
use crate::ui::document::document;
use crate::ui::wording::t;
use crate::view::home::privacy;

/// Shows, exports and erases what is stored of a person.
pub struct PersonalData {
    pub(super) store: Arc<Store>,
    pub(super) games: Arc<SavedGames>,
    pub(super) saved_settings: Arc<SavedSettings>,
    pub(super) commits: Arc<Commits>,
    pub(super) pictures: Arc<Pictures>,
    pub(super) outbox: Arc<Outbox>,
    pub(super) narration: Arc<Narration>,
    /// Held for the whole of an erasure.
    pub(super) erasing: Mutex<()>,
}

impl PersonalData {
    pub async fn privacy(&self, caller: &Caller, wish: Privacy) -> Result<Reply> {
        let realm = caller.server.realm();
        let local = realm == Realm::Local;
        Ok(match wish {
            Privacy::Explain => {
                Reply::panel(privacy::card(realm, self.store.count_unsent(caller.server, caller.user).await?))
            }
            Privacy::Messages(page) => self.narration.list_copies(caller, None, page).await?,
            Privacy::Portraits(remove) => self.pictures.own_portraits(caller, remove).await?,
            Privacy::Withdraw(message) => self.narration.withdraw(caller, message).await?,
            Privacy::AskToErase => Reply::panel(privacy::confirm_erasure(caller.user, realm)),
            Privacy::Export => {
                let data = format!("{:#}\n", self.export(caller.user, realm).await?);
                Reply::private(
                    Card::new(t!(privacy_exported, local = local)).with_file(plain!(file_my_data) + ".json", data),
                )
            }
            Privacy::Erase(person) => {
                require!(person == caller.user, unknown_control);
                self.store.begin_erasure(person, realm).await?;
                let told = match self.finish_erasures_of(Some(person), realm).await {
                    Ok(is_wiped) => {
                        document![t!(privacy_erased, local = local), (!is_wiped).then(|| t!(privacy_traces_left))]
                    }
                    Err(error) => {
                        tracing::error!(%error, "an erasure is half done, and will be tried again");
                        t!(privacy_erasure_begun).into()
                    }
                };
                Reply::panel(Card::new(told))
            }
        })
    }

    /// For start-up, when nobody is waiting. The bot can run without it.
    pub async fn clear_remnants_of_erasures(&self) {
        if let Err(error) = self.store.rewrite_if_owed(i64::MAX).await {
            tracing::error!(%error, "the database could not be written anew after an erasure");
        }
    }

    /// Carries out every erasure that has begun.
    pub async fn finish_erasures(&self, realm: Realm) -> Result {
        self.finish_erasures_of(None, realm).await.map(drop)
    }

    /// `only` this person's, or everyone's. One that fails holds up no other. False if the database's log still holds
    /// traces of anything deleted.
    async fn finish_erasures_of(&self, only: Option<UserId>, realm: Realm) -> Result<bool> {
        let _only_erasure = self.erasing.lock().await;
        let mut outcome = Ok(());
        let begun = self.store.erasures_begun(realm).await?;
        for person in begun.into_iter().filter(|person| only.is_none_or(|only| only == *person)) {
            outcome = outcome.and(self.erase(person, realm).await);
        }
        let is_wiped = self.store.wipe_traces().await?;
        outcome.map(|()| is_wiped)
    }

    /// False if the game is nobody else's, or cannot be read, and so must go altogether.
    async fn erase_from(&self, row: &GameRow, person: UserId) -> Result<bool> {
        let is_shared = by_kind!(kind_of(row)?, G => {
            read_table::<G>(row).is_ok_and(|table| !erasure::is_only_of(&table, person))
        });
        if !is_shared {
            return Ok(false);
        }
        match self.commits.act_as_the_bot(row, BotAction::Erase(person)).await {
            Ok(()) => Ok(true),
            Err(Error::Fault(_)) => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// Erases a person in every server, or on this machine. It is safe to repeat.
    async fn erase(&self, person: UserId, realm: Realm) -> Result {
        for id in self.store.games_holding(person, realm).await? {
            let Some(row) = self.store.game(id).await? else { continue };
            if self.erase_from(&row, person).await? {
                self.outbox.backlog.wake(id);
            } else {
                self.store.delete_game(id).await?;
            }
        }
        for (id, text) in self.store.packs_written_by(person, realm).await? {
            let guard = GuardDraft::of_pack(&text)?;
            // A game draws its guards from those of its language, so that must stay as it was.
            let language = self.store.pack(id).await?.and_then(|pack| pack.language);
            let told: Vec<String> =
                guard.lines().into_iter().map(|line| json!(Words::Stock(line)).to_string()).collect();
            self.store
                .erase_pack(
                    id,
                    &language.unwrap_or_default().speaks(|| guard.without_words()).as_a_pack(None, language),
                    &told,
                )
                .await?;
        }
        if realm == Realm::Servers {
            // That place's own id is theirs, so nothing of it can stay.
            self.store.erase_server(ServerId::direct(person)).await?;
        }
        self.saved_settings.forget_languages_of(person, realm);
        Ok(self.store.erase_player_data(person, realm).await?)
    }
}
