//! Who starts, in both rule sets, and the last round of `missions`.

use risk_core::classic::{self, Classic, ConfigBuilder, Deal, First, Goal, SetUp};
use risk_core::missions::{self, Missions};
use risk_core::{
    Army, Bot, ConfigError, Engine, Game, Limits, Outcome, PositionError, Seat, Status,
};

use crate::support::{Edit, FOUR, ONE, STRANGER, Scripted, THREE, TWO, nth, row, won_by};

/// The first game, by its seed, that this seat starts.
fn started_by<G: Game>(seat: Seat, config: &G::Config) -> Engine<G> {
    let mut engines = (0..100).map(|seed| Engine::<G>::new(config.clone(), seed));
    engines
        .find(|it| it.status() == Status::Turn(seat))
        .unwrap()
}

/// Plays a game out, and gives the seats in the order in which they had a go, each with the turn.
fn goes<G: Game>(engine: &mut Engine<G>, mut bot: impl Bot<G>) -> Vec<(u32, u8)> {
    let mut goes = Vec::new();
    while let Some((seat, command)) = engine.ask(&mut bot) {
        goes.push((engine.game().turn(), seat.number()));
        engine.apply(seat, command).unwrap();
    }
    goes.dedup();
    goes
}

#[test]
fn each_seat_starts_about_equally_often_and_the_first_event_says_which() {
    let config = classic::Config::builder().seats(4).first(First::Random);
    let (config, mut starts) = (config.build().unwrap(), [0; 4]);
    for seed in 0..400 {
        let engine = Engine::<Classic>::new(config.clone(), seed);
        let (seat, view) = (engine.status().seat().unwrap(), engine.view(ONE));
        assert_eq!(engine.events()[0], classic::Event::FirstChosen { seat });
        // The odd territories go with the start, and not with a seat's number.
        assert_eq!(
            (view.board().first(), view.board().territory_count(seat)),
            (seat, 11)
        );
        starts[seat.index()] += 1;
    }
    assert!(starts.iter().all(|it| (70..130).contains(it)), "{starts:?}");
}

#[test]
fn setting_up_the_capitals_and_every_round_begin_with_the_seat_that_starts() {
    let settings = classic::Config::builder().seats(3).first(First::Random);
    let settings = settings.set_up(SetUp::AtOnce).goal(Goal::Capitals);
    let mut engine = started_by::<Classic>(TWO, &settings.last_round(2).build().unwrap());
    let goes = goes(&mut engine, classic::bots::random());
    let turns = [0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6];
    assert_eq!(
        goes,
        Vec::from_iter(turns.into_iter().zip([2, 3, 1].into_iter().cycle()))
    );
}

#[test]
fn the_presets_of_the_printed_games_roll_for_the_start() {
    for preset in [
        ConfigBuilder::boxed(2),
        ConfigBuilder::boxed(4),
        ConfigBuilder::secret_mission(3),
        ConfigBuilder::capital(3),
    ] {
        assert_eq!(preset.first, First::Random);
    }
    let draft = started_by::<Classic>(FOUR, &ConfigBuilder::boxed(4).build().unwrap());
    assert_eq!(draft.rules().settings().deal, Deal::Draft);
}

#[test]
fn missions_ends_after_its_last_round_which_begins_with_the_seat_that_starts() {
    let settings = missions::Config::builder().seats(3).first(First::Random);
    let mut engine = started_by::<Missions>(THREE, &settings.last_round(1).build().unwrap());
    assert_eq!(
        engine.events()[0],
        missions::Event::FirstChosen { seat: THREE }
    );
    let goes = goes(&mut engine, missions::bots::random());
    assert_eq!(goes, [(0, 3), (0, 1), (0, 2), (1, 3), (2, 1), (3, 2)]);
    assert!((engine.events()).contains(&missions::Event::LastRoundEnded { round: 1 }));
    let none = missions::Config::builder().last_round(0).build();
    assert_eq!(none, Err(ConfigError::NoRounds));
}

fn one_round_of_missions(position: missions::Position) -> Result<missions::Config, PositionError> {
    let settings = missions::Config::builder().map(row(&[4])).seats(3);
    settings
        .last_round(1)
        .build()
        .unwrap()
        .with_position(position)
}

/// Seats 1 and 2 have a territory with a soldier each, and seat 3 has two.
fn third_ahead() -> missions::Position {
    let holders = [ONE, TWO, THREE, THREE].into_iter().enumerate();
    holders.fold(missions::Position::new(), |position, (index, seat)| {
        position.hold(seat, nth(index), Army::soldiers(1))
    })
}

#[test]
fn after_the_last_round_of_missions_most_territories_win_and_then_most_units() {
    let end = |position: missions::Position| {
        let config = one_round_of_missions(position.to_play(THREE)).unwrap();
        let mut table = Scripted::<Missions>::new(config);
        table.play("end");
        assert!(one_round_of_missions(table.game.position()).is_ok());
        table.status()
    };
    assert_eq!(
        end(third_ahead().hold(ONE, nth(0), Army::soldiers(9))),
        won_by(THREE)
    );
    let resigning = |position: missions::Position| {
        let config = one_round_of_missions(position.to_play(THREE)).unwrap();
        let mut table = Scripted::<Missions>::new(config);
        table.resign(THREE);
        assert!(one_round_of_missions(table.game.position()).is_ok());
        table.status()
    };
    assert_eq!(resigning(third_ahead()), Status::Over(Outcome::Draw));
    assert_eq!(
        resigning(third_ahead().hold(TWO, nth(1), Army::soldiers(2))),
        won_by(TWO)
    );
}

#[test]
fn a_round_still_begins_at_the_place_of_a_first_seat_that_is_out() {
    let position = third_ahead()
        .with(|it| it.board.first = Some(TWO))
        .to_play(TWO);
    let mut engine = Engine::<Missions>::new(one_round_of_missions(position).unwrap(), 1);
    engine.apply(TWO, missions::Command::Resign).unwrap();
    let played = engine.play(
        &mut [(); 3].map(|()| missions::bots::random()),
        Limits::default(),
    );
    assert_eq!(played.unwrap().turns(), 2);
    assert!(engine.record().to_string().contains("\nfirst-seat 2\n"));

    let stranger = third_ahead().with(|it| it.board.first = Some(STRANGER));
    let refusal = PositionError::NoSuchSeat { seat: STRANGER };
    assert_eq!(one_round_of_missions(stranger), Err(refusal));
}
