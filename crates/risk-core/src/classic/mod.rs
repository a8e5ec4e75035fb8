//! The game of world domination: armies, region bonuses, cards and fortifying.
//!
//! The territories are dealt or drafted, and the seats place their starting armies in turn. In a turn
//! a seat trades [cards](Card), places its reinforcements, attacks, and may fortify once. The last
//! seat in play wins. The [settings](ConfigBuilder) add the rest of the rule book, such as Secret
//! Mission and Capital Risk, and the common house rules, teams and fog of war among them.
//!
//! ```
//! use risk_core::classic::{Classic, Config, Deal};
//! use risk_core::{Engine, Seat};
//!
//! let config = Config::builder().seats(3).deal(Deal::Draft).build()?;
//! let mut engine = Engine::<Classic>::new(config, 42);
//! let command = engine.parse(r#"claim "Siam""#)?;
//! engine.apply(Seat::FIRST, command)?;
//!
//! let refusal = engine.apply(Seat::SECOND, command).unwrap_err();
//! assert_eq!(engine.show(&refusal).to_string(), "Siam is already taken");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Notation
//!
//! ```text
//! claim "Alaska"
//! capital "Alaska"
//! trade "Alaska" "Peru" wild
//! place 3 on "Alaska"
//! attack "Kamchatka" from "Alaska" with 3
//! defend with 2
//! move-in 5
//! fortify "Alaska" from "Alberta" with 2
//! end
//! resign
//! ```

mod command;
mod config;
mod event;
mod fog;
mod game;
mod goals;
mod guess;
#[cfg(feature = "serde")]
mod json;
mod notation;
mod play;
mod position;
mod position_check;
mod rules;
mod sentences;
mod set_up;
mod settings;
pub(crate) mod state;
mod trade;
mod turn;
mod view;

pub use command::Command;
pub use config::Config;
pub use event::{Event, SeenEvent};
pub(crate) use goals::MissionDealer;
pub use position::Position;
pub use rules::Rules;
pub use settings::{ConfigBuilder, Deal, Defence, Fortifying, Goal, LostTarget, SetUp, Sets};
#[cfg(feature = "talk")]
pub(crate) use state::CARD_BONUS;
pub use state::{Classic, Phase};
pub(crate) use state::{FULL_HAND, LEAST_ARMIES, TERRITORIES_PER_ARMY};
pub use view::View;

pub use crate::card::{Card, Symbol};
pub use crate::cards::Cards;
pub use crate::deck::Deck;
pub use crate::mission_cards::{Measure, Mission, MissionCard, MissionDeck, Progress, Requirement};
pub use crate::region_list::RegionList;
pub use crate::{ConfigError, Error, PositionError};
pub use tabletop_kit::config::First;

// The layers on top are found here by users. The rules make no use of them.
pub use crate::blitz::attack_until_it_falls;
pub use crate::bots::classic as bots;
#[cfg(feature = "proptest")]
pub use crate::strategies::classic as strategies;
#[cfg(feature = "json")]
pub use crate::table::classic::Facts;
