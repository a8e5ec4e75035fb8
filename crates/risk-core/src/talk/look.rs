//! Parts of the position, in words.

use std::cmp::Reverse;

use tabletop_kit::Seat;
use tabletop_kit::talk::words::{all_of, capitalised, counted, listed};
use tabletop_kit::talk::{Page, Scene, TalkError, Text};

use super::grammar::read_territory;
use super::rule_set::RuleSet;
use crate::{RiskView, Standing, Territory};

/// The viewer's territories.
pub(super) fn own(view: &impl RiskView) -> impl Iterator<Item = Territory> {
    let seat = view.viewer().seat().into_iter();
    seat.flat_map(|seat| view.board().territories(seat))
}

pub(super) fn is_own(view: &impl RiskView, territory: Territory) -> bool {
    let owner = view.board().owner(territory);
    owner.is_some() && owner == view.viewer().seat()
}

/// A territory with its owner and its units.
pub(super) fn describe<G: RuleSet>(scene: &Scene<'_, G>, territory: Territory) -> String {
    let view = &scene.view;
    let (name, units) = (
        view.map().name(territory),
        G::describe(view.army(territory)),
    );
    let whose = match view.board().owner(territory) {
        None => return format!("{name} (free)"),
        Some(owner) => holder(scene, owner),
    };
    match G::capital_of(view, territory) {
        None => format!("{name} ({whose}, {units})"),
        Some(seat) if scene.is_viewer(seat) => format!("{name} ({whose}, {units}, your capital)"),
        Some(seat) => format!("{name} ({whose}, {units}, seat {seat}'s capital)"),
    }
}

/// Who holds a territory, to stand in brackets after its name.
pub(super) fn holder<G: RuleSet>(scene: &Scene<'_, G>, owner: Seat) -> String {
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
pub(super) fn look<G: RuleSet>(scene: &Scene<'_, G>, name: &str) -> Result<Page, TalkError> {
    let (view, map, mut page) = (&scene.view, scene.view.map(), Page::default());
    let entry = |territory| {
        let note = is_own(view, territory).then(|| G::territory_note(view, territory));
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

/// Says which of the viewer's territories have units that can leave, the most first.
pub(super) fn tell_spare<G: RuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let view = &scene.view;
    let spare = own(view).map(|own| (view.map().name(own), view.spare(own, 1).total()));
    let mut spare: Vec<_> = spare.filter(|&(_, units)| units > 0).collect();
    spare.sort_by_key(|&(_, units)| Reverse(units));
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

/// Says what both sides of a battle have left.
pub(super) fn tell_front<G: RuleSet>(
    scene: &Scene<'_, G>,
    from: Territory,
    to: Territory,
    page: &mut Page,
) {
    let [from, to] = [from, to].map(|territory| describe(scene, territory));
    page.say(format!("Now {from} faces {to}."));
}

/// Gives each mission that the viewer knows, and how near its seat is.
pub(super) fn tell_missions<G: RuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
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
