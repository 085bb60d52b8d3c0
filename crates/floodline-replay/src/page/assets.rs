//! The page's script and style.

use floodline_problem::story::Ink;
use itertools::Itertools;

use crate::palette::{Theme, css};

/// Vite makes it from `web/player`. It is kept here so that building the command needs only Rust.
pub const SCRIPT: &str = include_str!("player.min.js");

pub fn style() -> String {
    const NAMES: [(&str, Ink); 5] = [
        ("paper", Ink::Paper),
        ("floor", Ink::Floor),
        ("pen", Ink::Pen),
        ("accent", Ink::Blue),
        ("marker", Ink::Purple),
    ];
    let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| {
        let others = [
            ("good", theme.lettering(Ink::Green)),
            ("bad", theme.lettering(Ink::Red)),
            ("link", theme.lettering(Ink::Blue)),
            ("faint", theme.faint()),
            ("edge", theme.edge()),
        ];
        let colours = NAMES.map(|(name, ink)| (name, theme.ink(ink))).into_iter().chain(others);
        colours.map(|(name, colour)| format!("--{name}: {};", css(colour))).join(" ")
    });
    format!(
        ":root {{ {light} }}\n:root[data-theme=\"dark\"] {{ {dark} }}\n\
         @media (prefers-color-scheme: dark) {{ :root:not([data-theme]) {{ {dark} }} }}\n{}{}",
        include_str!("page.css"),
        include_str!("own_run.css")
    )
}
