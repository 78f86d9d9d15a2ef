//! Discord's sizes, in code points. Each function returns the first breach that it finds.

use std::collections::HashSet;

use serde_json::Value;

use super::message::{items, text};

/// The type of a form's read-only text.
pub const TEXT_DISPLAY: u8 = 10;

type Checked = Result<(), String>;

fn within(what: &str, count: usize, least: usize, most: usize) -> Checked {
    if (least..=most).contains(&count) { Ok(()) } else { Err(format!("{what} is {count}, not {least} to {most}")) }
}

fn length(what: &str, value: &Value, least: usize, most: usize) -> Checked {
    within(&format!("the length of {what}"), text(value).chars().count(), least, most)
        .map_err(|breach| format!("{breach}: {value}"))
}

fn unique<'a>(what: &str, mut ids: impl Iterator<Item = &'a Value>) -> Checked {
    let mut seen = HashSet::new();
    ids.find(|id| !seen.insert(text(id))).map_or(Ok(()), |id| Err(format!("{what} {id} is used twice")))
}

fn label(label: &Value, most: usize) -> Checked {
    if text(label).ends_with('…') {
        Err(format!("the label {label} ends in an ellipsis"))
    } else {
        length("a label", label, 1, most)
    }
}

/// Our own rule, and not Discord's: a card asks one thing.
fn few_controls(rows: &[Value]) -> Checked {
    let is_a_die = |item: &Value| {
        item["emoji"].is_object()
            || ["Hit", "Miss"]
                .iter()
                .any(|face| text(&item["label"]).get(2..).is_some_and(|rest| rest.starts_with(face)))
    };
    let controls = rows.iter().flat_map(|row| items(&row["components"])).filter(|item| !is_a_die(item));
    let labels: Vec<&str> = controls.map(|item| text(&item["label"])).collect();
    match labels[..] {
        [ref choices @ .., _, "Undo", "More"] => within("the count of a card's choices", choices.len(), 0, 5),
        _ if labels.contains(&"More") => Err(format!("{labels:?} does not end with Write, Undo and More")),
        _ if labels.contains(&"Customise") => within("the count of a lobby's controls", labels.len(), 0, 6),
        _ if labels.contains(&"The story") => within("the count of the controls behind More", labels.len(), 0, 8),
        _ => Ok(()),
    }
}

fn control(item: &Value, alone: bool) -> Checked {
    length("a custom_id", &item["custom_id"], 1, 100)?;
    match item["type"].as_u64() {
        // Discord takes 80, but a phone shows no more than this.
        Some(2) => label(&item["label"], if item["emoji"].is_object() { 34 } else { 38 }),
        // Lists of a server's roles, and of its channels.
        Some(6 | 8) if alone => length("a placeholder", &item["placeholder"], 0, 150),
        Some(3) if alone => {
            let options = items(&item["options"]);
            within("the count of options", options.len(), 1, 25)?;
            within("the count of defaults", options.iter().filter(|option| option["default"] == true).count(), 0, 1)?;
            length("a placeholder", &item["placeholder"], 0, 150)?;
            unique("the option", options.iter().map(|option| &option["value"]))?;
            options.iter().try_for_each(|o| {
                label(&o["label"], 38).and(length("a description", &o["description"], 0, 100)).and(length(
                    "a value",
                    &o["value"],
                    1,
                    100,
                ))
            })
        }
        _ => Err(format!("{item} cannot be in this row")),
    }
}

