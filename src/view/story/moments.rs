//! The button, the form and the caption of each moment.

use crate::engine::story::narration::ANSWER;
use crate::engine::table::Table;
use crate::engine::table::moment::{Moment, Offer};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Button;
use crate::ui::codec::Payload;
use crate::ui::control::Writing;
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::Showable;
use crate::view::game::passage::{Passage, PassageKind};

pub fn label(moment: Moment) -> Line {
    match moment {
        Moment::Fatality => t!(button_fatality),
        Moment::Entrance => t!(button_entrance),
        Moment::Meeting => t!(button_meeting),
        Moment::LastWords => t!(button_last_words),
        Moment::Epilogue => t!(button_epilogue),
    }
}

pub fn button(make: GameButtons, moment: Moment) -> Button {
    make.write(label(moment), Writing::Moment(Payload::of(&moment)))
}

pub fn form<G: Showable>(table: &Table<G>, offer: &Offer<G::PlayEvent>) -> Form {
    let only = |question: Line| vec![Field::prose(NARRATION, question).hint("").required()];
    let fields = match offer.moment {
        Moment::Fatality => only(t!(field_fatality)),
        Moment::Entrance => vec![Field::prose(NARRATION, t!(field_entrance)), Field::prose(ANSWER, t!(field_answer))],
        Moment::Meeting => only(t!(field_meeting)),
        Moment::LastWords => only(t!(field_last_words)),
        Moment::Epilogue => only(t!(field_epilogue)),
    };
    let title = offer.event.as_ref().and_then(|event| G::event_title(table, event));
    Form::new(title.unwrap_or_else(|| label(offer.moment)), fields)
}

/// The passage in which a moment is told, before it is given its words.
pub(super) fn passage(moment: Moment, name: Line) -> Passage {
    match moment {
        Moment::Fatality | Moment::Entrance | Moment::Meeting => Passage::new(PassageKind::Talk, Line::default()),
        Moment::LastWords => Passage::new(PassageKind::Milestone, t!(told_last_words, name = name)),
        Moment::Epilogue => Passage::new(PassageKind::Epilogue, t!(told_epilogue, name = name)),
    }
}
