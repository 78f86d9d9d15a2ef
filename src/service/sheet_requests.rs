//! Commands and buttons about sheets, and finding the sheet that any other command needs.

use super::loading::read_table;
use super::requests::Input;
use super::{Answer, Caller, Reply, Result, Service};
use crate::core::dice::{Dice, Sealed};
use crate::core::ids::{GameId, SheetId};
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::game::Sheets;
use crate::engine::outside::{Company, SavedSheet};
use crate::engine::view::{GameView, sheet_cards};
use crate::ui::card::Card;
use crate::ui::control::{Control, Purpose, SheetPress};
use crate::ui::form::Answers;

fn editor<G: GameView>(saved: &SavedSheet<G>) -> Reply {
    Reply::panel(sheet_cards::editor(saved, &G::Page::default()))
}

impl Service {
    /// Goes on with the named sheet, or the only one; otherwise asks which, or offers to make one.
    pub async fn with_sheet<G: GameView>(
        &self,
        caller: &Caller,
        name: Option<&str>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        let mut sheets = self.sheets_called::<G>(caller, name).await?;
        if name.is_none() && purpose.is_for_play() {
            sheets.retain(|saved| G::check_players_own(&saved.sheet).is_ok());
        }
        if sheets.len() > 1 {
            return Ok(Reply::panel(sheet_cards::picker(&sheets, purpose)));
        }
        match sheets.pop() {
            Some(only) => self.use_sheet(caller, only, purpose).await,
            None => self.without_sheet::<G>(caller, purpose).await,
        }
    }

    async fn without_sheet<G: GameView>(&self, caller: &Caller, purpose: &Purpose) -> Result<Reply> {
        match purpose {
            Purpose::Join(_) | Purpose::JoinWith(..) => self.create::<G>(caller, None, purpose).await,
            Purpose::OpenLobby(setup) => self.open::<G>(caller, None, setup.open()?, Company::Lobby).await,
            Purpose::OpenPlainLobby => self.open::<G>(caller, None, G::Setup::default(), Company::Lobby).await,
            Purpose::PlayAlone(_) | Purpose::Estimate(_) => Ok(Reply::panel(sheet_cards::offer::<G>(purpose))),
            Purpose::Show | Purpose::Edit | Purpose::Retire | Purpose::Export | Purpose::Rest => {
                Ok(Reply::panel(sheet_cards::offer::<G>(&Purpose::Edit)))
            }
        }
    }

    pub(super) async fn use_sheet<G: GameView>(
        &self,
        caller: &Caller,
        saved: SavedSheet<G>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        match purpose {
            Purpose::Show => Ok(Reply::public(sheet_cards::shown(&saved))),
            Purpose::Edit => Ok(editor(&saved)),
            Purpose::Export => Ok(Reply::private(sheet_cards::exported(&saved))),
            Purpose::Retire => Ok(Reply::panel(sheet_cards::confirm_retire(&saved))),
            Purpose::Rest => self.rest(caller, &saved).await,
            Purpose::Estimate(setup) => self.estimate::<G>(caller, saved.sheet, setup.open()?).await,
            Purpose::PlayAlone(setup) => self.open(caller, Some(saved), setup.open()?, Company::Alone).await,
            Purpose::OpenLobby(setup) => self.open(caller, Some(saved), setup.open()?, Company::Lobby).await,
            Purpose::OpenPlainLobby => self.open(caller, Some(saved), G::Setup::default(), Company::Lobby).await,
            Purpose::Join(game) => self.seat(caller, *game, saved, G::Setup::default()).await,
            Purpose::JoinWith(game, setup) => self.seat(caller, *game, saved, setup.open()?).await,
        }
    }

    /// Makes a sheet from these answers; with none, asks for them.
    pub async fn create<G: GameView>(
        &self,
        caller: &Caller,
        answers: Option<&Answers>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        let Some(answers) = answers else {
            return Ok(Reply::form(caller, &Control::Create(G::TAG, purpose.clone()), G::create_form()));
        };
        let saved = self.add_sheet::<G>(caller, G::new_sheet(answers, caller.interaction)).await?;
        self.use_sheet(caller, saved, purpose).await
    }

    /// With no sheet named, it is a ready-made one.
    pub(super) async fn choose<G: GameView>(
        &self,
        caller: &Caller,
        sheet: Option<SheetId>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        let saved = match sheet {
            Some(id) => self.sheet::<G>(caller, id).await?,
            None => self.add_sheet::<G>(caller, G::ready_made(caller.interaction)).await?,
        };
        self.use_sheet(caller, saved, purpose).await
    }

    pub async fn list<G: GameView>(&self, caller: &Caller) -> Result<Reply> {
        Ok(match &self.sheets::<G>(caller).await?[..] {
            [] => Reply::panel(sheet_cards::offer::<G>(&Purpose::Edit)),
            sheets => Answer::Private(sheet_cards::list(sheets)).into(),
        })
    }

    pub(super) async fn press_on_sheet<G: GameView>(
        &self,
        input: &Input<'_>,
        id: SheetId,
        press: &SheetPress,
    ) -> Result<Reply> {
        let caller = input.caller;
        let saved = self.sheet::<G>(caller, id).await?;
        match press {
            SheetPress::Page(page) => Ok(Reply::panel(sheet_cards::editor(&saved, &page.open()?))),
            SheetPress::Edit(edit) => {
                let edit = edit.open()?;
                if let Some(form) = input.ask(|| G::edit_form(&saved.sheet, &edit)) {
                    return Ok(form);
                }
                let answers = input.answers.cloned().unwrap_or_default();
                let apply = |sheet: &mut _| Ok(G::edit(sheet, &edit, &answers, caller.interaction)?);
                let edited = self.edit_sheet::<G>(caller, id, apply).await?;
                Ok(Reply::panel(sheet_cards::editor(&edited, &G::page_after(&edit))))
            }
            SheetPress::Retire => {
                self.store.delete_sheet(saved.id).await?;
                Ok(Reply::panel(sheet_cards::retired(&saved)))
            }
        }
    }

    /// Heals lasting wounds, unless the sheet is in a game. A game whose thread is gone holds nobody.
    async fn rest<G: GameView>(&self, caller: &Caller, saved: &SavedSheet<G>) -> Result<Reply> {
        for row in self.store.live_games_of(caller.server, caller.user).await? {
            if row.kind == G::GAME
                && let Some(thread) = row.channel
                && read_table::<G>(&row).is_ok_and(|table| table.seating.place_of(saved.id).is_some())
            {
                return Err(refusal!(rest_in_game, name = saved.name(), thread = thread).into());
            }
        }
        self.store.clear_wounds(saved.id).await?;
        Ok(Reply::public(sheet_cards::rested(saved)))
    }

    /// A roll that belongs to no game, and so has a seed of its own. `tell` is given the sheets that `name` could mean.
    pub async fn roll_alone<G: Sheets>(
        &self,
        caller: &Caller,
        name: Option<&str>,
        description: &str,
        tell: impl FnOnce(&[SavedSheet<G>], &str, &mut dyn Dice) -> std::result::Result<String, Refusal>,
    ) -> Result<Reply> {
        let description = text::prose(description, self.limits.narration_length)?;
        let sheets = self.sheets_called::<G>(caller, name).await?;
        let seed = self.world.seed_for(GameId(caller.interaction));
        let told = tell(&sheets, &description, &mut Sealed::new(&seed, 0, caller.interaction))?;
        Ok(Answer::Public(Card::paged(&told)).into())
    }
}
