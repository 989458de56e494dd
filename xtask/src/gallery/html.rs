//! The gallery's page.

use html_escape::encode_double_quoted_attribute as escaped;

use super::entry::Entry;

/// The folder of the pictures, beside the page.
pub const PICTURES: &str = "pictures";

const STYLE: &str = include_str!("gallery.css");
const NO_BEFORE: &str = "<p>No earlier picture. Either this one is new, or only its checksum is \
    committed and no test here has drawn it while that matched.</p>";

pub fn page(entries: &[Entry]) -> String {
    let (changed, same): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.has_changed);
    let changed = (!changed.is_empty()).then_some(("changed", &changed[..]));
    let groups = same.chunk_by(|one, other| one.group() == other.group());
    let groups = groups.map(|group| (group[0].group(), group));

    let (mut links, mut sections) = (String::new(), String::new());
    for (title, entries) in changed.into_iter().chain(groups) {
        let (title, count) = (escaped(title), entries.len());
        let cards = String::from_iter(entries.iter().map(|entry| card(entry)));
        links += &format!(r##"<a href="#{title}">{title} ({count})</a> "##);
        sections += &format!("<h2 id=\"{title}\">{title}</h2>\n<section>\n{cards}</section>\n");
    }
    let verdict = match changed {
        Some(_) => "Those that differ from the committed ones come first.",
        None => "None differs from the committed ones.",
    };
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Backtrail gallery</title>
<style>{STYLE}</style>
<h1>Backtrail gallery</h1>
<p>Pictures: {count}. {verdict} Run a picture's command in the root of the checkout.</p>
<nav>{links}</nav>
{sections}"#,
        count = entries.len()
    )
}

fn card(entry: &Entry) -> String {
    let (name, command) = (escaped(&entry.name), escaped(&entry.command));
    let image = |file: &str| {
        let path = format!("{PICTURES}/{name}/{file}.png");
        format!(r#"<a href="{path}"><img src="{path}" alt="{name}, {file}" loading="lazy"></a>"#)
    };
    let figure = |file| {
        format!(
            "<figure><figcaption>{file}</figcaption>{}</figure>",
            image(file)
        )
    };
    let (class, pictures) = match (entry.has_changed, entry.has_before) {
        (false, _) => ("same", image("same")),
        (true, true) => (
            "changed",
            ["before", "after", "difference"].map(figure).concat(),
        ),
        (true, false) => ("changed", [NO_BEFORE, &figure("after")].concat()),
    };
    format!(
        "<article class=\"{class}\"><h3>{name}</h3><div>{pictures}</div><code>{command}</code></article>\n"
    )
}
