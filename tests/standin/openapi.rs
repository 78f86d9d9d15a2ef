//! Checks request bodies against Discord's own API description, when `PAGODA_OPENAPI` names a copy of it.

use std::collections::{HashMap, HashSet};
use std::sync::{LazyLock, Mutex};

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};

use super::{Request, variable_for};

static SPEC: LazyLock<Option<Value>> = LazyLock::new(|| {
    let path = variable_for("checking requests against Discord's API description", "PAGODA_OPENAPI")?;
    Some(serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap())
});

#[derive(Default)]
struct Checked {
    validators: HashMap<String, (Schemas, SchemaIndex)>,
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
    let (schemas, index) = checked.validators.entry(route).or_insert_with(|| {
        compile(spec, &spec["paths"][path][&method]["requestBody"]["content"]["application/json"]["schema"])
    });
    schemas.validate(&request.body, *index).map_err(|error| format!("against the API description: {error}"))
}

fn compile(spec: &Value, schema: &Value) -> (Schemas, SchemaIndex) {
    let mut compiler = Compiler::new();
    compiler.add_resource("urn:body", json!({"allOf": [schema], "components": spec["components"]})).unwrap();
    let mut schemas = Schemas::new();
    let index = compiler.compile("urn:body", &mut schemas).unwrap();
    (schemas, index)
}

#[test]
fn a_body_that_discord_would_refuse_fails_the_check() {
    let post = |body| Request {
        method: "POST".into(),
        path: "/channels/1/messages".into(),
        query: String::new(),
        body,
        file: None,
        pictures: Vec::new(),
        edits_in_private: false,
    };
    let with_button = |style| json!({"components": [{"type": 1, "components": [{"type": 2, "style": style}]}]});
    assert_eq!(check(&post(with_button(2))), Ok(()));
    assert_eq!(check(&post(with_button(9))).is_err(), SPEC.is_some());
}
