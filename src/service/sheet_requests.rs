//! Commands and buttons about sheets, and finding the sheet that any other command needs.

use super::loading::read_table;
use super::requests::Input;
use super::{Caller, Error, Reply, Result, Service};
use crate::core::dice::{Dice, Sealed};
use crate::core::ids::{GameId, SheetId};
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::commands::bot::BotAction;
use crate::engine::flavour::tone::Inspiration;
use crate::engine::play::opening::StartMode;
use crate::engine::table::sheet::{CharacterSheet, SavedSheet};
use crate::ui::card::Card;
use crate::ui::control::{Control, Purpose, SheetPress};
use crate::ui::document::Document;
use crate::ui::form::Answers;
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;
use crate::view::home::{characters, sheet_cards};

impl Service {
    /// Goes on with the named sheet, or the only one; otherwise asks which, or offers to make one.
    pub async fn with_sheet<G: Showable>(
        &self,
        caller: &Caller,
        name: Option<&str>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        let mut sheets = self.sheets_called::<G>(caller, name).await?;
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
            Purpose::Join(..) => self.create::<G>(caller, None, purpose).await,
            Purpose::OpenLobby(setup) => self.open::<G>(caller, None, setup.open()?, StartMode::Lobby).await,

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

    pub(super) async fn use_sheet<G: Showable>(
        &self,
        caller: &Caller,
        saved: SavedSheet<G>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        match purpose {
            Purpose::Show => Ok(Reply::public(sheet_cards::shown(&saved, self.profile(&saved).await?))),
            Purpose::Edit => Ok(Reply::panel(sheet_cards::editor(&saved, None)?)),
            Purpose::Export => {
                Ok(Reply::private(sheet_cards::exported(&saved, self.portrait_of(saved.id).await?.as_ref())))
            }
            Purpose::Retire => Ok(Reply::panel(sheet_cards::confirm_retire(&saved))),
            Purpose::Portray(upload) => self.finish_upload(caller, &saved, *upload).await,
            Purpose::Rest => self.rest(caller, &saved).await,
            Purpose::Estimate(setup) => self.estimate::<G>(caller, saved.sheet, setup.open()?).await,
            Purpose::PlayAlone(setup) => self.open(caller, Some(saved), setup.open()?, StartMode::Alone).await,
            Purpose::OpenLobby(setup) => self.open(caller, Some(saved), setup.open()?, StartMode::Lobby).await,

            Purpose::Join(game, setup) => self.seat(caller, *game, saved, setup.open()?).await,
            Purpose::BringIn(game) => self.bring_in(caller, *game, saved).await,
        }
    }

    async fn estimate<G: Showable>(&self, caller: &Caller, sheet: G::Sheet, setup: G::Setup) -> Result<Reply> {
        let defaults = self.server_settings(caller.server).await?.games;
        let estimate =
            self.slow_jobs.simulations.run(move || Some(G::SHEET_TOOLS?.estimate(&sheet, &setup, &defaults))).await?;
        let estimate = estimate.ok_or_else(|| refusal!(unknown_control))?;
        Ok(Reply::panel(Card::new(estimate).with_buttons([characters::back_button()])))
    }

    async fn inspiration(&self, caller: &Caller) -> Result<Inspiration> {
        Ok(Inspiration { tone: self.tone_of(caller).await?, salt: caller.interaction })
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
        let sheet = G::Sheet::create(Some(answers), self.inspiration(caller).await?);
        let saved = self.add_sheet::<G>(caller, sheet).await?;
        self.use_sheet(caller, saved, purpose).await
    }

    /// With no sheet named, it is a ready-made one.
    pub(super) async fn choose<G: Showable>(
        &self,
        caller: &Caller,
        sheet: Option<SheetId>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        let saved = match sheet {
            Some(id) => self.sheet::<G>(caller, id).await?,
            None => self.add_sheet::<G>(caller, G::Sheet::create(None, self.inspiration(caller).await?)).await?,
        };
        let reply = self.use_sheet(caller, saved, purpose).await?;
        Ok(if sheet.is_none() { reply.having_acted() } else { reply })
    }

    pub async fn list<G: Showable>(&self, caller: &Caller) -> Result<Reply> {
        Ok(match &self.sheets::<G>(caller).await?[..] {
            [] => self.offer_a_sheet::<G>(caller, &Purpose::Edit).await?,
            sheets => Reply::private(sheet_cards::list(sheets)),
        })
    }

    pub(super) async fn press_on_sheet<G: Showable>(
        &self,
        input: &Input<'_>,
        id: SheetId,
        press: &SheetPress,
    ) -> Result<Reply> {
        let caller = input.caller;
        let saved = match self.sheet::<G>(caller, id).await {
            Err(Error::Refused(_)) if *press == SheetPress::Restore => return self.restore::<G>(caller, id).await,
            found => found?,
        };
        match press {
            SheetPress::Page(page) => Ok(Reply::panel(sheet_cards::editor(&saved, Some(page))?)),
            SheetPress::Edit(edit) => {
                let editor = offered(G::EDITOR)?;
                if let Some(form) = input.ask(editor.form(&saved.sheet, edit)?) {
                    return Ok(form);
                }
                if let Some(question) = input.warn(editor.warning(&saved.sheet, edit)) {
                    return Ok(question);
                }
                let answers = input.answers.cloned().unwrap_or_default();
                let inspiration = self.inspiration(caller).await?;
                let apply = |sheet: &mut G::Sheet| Ok(editor.apply(sheet, edit, &answers, inspiration)?);
                let (edited, page) = self.edit_sheet::<G, _>(caller, id, apply).await?;
                let reply = Reply::panel(sheet_cards::editor(&edited, Some(&page))?);
                Ok(if edited.sheet == saved.sheet { reply } else { reply.having_acted() })
            }
            SheetPress::Retire => self.retire(&saved).await,
            SheetPress::Open => self.character_card(caller, &saved).await,
            // It is back already.
            SheetPress::Restore => self.character_card(caller, &saved).await,
            SheetPress::Portrait => self.ask_for_portrait(input, &saved).await,
            SheetPress::RemovePortrait => {
                if let Some(question) = input.warn(Some(t!(portrait_remove_ask))) {
                    return Ok(question);
                }
                self.store.remove_portrait(saved.id).await?;
                self.character_card(caller, &saved).await
            }
            SheetPress::Check(check) => {
                let check = offered(G::SHEET_TOOLS)?.lone_roll(check)?;
                if let Some(form) = input.ask(Some(check.form(&saved.sheet))) {
                    return Ok(form);
                }
                let answers = self.cleaned(input)?;
                self.roll_apart(caller, |dice| check.roll(&saved, &answers, dice))
            }
        }
    }

    /// Heals lasting wounds, unless the sheet is in a game that has begun. A game whose thread is gone holds nobody.
    async fn rest<G: Showable>(&self, caller: &Caller, saved: &SavedSheet<G>) -> Result<Reply> {
        let mut lobbies = Vec::new();
        for row in self.store.live_games_of(caller.server, caller.user).await? {
            let Some(table) = (row.kind == G::GAME).then(|| read_table::<G>(&row).ok()).flatten() else { continue };
            let is_in_it = table.brought_by(caller.user).and_then(|place| table.seating.sheet(place)) == Some(saved.id);
            match row.channel {
                _ if !table.has_started() && table.seating.place_of(saved.id).is_some() => lobbies.push(row),
                Some(thread) if is_in_it => {
                    return Err(refusal!(rest_in_game, name = saved.name(), thread = thread).into());
                }
                _ => {}
            }
        }
        if saved.wounds > 0 {
            for lobby in lobbies {
                self.act_as_the_bot(&lobby, BotAction::Rest(saved.id)).await?;
                self.outbox.wake(lobby.id);
            }
        }
        self.store.clear_wounds(saved.id).await?;
        Ok(Reply::public(Card::new(t!(rested, name = saved.name(), wounds = saved.wounds))))
    }

    /// For a command. `tell` is given the sheets that `name` could mean.
    pub async fn roll_alone<G: Showable>(
        &self,
        caller: &Caller,
        name: Option<&str>,
        description: &str,
        tell: impl FnOnce(&[SavedSheet<G>], &str, &mut dyn Dice) -> std::result::Result<Document, Refusal>,
    ) -> Result<Reply> {
        let description = text::prose(description, self.limits.narration_length)?;
        let sheets = self.sheets_called::<G>(caller, name).await?;
        self.roll_apart(caller, |dice| tell(&sheets, &description, dice))
    }

    /// A roll that belongs to no game, and so has a seed of its own.
    fn roll_apart(
        &self,
        caller: &Caller,
        tell: impl FnOnce(&mut dyn Dice) -> std::result::Result<Document, Refusal>,
    ) -> Result<Reply> {
        let seed = self.world.seed_for(GameId(caller.interaction));
        let told = tell(&mut Sealed::new(&seed, 0, caller.interaction))?;
        Ok(Reply::public(Card::paged(told)))
    }
}
