//! Tables, and typing at them.

use battleship_core::classic::Classic;
use battleship_core::shared_sea::SharedSea;
use battleship_core::talk::{Detail, Reply};
use battleship_core::{Catalog, Seat, Table, TableError};
use serde_json::{Value, json};

use super::{ONE, TWO};

pub(crate) fn create(rules: &str, settings: Value) -> Result<Table, TableError> {
    let catalog = Catalog::new().with::<SharedSea>().with::<Classic>();
    catalog.create(&format!("battleship/{rules}"), settings, 1)
}

/// A Cruiser along the top of each 4 × 3 board, and a Destroyer along the bottom.
pub(crate) fn deployed(rules: &str) -> Table {
    let mut table = create(rules, json!({ "size": "4x3", "fleet": [3, 2] })).unwrap();
    table.types(ONE, "a1 h\na3 h");
    table.types(TWO, "a1 h\na3 h");
    table
}

/// What a person sees of a table.
pub(crate) trait Type {
    /// Types lines that must all be taken, and gives the answer to the last or else the news.
    fn types(&mut self, seat: Seat, lines: &str) -> String;
    fn refuses(&mut self, seat: Seat, line: &str) -> String;
    fn question(&self, seat: Seat) -> String;
    /// The moves of the record, as text.
    fn moves(&self) -> Vec<String>;
}

impl Type for Table {
    fn types(&mut self, seat: Seat, lines: &str) -> String {
        let mut shown = String::new();
        for line in lines.lines() {
            let reply = self.hear(seat, line);
            shown = match reply.unwrap_or_else(|error| panic!("{line}: {error}")) {
                Reply::Answered(page) => page.to_string(),
                Reply::Moved => self
                    .news(seat, Detail::Full)
                    .unwrap_or_default()
                    .to_string(),
            };
        }
        shown
    }

    fn refuses(&mut self, seat: Seat, line: &str) -> String {
        let before = self.save();
        let refusal = self.hear(seat, line).unwrap_err().to_string();
        assert_eq!(self.save(), before);
        refusal
    }

    fn question(&self, seat: Seat) -> String {
        self.prompt(seat).unwrap().question
    }

    fn moves(&self) -> Vec<String> {
        let is_move = |line: &&str| line.starts_with(['1', '2']);
        self.save()
            .lines()
            .filter(is_move)
            .map(String::from)
            .collect()
    }
}
