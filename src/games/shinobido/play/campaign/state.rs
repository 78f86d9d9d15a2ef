//! What a mission's table knows of its campaign.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::core::content::ContentId;
use crate::core::ids::{SheetId, UserId};
use crate::core::refusal::{Refusal, refusal};
use crate::engine::play::context::Context;
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::shinobido::play::authored::Authored;
use crate::games::shinobido::rules::mission::Outcome;
use crate::games::shinobido::rules::{Growth, Scar, Sheet, Shinobido};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    pub title: Option<Authored>,
    pub squad: Option<Authored>,
    /// How many missions came before this one.
    pub missions: u32,
    /// The written campaign that it follows.
    pub story: Option<ContentId>,
    /// What that story remembers.
    pub marks: Vec<String>,
    /// Of every shinobi who has served, by their sheet.
    pub careers: BTreeMap<SheetId, Career>,
    pub previously: Option<Previously>,
    pub is_ended: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    pub owner: UserId,
    pub growth: Vec<Growth>,
    /// How much of it the sheet in this mission's cast has had.
    pub in_the_cast: usize,
    pub scar_names: Vec<(Scar, Authored)>,
    #[serde(default)]
    pub bond: Option<Bond>,
    /// As this mission began.
    pub lethal: u8,
    pub advances_owed: u32,
    /// What the last mission did to them, until their player has answered for it.
    #[serde(default)]
    pub hurt: Option<Hurt>,
    pub service: Service,
    /// These two are of this mission.
    pub went_down: bool,
    pub has_called_on_the_bond: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bond {
    pub with: SheetId,
    pub words: Authored,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hurt {
    /// It may leave a scar.
    WentDown,
    /// It must.
    PulledThrough,
    Dying,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Service {
    Serving,
    /// They have left this mission, and will be in the next.
    SittingOut,
    Retired,
    Dead,
}

/// What a mission opens with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Previously {
    pub title: Option<Quoted>,
    pub outcome: Option<Outcome>,
    pub last_scene: Option<Quoted>,
    pub turncoats: Vec<Quoted>,
    pub dying: Vec<Quoted>,
    pub loose_ends: Vec<Quoted>,
}

/// A person's words, or with nobody's name the bot's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quoted {
    #[serde(default)]
    pub by: Option<UserId>,
    pub text: String,
}

impl From<Authored> for Quoted {
    fn from(Authored { by, text }: Authored) -> Self {
        Self { by: Some(by), text }
    }
}

impl Career {
    pub fn new(owner: UserId, advances_owed: u32) -> Self {
        Self {
            owner,
            growth: Vec::new(),
            in_the_cast: 0,
            scar_names: Vec::new(),
            bond: None,
            lethal: 0,
            advances_owed,
            hurt: None,
            service: Service::Serving,
            went_down: false,
            has_called_on_the_bond: false,
        }
    }

    fn texts(&self) -> impl Iterator<Item = &Authored> {
        self.scar_names.iter().map(|(_, name)| name).chain(self.bond.iter().map(|bond| &bond.words))
    }

    fn drop_texts(&mut self, is_gone: impl Fn(&Authored) -> bool) {
        self.scar_names.retain(|(_, name)| !is_gone(name));
        self.bond.take_if(|bond| is_gone(&bond.words));
    }
}

impl Campaign {
    pub fn texts(&self) -> impl Iterator<Item = &Authored> {
        self.title.iter().chain(&self.squad).chain(self.careers.values().flat_map(Career::texts))
    }

    /// Everyone of whom it holds something.
    pub(super) fn people(&self) -> Vec<UserId> {
        let quoted = self.previously.iter().flat_map(|it| {
            it.title.iter().chain(&it.last_scene).chain(&it.turncoats).chain(&it.dying).chain(&it.loose_ends)
        });
        let owners = self.careers.values().map(|career| career.owner);
        self.texts().map(|text| text.by).chain(quoted.filter_map(|text| text.by)).chain(owners).collect()
    }

    pub fn forget(&mut self, is_erased: impl Fn(UserId) -> bool) {
        self.title.take_if(|title| is_erased(title.by));
        self.squad.take_if(|squad| is_erased(squad.by));
        self.careers.retain(|_, career| !is_erased(career.owner));
        self.careers.values_mut().for_each(|career| career.drop_texts(|text| is_erased(text.by)));
        self.drop_quotes(|text| text.by.is_some_and(&is_erased));
    }

    fn drop_quotes(&mut self, is_gone: impl Fn(&Quoted) -> bool) {
        if let Some(Previously { title, outcome: _, last_scene, turncoats, dying, loose_ends }) = &mut self.previously {
            for one in [title, last_scene] {
                one.take_if(|text| is_gone(text));
            }
            for several in [turncoats, dying, loose_ends] {
                several.retain(|text| !is_gone(text));
            }
        }
    }

    /// A bond, a scar's name or a title that is withdrawn from the story goes from the campaign too.
    pub fn withdraw(&mut self, by: UserId, old: &str) {
        self.drop_quotes(|text| text.by == Some(by) && text.text == old);
        self.careers.values_mut().for_each(|career| career.drop_texts(|text| text.by == by && text.text == old));
    }
}

impl Table<Shinobido> {
    pub fn campaign(&self) -> Option<&Campaign> {
        self.table_state.campaign.as_ref()
    }

    pub fn career(&self, place: CharacterId) -> Option<&Career> {
        self.campaign()?.careers.get(&self.seating.sheet(place).filter(|_| !self.cast[place].sheet.gm)?)
    }

    /// With whatever they have gained since the mission began.
    pub fn sheet_as_it_is(&self, place: CharacterId) -> Sheet {
        let gained = self.career(place).and_then(|career| career.growth.get(career.in_the_cast..));
        self.cast[place].sheet.clone().grown(gained.unwrap_or_default())
    }
}

pub fn career_mut<'a>(context: &'a mut Context<Shinobido>, place: CharacterId) -> Result<&'a mut Career, Refusal> {
    let sheet = context.table().career(place).and(context.table().seating.sheet(place));
    let careers = context.table_state_mut().campaign.as_mut().map(|campaign| &mut campaign.careers);
    careers.zip(sheet).and_then(|(careers, sheet)| careers.get_mut(&sheet)).ok_or_else(|| refusal!(campaign_not_here))
}
