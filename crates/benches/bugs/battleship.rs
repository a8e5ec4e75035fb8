//! The bugs of both kinds of Battleship.

use battleship_core::laws::{Checker, Law};
use battleship_core::{Audience, Game, SampleError, SampleWorld, Seat, Viewer};

use crate::hunt::{EARLY, Host, LATE};
use crate::planted::{Parts, Planted};

mod classic {
    use battleship_core::classic::{Classic, Command, Error, Event};

    use super::*;

    impl Host for Classic {
        const BUGS: &'static [(&'static str, bool, Law, Parts<Self>)] = &[
            (
                "every event is public",
                EARLY,
                Law::Secrecy,
                Parts {
                    audience: |_| Audience::Everyone,
                    ..Parts::SOUND
                },
            ),
            (
                "only the seat that fires hears the answer",
                EARLY,
                Law::Secrecy,
                Parts {
                    audience: |event| match *event {
                        Event::ShotFired { seat, .. } => Audience::Only(seat),
                        _ => Classic::audience(event),
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "the first berth is listed twice",
                EARLY,
                Law::Listing,
                Parts {
                    list: |view, out| {
                        Classic::legal_commands(view, out);
                        let first = out
                            .iter()
                            .find(|it| matches!(it, Command::Place { .. }))
                            .copied();
                        out.extend(first);
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "with one ship of five left, a cell may be fired at twice",
                LATE,
                Law::Listing,
                Parts {
                    apply: |play| {
                        let view = play.game.view(Viewer::Spectator);
                        let is_last = view.rules().fleet().ships().len() == 5
                            && view.ships_afloat(play.seat.opponent()) == 1;
                        match play.truly() {
                            Err(Error::AlreadyFired { .. }) if is_last => Ok(()),
                            result => result,
                        }
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "a seat whose fleet has sunk may still resign",
                LATE,
                Law::Turns,
                Parts {
                    apply: |play| {
                        let is_sunk =
                            play.game.view(Viewer::Spectator).ships_afloat(play.seat) == 0;
                        if play.command == Command::Resign && is_sunk && play.seat <= Seat::SECOND {
                            return Ok(());
                        }
                        play.truly()
                    },
                    ..Parts::SOUND
                },
            ),
        ];
    }
}

mod shared_sea {
    use battleship_core::shared_sea::{Command, Error, Event, SharedSea, ShotResult};

    use super::*;

    fn afloat(game: &SharedSea, seat: Seat) -> usize {
        game.view(Viewer::Spectator).ships_afloat(seat)
    }

    impl Host for SharedSea {
        fn with_invariants(checker: Checker<Planted<Self>>) -> Checker<Planted<Self>> {
            checker.step_invariant(
                "a seat loses a ship by its own shot only if told so",
                |step| {
                    let [before, after] =
                        [step.before(), step.after()].map(|it| afloat(&it.0, step.seat()));
                    let is_own = |event: &Event| {
                        matches!(
                            event,
                            Event::ShotFired {
                                result: ShotResult::OwnShip,
                                ..
                            }
                        )
                    };
                    (after < before) == step.events().iter().any(is_own)
                },
            )
        }

        const BUGS: &'static [(&'static str, bool, Law, Parts<Self>)] = &[
            (
                "the second seat's hidden ships are told to the first",
                EARLY,
                Law::Secrecy,
                Parts {
                    audience: |event| match event {
                        Event::ShipHidden { .. } => Audience::Only(Seat::FIRST),
                        _ => SharedSea::audience(event),
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "a shot out of turn is refused differently if it would hit",
                EARLY,
                Law::Secrecy,
                Parts {
                    apply: |play| match (play.truly(), play.command) {
                        (Err(Error::NotYourTurn { turn }), Command::Fire { cell })
                            if play
                                .game
                                .view(turn.into())
                                .ships(turn)
                                .is_some_and(|it| it.contains(cell)) =>
                        {
                            Err(Error::Occupied { cell })
                        }
                        (result, _) => result,
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "sampling always runs out of budget",
                EARLY,
                Law::Sampling,
                Parts {
                    sample: |_, _| Err(SampleError::OutOfBudget),
                    ..Parts::SOUND
                },
            ),
            (
                "sampling runs out of budget from the first shot on",
                EARLY,
                Law::Sampling,
                Parts {
                    sample: |view, chance| match view.turn() {
                        0 => SharedSea::sample_world(view, chance),
                        _ => Err(SampleError::OutOfBudget),
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "sinking one's own last ship is reported as a hit",
                LATE,
                Law::Invariant,
                Parts {
                    apply: |play| {
                        play.truly().map(|()| {
                            if let Some(Event::ShotFired { result, .. }) = play.events.first_mut()
                                && afloat(play.game, play.seat) == 0
                            {
                                *result = ShotResult::EnemyShip;
                            }
                        })
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "with one ship left each, the last listed shot is refused",
                LATE,
                Law::Listing,
                Parts {
                    apply: |play| {
                        if let Command::Fire { cell } = play.command
                            && Seat::all(2).all(|seat| afloat(play.game, seat) == 1)
                        {
                            let mut listed = Vec::new();
                            SharedSea::legal_commands(
                                &play.game.view(play.seat.into()),
                                &mut listed,
                            );
                            if listed.last() == Some(&play.command) {
                                return Err(Error::OffBoard { cell });
                            }
                        }
                        play.truly()
                    },
                    ..Parts::SOUND
                },
            ),
        ];
    }
}
