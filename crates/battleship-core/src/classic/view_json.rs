//! A view as JSON, and the checks on one that is read back.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tabletop_kit::{Seat, Status, Viewer};

use super::hidden::HiddenBoard;
use super::layout::Layout;
use super::public::PublicState;
use super::{Chart, Classic, Rules, View};
use crate::by_seat::{BySeat, SEATS};
use crate::json::through;
use crate::progress::Moment;
use crate::{Berth, Phase};

/// The game as a viewer sees it. Pairs are in seat order.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "View", deny_unknown_fields)]
struct ViewJson {
    rules: Rules,
    viewer: Viewer,
    status: Status,
    phase: Phase,
    turn: u32,
    shots_left: u8,
    charts: BySeat<Chart>,
    fleets: BySeat<Option<Vec<Berth>>>,
}

through!(View<'_>, ViewJson, ViewJson::of, ViewJson::into_view);

type Fault = Box<dyn std::error::Error>;

impl ViewJson {
    fn of(view: &View<'_>) -> Self {
        Self {
            rules: view.rules().clone(),
            viewer: view.viewer(),
            status: view.status(),
            phase: view.phase(),
            turn: view.turn(),
            shots_left: view.shots_left(),
            charts: view.public.charts,
            fleets: BySeat::from_fn(|seat| view.fleet(seat).map(<[Berth]>::to_vec)),
        }
    }

    /// Whether a hidden fleet could give its chart's answers is not checked: that takes a search,
    /// which `sample_world` makes.
    fn into_view(self) -> Result<View<'static>, Fault> {
        let mut public = self.public()?;
        let mut fleets = BySeat([Layout::EMPTY; 2]);
        for seat in SEATS {
            if self.fleets[seat].is_some() != public.progress.reveals(seat, self.viewer) {
                return Err(
                    "the view does not have just the fleets that its viewer can see".into(),
                );
            }
            if let Some(berths) = &self.fleets[seat] {
                fleets[seat] = layout(&public, seat, berths)?;
            }
        }
        public.revealed = self.status.is_over().then_some(fleets);
        let own = self
            .viewer
            .seat()
            .and_then(|seat| fleets.get(seat))
            .copied()
            .map(Cow::Owned);
        let view = View {
            public: Cow::Owned(public),
            viewer: self.viewer,
            own,
        };
        if self.status.is_over()
            && let Some(game) =
                Classic::from_view(&view, [&fleets[Seat::FIRST], &fleets[Seat::SECOND]])
        {
            game.position().set_up(self.rules)?;
        }
        Ok(view)
    }

    fn public(&self) -> Result<PublicState, Fault> {
        if !self
            .charts
            .0
            .iter()
            .all(|chart| is_plausible(chart, &self.rules, self.turn))
        {
            return Err("a chart does not go with the rules or the turn".into());
        }
        let mut public = PublicState {
            charts: self.charts,
            ..PublicState::new(self.rules.clone())
        };
        let moment = Moment::of(self.status, self.turn, public.sunk_fleets());
        let deploying = (self.turn == 0).then(|| moment.to_play.unwrap_or(Seat::FIRST));
        public.progress = moment.progress(deploying, public.sunk_fleets(), public.shot_count())?;
        public.set_shots_left(Some(self.shots_left))?;
        if (public.progress.phase(), public.progress.status()) != (self.phase, self.status) {
            return Err("the phase, the status and the turn do not go together".into());
        }
        Ok(public)
    }
}

/// What counting shows of a chart. It is enough to promise a legal shot while a ship is afloat.
fn is_plausible(chart: &Chart, rules: &Rules, turn: u32) -> bool {
    let fleet = rules.fleet();
    let cells = |sunk| {
        let ships = fleet.iter().filter(|&(id, _)| chart.is_sunk(id) == sunk);
        ships
            .map(|(_, ship)| usize::from(ship.length()))
            .sum::<usize>()
    };
    let (sunk, afloat, hits) = (cells(true), cells(false), chart.hits().len());
    if chart.size() != rules.size()
        || chart
            .sinkings()
            .any(|sinking| fleet.ship(sinking.ship()).is_none())
    {
        return false;
    }
    let most_hits = sunk + afloat - (fleet.ships().len() - chart.sunk_count());
    (sunk..=most_hits).contains(&hits)
        && hits + chart.untried().len() >= sunk + afloat
        && (turn > 0 || chart == rules.empty_chart())
}

fn layout(public: &PublicState, seat: Seat, berths: &[Berth]) -> Result<Layout, Fault> {
    let layout =
        Layout::checked(&public.rules, berths).ok_or("a fleet breaks the rules of placing")?;
    let complete = layout.is_complete(&public.rules);
    let timely = match (public.progress.turn(), public.progress.status()) {
        (0, Status::Over(_)) => true,
        (0, Status::Turn(deploying)) if deploying == seat => !complete,
        (0, _) if seat == Seat::SECOND => layout.is_empty(),
        _ => complete,
    };
    if !timely {
        return Err("a fleet has too many or too few ships for the phase".into());
    }
    HiddenBoard::behind(&public.charts[seat], &layout)
        .ok_or("a fleet does not give its chart's answers")?;
    Ok(layout)
}
