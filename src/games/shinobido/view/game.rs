//! Shinobido, as it is shown.

use super::battle::standalone::BattleCards;
use super::battle::{self, forms};
use super::mission::mode::MissionCards;
use super::mode::ModeCards;
use super::terms::{self, name, signed};
use super::tools::ShinobidoTools;
use super::{campaign, editor, mission, sheet};
use crate::core::refusal::Phrase;
use crate::engine::journal::{StoryEvent, StoryItem};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::outside::Memory;
use crate::games::shinobido::play::events::PlayEvent;
use crate::games::shinobido::play::moves::Move;
use crate::games::shinobido::rules::{Action, Event, MissionStep, Sheet, Shinobido};
use crate::ui::buttons::GameButtons;
use crate::ui::control::{GameTag, Purpose};
use crate::ui::document::Document;
use crate::ui::form::Form;
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::common::people;
use crate::view::game::Showable;
use crate::view::game::capabilities::{Editor, GmTools, OrderCards, PlanCards, Series, SheetTools, Tools, WaysIn};
use crate::view::game::parts::{Asking, Board, Description, Introduction, Question, Section, Term, Topic, WayIn};
use crate::view::game::passage::{Passage, PassageKind};
use crate::view::game::told::{Cue, Told};

impl Table<Shinobido> {
    pub fn cards(&self) -> &'static dyn ModeCards {
        if self.is_a_mission() { &MissionCards } else { &BattleCards }
    }
}

impl Showable for Shinobido {
    const TAG: GameTag = GameTag { tag: 1 };
    const HELP: &[Topic] = terms::HELP;

    const WAYS_IN: Option<&dyn WaysIn<Self>> = Some(&BothModes);
    const SERIES: Option<&dyn Series<Self>> = Some(&campaign::cards::Campaigns);
    const PLAN_CARDS: Option<&dyn PlanCards<Self>> = Some(&battle::choices::Plans);
    const ORDER_CARDS: Option<&dyn OrderCards<Self>> = Some(&battle::orders::Cards);
    const TOOLS: Option<&dyn Tools<Self>> = Some(&ShinobidoTools);
    const GM_TOOLS: Option<&dyn GmTools<Self>> = Some(&ShinobidoTools);
    const EDITOR: Option<&dyn Editor<Self>> = Some(&editor::ShinobiEditor);
    const SHEET_TOOLS: Option<&dyn SheetTools<Self>> = Some(&sheet::ShinobiTools);

    fn term(term: Term) -> Phrase {
        terms::term(term)
    }

    fn describe_sheet(sheet: &Sheet, wounds: u8) -> Description {
        sheet::describe(sheet, wounds)
    }

    fn creation_form() -> Form {
        editor::creation_form()
    }

    fn introduction(table: &Table<Self>) -> Introduction {
        table.cards().introduction(table)
    }

    fn lobby(table: &Table<Self>, make: GameButtons) -> Section {
        campaign::cards::lobby(table, make).unwrap_or_else(|| table.cards().lobby(table, make))
    }

    fn board(table: &Table<Self>, rules: &Self, make: GameButtons) -> Board {
        match rules {
            Self::Battle(battle) => battle::board::board(table, battle, make),
            Self::Mission(mission) => {
                let mut board = mission::board::board(table, mission, make);
                board.buttons.extend(
                    campaign::cards::journal_button(table).filter(|_| mission.battle().is_none() || table.is_over()),
                );
                board
            }
        }
    }

    fn question(table: &Table<Self>, to: &Asking) -> Option<Question> {
        let Seat::Character(place) = to.seat else {
            return battle::judging::question(table, to.make).or_else(|| mission::questions::to_the_gm(table, to.make));
        };
        let mut question = match table.turn_of(to.seat) {
            Some(turn) => battle::choices::question(table, turn, to),
            None if let Some(question) = campaign::growing::question(table, place, to.make) => return Some(question),
            None => mission::questions::to_roll(table, place, to)?,
        };
        if let Some(call) = campaign::growing::call_button(table, place, to.make).filter(|_| to.menu.is_none()) {
            question.choices.add_button(call);
        }
        Some(question)
    }

