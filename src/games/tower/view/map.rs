//! The picture of the tower: who stands where, the fallen, the undead, and the Warlord's wounds.

use askama::Template;

use super::terms::status;
use crate::core::ids::SheetId;
use crate::core::refusal::plain;
use crate::engine::rules::{ByCharacter, CharacterId};
use crate::engine::table::Table;
use crate::games::tower::play::state::Foe;
use crate::games::tower::rules::{Climb, Combatant, Status, Style};
use crate::ui::line::{Line, join};
use crate::ui::picture::{Backdrop, Inset, Picture, can_draw, fit};
use crate::ui::wording::t;
use crate::view::common::people;

static PAGODA: Backdrop = Backdrop::new(include_str!("../../../../assets/art/pagoda.svg"), 600, 960);

static SHORT_PAGODA: Backdrop = Backdrop::new(include_str!("../../../../assets/art/short-pagoda.svg"), 600, 540);

/// The backdrop leaves this column free.
const LEFT: f32 = 220.0;
const WIDTH: f32 = 372.0;
const MIDDLE_OF_THE_TOP_FLOOR: f32 = 120.0;
const FLOOR_HEIGHT: f32 = 84.0;
const LIGHT: &str = "#f4ecd8";
const DIM: &str = "#98a0c8";
const GOLD: &str = "#ffcf4d";

#[derive(Template)]
#[template(path = "map.svg", escape = "html")]
struct Overlay {
    labels: Vec<Label>,
}

struct Label {
    x: f32,
    /// Of the baseline.
    y: f32,
    size: f32,
    colour: &'static str,
    text: String,
    marker: Option<&'static str>,
}

struct Figure {
    name: String,
    /// What stands for the name if the font cannot draw it.
    stand_in: String,
    role: FigureRole,
    sheet: Option<SheetId>,
}

#[derive(Clone, Copy)]
enum FigureRole {
    Champion,
    Undead,
    Fighter(Status),
}

impl FigureRole {
    fn marker_and_colour(self) -> (&'static str, &'static str) {
        match self {
            Self::Champion => (include_str!("../../../../assets/art/marker/crown.svg"), GOLD),
            Self::Undead => (include_str!("../../../../assets/art/marker/undead.svg"), "#a8f0dc"),
            Self::Fighter(Status::Standing) => (include_str!("../../../../assets/art/marker/standing.svg"), LIGHT),
            Self::Fighter(Status::Broken) => (include_str!("../../../../assets/art/marker/broken.svg"), "#ffb566"),
            Self::Fighter(Status::Dead) => (include_str!("../../../../assets/art/marker/dead.svg"), "#d5d5dc"),
            Self::Fighter(Status::Left) => (include_str!("../../../../assets/art/marker/left.svg"), "#bac6e8"),
        }
    }

    fn in_words(self) -> Line {
        match self {
            Self::Champion => t!(map_champion),
            Self::Undead => t!(map_undead),
            Self::Fighter(each) => status(each),
        }
    }
}

/// The name without its emoji; None if the font lacks any of its letters.
fn drawable(name: &str) -> Option<String> {
    let kept: String = name.chars().filter(|c| can_draw(*c)).collect();
    let is_whole = name.chars().all(|c| can_draw(c) || !c.is_alphanumeric());
    (is_whole && kept.chars().any(char::is_alphanumeric)).then(|| kept.trim().to_owned())
}

fn figures(table: &Table<Climb>, climb: &Climb, floor: u8) -> Vec<Figure> {
    let figure = |place: CharacterId, role| Figure {
        name: table.cast[place].name.clone(),
        stand_in: plain!(map_fighter, number = place.number()),
        role,
        sheet: table.seating.sheet(place),
    };
    let mut figures = Vec::new();
    for (place, each) in climb.fighters().with_ids().filter(|(_, each)| each.floor == floor) {
        let role =
            if climb.champion() == Some(place) { FigureRole::Champion } else { FigureRole::Fighter(each.status) };
        figures.push(figure(place, role));
    }
    if climb.is_group() {
        let undead = climb.undead().iter().filter(|(post, _)| *post == floor);
        figures.extend(undead.map(|(_, dead)| figure(*dead, FigureRole::Undead)));
    }
    figures
}

