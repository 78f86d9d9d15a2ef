//! The picture of the tower: who stands where, the fallen, the undead, and the Warlord's wounds.

use askama::Template;

use crate::core::words::t;
use crate::engine::table::Table;
use crate::engine::view::{join, variant};
use crate::games::tower::rules::{Climb, Combatant, Status, TOP};
use crate::ui::picture::{Picture, can_draw, fit};

/// The backdrop leaves this column free.
const LEFT: f32 = 220.0;
const WIDTH: f32 = 372.0;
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
    state: String,
}

fn look(state: &str) -> (&'static str, &'static str) {
    match state {
        "champion" => (include_str!("../../../../assets/art/marker/crown.svg"), GOLD),
        "broken" => (include_str!("../../../../assets/art/marker/broken.svg"), "#ffb566"),
        "dead" => (include_str!("../../../../assets/art/marker/dead.svg"), "#d5d5dc"),
        "left" => (include_str!("../../../../assets/art/marker/left.svg"), "#bac6e8"),
        "undead" => (include_str!("../../../../assets/art/marker/undead.svg"), "#a8f0dc"),
        _ => (include_str!("../../../../assets/art/marker/standing.svg"), LIGHT),
    }
}

/// The name without its emoji; None if the font lacks any of its letters.
fn drawable(name: &str) -> Option<String> {
    let kept: String = name.chars().filter(|c| can_draw(*c)).collect();
    let whole = name.chars().all(|c| can_draw(c) || !c.is_alphanumeric());
    (whole && kept.chars().any(char::is_alphanumeric)).then(|| kept.trim().to_owned())
}

fn figures(table: &Table<Climb>, climb: &Climb, floor: u8) -> Vec<Figure> {
    let figure = |place: usize, state: String| Figure {
        name: table.cast[place].name.clone(),
        stand_in: t!("map-fighter", number = place + 1),
        state,
    };
    let here = climb.fighters().iter().enumerate().filter(|(_, fighter)| fighter.floor == floor);
    let state =
        |place, status: Status| if climb.champion() == Some(place) { "champion".into() } else { variant(status) };
    let undead = climb.undead().iter().filter(|(post, _)| *post == floor && climb.is_group());
    here.map(|(place, each)| figure(place, state(place, each.status)))
        .chain(undead.map(|(_, dead)| figure(*dead, "undead".into())))
        .collect()
}

/// More figures on a floor make smaller ones, in more columns.
fn row(figures: &[Figure], middle: f32) -> impl Iterator<Item = Label> {
    let (columns, size) = match figures.len() {
        0..=2 => (1, 29.0),
        3..=4 => (2, 24.0),
        5..=6 => (2, 21.0),
        _ => (3, 18.0),
    };
    let (lines, width) = (figures.len().div_ceil(columns) as f32, WIDTH / columns as f32);
    figures.iter().enumerate().map(move |(place, figure)| {
        let ((marker, colour), name) =
            (look(&figure.state), drawable(&figure.name).unwrap_or_else(|| figure.stand_in.clone()));
        let x = LEFT + (place % columns) as f32 * width + size * 1.25;
        let y = middle + ((place / columns) as f32 - (lines - 1.0) / 2.0) * size * 1.2 + size * 0.36;
        Label { x, y, size, colour, text: fit(&name, size, width - size * 1.4), marker: Some(marker) }
    })
}

fn plain(x: f32, y: f32, size: f32, colour: &'static str, text: &str) -> Label {
    Label { x, y, size, colour, text: fit(text, size, WIDTH), marker: None }
}

pub(super) fn map(table: &Table<Climb>, climb: &Climb) -> Option<Picture> {
    let warlord = table.name_of(Combatant::Warlord);
    let wounds = climb.warlord().map(|(now, gu)| t!("map-warlord", kung_fu = now.kung_fu, chi = now.chi, gu = gu));
    let wounds = wounds.unwrap_or_else(|| t!("map-warlord-fallen"));
    let title = drawable(&warlord).unwrap_or_else(|| t!("map-the-warlord"));
    let mut labels = vec![plain(LEFT, 34.0, 26.0, GOLD, &title), plain(LEFT, 64.0, 22.0, LIGHT, &wounds)];
    let mut alt = vec![t!("map-alt", name = warlord, wounds = wounds)];
    for floor in (0..=TOP).rev() {
        let (figures, middle) = (figures(table, climb, floor), 876.0 - 84.0 * f32::from(floor));
        labels.extend((floor > 0).then(|| plain(97.0, middle + 10.0, 28.0, LIGHT, &floor.to_string())));
        labels.extend(row(&figures, middle));
        let met = table
            .table_state
            .foes
            .iter()
            .rfind(|foe| matches!(foe.who, Combatant::Guard { floor: post, .. } if post == floor));
        let guard = met.filter(|_| figures.is_empty()).and_then(|foe| drawable(&foe.name));
        labels.extend(guard.map(|name| plain(LEFT, middle + 8.0, 22.0, DIM, &name)));
        let described = |figure: &Figure| {
            let drawn_as = if drawable(&figure.name).is_some() { String::new() } else { figure.stand_in.clone() };
            format!("{} ({})", figure.name, join([drawn_as, t!(format!("map-state-{}", figure.state))], ", "))
        };
        if !figures.is_empty() {
            alt.push(format!("{}: {}.", t!("tower-floor", floor = floor), join(figures.iter().map(described), ", ")));
        }
    }
    Some(Picture { overlay: Overlay { labels }.render().ok()?, alt: alt.join(" ") })
}
