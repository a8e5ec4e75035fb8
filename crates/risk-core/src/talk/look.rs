//! Parts of the position, in words.

use std::cmp::Reverse;

use tabletop_kit::talk::{Page, Scene, TalkError};
use tabletop_kit::{Message, Seat, msg};

use super::grammar::read_territory;
use super::rule_set::{RiskRuleSet, describe_units};
use crate::sort::CompactSort;
use crate::table::event_kind::EventKind;
use crate::view::by_points_left;
use crate::wording::{count_territories, movement_left, neutral_army, region_name, territory_name};
use crate::{RiskView, Territory};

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
pub(super) fn describe<G: RiskRuleSet>(scene: &Scene<'_, G>, territory: Territory) -> Message {
    let (view, land) = (&scene.view, territory_name(scene.view.map(), territory));
    if !view.is_seen(territory) {
        return msg!("{land} (unseen)", land);
    }
    let Some(owner) = view.board().owner(territory) else {
        return msg!("{land} (free)", land);
    };
    let (whose, units) = (
        holder(scene, owner),
        describe_units::<G>(view.army(territory)),
    );
    let capital = match capital_of(view, territory) {
        None => return msg!("{land} ({whose}, {units})", land, whose, units),
        Some(seat) if scene.is_viewer(seat) => msg!("your capital"),
        Some(seat) => msg!("{seat}'s capital", seat),
    };
    msg!(
        "{land} ({whose}, {units}, {capital})",
        land,
        whose,
        units,
        capital
    )
}

/// Who holds a territory, to stand in brackets after its name.
pub(super) fn holder<G: RiskRuleSet>(scene: &Scene<'_, G>, owner: Seat) -> Message {
    match owner {
        _ if scene.view.board().is_neutral(owner) => neutral_army(),
        _ if scene.is_viewer(owner) => msg!("yours"),
        _ if scene.view.is_partner(owner) => msg!("your partner {owner}", owner),
        _ => owner.into(),
    }
}

/// Answers `look`: one territory and its neighbours, or else the viewer's own.
pub(super) fn look<G: RiskRuleSet>(scene: &Scene<'_, G>, name: &str) -> Result<Page, TalkError> {
    let (view, map, mut page) = (&scene.view, scene.view.map(), scene.page());
    let entry = |territory| match describe(scene, territory) {
        land if G::View::MOVES_BEFORE_ATTACKS && is_own(view, territory) => {
            let movement = movement_left(&by_points_left(view, territory));
            msg!("{land}: {movement}", land, movement)
        }
        land => land,
    };
    if name.is_empty() {
        own(view).for_each(|own| page.hang("  ", entry(own)));
        if page.is_empty() {
            page.say(msg!("You hold no territory."));
        }
        return Ok(page);
    }
    let territory = read_territory(scene, name, || msg!("`look` or `look TERRITORY`"))?;
    page.say(entry(territory));
    let region = Message::list(map.region_of(territory).map(|it| region_name(map, it)));
    page.say(match map.neighbours(territory) {
        [] => msg!(
            "It lies in {region}, and no border leads out of it.",
            region
        ),
        _ => msg!("It lies in {region}, and borders:", region),
    });
    for &neighbour in map.neighbours(territory) {
        page.hang("  ", describe(scene, neighbour));
    }
    let approaches = map.approaches(territory).iter();
    let inward = approaches.filter(|&&from| !map.has_border(territory, from));
    let inward = Vec::from_iter(inward.map(|&from| territory_name(map, from)));
    if !inward.is_empty() {
        let names = Message::all_of(inward);
        page.say(msg!("One-way borders lead in from {names}.", names));
    }
    Ok(page)
}

/// What a seat that is free to attack needs to know: how its battle stands, or what can move.
pub(super) fn brief_attacker<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let Some((from, to)) = latest_battle(scene) else {
        return tell_spare(scene, page);
    };
    let [from, to] = [from, to].map(|territory| describe(scene, territory));
    page.say(msg!("Now {from} faces {to}.", from, to));
}

/// Where the latest event was fought from and to, if it was a round of dice.
pub(super) fn latest_battle<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
) -> Option<(Territory, Territory)> {
    match scene.latest_events().next()?.into() {
        EventKind::Fought(_, [from, to], _) => Some((from, to)),
        _ => None,
    }
}

/// Says which of the viewer's territories have units that can leave, the most first.
pub(super) fn tell_spare<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let view = &scene.view;
    let spare = own(view).map(|own| (own, view.spare(own, 1).total()));
    let mut spare: Vec<_> = spare.filter(|&(_, units)| units > 0).collect();
    spare.compact_sort_by_key(|&(_, units)| Reverse(units));
    let entry = |&(own, n): &(Territory, u32)| {
        msg!("{name} {n}", name = territory_name(view.map(), own), n)
    };
    let line = |most| {
        let list = Message::all_of(Message::first_of(spare.iter().map(entry), most));
        msg!("Can move: {list}.", list)
    };
    let lines = (1..=spare.len()).map(line);
    let fullest = lines
        .take_while(|it| scene.text(it).width() <= scene.columns)
        .last();
    page.say(fullest.unwrap_or_else(|| match spare.len() as u32 {
        0 => msg!("No unit can move or attack now."),
        n => msg!("Units can move from {land}.", land = count_territories(n)),
    }));
}

/// Gives each mission that the viewer knows, and how near its seat is.
pub(super) fn tell_missions<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    for seat in scene.players.seats() {
        if let Some(mission) = scene.view.mission(seat) {
            let progress = scene.view.progress(seat, mission);
            let mission = mission.describe(scene.view.map());
            page.say(match scene.is_viewer(seat) {
                true => msg!("Your mission: {mission} ({progress}).", mission, progress),
                false => msg!(
                    "{Seat}'s mission: {mission} ({progress}).",
                    seat,
                    mission,
                    progress
                ),
            });
        }
    }
}
