//! `/shinobi` and `/battle`: checks, rest, and who enters a battle.

use super::{Answer, Desk, Reply};
use crate::core::ids::{Caller, GameId, SheetId};
use crate::core::refusal::{refusal, require};
use crate::core::text;
use crate::core::words::t;
use crate::engine::draft::Draft;
use crate::engine::game::{GameKind, Sheets};
use crate::engine::rules::Seat;
use crate::engine::table::{PlayedBy, Table};
use crate::engine::view::join;
use crate::games::shinobido::play::content::ROSTER;
use crate::games::shinobido::play::{Side, modifier};
use crate::games::shinobido::rules::{Attribute, Battle, Entrant};
use crate::games::shinobido::view as shinobido;
use crate::service::Result;
use crate::service::sheets::SavedSheet;
use crate::store::GameRow;
use crate::ui::card::Card;
use crate::ui::codec::Tail;
use crate::ui::control::Purpose;
use crate::ui::markdown::escape;

/// The options of `/shinobi roll`, as typed.
pub struct Check {
    pub name: Option<String>,
    pub attribute: Attribute,
    pub specialty: Option<String>,
    pub modifier: Option<String>,
    pub description: String,
}

/// The options of `/battle add`.
pub struct Addition {
    /// A ready-made foe, or one of the GM's own sheets.
    pub name: String,
    pub side: Option<Side>,
    pub by_the_bot: Option<bool>,
}

impl Desk {
    pub async fn check(&self, caller: &Caller, check: &Check) -> Result<Reply> {
        let modifier = check.modifier.as_deref().map(modifier).transpose()?.unwrap_or(0);
        let description = text::prose(&check.description, self.service.limits.narration_length)?;
        let sheets = self.service.sheets_called::<Battle>(caller, check.name.as_deref()).await?;
        require!(
            sheets.len() <= 1,
            shinobi_which,
            names = join(sheets.iter().take(10).map(|each| each.name().into()), ", ")
        );
        let sheet = &sheets.first().ok_or_else(|| refusal!(shinobi_none))?.sheet;
        let find = |wanted: &String| {
            let found = sheet.specialties.iter().find(|each| text::fold(each) == text::fold(wanted));
            found.ok_or_else(|| {
                refusal!(shinobi_no_such_specialty, name = &sheet.name, wanted = text::shorten(wanted, 64))
            })
        };
        let specialty = check.specialty.as_ref().map(find).transpose()?;
        let roll = self.service.check(caller, sheet, check.attribute, specialty.is_some(), modifier);
        let told = shinobido::check(&sheet.name, specialty.map(String::as_str), &description, &roll);
        Ok(Answer::Public(Card::paged(&told)).into())
    }

    pub async fn specialties(&self, caller: &Caller) -> Vec<String> {
        let sheets = self.service.sheets::<Battle>(caller).await.unwrap_or_default();
        sheets.into_iter().flat_map(|saved| saved.sheet.specialties).collect()
    }

    pub(super) async fn rest(&self, caller: &Caller, sheet: SheetId) -> Result<Reply> {
        let saved = self.service.sheet::<Battle>(caller, sheet).await?;
        self.service.rest(caller, &saved).await?;
        Ok(Reply::public(Card::new(t!("shinobi-rested", name = escape(saved.name()), wounds = saved.wounds))))
    }

    pub async fn start_battle(&self, caller: &Caller, shinobi: Option<&str>) -> Result<Reply> {
        self.check_no_game_here(caller).await?;
        self.with_sheet::<Battle>(caller, shinobi, &Purpose::OpenPlainLobby).await
    }

    /// A host whose shinobi is dying still gets the lobby, and hears why on pressing Join.
    pub(super) async fn open_battle(&self, caller: &Caller, sheet: Option<SheetId>) -> Result<Reply> {
        let own = self.sheet_if_any::<Battle>(caller, sheet).await?;
        let own = own.filter(|saved| Battle::character(saved, String::new()).is_ok());
        let lay = |draft: &mut Draft<Battle>, _: &_| {
            draft.table.open = true;
            own.as_ref().map(|saved| draft.join(saved)).transpose()?;
            Ok(t!("shinobi-title"))
        };
        Ok(Answer::Open(Box::new(self.service.open(caller, lay).await?)).into())
    }

