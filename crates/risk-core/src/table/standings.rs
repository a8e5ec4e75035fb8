//! Who is ahead, who is out, and the figures of a game, in both rule sets.

use std::collections::HashMap;

use tabletop_kit::{Exit, Figure, Seat, msg};

use crate::odds::RoundOdds;
use crate::{
    Army, Board, RiskView, Roll, Round, Standing, Territory, Unit, UnitTable, classic, missions,
};

/// What the standings need of an event.
#[derive(Clone, Copy)]
pub(super) enum Happening {
    Turn(Seat, u32),
    /// The attacker, the defender, where the battle is, and one round of it.
    Fought([Seat; 2], [Territory; 2], Round),
    /// The seat that won a territory, and the one that lost it.
    Captured(Seat, Option<Seat>),
    /// The seat that went out, and the one that put it out unless it resigned.
    Out(Seat, Option<Seat>),
}

/// The two rule sets' events have these variants in common.
macro_rules! happening_of {
    ($name:ident, $event:ty) => {
        pub(super) fn $name(events: &[$event]) -> Vec<Self> {
            type Event = $event;
            let happening = |event: &Event| {
                Some(match *event {
                    Event::TurnStarted { seat, turn } => Self::Turn(seat, turn),
                    Event::Fought {
                        seat,
                        defender,
                        from,
                        to,
                        round,
                    } => Self::Fought([seat, defender], [from, to], round),
                    Event::Captured { seat, loser, .. } => Self::Captured(seat, loser.into()),
                    Event::Eliminated { seat, by } => Self::Out(seat, Some(by)),
                    Event::Resigned { seat } => Self::Out(seat, None),
                    _ => return None,
                })
            };
            events.iter().filter_map(happening).collect()
        }
    };
}

impl Happening {
    happening_of!(of_classic, classic::Event);
    happening_of!(of_missions, missions::Event);
}

/// Territories count first and then units, as after a last round. Nobody leads while setting up,
/// or under fog.
pub(super) fn score(view: &impl RiskView, seat: Seat) -> i64 {
    let (territories, units) = (
        view.board().territory_count(seat),
        view.board().unit_count(seat),
    );
    i64::from(view.turn() > 0 && !view.is_fogged())
        * ((i64::from(territories) << 40) + i64::from(units))
}

pub(super) fn exits(board: &Board, history: &[Happening]) -> Vec<(Seat, Exit)> {
    let exit = |turn, by| match by {
        Some(by) => Exit::Eliminated { turn, by },
        None => Exit::Resigned { turn },
    };
    let is_new = |exits: &[(Seat, _)], seat| exits.iter().all(|it| it.0 != seat);
    // The game began in the turn before the first that it started, if it has started any.
    let started = |it: &Happening| match *it {
        Happening::Turn(_, turn) => Some(turn - 1),
        _ => None,
    };
    let (mut exits, mut turn) = (
        Vec::new(),
        history.iter().find_map(started).unwrap_or(board.turn()),
    );
    for &happening in history {
        match happening {
            Happening::Turn(_, number) => turn = number,
            Happening::Out(seat, by) if is_new(&exits, seat) => exits.push((seat, exit(turn, by))),
            _ => {}
        }
    }
    let first = |seat| match board.standing(seat).filter(|_| is_new(&exits, seat))? {
        Standing::Resigned => Some((seat, exit(0, None))),
        Standing::Eliminated { by } => Some((seat, exit(0, Some(by)))),
        _ => None,
    };
    let earlier = Vec::from_iter(Seat::all(board.seat_count()).filter_map(first));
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

/// `is_known` tells the seats of whose fighting the viewer has seen all.
pub(super) fn figures(
    board: &Board,
    table: &UnitTable,
    history: &[Happening],
    is_known: &dyn Fn(Seat) -> bool,
) -> Vec<Figure> {
    let (fighting, seats) = (fighting(table, history), Seat::all(board.seat_count()));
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
fn fighting(table: &UnitTable, history: &[Happening]) -> HashMap<Seat, Fighting> {
    let (mut all, mut averages) = (HashMap::<_, Fighting>::new(), HashMap::new());
    let mut border = None;
    for &happening in history {
        let Happening::Fought(sides, across, round) = happening else {
            if let Happening::Captured(seat, _) = happening {
                all.entry(seat).or_default().captures += 1;
            }
            border = None;
            continue;
        };
        let army = |rolls: &[Roll]| {
            let [soldiers, cavalry, cannons] =
                Unit::ALL.map(|unit| rolls.iter().filter(|it| it.unit() == unit).count() as u32);
            Army::new(soldiers, cavalry, cannons)
        };
        let (squad, garrison) = (army(round.attack()), army(round.defence()));
        let gain =
            |lost: Army, destroyed: Army| f64::from(destroyed.total()) - f64::from(lost.total());
        let average: f64 = *averages.entry((squad, garrison)).or_insert_with(|| {
            let odds = RoundOdds::count(table, squad, garrison);
            let outcomes = odds.outcomes().iter();
            outcomes
                .map(|it| it.probability() * gain(it.attacker_losses(), it.defender_losses()))
                .sum()
        });
        let losses = [round.attacker_losses(), round.defender_losses()];
        let luck = gain(losses[0], losses[1]) - average;
        for (side, luck) in [(0, luck), (1, -luck)] {
            let own = all.entry(sides[side]).or_default();
            own.battles += u32::from(side == 0 && border != Some(across));
            own.lost += losses[side].total();
            own.destroyed += losses[1 - side].total();
            own.luck += luck;
        }
        border = Some(across);
    }
    all
}

/// What a seat held at the start of each round, and then what it holds `now`.
fn territories(seat: Seat, now: u32, history: &[Happening]) -> Vec<i64> {
    let (mut gains, mut gain) = (Vec::new(), 0);
    let mut have_played = Vec::new();
    for &happening in history {
        match happening {
            Happening::Turn(player, _) => {
                if have_played.is_empty() || have_played.contains(&player) {
                    have_played.clear();
                    gains.push(gain);
                }
                have_played.push(player);
            }
            Happening::Captured(winner, loser) => {
                gain += i64::from(winner == seat) - i64::from(loser == Some(seat));
            }
            _ => {}
        }
    }
    gains.push(gain);
    Vec::from_iter(gains.iter().map(|then| i64::from(now) - gain + then))
}
