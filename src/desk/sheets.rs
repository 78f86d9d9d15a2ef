//! Commands and buttons about sheets, and finding the sheet that any other command needs.

use super::{Answer, Desk, Input, Reply};
use crate::core::ids::{Caller, SheetId};
use crate::core::refusal::require;
use crate::core::words::t;
use crate::engine::view::{GameView, sheets};
use crate::service::Result;
use crate::service::sheets::SavedSheet;
use crate::ui::card::Card;
use crate::ui::control::{Control, Purpose, SheetPress};
use crate::ui::markdown::escape;

impl Desk {
    /// Goes on with the named sheet, or the only one; otherwise asks which, or offers to make one.
    pub async fn with_sheet<G: GameView>(
        &self,
        caller: &Caller,
        name: Option<&str>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        let mut sheets = self.service.sheets_called::<G>(caller, name).await?;
        sheets.retain(|saved| name.is_some() || !purpose.is_for_play() || G::check_players_own(&saved.sheet).is_ok());
        match &sheets[..] {
            [] if matches!(purpose, Purpose::Join(_) | Purpose::JoinWith(..)) => {
                self.create::<G>(caller, None, purpose).await
            }
            [] if matches!(purpose, Purpose::PlayAlone(_) | Purpose::Estimate(_)) => {
                Ok(Reply::panel(sheets::offer::<G>(purpose)))
            }
            [] if matches!(purpose, Purpose::OpenLobby(_) | Purpose::OpenPlainLobby) => {
                self.begin_with(caller, None, purpose).await
            }
            [] => Ok(Reply::panel(sheets::offer::<G>(&Purpose::Edit))),
            [only] => self.go_on(caller, only, purpose).await,
            several => Ok(Reply::panel(sheets::picker(several, purpose))),
        }
    }

    /// Makes a sheet from these fields; with none, asks for them.
    pub async fn create<G: GameView>(
        &self,
        caller: &Caller,
        fields: Option<&[String]>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        let Some(fields) = fields else {
            return Ok(Reply::form(caller, &Control::Create(G::KIND.tag(), purpose.clone()), G::create_form()));
        };
        let saved = self.service.add_sheet::<G>(caller, G::new_sheet(fields, caller.interaction)).await?;
        self.go_on(caller, &saved, purpose).await
    }

    pub(super) async fn choose<G: GameView>(
        &self,
        caller: &Caller,
        sheet: Option<SheetId>,
        purpose: &Purpose,
    ) -> Result<Reply> {
        let saved = match sheet {
            Some(id) => self.service.sheet::<G>(caller, id).await?,
            None => self.service.add_sheet::<G>(caller, G::ready_made(caller.interaction)).await?,
        };
        self.go_on(caller, &saved, purpose).await
    }

    async fn go_on<G: GameView>(&self, caller: &Caller, saved: &SavedSheet<G>, purpose: &Purpose) -> Result<Reply> {
        match purpose {
            Purpose::Show => Ok(Reply::public(sheets::shown(saved))),
            Purpose::Edit => Ok(Reply::panel(sheets::editor(saved, &G::Page::default()))),
            Purpose::Export => Ok(Self::export(saved)),
            Purpose::Retire => Ok(Reply::panel(sheets::confirm_retire(saved))),
            Purpose::Join(game) => {
                let row = self.service.game(caller, *game).await?;
                require!(row.kind == G::KIND, unknown_control);
                self.change(&row, caller, &[], |draft| Ok(draft.join(saved)?)).await
            }
            _ => self.begin_with(caller, Some(saved.id), purpose).await,
        }
    }

    /// What only one game does with a sheet.
    async fn begin_with(&self, caller: &Caller, sheet: Option<SheetId>, purpose: &Purpose) -> Result<Reply> {
        match (purpose, sheet) {
            (Purpose::PlayAlone(setup), _) => self.open_tower(caller, sheet, &setup.open()?, true).await,
            (Purpose::OpenLobby(setup), _) => self.open_tower(caller, sheet, &setup.open()?, false).await,
            (Purpose::OpenPlainLobby, _) => self.open_battle(caller, sheet).await,
            (Purpose::JoinWith(game, side), Some(sheet)) => self.join_side(caller, *game, sheet, side.open()?).await,
            (Purpose::Estimate(setup), Some(sheet)) => self.estimate(caller, sheet, &setup.open()?).await,
            (Purpose::Rest, Some(sheet)) => self.rest(caller, sheet).await,
            _ => Err(crate::core::refusal::refusal!(unknown_control).into()),
        }
    }

    pub async fn list<G: GameView>(&self, caller: &Caller) -> Result<Reply> {
        Ok(match &self.service.sheets::<G>(caller).await?[..] {
            [] => Reply::panel(sheets::offer::<G>(&Purpose::Edit)),
            saved => Answer::Private(sheets::list(saved)).into(),
        })
    }

    pub async fn sheet_names<G: GameView>(&self, caller: &Caller) -> Vec<String> {
        self.service.sheets::<G>(caller).await.unwrap_or_default().iter().map(|saved| saved.name().to_owned()).collect()
    }

    pub(super) async fn sheet_if_any<G: GameView>(
        &self,
        caller: &Caller,
        id: Option<SheetId>,
    ) -> Result<Option<SavedSheet<G>>> {
        Ok(match id {
            Some(id) => Some(self.service.sheet(caller, id).await?),
            None => None,
        })
    }

    pub(super) async fn press_on_sheet<G: GameView>(
        &self,
        input: &Input<'_>,
        id: SheetId,
        press: &SheetPress,
    ) -> Result<Reply> {
        let (caller, saved) = (input.caller, self.service.sheet::<G>(input.caller, id).await?);
        match press {
            SheetPress::Page(page) => Ok(Reply::panel(sheets::editor(&saved, &page.open()?))),
            SheetPress::Edit(edit) => {
                let edit = edit.open()?;
                if let Some(form) = input.ask(|| G::edit_form(&saved.sheet, &edit)) {
                    return Ok(form);
                }
                let apply =
                    |sheet: &mut _| Ok(G::edit(sheet, &edit, input.typed.unwrap_or_default(), caller.interaction)?);
                let edited = self.service.edit_sheet::<G>(caller, id, apply).await?;
                Ok(Reply::panel(sheets::editor(&edited, &G::page_after(&edit))))
            }
            SheetPress::Retire => {
                self.service.store.delete_sheet(saved.id).await?;
                Ok(Reply::panel(Card::new(t!("retired", name = escape(saved.name())))))
            }
        }
    }
}
