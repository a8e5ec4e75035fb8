//! The prompts, labels and standings of both rule sets.

use tabletop_kit::{
    ChoiceOf, Exit, Explain, Figure, GameView, Highlight, Message, MoveKind, Seat, msg,
};

use crate::by_seat::SEATS;
use crate::classic::{self, Classic, FireRule};
use crate::shared_sea::{self, SHIPS, SharedSea, ShotResult};

pub(super) struct ClassicExplain;

impl Explain<Classic> for ClassicExplain {
    fn wanted(&self, view: &classic::View<'_>, seat: Seat) -> Message {
        let (fleet, n) = (view.rules().fleet(), view.shots_left());
        let ship = view
            .next_ship()
            .and_then(|id| Some((id, fleet.ship(id)?.length())));
        match (ship, view.rules().settings().fire) {
            (Some((id, n)), _) => msg!(
                "{Seat} is to place the {ship}, of {n} cell."
                    | "{Seat} is to place the {ship}, of {n} cells.",
                n,
                seat,
                ship = fleet.name(id)
            ),
            _ if !view.has_deployed(seat) => msg!("{Seat} is to deploy the fleet.", seat),
            (_, FireRule::Salvo) => msg!(
                "{Seat} is to fire {n} more shot." | "{Seat} is to fire {n} more shots.",
                n,
                seat
            ),
            (_, FireRule::Volley) => msg!(
                "{Seat} is to call {n} more shot." | "{Seat} is to call {n} more shots.",
                n,
                seat
            ),
            _ => msg!("{Seat} is to fire.", seat),
        }
    }

    fn label(&self, view: &classic::View<'_>, choice: &ChoiceOf<Classic>) -> Option<Message> {
        let cell = choice.target;
        Some(match choice.command {
            classic::Command::Place { cell: from, .. } => {
                msg!("Place from {from} to {to}", from = from, to = cell?)
            }
            classic::Command::Fire { .. } => match view.rules().settings().fire {
                FireRule::Volley => msg!("Call a shot at {cell}", cell = cell?),
                _ => msg!("Fire at {cell}", cell = cell?),
            },
            classic::Command::PlaceRest => place_rest(),
            _ => msg!("Take the ships off and start again"),
        })
    }

    fn kind(&self, view: &classic::View<'_>, choice: &ChoiceOf<Classic>) -> Option<MoveKind> {
        Some(match choice.kind {
            "place" => MoveKind {
                is_reversible: true,
                ..MoveKind::new(msg!("Place the ship"))
            },
            "fire" if view.rules().settings().fire == FireRule::Volley => {
                shot(msg!("Call the shot"))
            }
            "fire" => shot(msg!("Fire")),
            _ => MoveKind::new(self.label(view, choice)?),
        })
    }

    fn highlight(&self, event: &classic::Event) -> Highlight {
        use classic::Event::{ShotCalled, ShotFired};

        let (ShotFired { seat, cell, .. } | ShotCalled { seat, cell, .. }) = *event else {
            return Highlight::default();
        };
        Highlight::at([format!("cell-{}-{cell}", seat.opponent())])
    }

    /// Under `again` a shot ends the turn only if it misses, which nobody can tell before.
    fn ends_turn(&self, view: &classic::View<'_>, choice: &ChoiceOf<Classic>) -> bool {
        let is_last = view.shots_left() == 1 && view.rules().settings().fire != FireRule::Again;
        choice.kind == "fire" && is_last
    }

    fn least_move(
        &self,
        _: &classic::View<'_>,
        choices: &[ChoiceOf<Classic>],
    ) -> Option<classic::Command> {
        // Where the ships that are down leave no room for the rest, the board is cleared first.
        let of_kind = |kind| choices.iter().find(|it| it.kind == kind);
        Some(of_kind("place_rest").or(of_kind("clear"))?.command)
    }

    fn score(&self, view: &classic::View<'_>, seat: Seat) -> i64 {
        afloat(view, view.ships_afloat(seat))
    }

    fn exits(&self, view: &classic::View<'_>, events: &[classic::Event]) -> Vec<(Seat, Exit)> {
        loser(view, |seat| {
            events.contains(&classic::Event::Resigned { seat })
        })
    }

    fn figures(&self, _: &classic::View<'_>, events: &[classic::Event]) -> Vec<Figure> {
        let shots = events.iter().filter_map(|event| match *event {
            classic::Event::ShotFired { seat, answer, .. } => Some((seat, answer)),
            _ => None,
        });
        vec![
            Figure::new("shots", msg!("Shots"), count(shots.clone(), |_| true)),
            Figure::new(
                "hits",
                msg!("Hits"),
                count(shots.clone(), crate::Answer::is_hit),
            ),
            Figure::new(
                "sunk",
                msg!("Ships sunk"),
                count(shots, |it| matches!(it, crate::Answer::Sunk(_))),
            ),
        ]
    }
}

pub(super) struct SharedSeaExplain;

