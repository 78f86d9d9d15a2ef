//! Commands and buttons about sheets, and finding the sheet that any other command needs.

use super::{Answer, Desk, Input, Reply};
use crate::core::ids::{Caller, SheetId};
use crate::core::words::{require, t};
use crate::engine::view::{GameView, sheets};
use crate::service::Result;
use crate::service::sheets::Owned;
use crate::ui::card::Card;
use crate::ui::control::{Control, SheetPress, Then};
use crate::ui::markdown::escape;

impl Desk {
    /// Goes on with the named sheet, or the only one; otherwise asks which, or offers to make one.
    pub async fn with_sheet<G: GameView>(&self, caller: &Caller, name: Option<&str>, then: &Then) -> Result<Reply> {
        let mut sheets = self.service.sheets_called::<G>(caller, name).await?;
        sheets.retain(|owned| name.is_some() || !then.is_for_play() || G::check_players_own(&owned.sheet).is_ok());
        match &sheets[..] {
            [] if matches!(then, Then::Join(_) | Then::JoinSide(..)) => self.create::<G>(caller, None, then).await,
            [] if matches!(then, Then::Enter(_) | Then::Odds(_)) => Ok(Reply::panel(sheets::offer::<G>(then))),
            [] if matches!(then, Then::OpenTower(_) | Then::OpenBattle) => self.begin_with(caller, None, then).await,
            [] => Ok(Reply::panel(sheets::offer::<G>(&Then::Edit))),
            [only] => self.go_on(caller, only, then).await,
            several => Ok(Reply::panel(sheets::picker(several, then))),
        }
    }

    /// Makes a sheet from these fields; with none, asks for them.
    pub async fn create<G: GameView>(&self, caller: &Caller, fields: Option<&[String]>, then: &Then) -> Result<Reply> {
        let Some(fields) = fields else {
            return Ok(Reply::form(caller, &Control::Create(G::KIND, then.clone()), G::create_form()));
        };
        let owned = self.service.add_sheet::<G>(caller, G::new_sheet(fields, caller.interaction)).await?;
        self.go_on(caller, &owned, then).await
    }

    pub(super) async fn choose<G: GameView>(
        &self,
        caller: &Caller,
        sheet: Option<SheetId>,
        then: &Then,
    ) -> Result<Reply> {
        let owned = match sheet {
            Some(id) => self.service.sheet::<G>(caller, id).await?,
            None => self.service.add_sheet::<G>(caller, G::ready_made(caller.interaction)).await?,
        };
        self.go_on(caller, &owned, then).await
    }

    async fn go_on<G: GameView>(&self, caller: &Caller, owned: &Owned<G>, then: &Then) -> Result<Reply> {
        match then {
            Then::Show => Ok(Reply::public(sheets::shown(owned))),
            Then::Edit => Ok(Reply::panel(sheets::editor(owned, &G::Page::default()))),
            Then::Export => Ok(Self::export(owned)),
            Then::Retire => Ok(Reply::panel(sheets::confirm_retire(owned))),
            Then::Join(game) => {
                let row = self.service.game(caller, *game).await?;
                require!(row.kind == G::KIND, "unknown-control");
                self.change(&row, caller, &[], |draft| Ok(draft.join(owned)?)).await
            }
            _ => self.begin_with(caller, Some(owned.id), then).await,
        }
    }

    /// What only one game does with a sheet.
    async fn begin_with(&self, caller: &Caller, sheet: Option<SheetId>, then: &Then) -> Result<Reply> {
        match (then, sheet) {
            (Then::Enter(setup), _) => self.open_tower(caller, sheet, setup, true).await,
            (Then::OpenTower(setup), _) => self.open_tower(caller, sheet, setup, false).await,
            (Then::OpenBattle, _) => self.open_battle(caller, sheet).await,
            (Then::JoinSide(game, side), Some(sheet)) => self.join_side(caller, *game, sheet, *side).await,
            (Then::Odds(setup), Some(sheet)) => self.estimate(caller, sheet, setup).await,
            (Then::Rest, Some(sheet)) => self.rest(caller, sheet).await,
            _ => Err(crate::core::words::refusal!("unknown-control").into()),
        }
    }

    pub async fn list<G: GameView>(&self, caller: &Caller) -> Result<Reply> {
        Ok(match &self.service.sheets::<G>(caller).await?[..] {
            [] => Reply::panel(sheets::offer::<G>(&Then::Edit)),
            owned => Answer::Private(sheets::list(owned)).into(),
        })
    }

    pub async fn sheet_names<G: GameView>(&self, caller: &Caller) -> Vec<String> {
        self.service.sheets::<G>(caller).await.unwrap_or_default().iter().map(|owned| owned.name().to_owned()).collect()
    }

    pub(super) async fn sheet_if_any<G: GameView>(
        &self,
        caller: &Caller,
        id: Option<SheetId>,
    ) -> Result<Option<Owned<G>>> {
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
        let (caller, owned) = (input.caller, self.service.sheet::<G>(input.caller, id).await?);
        match press {
            SheetPress::Page(page) => Ok(Reply::panel(sheets::editor(&owned, &page.read()?))),
            SheetPress::Edit(edit) => {
                let edit = edit.read()?;
                if let Some(form) = input.ask(|| G::edit_form(&owned.sheet, &edit)) {
                    return Ok(form);
                }
                let apply =
                    |sheet: &mut _| Ok(G::edit(sheet, &edit, input.typed.unwrap_or_default(), caller.interaction)?);
                let edited = self.service.edit_sheet::<G>(caller, id, apply).await?;
                Ok(Reply::panel(sheets::editor(&edited, &G::page_after(&edit))))
            }
            SheetPress::Retire => {
                self.service.store.delete_sheet(owned.id).await?;
                Ok(Reply::panel(Card::new(t!("retired", name = escape(owned.name())))))
            }
        }
    }
}
