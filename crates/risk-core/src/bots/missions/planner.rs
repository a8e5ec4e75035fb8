//! `planner` in the missions game: it plays for its mission, or for the world once that is lost.

use tabletop_kit::Seat;

use crate::Unit;
use crate::bots::tactics::{Aim, Planner, Situation, Stakes, Weights};
use crate::missions::{Command, Mission, Phase, View};
use crate::nouns::by_seat::BySeat;

// Kept out of line, so that the quick bots' loop stays small.
#[inline(never)]
pub(super) fn choose(planner: &mut Planner, view: &View<'_>) -> Option<Command> {
    if let Some(rush) = planner.stand_in(view) {
        return Some(super::rush::choose(rush, view));
    }
    let situation = &Situation::of(view)?;
    let aim = aim(view, situation.seat)?;
    let stakes = &Stakes {
        weights: &Weights::MISSIONS,
        aim,
        card: 0.0,
        hands: BySeat::default(),
    };
    if view.phase() != Phase::Attack {
        let kinds: Vec<Unit> = view.affordable(situation.seat).collect();
        let (territory, units) = planner.place(situation, stakes, &kinds)?;
        return Some(Command::Place { territory, units });
    }
    let within_reach = |from| view.map().neighbours(from).iter().copied();
    let order = planner.order(situation, stakes, within_reach);
    Some(situation.command(order))
}

fn aim(view: &View<'_>, seat: Seat) -> Option<Aim> {
    let (mission, mut aim) = (view.mission(seat)?, Aim::default());
    aim.garrison = mission.garrison().unwrap_or(0);
    match mission {
        Mission::Destroy { seat } | Mission::DestroyOrHold { seat, .. }
            if view.board().territory_count(seat) > 0 =>
        {
            aim.victim = Some(seat)
        }
        Mission::Destroy { .. } | Mission::NamedRegions { .. } | Mission::World => {
            aim.territories = view.map().territory_count() as u32
        }
        Mission::Territories { territories }
        | Mission::DestroyOrHold { territories, .. }
        | Mission::NamedRegionsOrHold { territories, .. }
        | Mission::GarrisonedTerritories { territories, .. } => {
            aim.territories = territories;
        }
        Mission::Regions {
            regions,
            territories,
        } => (aim.regions, aim.territories) = (regions, territories),
        Mission::GarrisonedRegions { regions, .. } => aim.regions = regions,
        Mission::LargestRegion => (aim.regions, aim.largest) = (2, true),
    }
    Some(aim)
}