impl Explain<SharedSea> for SharedSeaExplain {
    fn wanted(&self, view: &shared_sea::View<'_>, seat: Seat) -> Message {
        match view.phase() {
            crate::Phase::Deploying => {
                let ship = view.ships_afloat(seat) + 1;
                msg!(
                    "{Seat} is to place ship {ship} of {ships}.",
                    seat,
                    ship,
                    ships = SHIPS
                )
            }
            _ => msg!("{Seat} is to fire.", seat),
        }
    }

    fn label(&self, _: &shared_sea::View<'_>, choice: &ChoiceOf<SharedSea>) -> Option<Message> {
        let cell = choice.target.map(|cell| Message::text(cell.pair()));
        Some(match choice.command {
            shared_sea::Command::Place { .. } => msg!("Place a ship at {cell}", cell = cell?),
            shared_sea::Command::Fire { .. } => msg!("Fire at {cell}", cell = cell?),
            _ => place_rest(),
        })
    }

    fn kind(&self, _: &shared_sea::View<'_>, choice: &ChoiceOf<SharedSea>) -> Option<MoveKind> {
        Some(match choice.kind {
            "place" => MoveKind::new(msg!("Place the ship")),
            "fire" => shot(msg!("Fire")),
            _ => MoveKind::new(place_rest()),
        })
    }

    fn note(&self, view: &shared_sea::View<'_>, choice: &ChoiceOf<SharedSea>) -> Option<Message> {
        let is_own = view.ships(view.viewer().seat()?)?.contains(choice.target?);
        (is_own && choice.kind == "fire").then(|| msg!("This shot would sink a ship of your own."))
    }

    fn highlight(&self, event: &shared_sea::Event) -> Highlight {
        use shared_sea::Event::{ShipDeployed, ShotFired};

        let (ShotFired { cell, .. }
        | ShipDeployed {
            cell: Some(cell), ..
        }) = *event
        else {
            return Highlight::default();
        };
        Highlight::at([format!("cell-{cell}")])
    }

    fn ends_turn(&self, _: &shared_sea::View<'_>, choice: &ChoiceOf<SharedSea>) -> bool {
        choice.kind == "fire"
    }

    /// A late seat does not fire at its own ships.
    fn least_move(
        &self,
        view: &shared_sea::View<'_>,
        choices: &[ChoiceOf<SharedSea>],
    ) -> Option<shared_sea::Command> {
        let own = view.ships(view.viewer().seat()?)?;
        let is_harmless = |choice: &&ChoiceOf<SharedSea>| match choice.command {
            shared_sea::Command::Fire { cell } => !own.contains(cell),
            command => command == shared_sea::Command::PlaceRest,
        };
        Some(choices.iter().find(is_harmless)?.command)
    }

    fn score(&self, view: &shared_sea::View<'_>, seat: Seat) -> i64 {
        afloat(view, view.ships_afloat(seat))
    }

    fn exits(
        &self,
        view: &shared_sea::View<'_>,
        events: &[shared_sea::Event],
    ) -> Vec<(Seat, Exit)> {
        loser(view, |seat| {
            events.contains(&shared_sea::Event::Resigned { seat })
        })
    }

    fn figures(&self, _: &shared_sea::View<'_>, events: &[shared_sea::Event]) -> Vec<Figure> {
        let shots = events.iter().filter_map(|event| match *event {
            shared_sea::Event::ShotFired { seat, result, .. } => Some((seat, result)),
            _ => None,
        });
        let with = |result| count(shots.clone(), move |it| it == result);
        vec![
            Figure::new("shots", msg!("Shots"), count(shots.clone(), |_| true)),
            Figure::new("hits", msg!("Hits"), with(ShotResult::EnemyShip)),
            Figure::new(
                "own_hits",
                msg!("Own ships sunk"),
                with(ShotResult::OwnShip),
            ),
        ]
    }
}

fn shot(label: Message) -> MoveKind {
    MoveKind {
        is_hostile: true,
        ..MoveKind::new(label)
    }
}

fn place_rest() -> Message {
    msg!("Place the rest at random")
}

/// Nobody leads while the fleets are being deployed.
fn afloat(view: &impl GameView, ships: usize) -> i64 {
    if view.turn() == 0 { 0 } else { ships as i64 }
}

/// A game of two ends as its loser goes out.
fn loser(view: &impl GameView, has_resigned: impl Fn(Seat) -> bool) -> Vec<(Seat, Exit)> {
    let (turn, winner) = (
        view.turn(),
        view.status().outcome().and_then(|it| it.winner()),
    );
    let exit = |by: Seat| match has_resigned(by.opponent()) {
        true => (by.opponent(), Exit::Resigned { turn }),
        false => (by.opponent(), Exit::Eliminated { turn, by }),
    };
    Vec::from_iter(winner.map(exit))
}

/// How many of each seat's shots had such an answer.
fn count<A>(shots: impl Iterator<Item = (Seat, A)>, counts: impl Fn(A) -> bool) -> [u32; 2] {
    let mut totals = SEATS.map(|_| 0);
    shots.for_each(|(seat, answer)| totals[seat.index()] += u32::from(counts(answer)));
    totals
}