/// More figures on a floor make smaller ones, in more columns.
fn figure_labels(figures: &[Figure], middle: f32) -> impl Iterator<Item = (Label, Option<Inset>)> {
    let (columns, size) = match figures.len() {
        0..=2 => (1, 29.0),
        3..=4 => (2, 24.0),
        5..=6 => (2, 21.0),
        _ => (3, 18.0),
    };
    let lines = figures.len().div_ceil(columns) as f32;
    let width = WIDTH / columns as f32;
    figures.iter().enumerate().map(move |(place, figure)| {
        let (marker, colour) = figure.role.marker_and_colour();
        let name = people::short_name(&figure.name, figures.iter().map(|other| other.name.as_str()));
        let name = drawable(if columns > 1 { name } else { &figure.name }).unwrap_or_else(|| figure.stand_in.clone());
        let x = LEFT + (place % columns) as f32 * width + size * 1.25;
        let y = middle + ((place / columns) as f32 - (lines - 1.0) / 2.0) * size * 1.2 + size * 0.36;
        // A portrait goes at the far end of the column, so that a figure with none leaves no hole.
        let radius = if figures.len() == 1 { FLOOR_HEIGHT * 0.42 } else { size * 0.58 };
        let centre = (x - size * 1.25 + width - radius - 4.0, y - size * 0.36);
        let inset = figure.sheet.map(|sheet| Inset { sheet, centre, radius });
        let room = width - size * 1.4 - 2.0 * radius - 4.0;
        (Label { x, y, size, colour, text: fit(&name, size, room), marker: Some(marker) }, inset)
    })
}

fn bare_label(x: f32, y: f32, size: f32, colour: &'static str, text: &str) -> Label {
    Label { x, y, size, colour, text: fit(text, size, WIDTH), marker: None }
}

/// The guard last met on a floor.
fn guard_name(table: &Table<Climb>, floor: u8) -> Option<String> {
    let is_posted_here = |foe: &&Foe| matches!(foe.who, Combatant::Guard { floor: post, .. } if post == floor);
    drawable(&table.table_state.foes.iter().rfind(is_posted_here)?.name)
}

fn floor_in_words(floor: u8, figures: &[Figure]) -> String {
    let described = |figure: &Figure| {
        let drawn_as = drawable(&figure.name).is_none().then_some(&figure.stand_in);
        t!(with_detail, what = &figure.name, detail = join!(", "; drawn_as, figure.role.in_words()))
    };
    format!("{}.", Line::labelled(t!(tower_floor, floor = floor), Line::join(", ", figures.iter().map(described))))
}

pub fn map(table: &Table<Climb>, climb: &Climb) -> Option<Picture> {
    let warlord = table.name_of(Combatant::Warlord);
    let (levels, most_gu) = climb.style().foe_on(climb.top());
    let wounds = match climb.warlord() {
        Some((now, gu)) => plain!(
            map_warlord,
            kung_fu = format!("{}/{}", now.kung_fu, levels.kung_fu),
            chi = format!("{}/{}", now.chi, levels.chi),
            gu = format!("{gu}/{most_gu}")
        ),
        None => plain!(map_warlord_fallen),
    };
    let title = drawable(&warlord).unwrap_or_else(|| plain!(map_the_warlord));
    let mut labels = vec![bare_label(LEFT, 34.0, 26.0, GOLD, &title), bare_label(LEFT, 64.0, 22.0, LIGHT, &wounds)];
    let mut alt = vec![plain!(map_alt, floors = climb.top(), name = warlord, wounds = wounds)];
    let mut insets = Vec::new();
    for floor in (0..=climb.top()).rev() {
        let middle = MIDDLE_OF_THE_TOP_FLOOR + FLOOR_HEIGHT * f32::from(climb.top() - floor);
        if floor > 0 {
            labels.push(bare_label(97.0, middle + 10.0, 28.0, LIGHT, &floor.to_string()));
        }
        let figures = figures(table, climb, floor);
        if figures.is_empty() {
            labels.extend(guard_name(table, floor).map(|name| bare_label(LEFT, middle + 8.0, 22.0, DIM, &name)));
        } else {
            for (label, inset) in figure_labels(&figures, middle) {
                labels.push(label);
                insets.extend(inset);
            }
            alt.push(floor_in_words(floor, &figures));
        }
    }
    let overlay = Overlay { labels }.render().ok()?;
    let backdrop = if climb.style() == Style::ShortSaga { &SHORT_PAGODA } else { &PAGODA };
    Some(Picture { file_name: "tower.png", backdrop, overlay, insets, alt: alt.join(" ") })
}