    fn move_form(table: &Table<Self>, seat: Seat, chosen: &Move) -> Option<Form> {
        let action = match chosen {
            Move::Act(action) => action,
            Move::Change(change) => return campaign::growing::form(*change),
            Move::Onward | Move::OnwardEdited => return mission::forms::onward(table, *chosen == Move::OnwardEdited),
            Move::Judge { .. } => return None,
        };
        table.rules()?.check(seat, action).ok()?;
        let place = seat.place()?;
        if let Action::Mission(MissionStep::Roll(attempt)) = *action {
            return mission::forms::roll(table, place, attempt);
        }
        Some(Form::narration(battle::forms::title(table, place, action)?, t!(shinobi_field_describe)))
    }

    fn passage(table: &Table<Self>, told: &Told<Self>) -> Option<Passage> {
        passage(table, told)
    }

    fn as_it_was_told(table: &Table<Self>, entry: u64) -> Option<Table<Self>> {
        table.masked_as_at(entry)
    }

    fn whereabouts(table: &Table<Self>, rules: &Self) -> Line {
        match rules {
            Self::Battle(_) => t!(notice_under_way),
            Self::Mission(mission) => {
                mission::board::scene_title(table, mission).map_or_else(|| t!(notice_under_way), Line::from)
            }
        }
    }

    fn help_on(table: &Table<Self>, _: Option<Seat>) -> u32 {
        terms::help_on(table).tag
    }

    fn odds(table: &Table<Self>, seat: Seat) -> Option<Document> {
        let in_a_battle = table.turn_of(seat).map(|turn| battle::odds::odds(table, turn));
        in_a_battle.or_else(|| mission::questions::odds(table, seat.place()?))
    }
}

struct BothModes;

impl WaysIn<Shinobido> for BothModes {
    fn on_the_home_card(&self, _: &Memory) -> Vec<WayIn> {
        vec![BattleCards.way_in(), MissionCards.way_in(), campaign::cards::way_in()]
    }

    fn again(&self, table: &Table<Shinobido>) -> (Line, Purpose) {
        table.cards().again(table)
    }
}

fn passage(table: &Table<Shinobido>, told: &Told<Shinobido>) -> Option<Passage> {
    let follows_an_attack =
        matches!(told.previous, Some(StoryItem { what: StoryEvent::Rules(Event::Attacked { .. }), .. }));
    match told.item.what {
        StoryEvent::Rules(Event::Reaches { .. }) if follows_an_attack => None,
        StoryEvent::Rules(Event::Mission(ref event)) => mission::story::passage(table, event, told),
        StoryEvent::Rules(ref event) => battle::story::passage(table, event, told),
        StoryEvent::Play(ref event) => beside_the_rules(table, event, told),
        StoryEvent::Table(_) => None,
    }
}

fn beside_the_rules(table: &Table<Shinobido>, event: &PlayEvent, told: &Told<Shinobido>) -> Option<Passage> {
    Some(match *event {
        PlayEvent::Modifier { whom, modifier } => {
            Passage::bookkeeping(t!(shinobi_modified, name = name(table, whom), by = signed(modifier)))
        }
        PlayEvent::Described { by, ref action } => {
            let what = forms::title(table, by, action).unwrap_or_else(|| t!(judging_a_check));
            let speeches = told.speeches(&Cue::of(people::speaker(table, Seat::Character(by))));
            Passage {
                speeches,
                about: vec![by],
                ..Passage::action(t!(judging_described, name = name(table, by), what = what))
            }
        }
        PlayEvent::Judged { modifier: 0, .. } | PlayEvent::Label | PlayEvent::Jotted { .. } => return None,
        PlayEvent::Judged { whom, modifier } => {
            Passage::action(t!(judging_judged, name = name(table, whom), by = signed(modifier)))
        }
        PlayEvent::Previously => campaign::story::previously(table)?,
        PlayEvent::Changed { by, change } => campaign::story::changed(table, by, change, told),
        PlayEvent::Bonded { by, with } => campaign::story::of_a_bond(table, by, with, true, told),
        PlayEvent::CalledOn { by, with } => campaign::story::of_a_bond(table, by, with, false, told),
        PlayEvent::Revealed { whom, by_name } => {
            Passage::milestone(t!(veil_lifted, name = name(table, whom), by_name = by_name))
        }
        PlayEvent::CampaignEnded => {
            Passage::new(PassageKind::Epilogue, t!(campaign_ended, title = table.campaign_title()?))
        }
        PlayEvent::Lapsed(place) => Passage::action(t!(judging_lapsed, name = name(table, place))),
        PlayEvent::Narrated { ref text, actor } => mission::story::narrated(table, text, actor),
    })
}
