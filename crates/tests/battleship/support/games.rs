//! Rules and games of classic Battleship, for the odds, the bots and sampling.

use battleship_core::classic::{Classic, Config, DeployRule, FireRule, Rules, bots};
use battleship_core::{
    Answer, Bot, Cell, Chance, Contact, Discard, Fleet, Game, Seat, ShipId, Size, Status, Viewer,
};

use super::{board, cell};

pub(crate) const TOUCHING: Contact = Contact::Allowed;
pub(crate) const APART: Contact = Contact::Forbidden;

pub(crate) fn rules(size: &str, fleet: &str, contact: Contact) -> Rules {
    let config = board(size, fleet).contact(contact).build();
    config.unwrap().rules().clone()
}

pub(crate) fn sunk(number: u8) -> Answer {
    Answer::Sunk(ShipId::new(number).unwrap())
}

/// Reads shots such as `B2 hit, D4 miss, B3 sunk 5`.
pub(crate) fn shots(text: &str) -> Vec<(Cell, Answer)> {
    let shot = |text: &str| match text.split_whitespace().collect::<Vec<_>>()[..] {
        [at, "miss"] => (cell(at), Answer::Miss),
        [at, "hit"] => (cell(at), Answer::Hit),
        [at, "sunk", ship] => (cell(at), sunk(ship.parse().unwrap())),
        _ => panic!("{text} is not a shot"),
    };
    text.split(',').map(shot).collect()
}

/// Rules with sides, ships and lengths up to these, drawn again until they are valid.
pub(crate) fn any_rules(side: u32, ships: u32, length: u32, chance: &mut impl Chance) -> Rules {
    loop {
        let mut up_to = |most| 1 + chance.below(most) as u8;
        let size = Size::new(up_to(side), up_to(side)).unwrap();
        let lengths: Vec<u8> = (0..up_to(ships)).map(|_| up_to(length)).collect();
        let contact = [TOUCHING, APART][usize::from(up_to(2) - 1)];
        let fire = [
            FireRule::One,
            FireRule::Again,
            FireRule::Salvo,
            FireRule::Volley,
        ][usize::from(up_to(4) - 1)];
        let deploy = [DeployRule::InTurn, DeployRule::Together][usize::from(up_to(2) - 1)];
        let name_hits = up_to(2) == 1;
        // Refusing a fleet that is far too large would only waste the test's time.
        let gap = usize::from(contact == APART);
        let area: usize = lengths
            .iter()
            .map(|&length| (usize::from(length) + gap) * (1 + gap))
            .sum();
        let builder = Config::builder()
            .size(size)
            .deploy(deploy)
            .name_hits(name_hits)
            .fleet(Fleet::from_lengths(lengths).unwrap());
        if 4 * area <= 3 * (usize::from(size.width()) + gap) * (usize::from(size.height()) + gap)
            && let Ok(config) = builder.contact(contact).fire(fire).build()
        {
            return config.rules().clone();
        }
    }
}

/// Rules at the edges of what a config allows.
pub(crate) fn odd_rules() -> Vec<Rules> {
    vec![
        rules("1x1", "1", APART),
        rules("16x1", "16", TOUCHING),
        rules("1x16", "5,4,1", APART),
        rules("3x3", "3,3,3", TOUCHING),
        rules("4x4", "2,2,2,2,2,2,2", TOUCHING),
        rules("5x4", "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", TOUCHING),
        rules("10x10", "4,3,3,2,2,2,1,1,1,1", APART),
        rules("10x10", "5,4,4,3,3,3,2,2,2,2", APART),
        rules("16x16", "16,16,16,9,1", TOUCHING),
        rules("16x16", "6,6,5,5,5,4,4,4,4,3,3,3,3,2,2", TOUCHING),
    ]
}

pub(crate) fn new_game(rules: &Rules, chance: &mut impl Chance) -> Classic {
    Classic::start(&Config::from(rules.clone()), chance, &mut Discard)
}

/// Has the bot play for the seat whose turn it is, and returns whether there was one.
pub(crate) fn step(
    game: &mut Classic,
    bot: &mut impl Bot<Classic>,
    chance: &mut impl Chance,
) -> bool {
    let Status::Turn(seat) = game.status() else {
        return false;
    };
    let command = bot.choose(&game.view(Viewer::Seat(seat)), chance);
    let result = game.apply(seat, command, chance, &mut Discard);
    assert_eq!(result, Ok(()), "{command:?} in {game:?}");
    assert_ne!(command, Classic::RESIGN, "in {game:?}");
    true
}

/// Every state of a game of random fire, which leaves the hardest charts.
pub(crate) fn random_game(rules: &Rules, chance: &mut impl Chance) -> Vec<Classic> {
    let mut game = new_game(rules, chance);
    let mut states = vec![game.clone()];
    while step(&mut game, &mut bots::random(), chance) {
        states.push(game.clone());
    }
    states
}

pub(crate) const VIEWERS: [Viewer; 3] = [
    Viewer::Seat(Seat::FIRST),
    Viewer::Seat(Seat::SECOND),
    Viewer::Spectator,
];

/// Asserts that a count of successes is within 4.5 standard deviations of its chance.
#[track_caller]
pub(crate) fn assert_frequency(count: u32, trials: u32, chance: f64) {
    let expected = f64::from(trials) * chance;
    let allowed = 4.5 * (expected * (1.0 - chance)).sqrt();
    assert!(
        (f64::from(count) - expected).abs() <= allowed,
        "{count} of {trials}, where {expected:.1} were expected"
    );
}
