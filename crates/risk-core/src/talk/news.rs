//! Telling what happened, step by step or summed up.

use std::collections::HashSet;
use std::mem;

use tabletop_kit::talk::words::{capitalised, counted, listed};
use tabletop_kit::talk::{Detail, News, Page, Scene, Text, Tone};
use tabletop_kit::{GameView, Seat};

use super::rule_set::{EventKind, RiskRuleSet, describe_units};
use super::{board, look};
use crate::{Army, RiskView, Roll, Round, Territory, Unit};

/// The most names in one list of a summary.
const MOST_NAMES: usize = 5;

pub(super) fn tell<G: RiskRuleSet>(scene: &Scene<'_, G>, news: &News<'_, G>, page: &mut Page) {
    let events = news.events.iter().filter_map(|event| {
        let kind = match G::event_kind(*event) {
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
        EventKind::TurnStarted(turn) => turn.checked_sub(1),
        _ => None,
    });
    sum_up(scene, rest, first_turn.unwrap_or(news.before.turn()), page);
    // The defender hears of it in its question.
    if let Some((event, EventKind::Declared(..))) = events.last()
        && !look::is_defending(&scene.view)
    {
        page.say(scene.show(*event));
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
        EventKind::Declared(from, to) | EventKind::Fought { from, to, .. } => (from, to) == battle,
        EventKind::Captured { territory, .. } => territory == battle.1,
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
            EventKind::Fought {
                seat,
                from,
                to,
                round,
            } => {
                if battle.replace((from, to)) != Some((from, to)) {
                    let [from, to] = [from, to].map(|it| scene.view.map().name(it));
                    page.say(format!("Seat {seat} attacked {to} from {from}."));
                }
                page.hang("  ", dice::<G>(&round));
            }
            EventKind::TurnStarted(_) | EventKind::Declared(..) => {}
            _ => {
                battle = None;
                page.say(scene.show(event));
            }
        }
    }
}

/// A round's rolls and losses.
fn dice<G: RiskRuleSet>(round: &Round) -> Text {
    let roll = |roll: &Roll| match roll.unit() {
        Unit::Soldier => roll.value().to_string(),
        _ => roll.to_string(),
    };
    let side = |rolls: &[Roll]| Tone::Strong.text(Text::join(rolls.iter().map(roll), ", "));
    let losses = [
        ("attacker", round.attacker_losses()),
        ("defender", round.defender_losses()),
    ];
    let losses = losses.into_iter().filter(|(_, lost)| !lost.is_empty());
    let losses = losses.map(|(side, lost)| format!("{side} lost {}", describe_units::<G>(lost)));
    side(round.attack()) + " against " + side(round.defence()) + ": " + Text::join(losses, ", ")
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
            EventKind::TurnStarted(next) => {
                summaries.tell(scene, mem::replace(&mut turn, next), page);
            }
            EventKind::Notable => {
                summaries.tell(scene, turn, page);
                page.say(scene.show(event));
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
            EventKind::Fought { seat, round, .. } => {
                let summary = self.of(seat);
                summary.rounds += 1;
                summary.lost += round.attacker_losses().total();
                summary.destroyed += round.defender_losses().total();
            }
            EventKind::Captured {
                seat,
                territory,
                loser,
            } => {
                self.just_captured = Some(territory);
                self.of(seat).captured.push((territory, loser));
            }
            EventKind::Moved(_, to) if just_captured == Some(to) => {}
            EventKind::Moved(seat, _) => self.of(seat).moves += 1,
            _ => {}
        }
    }

    /// Tells them all, which leaves none.
    fn tell<G: RiskRuleSet>(&mut self, scene: &Scene<'_, G>, turn: u32, page: &mut Page) {
        let when = match turn {
            0 => String::new(),
            _ => format!(", turn {turn}"),
        };
        for (seat, summary) in self.seats.drain(..) {
            let who = Tone::Seat(seat).text(capitalised(board::label(scene, seat)));
            page.say(who + format!("{when}: {}.", summary.clauses(scene, seat).join("; ")));
        }
    }
}

impl Summary {
    fn clauses<G: RiskRuleSet>(&self, scene: &Scene<'_, G>, seat: Seat) -> Vec<String> {
        let names = |territories: &[Territory]| {
            let names = territories.iter().map(|&it| scene.view.map().name(it));
            listed(names, "and", MOST_NAMES)
        };
        let mut clauses = Vec::new();
        if !self.claimed.is_empty() {
            clauses.push(format!("claimed {}", names(&self.claimed)));
        }
        if !self.placed.is_empty() {
            let units = describe_units::<G>(self.placed);
            let is_neutral = look::is_neutral(&scene.view, seat);
            let verb = if is_neutral { "got" } else { "placed" };
            clauses.push(format!("{verb} {units} on {}", names(&self.placed_on)));
        }
        if self.rounds > 0 {
            let (destroyed, lost) = (self.destroyed, self.lost);
            let rounds = counted(self.rounds, "round", "rounds");
            clauses.push(format!("destroyed {destroyed} and lost {lost} in {rounds}"));
        }
        for (from_viewer, whose) in [(false, ""), (true, " from you")] {
            let taken = self.captured.iter().filter_map(|&(territory, loser)| {
                (loser.is_some_and(|it| scene.is_viewer(it)) == from_viewer).then_some(territory)
            });
            if let taken @ [_, ..] = &Vec::from_iter(taken)[..] {
                clauses.push(format!("took {}{whose}", names(taken)));
            }
        }
        if self.moves > 0 {
            clauses.push(format!("made {}", counted(self.moves, "move", "moves")));
        }
        clauses
    }
}
