//! Who is ahead, who is out, and the figures of a game, in both rule sets.

use std::collections::HashMap;

use tabletop_kit::{Exit, Figure, Seat, msg};

use super::event_kind::EventKind;
use crate::odds::{RoundOdds, RoundOutcome};
use crate::{Army, Board, RiskView, Roll, UnitTable};

/// Territories count first and then units, as after a last round. Nobody leads while setting up,
/// or under fog.
pub(super) fn score(view: &impl RiskView, seat: Seat) -> i64 {
    let territories = i64::from(view.board().territory_count(seat));
    let units = i64::from(view.board().unit_count(seat));
    i64::from(view.turn() > 0 && !view.is_fogged()) * ((territories << 40) + units)
}

pub(super) fn exits(board: &Board, events: &[impl Into<EventKind> + Copy]) -> Vec<(Seat, Exit)> {
    let exit = |turn, by| match by {
        Some(by) => Exit::Eliminated { turn, by },
        None => Exit::Resigned { turn },
    };
    let is_new = |exits: &[(Seat, _)], seat| exits.iter().all(|it| it.0 != seat);
    // The game began in the turn before the first that it started, if it has started any.
    let started = |event| match event {
        EventKind::TurnStarted(_, turn) => Some(turn - 1),
        _ => None,
    };
    let history = events.iter().map(|&event| event.into());
    let mut turn = history.clone().find_map(started).unwrap_or(board.turn());
    let mut exits = Vec::new();
    for event in history {
        match event {
            EventKind::TurnStarted(_, number) => turn = number,
            EventKind::Out(seat, by) if is_new(&exits, seat) => exits.push((seat, exit(turn, by))),
            _ => {}
        }
    }
    let is_out = |&seat: &Seat| !board.is_in_play(seat) && is_new(&exits, seat);
    let earlier = Seat::all(board.seat_count()).filter(is_out);
    let earlier = Vec::from_iter(earlier.map(|seat| (seat, exit(0, board.destroyer(seat)))));
    [earlier, exits].concat()
}

/// One seat's share of the fighting.
#[derive(Clone, Copy, Default)]
struct Fighting {
    battles: u32,
    captures: u32,
    lost: u32,
    destroyed: u32,
    luck: f64,
}

pub(super) fn figures(view: &impl RiskView, events: &[impl Into<EventKind> + Copy]) -> Vec<Figure> {
    let (board, seats) = (view.board(), Seat::all(view.board().seat_count()));
    let history = &Vec::from_iter(events.iter().map(|&it| it.into()));
    let fighting = fighting(view.unit_table(), history);
    // Under fog, only a team's own battles were all seen.
    let is_in_team = |seat| view.viewer().seat() == Some(seat) || view.is_partner(seat);
    let is_known = |seat| !view.is_fogged() || (is_in_team(seat) && view.knows_totals(seat));
    let each = |key, label, value: &dyn Fn(Seat, Fighting) -> tabletop_kit::serde_json::Value| {
        let of = |seat| value(seat, fighting.get(&seat).copied().unwrap_or_default());
        Figure::new(
            key,
            label,
            seats.clone().map(|seat| is_known(seat).then(|| of(seat))),
        )
    };
    // Adding 0 turns −0 into 0.
    let tenths = |luck: f64| (luck * 10.0).round() / 10.0 + 0.0;
    vec![
        each("battles", msg!("Battles"), &|_, it| it.battles.into()),
        each("captures", msg!("Captures"), &|_, it| it.captures.into()),
        each("destroyed", msg!("Destroyed"), &|_, it| it.destroyed.into()),
        each("lost", msg!("Lost"), &|_, it| it.lost.into()),
        each("luck", msg!("Luck, in units"), &|_, it| {
            tenths(it.luck).into()
        }),
        each("territories", msg!("Territories by round"), &|seat, _| {
            territories(seat, board.territory_count(seat), history).into()
        }),
    ]
}

/// A battle is a run of attacks across one border. Luck is by how many units the dice did better for
/// a seat than they would on average, in attack and in defence.
fn fighting(table: &UnitTable, history: &[EventKind]) -> HashMap<Seat, Fighting> {
    let (mut all, mut averages) = (HashMap::<_, Fighting>::new(), HashMap::new());
    let mut border = None;
    for &event in history {
        if let EventKind::Captured(seat, ..) = event {
            all.entry(seat).or_default().captures += 1;
        }
        let (sides, across, round) = match event {
            EventKind::Fought(sides, across, round) => (sides, across, round),
            EventKind::TurnStarted(..) | EventKind::Captured(..) | EventKind::Out(..) => {
                border = None;
                continue;
            }
            _ => continue,
        };
        let army = |rolls: &[Roll]| {
            Army::from_fn(|unit| rolls.iter().filter(|it| it.unit() == unit).count() as u32)
        };
        let (squad, garrison) = (army(round.attack()), army(round.defence()));
        let average = || RoundOdds::count(table, squad, garrison).mean(RoundOutcome::gain);
        let average = *averages.entry((squad, garrison)).or_insert_with(average);
        let losses = [round.attacker_losses(), round.defender_losses()].map(Army::total);
        let luck = f64::from(losses[1]) - f64::from(losses[0]) - average;
        for (side, luck) in [(0, luck), (1, -luck)] {
            let own = all.entry(sides[side]).or_default();
            own.battles += u32::from(side == 0 && border != Some(across));
            own.lost += losses[side];
            own.destroyed += losses[1 - side];
            own.luck += luck;
        }
        border = Some(across);
    }
    all
}

/// What a seat held at the start of each round, and then what it holds `now`.
fn territories(seat: Seat, now: u32, history: &[EventKind]) -> Vec<i64> {
    let (mut gains, mut gain) = (Vec::new(), 0);
    let mut have_played = Vec::new();
    for &event in history {
        match event {
            EventKind::TurnStarted(player, _) => {
                if have_played.is_empty() || have_played.contains(&player) {
                    have_played.clear();
                    gains.push(gain);
                }
                have_played.push(player);
            }
            EventKind::Captured(winner, _, loser) => {
                gain += i64::from(winner == seat) - i64::from(loser == Some(seat));
            }
            _ => {}
        }
    }
    gains.push(gain);
    Vec::from_iter(gains.iter().map(|then| i64::from(now) - gain + then))
}
