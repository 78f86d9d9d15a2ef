//! The editor of a shinobi's sheet. Every control offers legal values only.

use strum::VariantArray;

use super::sheet::{edge, effect, harm, price};
use super::terms::{attribute, role};
use crate::core::content::Content;
use crate::core::refusal::Refusal;
use crate::core::text;
use crate::engine::flavour::tone::Inspiration;
use crate::games::shinobido::content::Archetype;
use crate::games::shinobido::rules::{
    Art, Attribute, Attributes, Edge, Role, Sheet, Shinobido, Technique, TechniqueKind, Wound,
};
use crate::games::shinobido::sheet::{Edit, NAME, Page, SPECIALTIES, TECHNIQUES, WEAPONS};
use crate::ui::buttons::SheetButtons;
use crate::ui::card::Row;
use crate::ui::codec::Payload;
use crate::ui::form::{Answers, Field, Form, MOST_FIELDS};
use crate::ui::line::{Line, join};
use crate::ui::wording::{blocks, t};
use crate::view::common::lists::paged;
use crate::view::game::capabilities::Editor;
use crate::view::game::parts::Section;
use crate::view::home::sheet_cards;

const WOUNDS: [Wound; 2] = [Wound::Lethal, Wound::Bruising];

pub struct ShinobiEditor;

impl Editor<Shinobido> for ShinobiEditor {
    fn page(
        &self,
        sheet: &Sheet,
        page: Option<&Payload>,
        make: SheetButtons,
        content: &Content,
    ) -> Result<Section, Refusal> {
        Ok(match page.map(Payload::open).transpose()?.unwrap_or_default() {
            Page::Attribute(to) => attribute_page(sheet, to, make),
            Page::Weapon(slot) if slot < sheet.weapons.len() => weapon_page(sheet, slot, make),
            Page::Technique(slot) if slot < sheet.techniques.len() => {
                technique_page(&sheet.techniques[slot], slot, make)
            }
            Page::Archetypes(page) => main_page(sheet, make, content, page),
            _ => main_page(sheet, make, content, 0),
        })
    }

    fn form(&self, sheet: &Sheet, edit: &Payload) -> Result<Option<Form>, Refusal> {
        Ok(edit_form(sheet, edit.open()?))
    }

    fn apply(
        &self,
        sheet: &mut Sheet,
        edit: &Payload,
        answers: &Answers,
        inspiration: Inspiration,
        content: &Content,
    ) -> Result<Payload, Refusal> {
        Ok(Payload::of(&edit.open::<Edit>()?.apply(sheet, answers, inspiration, content)?))
    }

    fn warning(&self, sheet: &Sheet, edit: &Payload) -> Option<Line> {
        let Edit::DropTechnique(slot) = edit.open().ok()? else { return None };
        let described = sheet.techniques.get(slot).filter(|technique| !technique.description.is_empty())?;
        Some(t!(shinobi_drop_technique_ask, name = &described.name))
    }
}

fn main_page(sheet: &Sheet, make: SheetButtons, content: &Content, page: usize) -> Section {
    let changeable = Attribute::all().filter(|each| sheet.gm || sheet.attributes[*each] < Attributes::MOST_OF_A_PLAYER);
    let attributes = changeable
        .map(|each| make.page(t!(shinobi_raise, gm = sheet.gm, name = attribute(each)), &Page::Attribute(each)));
    let weapons = sheet.weapons.iter().enumerate().map(|(slot, each)| make.page(&each.name, &Page::Weapon(slot)));
    let techniques =
        sheet.techniques.iter().enumerate().map(|(slot, each)| make.page(&each.name, &Page::Technique(slot)));
    let mut buttons = vec![make.edit(t!(button_specialties), &Edit::Story)];
    if !sheet.techniques.is_empty() {
        buttons.push(make.edit(t!(button_all_names), &Edit::AllNames));
    }
    if sheet.weapons.len() < Sheet::MOST_WEAPONS {
        buttons.push(make.edit(t!(button_add_weapon), &Edit::AddWeapon));
    }
    if sheet.techniques.len() < Sheet::MOST_TECHNIQUES {
        buttons.push(make.edit(t!(button_add_technique), &Edit::AddTechnique));
    }
    if sheet.check_as_a_players().is_ok() {
        buttons.push(make.edit(t!(button_gm_sheet, gm = sheet.gm), &Edit::Gm(!sheet.gm)));
    }
    if sheet.gm {
        let others = [None, Some(Role::Minion), Some(Role::Boss)].into_iter().filter(|other| *other != sheet.role);
        let label =
            |other: Option<Role>| other.map_or_else(|| t!(button_no_role), |other| t!(button_role, role = role(other)));
        buttons.extend(others.map(|other| make.edit(label(other), &Edit::Role(other))));
    }
    let archetype = |each: &Archetype| make.edit(&each.name, &Edit::Archetype(each.id)).described(&each.about);
    let turn = |label, page| make.page(label, &Page::Archetypes(page));
    let rows = vec![
        Row::list(t!(archetype_list), paged(content.shinobi_archetypes().map(archetype), page, turn)),
        Row::list(t!(shinobi_attribute_list), attributes),
        Row::list(t!(shinobi_gear_list), weapons.chain(techniques)),
        Row::Buttons(buttons),
        sheet_cards::done_editing(make),
    ];
    Section { text: blocks!(shinobi_edit_main), rows }
}

