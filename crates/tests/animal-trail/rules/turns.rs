use animal_trail_core::{
    Animal, AnimalId, AnimalTrail, Bot, Cell, Command, Config, Discard, Error, Event, Feature,
    Game, Outcome, Position, Script, Seat, Seed, Show, SightingChance, Status, Viewer, bots,
};

use crate::rules::{on, start};

const H: Seat = Seat::FIRST;
const C: Seat = Seat::SECOND;

fn at(trail: &str, cells: [u16; 2], scores: [i32; 2]) -> AnimalTrail {
    let position = Position::new(trail.parse().unwrap()).cells(cells.map(Cell::new));
    let position = Position { scores, ..position };
    start(&Config::default().with_position(position).unwrap())
}

/// Plays a turn with this roll, sighting the animal at this place or none.
fn roll(game: &mut AnimalTrail, face: u32, animal: Option<u32>) -> Vec<Event> {
    let mut script = Script::new([face - 1, animal.unwrap_or(5)]);
    let seat = game.status().seat().unwrap();
    let events = script.apply(game, seat, Command::Roll).unwrap();
    script.finish().unwrap();
    events
}

fn standing(game: &AnimalTrail) -> [(u16, i32); 2] {
    game.view(Viewer::Spectator)
        .players()
        .map(|player| (player.position().number(), player.score()))
}

#[test]
fn both_start_on_the_first_cell_with_nothing_and_the_first_seat_begins() {
    let config = on("S _ c F").build().unwrap();
    let (game, events) = Script::new([]).start::<AnimalTrail>(&config).unwrap();
    assert_eq!(standing(&game), [(0, 0), (0, 0)]);
    assert_eq!(
        (game.status(), game.turn(), game.seat_count()),
        (Status::Turn(H), 1, 2)
    );
    let creek = Event::FeaturePlaced {
        feature: Feature::Creek,
        cell: Cell::new(2),
    };
    assert_eq!(
        events,
        [
            Event::TrailLaidOut {
                finish: Cell::new(3)
            },
            creek
        ]
    );
}

#[test]
fn a_player_walks_as_far_as_the_roll_and_the_turn_passes() {
    let mut game = at("S _ _ _ _ _ _ F", [1, 0], [0, 0]);
    let rolled = Event::Rolled {
        seat: H,
        roll: 3,
        from: Cell::new(1),
        to: Cell::new(4),
    };
    assert_eq!(
        roll(&mut game, 3, None),
        [rolled, Event::SightedNothing { seat: H }]
    );
    assert_eq!((game.status(), game.turn()), (Status::Turn(C), 2));
    roll(&mut game, 2, None);
    assert_eq!(standing(&game), [(4, 0), (2, 0)]);
    let view = game.view(Viewer::Spectator);
    assert_eq!((view.status(), view.turn()), (Status::Turn(H), 3));
}

#[test]
fn each_animal_scores_its_points_and_a_score_may_go_below_zero() {
    for (animal, points) in (0..).zip([10, 7, 5, 2, -5]) {
        let mut game = at("S _ _ F", [0, 0], [1, 0]);
        let events = roll(&mut game, 1, Some(animal as u32));
        let (animal, score) = (AnimalId::from_index(animal).unwrap(), 1 + points);
        assert_eq!(
            events[1],
            Event::Sighted {
                seat: H,
                animal,
                points,
                score
            }
        );
        assert_eq!(standing(&game), [(1, score), (0, 0)]);
    }
}

#[test]
fn each_animal_has_as_many_lots_as_the_numerator_and_the_rest_are_blank() {
    let config = on("S _ F")
        .sighting_chance(SightingChance::new(2, 3).unwrap())
        .animals([3, 4].map(|points| Animal::new("Emu", points).unwrap()))
        .build()
        .unwrap();
    let score_by = |lot| {
        let mut game = start(&config);
        let played = Script::new([0, lot]).apply(&mut game, H, Command::Roll);
        played.ok().map(|_| standing(&game)[0].1)
    };
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(score_by),
        [3, 3, 4, 4, 0, 0].map(Some)
    );
    assert_eq!(score_by(6), None);
}

#[test]
fn each_feature_makes_its_move() {
    for (feature, to) in Feature::ALL.into_iter().zip([4, 10, 3, 1]) {
        let mut game = at(
            &format!("S _ _ _ _ _ {} _ _ _ _ F", feature.letter()),
            [5, 0],
            [0, 0],
        );
        let met = Event::FeatureMet {
            seat: H,
            feature,
            from: Cell::new(6),
            to: Cell::new(to),
        };
        assert_eq!(roll(&mut game, 1, None)[2..], [met]);
        assert_eq!(standing(&game)[0], (to, 0));
    }
}

#[test]
fn a_setback_stops_at_the_start() {
    let mut game = at("S _ l _ F", [0, 0], [0, 0]);
    roll(&mut game, 2, None);
    assert_eq!(standing(&game)[0], (0, 0));
}

#[test]
fn the_cell_that_a_feature_leads_to_gives_no_sighting_and_triggers_nothing() {
    let mut game = at("S b _ _ _ c _ F", [0, 0], [0, 0]);
    assert_eq!(roll(&mut game, 1, Some(0)).len(), 3);
    assert_eq!(standing(&game)[0], (5, 10));
}

#[test]
fn a_bridge_stops_at_the_finish_and_ends_the_game() {
    let mut game = at("S b _ F", [0, 0], [0, 0]);
    roll(&mut game, 1, None);
    assert_eq!(
        (standing(&game)[0], game.status()),
        ((3, 10), Status::Over(Outcome::Win(H)))
    );
}

