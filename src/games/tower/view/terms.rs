//! The Tower's names for things.

use crate::core::refusal::{Phrase, phrase, plain};
use crate::engine::rules::CharacterId;
use crate::engine::table::Table;
use crate::games::tower::rules::{
    Ask, Climb, Combatant, Die, Flashback, HouseRule, Status, Style, TechniqueId, Track, Tracks, Turn,
};
use crate::ui::glyph::{Face, Glyph};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::game::parts::{Term, Topic};

const TOWER: Topic = Topic { tag: 0, title: || t!(help_tower_title), text: |_| Some(blocks!(help_tower)) };
const SAGA: Topic = Topic { tag: 12, title: || t!(help_saga_title), text: |_| Some(blocks!(help_saga)) };
const FIGHTERS: Topic = Topic { tag: 1, title: || t!(help_fighters_title), text: |_| Some(blocks!(help_fighters)) };
const FIGHTS: Topic = Topic { tag: 2, title: || t!(help_fights_title), text: |_| Some(blocks!(help_fights)) };
const RECOVERY: Topic = Topic { tag: 3, title: || t!(help_recovery_title), text: |_| Some(blocks!(help_recovery)) };
const GROUPS: Topic = Topic { tag: 4, title: || t!(help_groups_title), text: |_| Some(blocks!(help_groups)) };
const FRIENDS: Topic = Topic { tag: 15, title: || t!(help_friends_title), text: |_| Some(blocks!(help_friends)) };
const HOUSE_RULES: Topic =
    Topic { tag: 5, title: || t!(help_house_rules_title), text: |_| Some(blocks!(help_house_rules)) };
pub const HELP: &[Topic] = &[TOWER, SAGA, FIGHTERS, FIGHTS, RECOVERY, FRIENDS, GROUPS, HOUSE_RULES];

/// The page that explains this turn's question, or with no turn the game.
pub(super) fn help_on(table: &Table<Climb>, turn: Option<Turn>) -> Topic {
    match turn.map(Turn::prompt) {
        None if !table.has_started() => {
            if table.style().is_saga() {
                FRIENDS
            } else {
                GROUPS
            }
        }
        Some((_, Ask::Gift | Ask::Gambit)) => FRIENDS,
        Some((_, Ask::Move)) if turn.is_some_and(Turn::may_give) => FRIENDS,
        Some((_, Ask::Declare | Ask::Breakthrough | Ask::Put | Ask::Mark)) => FIGHTS,
        Some((_, Ask::Fall)) => RECOVERY,
        Some((_, Ask::Move)) if table.style().is_saga() => SAGA,
        Some((_, Ask::Move | Ask::Challenge | Ask::Epilogue)) if table.cast.len() > 1 => GROUPS,
        _ => TOWER,
    }
}

pub fn term(term: Term) -> Phrase {
    match term {
        Term::Title => phrase!(tower_name),
        Term::Character => phrase!(tower_character),
        Term::Characters => phrase!(tower_characters),
        Term::ListCommand => phrase!(tower_list_command),
        Term::FoesSeat => phrase!(seat_tower),
        Term::TakeFoesSeat => phrase!(button_play_the_tower),

        Term::NotHere => phrase!(tower_not_here),
    }
}

pub fn name(table: &Table<Climb>, who: Combatant) -> Line {
    table.name_of(who).into()
}

/// For every mention in the story but the first.
pub(super) fn short_name(table: &Table<Climb>, who: Combatant) -> String {
    crate::view::common::people::short_name(&table.name_of(who), table.cast.iter().map(|sheet| sheet.name.as_str()))
        .to_owned()
}

pub(super) fn fighter(table: &Table<Climb>, place: CharacterId) -> Line {
    name(table, Combatant::Fighter(place))
}

pub(super) fn technique(table: &Table<Climb>, id: TechniqueId) -> String {
    table.technique(id).map_or_else(|| plain!(tower_technique_number, number = id.slot + 1), |it| it.name.clone())
}

pub(super) fn track(track: Track) -> Line {
    match track {
        Track::KungFu => t!(track_kung_fu),
        Track::Chi => t!(track_chi),
        Track::Insight => t!(track_insight),
    }
}

pub(super) fn flashback(flashback: Flashback) -> Line {
    match flashback {
        Flashback::Look => t!(flashback_look),
        Flashback::Drive => t!(flashback_drive),
        Flashback::Ally => t!(flashback_ally),
        Flashback::Rival => t!(flashback_rival),
    }
}

pub(super) fn status(status: Status) -> Line {
    match status {
        Status::Standing => t!(tower_status_standing),
        Status::Broken => t!(tower_status_broken),
        Status::Dead => t!(tower_status_dead),
        Status::Left => t!(tower_status_left),
    }
}

pub(super) fn house_rule(rule: HouseRule) -> Line {
    match rule {
        HouseRule::Together => t!(house_together),
        HouseRule::OneFloor => t!(house_one_floor),
        HouseRule::SecondBreath => t!(house_second_breath),
        HouseRule::OldFriends => t!(house_old_friends),
        HouseRule::FadingInsight => t!(house_fading_insight),
    }
}

pub(super) fn house_rules(rules: &[HouseRule]) -> Line {
    Line::join(", ", rules.iter().copied().map(house_rule))
}

/// "+1 Kung-Fu, +2 Chi"
pub(super) fn bonus(points: Tracks) -> Line {
    let given = Track::all().filter(|each| points[*each] > 0);
    Line::join(", ", given.map(|each| t!(tower_bonus, points = points[each], track = track(each))))
}

/// "Kung-Fu 3 · Chi 3 · Insight 3"
pub(super) fn levels(values: Tracks) -> Line {
    Line::join(" · ", Track::all().map(|each| join!(" "; track(each), values[each])))
}

pub(super) fn glyph(die: Die) -> Glyph {
    let face = match (die.spent, die.hit) {
        (true, _) => Face::Spent,
        (false, true) => Face::Hit,
        (false, false) => Face::Miss,
    };
    Glyph::Die(face, die.face)
}

/// Whose guard it is, if it is a pack's.
pub(super) fn credit(table: &Table<Climb>, foe: Combatant) -> Option<Line> {
    table.guard_as_written(foe)?.credit.author.as_ref().map(|author| t!(guard_credit, author = author))
}

pub(super) fn style_name(style: Style) -> Line {
    match style {
        Style::Book => t!(style_book),
        Style::Saga => t!(style_saga),
        Style::ShortSaga => t!(style_short_saga),
    }
}

pub(super) fn style_about(style: Style) -> Line {
    match style {
        Style::Book => t!(style_book_about),
        Style::Saga => t!(style_saga_about),
        Style::ShortSaga => t!(style_short_saga_about),
    }
}
