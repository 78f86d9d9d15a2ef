//! The contest at a table. Its words are literals and its terms are borrowed, because the catalog ships.

use std::convert::Infallible;

use super::rules::{Action, Contest, Thrower, Thrown};
use crate::core::refusal::{Phrase, Refusal};
use crate::engine::draft::Draft;
use crate::engine::journal::{Agent, Show, StoryEvent};
use crate::engine::rules::Seat;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::outside::OpenRequest;
use crate::engine::table::seating::PlayedBy;
use crate::engine::table::sheet::SavedSheet;
use crate::games::shinobido::rules::Shinobido;
use crate::ui::buttons::GameButtons;
use crate::ui::codec::tags;
use crate::ui::control::GameTag;
use crate::ui::document::Document;
use crate::ui::form::Form;
use crate::ui::line::Line;
use crate::view::game::parts::{Asking, Board, CastMember, Introduction, Question, Section, Term};
use crate::view::game::passage::Passage;
use crate::view::home::help::Topic;
use crate::view::story::passages::{Cue, Told, speaker};

const TITLE: &str = "Skipping stones";

tags!(Action {
    0 => Throw,
});

fn text(words: impl Into<Line>) -> Document {
    words.into().into()
}

impl Game for Contest {
    const TAG: GameTag = GameTag { tag: 100 };
    const FOES_SEAT: Seat = Seat::Gm;
    const HELP: &[Topic] = &[Topic { tag: 100, title: || TITLE.into(), text: || text("Throw two stones.") }];
    type Sheet = Thrower;
    type Check = std::convert::Infallible;
    type Setup = ();
    type Move = Action;
    type Menu = Infallible;
    type FreeAction = Infallible;
    type Order = ();
    type PlayEvent = ();
    type TurnState = ();
    type TableState = ();

    fn open(draft: &mut Draft<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal> {
        if let Some(saved) = &request.sheet {
            draft.join(saved, &())?;
        }
        Ok(TITLE.to_owned())
    }

    fn check_room(table: &Table<Self>) -> Result<(), Refusal> {
        if table.cast.len() < 4 { Ok(()) } else { Err(crate::core::refusal::refusal!(not_now)) }
    }

    fn character(table: &mut Table<Self>, saved: &SavedSheet<Self>, (): &()) -> Result<Thrower, Refusal> {
        Ok(Thrower { name: table.free_name(saved.name()) })
    }

    fn asked(table: &Table<Self>) -> Vec<Seat> {
        table.rules().map(Self::waiting).unwrap_or_default()
    }

    fn play(draft: &mut Draft<Self>, seat: Seat, chosen: &Action) -> Result<(), Refusal> {
        draft.step(seat, chosen)
    }

    fn automatic(_: &Table<Self>, _: Seat, played_by: PlayedBy) -> Option<(Action, Agent)> {
        played_by.person().is_none().then_some((Action::Throw, Agent::Bot))
    }

    fn tell(draft: &mut Draft<Self>, event: Thrown) {
        let words = draft.take_words(event.by);
        draft.add_to_story(StoryEvent::Rules(event), words);
        draft.show(Show::Post);
    }

    fn anonymise(table: &mut Table<Self>, place: usize, name: String) {
        table.cast[place].name = name;
    }

    fn term(term: Term) -> Phrase {
        Shinobido::term(term)
    }

    fn introduction(table: &Table<Self>) -> Introduction {
        let member =
            |seat| CastMember { speaker: speaker(table, seat), about: Line::default(), opens_the_story: false };
        let cast = table.seats().map(member).collect();
        Introduction { title: TITLE.into(), cast, opening: text("The lake is flat.") }
    }

    fn lobby(table: &Table<Self>, _: GameButtons) -> Section {
        let names = table.cast.iter().map(|thrower| &thrower.name);
        Section { text: text(Line::join(", ", names)), rows: Vec::new() }
    }

    fn board(table: &Table<Self>, contest: &Self, _: GameButtons) -> Board {
        let score = |(thrower, skips): (&Thrower, _)| text(format!("{}: {skips:?}", thrower.name));
        Board { text: table.cast.iter().zip(&contest.skips).map(score).collect(), buttons: Vec::new() }
    }

    fn is_simultaneous(table: &Table<Self>) -> bool {
        table.has_started()
    }

    fn question(table: &Table<Self>, to: &Asking<Self>) -> Option<Question> {
        let throw = to.make.play(format!("{} throws", table.name(to.seat)), &Action::Throw);
        Some(Question {
            situation: Document::default(),
            clause: "throw a stone.".into(),
            choices: Section::of_buttons(Document::default(), [throw]),
            invitation: None,
        })
    }

    fn move_form(_: &Table<Self>, _: Seat, _: &Action) -> Option<Form> {
        Some(Form::narration("Throw", "How does it fly?"))
    }

    fn passage(table: &Table<Self>, told: &Told<Self>) -> Option<Passage> {
        let StoryEvent::Rules(Thrown { by, skips }) = told.item.what else { return None };
        let caption = format!("{}'s stone skips {skips} times.", table.name(by));
        Some(Passage { speeches: told.speeches(&Cue::of(speaker(table, by))), ..Passage::action(caption.into()) })
    }
}
