//! A line as HTML, in which all text stays text.

use pulldown_cmark_escape::escape_html_body_text;

use super::line::{Content, Emphasis, Line};

/// An empty row ends a paragraph. Tokens are left out.
pub fn paragraphs(line: &Line) -> String {
    let rows: Vec<Line> = line.rows().collect();
    let mut html = String::new();
    for paragraph in rows.split(Line::is_empty).filter(|paragraph| !paragraph.is_empty()) {
        let rows: Vec<String> = paragraph.iter().map(row).collect();
        html += &format!("<p>{}</p>\n", rows.join("<br />\n"));
    }
    html
}

fn row(row: &Line) -> String {
    let mut html = String::new();
    for run in row.spans().chunk_by(|one, next| one.emphasis == next.emphasis) {
        let Emphasis { bold, italic, code } = run[0].emphasis;
        let tags = [(italic, "em"), (bold, "strong"), (code, "code")];
        let tags = tags.iter().filter(|(is_used, _)| *is_used).map(|(_, tag)| tag);
        html.extend(tags.clone().map(|tag| format!("<{tag}>")));
        for span in run {
            let text = match &span.content {
                Content::Ours(words) => words,
                Content::Text(text) => text.as_str(),
                Content::Token(_) | Content::Break => "",
            };
            escape_html_body_text(&mut html, text).expect("writing to a String cannot fail");
        }
        html.extend(tags.rev().map(|tag| format!("</{tag}>")));
    }
    html
}
