//! Runs the code in the README and the manual as tests.

macro_rules! pages {
    ($($name:ident: $path:literal,)+) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )+};
}

pages! {
    readme: "README.md",
    agents: "docs/agents.md",
    front_ends: "docs/front-ends.md",
    maps: "docs/maps.md",
    pictures: "docs/pictures.md",
    records: "docs/records.md",
    risk: "docs/risk.md",
    testing: "docs/testing.md",
    using: "docs/using.md",
}
