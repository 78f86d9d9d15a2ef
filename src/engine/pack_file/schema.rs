//! A pack's JSON Schema, made from its types. Editors complete a pack by it, and `shape` checks one against it.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use super::Header;

/// For a text or a list whose type gives no limit.
const LONGEST_TEXT: usize = 2000;
const LONGEST_LIST: usize = 50;

/// A server's own content for Pagoda.
#[derive(JsonSchema)]
#[schemars(rename = "Pagoda pack")]
#[allow(dead_code, reason = "only its schema is used")]
struct Whole<P> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    parts: P,
}

/// TOML has no null, so a value that may be null is a key that may be left out.
fn drop_nulls(schema: &mut Schema) {
    for key in ["type", "enum", "anyOf"] {
        if let Some(Value::Array(options)) = schema.get_mut(key) {
            options.retain(|option| !option.is_null() && option != "null" && option["type"] != "null");
            if let ("type", [only]) = (key, &options[..]) {
                let only = only.clone();
                schema.insert(key.into(), only);
            }
        }
    }
    if schema.get("default").is_some_and(|default| default.is_null() || default == "") {
        schema.remove("default");
    }
}

fn tighten(schema: &mut Schema) {
    drop_nulls(schema);
    let Some(schema) = schema.as_object_mut() else { return };
    schema.shift_remove("format");
    let is_a_word = schema.contains_key("enum") || schema.contains_key("const");
    match schema.get("type").and_then(Value::as_str) {
        Some("string") if !is_a_word => drop(schema.entry("maxLength").or_insert(json!(LONGEST_TEXT))),
        Some("array") => drop(schema.entry("maxItems").or_insert(json!(LONGEST_LIST))),
        _ => {}
    }
    if let Some(properties) = schema.get("properties").cloned() {
        schema.insert("additionalProperties".into(), false.into());
        if let Some(Value::Array(required)) = schema.get_mut("required") {
            required.retain(|key| key.as_str().is_some_and(|key| properties[key]["default"].is_null()));
        }
    }
}

pub fn schema<P: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.with_transform(RecursiveTransform(tighten)).into_generator().into_root_schema_for::<Whole<P>>().into()
}
