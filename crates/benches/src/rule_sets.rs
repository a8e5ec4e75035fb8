//! The five rule sets, as the benchmarks play them.

use animal_trail_core::AnimalTrail;
use battleship_core::classic::Classic as Battleship;
use battleship_core::shared_sea::SharedSea;
use risk_core::Map;
use risk_core::classic::{self, Classic};
use risk_core::missions::{self, Missions};
use tabletop_kit::{Bot, Choose, Encode, Engine, Keyed, Limits, Outcomes, Roster, SampleWorld};

pub(crate) trait RuleSet: Roster + Choose + SampleWorld + Outcomes + Keyed + Encode {
    const NAME: &str;
    /// The bot whose games give the commands and the positions.
    const BOT: &str;

    fn config() -> Self::Config;
}

impl RuleSet for Battleship {
    const NAME: &str = "Classic Battleship";
    const BOT: &str = "random";

    fn config() -> Self::Config {
        Default::default()
    }
}

impl RuleSet for SharedSea {
    const NAME: &str = "Shared-sea Battleship";
    const BOT: &str = "random";

    fn config() -> Self::Config {
        Default::default()
    }
}

impl RuleSet for AnimalTrail {
    const NAME: &str = "Animal Trail";
    const BOT: &str = "random";

    fn config() -> Self::Config {
        Default::default()
    }
}

impl RuleSet for Classic {
    const NAME: &str = "Risk `classic`";
    const BOT: &str = "rush";

    fn config() -> Self::Config {
        classic_on(Map::classic())
    }
}

impl RuleSet for Missions {
    const NAME: &str = "Risk `missions`";
    const BOT: &str = "rush";

    fn config() -> Self::Config {
        missions_on(Map::classic())
    }
}

pub(crate) fn classic_on(map: Map) -> classic::Config {
    let config = classic::Config::builder().map(map).seats(2);
    config.build().expect("the map is playable")
}

pub(crate) fn missions_on(map: Map) -> missions::Config {
    let config = missions::Config::builder().map(map).seats(4);
    config.build().expect("the map is playable")
}

/// A game between the rule set's bots, to its end or for so many turns.
pub(crate) fn played<G: RuleSet>(config: G::Config, seed: u64, turns: u32) -> Engine<G> {
    let mut engine = Engine::<G>::new(config, seed);
    let bot = |_| Box::new(G::bot(G::BOT).expect("the bot exists")) as Box<dyn Bot<G>>;
    let mut bots: Vec<_> = (0..engine.game().seat_count()).map(bot).collect();
    let played = engine.play(&mut bots, Limits::default().with_turns(turns));
    played.expect("bots play legally");
    engine
}
