//! Parts of the position, in words.

use std::cmp::Reverse;

use tabletop_kit::Seat;
use tabletop_kit::talk::words::{all_of, capitalised, counted, listed};
use tabletop_kit::talk::{Page, Scene, TalkError, Text};

use super::grammar::read_territory;
use super::rule_set::{EventKind, RiskRuleSet, describe_units};
use crate::sort::CompactSort;
use crate::{RiskView, Standing, Territory, UnitTable};

/// The viewer's territories.
pub(super) fn own(view: &impl RiskView) -> impl Iterator<Item = Territory> {
    let seat = view.viewer().seat().into_iter();
    seat.flat_map(|seat| view.board().territories(seat))
}

pub(super) fn is_own(view: &impl RiskView, territory: Territory) -> bool {
    let owner = view.board().owner(territory);
    owner.is_some() && owner == view.viewer().seat()
}

/// Whether the viewer has to answer an attack.
pub(super) fn is_defending(view: &impl RiskView) -> bool {
    let is_foreign = |(from, _)| !is_own(view, from);
    view.seat_to_act().is_some() && view.open_battle().is_some_and(is_foreign)
}

/// Whose capital a territory is, if the viewer knows it for one.
pub(super) fn capital_of(view: &impl RiskView, territory: Territory) -> Option<Seat> {
    Seat::all(view.board().seat_count()).find(|&seat| view.capital(seat) == Some(territory))
}

/// A territory with its owner and its units.
pub(super) fn describe<G: RiskRuleSet>(scene: &Scene<'_, G>, territory: Territory) -> String {
    let view = &scene.view;
    let (name, units) = (
        view.map().name(territory),
        describe_units::<G>(view.army(territory)),
    );
    let whose = match view.board().owner(territory) {
        None => return format!("{name} (free)"),
        Some(owner) => holder(scene, owner),
    };
    match capital_of(view, territory) {
        None => format!("{name} ({whose}, {units})"),
        Some(seat) if scene.is_viewer(seat) => format!("{name} ({whose}, {units}, your capital)"),
        Some(seat) => format!("{name} ({whose}, {units}, seat {seat}'s capital)"),
    }
}

/// Who holds a territory, to stand in brackets after its name.
pub(super) fn holder<G: RiskRuleSet>(scene: &Scene<'_, G>, owner: Seat) -> String {
    match owner {
        _ if is_neutral(&scene.view, owner) => "neutral".into(),
        _ if scene.is_viewer(owner) => "yours".into(),
        _ => format!("seat {owner}"),
    }
}

pub(super) fn is_neutral(view: &impl RiskView, seat: Seat) -> bool {
    view.board().standing(seat) == Some(Standing::Neutral)
}

/// Answers `look`: one territory and its neighbours, or else the viewer's own.
pub(super) fn look<G: RiskRuleSet>(scene: &Scene<'_, G>, name: &str) -> Result<Page, TalkError> {
    let (view, map, mut page) = (&scene.view, scene.view.map(), Page::default());
    let entry = |territory| {
        let note = (G::View::MOVES_BEFORE_ATTACKS && is_own(view, territory))
            .then(|| movement_left(view, territory));
        describe(scene, territory) + &note.unwrap_or_default()
    };
    if name.is_empty() {
        own(view).for_each(|own| page.hang("  ", entry(own)));
        if page.is_empty() {
            page.say("You hold no territory.");
        }
        return Ok(page);
    }
    let territory = read_territory(map, name, "`look` or `look TERRITORY`")?;
    page.say(capitalised(entry(territory)));
    let region = map
        .region_of(territory)
        .map_or("", |it| map.region_name(it));
    page.say(match map.neighbours(territory) {
        [] => format!("It lies in {region}, and no border leads out of it."),
        _ => format!("It lies in {region}, and borders:"),
    });
    for &neighbour in map.neighbours(territory) {
        page.hang("  ", describe(scene, neighbour));
    }
    let approaches = map.approaches(territory).iter();
    let inward = approaches.filter(|&&from| !map.has_border(territory, from));
    let inward = all_of(inward.map(|&from| map.name(from)));
    if !inward.is_empty() {
        page.say(format!("One-way borders lead in from {inward}."));
    }
    Ok(page)
}

/// The movement points that the units on a territory have left.
fn movement_left(view: &impl RiskView, territory: Territory) -> String {
    let with_at_least = |points| match points {
        0 => view.army(territory),
        _ => view.able_to_cross(territory, points),
    };
    let group = |points| (points, with_at_least(points) - with_at_least(points + 1));
    let groups = (0..=UnitTable::MAX_MOVEMENT).rev().map(group);
    let groups: Vec<_> = groups.filter(|(_, units)| !units.is_empty()).collect();
    let moves = |points| counted(points, "move", "moves");
    if let [(points, _)] = groups[..] {
        return format!(": {} left", moves(points));
    }
    let entry = |(points, units)| format!("{} left for {units}", moves(points));
    format!(": {}", all_of(groups.into_iter().map(entry)))
}

/// What a seat that is free to attack needs to know: how its battle stands, or what can move.
pub(super) fn brief_attacker<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let Some((from, to)) = latest_battle(scene) else {
        return tell_spare(scene, page);
    };
    let [from, to] = [from, to].map(|territory| describe(scene, territory));
    page.say(format!("Now {from} faces {to}."));
}

/// Where the latest event was fought from and to, if it was a round of dice.
pub(super) fn latest_battle<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
) -> Option<(Territory, Territory)> {
    match G::event_kind(scene.latest_events().next()?) {
        EventKind::Fought { from, to, .. } => Some((from, to)),
        _ => None,
    }
}

/// Says which of the viewer's territories have units that can leave, the most first.
pub(super) fn tell_spare<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let view = &scene.view;
    let spare = own(view).map(|own| (view.map().name(own), view.spare(own, 1).total()));
    let mut spare: Vec<_> = spare.filter(|&(_, units)| units > 0).collect();
    spare.compact_sort_by_key(|&(_, units)| Reverse(units));
    let entries = Vec::from_iter(spare.iter().map(|(name, units)| format!("{name} {units}")));
    let line = |most| Text::from(format!("Can move: {}.", listed(&entries, "and", most)));
    let lines = (1..=entries.len()).map(line);
    let fullest = lines.take_while(|it| it.width() <= scene.columns).last();
    page.say(fullest.unwrap_or_else(|| match entries.len() {
        0 => "No unit can move or attack now.".into(),
        count => {
            let count = counted(count, "territory", "territories");
            format!("Units can move from {count}.").into()
        }
    }));
}

/// Gives each mission that the viewer knows, and how near its seat is.
pub(super) fn tell_missions<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    for seat in scene.players.seats() {
        if let Some(mission) = scene.view.mission(seat) {
            let whose = if scene.is_viewer(seat) {
                "Your".into()
            } else {
                format!("Seat {seat}'s")
            };
            let progress = scene.view.progress(seat, mission);
            let mission = mission.describe(scene.view.map());
            page.say(format!("{whose} mission: {mission} ({progress})."));
        }
    }
}
