//! Telling what happened, step by step or summed up.

use std::collections::HashSet;
use std::mem;

use tabletop_kit::talk::{Detail, News, Page, Scene, Tone};
use tabletop_kit::{GameView, Message, Seat, msg};

use super::rule_set::{RiskRuleSet, describe_units};
use super::{board, look};
use crate::table::event_kind::EventKind;
use crate::wording::territory_name;
use crate::{Army, RiskView, Roll, Round, Territory, Unit};

/// The most names in one list of a summary.
const MOST_NAMES: usize = 5;

pub(super) fn tell<G: RiskRuleSet>(scene: &Scene<'_, G>, news: &News<'_, G>, page: &mut Page) {
    let events = news.events.iter().filter_map(|event| {
        let kind = match (*event).into() {
            EventKind::ForSeat(seat) if scene.is_viewer(seat) => EventKind::Notable,
            EventKind::ForOthers(seat) if !scene.is_viewer(seat) => EventKind::Routine,
            EventKind::ForSeat(_) | EventKind::ForOthers(_) | EventKind::Shown => return None,
            kind => kind,
        };
        Some((event, kind))
    });
    let events: Vec<_> = events.collect();
    let (followed, rest) = events.split_at(match news.detail {
        Detail::Full => events.len(),
        Detail::Summary => own_battle_length::<G>(&news.before, &events),
    });
    tell_each_step(scene, followed, page);
    // The opening events come with the view that follows them.
    let first_turn = events.iter().find_map(|(_, kind)| match *kind {
        EventKind::TurnStarted(_, turn) => turn.checked_sub(1),
        _ => None,
    });
    sum_up(scene, rest, first_turn.unwrap_or(news.before.turn()), page);
    // The defender hears of it in its question.
    if let Some((event, EventKind::Declared(..))) = events.last()
        && !look::is_defending(&scene.view)
    {
        page.say(scene.message(*event));
    }
}

/// How many events go on with a battle of the viewer's that waited for the defender. Whoever
/// followed it that far wants to see its dice.
fn own_battle_length<G: RiskRuleSet>(
    before: &G::View<'_>,
    events: &[(&G::Event, EventKind)],
) -> usize {
    let is_own = |&(from, to): &_| look::is_own(before, from) || look::is_own(before, to);
    let Some(battle) = before.open_battle().filter(is_own) else {
        return 0;
    };
    let goes_on = |(_, kind): &&_| match *kind {
        EventKind::Declared(across) | EventKind::Fought(_, across, _) => battle == across.into(),
        EventKind::Captured(_, territory, _) => territory == battle.1,
        _ => false,
    };
    events.iter().take_while(goes_on).count()
}

fn tell_each_step<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
    events: &[(&G::Event, EventKind)],
    page: &mut Page,
) {
    let mut battle = None;
    for &(event, kind) in events {
        match kind {
            EventKind::Fought([seat, _], across, round) => {
                if battle.replace(across) != Some(across) {
                    let [from, to] = across.map(|it| territory_name(scene.view.map(), it));
                    page.say(msg!("{Seat} attacked {to} from {from}.", seat, to, from));
                }
                page.hang("  ", dice::<G>(&round));
            }
            EventKind::TurnStarted(..) | EventKind::Declared(..) => {}
            _ => {
                battle = None;
                page.say(scene.message(event));
            }
        }
    }
}

/// A round's rolls and losses.
fn dice<G: RiskRuleSet>(round: &Round) -> Message {
    let roll = |roll: &Roll| match roll.unit() {
        Unit::Soldier => Message::from(roll.value()),
        _ => roll.into(),
    };
    let [attack, defence] = [round.attack(), round.defence()]
        .map(|rolls| Tone::Strong.of(Message::list(rolls.iter().map(roll))));
    let sides = [round.attacker_losses(), round.defender_losses()];
    let [lost, destroyed] = sides.map(describe_units::<G>);
    let result = match sides.map(Army::is_empty) {
        [true, _] => msg!("defender lost {destroyed}", destroyed),
        [_, true] => msg!("attacker lost {lost}", lost),
        _ => msg!(
            "attacker lost {lost}, defender lost {destroyed}",
            lost,
            destroyed
        ),
    };
    msg!(
        "{attack} against {defence}: {result}",
        attack,
        defence,
        result
    )
}

fn sum_up<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
    events: &[(&G::Event, EventKind)],
    mut turn: u32,
    page: &mut Page,
) {
    let mut summaries = Summaries::default();
    for &(event, kind) in events {
        match kind {
            EventKind::TurnStarted(_, next) => {
                summaries.tell(scene, mem::replace(&mut turn, next), page);
            }
            EventKind::Notable | EventKind::Out(..) => {
                summaries.tell(scene, turn, page);
                page.say(scene.message(event));
            }
            _ => summaries.note(kind),
        }
    }
    summaries.tell(scene, turn, page);
}

