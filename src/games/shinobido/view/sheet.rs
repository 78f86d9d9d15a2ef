//! A shinobi's sheet and its editor. Every control offers legal values only.

use super::attribute;
use crate::core::text;
use crate::core::words::t;
use crate::engine::outside::SavedSheet;
use crate::engine::view::{Part, SheetView, join, variant};
use crate::games::shinobido::play::Edit;
use crate::games::shinobido::play::sheet::{NAME, SPECIALTIES};
use crate::games::shinobido::rules::{Art, Attribute, Battle, Edge, Sheet, TechniqueKind, Wound};
use crate::ui::buttons::SheetButtons;
use crate::ui::card::{Button, Row};
use crate::ui::form::{Field, Form};
use crate::ui::markdown::escape;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Main,
    Attribute(Attribute),
    Weapon(usize),
    Technique(usize),
}

const WOUNDS: [Wound; 2] = [Wound::Lethal, Wound::Bruising];

fn edge(edge: Edge) -> String {
    t!("shinobi-edge", bonus = edge.bonus, wound = variant(edge.wound))
}

fn price(art: Art) -> String {
    t!("shinobi-art", kind = variant(art.kind), cost = art.cost)
}

fn harm(art: Art) -> String {
    let harm = |wound| t!("shinobi-harm", wound = variant(wound), attribute = attribute(art.attribute));
    art.wound.filter(|_| art.kind != TechniqueKind::Ward).map(harm).unwrap_or_default()
}

fn main_page(sheet: &Sheet, make: SheetButtons) -> Vec<Row> {
    let changeable = Attribute::ALL.into_iter().filter(|each| sheet.gm || sheet.attributes[*each] < 5);
    let attributes = changeable
        .map(|each| make.page(t!("shinobi-raise", gm = sheet.gm, name = attribute(each)), &Page::Attribute(each)));
    let weapons = sheet.weapons.iter().enumerate().map(|(slot, each)| make.page(&each.name, &Page::Weapon(slot)));
    let techniques =
        sheet.techniques.iter().enumerate().map(|(slot, each)| make.page(&each.name, &Page::Technique(slot)));
    let buttons = [
        (true, t!("button-specialties"), Edit::Story),
        (sheet.weapons.len() < Sheet::MOST_WEAPONS, t!("button-add-weapon"), Edit::AddWeapon),
        (sheet.techniques.len() < Sheet::MOST_TECHNIQUES, t!("button-add-technique"), Edit::AddTechnique),
        (sheet.check_as_a_players().is_ok(), t!("button-gm-sheet", gm = sheet.gm), Edit::Gm(!sheet.gm)),
    ];
    let buttons = buttons.into_iter().filter(|(offered, ..)| *offered).map(|(_, label, edit)| make.edit(label, &edit));
    vec![
        Row::list(t!("shinobi-attribute-list"), attributes),
        Row::list(t!("shinobi-gear-list"), weapons.chain(techniques)),
        Row::Buttons(buttons.collect()),
    ]
}

/// A player's points only ever move from one attribute to another, so they always total 16.
fn attribute_buttons(sheet: &Sheet, make: SheetButtons, to: Attribute) -> Vec<Button> {
    if sheet.gm {
        return (1..=8).map(|value| make.edit(value.to_string(), &Edit::Set(to, value))).collect();
    }
    let donors = Attribute::ALL
        .into_iter()
        .filter(|from| *from != to && sheet.attributes[*from] > 1 && sheet.attributes[to] < 5);
    donors
        .map(|from| make.edit(t!("shinobi-take-from", name = attribute(from)), &Edit::MovePoint { from, to }))
        .collect()
}

fn technique_lists(make: SheetButtons, slot: usize, now: Art) -> Vec<Row> {
    let option = |label: String, art: Art| make.edit(label, &Edit::Technique(slot, art)).highlighted(art == now);
    let priced = |kind, cost| Art { kind, cost, wound: now.wound.or(Art::new(kind, cost).wound), ..now };
    let prices = [TechniqueKind::Strike, TechniqueKind::Ambush, TechniqueKind::Ward]
        .into_iter()
        .flat_map(|kind| (1..=4).map(move |cost| priced(kind, cost)));
    let harms = WOUNDS
        .into_iter()
        .flat_map(|wound| Attribute::ATTACKING.map(|attribute| Art { wound: Some(wound), attribute, ..now }));
    vec![
        Row::list(t!("shinobi-price-list"), prices.map(|art| option(price(art), art))),
        Row::list(
            t!("shinobi-harm-list"),
            harms.filter(|_| now.kind != TechniqueKind::Ward).map(|art| option(harm(art), art)),
        ),
    ]
}

