//! A chart as JSON.

use serde::{Deserialize, Serialize};

use super::{Chart, ChartError};
use crate::json::through;
use crate::{Answer, Cell, Size};

/// The shots at one board: the misses, then the hits, each before or after a sinking as it was in
/// the game.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Chart", deny_unknown_fields)]
struct ChartJson {
    size: Size,
    shots: Vec<Shot>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Shot {
    cell: Cell,
    answer: Answer,
}

through!(Chart, ChartJson, ChartJson::of, ChartJson::into_chart);

impl ChartJson {
    fn of(chart: &Chart) -> Self {
        let shot = |(cell, answer)| Shot { cell, answer };
        Self {
            size: chart.size(),
            shots: chart.shots().into_iter().map(shot).collect(),
        }
    }

    fn into_chart(self) -> Result<Chart, ChartError> {
        let mut chart = Chart::new(self.size);
        for Shot { cell, answer } in self.shots {
            chart.record(cell, answer)?;
        }
        Ok(chart)
    }
}
