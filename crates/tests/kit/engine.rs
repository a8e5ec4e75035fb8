use tabletop_kit::{
    Audience, Bot, DriverError, Engine, Game, Limits, Record, Seat, Seed, Viewer, play_out,
};

use crate::toy::{Command, Config, Dabbler, Event, Sound, Stubborn};

pub(crate) fn played(seed: impl Into<Seed>) -> Engine<Sound> {
    let mut engine = Engine::new(Config::default(), seed);
    engine
        .play(
            &mut [Dabbler::default(), Dabbler::default()],
            Limits::default(),
        )
        .unwrap();
    engine
}

#[test]
fn a_command_gives_just_its_own_events_however_many() {
    let mut engine = Engine::<Sound>::new(Config::default(), 1);
    for count in 1..=3 {
        let events = engine
            .clone()
            .apply(Seat::FIRST, Command::Step(count))
            .unwrap();
        let expected = vec![Event::Went(Seat::FIRST, 1); count.into()];
        assert_eq!(events, expected);
        assert_eq!(events.into_iter().collect::<Vec<_>>(), expected);
    }
    assert!(engine.apply(Seat::FIRST, Command::Pass).unwrap().is_empty());
}

#[test]
fn a_viewer_gets_the_public_events_and_its_own() {
    let engine = played(1);
    let secrets = |viewer: Viewer| -> Vec<_> {
        engine
            .events_for(viewer)
            .filter(|event| Sound::audience(event) != Audience::Everyone)
            .collect()
    };
    assert_eq!(secrets(Seat::SECOND.into()), [engine.events()[1]]);
    assert_eq!(secrets(Viewer::Spectator), []);
    assert!(
        engine
            .events_for(Viewer::Spectator)
            .eq(engine.events()[2..].iter().copied())
    );
}

#[test]
fn a_bot_is_shown_its_seats_events_and_no_others() {
    let mut engine = Engine::<Sound>::new(Config::default(), 1);
    let mut bots = [Dabbler::default(), Dabbler::default()];
    while let Some(seat) = engine.status().seat() {
        let (_, command) = engine.ask(&mut bots[seat.index()]).unwrap();
        assert!(
            engine
                .events_for(seat)
                .eq(bots[seat.index()].0.iter().copied())
        );
        engine.apply(seat, command).unwrap();
    }
    assert_eq!(engine.ask(&mut bots[0]), None);
    assert_eq!(engine.record(), played(1).record());
}

#[test]
fn the_same_commands_give_the_same_dice_with_or_without_bots_and_junk() {
    for seed in 0..20 {
        let (original, mut by_hand) = (played(seed), Engine::<Sound>::new(Config::default(), seed));
        for next in original.record().moves() {
            by_hand
                .apply(next.seat().opponent(), Command::Leap)
                .unwrap_err();
            by_hand.apply(next.seat(), next.command()).unwrap();
        }
        assert_eq!(
            (by_hand.events(), by_hand.record()),
            (original.events(), original.record())
        );
    }
}

#[test]
fn a_game_resumed_after_any_command_goes_on_as_it_would_have() {
    let whole = played(3);
    for saved_at in 0..=whole.record().moves().len() {
        let record: Record<Sound> = whole.record().prefix(saved_at).to_string().parse().unwrap();
        let mut bots = [Some(Dabbler::default()), Some(Dabbler::default())];
        let mut engine = Engine::resume(&record, &mut bots);
        engine
            .play(&mut bots.map(Option::unwrap), Limits::default())
            .unwrap();
        assert_eq!(engine.record(), whole.record());
    }
}

#[test]
fn an_illegal_command_or_a_missing_bot_is_an_error() {
    let mut engine = Engine::<Sound>::new(Config::default(), 1);
    let (mut cheat, mut honest) = (Stubborn(Command::Step(9)), Dabbler::default());
    let mut bots: [&mut dyn Bot<Sound>; 2] = [&mut cheat, &mut honest];
    let mut game = engine.game().clone();
    let in_playout = play_out(
        &mut game,
        &mut bots,
        &mut Seed::from(0).chance(),
        Limits::default(),
    );
    let error = engine.play(&mut bots, Limits::default()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the bot in seat 1 sent Step(9), which was refused: not now (0)"
    );
    assert_eq!(in_playout, Err(error));
    let short = engine.play(&mut bots[..1], Limits::default());
    assert_eq!(short, Err(DriverError::WrongBotCount { seats: 2, bots: 1 }));
}

#[test]
fn a_game_that_never_ends_is_capped_as_unfinished() {
    let mut engine = Engine::<Sound>::new(Config::default(), 1);
    let mut idlers = [Stubborn(Command::Pass); 2];
    for turn_after in [8, 15] {
        let played = engine
            .play(&mut idlers, Limits::default().with_turns(7))
            .unwrap();
        assert_eq!(
            (played.outcome(), played.turns(), played.commands()),
            (None, 7, 7)
        );
        assert_eq!(engine.game().turn(), turn_after);
    }
    // The toy's turn number stops at 255, so from there it is all one turn.
    let played = engine
        .play(&mut idlers, Limits::default().with_commands_per_turn(50))
        .unwrap();
    assert_eq!((played.outcome(), played.commands()), (None, 255 - 15 + 50));
}

#[test]
fn a_bot_sees_how_the_game_closed() {
    let mut engine = Engine::<Sound>::new(Config::default(), 1);
    let mut bots = [Dabbler::default(), Dabbler::default()];
    engine.play(&mut bots, Limits::default()).unwrap();
    for (seat, bot) in Seat::all(2).zip(bots) {
        assert!(engine.events_for(seat).eq(bot.0));
    }
}
