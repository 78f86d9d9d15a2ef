//! Joining a game, from choosing a sheet to taking a seat.

use super::Characters;
use crate::core::{namesakes, text};
use crate::engine::flavour::tone::Inspiration;
use crate::engine::play::seats::check_can_join;
use crate::engine::table::Table;
use crate::engine::table::sheet::CharacterSheet;
use crate::service::request::caller::Caller;
use crate::service::request::error::Result;
use crate::service::request::reply::{Reply, Response};
use crate::service::saved::games::read_table;
use crate::service::saved::settings::language_of_a_new_game;
use crate::ui::codec::Payload;
use crate::ui::control::Purpose;
use crate::view::game::Showable;
use crate::view::game::capabilities::offered;
use crate::view::home::sheet_cards;

/// How many ready-made characters are looked through, for one whose name nobody has.
const NAMES_TRIED: u64 = 20;

impl Characters {
    /// Joins the game here with these options.
    pub async fn join_here<G: Showable>(&self, caller: &Caller, name: Option<&str>, setup: &G::Setup) -> Result<Reply> {
        let row = self.games.game_here_of::<G>(caller).await?;
        self.join(caller, &read_table::<G>(&row)?, name, setup).await
    }

    /// Refuses before a sheet is asked for, if there would be no place for it.
    pub async fn join<G: Showable>(
        &self,
        caller: &Caller,
        table: &Table<G>,
        name: Option<&str>,
        setup: &G::Setup,
    ) -> Result<Reply> {
        check_can_join(table, caller.user)?;
        let purpose = Purpose::Join(table.id(), Payload::of(setup));
        if name.is_none() && table.played_as_a_player(caller.user).or(table.brought_by(caller.user)).is_some() {
            let mut sheets = self.sheets.sheets::<G>(caller).await?;
            sheets.retain(|saved| saved.sheet.check_players_own().is_ok());
            return Ok(Reply::panel(sheet_cards::picker(&sheets, &purpose)));
        }
        self.with_sheet::<G>(caller, name, &purpose).await
    }

    /// Makes a character of a kind that the game lacks, if it is for joining one, and goes on with it.
    pub(super) async fn use_a_ready_made<G: Showable>(&self, caller: &Caller, purpose: &Purpose) -> Result<Reply> {
        let table = match purpose {
            Purpose::Join(game, _) => Some(self.games.table::<G>(caller, *game).await?),
            _ => None,
        };
        if let Some(table) = &table {
            check_can_join(table, caller.user)?;
        }
        let cast = table.as_ref().map_or(&[][..], |table| &table.cast);
        let mut taken = self.sheets.sheet_names::<G>(caller).await?;
        taken.extend(cast.iter().map(|character| G::name(character).to_owned()));
        let inspiration = self.inspiration(caller).await?;
        // Its name, look and techniques will be read in the game's thread.
        let language = match &table {
            Some(table) => table.content.language,
            None => language_of_a_new_game(&self.store, caller).await?,
        };
        let draw = |number| {
            language.speaks(|| {
                G::ready_made(cast, Inspiration { salt: inspiration.salt.wrapping_add(number), ..inspiration })
            })
        };
        let is_free = |sheet: &G::Sheet| taken.iter().all(|name| !text::same_name(name, sheet.name()));
        let sheet = (0..NAMES_TRIED).map(draw).find(is_free).unwrap_or_else(|| {
            let mut sheet = draw(0);
            sheet.rename(namesakes::free_sheet_name(sheet.name(), &taken));
            sheet
        });

        let saved = self.sheets.add_sheet::<G>(caller, sheet).await?;
        let Some(table) = table else { return self.use_sheet(caller, saved, purpose).await };
        let card = sheet_cards::joined_as::<G>(self.profile(&saved).await?, purpose, !table.has_started());
        Ok(Reply { response: Response::Panel(card), ..self.use_sheet(caller, saved, purpose).await? })
    }

    /// Starts something here, with the sheet of this name or whichever the caller goes on to choose.
    pub async fn start<G: Showable>(&self, caller: &Caller, name: Option<&str>, purpose: &Purpose) -> Result<Reply> {
        if purpose.starts_a_game() {
            self.lobbies.check_no_game_here(caller).await?;
        }
        self.with_sheet::<G>(caller, name, purpose).await
    }

    /// A new game like one that has ended, with the same sheet if the player still has it.
    pub async fn again<G: Showable>(&self, caller: &Caller, last: &Table<G>) -> Result<Reply> {
        self.lobbies.check_no_game_here(caller).await?;
        let (_, purpose) = offered(G::WAYS_IN)?.again(last);
        let played = last.played_as_a_player(caller.user).and_then(|place| last.seating.sheet(place));
        let sheets = self.sheets.sheets::<G>(caller).await?;
        let same = sheets.into_iter().find(|saved| Some(saved.id) == played);
        match same.filter(|saved| saved.sheet.check_players_own().is_ok()) {
            Some(saved) => self.use_sheet(caller, saved, &purpose).await,
            None => self.with_sheet::<G>(caller, None, &purpose).await,
        }
    }
}
