//! A chart as JSON.

use serde::{Deserialize, Serialize};

use super::Chart;
use crate::json::through;
use crate::{Answer, Cell, Fleet, ShipId, Size};

/// The shots at one board: the misses, then the hits, each before or after a sinking as it was in
/// the game.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Chart", deny_unknown_fields)]
struct ChartJson {
    size: Size,
    shots: Vec<Shot>,
    /// The calls of a volley that are not answered yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    called: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Shot {
    cell: Cell,
    answer: Answer,
    /// The ship that a `hit` named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ship: Option<ShipId>,
}

through!(Chart, ChartJson, ChartJson::of, ChartJson::into_chart);

impl ChartJson {
    fn of(chart: &Chart) -> Self {
        let shot = |(cell, answer)| Shot {
            cell,
            answer,
            ship: chart.ship_at(cell).filter(|_| answer == Answer::Hit),
        };
        Self {
            size: chart.size(),
            shots: chart.shots().into_iter().map(shot).collect(),
            called: chart.called().collect(),
        }
    }

    fn into_chart(self) -> Result<Chart, Box<dyn std::error::Error>> {
        let mut chart = Chart::new(self.size);
        for Shot { cell, answer, ship } in self.shots {
            match (answer, ship) {
                (_, None) => chart.record(cell, answer)?,
                (Answer::Hit, Some(ship)) => chart.record_hit_on(cell, ship)?,
                _ => return Err("only a `hit` has a `ship`".into()),
            }
        }
        if self.called.len() >= Fleet::MAX_SHIPS {
            return Err("more shots are called than a volley can have waiting".into());
        }
        for cell in self.called {
            chart.call(cell)?;
        }
        Ok(chart)
    }
}