/// A player's points only ever move from one attribute to another, so they always total 16.
fn attribute_page(sheet: &Sheet, to: Attribute, make: SheetButtons) -> Section {
    let mut buttons = Vec::new();
    if sheet.gm {
        buttons.extend((1..=Attributes::MOST).map(|value| make.edit(value, &Edit::Set(to, value))));
    } else if sheet.attributes[to] < Attributes::MOST_OF_A_PLAYER {
        for from in Attribute::all().filter(|from| *from != to && sheet.attributes[*from] > 1) {
            buttons.push(make.edit(t!(shinobi_take_from, name = attribute(from)), &Edit::MovePoint { from, to }));
        }
    }
    buttons.push(make.page(t!(button_back), &Page::Main));
    Section::of_buttons(t!(shinobi_edit_attribute, gm = sheet.gm, name = attribute(to)), buttons)
}

fn gear_page(name: &str, mut rows: Vec<Row>, rename: Edit, remove: Edit, make: SheetButtons) -> Section {
    rows.push(Row::Buttons(vec![
        make.edit(t!(button_rename), &rename),
        make.edit(t!(button_remove), &remove),
        make.page(t!(button_back), &Page::Main),
    ]));
    Section { text: t!(shinobi_editing, name = name).into(), rows }
}

fn weapon_page(sheet: &Sheet, slot: usize, make: SheetButtons) -> Section {
    let weapon = &sheet.weapons[slot];
    let best_bonus = if sheet.gm { Edge::BEST } else { Edge::BEST_OF_A_PLAYER };
    let edges = WOUNDS.into_iter().flat_map(|wound| (0..=best_bonus).map(move |bonus| Edge { bonus, wound }));
    let options =
        edges.map(|each| make.edit(edge(each), &Edit::Weapon(slot, each)).highlighted_if(each == weapon.edge));
    let rows = vec![Row::list(t!(field_weapon), options)];
    gear_page(&weapon.name, rows, Edit::NameWeapon(slot), Edit::DropWeapon(slot), make)
}

fn technique_page(technique: &Technique, slot: usize, make: SheetButtons) -> Section {
    let now = technique.art;
    let option =
        |label: Line, art: Art| make.edit(label.capitalised(), &Edit::Technique(slot, art)).highlighted_if(art == now);
    let priced = |kind, cost| Art { kind, cost, wound: now.wound.or(Art::new(kind, cost).wound), ..now };
    let prices = TechniqueKind::VARIANTS.iter().flat_map(|kind| Art::COSTS.map(|cost| priced(*kind, cost)));
    let (of_tactics, of_the_book): (Vec<Art>, Vec<Art>) = prices.partition(|art| art.kind.needs_tactics());
    let mut rows = vec![
        Row::list(t!(shinobi_price_list), of_the_book.into_iter().map(|art| option(price(art), art))),
        Row::list(
            t!(tactics_price_list),
            of_tactics.into_iter().map(|art| option(price(art), art).described(effect(art))),
        ),
    ];
    if now.kind.attacks() {
        let dealing = |wound| Attribute::ATTACKING.map(|attribute| Art { wound: Some(wound), attribute, ..now });
        let harms = WOUNDS.into_iter().flat_map(dealing);
        rows.push(Row::list(t!(shinobi_harm_list), harms.map(|art| option(harm(art), art))));
    }
    rows.push(Row::Buttons(vec![make.edit(t!(field_description), &Edit::Describe(slot))]));
    gear_page(&technique.name, rows, Edit::NameTechnique(slot), Edit::DropTechnique(slot), make)
}

fn story_form(title: Line, name: &str, specialties: &[String]) -> Form {
    let mut fields = vec![Field::line(NAME, t!(field_name), text::NAME).value(name).required()];
    for (slot, id) in SPECIALTIES.into_iter().enumerate() {
        let field =
            Field::line(id, join!(" "; t!(field_specialty), slot + 1), text::NAME).hint(t!(shinobi_hint_specialty));
        fields.push(field.value(specialties.get(slot).cloned().unwrap_or_default()));
    }
    Form::new(title, fields)
}

pub fn creation_form() -> Form {
    story_form(t!(shinobi_form_create), "", &[])
}

fn names_form(sheet: &Sheet) -> Option<Form> {
    let field = |id, label: Line, name: &str| Field::line(id, label, text::NAME).value(name).required();
    let techniques = sheet.techniques.iter().zip(TECHNIQUES).map(|(each, id)| field(id, price(each.art), &each.name));
    let weapons = sheet.weapons.iter().zip(WEAPONS).map(|(each, id)| field(id, t!(field_weapon), &each.name));
    let form = Form::new(t!(button_all_names), techniques.chain(weapons).take(MOST_FIELDS));
    (!form.fields.is_empty()).then_some(form)
}

fn edit_form(sheet: &Sheet, edit: Edit) -> Option<Form> {
    let (label, name) = match edit {
        Edit::Story => return Some(story_form(t!(button_specialties), &sheet.name, &sheet.specialties)),
        Edit::AllNames => return names_form(sheet),
        Edit::Describe(slot) => {
            return sheet.techniques.get(slot).map(|each| sheet_cards::description_form(&each.name, &each.description));
        }
        Edit::NameWeapon(slot) => (t!(field_weapon), &sheet.weapons.get(slot)?.name),
        Edit::NameTechnique(slot) => (t!(field_technique), &sheet.techniques.get(slot)?.name),
        _ => return None,
    };
    Some(Form::new(t!(button_rename), [Field::line(NAME, label, text::NAME).value(name).required()]))
}