pub fn message(body: &Value, file: Option<&(String, Vec<u8>)>) -> Checked {
    let embeds = items(&body["embeds"]);
    let rows = items(&body["components"]);
    length("the content", &body["content"], 0, 2000)?;
    if text(&body["content"]).trim().is_empty() && embeds.is_empty() && file.is_none() {
        return Err("the message is empty".into());
    }
    if !body["allowed_mentions"]["parse"].as_array().is_some_and(Vec::is_empty) {
        return Err("allowed_mentions is not set, or lets text ping".into());
    }
    within("the count of embeds", embeds.len(), 0, 10)?;
    embeds.iter().try_for_each(|embed| length("a description", &embed["description"], 1, 4096))?;
    embeds.iter().try_for_each(|embed| length("an author's name", &embed["author"]["name"], 0, 256))?;
    let counted = embeds.iter().flat_map(|embed| [&embed["description"], &embed["author"]["name"]]);
    within("the embeds' total", counted.map(|part| text(part).chars().count()).sum(), 0, 6000)?;
    within("the count of files", items(&body["attachments"]).len(), 0, 10)?;
    within("the count of rows", rows.len(), 0, 5)?;
    few_controls(rows)?;
    for row in rows.iter().map(|row| items(&row["components"])) {
        within("the width of a row", row.len(), 1, 5)?;
        row.iter().try_for_each(|item| control(item, row.len() == 1))?;
    }
    unique("the custom_id", rows.iter().flat_map(|row| items(&row["components"])).map(|item| &item["custom_id"]))?;
    length("the nonce", &body["nonce"], 0, 25)?;
    length("the alt text", &body["attachments"][0]["description"], 0, 1024)
}

pub fn form(form: &Value) -> Checked {
    length("a form's id", &form["custom_id"], 1, 100)?;
    length("a form's title", &form["title"], 1, 45)?;
    within("the count of a form's parts", items(&form["components"]).len(), 1, 5)?;
    let (shown, rows): (Vec<&Value>, Vec<&Value>) =
        items(&form["components"]).iter().partition(|part| part["type"] == TEXT_DISPLAY);
    shown.iter().try_for_each(|part| length("a form's text", &part["content"], 1, 4000))?;
    let inputs: Vec<&Value> = rows.iter().map(|row| &row["components"][0]).collect();
    within("the count of inputs", inputs.len(), 1, 5)?;
    unique("the input", inputs.iter().map(|input| &input["custom_id"]))?;
    inputs.iter().try_for_each(|input| {
        let most = input["max_length"].as_u64().unwrap_or(4000) as usize;
        within("an input's limit", most, 1, 4000)?;
        length("an input's label", &input["label"], 1, 45)?;
        length("an input's placeholder", &input["placeholder"], 0, 100).and(length(
            "an input's value",
            &input["value"],
            0,
            most,
        ))
    })
}

pub fn choices(choices: &Value) -> Checked {
    within("the count of choices", items(choices).len(), 0, 25)?;
    items(choices).iter().try_for_each(|choice| length("a choice", &choice["name"], 1, 100))
}

/// Of a field's localisations, only the longest counts.
fn longest(item: &Value, field: &str) -> Result<usize, String> {
    let localised = || item[format!("{field}_localizations")].as_object().into_iter().flat_map(|each| each.values());
    localised().try_for_each(|words| length("a localisation", words, 1, 100))?;
    Ok(localised().chain([&item[field]]).map(|words| text(words).chars().count()).max().unwrap_or_default())
}

/// Returns the characters that count toward a command's 8000.
pub fn command(command: &Value) -> Result<usize, String> {
    length("a command's name", &command["name"], 1, 32)?;
    // An option of type 3 is a string, and a command of type 3 is one on a message, which has no description.
    let is_on_a_message = command["type"] == 3 && command.get("required").is_none();
    let (least, most) = if is_on_a_message { (0, 0) } else { (1, 100) };
    length("a command's description", &command["description"], least, most)?;
    choices(&command["choices"])?;
    let options = items(&command["options"]);
    within("the count of options", options.len(), 0, 25)?;
    unique("the option", options.iter().map(|option| &option["name"]))?;
    if !options.is_sorted_by_key(|option| option["required"] != true) {
        return Err(format!("{} has a required option after an optional one", command["name"]));
    }
    let of_a_choice = |choice: &Value| Ok(longest(choice, "name")? + choice["value"].to_string().len());
    let of_the_choices = items(&command["choices"]).iter().map(of_a_choice).sum::<Result<usize, String>>()?;
    let own = longest(command, "name")? + longest(command, "description")? + of_the_choices;
    let size = own + options.iter().map(self::command).sum::<Result<usize, _>>()?;
    within("the size of a command", size, 0, 8000).map(|()| size)
}
