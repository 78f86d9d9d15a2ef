//! Interface text, from the Fluent files under `locales/`, and the refusals that are made of it.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

const FILES: &[&str] = &[
    include_str!("../../locales/en/refusals.ftl"),
    include_str!("../../locales/en/table.ftl"),
    include_str!("../../locales/en/tower.ftl"),
    include_str!("../../locales/en/shinobido.ftl"),
    include_str!("../../locales/en/help.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language code")]);
    // Isolation marks would break links and mentions.
    bundle.set_use_isolating(false);
    for file in FILES {
        let resource = FluentResource::try_new((*file).to_owned()).expect("built-in Fluent files parse");
        bundle.add_resource(resource).expect("built-in Fluent keys are unique");
    }
    bundle
});

/// A value for a placeholder.
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Text(String),
    Number(i64),
    /// A mention or link of ours, which is never escaped.
    Markup(String),
}

macro_rules! arg_from {
    ($variant:ident($value:ident => $convert:expr): $($type:ty),+) => {
        $(impl From<$type> for Arg {
            fn from($value: $type) -> Self {
                Self::$variant($convert)
            }
        })+
    };
}
arg_from!(Text(text => text.to_string()): &str, &String, bool);
arg_from!(Text(text => text): String);
arg_from!(Number(number => number.into()): u8, i8, u32, i32);
arg_from!(Number(number => number.try_into().unwrap_or(i64::MAX)): usize, u64);
arg_from!(Number(number => number): i64);

pub fn format(key: &str, args: &[(&'static str, Arg)]) -> String {
    let Some(pattern) = BUNDLE.get_message(key).and_then(|message| message.value()) else {
        debug_assert!(false, "no message is called {key}");
        return key.to_owned();
    };
    let mut values = FluentArgs::with_capacity(args.len());
    for (name, arg) in args {
        match arg {
            Arg::Text(text) | Arg::Markup(text) => values.set(*name, text.as_str()),
            Arg::Number(number) => values.set(*name, FluentValue::from(*number)),
        }
    }
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(&values), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    text
}

/// The text for a key: `t!("floor", number = 3)`.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::core::words::format(&$key, &[$((stringify!($name), $crate::core::words::Arg::from($value))),*])
    };
}
pub(crate) use t;

/// Why something was not done, for the player to read. It is put into words only when shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub(crate) key: &'static str,
    pub(crate) args: Vec<(&'static str, Arg)>,
}

impl Refusal {
    /// The words, with every piece of players' text passed through `escape`.
    pub(crate) fn escaped(&self, escape: impl Fn(&str) -> String) -> String {
        let safe = |arg: &Arg| if let Arg::Text(text) = arg { Arg::Text(escape(text)) } else { arg.clone() };
        format(self.key, &self.args.iter().map(|(name, arg)| (*name, safe(arg))).collect::<Vec<_>>())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format(self.key, &self.args))
    }
}

impl std::error::Error for Refusal {}

macro_rules! refusal {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::core::words::Refusal { key: $key, args: vec![$((stringify!($name), $crate::core::words::Arg::from($value))),*] }
    };
}
pub(crate) use refusal;

/// Returns the refusal unless the condition holds.
macro_rules! require {
    ($condition:expr, $($refusal:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::core::words::refusal!($($refusal)+).into());
        }
    };
}
pub(crate) use require;
