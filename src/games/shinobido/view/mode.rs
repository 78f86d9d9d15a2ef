//! All that looks different between a battle alone and a mission.

use crate::core::ids::UserId;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::play::sides::Side;
use crate::games::shinobido::rules::Shinobido;
use crate::ui::buttons::GameButtons;
use crate::ui::card::{Button, Row};
use crate::ui::control::Purpose;
use crate::ui::line::Line;
use crate::view::game::parts::{Introduction, Section, WayIn};
use crate::view::game::passage::PassageKind;

/// `Table::cards` gives the ones that a table is shown with.
pub trait ModeCards: Sync {
    fn way_in(&self) -> WayIn;

    /// The label of the button that starts another such game, and what it starts.
    fn again(&self, table: &Table<Shinobido>) -> (Line, Purpose);

    fn introduction(&self, table: &Table<Shinobido>) -> Introduction;

    fn lobby(&self, table: &Table<Shinobido>, make: GameButtons) -> Section;

    fn behind_more(&self, table: &Table<Shinobido>, person: UserId, make: GameButtons) -> Vec<Button>;

    fn to_customise(&self, table: &Table<Shinobido>, make: GameButtons) -> Section;

    /// The game's part of the GM's desk.
    fn desk(&self, table: &Table<Shinobido>, make: GameButtons) -> Vec<Row>;

    /// What a side is called, unless the GM has named it. None for a shinobi's own side.
    fn side_name(&self, side: Side) -> Option<Line>;

    /// What the chronicle makes of a battle's round.
    fn round(&self) -> PassageKind;

    /// What the chronicle makes of a battle's end.
    fn victory(&self) -> PassageKind;

    /// The question that is put to a shinobi who is about to withdraw from a battle.
    fn withdrawal(&self, table: &Table<Shinobido>, place: CharacterId) -> Line;
}