    async fn battle_here(&self, caller: &Caller) -> Result<GameRow> {
        let row = self.service.store.game_in(caller.server, caller.channel).await?;
        Ok(row.filter(|row| row.kind == GameKind::Shinobido).ok_or_else(|| refusal!(shinobi_no_battle))?)
    }

    pub async fn join_battle(&self, caller: &Caller, shinobi: Option<&str>, side: Side) -> Result<Reply> {
        let row = self.battle_here(caller).await?;
        Table::<Battle>::read(&row)?.check_may_join(caller.user)?;
        self.with_sheet::<Battle>(caller, shinobi, &Purpose::JoinWith(row.id, Tail::of(&side))).await
    }

    pub(super) async fn join_side(&self, caller: &Caller, game: GameId, sheet: SheetId, side: Side) -> Result<Reply> {
        let (row, saved) = (self.service.game(caller, game).await?, self.service.sheet::<Battle>(caller, sheet).await?);
        require!(row.kind == GameKind::Shinobido, unknown_control);
        self.change(&row, caller, &[], |draft| {
            Ok(draft.join_as(&saved, |entrant: &mut Entrant| entrant.side = side.name())?)
        })
        .await
    }

    /// The ready-made foes, and the caller's own sheets.
    pub async fn addable(&self, caller: &Caller) -> Vec<String> {
        ROSTER.foes.iter().map(|foe| foe.sheet.name.clone()).chain(self.sheet_names::<Battle>(caller).await).collect()
    }

    pub async fn add(&self, caller: &Caller, addition: &Addition) -> Result<Reply> {
        let (row, wanted) = (self.battle_here(caller).await?, text::fold(&addition.name));
        let own: Option<SavedSheet<Battle>> =
            self.service.sheets(caller).await?.into_iter().find(|own| text::fold(own.name()) == wanted);
        let foe = ROSTER.foes.iter().position(|foe| text::fold(&foe.sheet.name) == wanted);
        let side = addition.side.unwrap_or(Side::Foes);
        self.as_gm(&row, caller, |draft: &mut Draft<Battle>| {
            let played_by = addition
                .by_the_bot
                .map_or(draft.foes_played_by(), |bot| if bot { PlayedBy::Bot } else { PlayedBy::Person(caller.user) });
            let Some(saved) = &own else {
                let foe = foe.ok_or_else(|| refusal!(shinobi_no_such_foe, name = text::shorten(&addition.name, 64)))?;
                return Ok(draft.add_foe(foe, side, played_by)?);
            };
            Ok(draft.admit(played_by, Some((saved.id, saved.owner)), |table| {
                let mut entrant = Battle::character(saved, table.free_name(saved.name()))?;
                (entrant.side, entrant.sheet.gm) = (side.name(), true);
                Ok(entrant)
            })?)
        })
        .await
    }

    pub async fn set_modifier(&self, caller: &Caller, typed: &str) -> Result<Reply> {
        let (row, by) = (self.battle_here(caller).await?, modifier(typed)?);
        self.as_gm(&row, caller, |draft: &mut Draft<Battle>| Ok(draft.set_modifier(by)?)).await
    }

    /// A new lobby, with the same shinobi if the player still has it.
    pub(super) async fn fight_again(&self, caller: &Caller, last: &Table<Battle>) -> Result<Reply> {
        let state = last
            .character_of(caller.user)
            .filter(|place| !last.cast[*place].sheet.gm)
            .and_then(|place| last.seat(Seat::Character(place)));
        match self.sheet_if_any::<Battle>(caller, state.and_then(|state| state.sheet).map(|(id, _)| id)).await {
            Ok(Some(saved)) => self.open_battle(caller, Some(saved.id)).await,
            _ => self.with_sheet::<Battle>(caller, None, &Purpose::OpenPlainLobby).await,
        }
    }
}