#[test]
fn no_exact_roll_is_needed_and_the_finish_has_its_sighting_and_bonus() {
    let mut game = at("S _ _ F", [2, 0], [0, 0]);
    let events = roll(&mut game, 4, Some(1));
    let finished = Event::Finished {
        seat: H,
        bonus: 10,
        score: 17,
    };
    assert_eq!(
        events[2..],
        [
            finished,
            Event::GameOver {
                outcome: Outcome::Win(H)
            }
        ]
    );
    assert_eq!((standing(&game)[0], game.turn()), ((3, 17), 1));
}

#[test]
fn the_higher_score_wins_so_the_first_to_finish_can_lose_or_draw() {
    for (theirs, outcome) in [
        (9, Outcome::Win(H)),
        (10, Outcome::Draw),
        (11, Outcome::Win(C)),
    ] {
        let mut game = at("S F", [0, 0], [0, theirs]);
        roll(&mut game, 1, None);
        assert_eq!(game.status(), Status::Over(outcome));
    }
}

#[test]
fn a_seat_that_resigns_loses_whatever_the_scores_in_turn_or_out() {
    for (seat, scores) in [(H, [50, 0]), (C, [0, 50])] {
        let mut game = at("S _ F", [0, 0], scores);
        let events = Script::new([])
            .apply(&mut game, seat, Command::Resign)
            .unwrap();
        let outcome = Outcome::Win(seat.opponent());
        assert_eq!(
            events,
            [Event::Resigned { seat }, Event::GameOver { outcome }]
        );
        assert_eq!(game.status(), Status::Over(outcome));
    }
}

#[test]
fn commands_out_of_turn_from_no_seat_or_after_the_end_are_refused() {
    let mut game = at("S F", [0, 0], [0, 0]);
    let refusal = |game: &AnimalTrail, seat, command| {
        game.clone()
            .apply(seat, command, &mut Script::new([]), &mut Discard)
            .unwrap_err()
    };
    let early = refusal(&game, C, Command::Roll);
    assert_eq!(early, Error::NotYourTurn { turn: H });
    assert_eq!(
        early.show(game.rules()).to_string(),
        "it is not your turn: wait for Player to roll"
    );
    assert_eq!(
        refusal(&game, Seat::THIRD, Command::Resign),
        Error::NoSuchSeat { seat: Seat::THIRD }
    );
    roll(&mut game, 1, None);
    assert_eq!(refusal(&game, C, Command::Resign), Error::GameOver);
    assert_eq!(
        Error::GameOver.show(game.rules()).to_string(),
        "the game is over"
    );
}

#[test]
fn only_the_seat_to_play_may_roll_and_the_bot_does() {
    let game = at("S _ F", [0, 0], [0, 0]);
    for (viewer, legal) in Viewer::all(2).zip([&[Command::Roll][..], &[], &[]]) {
        let (view, mut listed) = (game.view(viewer), Vec::new());
        AnimalTrail::legal_commands(&view, &mut listed);
        assert_eq!((view.viewer(), &listed[..]), (viewer, legal));
        let choice = bots::random().choose(&view, &mut Seed::from(0).chance());
        assert_eq!(choice, *legal.first().unwrap_or(&Command::Resign));
    }
}

#[test]
fn scores_and_turns_stop_at_their_ends_and_never_wrap() {
    let mut position = Position::new("S _ _ F".parse().unwrap());
    (position.scores, position.turn) = ([i32::MAX, i32::MIN], u32::MAX);
    let mut game = start(&Config::default().with_position(position).unwrap());
    roll(&mut game, 1, Some(0));
    roll(&mut game, 1, Some(4));
    assert_eq!(
        (standing(&game), game.turn()),
        ([(1, i32::MAX), (1, i32::MIN)], u32::MAX)
    );
}

#[test]
fn the_marks_take_a_cells_place_but_follow_the_start_and_the_finish() {
    let trail = "S _ _ c _ b _ _ f _ l _ F";
    let board = |game: &AnimalTrail| game.view(Viewer::Spectator).board().to_string();
    assert_eq!(
        board(&at(trail, [0, 0], [0, 0])),
        "SHC _ _ c _ b _ _ f _ l _ F"
    );
    assert_eq!(
        board(&at(trail, [2, 7], [0, 0])),
        "S _ H c _ b _ C f _ l _ F"
    );
    assert_eq!(
        board(&at(trail, [6, 6], [0, 0])),
        "S _ _ c _ b HC _ f _ l _ F"
    );
    let mut game = at(trail, [11, 3], [0, 0]);
    roll(&mut game, 1, None);
    assert_eq!(board(&game), "S _ _ C _ b _ _ f _ l _ FH");
}

#[test]
fn each_step_of_a_turn_has_a_sentence() {
    let mut game = at("S _ c b _ F", [0, 0], [0, 0]);
    let events = [roll(&mut game, 2, Some(4)), roll(&mut game, 3, None)].concat();
    let told: Vec<_> = events
        .iter()
        .map(|event| event.show(game.rules()).to_string())
        .collect();
    let expected = [
        "Player rolled 2 and went from cell 0 to cell 2.",
        "Player sighted an animal: Rabbit, -5, for a score of -5.",
        "Player met a creek and went back to cell 0.",
        "Computer rolled 3 and went from cell 0 to cell 3.",
        "Computer sighted no animal.",
        "Computer met a bridge and went on to cell 5.",
        "Computer reached the finish: +10, for a score of 10.",
        "Computer won.",
    ];
    assert_eq!(told, expected);
}

#[test]
fn a_feature_that_moves_nobody_is_not_told_as_a_setback() {
    let (feature, cell) = (Feature::Creek, Cell::new(2));
    let met = Event::FeatureMet {
        seat: H,
        feature,
        from: cell,
        to: cell,
    };
    let told = met.show(Config::default().rules()).to_string();
    assert_eq!(told, "Player met a creek and went on to cell 2.");
}
