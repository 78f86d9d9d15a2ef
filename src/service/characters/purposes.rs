//! Commands and buttons about sheets, and finding the sheet that any other command needs.

use super::Characters;
use crate::core::ids::SheetId;
use crate::core::refusal::refusal;
use crate::engine::flavour::tone::Inspiration;
use crate::engine::play::opening::StartMode;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::Reply;
use crate::ui::card::Card;
use crate::ui::control::{Control, Purpose};
use crate::ui::form::Answers;
use crate::view::game::Showable;
use crate::view::home::{characters, sheet_cards};

impl Characters {
    /// Goes on with the named sheet, or the only one; otherwise asks which, or offers to make one.
    pub async fn with_sheet<G: Showable>(
        &self,
        caller: &Caller,
        name: Option<&str>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        let mut sheets = self.sheets.sheets_called::<G>(caller, name).await?;
        if name.is_none() && purpose.is_for_play() {
            sheets.retain(|saved| saved.sheet.check_players_own().is_ok());
        }
        // A GM's only sheet may well be their own character.
        let must_ask = name.is_none() && !sheets.is_empty() && matches!(purpose, Purpose::BringIn(_));
        if sheets.len() > 1 || must_ask {
            return Ok(Reply::panel(sheet_cards::picker(&sheets, purpose)));
        }
        match sheets.pop() {
            Some(only) => self.use_sheet(caller, only, purpose).await,
            None => self.without_sheet::<G>(caller, purpose).await,
        }
    }

    async fn without_sheet<G: Showable>(&self, caller: &Caller, purpose: &Purpose) -> Result<Reply> {
        match purpose {
            Purpose::Join(..) => self.choose::<G>(caller, None, purpose).await,
            Purpose::OpenLobby(setup) => self.lobbies.open::<G>(caller, None, setup.open()?, StartMode::Lobby).await,

            Purpose::PlayAlone(_) | Purpose::Portray(_) | Purpose::Estimate(_) | Purpose::BringIn(_) => {
                self.offer_a_sheet::<G>(caller, purpose).await
            }
            Purpose::Show | Purpose::Edit | Purpose::Retire | Purpose::Export | Purpose::Rest => {
                self.offer_a_sheet::<G>(caller, &Purpose::Edit).await
            }
        }
    }

    async fn offer_a_sheet<G: Showable>(&self, caller: &Caller, purpose: &Purpose) -> Result<Reply> {
        Ok(Reply::panel(sheet_cards::offer::<G>(purpose, self.copy_button::<G>(caller, purpose).await?)))
    }

    pub async fn use_sheet<G: Showable>(
        &self,
        caller: &Caller,
        saved: SavedSheet<G>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        match purpose {
            Purpose::Show => {
                self.games
                    .in_public(caller, async { Ok(sheet_cards::shown(&saved, self.profile(&saved).await?)) })
                    .await
            }
            Purpose::Edit => Ok(Reply::panel(self.editor(caller, &saved, None).await?)),
            Purpose::Export => {
                Ok(Reply::private(sheet_cards::exported(&saved, self.pictures.portrait_of(saved.id).await?.as_ref())))
            }
            Purpose::Retire => Ok(Reply::panel(sheet_cards::confirm_retire(&saved))),
            Purpose::Portray(upload) => self.finish_upload(caller, &saved, *upload).await,
            Purpose::Rest => self.rest(caller, &saved).await,
            Purpose::Estimate(setup) => self.estimate::<G>(caller, saved.sheet, setup.open()?).await,
            Purpose::PlayAlone(setup) => self.lobbies.open(caller, Some(saved), setup.open()?, StartMode::Alone).await,
            Purpose::OpenLobby(setup) => self.lobbies.open(caller, Some(saved), setup.open()?, StartMode::Lobby).await,

            Purpose::Join(game, setup) => self.lobbies.seat(caller, *game, saved, setup.open()?).await,
            Purpose::BringIn(game) => self.lobbies.bring_in(caller, *game, saved).await,
        }
    }

    async fn estimate<G: Showable>(&self, caller: &Caller, sheet: G::Sheet, setup: G::Setup) -> Result<Reply> {
        let defaults = self.saved_settings.server_settings(caller.server).await?.games;
        let estimate =
            self.slow_jobs.simulations.run(move || Some(G::SHEET_TOOLS?.estimate(&sheet, &setup, &defaults))).await?;
        let estimate = estimate.ok_or_else(|| refusal!(unknown_control))?;
        Ok(Reply::panel(Card::new(estimate).with_buttons([characters::back_button()])))
    }

    pub async fn inspiration(&self, caller: &Caller) -> Result<Inspiration> {
        Ok(Inspiration { tone: self.saved_settings.tone_of(caller).await?, salt: caller.interaction })
    }

    /// Makes a sheet from these answers; with none, asks for them.
    pub async fn create<G: Showable>(
        &self,
        caller: &Caller,
        answers: Option<&Answers>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        let Some(answers) = answers else {
            return Ok(Reply::form(caller, &Control::Create(G::TAG, purpose.clone()), G::creation_form()));
        };
        let (language, inspiration) = (self.games.language_here(caller).await?, self.inspiration(caller).await?);
        let sheet = language.speaks(|| G::Sheet::create(Some(answers), inspiration));
        let saved = self.sheets.add_sheet::<G>(caller, sheet).await?;
        self.use_sheet(caller, saved, purpose).await
    }

    /// With no sheet named, it is a ready-made one.
    pub async fn choose<G: Showable>(
        &self,
        caller: &Caller,
        sheet: Option<SheetId>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        match sheet {
            Some(id) => self.use_sheet(caller, self.sheets.sheet::<G>(caller, id).await?, purpose).await,
            None => Ok(self.use_a_ready_made::<G>(caller, purpose).await?.having_acted()),
        }
    }

    pub async fn list<G: Showable>(&self, caller: &Caller) -> Result<Reply> {
        Ok(match &self.sheets.sheets::<G>(caller).await?[..] {
            [] => self.offer_a_sheet::<G>(caller, &Purpose::Edit).await?,
            sheets => Reply::private(sheet_cards::list(sheets)),
        })
    }
}
