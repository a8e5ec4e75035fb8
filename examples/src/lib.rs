//! Runs the code in the README and the manual as tests. A game's own pages are run by its crate.

macro_rules! pages {
    ($($name:ident: $path:literal,)+) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )+};
}

pages! {
    readme: "README.md",
    battleship_bots: "docs/battleship-bots.md",
    bots: "docs/bots.md",
    front_ends: "docs/front-ends.md",
    web_page: "docs/web-page.md",
    house_rules: "docs/house-rules.md",
    languages: "docs/languages.md",
    learning: "docs/learning.md",
    pictures: "docs/pictures.md",
    records: "docs/records.md",
    risk_bots: "docs/risk-bots.md",
    testing: "docs/testing.md",
    using: "docs/using.md",
}
