//! The button, the form and the caption of each moment.

use crate::engine::story::moments::{ANSWER, Moment};
use crate::ui::buttons::GameButtons;
use crate::ui::card::Button;
use crate::ui::codec::Payload;
use crate::ui::control::Press;
use crate::ui::form::{Field, Form, NARRATION};
use crate::ui::line::Line;
use crate::ui::wording::t;
use crate::view::game::passage::{Passage, PassageKind};

fn label(moment: Moment) -> Line {
    match moment {
        Moment::Entrance => t!(button_entrance),
        Moment::Meeting => t!(button_meeting),
        Moment::LastWords => t!(button_last_words),
        Moment::Epilogue => t!(button_epilogue),
    }
}

pub fn button(make: GameButtons, moment: Moment) -> Button {
    make.press(label(moment), Press::Tell(Payload::of(&moment)))
}

pub fn form(moment: Moment) -> Form {
    let only = |question: Line| vec![Field::prose(NARRATION, question).hint("").required()];
    let fields = match moment {
        Moment::Entrance => vec![Field::prose(NARRATION, t!(field_entrance)), Field::prose(ANSWER, t!(field_answer))],
        Moment::Meeting => only(t!(field_meeting)),
        Moment::LastWords => only(t!(field_last_words)),
        Moment::Epilogue => only(t!(field_epilogue)),
    };
    Form::new(label(moment), fields)
}

/// It has no words yet.
pub(super) fn passage(moment: Moment, name: Line) -> Passage {
    match moment {
        Moment::Entrance | Moment::Meeting => Passage::action(Line::default()),
        Moment::LastWords => Passage::action(t!(told_last_words, name = name)),
        Moment::Epilogue => Passage::new(PassageKind::Epilogue, t!(told_epilogue, name = name)),
    }
}
