//! What both rule sets show of a position.

use anyhow::Result;
use risk_core::{Army, Board, Map, Region, Standing, Territory, Unit, UnitTable};
use tabletop_kit::{Notation, Seat};

use super::names::Names;
use super::{table, world};
use crate::front::{Cue, Scene};
use crate::page::{FAINT, Page, colour, columns, paint, width};
use crate::words::{all_of, capitalised, counted, listed};

/// A view of either rule set.
pub(super) trait Survey {
    fn map(&self) -> &Map;
    fn board(&self) -> &Board;
    /// The viewer's seat.
    fn seat(&self) -> Option<Seat>;
    fn unit_table(&self) -> UnitTable;
    fn bonus(&self, region: Region) -> u32;
    /// The units on a territory.
    fn force(&self, territory: Territory) -> Army;
    /// The units that could leave a territory.
    fn spare(&self, territory: Territory) -> Army;
    /// Units in the rule set's words.
    fn describe(&self, units: Army) -> String;

    /// The viewer's territories.
    fn own(&self) -> impl Iterator<Item = Territory> {
        let seat = self.seat().into_iter();
        seat.flat_map(|seat| self.board().territories(seat))
    }

    fn is_own(&self, territory: Territory) -> bool {
        self.seat().is_some() && self.board().owner(territory) == self.seat()
    }

    /// A territory's owner and units as `2:14`, with `+` if they are not all soldiers.
    fn garrison(&self, territory: Territory) -> String {
        let Some(owner) = self.board().owner(territory) else {
            return "free".into();
        };
        let force = self.force(territory);
        let mixed = if is_mixed(force) { "+" } else { "" };
        match force.total() {
            total @ ..10_000 => format!("{owner}:{total}{mixed}"),
            total => format!("{owner}:{}k{mixed}", total / 1000),
        }
    }

    /// A territory with its owner and its units, in words.
    fn describe_territory(&self, territory: Territory) -> String {
        let (name, force) = (
            self.map().name(territory),
            self.describe(self.force(territory)),
        );
        match self.board().owner(territory) {
            None => format!("{name} (free)"),
            Some(_) if self.is_own(territory) => format!("{name} (yours, {force})"),
            Some(owner) => format!("{name} (seat {owner}, {force})"),
        }
    }
}

fn is_mixed(force: Army) -> bool {
    force.count(Unit::Soldier) < force.total()
}

/// Draws the map and sums up each seat. `extra` is what the rule set adds about a seat.
pub(super) fn draw<G: Notation>(
    scene: &Scene<'_, G>,
    survey: &impl Survey,
    extra: impl Fn(Seat) -> String,
    page: &mut Page,
) {
    if survey.map().is_classic() && columns() >= world::WIDTH {
        world::draw(survey, page);
    } else {
        table::draw(survey, page);
    }
    let board = survey.board();
    let mut line = String::new();
    for seat in scene.seats.all() {
        let holds = format!(
            "{}/{}{}",
            board.territory_count(seat),
            board.unit_count(seat),
            extra(seat)
        );
        let holds = match board.standing(seat) {
            Some(Standing::Playing) => holds,
            Some(Standing::Resigned) => format!("{holds}, resigned"),
            _ => "out".into(),
        };
        let player = if scene.is_viewer(seat) {
            "you"
        } else {
            scene.seats.name(seat)
        };
        let entry = format!(
            "{} {holds}",
            paint(colour(seat), format!("{seat} {player}"))
        );
        if line.is_empty() {
            line = format!("{} {entry}", paint(FAINT, "Territories/units:"));
        } else if width(&line) + width(&entry) + " | ".len() > columns() {
            page.draw(std::mem::replace(&mut line, entry));
        } else {
            line = format!("{line} | {entry}");
        }
    }
    page.draw(line);
}

/// Whether to draw the map again. It waits while a battle goes on, so that the dice stay in sight,
/// and a long table waits for the next turn.
pub(super) fn redraws(survey: &impl Survey, cue: Cue, is_fighting: bool) -> bool {
    const SHORT_TABLE: usize = 16;
    let is_short = survey.map().is_classic() || survey.map().territory_count() <= SHORT_TABLE;
    cue != Cue::Typed || (is_short && !is_fighting)
}

/// Says which of the viewer's territories have units that can leave, the most first.
pub(super) fn tell_spare(survey: &impl Survey, page: &mut Page) {
    let mut spare: Vec<_> = survey
        .own()
        .map(|own| (own, survey.spare(own).total()))
        .collect();
    spare.retain(|&(_, units)| units > 0);
    spare.sort_by_key(|&(_, units)| std::cmp::Reverse(units));
    let entries = spare
        .iter()
        .map(|&(own, units)| format!("{} {units}", survey.map().name(own)));
    let mut lines = (1..=spare.len())
        .rev()
        .map(|most| listed(entries.clone(), "and", most));
    let line = lines.find(|line| width(line) + "Can move: .".len() <= columns());
    page.say(match (line, spare.len()) {
        (Some(line), _) => format!("Can move: {line}."),
        (None, 0) => "No unit can move or attack now.".into(),
        (None, count) => format!(
            "Units can move from {}.",
            counted(count, "territory", "territories")
        ),
    });
}

/// Answers `look`: one territory and its neighbours, or else the viewer's own. `note` is what the
/// rule set adds about a territory of the viewer's.
pub(super) fn look(
    survey: &impl Survey,
    name: &str,
    note: impl Fn(Territory) -> String,
) -> Result<Page> {
    let (map, mut page) = (survey.map(), Page::default());
    let entry = |territory| {
        let note = if survey.is_own(territory) {
            note(territory)
        } else {
            String::new()
        };
        survey.describe_territory(territory) + &note
    };
    if name.is_empty() {
        survey.own().for_each(|own| page.hang("  ", entry(own)));
        return Ok(page);
    }
    let territory = Names::new(map).read(name)?;
    page.say(capitalised(entry(territory)));
    if let Some(region) = map.region_of(territory) {
        page.say(format!(
            "It lies in {}, and borders:",
            map.region_name(region)
        ));
    }
    for &neighbour in map.neighbours(territory) {
        page.hang("  ", survey.describe_territory(neighbour));
    }
    let inward = map
        .approaches(territory)
        .iter()
        .filter(|&&from| !map.has_border(territory, from));
    let inward = all_of(inward.map(|&from| map.name(from)));
    if !inward.is_empty() {
        page.say(format!("One-way borders lead in from {inward}."));
    }
    Ok(page)
}

/// Lists each region's bonus.
pub(super) fn tell_bonuses(map: &Map, bonus: impl Fn(Region) -> u32, page: &mut Page) {
    let bonuses = map
        .regions()
        .map(|region| format!("{} {}", map.region_name(region), bonus(region)));
    page.say(format!("Whole regions bring: {}.", all_of(bonuses)));
}

/// Every territory's name.
pub(super) fn names(map: &Map) -> Vec<String> {
    map.territories()
        .map(|territory| map.name(territory).into())
        .collect()
}

/// Says what both sides of a battle have left.
pub(super) fn tell_front(survey: &impl Survey, from: Territory, to: Territory, page: &mut Page) {
    let [from, to] = [from, to].map(|territory| survey.describe_territory(territory));
    page.say(format!("Now {from} faces {to}."));
}
