//! Turns each message under `locales/en/` into a struct whose fields are its arguments, so that the compiler finds a
//! wrong key, a missing argument and a message that nothing uses. It also builds in every file of every language.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};

/// The marks that make a line a heading, small print or an item of a list.
const BLOCK_MARKS: [&str; 3] = ["### ", "-# ", "- "];

/// What a message does with an argument.
#[derive(Clone, Copy)]
enum Use {
    Shown,
    Flag,
    Count,
    Word,
}

impl Use {
    fn of_selector(variants: &[Variant<&str>]) -> Self {
        match variants[0].key {
            VariantKey::Identifier { name: "true" | "false" } => Self::Flag,
            VariantKey::Identifier { name: "one" } | VariantKey::NumberLiteral { .. } => Self::Count,
            VariantKey::Identifier { .. } => Self::Word,
        }
    }

    fn field_type(self) -> &'static str {
        match self {
            Self::Shown => "T",
            Self::Flag => "bool",
            Self::Count => "Count",
            Self::Word => "String",
        }
    }

    fn argument_variant(self) -> &'static str {
        match self {
            Self::Shown => "Shown",
            Self::Flag => "Flag",
            Self::Count => "Count",
            Self::Word => "Word",
        }
    }
}

#[derive(Default)]
struct Signature<'a> {
    arguments: BTreeMap<&'a str, Use>,
    has_blocks: bool,
}

impl<'a> Signature<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        let mut starts_line = true;
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    self.has_blocks |= starts_line && BLOCK_MARKS.iter().any(|mark| value.starts_with(mark));
                    starts_line = value.ends_with('\n');
                }
                PatternElement::Placeable { expression } => {
                    self.add_expression(expression);
                    starts_line = false;
                }
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.arguments.entry(id.name).or_insert(Use::Shown);
            }
            Expression::Inline(InlineExpression::StringLiteral { .. } | InlineExpression::TermReference { .. }) => {}
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                self.arguments.insert(id.name, Use::of_selector(variants));
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
            other => panic!("a message may hold only text, terms, arguments and choices by argument, not {other:?}"),
        }
    }

    fn write_struct(&self, key: &str, code: &mut String) -> std::fmt::Result {
        let shows_any = self.arguments.values().any(|used| matches!(used, Use::Shown));
        let name = if shows_any { format!("{key}<T>") } else { key.to_owned() };
        let mut fields = String::new();
        let mut arguments = String::new();
        for (argument, used) in &self.arguments {
            write!(fields, "pub {argument}: {}, ", used.field_type())?;
            write!(arguments, "({argument:?}, Argument::{}(self.{argument})), ", used.argument_variant())?;
        }
        writeln!(code, "pub struct {name} {{ {fields}}}")?;
        if !self.has_blocks {
            writeln!(code, "impl<T> Inline<T> for {name} {{}}")?;
        }
        writeln!(code, "impl<T> Arguments<T> for {name} {{")?;
        writeln!(code, "    fn message(self) -> Message<T> {{ Message::new({key:?}, vec![{arguments}]) }}")?;
        writeln!(code, "}}")
    }
}

fn entries_of(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths =
        std::fs::read_dir(folder)?.map(|entry| entry?.path().canonicalize()).collect::<Result<Vec<_>, _>>()?;
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Each message file or TOML file at any depth, by its path from the language's folder.
fn write_files(folder: &Path, prefix: &str, code: &mut String) -> Result<(), Box<dyn Error>> {
    for path in entries_of(folder)? {
        let name = format!("{prefix}{}", name_of(&path));
        if path.is_dir() {
            write_files(&path, &format!("{name}/"), code)?;
        } else if name.ends_with(".ftl") || name.ends_with(".toml") {
            writeln!(code, "({name:?}, include_str!({path:?})),")?;
        }
    }
    Ok(())
}

/// English comes first.
fn languages() -> Result<String, Box<dyn Error>> {
    let mut folders = entries_of(Path::new("locales"))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| name_of(folder) != "en");
    let mut code = format!("const COUNT: usize = {};\nstatic FOLDERS: [Folder; COUNT] = [\n", folders.len());
    for folder in &folders {
        writeln!(code, "Folder {{ code: {:?}, files: &[", name_of(folder))?;
        write_files(folder, "", &mut code)?;
        writeln!(code, "] }},")?;
    }
    Ok(code + "];\n")
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    // `sqlx::migrate!` builds these in.
    println!("cargo::rerun-if-changed=migrations");
    // SQL is checked against .sqlx/, whatever DATABASE_URL a shell happens to have.
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE");
    if std::env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }

    let mut files = entries_of(Path::new("locales/en"))?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));

    let mut code = String::new();

    for file in &files {
        let text = std::fs::read_to_string(file)?;
        let resource = fluent_syntax::parser::parse(text.as_str())
            .map_err(|(_, errors)| format!("{}: {}", file.display(), errors[0]))?;
        for entry in &resource.body {
            if let Entry::Message(message) = entry {
                let mut signature = Signature::default();
                signature.add_pattern(message.value.as_ref().ok_or("a message has no text")?);
                signature.write_struct(message.id.name, &mut code)?;
            }
        }
    }
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    std::fs::write(out.join("languages.rs"), languages()?)?;
    Ok(std::fs::write(out.join("catalog.rs"), code)?)
}
