//! The bugs of Animal Trail.

use std::cell::Cell;

use animal_trail_core::laws::Law;
use animal_trail_core::{AnimalTrail, Config, Engine, Event, Game, Outcome, Status, chance};

use crate::hunt::{EARLY, Host, LATE};
use crate::planted::Parts;

thread_local! {
    static THROWS: Cell<u32> = const { Cell::new(0) };
}

impl Host for AnimalTrail {
    const BUGS: &'static [(&'static str, bool, Law, Parts<Self>)] = &[
        (
            "it has three seats, and claims `ALWAYS_TWO_SEATS`",
            EARLY,
            Law::Turns,
            Parts {
                seats: |_| 3,
                ..Parts::SOUND
            },
        ),
        (
            "the die is not the seed's",
            EARLY,
            Law::Replay,
            Parts {
                apply: |play| {
                    let mut outside =
                        chance::from_fn(|_| THROWS.replace(THROWS.get().wrapping_add(1)) / 3);
                    play.game
                        .apply(play.seat, play.command, &mut outside, &mut play.events)
                },
                ..Parts::SOUND
            },
        ),
        (
            "the finishing bonus is paid twice after a feature",
            LATE,
            Law::Agreement,
            Parts {
                apply: |play| {
                    play.truly().map(|()| {
                        if let [
                            ..,
                            Event::FeatureMet { .. },
                            Event::Finished { seat, bonus, .. },
                            _,
                        ] = play.events[..]
                        {
                            let mut position = play.game.position();
                            position.scores[seat.index()] += bonus;
                            set_up(play.game, position);
                        }
                    })
                },
                ..Parts::SOUND
            },
        ),
        (
            "equal scores go to the seat that finished",
            LATE,
            Law::Agreement,
            Parts {
                apply: |play| {
                    play.truly().map(|()| {
                        if play.game.status() == Status::Over(Outcome::Draw) {
                            let mut position = play.game.position();
                            position.scores[play.seat.index()] += 1;
                            position.status = Status::Over(Outcome::Win(play.seat));
                            set_up(play.game, position);
                        }
                    })
                },
                ..Parts::SOUND
            },
        ),
    ];
}

fn set_up(game: &mut AnimalTrail, position: animal_trail_core::Position) {
    if let Ok(config) = Config::from(game.rules().clone()).with_position(position) {
        *game = Engine::<AnimalTrail>::new(config, 0).game().clone();
    }
}
