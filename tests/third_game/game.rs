//! The contest at a table. Its words are literals and its terms are borrowed, because the catalog ships.

use super::rules::{Action, Contest, Thrower, Thrown};
use crate::core::refusal::{Phrase, Refusal};
use crate::engine::journal::StoryEvent;
use crate::engine::play::Playable;
use crate::engine::play::context::Context;
use crate::engine::play::opening::OpenRequest;
use crate::engine::rules::CharacterId;
use crate::engine::rules::Seat;
use crate::engine::story::Story;
use crate::engine::table::Table;
use crate::engine::table::game::Game;
use crate::engine::table::sheet::SavedSheet;
use crate::games::shinobido::rules::Shinobido;
use crate::ui::buttons::GameButtons;
use crate::ui::codec::tags;
use crate::ui::control::GameTag;
use crate::ui::document::Document;
use crate::ui::form::{Field, Form};
use crate::ui::line::Line;
use crate::view::common::people::speaker;
use crate::view::game::Showable;
use crate::view::game::parts::{Asking, Board, CastMember, Description, Introduction, Question, Section, Term, Topic};
use crate::view::game::passage::Passage;
use crate::view::game::told::{Cue, Told};

const TITLE: &str = "Skipping stones";

tags!(Action {
    0 => Throw,
});

fn text(words: impl Into<Line>) -> Document {
    words.into().into()
}

impl Game for Contest {
    const FOES_SEAT: Seat = Seat::Gm;

    type Sheet = Thrower;
    type Move = Action;
    type Order = ();
    type PlayEvent = ();
    type TurnState = ();
    type TableState = ();

    fn asked(table: &Table<Self>) -> Vec<Seat> {
        table.rules().map(Self::waiting).unwrap_or_default()
    }

    fn is_simultaneous(_: &Table<Self>) -> bool {
        true
    }
}

impl Playable for Contest {
    type Setup = ();

    fn open(context: &mut Context<Self>, request: &OpenRequest<Self>) -> Result<String, Refusal> {
        if let Some(saved) = &request.sheet {
            context.join(saved, &())?;
        }
        Ok(TITLE.to_owned())
    }

    fn check_room(table: &Table<Self>) -> Result<(), Refusal> {
        if table.cast.len() < 4 { Ok(()) } else { Err(crate::core::refusal::refusal!(not_now)) }
    }

    fn character(
        context: &mut Context<Self>,
        saved: &SavedSheet<Self>,
        (): &(),
        _: Option<Thrower>,
    ) -> Result<Thrower, Refusal> {
        Ok(Thrower { name: context.table().free_name(saved.name()) })
    }

    fn play(context: &mut Context<Self>, seat: Seat, chosen: &Action) -> Result<(), Refusal> {
        context.step(seat, chosen)
    }

    fn bots_move(_: &Table<Self>, _: Seat, _: bool) -> Option<Action> {
        Some(Action::Throw)
    }

    fn tell(story: &mut Story<Self>, event: &Thrown) {
        let words = story.take_words(event.by);
        story.add(StoryEvent::Rules(event.clone()), words);
        story.post();
    }

    fn anonymise(cast: &mut [Thrower], place: CharacterId, name: String) {
        cast[place].name = name;
    }
}

impl Showable for Contest {
    const TAG: GameTag = GameTag { tag: 100 };
    const HELP: &[Topic] = &[Topic { tag: 100, title: || TITLE.into(), text: |_| Some(text("Throw two stones.")) }];

    fn describe_sheet(thrower: &Thrower, _: u8) -> Description {
        Description { full: text(&thrower.name), brief: "a thrower".into() }
    }

    fn creation_form() -> Form {
        Form::new("A thrower", [Field::line(super::sheet::NAME, "Name", crate::core::text::NAME).required()])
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

    fn question(table: &Table<Self>, to: &Asking) -> Option<Question> {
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
