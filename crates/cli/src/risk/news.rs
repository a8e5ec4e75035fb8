//! Telling what happened in Risk, step by step or summed up.

use risk_core::{Army, Roll, Round, Territory, Unit};
use tabletop_kit::{Notation, Seat};

use super::survey::Survey;
use crate::front::{News, Scene};
use crate::page::{Page, STRONG, colour, paint};
use crate::words::{capitalised, counted, listed};

/// What an event of either rule set is to the telling.
pub(super) enum Deed {
    TurnStarted(u32),
    Claimed(Seat, Territory),
    Placed(Seat, Territory, Army),
    Fought(Seat, Territory, Territory, Round),
    Captured(Seat, Territory, Option<Seat>),
    /// Units crossed a border, perhaps into the territory that was just captured.
    Moved(Seat),
    /// Told only step by step.
    Routine,
    /// Always told.
    Notable,
    /// Never told, since the position shows it.
    Shown,
}

pub(super) fn tell<G: Notation>(
    scene: &Scene<'_, G>,
    survey: &impl Survey,
    news: &News<'_, G>,
    mut turn: u32,
    deed: impl Fn(&G::Event) -> Deed,
    page: &mut Page,
) {
    let mut digests: Vec<Digest> = Vec::new();
    let (mut battle, mut is_moving_in) = (None, false);
    let flush = |digests: &mut Vec<Digest>, turn, page: &mut Page| {
        for digest in digests.drain(..) {
            digest.tell(scene, survey, turn, page);
        }
    };
    for event in &news.events {
        match deed(event) {
            Deed::Shown => {}
            Deed::TurnStarted(next) => {
                flush(&mut digests, turn, page);
                turn = next;
            }
            Deed::Notable => {
                flush(&mut digests, turn, page);
                page.say(scene.show(event));
            }
            Deed::Fought(seat, from, to, round) if news.in_full => {
                if battle.replace((from, to)) != Some((from, to)) {
                    let [from, to] = [from, to].map(|territory| survey.map().name(territory));
                    page.say(format!("Seat {seat} attacked {to} from {from}."));
                }
                page.hang("  ", dice(survey, &round));
            }
            // The move into a captured territory is part of the capture.
            Deed::Moved(_) if !news.in_full && std::mem::take(&mut is_moving_in) => {}
            _ if news.in_full => {
                battle = None;
                page.say(scene.show(event));
            }
            deed => {
                is_moving_in |= matches!(deed, Deed::Captured(..));
                Digest::note(&mut digests, deed);
            }
        }
    }
    flush(&mut digests, turn, page);
}

/// A round's rolls and losses.
fn dice(survey: &impl Survey, round: &Round) -> String {
    let roll = |roll: &Roll| match roll.unit() {
        Unit::Soldier => roll.value().to_string(),
        _ => roll.to_string(),
    };
    let [attack, defence] = [round.attack(), round.defence()].map(|rolls| {
        paint(
            STRONG,
            rolls.iter().map(roll).collect::<Vec<_>>().join(", "),
        )
    });
    let losses = [
        ("attacker", round.attacker_losses()),
        ("defender", round.defender_losses()),
    ];
    let losses = losses.into_iter().filter(|(_, lost)| !lost.is_empty());
    let losses = losses.map(|(side, lost)| format!("{side} lost {}", survey.describe(lost)));
    format!(
        "{attack} against {defence}: {}",
        losses.collect::<Vec<_>>().join(", ")
    )
}

/// What one seat did in a turn, or while setting up.
struct Digest {
    seat: Seat,
    claimed: Vec<Territory>,
    placed: Army,
    placed_on: Vec<Territory>,
    rounds: u32,
    lost: u32,
    destroyed: u32,
    /// Each capture, with the seat that lost it.
    captured: Vec<(Territory, Option<Seat>)>,
    moves: u32,
}

impl Digest {
    /// The most names in one list.
    const NAMES: usize = 5;

    /// The seat's digest, which is begun if there is none.
    fn of(digests: &mut Vec<Self>, seat: Seat) -> &mut Self {
        let index = digests.iter().position(|digest| digest.seat == seat);
        let index = index.unwrap_or_else(|| {
            digests.push(Self {
                seat,
                claimed: Vec::new(),
                placed: Army::EMPTY,
                placed_on: Vec::new(),
                rounds: 0,
                lost: 0,
                destroyed: 0,
                captured: Vec::new(),
                moves: 0,
            });
            digests.len() - 1
        });
        &mut digests[index]
    }

    fn note(digests: &mut Vec<Self>, deed: Deed) {
        match deed {
            Deed::Claimed(seat, territory) => Self::of(digests, seat).claimed.push(territory),
            Deed::Placed(seat, territory, units) => {
                let digest = Self::of(digests, seat);
                digest.placed = digest.placed + units;
                if !digest.placed_on.contains(&territory) {
                    digest.placed_on.push(territory);
                }
            }
            Deed::Fought(seat, _, _, round) => {
                let digest = Self::of(digests, seat);
                digest.rounds += 1;
                digest.lost += round.attacker_losses().total();
                digest.destroyed += round.defender_losses().total();
            }
            Deed::Captured(seat, territory, loser) => {
                Self::of(digests, seat).captured.push((territory, loser))
            }
            Deed::Moved(seat) => Self::of(digests, seat).moves += 1,
            _ => {}
        }
    }

    fn tell<G: Notation>(
        &self,
        scene: &Scene<'_, G>,
        survey: &impl Survey,
        turn: u32,
        page: &mut Page,
    ) {
        let names = |territories: &[Territory]| {
            let names = territories
                .iter()
                .map(|&territory| survey.map().name(territory));
            listed(names, "and", Self::NAMES)
        };
        let mut deeds = Vec::new();
        if !self.claimed.is_empty() {
            deeds.push(format!("claimed {}", names(&self.claimed)));
        }
        if !self.placed.is_empty() {
            deeds.push(format!(
                "placed {} on {}",
                survey.describe(self.placed),
                names(&self.placed_on)
            ));
        }
        if self.rounds > 0 {
            let rounds = counted(self.rounds, "round", "rounds");
            deeds.push(format!(
                "destroyed {} and lost {} in {rounds}",
                self.destroyed, self.lost
            ));
        }
        let is_viewers = |loser: Option<Seat>| loser.is_some_and(|seat| scene.is_viewer(seat));
        let taken = |from_viewer: bool| -> Vec<_> {
            let taken = self
                .captured
                .iter()
                .filter(|&&(_, loser)| is_viewers(loser) == from_viewer);
            taken.map(|&(territory, _)| territory).collect()
        };
        let takings = [(taken(false), ""), (taken(true), " from you")];
        let takings = takings
            .iter()
            .filter(|(territories, _)| !territories.is_empty());
        deeds.extend(
            takings.map(|(territories, whose)| format!("took {}{whose}", names(territories))),
        );
        if self.moves > 0 {
            deeds.push(format!("made {}", counted(self.moves, "move", "moves")));
        }
        let who = paint(colour(self.seat), capitalised(scene.label(self.seat)));
        let when = if turn > 0 {
            format!(", turn {turn}")
        } else {
            String::new()
        };
        page.say(format!("{who}{when}: {}.", deeds.join("; ")));
    }
}
