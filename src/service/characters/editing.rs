//! The buttons of a sheet: editing it, resting it and rolling with it.

use super::Characters;
use crate::core::dice::{Dice, Sealed};
use crate::core::ids::{GameId, SheetId};
use crate::core::language::Language;
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::commands::bot::BotAction;
use crate::engine::table::sheet::SavedSheet;
use crate::service::request::caller::Caller;
use crate::service::request::error::{Error, Result};
use crate::service::request::input::Input;
use crate::service::request::reply::Reply;
use crate::service::saved::games::read_table;
use crate::ui::card::Card;
use crate::ui::codec::Payload;
use crate::ui::control::SheetPress;
use crate::ui::document::Document;
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;
use crate::view::home::sheet_cards;

impl Characters {
    pub(super) async fn editor<G: Showable>(
        &self,
        caller: &Caller,
        saved: &SavedSheet<G>,
        page: Option<&Payload>,
    ) -> Result<Card> {
        Ok(sheet_cards::editor(saved, page, &self.games.content_of::<G>(caller.server, Language::current()).await?)?)
    }

    pub async fn press_on_sheet<G: Showable>(
        &self,
        input: &Input<'_>,
        id: SheetId,
        press: &SheetPress,
    ) -> Result<Reply> {
        let caller = input.caller;
        let saved = match self.sheets.sheet::<G>(caller, id).await {
            Err(Error::Refused(_)) if *press == SheetPress::Restore => return self.restore::<G>(caller, id).await,
            found => found?,
        };
        match press {
            SheetPress::Page(page) => Ok(Reply::panel(self.editor(caller, &saved, Some(page)).await?)),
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
                let content = self.games.content_of::<G>(caller.server, Language::current()).await?;
                let apply = |sheet: &mut G::Sheet| Ok(editor.apply(sheet, edit, &answers, inspiration, &content)?);
                let (edited, page) = self.sheets.edit_sheet::<G, _>(caller, id, apply).await?;
                let reply = Reply::panel(sheet_cards::editor(&edited, Some(&page), &content)?);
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
                let answers = self.narration.cleaned(input)?;
                self.roll_apart(caller, |dice| check.roll(&saved, &answers, dice)).await
            }
        }
    }

    /// Heals lasting wounds, unless the sheet is in a game that has begun. A game whose thread is gone holds nobody.
    pub async fn rest<G: Showable>(&self, caller: &Caller, saved: &SavedSheet<G>) -> Result<Reply> {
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
                self.commits.act_as_the_bot(&lobby, BotAction::Rest(saved.id)).await?;
                self.outbox.backlog.wake(lobby.id);
            }
        }
        self.store.clear_wounds(saved.id).await?;
        self.games
            .in_public(caller, async { Ok(Card::new(t!(rested, name = saved.name(), wounds = saved.wounds))) })
            .await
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
        let sheets = self.sheets.sheets_called::<G>(caller, name).await?;
        self.roll_apart(caller, |dice| tell(&sheets, &description, dice)).await
    }

    /// A roll that belongs to no game, and so has a seed of its own.
    async fn roll_apart(
        &self,
        caller: &Caller,
        tell: impl FnOnce(&mut dyn Dice) -> std::result::Result<Document, Refusal>,
    ) -> Result<Reply> {
        let seed = self.world.seed_for(GameId(caller.interaction));
        self.games
            .in_public(caller, async { Ok(Card::paged(tell(&mut Sealed::new(&seed, 0, caller.interaction))?)) })
            .await
    }
}
