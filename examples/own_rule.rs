//! A house rule on top of classic Risk, with bots, a record and the checker:
//! `cargo run --example own_rule [SEED]`.

use risk_core::classic::{Classic, Command, Config, View};
use risk_core::house::{House, HouseRule};
use risk_core::laws::Checker;
use risk_core::{Engine, Limits, Record, Roster, Seed};

/// Nobody attacks in the first round.
struct Truce;

impl HouseRule for Truce {
    type Base = Classic;
    const NAME: &'static str = "truce";

    fn forbids(view: &View<'_>, command: Command) -> Option<&'static str> {
        let is_first_round = view.turn() as usize <= view.rules().seat_count();
        let is_attack = matches!(command, Command::Attack { .. });
        (is_first_round && is_attack).then_some("the first round is a truce")
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let mut engine = Engine::<House<Truce>>::new(Config::builder().seats(3).build()?, seed);
    let mut bots = vec![House::<Truce>::bot("rush")?; 3];
    let played = engine.play(&mut bots, Limits::default())?;
    let outcome = played.outcome().ok_or("the game was not finished")?;
    println!("After {} turns, {outcome}.", played.turns());

    let record: Record<House<Truce>> = engine.record().to_string().parse()?;
    println!("Its record has {} moves.", record.moves().len());

    let tried = Checker::<House<Truce>>::new().games(16).seed(seed).run()?;
    println!("The seven laws hold, over {} commands.", tried.commands());
    Ok(())
}