fn story_form(title: String, sheet: Option<&Sheet>) -> Form {
    let name = Field::line(NAME, t!("field-name"), text::NAME).value(sheet.map_or("", |sheet| &sheet.name)).required();
    let specialty = |slot: usize| {
        let field = Field::line(SPECIALTIES[slot], format!("{} {}", t!("field-specialty"), slot + 1), text::NAME)
            .hint(t!("shinobi-hint-specialty"));
        field.value(sheet.and_then(|sheet| sheet.specialties.get(slot)).cloned().unwrap_or_default())
    };
    Form::new(title, [name].into_iter().chain((0..3).map(specialty)))
}

impl SheetView for Battle {
    type Page = Page;

    fn sheet_text(saved: &SavedSheet<Self>) -> String {
        let sheet = &saved.sheet;
        let values = Attribute::ALL.map(|each| format!("{} {}", attribute(each), sheet.attributes[each]));
        let specialties = join(sheet.specialties.iter().map(|name| escape(name)), ", ");
        let head = [
            format!("### {}", escape(&sheet.name)),
            join(values.chunks(3).map(|row| row.join(" · ")), "\n"),
            Self::blurb(saved),
            if specialties.is_empty() { specialties } else { t!("shinobi-specialties", names = specialties) },
        ];
        let weapons = sheet.weapons.iter().map(|each| format!("- {} ({})", escape(&each.name), edge(each.edge)));
        let techniques = sheet
            .techniques
            .iter()
            .map(|each| format!("- {} ({})", escape(&each.name), join([price(each.art), harm(each.art)], ", ")));
        join(head.into_iter().chain(weapons).chain(techniques), "\n")
    }

    fn blurb(SavedSheet { sheet, wounds, .. }: &SavedSheet<Self>) -> String {
        let health = sheet.attributes.health();
        let hurt = if *wounds == 0 {
            String::new()
        } else {
            t!("shinobi-end-wounds", count = health.min(*wounds), dying = *wounds >= health)
        };
        let gm = if sheet.gm { t!("shinobi-gms") } else { String::new() };
        join([t!("shinobi-ratings", health = health, focus = sheet.attributes.focus_rating()), hurt, gm], " · ")
    }

    fn editor(SavedSheet { sheet, .. }: &SavedSheet<Self>, make: SheetButtons, page: &Page) -> Part {
        let back = make.page(t!("button-back"), &Page::Main);
        let gear = |name: &str, mut rows: Vec<Row>, rename: Edit, remove: Edit| {
            rows.push(Row::Buttons(vec![
                make.edit(t!("button-rename"), &rename),
                make.edit(t!("button-remove"), &remove),
                back.clone(),
            ]));
            Part { text: t!("shinobi-editing", name = escape(name)), rows }
        };
        match *page {
            Page::Attribute(to) => {
                let buttons = attribute_buttons(sheet, make, to).into_iter().chain([back.clone()]).collect();
                Part {
                    text: t!("shinobi-edit-attribute", gm = sheet.gm, name = attribute(to)),
                    rows: vec![Row::Buttons(buttons)],
                }
            }
            Page::Weapon(slot) if slot < sheet.weapons.len() => {
                let (weapon, best) = (&sheet.weapons[slot], if sheet.gm { 3 } else { 1 });
                let edges = WOUNDS.into_iter().flat_map(|wound| (0..=best).map(move |bonus| Edge { bonus, wound }));
                let options =
                    edges.map(|each| make.edit(edge(each), &Edit::Weapon(slot, each)).highlighted(each == weapon.edge));
                gear(
                    &weapon.name,
                    vec![Row::list(t!("field-weapon"), options)],
                    Edit::NameWeapon(slot),
                    Edit::DropWeapon(slot),
                )
            }
            Page::Technique(slot) if slot < sheet.techniques.len() => {
                let technique = &sheet.techniques[slot];
                gear(
                    &technique.name,
                    technique_lists(make, slot, technique.art),
                    Edit::NameTechnique(slot),
                    Edit::DropTechnique(slot),
                )
            }
            _ => Part { text: t!("shinobi-edit-main"), rows: main_page(sheet, make) },
        }
    }

    fn create_form() -> Form {
        story_form(t!("shinobi-form-create"), None)
    }

    fn edit_form(sheet: &Sheet, edit: &Edit) -> Option<Form> {
        let (label, name) = match *edit {
            Edit::Story => return Some(story_form(t!("button-specialties"), Some(sheet))),
            Edit::NameWeapon(slot) => ("field-weapon", &sheet.weapons.get(slot)?.name),
            Edit::NameTechnique(slot) => ("field-technique", &sheet.techniques.get(slot)?.name),
            _ => return None,
        };
        Some(Form::new(t!("button-rename"), [Field::line(NAME, t!(label), text::NAME).value(name).required()]))
    }

    fn page_after(edit: &Edit) -> Page {
        match *edit {
            Edit::Weapon(slot, _) | Edit::NameWeapon(slot) => Page::Weapon(slot),
            Edit::Technique(slot, _) | Edit::NameTechnique(slot) => Page::Technique(slot),
            _ => Page::Main,
        }
    }
}
