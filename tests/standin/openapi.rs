//! Checks request bodies against Discord's own API description, when `PAGODA_OPENAPI` names a copy of it.

use std::collections::{HashMap, HashSet};
use std::sync::{LazyLock, Mutex};

use serde_json::{Value, json};

use super::{Request, variable_for};

static SPEC: LazyLock<Option<Value>> = LazyLock::new(|| {
    let path = variable_for("checking requests against Discord's API description", "PAGODA_OPENAPI")?;
    Some(serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap())
});

#[derive(Default)]
struct Checked {
    validators: HashMap<String, jsonschema::Validator>,
    shapes: HashSet<String>,
}

static CHECKED: LazyLock<Mutex<Checked>> = LazyLock::new(Mutex::default);

/// A body without its words. The schema is slow, and `limits` checks the length of every text anyway.
fn shape(value: &Value) -> String {
    match value {
        Value::Object(map) => map.iter().map(|(key, value)| format!("{key}({})", shape(value))).collect(),
        Value::Array(items) => items.iter().map(shape).collect::<std::collections::BTreeSet<_>>().into_iter().collect(),
        Value::String(_) => "text".into(),
        other => other.to_string(),
    }
}

pub fn check(request: &Request) -> Result<(), String> {
    let Some(spec) = SPEC.as_ref().filter(|_| !request.body.is_null()) else { return Ok(()) };
    let fits = |template: &&String| {
        let wanted = template.split('/');
        let given = request.path.split('/');
        wanted.clone().count() == given.clone().count() && wanted.zip(given).all(|(a, b)| a == b || a.starts_with('{'))
    };
    let method = request.method.to_lowercase();
    let paths =
        spec["paths"].as_object().unwrap().keys().filter(fits).filter(|path| spec["paths"][path][&method].is_object());
    let path = paths.min_by_key(|path| path.matches('{').count()).ok_or("Discord's API has no such route")?;
    let route = format!("{method} {path}");
    let mut checked = CHECKED.lock().unwrap();
    if !checked.shapes.insert(format!("{route} {}", shape(&request.body))) {
        return Ok(());
    }
    let validator = checked.validators.entry(route).or_insert_with(|| {
        let schema = &spec["paths"][path][&method]["requestBody"]["content"]["application/json"]["schema"];
        jsonschema::draft202012::new(&json!({"allOf": [schema], "components": spec["components"]})).unwrap()
    });
    validator.validate(&request.body).map_err(|error| format!("against the API description: {error}"))
}
