//! The GM's characters, on their way into a battle.

use super::encounters::list_own_foes;
use super::sides::band_together;
use crate::core::content::ContentId;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::core::text;
use crate::engine::play::GameCommand;
use crate::engine::play::context::Context;
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::gate::Right;
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::SavedSheet;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rules::{Entrant, HouseRule, Sheet, Shinobido};

pub const MOST_COPIES: u8 = 6;

/// The one command that adds foes: to a lobby, a battle or a mission.
#[derive(Clone, Debug, PartialEq)]
pub struct AddFoes {
    pub foe: Source,
    pub copies: u8,
    pub side: Side,
    /// None leaves them to whoever plays the foes.
    pub by_the_bot: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A ready-made foe.
    Roster(ContentId),
    /// One of the GM's own sheets.
    Own(SheetId),
    /// Either of those, by name.
    Named(String),
}

impl AddFoes {
    /// On the foes' usual side, for whoever plays the foes.
    pub fn new(foe: Source, copies: u8) -> Self {
        Self { foe, copies, side: Side::Foes, by_the_bot: None }
    }
}

impl GameCommand<Shinobido> for AddFoes {
    /// Whoever leads a lobby may add ready-made foes. Who plays them, and on which side, is for the GM to say.
    fn right(&self, table: &Table<Shinobido>) -> Result<Right, Refusal> {
        match self {
            Self { foe: Source::Roster(_), side: Side::Foes, by_the_bot: None, .. } => right_to_arrange(table),
            _ => table.mode().gms_right(table),
        }
    }

    fn apply(&self, context: &mut Context<Shinobido>, gm: UserId) -> Result<(), Refusal> {
        let player_data = context.player_data().clone();
        let recruit = match &self.foe {
            Source::Roster(foe) => Recruit::of_the_roster(context.table(), *foe)?,
            Source::Own(sheet) => {
                Recruit::own_by_id(&player_data.sheets, *sheet).ok_or_else(|| refusal!(sheet_gone))?
            }
            Source::Named(name) => recruit_called(context.table(), name, &player_data.sheets)?,
        };
        let played_by = match self.by_the_bot {
            Some(true) => PlayedBy::Bot,
            Some(false) => PlayedBy::Person(gm),
            None => foes_played_by(context.table()),
        };
        list_own_foes(context, gm, &player_data);
        (0..self.copies.clamp(1, MOST_COPIES)).try_for_each(|_| recruit.add(context, self.side, played_by))
    }
}

/// Who may add foes and set a battle up: a lobby's leaders, and in play the GM.
pub fn right_to_arrange(table: &Table<Shinobido>) -> Result<Right, Refusal> {
    table.check_not_over()?;
    if table.has_started() { table.mode().gms_right(table) } else { Ok(Right::PrepareLobby) }
}

/// A GM who has taken the GM's seat plays the foes; otherwise the bot does.
pub fn foes_played_by(table: &Table<Shinobido>) -> PlayedBy {
    table.seating.played_by(Seat::Gm)
}

/// One of the GM's characters, on their way in.
#[derive(Clone)]
pub struct Recruit {
    pub sheet: Sheet,
    /// The GM's own sheet, if it is a copy of one.
    pub copy_of: Option<SavedSheet<Shinobido>>,
}

impl Recruit {
    pub fn of_the_roster(table: &Table<Shinobido>, foe: ContentId) -> Result<Self, Refusal> {
        Ok(Self { sheet: table.content.foe(foe)?.sheet.clone(), copy_of: None })
    }

    pub fn own_by_id(sheets: &[SavedSheet<Shinobido>], id: SheetId) -> Option<Self> {
        sheets.iter().find(|saved| saved.id == id).map(Self::own)
    }

    fn own(saved: &SavedSheet<Shinobido>) -> Self {
        Self { sheet: saved.sheet.clone(), copy_of: Some(saved.clone()) }
    }

    /// In a lobby, a minion or a boss brings `tactics` with them.
    pub fn add(&self, context: &mut Context<Shinobido>, side: Side, played_by: PlayedBy) -> Result<(), Refusal> {
        context.table().mode().make_way_for_a_foe(context)?;
        if !context.table().has_started() && self.sheet.role.is_some() {
            context.options_mut().set(HouseRule::Tactics, true);
        }
        band_together(context);
        context.admit(played_by, self.copy_of.as_ref(), |context| {
            let name =
                super::veils::draw_over(context, &self.sheet.name, self.copy_of.as_ref().map(|saved| saved.owner));
            let table = context.table();
            let sheet = Sheet { name, gm: true, ..self.sheet.clone() };
            let lethal = self.copy_of.as_ref().map_or(0, |saved| saved.wounds);
            let entrant = Entrant { lethal, side: side.name_at(table), ..Entrant::new(sheet) };
            entrant.check()?;
            Ok(entrant)
        })
    }
}

/// One of the GM's own sheets, or else a ready-made foe.
pub fn recruit_called(
    table: &Table<Shinobido>,
    name: &str,
    own_sheets: &[SavedSheet<Shinobido>],
) -> Result<Recruit, Refusal> {
    match own_sheets.iter().find(|saved| text::same_name(saved.name(), name)) {
        Some(saved) => Ok(Recruit::own(saved)),
        None => {
            let foe =
                table.content.foe_called(name).ok_or_else(|| refusal!(shinobi_no_such_foe, name = text::echo(name)))?;
            Recruit::of_the_roster(table, foe.known_by)
        }
    }
}
