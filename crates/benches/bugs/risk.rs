//! The bugs of both kinds of Risk.

use risk_core::classic::Classic;
use risk_core::laws::{Checker, Law};
use risk_core::missions::Missions;
use risk_core::{
    Army, Audience, Board, Choose, Engine, Error, Game, Outcome, SampleError, SampleWorld, Seat,
    Standing, Territory, Unit, Viewer,
};

use crate::hunt::{EARLY, Host, LATE};
use crate::planted::{Parts, Planted};

fn is_out(board: &Board, seat: Seat) -> bool {
    matches!(board.standing(seat), Some(Standing::Eliminated { .. }))
}

fn has_lost_a_seat(board: &Board) -> bool {
    Seat::all(board.seat_count()).any(|seat| is_out(board, seat))
}

mod classic {
    use risk_core::classic::{Card, Command, Config, Event, Phase, Position, SeenEvent, View};

    use super::*;

    fn public(game: &Classic) -> View<'_> {
        game.view(game.status().seat().map_or(Viewer::Spectator, Viewer::Seat))
    }

    fn has_fog(game: &Classic) -> bool {
        game.rules().settings().fog && !game.status().is_over()
    }

    fn true_armies(game: &Classic, territory: Territory) -> u32 {
        game.position().board.territories[territory].units
    }

    fn edited(game: &Classic, edit: impl Fn(Position) -> Position) -> Result<Config, String> {
        let config = Config::from(game.rules().clone()).with_position(edit(game.position()));
        config.map_err(|error| error.to_string())
    }

    fn edit(game: &mut Classic, edit: impl Fn(Position) -> Position) {
        if let Ok(config) = edited(game, edit) {
            *game = Engine::<Classic>::new(config, 0).game().clone();
        }
    }

    impl Host for Classic {
        fn with_invariants(checker: Checker<Planted<Self>>) -> Checker<Planted<Self>> {
            let checker = checker.question("its choices", |planted| {
                let mut choices = Classic::choices(&planted.view);
                let first = planted.smuggled % choices.len().max(1);
                choices.rotate_left(first);
                choices
            });
            checker.step_invariant("the count of traded sets never falls", |step| {
                public(&step.before().0).sets_traded() <= public(&step.after().0).sets_traded()
            })
        }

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
                "under fog a seat's view holds the whole board",
                EARLY,
                Law::Secrecy,
                Parts {
                    peeks: |game, viewer| has_fog(game) && viewer != Viewer::Spectator,
                    ..Parts::SOUND
                },
            ),
            (
                "under fog everyone is told of fortifying",
                EARLY,
                Law::Secrecy,
                Parts {
                    audience: |event| match event {
                        Event::Seen {
                            event: SeenEvent::Fortified { .. },
                            ..
                        } => Audience::Everyone,
                        _ => Classic::audience(event),
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "under fog a seat sights the far end of every attack that it sights",
                EARLY,
                Law::Secrecy,
                Parts {
                    apply: |play| {
                        play.truly().map(|()| {
                            if let (
                                Command::Attack { from, .. },
                                Some(&Event::Sighted { viewer, .. }),
                            ) = (play.command, play.events.last())
                            {
                                let (owner, armies) = (play.seat, true_armies(play.game, from));
                                play.events.push(Event::Sighted {
                                    viewer,
                                    territory: from,
                                    owner,
                                    armies,
                                });
                            }
                        })
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "under fog a refusal counts the armies of a territory that is not the seat's",
                EARLY,
                Law::Secrecy,
                Parts {
                    apply: |play| match play.truly() {
                        Err(Error::NotYours { territory }) if has_fog(play.game) => {
                            let present = true_armies(play.game, territory);
                            Err(Error::NoneLeftBehind { territory, present })
                        }
                        result => result,
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "under fog the order of the choices goes by the armies of the first territory",
                EARLY,
                Law::Secrecy,
                Parts {
                    smuggles: |game| match has_fog(game) {
                        true => true_armies(game, Territory::FIRST) as usize,
                        false => 0,
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "one army too many may move in",
                EARLY,
                Law::Listing,
                Parts {
                    apply: |play| match (play.truly(), play.command) {
                        (Err(Error::MoveInCount { most, .. }), Command::MoveIn { armies })
                            if armies == most + 1 =>
                        {
                            play.command = Command::MoveIn { armies: most };
                            play.truly()
                        }
                        (result, _) => result,
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "offering three cards that are no set moves the dice",
                EARLY,
                Law::Refusal,
                Parts {
                    apply: |play| {
                        play.truly().inspect_err(|error| {
                            if *error == Error::NotASet {
                                play.chance.below(6);
                            }
                        })
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "the count of cards taken from a seat leaves out the wild ones",
                LATE,
                Law::Secrecy,
                Parts {
                    apply: |play| {
                        play.truly().map(|()| {
                            let is_wild = |it: &&Event| {
                                matches!(
                                    it,
                                    Event::CardReceived {
                                        card: Card::Wild,
                                        ..
                                    }
                                )
                            };
                            let wild = play.events.iter().filter(is_wild).count() as u32;
                            for event in &mut play.events {
                                if let Event::CardsTaken { count, .. } = event {
                                    *count -= wild;
                                }
                            }
                        })
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "a trade forced in mid-turn is not listed",
                LATE,
                Law::Turns,
                Parts {
                    list: |view, out| {
                        if !(view.must_trade() && view.phase() == Phase::Reinforce) {
                            Classic::legal_commands(view, out);
                        }
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "refilling the deck starts the values of sets again",
                LATE,
                Law::Invariant,
                Parts {
                    apply: |play| {
                        play.truly().map(|()| {
                            if play
                                .events
                                .iter()
                                .any(|it| matches!(it, Event::DeckRefilled { .. }))
                            {
                                edit(play.game, |position| Position {
                                    sets_traded: 0,
                                    ..position
                                });
                            }
                        })
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "a position forgets the sets after the sixth",
                LATE,
                Law::Replay,
                Parts {
                    position: |game| {
                        edited(game, |it| Position {
                            sets_traded: it.sets_traded.min(6),
                            ..it
                        })
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "a record forgets that a seat was put out",
                LATE,
                Law::Text,
                Parts {
                    writes: |line| !line.starts_with("out ") || line.ends_with("resigned"),
                    ..Parts::SOUND
                },
            ),
            (
                "taking the last territory panics",
                LATE,
                Law::Refusal,
                Parts {
                    apply: |play| {
                        play.truly().map(|()| {
                            let view = public(play.game);
                            let held = view.board().territory_count(play.seat) as usize;
                            assert!(held < view.map().territory_count(), "no next seat");
                        })
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "the tenth set pays one army too many",
                LATE,
                Law::Agreement,
                Parts {
                    apply: |play| {
                        play.truly().map(|()| {
                            let view = public(play.game);
                            if matches!(play.command, Command::Trade { .. })
                                && view.sets_traded() == 10
                            {
                                let (seat, reserve) = (play.seat, view.board().reserve(play.seat));
                                edit(play.game, |position| position.reserve(seat, reserve + 1));
                            }
                        })
                    },
                    ..Parts::SOUND
                },
            ),
        ];
    }
}

mod missions {
    use risk_core::missions::{Command, Event, View};

    use super::*;

    fn public(game: &Missions) -> View<'_> {
        game.view(Viewer::Spectator)
    }

    impl Host for Missions {
        fn with_invariants(checker: Checker<Planted<Self>>) -> Checker<Planted<Self>> {
            checker.step_invariant("the last event tells the outcome", |step| {
                let outcome = step.after().status().outcome();
                outcome.is_none_or(|outcome| {
                    step.events().last() == Some(&Event::GameOver { outcome })
                })
            })
        }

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
                "a spectator's view holds every mission",
                EARLY,
                Law::Secrecy,
                Parts {
                    peeks: |_, viewer| viewer == Viewer::Spectator,
                    ..Parts::SOUND
                },
            ),
            (
                "placing no units is accepted",
                EARLY,
                Law::Listing,
                Parts {
                    apply: |play| match (play.truly(), play.command) {
                        (Err(Error::NoUnits), Command::Place { .. }) => Ok(()),
                        (result, _) => result,
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "a move of ten soldiers or more leaves one behind",
                EARLY,
                Law::Listing,
                Parts {
                    apply: |play| {
                        if let Command::Move { units, .. } = &mut play.command
                            && units.count(Unit::Soldier) >= 10
                        {
                            *units = *units - Army::soldiers(1);
                        }
                        play.truly()
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "a seat that is put out has its mission announced",
                LATE,
                Law::Secrecy,
                Parts {
                    apply: |play| {
                        play.truly().map(|()| {
                            if let Some(&Event::Eliminated { seat, .. }) = play.events.last()
                                && let Some(mission) = play.game.view(seat.into()).mission(seat)
                            {
                                play.events.push(Event::MissionRevealed { seat, mission });
                            }
                        })
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "once a seat is put out, nobody may resign out of turn",
                LATE,
                Law::Listing,
                Parts {
                    apply: |play| match play.game.status().seat() {
                        Some(turn)
                            if turn != play.seat && has_lost_a_seat(public(play.game).board()) =>
                        {
                            Err(Error::NotYourTurn { turn })
                        }
                        _ => play.truly(),
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "no world is found for a seat that was put out",
                LATE,
                Law::Sampling,
                Parts {
                    sample: |view, chance| match view.viewer() {
                        Viewer::Seat(seat) if is_out(view.board(), seat) => {
                            Err(SampleError::Impossible)
                        }
                        _ => Missions::sample_world(view, chance),
                    },
                    ..Parts::SOUND
                },
            ),
            (
                "a win by placing is announced as a draw",
                LATE,
                Law::Invariant,
                Parts {
                    apply: |play| {
                        play.truly().map(|()| {
                            if let (Command::Place { .. }, Some(Event::GameOver { outcome })) =
                                (play.command, play.events.last_mut())
                            {
                                *outcome = Outcome::Draw;
                            }
                        })
                    },
                    ..Parts::SOUND
                },
            ),
        ];
    }
}