/// What has not been told yet of each seat, in the order in which they acted.
#[derive(Default)]
struct Summaries {
    seats: Vec<(Seat, Summary)>,
    /// The move into a captured territory is part of the capture.
    just_captured: Option<Territory>,
}

/// What one seat did in a turn, or while setting up.
#[derive(Default)]
struct Summary {
    claimed: Vec<Territory>,
    placed: Army,
    /// In the order in which they first got units.
    placed_on: Vec<Territory>,
    has_placed_on: HashSet<Territory>,
    rounds: u32,
    lost: u32,
    destroyed: u32,
    /// Each capture, with the seat that lost it.
    captured: Vec<(Territory, Option<Seat>)>,
    moves: u32,
}

impl Summaries {
    fn of(&mut self, seat: Seat) -> &mut Summary {
        let place = self.seats.iter().position(|&(other, _)| other == seat);
        let place = place.unwrap_or_else(|| {
            self.seats.push((seat, Summary::default()));
            self.seats.len() - 1
        });
        &mut self.seats[place].1
    }

    fn note(&mut self, kind: EventKind) {
        let just_captured = self.just_captured.take();
        match kind {
            EventKind::Claimed(seat, territory) => self.of(seat).claimed.push(territory),
            EventKind::Placed(seat, territory, units) => {
                let summary = self.of(seat);
                summary.placed = summary.placed + units;
                if summary.has_placed_on.insert(territory) {
                    summary.placed_on.push(territory);
                }
            }
            EventKind::Fought([seat, _], _, round) => {
                let summary = self.of(seat);
                summary.rounds += 1;
                summary.lost += round.attacker_losses().total();
                summary.destroyed += round.defender_losses().total();
            }
            EventKind::Captured(seat, territory, loser) => {
                self.just_captured = Some(territory);
                self.of(seat).captured.push((territory, loser));
            }
            EventKind::Moved(_, [_, to]) if just_captured == Some(to) => {}
            EventKind::Moved(seat, _) => self.of(seat).moves += 1,
            _ => {}
        }
    }

    /// Tells them all, which leaves none.
    fn tell<G: RiskRuleSet>(&mut self, scene: &Scene<'_, G>, turn: u32, page: &mut Page) {
        let join = |first, second| msg!("{first}; {second}", first, second);
        for (seat, summary) in self.seats.drain(..) {
            let clauses = summary.clauses(scene, seat).into_iter();
            let (who, what) = (
                board::label(scene, seat),
                clauses.reduce(join).unwrap_or_default(),
            );
            page.say(match turn {
                0 => msg!("{Who}: {what}.", who, what),
                _ => msg!("{Who}, turn {turn}: {what}.", who, turn, what),
            });
        }
    }
}

impl Summary {
    fn clauses<G: RiskRuleSet>(&self, scene: &Scene<'_, G>, seat: Seat) -> Vec<Message> {
        let names = |territories: &[Territory]| {
            let names = territories
                .iter()
                .map(|&it| territory_name(scene.view.map(), it));
            Message::all_of(Message::first_of(names, MOST_NAMES))
        };
        let mut clauses = Vec::new();
        if !self.claimed.is_empty() {
            clauses.push(msg!("claimed {land}", land = names(&self.claimed)));
        }
        if !self.placed.is_empty() {
            let (units, land) = (describe_units::<G>(self.placed), names(&self.placed_on));
            clauses.push(match scene.view.board().is_neutral(seat) {
                true => msg!("got {units} on {land}", units, land),
                false => msg!("placed {units} on {land}", units, land),
            });
        }
        if self.rounds > 0 {
            clauses.push(msg!(
                "destroyed {destroyed} and lost {lost} in {n} round"
                    | "destroyed {destroyed} and lost {lost} in {n} rounds",
                n = self.rounds,
                destroyed = self.destroyed,
                lost = self.lost
            ));
        }
        for from_viewer in [false, true] {
            let taken = self.captured.iter().filter_map(|&(territory, loser)| {
                (loser.is_some_and(|it| scene.is_viewer(it)) == from_viewer).then_some(territory)
            });
            match &Vec::from_iter(taken)[..] {
                [] => {}
                taken if from_viewer => {
                    clauses.push(msg!("took {land} from you", land = names(taken)))
                }
                taken => clauses.push(msg!("took {land}", land = names(taken))),
            }
        }
        if self.moves > 0 {
            clauses.push(msg!("made {n} move" | "made {n} moves", n = self.moves));
        }
        clauses
    }
}
